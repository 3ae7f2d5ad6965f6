"""All that a player has made or earned, as it goes into a backup and comes out of one."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_qt.play.achievement import Achievement
from mastermind_qt.storage.rows import GameRow


class Spoiled(NamedTuple):
    """The mark of a game that is not in the history, but whose code the player may know.

    `seen` is how far the game had got when it was deleted, or None if the code itself is known.
    """

    id: str
    seen: int | None = None


class BoardRow(NamedTuple):
    """The columns of the table of analysis boards, in order."""

    text: str
    started: int
    updated: int


class Contents(NamedTuple):
    rows: Sequence[GameRow] = ()
    achievements: Sequence[Achievement] = ()
    spoiled: Sequence[Spoiled] = ()
    boards: Sequence[BoardRow] = ()
