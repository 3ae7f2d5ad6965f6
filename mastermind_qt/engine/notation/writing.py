"""Writes rows as text, under a line that lets them be read back on the same board."""

import re
from contextlib import suppress

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.sheet import Clues
from mastermind_qt.engine.variants import (
    NUMBER_LOCK,
    DigitRules,
    Face,
    face_of,
    fits_the_board,
    variant_of,
)

HEADING = re.compile(
    r"\W*# [a-z ]+ \((\d) pegs, (\d\d?) (colours|digits|letters), (\d\d?) rows?"
    r"(, no repeats)?( in code or guesses)?(, hard)?\): guess, in place, misplaced\W*"
)


def write_code(code: Code, rules: Rules) -> str:
    return face_of(rules).write(code).upper()


def write_rows(clues: Clues, rules: Rules) -> str:
    """
    >>> write_rows((((0, 0, 1, 1), (1, 0)),), Rules())
    '1122 1 0\\n'
    """
    return "".join(f"{write_code(guess, rules)} {exact} {near}\n" for guess, (exact, near) in clues)


def write_heading(rules: Rules) -> str:
    """It is a format, and so the same in every language.

    >>> write_heading(Rules())
    '# Classic (4 pegs, 6 colours, 10 rows): guess, in place, misplaced\\n'
    """
    name = "number lock" if rules == NUMBER_LOCK else variant_of(rules).replace("-", " ")
    board = (
        f"{rules.length} pegs, {rules.symbols} {face_of(rules).name.lower()}, "
        f"{rules.rows} row{'s' * (rules.rows > 1)}"
        + ", no repeats" * (not rules.repeats)
        + " in code or guesses" * (not rules.guess_repeats)
        + ", hard" * rules.hard
    )
    return f"# {name.capitalize()} ({board}): guess, in place, misplaced\n"


def read_heading(folded: str) -> Rules | None:
    if not (found := HEADING.fullmatch(" ".join(folded.split()))):
        return None
    length, symbols, pegs, rows, no_repeats, nor_in_guesses, hard = found.groups()
    face = Face[pegs.upper()]
    for kind in (Rules, DigitRules):
        with suppress(ValueError):
            rules = kind(
                *(int(length), int(symbols), int(rows), not no_repeats),
                guess_repeats=not nor_in_guesses,
                hard=bool(hard),
                words=face is Face.LETTERS,
            )
            if face_of(rules) is face and fits_the_board(rules):
                return rules
    return None
