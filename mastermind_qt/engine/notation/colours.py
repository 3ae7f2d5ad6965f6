"""Says which of the game's colours is meant by an initial, or by a colour that the game lacks."""

from collections.abc import Sequence

from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind, Doubts
from mastermind_qt.engine.notation.rows import ALPHABET
from mastermind_qt.engine.notation.vocabulary import GAME_COLOURS, colour_names
from mastermind_qt.engine.rules import Rules

EVERY_COLOUR = range(len(GAME_COLOURS))


def settle_colours(pegs: Sequence[str], doubts: Doubts) -> dict[str, int]:
    """The symbol of each peg. One for which no colour is left has none."""
    symbols = {peg: GAME_COLOURS.index(peg) for peg in pegs if peg in GAME_COLOURS}
    unsure = [peg for peg in dict.fromkeys(pegs) if peg not in symbols]
    candidates = _candidates(unsure)
    doubts.assumed |= bool(unsure)
    # Those with fewest to choose from go first, and mere stand-ins last.
    for peg in sorted(unsure, key=lambda peg: len(candidates[peg]) or len(EVERY_COLOUR)):
        free = [symbol for symbol in EVERY_COLOUR if symbol not in symbols.values()]
        on_the_board = [each for each in free if each < max(Rules().symbols, len(set(pegs)))]
        # R may stand beside "red", but not beside another initial for it.
        taken = {symbols.get(other) for other in unsure}
        own = [each for each in candidates[peg] if each not in taken]
        if options := own or on_the_board or free[:1]:
            symbols[peg] = doubts.settle(Doubt(DoubtKind.COLOUR, peg), options, options[0])
    return symbols


def _candidates(pegs: list[str]) -> dict[str, list[int]]:
    """Goes by the language in which most pegs begin a colour's name, or else by the alphabet."""

    def unexplained(names: Sequence[str]) -> int:
        return sum(not any(name.startswith(peg) for name in (*names, "k")) for peg in pegs)

    names = min((*colour_names(), ALPHABET), key=unexplained)
    return {peg: [each for each in EVERY_COLOUR if names[each].startswith(peg)] for peg in pegs}
