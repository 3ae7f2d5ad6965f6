"""Works out resources/books/openings.json: `python packaging/make_book.py`."""

import json

from mastermind_qt.assets import resource
from mastermind_qt.engine import Rules
from mastermind_qt.solver import book, planning
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.space import Space

VARIANTS = (Rules(), Rules(hard=True), Rules(repeats=False))


def opening_totals(rules: Rules) -> dict[str, int]:
    space, totals = Space(rules), {}
    for guess in map(space.code, space.guesses):
        if (key := book.opening_key(guess)) not in totals:
            total, exact = planning.total_after(space, space.secrets, guess, Meter())
            if not exact:
                raise ValueError(f"{rules} cannot be solved exactly")
            totals[key] = int(total)
    return totals


if __name__ == "__main__":
    openings = {book.variant_key(rules): opening_totals(rules) for rules in VARIANTS}
    resource(*book.FILE).write_text(json.dumps(openings, indent=2) + "\n", encoding="utf-8")
