"""What the solver has found that is shown with a board, and what the player is looking at."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self, TypeVar

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.misfit import Misfit
from mastermind_qt.engine.scoring import Explanation, Feedback
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.play.stars import stars_for
from mastermind_qt.protocol.answers import Cause, Strategy, Suggestion, Tally, Verdict
from mastermind_qt.protocol.building import Build
from mastermind_qt.protocol.deductions import Deduction, Hint, Solution
from mastermind_qt.protocol.questions import Ask

F = TypeVar("F", bound="Findings")


class Viewing(NamedTuple):
    """What the player is looking at. It is no part of the game."""

    row: int | None = None  # the row of a finished game that is being explained
    unfolded: bool = False  # whether Why? has been asked
    step: int | None = None
    scoring: bool = False  # whether a reply is explained in place of its guess
    rival: Strategy | None = None
    refused: bool = False  # whether hard mode has just refused the row


class Inquiry(NamedTuple):
    """All that findings may depend on. It holds no mode, so no hint can see a secret."""

    snapshot: Snapshot
    ask: Ask
    viewing: Viewing = Viewing()
    coach_wanted: bool = True
    hints_from: Strategy = Strategy.PERFECT


@dataclass(frozen=True)
class Findings:
    """None stands for what is not wanted, or not worked out yet. A mode may add to these."""

    coached: bool = False  # whether the coach's cards are on show
    tally: Tally | None = None
    counts: tuple[int | None, ...] = ()  # the codes left after each row
    conflict: tuple[int, ...] = ()  # rows that no code fits
    hint: Hint | None = None
    build: Build | None = None
    trial: tuple[Feedback, ...] = ()  # the reply that each row would get, were the draft the code
    help_shown: frozenset[str] = frozenset()  # by the names under which help is stored
    turn_to_show: int | None = None  # the rows after which Show me how builds a guess
    suggestion: Suggestion | None = None
    codes: bytes = b""  # those that fit, or some of very many, one byte to a peg
    verdicts: Mapping[int, Verdict | None] = field(default_factory=dict)  # by row
    reviewed_row: int | None = None  # the row that was chosen, or else the takeaway
    scoring: Explanation | None = None  # of that row's reply
    misfit: tuple[Misfit, int] | None = None  # why a guess cannot be the code, and its row
    solution: Solution | None = None
    steps: tuple[Deduction, ...] = ()  # those on show
    lit_rows: frozenset[int] = frozenset()  # those that a lesson speaks of
    lit_pegs: frozenset[tuple[int, int]] = frozenset()  # by row and slot
    rival_rows: tuple[Clue, ...] | None = None
    failed: bool = False

    @classmethod
    def of(cls, found: "Findings") -> Self:
        return cls(**vars(found))

    def as_kind(self, kind: type[F]) -> F:
        assert isinstance(self, kind)
        return self

    @property
    def graded(self) -> dict[int, Verdict] | None:
        """The verdicts, once every guess has one."""
        graded = {row: verdict for row, verdict in self.verdicts.items() if verdict}
        return graded if graded and len(graded) == len(self.verdicts) else None

    @property
    def stars(self) -> int | None:
        """The stars that these guesses earn if they won."""
        return stars_for(sum(each.cost for each in self.graded.values())) if self.graded else None

    @property
    def verdict(self) -> Verdict | None:
        return None if self.reviewed_row is None else self.verdicts.get(self.reviewed_row)

    @property
    def can_retry(self) -> bool:
        """A drill cannot show uncovered pegs."""
        verdict = self.verdicts.get(self.reviewed_row or 0)
        return bool(self.coached and self.verdicts and not (verdict and verdict.uncovered))

    @property
    def can_unfold(self) -> bool:
        known = self.verdict is not None and self.verdict.cause is Cause.CODE_KNOWN
        return known or bool(self.hint and (self.hint.facts or self.hint.wrong))
