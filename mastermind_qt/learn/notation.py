"""Codes and rows as the lessons write them."""

from mastermind_qt.engine.encoding import read_row
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules


def read_code(text: str, rules: Rules) -> Code:
    return rules.check_guess(rules.alphabet.read(text))


def read_rows(text: str, rules: Rules) -> tuple[Clue, ...]:
    return tuple(read_row(row, rules) for row in text.split())
