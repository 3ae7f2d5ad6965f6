"""The players who share this computer, and which of them this window is for."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QLockFile, QObject, Signal

from mastermind_qt.controllers.lock import GameLock
from mastermind_qt.engine.names import BadNameError, NameFault, same_name, tidy_name
from mastermind_qt.storage.profiles import Profile, Profiles

LOCK_WAIT_MS = 2000


class Switch(NamedTuple):
    """A request to turn the window over to another player."""

    to: Profile
    backup: Path | None = None  # to import for them
    removing: bool = False  # the player who leaves


class Players(QObject):
    changed = Signal()
    switch_wanted = Signal(object)
    """Carries a Switch."""

    def __init__(self, first: Profile) -> None:
        super().__init__()
        self._first, self._profiles = first, Profiles(first)
        self.current = self._profiles.last_played()
        self._seat = GameLock(self.current.data)
        self._seat_name = f"window-{os.urandom(8).hex()}"

    @property
    def all(self) -> list[Profile]:
        return sorted({*self._profiles.listing(), self.current})

    @property
    def others(self) -> list[Profile]:
        return [each for each in self.all if each != self.current]

    @property
    def names(self) -> list[str]:
        """Those that have been given, with the current player's first."""
        return [name for each in (self.current, *self.others) if (name := each.name)]

    def name_of(self, profile: Profile) -> str:
        return profile.name or self.tr("Player {number}").format(number=profile.number)

    def find(self, name: str) -> Profile | None:
        listed = self._profiles.listing()
        return next((each for each in listed if same_name(self.name_of(each), name)), None)

    def add(self, text: str) -> Profile:
        """May raise BadNameError or StorageError."""
        with self._in_turn():
            return self._add(self._free_name(text))

    def find_or_add(self, name: str) -> Profile:
        """May raise StorageError."""
        with self._in_turn():
            return self.find(name) or self._add(name)

    def rename(self, text: str) -> None:
        """Renames the current player. May raise BadNameError or StorageError."""
        with self._in_turn():
            self.current.rename(self._free_name(text, self.current))
        self.changed.emit()

    def enter(self, profile: Profile) -> None:
        self.leave()
        self.current, self._seat = profile, GameLock(profile.data)
        with suppress(OSError):
            profile.data.mkdir(parents=True, exist_ok=True)
        self.is_open_elsewhere()  # which clears away the locks of windows that crashed
        self._seat.claim(self._seat_name)
        self._profiles.note_played(profile)

    def leave(self) -> None:
        self._seat.release()

    def is_open_elsewhere(self) -> bool:
        """Whether another window is for the current player too."""
        probe = GameLock(self.current.data)
        seats = {path.stem for path in self.current.data.glob("window-*.lock")}
        held = [seat for seat in seats - {self._seat_name} if not probe.claim(seat)]
        probe.release()
        return bool(held)

    def _free_name(self, text: str, owner: Profile | None = None) -> str:
        name = tidy_name(text)
        if self.find(name) not in (None, owner):
            raise BadNameError(NameFault.TAKEN)
        return name

    def _add(self, name: str) -> Profile:
        # Among others, a player's name must not change with the language, and backups need it.
        for each in self._profiles.listing():
            if each.name is None:
                each.rename(self.name_of(each))
        profile = self._profiles.unused()
        profile.rename(name)
        self.changed.emit()
        return profile

    @contextmanager
    def _in_turn(self) -> Iterator[None]:
        """Two copies that start together must not give one folder to two players."""
        with suppress(OSError):
            self._first.data.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(self._first.data / "players.lock"))
        lock.tryLock(LOCK_WAIT_MS)  # where no lock can be written, the name cannot be either
        try:
            yield
        finally:
            lock.unlock()
