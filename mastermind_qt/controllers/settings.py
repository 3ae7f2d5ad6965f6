"""The player's choices, kept in an INI file."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QByteArray, QObject, QSettings, QTimer, Signal

from mastermind_qt.controllers.notices import RETRY_MS, Notice, Notices, Topic
from mastermind_qt.play.setting import Choices, Setting
from mastermind_qt.storage.files import set_aside

T = TypeVar("T")
LARGEST_FILE = 100_000
INI_LINE = re.compile(r"|[;#].*|\[.*\]|[^=]+=.*")


def _open(path: Path) -> QSettings:
    return QSettings(str(path), QSettings.Format.IniFormat)


def _read(path: Path) -> dict[str, object]:
    settings = _open(path)
    return {key: settings.value(key) for key in settings.childKeys()}


def _is_damaged(path: Path) -> bool:
    """QSettings would read what it could of such a file, and then write over the rest."""
    try:
        if path.stat().st_size > LARGEST_FILE:
            return True
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except OSError:
        return False
    except UnicodeDecodeError:
        return True
    return not all(INI_LINE.fullmatch(line.strip()) and "\0" not in line for line in lines)


class Settings(QObject):
    changed = Signal()

    def __init__(self, path: Path, notices: Notices) -> None:
        super().__init__()
        self._path, self._notices = path, notices
        self._unsaved: dict[str, str | QByteArray] = {}
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.flush)
        self._usable = not _is_damaged(path) or self._set_aside()
        stored = _read(path) if self._usable else {}
        geometry = stored.get("geometry")
        self.geometry = geometry if isinstance(geometry, QByteArray) else QByteArray()
        # QSettings splits a value at any comma that is not in quotes.
        lists = {key: ", ".join(map(str, v)) for key, v in stored.items() if isinstance(v, list)}
        self.choices = Choices({k: v for k, v in (stored | lists).items() if isinstance(v, str)})

    def __getitem__(self, setting: Setting[T]) -> T:
        return self.choices[setting]

    def choose(self, setting: Setting[T], value: T) -> None:
        self.adopt(self.choices.having(setting, value))

    def override(self, setting: Setting[T], value: T) -> None:
        """Changes a setting for this run alone. Nothing may have read it yet."""
        self.choices = self.choices.having(setting, value)

    def adopt(self, choices: Choices) -> None:
        if new := dict(choices.stored.items() - self.choices.stored.items()):
            self.choices = choices
            self._store(new)
            self.changed.emit()

    def remember_geometry(self, geometry: QByteArray) -> None:
        self._store({"geometry": geometry})

    def flush(self) -> None:
        """Writes the choices that are waiting. Those that cannot be written are tried again."""
        if not self._unsaved:
            return
        self._usable = self._usable or not _is_damaged(self._path) or self._set_aside()
        if self._usable:
            settings = _open(self._path)
            for key, value in self._unsaved.items():
                settings.setValue(key, value)
            settings.sync()
            if settings.status() is not QSettings.Status.AccessError:
                self._unsaved.clear()
                self._notices.withdraw(Topic.PREFERENCES_NOT_SAVED)
                return
        self._notices.post(Notice(Topic.PREFERENCES_NOT_SAVED, self._path))
        self._retry.start()

    def _store(self, values: Mapping[str, str | QByteArray]) -> None:
        self._unsaved |= values
        self.flush()

    def _set_aside(self) -> bool:
        try:
            self._notices.post(Notice(Topic.PREFERENCES_SET_ASIDE, set_aside(self._path)))
        except OSError:
            self._notices.post(Notice(Topic.PREFERENCES_NOT_SAVED, self._path))
            return False
        return True
