"""Positions as one line of text, such as "4 6 10 1100 1122:10 1344:01". This format is stored."""

from collections.abc import Sequence

from mastermind_qt.engine.encoding import FLAGS, SIZES, read_row, read_rules, write_row, write_rules
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules


def read_code(text: str, rules: Rules) -> Code:
    return rules.check_guess(rules.alphabet.read(text))


def read_rows(text: str, rules: Rules) -> tuple[Clue, ...]:
    return tuple(read_row(row, rules) for row in text.split())


def write_position(rules: Rules, clues: Sequence[Clue]) -> str:
    fields = write_rules(rules)
    flags = "".join(str(int(fields[flag])) for flag in FLAGS)
    if "alphabet" in fields:
        flags += f"-{fields['alphabet']}"
    rows = (write_row(clue, rules, packed=True) for clue in clues)
    return " ".join([*(str(fields[size]) for size in SIZES), flags, *rows])


def read_position(text: str) -> tuple[Rules, tuple[Clue, ...]]:
    """May raise ValueError."""
    length, symbols, rows, options, *rest = text.split()
    flags, _, alphabet = options.partition("-")
    values = (int(length), int(symbols), int(rows), *(flag == "1" for flag in flags))
    fields = dict(zip((*SIZES, *FLAGS), values, strict=True))
    rules = read_rules({**fields, "alphabet": alphabet} if alphabet else fields)
    clues = read_rows(" ".join(rest), rules)
    if len(clues) >= rules.rows or any(clue.won for clue in clues):
        raise ValueError(f"no turn of a game is {text!r}")
    return rules, clues
