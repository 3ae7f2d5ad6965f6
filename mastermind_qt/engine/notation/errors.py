"""Why a text, or one line of it, cannot be read."""

from enum import Enum, auto


class NotationErrorKind(Enum):
    TOO_LARGE = auto()
    UNREADABLE = auto()
    NOT_UTF8 = auto()
    NO_ROWS = auto()
    TOO_MANY_ROWS = auto()


class NotationError(ValueError):
    """The whole text is refused."""

    def __init__(self, kind: NotationErrorKind) -> None:
        super().__init__(kind.name)
        self.kind = kind


class Fault(Enum):
    """A line looks like a row but is none, until the player corrects or skips it."""

    NO_REPLY = auto()
    UNCLEAR_REPLY = auto()
    UNCLEAR_GUESS = auto()
    UNKNOWN_SIGN = auto()
    ONE_COUNT = auto()
    OTHER_PEGS = auto()
    OTHER_LETTERS = auto()
    OTHER_LENGTH = auto()
    NO_SUCH_LENGTH = auto()
    TOO_MANY_COLOURS = auto()
    IMPOSSIBLE_REPLY = auto()
    AFTER_THE_WIN = auto()
    TOO_MANY_ROWS = auto()
    SECOND_CODE = auto()
