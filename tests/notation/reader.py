"""Short ways to read a text, and to say what came of it."""

from itertools import product

from mastermind_qt.engine import score
from mastermind_qt.engine.notation.transcript import Transcript
from mastermind_qt.engine.notation.writing import write_code, write_rows
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.sheet import Sheet

ROWS = "1122 1 0\n1344 0 1\n"


def reading_of(text, board=None):
    on_show = board if isinstance(board, Sheet) else Sheet(board or Rules())
    return Transcript.of(text, on_show).reading


def rows_in(reading):
    assert reading.sheet is not None, reading.lines
    return write_rows(reading.sheet.clues, reading.rules)


def faults_in(reading):
    """By the line's number."""
    return {index + 1: line.fault for index, line in reading.lines.items() if line.fault}


def topics_in(reading):
    return [switch.doubt.kind for switch in reading.switches]


def codes_that_fit(reading):
    rules, clues = reading.rules, reading.sheet.clues
    return [
        write_code(code, rules)
        for code in product(range(rules.symbols), repeat=rules.length)
        if rules.repeats or len(set(code)) == len(code)
        if all(score(code, guess) == reply for guess, reply in clues)
    ]
