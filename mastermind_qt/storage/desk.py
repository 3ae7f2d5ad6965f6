"""The analysis board as JSON. The format is in docs/developer/data.md."""

import json
from dataclasses import asdict
from typing import Any

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.sheet import Clues, Sheet, holds
from mastermind_qt.engine.variants import DigitRules, fits_the_board
from mastermind_qt.play.draft import Draft
from mastermind_qt.storage.rows import GAP, alphabet, spell

VERSION = 1


def to_json(sheet: Sheet, draft: Draft) -> str:
    rules = sheet.rules

    def rows(clues: Clues) -> list[str]:
        return [f"{spell(guess, rules)} {exact} {near}" for guess, (exact, near) in clues]

    return json.dumps(
        {
            "version": VERSION,
            "rules": asdict(rules),
            "digits": isinstance(rules, DigitRules),
            "rows": rows(sheet.clues),
            "draft": spell(draft.pegs, rules),
            "code": sheet.code and spell(sheet.code, rules),
            "lines": list(map(rows, sheet.lines)),
        },
        indent=1,
    )


def from_json(data: bytes) -> tuple[Sheet, Draft]:
    """Or a ValueError, whatever is wrong with it."""
    try:
        return _read(json.loads(data))
    except (TypeError, LookupError, AttributeError, RecursionError) as error:
        raise ValueError("not an analysis board") from error


def _read(stored: dict[str, Any]) -> tuple[Sheet, Draft]:
    rules = (DigitRules if stored["digits"] else Rules)(**stored["rules"])
    if stored["version"] != VERSION or not fits_the_board(rules):
        raise ValueError("not a board of this version")
    keys = list(alphabet(rules))

    def line(rows: list[str]) -> Clues:
        clues = tuple(
            Clue(tuple(map(keys.index, guess)), Feedback(int(exact), int(near)))
            for guess, exact, near in map(str.split, rows)
        )
        if not holds(rules, clues):
            raise ValueError("rows that cannot be played")
        return clues

    code = None if stored["code"] is None else rules.check_secret(map(keys.index, stored["code"]))
    pegs = [None if key == GAP else keys.index(key) for key in stored["draft"]]
    if len(pegs) != rules.length:
        raise ValueError("a row in play of another length")
    sheet = Sheet(rules, line(stored["rows"]), code, tuple(map(line, stored["lines"])))
    return sheet, Draft.empty(rules.length).filled_with(pegs)
