"""What can go wrong with stored data. The interface puts each cause into words."""

from enum import Enum, auto

LONGEST_QUOTE = 60


class RecordErrorKind(Enum):
    MISSING = auto()
    UNKNOWN_FIELD = auto()
    MALFORMED = auto()
    NOT_A_CODE = auto()
    TOO_MANY_GUESSES = auto()
    PLAY_AFTER_THE_END = auto()


class ImpossibleRecordError(ValueError):
    def __init__(self, kind: RecordErrorKind, field: str, value: object = "") -> None:
        self.kind, self.field = kind, field
        shown = value if isinstance(value, str | int | float | None) else type(value).__name__
        self.value = ascii(str(shown)[:LONGEST_QUOTE])[1:-1]
        super().__init__(f"{kind.name} in {field}: {self.value}")


class StorageErrorKind(Enum):
    READ_ONLY = auto()
    DISK_FULL = auto()
    BUSY = auto()
    NEWER_DATABASE = auto()
    UNREACHABLE = auto()
    # Of a backup file:
    TOO_LARGE = auto()
    TOO_DEEP = auto()
    TOO_MANY_VALUES = auto()
    CUT_OFF = auto()
    NOT_JSON = auto()
    NOT_A_BACKUP = auto()
    NEWER_BACKUP = auto()
    IMPOSSIBLE_LEARNING = auto()
    IMPOSSIBLE_MARK = auto()
    IMPOSSIBLE_BOARD = auto()
    IMPOSSIBLE_GAME = auto()
    OWN_DATABASE = auto()


class StorageError(Exception):
    """`detail` is the system's own message, or the number of a line or game."""

    def __init__(
        self,
        kind: StorageErrorKind,
        detail: object = "",
        record: ImpossibleRecordError | None = None,
    ) -> None:
        super().__init__(f"{kind.name}: {detail}")
        self.kind, self.detail, self.record = kind, str(detail), record
