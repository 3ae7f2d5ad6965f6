"""A few scored rows that leave one code, and one try at it."""

from dataclasses import dataclass, replace
from typing import Self

from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.engine.misfit import Misfit, find_misfit
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.play import intents
from mastermind_qt.play.coaching import coach
from mastermind_qt.play.findings import Findings, Inquiry
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, GameSetup, Spec
from mastermind_qt.play.refusal import Reason, require_new
from mastermind_qt.play.saved import Saved
from mastermind_qt.play.setting import Choices, Setting
from mastermind_qt.play.snapshot import Detail, Snapshot, Task
from mastermind_qt.protocol.questions import Ask, Difficulty, MakePuzzle, Solve

DIFFICULTY = Setting("difficulty", Difficulty.MEDIUM, tuple(Difficulty))
ROWS_WHILE_WAITING = 5


@dataclass(frozen=True)
class PuzzleDetail(Detail):
    difficulty: Difficulty
    given: int  # rows
    misfit: Misfit | None  # of a wrong answer


@dataclass(frozen=True)
class Puzzle(GuessingMode):
    """Until the solver has made it, `play` has no rows."""

    spec = Spec(
        "puzzle",
        stored_as="puzzle",
        variants=tuple(each for each in NAMED if each is not Variant.STARTER),  # too few codes
        options=(DIFFICULTY,),
        may_be_hard=False,
    )
    difficulty: Difficulty
    given: int = 0  # rows
    seed: int = 0

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        play = Guessing.start(Game(replace(setup.rules, hard=False), None))
        return Deal(cls(play, setup.choices[DIFFICULTY], seed=setup.rng.getrandbits(30)))

    @classmethod
    def restore(cls, saved: Saved) -> Self | None:
        game, name = saved.game, saved.detail("difficulty", "")
        given = saved.detail("given", 0)
        if game.secret is None or name not in list(Difficulty) or not 0 < given < game.rules.rows:
            return None
        sound = len(game.clues) in (given, given + game.over)
        return cls(Guessing.restore(saved), Difficulty(name), given) if sound else None

    def saved(self) -> Saved:
        return super().saved().with_details(difficulty=self.difficulty, given=self.given)

    def own_options(self, choices: Choices) -> Choices:
        return choices.having(DIFFICULTY, self.difficulty)

    @property
    def untouched(self) -> bool:
        return not self.given

    def apply(self, intent: intents.Intent) -> Self:
        if not isinstance(intent, intents.Submit):
            return super().apply(intent)
        require_new(self.play.game, self.play.editor.draft.code(), Reason.ALREADY_GIVEN)
        play = self.play.apply(intent)
        return replace(self, play=play if play.game.over else play.apply(intents.GiveUp()))

    def informed(self, ask: Ask) -> Self:
        rules = self.play.game.rules
        game = None if self.given else ask(MakePuzzle(rules, (), (), self.difficulty, self.seed))
        if game is None:
            return super().informed(ask)
        return replace(self, play=Guessing.start(game), given=len(game.clues))

    @staticmethod
    def find(inquiry: Inquiry) -> Findings:
        snapshot, found = inquiry.snapshot, coach(inquiry)
        if not snapshot.over:
            return found
        detail = snapshot.detail_as(PuzzleDetail)
        given, misfit = detail.given, detail.misfit
        solution = inquiry.ask(Solve(snapshot.rules, snapshot.clues[:given]))
        steps = solution.steps if solution else ()
        found = replace(found, solution=solution, steps=steps, misfit=misfit and (misfit, given))
        return replace(found, turn_to_show=given if inquiry.coach_wanted else None)

    def snapshot(self) -> Snapshot:
        game = self.play.game
        missed = game.outcome is not Outcome.WON and len(game.clues) > self.given
        misfit = find_misfit(game.rules, game.clues[:-1], game.clues[-1].guess) if missed else None
        detail = PuzzleDetail(self.difficulty, self.given, misfit)
        inner = super().snapshot()._replace(detail=detail)
        if not self.given:
            rows = ROWS_WHILE_WAITING
            return inner._replace(task=Task.WAIT, draft=None, open_intents=(), rows_shown=rows)
        # With one code left, any help but a hint would give it away at once.
        closed = (intents.Consult, intents.Uncover, *intents.THINKING_AIDS)
        outcome = Outcome.LOST if missed else inner.outcome
        return inner.without(*closed)._replace(
            outcome=outcome, rows_shown=self.given + 1, own_rows=(), shareable=False
        )
