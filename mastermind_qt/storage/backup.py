"""The whole history as one JSON file. The format is in docs/developer/data.md."""

import json
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from mastermind_qt.engine.names import BadNameError, tidy_name
from mastermind_qt.play.achievement import Achievement
from mastermind_qt.storage import learning
from mastermind_qt.storage.boards import BoardRecord
from mastermind_qt.storage.checks import ID, summarise
from mastermind_qt.storage.contents import BoardRow, Contents, Spoiled
from mastermind_qt.storage.errors import (
    ImpossibleRecordError,
    RecordErrorKind,
    StorageError,
    StorageErrorKind,
)
from mastermind_qt.storage.files import write_whole
from mastermind_qt.storage.rows import GameRow, compact
from mastermind_qt.storage.writing import MOST_SEEN

T = TypeVar("T")

FORMAT = "mastermind-qt-history"
VERSION = 4
LARGEST_MEGABYTES = 128
# Parsed, a file of tiny values takes 25 times its size. 100,000 games have 2 million of these.
MOST_PUNCTUATION = 10_000_000
# What is left of a literal or a number when a file ends in the middle of it.
UNFINISHED_VALUE = re.compile(r"[\w.+-]{0,5}\s*\Z")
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


class BackupFile(NamedTuple):
    contents: Contents
    owner: str | None  # a player who has always played alone may have no name


def write_backup(contents: Contents, path: Path, owner: str | None = None) -> None:
    """Writes one entry to a line."""
    lists = {
        "games": map(_entry, contents.rows),
        "learning": (each._asdict() for each in contents.achievements),
        "spoiled": (each._asdict() for each in contents.spoiled),
        "boards": map(_board_entry, contents.boards),
    }
    text = f'{{"format": "{FORMAT}", "version": {VERSION}'
    if owner is not None:
        text += f', "player": {json.dumps(owner)}'
    for key, entries in lists.items():
        text += f', "{key}": [\n' + ",\n".join(map(json.dumps, entries)) + "\n]"
    data = (text + "}\n").encode("ascii")
    _check_size(data)
    write_whole(data, path)


def read_backup(path: Path) -> BackupFile:
    """All that is in the file, or a StorageError."""
    try:
        document = _parse(_read_text(path))
        return BackupFile(_contents(document), _owner(document))
    except OSError as error:
        raise StorageError(StorageErrorKind.UNREACHABLE, error.strerror) from error
    except RecursionError:
        raise StorageError(StorageErrorKind.TOO_DEEP) from None


def _check_size(data: bytes) -> None:
    if len(data) > LARGEST_MEGABYTES * 1_000_000:
        raise StorageError(StorageErrorKind.TOO_LARGE, LARGEST_MEGABYTES)
    if sum(map(data.count, b",[]{}")) > MOST_PUNCTUATION:
        raise StorageError(StorageErrorKind.TOO_MANY_VALUES)


def _read_text(path: Path) -> str:
    if path.stat().st_size > LARGEST_MEGABYTES * 1_000_000:
        raise StorageError(StorageErrorKind.TOO_LARGE, LARGEST_MEGABYTES)
    if not path.is_file():
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    data = path.read_bytes()
    _check_size(data)
    try:
        return data.decode(json.detect_encoding(data), "surrogatepass")
    except UnicodeDecodeError as error:
        ended = error.reason in ("unexpected end of data", "truncated data") and b"{" in data[:64]
        kind = StorageErrorKind.CUT_OFF if ended else StorageErrorKind.NOT_A_BACKUP
        raise StorageError(kind) from None


def _parse(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_object, parse_float=_number)
    except json.JSONDecodeError as error:
        ended = error.msg.startswith("Unterminated") or UNFINISHED_VALUE.match(text, error.pos)
        if ended and error.msg != "Extra data" and text[:64].lstrip()[:1] in ("{", ""):
            raise StorageError(StorageErrorKind.CUT_OFF) from None
        raise StorageError(StorageErrorKind.NOT_JSON, error.lineno) from None
    except ValueError:  # a number with thousands of digits
        raise StorageError(StorageErrorKind.NOT_A_BACKUP) from None


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    """Refuses a repeated key, whose first value `json` would drop.

    Being Python, it also lets the interface's thread run while a long file is parsed.
    """
    found = dict(pairs)
    if len(found) < len(pairs):
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    return found


