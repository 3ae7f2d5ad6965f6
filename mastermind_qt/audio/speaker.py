"""The sounds, and what the game may ask of whatever plays them."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

RATE = 48_000  # of every file, in 16-bit mono samples a second


class Sound(StrEnum):
    """Each names a file in resources/sounds, made by packaging/make_sounds.py."""

    PLACED = "placed"
    REMOVED = "removed"
    EXACT = "exact"
    MISPLACED = "misplaced"
    EMPTY_REPLY = "empty-reply"
    REFUSED = "refused"
    WON = "won"
    LOST = "lost"


class Cue(NamedTuple):
    sound: Sound
    delay_ms: int = 0


class Speaker:
    """This one is silent. `Loudspeaker` is the one that is heard."""

    def play(self, cues: Sequence[Cue]) -> None:
        """Plays the cues over whatever is playing already, and returns at once."""

    def hush(self) -> None:
        """Stops what is playing, and what is still to come."""


SILENT = Speaker()
