"""An analysis board as JSON. The format is in docs/developer/data.md."""

import json
from typing import Any

from mastermind_qt.engine.alphabets import DIGITS
from mastermind_qt.engine.assistance import Assistance, Uncovering
from mastermind_qt.engine.encoding import (
    read_pegs,
    read_row,
    read_rules,
    write_pegs,
    write_row,
    write_rules,
)
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.sheet import AssistedGame, Clues, Sheet
from mastermind_qt.modes.analysis.board import Board
from mastermind_qt.storage.notes import read_notebook, write_notebook
from mastermind_qt.storage.rows import compact

FIELDS = {"rules", "digits", "rows", "draft", "code", "lines", "notes"}
MALFORMED = (TypeError, LookupError, AttributeError, RecursionError)


def to_text(board: Board) -> str:
    """Equal boards have equal texts."""
    sheet, rules = board.sheet, board.sheet.rules

    def rows(clues: Clues) -> list[str]:
        return [write_row(clue, rules) for clue in clues]

    fields, rare = write_rules(rules), dict[str, object]()
    # Version 1.0 had this one alphabet for Analyse, and a field of its own for it.
    if digits := fields.get("alphabet") == DIGITS.name:
        del fields["alphabet"]
    if sheet.game is not None:
        clues, assistance = sheet.game
        rare["game"] = {"rows": rows(clues), **_assistance_fields(assistance, rules)}
    if sheet.veiled:
        rare["veiled"] = True
    return compact(
        {
            "rules": fields,
            "digits": digits,
            "rows": rows(sheet.clues),
            "draft": write_pegs(board.pegs, rules),
            "code": sheet.code and write_pegs(sheet.code, rules),
            "lines": list(map(rows, sheet.lines)),
            "notes": write_notebook(board.notebook, rules),
            **rare,
        }
    )


def from_text(text: str) -> Board:
    """Raises ValueError, whatever is wrong with the text."""
    try:
        return _read(json.loads(text))
    except MALFORMED as error:
        raise ValueError("not an analysis board") from error


def from_old_file(data: bytes) -> Board:
    """Reads the analysis.json of version 1.0, or raises ValueError."""
    try:
        fields = json.loads(data)
        if fields.pop("version") != 1:
            raise ValueError("a board of another version")
        return _read({"notes": ""} | fields)
    except MALFORMED as error:
        raise ValueError("not an analysis board") from error


def _read(fields: dict[str, Any]) -> Board:
    if fields.keys() - {"game", "veiled"} != FIELDS:
        raise ValueError("a field is missing or unknown")
    rules = read_rules(fields["rules"] | ({"alphabet": DIGITS.name} if fields["digits"] else {}))

    def line(rows: list[str]) -> Clues:
        if len(rows) > rules.rows:
            raise ValueError("rows that the board has no room for")
        return tuple(read_row(row, rules) for row in rows)

    code = fields["code"]
    code = None if code is None else rules.check_secret(rules.alphabet.read(code))
    pegs, notebook = read_pegs(fields["draft"], rules), read_notebook(fields["notes"], rules)
    sheet = Sheet(rules, line(fields["rows"]), code, tuple(map(line, fields["lines"])))
    sheet = sheet._replace(veiled=fields.get("veiled") is True)
    if "game" in fields:
        game = AssistedGame(line(fields["game"]["rows"]), _read_assistance(fields["game"], rules))
        sheet = sheet._replace(game=game)
    return Board(sheet, pegs, notebook)


def _assistance_fields(assistance: Assistance, rules: Rules) -> dict[str, object]:
    pegs: list[int | None] = [None] * rules.length
    for slot, symbol, _ in assistance.uncoverings:
        pegs[slot] = symbol
    return {
        "uncovered": write_pegs(pegs, rules),
        "uncovered_in": [None if row is None else row + 1 for *_, row in assistance.uncoverings],
        "advised": sorted(row + 1 for row in assistance.advised_rows),
    } | ({"built": True} if assistance.built else {})


def _read_assistance(fields: dict[str, Any], rules: Rules) -> Assistance:
    rows, uncovered = list(range(1, rules.rows + 1)), read_pegs(fields["uncovered"], rules)
    pegs = [(slot, symbol) for slot, symbol in enumerate(uncovered) if symbol is not None]
    uncoverings = tuple(
        Uncovering(*peg, None if row is None else rows.index(row))
        for peg, row in zip(pegs, fields["uncovered_in"], strict=True)
    )
    advised = frozenset(map(rows.index, fields["advised"]))
    return Assistance(uncoverings, advised, fields.get("built") is True)
