"""Things that the player must be told about their stored data."""

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from mastermind_qt.storage.errors import ImpossibleRecordError, StorageError

RETRY_MS = 2000  # how often what could not be saved is tried again


class Topic(Enum):
    NOT_SAVING = auto()
    DATABASE_SET_ASIDE = auto()
    BOARD_SET_ASIDE = auto()
    PREFERENCES_SET_ASIDE = auto()
    PREFERENCES_NOT_SAVED = auto()
    IMPOSSIBLE_GAME = auto()
    UNKNOWN_MODE = auto()
    OPEN_ELSEWHERE = auto()
    KEPT_AS_COPY = auto()
    NOT_SWITCHED = auto()
    NOT_REMOVED = auto()


# These arise at every save, and once dismissed stay away for as long as their cause lasts.
RECURRING = {Topic.NOT_SAVING, Topic.PREFERENCES_NOT_SAVED, Topic.KEPT_AS_COPY}


class Notice(NamedTuple):
    topic: Topic
    path: Path | None = None
    error: StorageError | ImpossibleRecordError | None = None


class Notices(QObject):
    """Notices wait here, one to a topic, since some arise before there is a window."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._open: dict[Topic, Notice] = {}
        self._heeded: set[Topic] = set()

    @property
    def open(self) -> list[Notice]:
        return list(self._open.values())

    def post(self, notice: Notice) -> None:
        if notice.topic not in self._heeded:
            self._open[notice.topic] = notice
            self.changed.emit()

    def withdraw(self, topic: Topic) -> None:
        self._heeded.discard(topic)
        if self._open.pop(topic, None) is not None:
            self.changed.emit()

    def dismiss(self) -> None:
        self._heeded |= self._open.keys() & RECURRING
        self._open.clear()
        self.changed.emit()
