"""Chooses the board for rows that have been read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mastermind_qt.engine.alphabets import COLOURS, DIGITS, HOLE_KEY, Alphabet
from mastermind_qt.engine.limits import SYMBOLS
from mastermind_qt.engine.notation.captions import Captions
from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind, Doubts
from mastermind_qt.engine.replies import possible_replies
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.engine.variants import NAMED, Variant

BULLS_AND_COWS = NAMED[Variant.BULLS_AND_COWS]


class Rows(NamedTuple):
    """Guesses and codes as keys, which an alphabet reads."""

    guesses: Sequence[tuple[str, Feedback | None]]
    codes: Sequence[str]
    alphabet: Alphabet | None  # None for digits, which may be the numbers of colours
    bare: bool  # as the manual writes them
    board: Rules | None  # if the pegs alone settle it
    holes: bool  # the text has written some, so every 0 is one

    @property
    def keys(self) -> list[str]:
        return [keys for keys, _ in self.guesses] + [*self.codes]

    @property
    def have_repeats(self) -> bool:
        return any(len(set(keys)) < len(keys) for keys in self.keys)

    def fit(self, rules: Rules) -> bool:
        alphabet = rules.alphabet
        try:
            for keys, _ in self.guesses:
                rules.check_guess(alphabet.read(keys))
            for keys in self.codes:
                rules.check_secret(alphabet.read(keys))
        except ValueError:
            return False
        if self.holes:
            return rules.holes
        if rules.holes and self.alphabet == COLOURS:
            return HOLE_KEY not in "".join(self.keys)  # which here is the tenth colour
        return self.alphabet in (alphabet, None)

    def possible_on(self, rules: Rules) -> int:
        read = rules.alphabet.read
        return sum(reply in possible_replies(rules, read(keys)) for keys, reply in self.guesses)


def choose_board(rows: Rows, captions: Captions, on_show: Sheet, doubts: Doubts) -> Rules:
    if captions.board is not None and rows.fit(captions.board):
        return captions.board
    doubts.assumed |= captions.board is not None
    if rows.board is not None:
        return on_show.rules if rows.fit(on_show.rules) else rows.board
    hinted = captions.of_holes or (on_show.rules.holes and not captions.of_digits)
    zeros_are_holes = hinted and rows.alphabet is None and HOLE_KEY in "".join(rows.keys)
    settle = _settle_holes if rows.holes or zeros_are_holes else _settle_pegs
    board = settle(rows, captions, on_show, doubts)
    return _settle_repeats(board, rows, captions, on_show, doubts)


def _with_repeats(rules: Rules) -> Rules:
    return replace(rules, repeats=True, guess_repeats=True)


def _settle_pegs(rows: Rows, captions: Captions, on_show: Sheet, doubts: Doubts) -> Rules:
    length, used = len(rows.keys[0]), set("".join(rows.keys))
    shown, digits = _with_repeats(on_show.rules), Rules(length, max(SYMBOLS), alphabet=DIGITS)
    # A reply can show that there are more colours than the guesses use.
    colours = max(filter(rows.fit, _smallest_first(length)), key=rows.possible_on)
    like_a_lock = not rows.bare and length < 5 and max(used) > "6" and not rows.have_repeats
    are_digits = rows.fit(digits) and (captions.of_digits or like_a_lock or bool(used & {"0", "9"}))
    natural = digits if are_digits else colours
    told = [each for each in _as_told(length, captions, used) if rows.fit(each)]
    # An empty board was chosen for these rows. One with rows may be left from another game.
    meant = rows.bare or not on_show.clues
    keeps = rows.fit(shown) and rows.possible_on(shown) >= rows.possible_on(natural)
    stays = keeps and meant and (shown.alphabet == DIGITS or not captions.of_digits)
    likeliest = told[0] if told else shown if stays else natural
    from_zero = Rules(length, max(Rules().symbols, int(max(used)) + 1), alphabet=DIGITS)
    options = [likeliest, natural, *[shown] * keeps]
    if rows.alphabet is None:
        options += [from_zero if "0" in used else colours, digits]
        if HOLE_KEY in used and not (captions.of_digits or "9" in used):
            options.append(_with_a_hole(rows))
    elif likeliest != shown:
        options += [Rules(length, each) for each in (6, 8) if each > likeliest.symbols]
    slight = rows.bare or (likeliest == shown and (meant or _pegs(natural) == _pegs(shown)))
    return _ask_which(options, likeliest, rows, doubts, slight=slight)


def _settle_holes(rows: Rows, captions: Captions, on_show: Sheet, doubts: Doubts) -> Rules:
    """Holes are taken without asking only on a board that was chosen for them."""
    length, shown = len(rows.keys[0]), _with_repeats(on_show.rules)
    natural = _with_a_hole(rows)
    told = [each for each in _boards_with_a_hole(rows) if each.kinds_of_peg == captions.symbols]
    keeps = shown.holes and rows.fit(shown) and rows.possible_on(shown) >= rows.possible_on(natural)
    stays = keeps and (rows.bare or not on_show.clues)
    likeliest = told[0] if told else shown if stays else natural
    larger = (Rules(length, each + 1, holes=True) for each in (6, 8) if each >= likeliest.symbols)
    options = [likeliest, natural, *[shown] * keeps, *larger]
    if not rows.holes:
        options.append(Rules(length, max(SYMBOLS), alphabet=DIGITS))
    doubts.assumed |= likeliest != shown
    return _ask_which(options, likeliest, rows, doubts, slight=True)


def _boards_with_a_hole(rows: Rows) -> Iterator[Rules]:
    for colours in _smallest_first(len(rows.keys[0])):
        if colours.symbols < max(SYMBOLS):
            board = Rules(colours.length, colours.symbols + 1, colours.rows, holes=True)
            if rows.fit(board):
                yield board


def _with_a_hole(rows: Rows) -> Rules:
    return max(_boards_with_a_hole(rows), key=rows.possible_on)


def _ask_which(
    options: list[Rules], likeliest: Rules, rows: Rows, doubts: Doubts, *, slight: bool
) -> Rules:
    """Of the options with the same pegs, the first is offered."""
    by_pegs = {_pegs(each): each for each in reversed(options)}
    doubt = Doubt(DoubtKind.BOARD, "" if rows.alphabet else "numbered")
    offered = [each for _, each in sorted(by_pegs.items())]
    return doubts.settle(doubt, offered, likeliest, slight=slight)


def _pegs(rules: Rules) -> tuple[str, int]:
    return rules.alphabet.name, rules.symbols


def _smallest_first(length: int) -> Iterator[Rules]:
    named = [rules for rules in NAMED.values() if rules.alphabet == COLOURS]
    yield from sorted(named, key=lambda rules: rules.symbols)
    yield from (Rules(length, symbols) for symbols in SYMBOLS)


def _as_told(length: int, captions: Captions, used: set[str]) -> Iterator[Rules]:
    if captions.symbols is not None and captions.symbols in SYMBOLS:
        if captions.lowest == 0 or (captions.lowest is None and "0" in used):
            yield Rules(length, captions.symbols, alphabet=DIGITS)
        yield from (each for each in _smallest_first(length) if each.symbols == captions.symbols)


def _settle_repeats(
    board: Rules, rows: Rows, captions: Captions, on_show: Sheet, doubts: Doubts
) -> Rules:
    """Only the text or the player can rule repeats out: many locks have them."""
    shown_without = not on_show.rules.repeats and _with_repeats(on_show.rules) == board
    without = on_show.rules if shown_without and rows.fit(on_show.rules) else _without(board, rows)
    customary = board.alphabet == DIGITS and not rows.have_repeats
    if without is None or not (customary or shown_without or captions.repeats is not None):
        return board
    chosen_without = shown_without and not on_show.clues and without == on_show.rules
    likeliest = not chosen_without if captions.repeats is None else captions.repeats
    slight = not shown_without or (chosen_without and rows.bare)
    repeats = doubts.settle(Doubt(DoubtKind.REPEATS), (True, False), likeliest, slight=slight)
    return board if repeats else without


def _without(board: Rules, rows: Rows) -> Rules | None:
    if board == _with_repeats(BULLS_AND_COWS) and rows.fit(BULLS_AND_COWS):
        return BULLS_AND_COWS
    if board.symbols < board.length or not rows.fit(replace(board, repeats=False)):
        return None
    return replace(board, repeats=False)
