"""A setting is declared once, with its type. Its key and values are the preferences' format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar, cast

T = TypeVar("T")


def _spell(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)


@dataclass(frozen=True, eq=False)
class Setting(Generic[T]):
    """One of some `options`, or else a text of up to `longest` characters."""

    key: str
    default: T
    options: Sequence[T] = ()
    longest: int = 0

    def read(self, stored: str) -> T:
        """A value that makes no sense falls back to the default."""
        if not self.options:
            return cast("T", stored[: self.longest])
        return next((each for each in self.options if _spell(each) == stored.lower()), self.default)


def switch(key: str, default: bool) -> Setting[bool]:
    return Setting(key, default, (True, False))


@dataclass(frozen=True)
class Choices:
    """The value of every setting, at one moment."""

    stored: Mapping[str, str] = field(default_factory=dict)

    def __getitem__(self, setting: Setting[T]) -> T:
        stored = self.stored.get(setting.key)
        return setting.default if stored is None else setting.read(stored)

    def having(self, setting: Setting[T], value: T) -> "Choices":
        if self[setting] == value:
            return self
        return Choices({**self.stored, setting.key: _spell(value)})
