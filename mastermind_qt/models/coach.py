"""What the coach has to show for the position on the board."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from mastermind_qt.engine.game import Clue
from mastermind_qt.play.stars import stars_for
from mastermind_qt.protocol.answers import Cause, Strategy, Suggestion, Tally, Verdict
from mastermind_qt.protocol.deductions import Hint, Solution


class Reading(NamedTuple):
    """Where the player is in what the coach shows. It is no part of the game."""

    hint: int = 0
    unfolded: bool = False  # whether Why? has been asked
    step: int | None = None
    scoring: bool = False  # whether a reply is explained in place of its guess
    rival: Strategy | None = None


class Coaching(NamedTuple):
    """None stands for what is not wanted, or not worked out yet."""

    shown: bool = False
    reading: Reading = Reading()
    counts: tuple[int | None, ...] = ()  # the codes left after each row
    tally: Tally | None = None
    hint: Hint | None = None
    suggestion: Suggestion | None = None
    codes: bytes = b""  # those that fit, one byte to a peg
    verdicts: Mapping[int, Verdict | None] = MappingProxyType({})  # by row
    reviewed_row: int | None = None  # the one that was chosen, or else the takeaway
    solution: Solution | None = None  # as it stood before that row
    rival_rows: tuple[Clue, ...] | None = None
    failed: bool = False

    @property
    def graded(self) -> dict[int, Verdict] | None:
        """Once every guess is."""
        graded = {row: verdict for row, verdict in self.verdicts.items() if verdict}
        return graded if graded and len(graded) == len(self.verdicts) else None

    @property
    def stars(self) -> int | None:
        """If the game was won."""
        return stars_for(sum(each.cost for each in self.graded.values())) if self.graded else None

    @property
    def verdict(self) -> Verdict | None:
        return None if self.reviewed_row is None else self.verdicts.get(self.reviewed_row)

    @property
    def can_retry(self) -> bool:
        """A drill cannot show uncovered pegs."""
        verdict = self.verdicts.get(self.reviewed_row or 0)
        return bool(self.shown and self.verdicts and not (verdict and verdict.uncovered))

    @property
    def can_unfold(self) -> bool:
        known = self.verdict is not None and self.verdict.cause is Cause.CODE_KNOWN
        return known or bool(self.hint and self.hint.steps)


def takeaway(verdicts: Mapping[int, Verdict]) -> int | None:
    """The worst guess with the cause that cost most in all; or else a good test, to praise, or
    Knuth's advice, of which it cannot be said that nothing was much better."""
    poor = {row: verdict for row, verdict in verdicts.items() if verdict.poor}
    if not poor:
        notable = (Cause.PROBE, Cause.ADVISED)
        return next((row for row, each in verdicts.items() if each.cause in notable), None)

    def weight(row: int) -> tuple[bool, float, float]:
        cause = poor[row].cause
        in_all = sum(each.loss for each in poor.values() if each.cause is cause)
        return cause is not Cause.LONG_SHOT, in_all, poor[row].loss

    return max(poor, key=weight)


class CoachModel(QObject):
    changed = Signal()
    progressed = Signal(object)
    """A share from 0 to 1 while the player has been kept waiting, and then None."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.coaching = Coaching()

    def show(self, coaching: Coaching) -> None:
        self.coaching = coaching
        self.changed.emit()
