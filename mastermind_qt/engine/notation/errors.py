"""Why a text is not a game."""

from enum import Enum, auto

QUOTED_LETTERS = 40


class NotationErrorKind(Enum):
    TOO_LARGE = auto()
    UNREADABLE = auto()
    NO_ROWS = auto()
    NOT_A_ROW = auto()
    NO_REPLY = auto()
    UNCLEAR_REPLY = auto()
    UNKNOWN_PEG = auto()
    INITIALS = auto()
    NUMBER_OR_PEG = auto()
    MIXED_PEGS = auto()
    OTHER_LENGTH = auto()
    NO_SUCH_LENGTH = auto()
    IMPOSSIBLE_REPLY = auto()
    AFTER_THE_WIN = auto()
    TOO_MANY_ROWS = auto()
    SECOND_CODE = auto()


class NotationError(ValueError):
    """`line` counts from 1, and `text` is the part of it that is at fault."""

    def __init__(self, kind: NotationErrorKind, line: int = 0, text: str = "") -> None:
        super().__init__(f"{kind.name} at line {line}")
        text = "".join(filter(str.isprintable, " ".join(text.split())))
        self.kind, self.line = kind, line
        self.text = text if len(text) <= QUOTED_LETTERS else f"{text[:QUOTED_LETTERS]}…"
