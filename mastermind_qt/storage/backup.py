"""The whole history as one JSON file. The format is in docs/developer/data.md."""

import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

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
from mastermind_qt.storage.files import write_error
from mastermind_qt.storage.json_stream import JsonStream
from mastermind_qt.storage.rows import GameRow, compact
from mastermind_qt.storage.writing import MOST_SEEN

T = TypeVar("T")

FORMAT = "mastermind-qt-history"
VERSION = 4
LARGEST_MEGABYTES = 128
MOST_SKIPPED = 100_000  # entries, in looking for a version that comes after them
MOST_ENTRIES = 1_000_000  # in any list but that of the games
MOST_KEYS = 1000  # beside the games
IMPOSSIBLE = {
    StorageErrorKind.IMPOSSIBLE_GAME,
    StorageErrorKind.IMPOSSIBLE_LEARNING,
    StorageErrorKind.IMPOSSIBLE_MARK,
    StorageErrorKind.IMPOSSIBLE_BOARD,
}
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


def write_backup(contents: Contents, path: Path) -> None:
    """One entry to a line. An earlier file at `path` stays whole until the new one is."""
    lists = {
        "games": map(_entry, contents.rows),
        "learning": (each._asdict() for each in contents.achievements),
        "spoiled": (each._asdict() for each in contents.spoiled),
        "boards": map(_board_entry, contents.boards),
    }
    text = f'{{"format": "{FORMAT}", "version": {VERSION}'
    for key, entries in lists.items():
        text += f', "{key}": [\n' + ",\n".join(map(json.dumps, entries)) + "\n]"
    text += "}\n"
    if len(text) > LARGEST_MEGABYTES * 1_000_000:
        raise StorageError(StorageErrorKind.TOO_LARGE, LARGEST_MEGABYTES)
    draft = path.with_name(f".mastermind-{os.getpid()}.partial")
    try:
        with draft.open("wb") as file:
            file.write(text.encode("ascii"))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise write_error(error) from error


def read_backup(path: Path) -> Contents:
    """All that is in the file, or a StorageError."""
    try:
        if path.stat().st_size > LARGEST_MEGABYTES * 1_000_000:
            raise StorageError(StorageErrorKind.TOO_LARGE, LARGEST_MEGABYTES)
        if not path.is_file():
            raise StorageError(StorageErrorKind.NOT_A_BACKUP)
        with closing(JsonStream(path)) as stream:
            return _read_document(stream)
    except OSError as error:
        raise StorageError(StorageErrorKind.UNREACHABLE, error.strerror) from error
    except RecursionError:
        raise StorageError(StorageErrorKind.TOO_DEEP) from None


def _read_document(stream: JsonStream) -> Contents:
    if stream.peek() != "{":
        stream.value()  # to tell other JSON from what is not JSON
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    header: dict[object, object] = {}
    lists: dict[object, list[Any] | StorageError] = {}
    for count, key in enumerate(stream.keys()):
        if count > MOST_KEYS or key in lists:
            raise StorageError(StorageErrorKind.NOT_A_BACKUP)
        if key in READERS and stream.peek() == "[":
            lists[key] = _read_list(stream.items(), READERS[key], header_read=len(header) == 2)
        elif key in ("format", "version"):
            header[key] = stream.value()
            if len(header) == 2:
                _check_header(header["format"], header["version"])
        else:
            stream.value()
            if key in READERS:
                lists[key] = StorageError(StorageErrorKind.NOT_A_BACKUP)
    if len(header) < 2 or "games" not in lists:
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    found = []
    for key in READERS:
        if isinstance(entries := lists.get(key, []), StorageError):
            raise entries
        found.append(entries)
    return Contents(*found)


def _check_header(kind: object, version: object) -> None:
    if kind != FORMAT or type(version) is not int or version < 1:
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    if version > VERSION:
        raise StorageError(StorageErrorKind.NEWER_BACKUP)


def _read_list(
    entries: Iterator[object], read: Callable[[Iterator[object]], list[T]], *, header_read: bool
) -> list[T] | StorageError:
    """An impossible entry is returned if a later key may yet show the file to be a newer one."""
    try:
        return read(entries)
    except StorageError as error:
        if header_read or error.kind not in IMPOSSIBLE:
            raise
        if any(count > MOST_SKIPPED for count, _ in enumerate(entries)):
            raise
        return error


def _read_games(entries: Iterator[object]) -> list[GameRow]:
    rows: list[GameRow] = []
    room = LARGEST_MEGABYTES * 1_000_000
    try:
        for entry in entries:
            rows.append(_row(entry))
            # Details alone can grow as they are read: 1e300 is stored as 301 digits.
            if (room := room - len(rows[-1].details)) < 0:
                raise StorageError(StorageErrorKind.TOO_LARGE, LARGEST_MEGABYTES)
    except ImpossibleRecordError as cause:
        raise StorageError(StorageErrorKind.IMPOSSIBLE_GAME, len(rows) + 1, cause) from cause
    return rows


def _read_each(
    read: Callable[[Any], T | None], kind: StorageErrorKind, entries: Iterator[Any]
) -> list[T]:
    """`read` gives None, or raises, for an entry that makes no sense."""
    found: list[T] = []
    for entry in entries:
        try:
            value = read(entry)
        except (TypeError, ValueError):
            value = None
        if value is None or len(found) == MOST_ENTRIES:
            raise StorageError(kind, len(found) + 1)
        found.append(value)
    return found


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


# In the order of the fields of Contents.
READERS: dict[object, Callable[[Iterator[object]], list[Any]]] = {
    "games": _read_games,
    "learning": partial(_read_each, _achievement, StorageErrorKind.IMPOSSIBLE_LEARNING),
    "spoiled": partial(_read_each, _mark, StorageErrorKind.IMPOSSIBLE_MARK),
    "boards": partial(_read_each, _board, StorageErrorKind.IMPOSSIBLE_BOARD),
}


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
