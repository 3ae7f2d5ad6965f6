"""The exact totals of Classic's openings, which take seconds to find afresh.

packaging/make_book.py writes them, with this solver.
"""

import json
from collections import Counter
from functools import cache

from mastermind_qt.assets import resource
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.solver.planning import Plan
from mastermind_qt.solver.space import Space

FILE = ("books", "openings.json")


def variant_key(rules: Rules) -> str:
    flags = (name for name in ("repeats", "guess_repeats", "hard") if getattr(rules, name))
    return " ".join([f"{rules.length}x{rules.symbols}", *flags])


def opening_key(guess: Code) -> str:
    """The lowest guess with the same pattern of colours, which at the start is just as good."""
    copies = sorted(Counter(guess).values(), reverse=True)
    return "".join(str(colour) * count for colour, count in enumerate(copies, start=1))


@cache
def _book() -> dict[str, dict[str, int]]:
    return dict(json.loads(resource(*FILE).read_text(encoding="utf-8")))


def _openings(space: Space, count: int) -> dict[str, int]:
    at_start = space.symmetric and count == len(space.secrets)
    return _book().get(variant_key(space.rules), {}) if at_start else {}


def total_after_opening(space: Space, count: int, guess: Code) -> int | None:
    return _openings(space, count).get(opening_key(guess))


def best_opening(space: Space, count: int) -> Plan | None:
    openings = _openings(space, count)
    if not openings:
        return None
    best = min(openings, key=openings.__getitem__)
    return Plan(space.number(tuple(int(key) - 1 for key in best)), openings[best], True)
