"""Says which symbol is meant by a colour, by an initial, or by a colour that the palette lacks."""

from collections.abc import Sequence

from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind, Doubts
from mastermind_qt.engine.notation.rows import ALPHABET
from mastermind_qt.engine.notation.vocabulary import COLOURS, colour_names
from mastermind_qt.engine.palette import USUAL_PALETTE, Palette, PegColour
from mastermind_qt.engine.rules import Rules

EVERY_COLOUR = range(len(USUAL_PALETTE.colours))
BLACKS_LETTER = "k"


def settle_colours(pegs: Sequence[str], palette: Palette, doubts: Doubts) -> dict[str, int]:
    """The symbol of each peg. One for which no colour is left has none."""
    symbols = {
        str(colour): symbol for symbol, colour in enumerate(palette.colours) if colour in pegs
    }
    unsure = [peg for peg in dict.fromkeys(pegs) if peg not in symbols]
    candidates = _candidates(unsure, palette)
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


def _candidates(pegs: list[str], palette: Palette) -> dict[str, list[int]]:
    """Goes by the language in which most pegs begin a colour's name, or else by the alphabet."""

    def unexplained(names: Sequence[str]) -> int:
        return sum(
            not any(name.startswith(peg) for name in (*names, BLACKS_LETTER)) for peg in pegs
        )

    names = min((*colour_names(), ALPHABET), key=unexplained)

    def may_be(peg: str, symbol: int) -> bool:
        if names == ALPHABET:
            return names[symbol] == peg
        colour = palette[symbol]
        is_black = peg == BLACKS_LETTER and colour is PegColour.BLACK
        return is_black or names[COLOURS.index(colour)].startswith(peg)

    return {peg: [each for each in EVERY_COLOUR if may_be(peg, each)] for peg in pegs}
