"""The whole history as one JSON file. The format is in docs/developer/data.md."""

import json
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple

from mastermind_qt.play.achievement import Achievement
from mastermind_qt.storage import learning
from mastermind_qt.storage.checks import summarise
from mastermind_qt.storage.errors import (
    ImpossibleRecordError,
    RecordErrorKind,
    StorageError,
    StorageErrorKind,
)
from mastermind_qt.storage.files import write_error
from mastermind_qt.storage.json_stream import JsonStream
from mastermind_qt.storage.rows import Row, compact

FORMAT = "mastermind-qt-history"
VERSION = 3
LARGEST_MEGABYTES = 128
MOST_SKIPPED = 100_000  # games, in looking for a version that comes after them
MOST_ACHIEVEMENTS = 200_000
MOST_KEYS = 1000  # beside the games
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


class Contents(NamedTuple):
    rows: list[Row]
    achievements: list[Achievement]


def write_backup(rows: Iterable[Row], path: Path, achievements: Iterable[Achievement] = ()) -> None:
    """One game to a line. An earlier file at `path` stays whole until the new one is."""
    games = ",\n".join(json.dumps(_entry(row)) for row in rows)
    learnt = ",\n".join(json.dumps(each._asdict()) for each in achievements)
    header = f'"format": "{FORMAT}", "version": {VERSION}'
    text = f'{{{header}, "games": [\n{games}\n], "learning": [\n{learnt}\n]}}\n'
    if len(text) > LARGEST_MEGABYTES * 1_000_000:
        raise StorageError(StorageErrorKind.TOO_LARGE, LARGEST_MEGABYTES)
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
    games: list[Row] | StorageError | None = None
    learnt: list[Achievement] = []
    for count, key in enumerate(stream.keys()):
        if count > MOST_KEYS or (key == "games" and games is not None):
            raise StorageError(StorageErrorKind.NOT_A_BACKUP)
        if key == "games" and stream.peek() == "[":
            games = _read_games(stream.items(), header_read=len(header) == 2)
        elif key == "learning":
            learnt += _read_achievements(stream, MOST_ACHIEVEMENTS - len(learnt))
        elif key in ("format", "version"):
            header[key] = stream.value()
            if len(header) == 2:
                _check_header(header["format"], header["version"])
        else:
            stream.value()
    if len(header) < 2 or games is None:
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    if isinstance(games, StorageError):
        raise games
    return Contents(games, learnt)


def _check_header(kind: object, version: object) -> None:
    if kind != FORMAT or type(version) is not int or version < 1:
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    if version > VERSION:
        raise StorageError(StorageErrorKind.NEWER_BACKUP)


def _read_games(entries: Iterator[object], *, header_read: bool) -> list[Row] | StorageError:
    """An impossible game is returned if a later key may yet show the file to be a newer one."""
    rows: list[Row] = []
    room = LARGEST_MEGABYTES * 1_000_000
    try:
        for entry in entries:
            rows.append(_row(entry))
            # Details alone can grow as they are read: 1e300 is stored as 301 digits.
            if (room := room - len(rows[-1].details)) < 0:
                raise StorageError(StorageErrorKind.TOO_LARGE, LARGEST_MEGABYTES)
    except ImpossibleRecordError as kind:
        error = StorageError(StorageErrorKind.IMPOSSIBLE_GAME, len(rows) + 1, kind)
        if header_read or any(count > MOST_SKIPPED for count, _ in enumerate(entries)):
            raise error from kind
        return error
    return rows


def _read_achievements(stream: JsonStream, most: int) -> Iterator[Achievement]:
    if stream.peek() != "[":
        raise StorageError(StorageErrorKind.NOT_A_BACKUP)
    for number, entry in enumerate(stream.items(), start=1):
        whole = isinstance(entry, dict) and entry.keys() == set(Achievement._fields)
        achievement = Achievement(**entry) if isinstance(entry, dict) and whole else None
        if achievement is None or not learning.is_sound(achievement) or number > most:
            raise StorageError(StorageErrorKind.IMPOSSIBLE_LEARNING, number)
        yield achievement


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
        raise ImpossibleRecordError(RecordErrorKind.MISSING, "id")
    for key in REQUIRED:
        if key not in entry:
            raise ImpossibleRecordError(RecordErrorKind.MISSING, key)
    values = DEFAULTS | entry
    for key in values.keys() - Row._fields:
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
    row = Row(**values)
    summarise(row)
    return row
