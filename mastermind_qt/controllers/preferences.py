"""The player's choices, kept in an INI file."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal


class ThemeChoice(StrEnum):
    SYSTEM = "system"
    LIGHT = "light"
    DARK = "dark"


class Marks(StrEnum):
    SHAPES = "shapes"
    DIGITS = "digits"
    NONE = "none"


class ReplyStyle(StrEnum):
    BLACK_WHITE = "black-white"
    GREEN_SILVER = "green-silver"


@dataclass(frozen=True, slots=True)
class Choices:
    """The field names and enum values are the file's format: add to them, never rename."""

    repeats: bool = True
    theme: ThemeChoice = ThemeChoice.SYSTEM
    marks: Marks = Marks.SHAPES
    reply_style: ReplyStyle = ReplyStyle.BLACK_WHITE
    motion: bool = True


def _spell(value: bool | StrEnum) -> str:
    return str(value).lower()


def _read(stored: object, default: bool | StrEnum) -> Any:  # noqa: ANN401
    """A value that makes no sense falls back to its default, and spoils no other."""
    options: list[bool | StrEnum] = (
        [True, False] if isinstance(default, bool) else list(type(default))
    )
    spelling = stored.lower() if isinstance(stored, str) else None
    return next((option for option in options if _spell(option) == spelling), default)


class Preferences(QObject):
    changed = Signal()

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = QSettings(str(path), QSettings.Format.IniFormat, self)
        defaults = Choices()
        self._choices = Choices(
            **{
                field.name: _read(self._settings.value(field.name), getattr(defaults, field.name))
                for field in fields(Choices)
            }
        )

    @property
    def choices(self) -> Choices:
        return self._choices

    def choose(self, name: str, value: Any) -> None:  # noqa: ANN401
        if getattr(self._choices, name) != value:
            self._choices = replace(self._choices, **{name: value})
            self._store(name, _spell(value))
            self.changed.emit()

    @property
    def geometry(self) -> QByteArray:
        stored = self._settings.value("geometry")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    def remember_geometry(self, geometry: QByteArray) -> None:
        self._store("geometry", geometry)

    def _store(self, key: str, value: str | QByteArray) -> None:
        self._settings.setValue(key, value)
        self._settings.sync()
