"""Where each player's files are. The layout is in docs/developer/data.md."""

import re
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from mastermind_qt.engine.names import tidy_name
from mastermind_qt.storage.errors import StorageError
from mastermind_qt.storage.files import write_error, write_whole

NAME, DATABASE, PREFERENCES = "player.txt", "games.sqlite3", "preferences.ini"
OLD_BOARD = "analysis.json"  # of version 1.0, until it moves into the database
FIRST = 1
NUMBER = re.compile(r"[2-9]|[1-9][0-9]{1,8}")
MOST_READ = 1000  # characters of a file that holds one short line


class Profile(NamedTuple):
    """One player's folders. They are found by number, so that a name is never part of a path."""

    number: int
    data: Path
    config: Path

    @classmethod
    def first(cls, data: Path, config: Path) -> Self:
        return cls(FIRST, data, config)

    @property
    def exists(self) -> bool:
        with suppress(OSError):
            return (self.data / NAME).exists() or (self.data / DATABASE).exists()
        return False

    @property
    def name(self) -> str | None:
        """It is None until one is given, and if its file makes no sense."""
        with suppress(ValueError):
            return tidy_name(_line(self.data / NAME))
        return None

    def rename(self, name: str) -> None:
        """May raise StorageError."""
        _write(name, self.data / NAME)

    def erase(self) -> None:
        """Deletes only the game's own files. May raise StorageError."""
        own = (
            *self.data.glob(f"{DATABASE}*"),
            *self.data.glob("games-damaged-*.sqlite3*"),
            *self.config.glob("preferences-damaged-*.ini"),
            *self.data.glob("analysis-damaged-*.json"),
            self.data / OLD_BOARD,
            self.config / PREFERENCES,
            self.data / NAME,
        )
        try:
            for path in own:
                path.unlink(missing_ok=True)
        except OSError as error:
            raise write_error(error) from error
        if self.number != FIRST:
            with suppress(OSError):
                self.data.rmdir()


class Profiles:
    """Nothing is cached, as another copy of the program may add or rename a player."""

    def __init__(self, first: Profile) -> None:
        self._first, self._folder = first, first.data / "players"

    def listing(self) -> list[Profile]:
        """In the order of their numbers. It is empty before the first start."""
        numbers: list[int] = []
        with suppress(OSError):
            numbers = [int(p.name) for p in self._folder.iterdir() if NUMBER.fullmatch(p.name)]
        return [each for each in map(self._numbered, [FIRST, *sorted(numbers)]) if each.exists]

    def unused(self) -> Profile:
        return next(each for each in map(self._numbered, count(FIRST)) if not each.exists)

    def last_played(self) -> Profile:
        listed, last = self.listing() or [self._first], _line(self._folder / "last.txt").strip()
        return next((each for each in listed if str(each.number) == last), listed[0])

    def note_played(self, profile: Profile) -> None:
        if profile != self.last_played():
            with suppress(StorageError):  # the next start then opens for another, and loses nothing
                _write(str(profile.number), self._folder / "last.txt")

    def _numbered(self, number: int) -> Profile:
        folder = self._folder / str(number)
        return self._first if number == FIRST else Profile(number, folder, folder)


def _line(path: Path) -> str:
    with suppress(OSError, UnicodeError), path.open(encoding="utf-8-sig") as file:
        return file.readline(MOST_READ)
    return ""


def _write(line: str, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise write_error(error) from error
    write_whole(f"{line}\n".encode(), path)
