"""Rows that leave one code. Only the first answer is rated, and the player may go on after it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import Self, TypeVar

from mastermind_qt.engine.daily import digest
from mastermind_qt.engine.encoding import write_pegs
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.misfit import Misfit, find_misfit
from mastermind_qt.engine.riddle import MOST_EFFORT, Riddle, Technique
from mastermind_qt.engine.rules import Code
from mastermind_qt.modes.puzzle.rating import Difficulty
from mastermind_qt.play import intents
from mastermind_qt.play.coaching import coach
from mastermind_qt.play.findings import Findings, Inquiry
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, GameSetup, Spec
from mastermind_qt.play.refusal import Reason, Refusal, require_legal, require_new
from mastermind_qt.play.saved import Saved, game_moves
from mastermind_qt.play.setting import Setting
from mastermind_qt.play.snapshot import Detail, Snapshot, Task
from mastermind_qt.protocol.questions import Ask, MakeRiddle, Solve

E = TypeVar("E", bound=StrEnum)
DIFFICULTY = Setting("difficulty", Difficulty.MEDIUM, tuple(Difficulty))
MOST_MISSES = 10_000
EXPLAINED = "miss"  # the name of the help that a wrong answer brings


class Series(StrEnum):
    """How a puzzle was come by, which decides what follows it."""

    NEXT = "next"
    BOARD = "board"  # as NEXT, but on a board that the player chose
    PRACTICE = "practice"
    NUMBERED = "numbered"
    AGAIN = "again"
    DAILY = "daily"
    PASTED = "pasted"


@dataclass(frozen=True)
class PuzzleDetail(Detail):
    series: Series
    given: int  # rows
    position: str
    effort: int
    rated: bool
    number: int
    day: date | None
    technique: Technique | None
    misfit: Misfit | None  # of the last wrong answer


@dataclass(frozen=True)
class Puzzle(GuessingMode):
    """A wrong answer stays in the row in play, and so uses up no row."""

    spec = Spec(
        "puzzle",
        stored_as="puzzle",
        options=(DIFFICULTY,),
        may_be_hard=False,
        has_game_code=False,
    )
    given: int  # rows
    series: Series
    difficulty: Difficulty  # that the player's rating began with
    effort: int = 0
    number: int = 0
    day: date | None = None
    technique: Technique | None = None  # that is being practised
    misses: int = 0
    wrong: Code | None = None  # the last of them
    shown: bool = False
    awaited: MakeRiddle | None = None  # until it is answered, the board is empty

    @classmethod
    def of(
        cls, riddle: Riddle, series: Series, difficulty: Difficulty, *, practice: bool = False
    ) -> Self:
        play = Guessing.start(riddle.game, practice=practice)
        return cls(play, len(riddle.clues), series, difficulty, riddle.effort)

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        from mastermind_qt.modes.puzzle.dealing import Dealer  # late, for a quick start

        return Dealer(setup).next(setup.rules)

    def successor(self, setup: GameSetup) -> Deal:
        from mastermind_qt.modes.puzzle.dealing import Dealer

        return Dealer(setup).after(self)

    @classmethod
    def restore(cls, saved: Saved) -> Self | None:
        game, given = saved.game, saved.detail("given", 0)
        difficulty = _member(Difficulty, saved.detail("difficulty", ""))
        if game.secret is None or difficulty is None or not 0 < given < game.rules.rows:
            return None
        if len(game.clues) not in (given, given + game.over):
            return None
        wrong = day = None
        with suppress(ValueError):
            wrong = game.rules.check_guess(game.rules.alphabet.read(saved.detail("wrong", "")))
        with suppress(ValueError):
            day = date.fromisoformat(saved.detail("day", ""))
        return cls(
            Guessing.restore(saved),
            given,
            _member(Series, saved.detail("series", "")) or Series.BOARD,
            difficulty,
            effort=_count(saved, "effort", MOST_EFFORT),
            number=_count(saved, "number", MOST_EFFORT),
            day=day,
            technique=_member(Technique, saved.detail("technique", "")),
            misses=_count(saved, "misses", MOST_MISSES),
            wrong=wrong,
            shown=True,
        )

    def saved(self) -> Saved:
        details = {
            "given": self.given,
            "series": self.series,
            "difficulty": self.difficulty,
            "effort": self.effort,
            "number": self.number,
            "day": self.day and self.day.isoformat(),
            "technique": self.technique,
            "misses": self.misses,
            "wrong": self.wrong and write_pegs(self.wrong, self.play.game.rules),
        }
        return super().saved().with_details(**{key: v for key, v in details.items() if v})

    @property
    def riddle(self) -> Riddle:
        game = self.play.game
        assert game.secret is not None
        return Riddle(game.rules, game.clues[: self.given], game.secret, self.effort)

    @property
    def rated(self) -> bool:
        return bool(self.effort) and not self.play.practice

    @property
    def untouched(self) -> bool:
        return not self.shown

    @property
    def moves(self) -> tuple[object, ...]:
        moves, start = game_moves(self.play.game), 1 + self.given
        return *moves[:start], *[EXPLAINED] * self.misses, *moves[start:]

    @property
    def achievements(self) -> Mapping[str, int]:
        from mastermind_qt.modes.puzzle.results import levels_of

        return levels_of(self)

    def seen(self) -> Self:
        return self if self.shown or self.awaited else replace(self, shown=True)

    def informed(self, ask: Ask) -> Self:
        if self.awaited is None:
            return super().informed(ask)
        riddle = ask(self.awaited)
        return self if riddle is None else self.of(riddle, self.series, self.difficulty)

    def apply(self, intent: intents.Intent) -> Self:
        if isinstance(intent, intents.Submit):
            game, answer = self.play.game, self.play.editor.draft.code()
            require_legal(game, require_new(game, answer, Reason.ALREADY_GIVEN))
            if answer != game.secret:
                return self._missed(answer).seen()
        return super().apply(intent).seen()

    @staticmethod
    def find(inquiry: Inquiry) -> Findings:
        if inquiry.snapshot.task is Task.WAIT:
            return Findings()
        snapshot, found = inquiry.snapshot, coach(inquiry)
        detail = snapshot.detail_as(PuzzleDetail)
        given, misfit = detail.given, detail.misfit
        in_the_row = snapshot.draft.pegs if snapshot.draft else snapshot.clues[-1].guess
        if misfit and misfit.guess == in_the_row:
            found = replace(found, misfit=(misfit, given))
        if not snapshot.over:
            return found
        solution = inquiry.ask(Solve(snapshot.rules, snapshot.clues[:given]))
        found = replace(found, solution=solution, steps=solution.steps if solution else ())
        return replace(found, turn_to_show=given if inquiry.coach_wanted else None)

    def snapshot(self) -> Snapshot:
        game, riddle, inner = self.play.game, self.riddle, super().snapshot()
        # In version 1.0 a wrong answer took a row, and ended the puzzle.
        lost = game.outcome is not Outcome.WON and len(game.clues) > self.given
        wrong = game.clues[-1].guess if lost else self.wrong
        detail = PuzzleDetail(
            series=self.series,
            given=self.given,
            position=riddle.position,
            effort=self.effort,
            rated=self.rated,
            number=self.number,
            day=self.day,
            technique=self.technique,
            misfit=find_misfit(game.rules, riddle.clues, wrong) if wrong else None,
        )
        if self.awaited:
            inner = inner._replace(task=Task.WAIT, draft=None, open_intents=())
        guarded = self.day is not None and not (inner.help.assisted or inner.help.practice)
        # With one code left, any help but a hint would give it away at once.
        closed = (intents.Consult, intents.Uncover, intents.OpenCard, *intents.THINKING_AIDS)
        return inner.without(*closed)._replace(
            outcome=Outcome.LOST if lost else inner.outcome,
            rows_shown=self.given + 1,
            own_rows=(),
            marking=(False,) * self.misses,
            shareable=False,
            help=inner.help._replace(guarded=guarded),
            detail=detail,
        )

    def _missed(self, answer: Code) -> Self:
        game = self.play.game
        if find_misfit(game.rules, game.clues, answer) is None:  # a word that is never hidden
            raise Refusal(Reason.NOT_A_SECRET_WORD)
        play = self.play.apply(intents.CloseAid())
        play = play._replace(help=play.help | {EXPLAINED})
        return replace(self, play=play, misses=min(self.misses + 1, MOST_MISSES), wrong=answer)


def daily_id(day: date) -> str:
    return f"{digest('daily', 'puzzle', day) >> 128:032x}"


def go_id(riddle: Riddle, go: int) -> str:
    """Each go at a puzzle has an id of its own, by which an unfinished one is found again."""
    return f"{digest('puzzle', riddle.position, go) >> 128:032x}"


def _member(kind: type[E], name: str) -> E | None:
    return next((each for each in kind if each == name), None)


def _count(saved: Saved, key: str, most: int) -> int:
    value = saved.detail(key, 0)
    return int(value) if 0 <= value <= most else 0
