"""Rules and rows as every format writes them. See docs/developer/data.md."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from mastermind_qt.engine.alphabets import ALPHABETS, DIGITS
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.limits import fits_the_board
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback

SIZES = ("length", "symbols", "rows")
FLAGS = ("repeats", "guess_repeats", "hard", "words")
GAP = "."  # a slot that is not filled
ROW = re.compile(r"\s*([^\s:]+)(?::|\s+)(\d)\s*(\d)\s*")


def write_rules(rules: Rules) -> dict[str, Any]:
    """The alphabet is named only where the other fields do not imply it."""
    fields = {name: getattr(rules, name) for name in (*SIZES, *FLAGS)}
    return fields if _implied(fields) == rules else fields | {"alphabet": rules.alphabet.name}


def read_rules(fields: Mapping[str, Any]) -> Rules:
    """An absent field has its default. Raises ValueError unless a board can have these rules.

    >>> read_rules({"length": 3, "alphabet": "digits"}) == Rules(3, alphabet=DIGITS)
    True
    """
    try:
        if "holes" in fields:
            raise KeyError("formats tell of holes by the alphabet alone")
        if "alphabet" in fields:
            rules = Rules(**{**fields, "alphabet": ALPHABETS[fields["alphabet"]]})
        else:
            rules = _implied(fields)
    except (TypeError, KeyError) as error:
        raise ValueError("these are not the fields of any rules") from error
    if not fits_the_board(rules):
        raise ValueError("no board has these rules")
    return rules


def _implied(fields: Mapping[str, Any]) -> Rules:
    """Version 1.0 named no alphabet, and showed digits for all that was like Bulls and Cows."""
    rules = Rules(**fields)
    in_digits = rules.symbols == len(DIGITS.keys) and not rules.guess_repeats
    return replace(rules, alphabet=DIGITS) if in_digits else rules


def write_pegs(pegs: Iterable[int | None], rules: Rules) -> str:
    keys = rules.alphabet.keys
    return "".join(GAP if peg is None else keys[peg] for peg in pegs)


def read_pegs(text: str, rules: Rules) -> tuple[int | None, ...]:
    """Raises ValueError unless there is a gap or a symbol of the board for each slot."""
    keys = list(rules.alphabet.keys[: rules.symbols])
    if len(text) != rules.length:
        raise ValueError(f"a row has {rules.length} slots, not {len(text)}")
    return tuple(None if key == GAP else keys.index(key) for key in text)


def write_reply(reply: Feedback, between: str = "") -> str:
    return between.join(map(str, reply))


def read_reply(text: str) -> Feedback:
    return Feedback(*map(int, text))


def write_row(clue: Clue, rules: Rules, *, packed: bool = False) -> str:
    """A row is `packed` where spaces stand between rows.

    >>> clue = read_row("1122 1 0", Rules())
    >>> write_row(clue, Rules()), write_row(clue, Rules(), packed=True)
    ('1122 1 0', '1122:10')
    """
    guess, reply = clue
    after_guess, between = (":", "") if packed else (" ", " ")
    return write_pegs(guess, rules) + after_guess + write_reply(reply, between)


def read_row(text: str, rules: Rules) -> Clue:
    """Raises ValueError unless the board has room for the row, packed or not.

    A reply that no code gives is read: it may be a slip, which Analyse points out.
    """
    found = ROW.fullmatch(text)
    if found is None or sum(reply := read_reply(found[2] + found[3])) > rules.length:
        raise ValueError(f"no row of this board is {text!r}")
    return Clue(rules.check_guess(rules.alphabet.read(found[1])), reply)


def write_position(rules: Rules, clues: Sequence[Clue]) -> str:
    """Writes a position on one line, such as "4 6 10 1100 1122:10 1344:01"."""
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
    clues = tuple(read_row(row, rules) for row in rest)
    if len(clues) >= rules.rows or any(clue.won for clue in clues):
        raise ValueError(f"no turn of a game is {text!r}")
    return rules, clues
