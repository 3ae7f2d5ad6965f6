"""The method on one card: all that a person needs to beat Knuth's average in Classic."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from mastermind_qt.engine.alphabets import COLOURS
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback, score

CLASSIC = Rules()
OPENING: Code = CLASSIC.check_guess(COLOURS.read("1123"))
# By the opening's reply. Each of them fits it.
SECOND_GUESSES: dict[Feedback, Code] = {
    Feedback(*reply): CLASSIC.check_guess(COLOURS.read(guess))
    for reply, guess in {
        (0, 0): "4456", (0, 1): "2445", (0, 2): "2345", (0, 3): "2314", (0, 4): "2311",
        (1, 0): "1445", (1, 1): "1415", (1, 2): "1234", (1, 3): "1231",
        (2, 0): "1425", (2, 1): "1243", (2, 2): "1213",
        (3, 0): "1423",
    }.items()
}  # fmt: skip
FEW = 6  # so many codes can be written down and tried against each other
AVERAGE = 4.464  # guesses a game, as tests/learn/test_method.py computes it
KNUTHS_AVERAGE = 5801 / 1296


class Part(Enum):
    """The parts of the card, in its order."""

    OPENING = auto()
    SECOND_GUESS = auto()
    MAKE_IT_FIT = auto()
    FEW_CODES = auto()


class Allowed(NamedTuple):
    """The part of the card that applies, and the guesses among which it leaves a free choice."""

    part: Part
    guesses: tuple[Code, ...]


def is_made_for(rules: Rules) -> bool:
    """Every guess of the card fits, so hard mode makes no difference; nor do the rows."""
    return replace(rules, hard=False, rows=CLASSIC.rows) == CLASSIC


def codes_that_fit(clues: Iterable[Clue]) -> tuple[Code, ...]:
    """In Classic."""
    codes: Iterable[Code] = product(range(CLASSIC.symbols), repeat=CLASSIC.length)
    for guess, reply in clues:
        codes = [code for code in codes if score(code, guess) == reply]
    return tuple(codes)


def groups(guess: Code, codes: Iterable[Code]) -> int:
    """How many different replies these codes would give to a guess."""
    return len({score(code, guess) for code in codes})


def part_for(rules: Rules, clues: Sequence[Clue], left: int | None) -> Part | None:
    """The part that applies when so many codes are `left`. None if that must be known first."""
    if is_made_for(rules) and not clues:
        return Part.OPENING
    if is_made_for(rules) and [clue.guess for clue in clues] == [OPENING]:
        return Part.SECOND_GUESS
    if left is None:
        return None
    return Part.MAKE_IT_FIT if left > FEW else Part.FEW_CODES


def allowed(clues: Sequence[Clue], fitting: Sequence[Code] | None = None) -> Allowed:
    """What the card says to play next in an unfinished game of Classic.

    `fitting` are the codes that fit the clues, if the caller has them already.

    >>> allowed([Clue(OPENING, Feedback(0, 0))]).guesses
    ((3, 3, 4, 5),)
    """
    codes = codes_that_fit(clues) if fitting is None else fitting
    match part_for(CLASSIC, clues, len(codes)):
        case Part.OPENING:
            return Allowed(Part.OPENING, (OPENING,))
        case Part.SECOND_GUESS:
            return Allowed(Part.SECOND_GUESS, (SECOND_GUESSES[clues[0].feedback],))
        case Part.MAKE_IT_FIT:
            return Allowed(Part.MAKE_IT_FIT, _best({code: len(set(code)) for code in codes}))
    return Allowed(Part.FEW_CODES, _best({code: groups(code, codes) for code in codes}))


def _best(merits: dict[Code, int]) -> tuple[Code, ...]:
    most = max(merits.values(), default=0)
    return tuple(code for code, merit in merits.items() if merit == most)
