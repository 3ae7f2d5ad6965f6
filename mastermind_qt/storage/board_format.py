"""An analysis board as JSON. The format is in docs/developer/data.md."""

import json
from dataclasses import asdict
from typing import Any

from mastermind_qt.engine.assistance import Assistance, Uncovering
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.sheet import AssistedGame, Clues, Sheet
from mastermind_qt.engine.variants import DigitRules, fits_the_board
from mastermind_qt.modes.analysis.board import Board
from mastermind_qt.storage.rows import GAP, NOTES, alphabet, compact, spell

FIELDS = {"rules", "digits", "rows", "draft", "code", "lines", "notes"}
MALFORMED = (TypeError, LookupError, AttributeError, RecursionError)


def to_text(board: Board) -> str:
    """Equal boards have equal texts."""
    sheet, rules = board.sheet, board.sheet.rules

    def rows(clues: Clues) -> list[str]:
        return [f"{spell(guess, rules)} {exact} {near}" for guess, (exact, near) in clues]

    game = {}
    if sheet.game is not None:
        clues, assistance = sheet.game
        game["game"] = {"rows": rows(clues), **_assistance_fields(assistance, rules)}
    return compact(
        {
            "rules": asdict(rules),
            "digits": isinstance(rules, DigitRules),
            "rows": rows(sheet.clues),
            "draft": spell(board.pegs, rules),
            "code": sheet.code and spell(sheet.code, rules),
            "lines": list(map(rows, sheet.lines)),
            "notes": "".join(NOTES[note] for note in board.notes).rstrip("."),
            **game,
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
    if fields.keys() - {"game"} != FIELDS:
        raise ValueError("a field is missing or unknown")
    rules = (DigitRules if fields["digits"] else Rules)(**fields["rules"])
    if not fits_the_board(rules) or (fields["digits"] and rules.words):
        raise ValueError("no board has these rules")
    keys = list(alphabet(rules))

    def line(rows: list[str]) -> Clues:
        clues = tuple(
            Clue(rules.check_guess(map(keys.index, guess)), Feedback(int(exact), int(near)))
            for guess, exact, near in map(str.split, rows)
        )
        # A reply that no code gives is kept: a game's may be a slip, which Analyse points out.
        replies_fit = all(min(reply) >= 0 and sum(reply) <= rules.length for _, reply in clues)
        if not replies_fit or len(clues) > rules.rows:
            raise ValueError("rows that the board has no room for")
        return clues

    code = None if fields["code"] is None else rules.check_secret(map(keys.index, fields["code"]))
    pegs = tuple(None if key == GAP else keys.index(key) for key in fields["draft"])
    meanings = {sign: note for note, sign in NOTES.items()}
    notes = tuple(meanings[sign] for sign in fields["notes"].ljust(rules.symbols, "."))
    if (len(pegs), len(notes)) != (rules.length, rules.symbols):
        raise ValueError("a row in play or notes for a board of another size")
    sheet = Sheet(rules, line(fields["rows"]), code, tuple(map(line, fields["lines"])))
    if "game" in fields:
        game = AssistedGame(line(fields["game"]["rows"]), _read_assistance(fields["game"], rules))
        sheet = sheet._replace(game=game)
    return Board(sheet, pegs, notes)


def _assistance_fields(assistance: Assistance, rules: Rules) -> dict[str, object]:
    pegs: list[int | None] = [None] * rules.length
    for slot, symbol, _ in assistance.uncoverings:
        pegs[slot] = symbol
    return {
        "uncovered": spell(tuple(pegs), rules),
        "uncovered_in": [None if row is None else row + 1 for *_, row in assistance.uncoverings],
        "advised": sorted(row + 1 for row in assistance.advised_rows),
    }


def _read_assistance(fields: dict[str, Any], rules: Rules) -> Assistance:
    keys, rows = list(alphabet(rules)), list(range(1, rules.rows + 1))
    if len(fields["uncovered"]) != rules.length:
        raise ValueError("uncovered pegs for a board of another size")
    pegs = [(slot, keys.index(key)) for slot, key in enumerate(fields["uncovered"]) if key != GAP]
    uncoverings = tuple(
        Uncovering(*peg, None if row is None else rows.index(row))
        for peg, row in zip(pegs, fields["uncovered_in"], strict=True)
    )
    return Assistance(uncoverings, frozenset(map(rows.index, fields["advised"])))