def _number(text: str) -> float:
    """Some tools write 4 as 4.0. But 1e300 must not swell to 301 digits."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _contents(document: object) -> Contents:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    if version > VERSION:
        raise StorageError(StorageErrorKind.NEWER_BACKUP)
    return Contents(
        _read_each(document.get("games"), _row, StorageErrorKind.IMPOSSIBLE_GAME),
        _read_each(
            document.get("learning", []), _achievement, StorageErrorKind.IMPOSSIBLE_LEARNING
        ),
        _read_each(document.get("spoiled", []), _mark, StorageErrorKind.IMPOSSIBLE_MARK),
        _read_each(document.get("boards", []), _board, StorageErrorKind.IMPOSSIBLE_BOARD),
    )


def _owner(document: object) -> str | None:
    """A name that makes no sense is no reason to refuse the games."""
    if isinstance(document, dict) and isinstance(document.get("player"), str):
        with suppress(BadNameError):
            return tidy_name(document["player"])
    return None


def _read_each(entries: object, read: Callable[[Any], T | None], kind: StorageErrorKind) -> list[T]:
    """`read` gives None, or raises, for an entry that makes no sense."""
    if not isinstance(entries, list):
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    for index, entry in enumerate(entries):
        try:
            entries[index] = read(entry)  # in place, so that each is freed as it is read
        except ImpossibleRecordError as cause:
            raise StorageError(kind, index + 1, cause) from cause
        except (TypeError, ValueError):
            entries[index] = None
        if entries[index] is None:
            raise StorageError(kind, index + 1)
    return entries


def _achievement(fields: dict[str, Any]) -> Achievement | None:
    achievement = Achievement(**fields)
    return achievement if learning.is_sound(achievement) else None


def _mark(fields: dict[str, Any]) -> Spoiled | None:
    mark = Spoiled(**fields)
    counted = mark.seen is None or (type(mark.seen) is int and 0 <= mark.seen <= MOST_SEEN)
    return mark if counted and ID.fullmatch(mark.id) else None


def _board(entry: dict[str, Any]) -> BoardRow:
    fields = {**entry}
    started, updated = fields.pop("started", None), fields.pop("updated", None)
    return BoardRecord.of(BoardRow(compact(fields), started, updated)).row


def _board_entry(row: BoardRow) -> dict[str, Any]:
    return {**json.loads(row.text), "started": row.started, "updated": row.updated}


def _entry(row: GameRow) -> dict[str, Any]:
    entry = row._asdict() | {
        "rules": json.loads(row.rules),
        "details": json.loads(row.details),
        "gave_up": bool(row.gave_up),
        "practice": bool(row.practice),
    }
    return {key: value for key, value in entry.items() if key in REQUIRED or value != DEFAULTS[key]}


def _row(entry: object) -> GameRow:
    if not isinstance(entry, dict):
        raise ImpossibleRecordError(RecordErrorKind.MISSING, "id")
    for key in REQUIRED:
        if key not in entry:
            raise ImpossibleRecordError(RecordErrorKind.MISSING, key)
    values = DEFAULTS | entry
    for key in values.keys() - GameRow._fields:
        # Most likely a misspelling, and to pass over it would lose what it holds.
        raise ImpossibleRecordError(RecordErrorKind.UNKNOWN_FIELD, "", key)
    for key in ("gave_up", "practice"):
        if not isinstance(values[key], bool):
            raise ImpossibleRecordError(RecordErrorKind.MALFORMED, key, values[key])
    # Most games have the same of these, and share one copy.
    for key in ("rules", "details"):
        values[key] = sys.intern(compact(values[key]))
    if isinstance(values["mode"], str):
        values["mode"] = sys.intern(values["mode"])
    row = GameRow(**values)
    summarise(row)
    return row
