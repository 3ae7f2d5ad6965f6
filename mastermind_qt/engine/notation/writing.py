"""Writes rows as text, under a line that lets them be read back on the same board."""

import re

from mastermind_qt.engine.alphabets import COLOURS, ENGLISH, WITH_HOLE, WORD_LISTS, WordList
from mastermind_qt.engine.encoding import read_rules, write_row
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.sheet import Clues
from mastermind_qt.engine.variants import variant_of

HEADING = re.compile(
    r"\W*# [a-z ]+ \((\d) pegs, (\d\d?) ([\w-]+)( and a hole)?(?:, words ([\w-]+))?"
    r", (\d\d?) rows?(, no repeats)?( in code or guesses)?(, hard)?"
    r"\): guess, in place, misplaced\W*"
)


def write_code(code: Code, rules: Rules) -> str:
    return rules.alphabet.write(code).upper()


def write_rows(clues: Clues, rules: Rules) -> str:
    """
    >>> write_rows((((0, 0, 1, 1), (1, 0)),), Rules())
    '1122 1 0\\n'
    """
    return "".join(f"{write_row(clue, rules).upper()}\n" for clue in clues)


def write_heading(rules: Rules) -> str:
    """It is a format, and so the same in every language.

    >>> write_heading(Rules())
    '# Classic (4 pegs, 6 colours, 10 rows): guess, in place, misplaced\\n'
    >>> write_heading(Rules(5, 29, alphabet=WORD_LISTS["de"]))
    '# Word (5 pegs, 29 letters, words de, 10 rows): guess, in place, misplaced\\n'
    >>> write_heading(Rules(4, 7, holes=True))
    '# Custom (4 pegs, 6 colours and a hole, 10 rows): guess, in place, misplaced\\n'
    """
    name = variant_of(rules).replace("-", " ")
    pegs = f"{COLOURS.name} and a hole" if rules.holes else rules.alphabet.name
    if isinstance(rules.alphabet, WordList) and rules.alphabet != ENGLISH:
        pegs = f"{ENGLISH.name}, words {rules.alphabet.code}"
    board = (
        f"{rules.length} pegs, {rules.kinds_of_peg} {pegs}, "
        f"{rules.rows} row{'s' * (rules.rows > 1)}"
        + ", no repeats" * (not rules.repeats)
        + " in code or guesses" * (not rules.guess_repeats)
        + ", hard" * rules.hard
    )
    return f"# {name.capitalize()} ({board}): guess, in place, misplaced\n"


def read_heading(folded: str) -> Rules | None:
    if not (found := HEADING.fullmatch(" ".join(folded.split()))):
        return None
    length, kinds, alphabet, hole, code, rows, no_repeats, nor_in_guesses, hard = found.groups()
    if code is not None:
        if code not in WORD_LISTS:
            return None
        alphabet = WORD_LISTS[code].name
    if hole:
        if alphabet != COLOURS.name:
            return None
        alphabet = WITH_HOLE.name
    sizes = {"length": int(length), "symbols": int(kinds) + bool(hole), "rows": int(rows)}
    flags = {"repeats": not no_repeats, "guess_repeats": not nor_in_guesses, "hard": bool(hard)}
    try:
        return read_rules({**sizes, **flags, "alphabet": alphabet})
    except ValueError:
        return None
