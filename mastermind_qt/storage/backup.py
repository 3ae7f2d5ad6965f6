"""The whole history as one JSON file. The format is in docs/data.md."""

import json
import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from mastermind_qt.storage.checks import summarise
from mastermind_qt.storage.errors import Flaw, ImpossibleRecordError, StorageError, Trouble
from mastermind_qt.storage.files import write_error
from mastermind_qt.storage.rows import Row, compact

FORMAT = "mastermind-qt-history"
VERSION = 2
LARGEST_MEGABYTES = 128
REQUIRED = ("id", "mode", "rules", "guesses", "started", "updated", "played")
# A field with its default value is left out of the file.
DEFAULTS: dict[str, Any] = {
    "secret": None,
    "replies": None,
    "gave_up": False,
    "draft": "",
    "held": "",
    "notes": "",
    "help": "",
    "practice": False,
    "details": {},
}
# What is left of a literal or a number when a file ends in the middle of it.
UNFINISHED_VALUE = re.compile(r"[\w.+-]{0,5}\s*\Z")


def write_backup(rows: Iterable[Row], path: Path) -> None:
    """One game to a line. An earlier file at `path` stays whole until the new one is."""
    games = ",\n".join(json.dumps(_entry(row)) for row in rows)
    text = f'{{"format": "{FORMAT}", "version": {VERSION}, "games": [\n{games}\n]}}\n'
    if len(text) > LARGEST_MEGABYTES * 1_000_000:
        raise StorageError(Trouble.TOO_LARGE, LARGEST_MEGABYTES)
    partial = path.with_name(f".mastermind-{os.getpid()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(text.encode("ascii"))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise write_error(error) from error


def read_backup(path: Path) -> list[Row]:
    """Every game in the file, or a StorageError."""
    document = _parse(_contents(path))
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise StorageError(Trouble.NOT_A_BACKUP)
    version, games = document.get("version"), document.get("games")
    if type(version) is int and version > VERSION:
        raise StorageError(Trouble.NEWER_BACKUP)
    if type(version) is not int or version < 1 or not isinstance(games, list):
        raise StorageError(Trouble.NOT_A_BACKUP)
    rows = []
    for number, entry in enumerate(games, start=1):
        try:
            rows.append(_row(entry))
        except ImpossibleRecordError as error:
            raise StorageError(Trouble.IMPOSSIBLE_GAME, number, error) from error
        except RecursionError:
            raise StorageError(Trouble.TOO_DEEP) from None
    return rows


def _entry(row: Row) -> dict[str, Any]:
    entry = row._asdict() | {
        "rules": json.loads(row.rules),
        "details": json.loads(row.details),
        "gave_up": bool(row.gave_up),
        "practice": bool(row.practice),
    }
    return {key: value for key, value in entry.items() if key in REQUIRED or value != DEFAULTS[key]}


def _row(entry: object) -> Row:
    if not isinstance(entry, dict):
        raise ImpossibleRecordError(Flaw.MISSING, "id")
    for key in REQUIRED:
        if key not in entry:
            raise ImpossibleRecordError(Flaw.MISSING, key)
    values = DEFAULTS | entry
    for key in values.keys() - Row._fields:
        # Most likely a misspelling, and to pass over it would lose what it holds.
        raise ImpossibleRecordError(Flaw.UNKNOWN_FIELD, "", key)
    for key in ("gave_up", "practice"):
        if not isinstance(values[key], bool):
            raise ImpossibleRecordError(Flaw.MALFORMED, key, values[key])
    values["rules"], values["details"] = compact(values["rules"]), compact(values["details"])
    row = Row(**values)
    summarise(row)
    return row


def _contents(path: Path) -> bytes:
    try:
        if path.stat().st_size > LARGEST_MEGABYTES * 1_000_000:
            raise StorageError(Trouble.TOO_LARGE, LARGEST_MEGABYTES)
        if not path.is_file():
            raise StorageError(Trouble.NOT_A_BACKUP)
        return path.read_bytes()
    except OSError as error:
        raise StorageError(Trouble.UNREACHABLE, error.strerror) from error


def _number(text: str) -> float:
    """Some tools write 4 as 4.0."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _parse(contents: bytes) -> object:
    try:
        # Given bytes, json tells UTF-8, 16 and 32 apart by itself, with or without a BOM.
        return json.loads(contents, parse_float=_number)
    except RecursionError:
        raise StorageError(Trouble.TOO_DEEP) from None
    except json.JSONDecodeError as error:
        at_the_end = UNFINISHED_VALUE.match(error.doc, error.pos) is not None
        begun = error.doc.lstrip()[:1] in ("{", "")
        if begun and (at_the_end or error.msg.startswith("Unterminated string")):
            raise StorageError(Trouble.CUT_OFF) from None
        raise StorageError(Trouble.NOT_JSON, error.lineno) from None
    except UnicodeDecodeError as error:
        cut_off = error.end == len(error.object) and b"{" in contents[:8]
        raise StorageError(Trouble.CUT_OFF if cut_off else Trouble.NOT_A_BACKUP) from None
    except ValueError:  # a number with thousands of digits
        raise StorageError(Trouble.NOT_A_BACKUP) from None
