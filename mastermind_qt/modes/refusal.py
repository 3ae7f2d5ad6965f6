"""Why an intent was turned down. The interface puts the reason into words."""

from enum import Enum, auto


class Reason(Enum):
    ROW_INCOMPLETE = auto()
    ROW_FULL = auto()
    REPEATS_FORBIDDEN = auto()
    NO_SUCH_SYMBOL = auto()
    NO_PEG = auto()
    ONLY_HELD_PEGS = auto()


class Refusal(Exception):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason.name)
        self.reason = reason
