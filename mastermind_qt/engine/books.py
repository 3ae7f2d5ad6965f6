"""The games that have a book, which the solver plays from and the rules quote."""

import json
from dataclasses import replace
from pathlib import Path

from mastermind_qt.assets import resource
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import NAMED, WORD_GAMES, Variant

_PLAIN = {
    **{str(name): NAMED[name] for name in (Variant.CLASSIC, Variant.SUPER, Variant.BULLS_AND_COWS)},
    **{f"word-{code}": rules for code, rules in WORD_GAMES.items()},
}
BOOKS = {
    **_PLAIN,
    **{f"{name}-hard": replace(rules, hard=True) for name, rules in _PLAIN.items()},
    "classic-no-repeats": Rules(repeats=False),
}


def book_file(name: str) -> Path:
    return resource("books", f"{name}.json")


def booked_average(rules: Rules) -> float | None:
    """The guesses that the solver takes over all the secrets, if a book is for just these rules.

    >>> booked_average(Rules()) == 5625 / 1296, booked_average(Rules(rows=4))
    (True, None)
    """
    for name, booked in BOOKS.items():
        if booked == rules:
            _, total, _ = json.loads(book_file(name).read_text(encoding="utf-8"))["positions"][""]
            return int(total) / rules.secret_count
    return None
