"""A puzzle, what is at stake in it, and its solution."""

from typing import TYPE_CHECKING

from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.daily import daily_number
from mastermind_qt.engine.game import Outcome
from mastermind_qt.modes.puzzle.mode import DIFFICULTY, Puzzle, PuzzleDetail, Series
from mastermind_qt.modes.puzzle.rating import Difficulty, rating_of
from mastermind_qt.play.mode import Past
from mastermind_qt.play.snapshot import Task
from mastermind_qt.text import translate
from mastermind_qt.text.misfits import misfit
from mastermind_qt.text.numbers import number
from mastermind_qt.text.puzzles import board_puzzle, numbered_puzzle, technique_name, your_rating
from mastermind_qt.text.sentences import Sentence
from mastermind_qt.ui.modes.description import Description, InHistory, Option, Tile
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.paint.rows import HIDDEN
from mastermind_qt.ui.presenter import PanelContents, Presenter, Result, Stakes, Status

if TYPE_CHECKING:
    from mastermind_qt.modes.puzzle.results import Results


def _results(past: Past) -> "Results":
    from mastermind_qt.modes.puzzle.results import Results  # late, for a quick start

    return Results(past.achievements())


class PuzzlePresenter(Presenter):
    @property
    def _detail(self) -> PuzzleDetail:
        return self.snapshot.detail_as(PuzzleDetail)

    @property
    def _at_stake(self) -> bool:
        return self._detail.rated and not self.snapshot.help.assisted

    def name(self) -> str:
        detail = self._detail
        if detail.day is not None:
            #: {day} counts the dailies.
            return translate("Puzzle", "Daily puzzle {day}").format(day=daily_number(detail.day))
        if detail.number:
            return numbered_puzzle(detail.number)
        if detail.series is Series.PASTED:
            return translate("Puzzle", "Your own puzzle")
        return board_puzzle(self.snapshot.rules)

    def progress(self) -> str:
        if self._detail.rated:
            #: How hard a puzzle is, on the scale of the player's rating.
            text = translate("Puzzle", "rated {rating}")
            return text.format(rating=number(rating_of(self._detail.effort)))
        return translate("Puzzle", "not rated")

    def status(self) -> Status:
        detail = self._detail
        caption = translate("Status", "Your goal")
        if self.snapshot.task is Task.WAIT:
            return Status(caption, translate("Puzzle", "The coach is making a puzzle…"), "")
        if detail.technique is not None:
            caption = technique_name(detail.technique)
        lead = self._broken_row() or translate("Puzzle", "Exactly one code fits these rows")
        terms = translate("Puzzle", "This one does not change your rating.")
        if self._at_stake:
            terms = translate(
                "Puzzle", "Only your first answer counts. Skipping it counts as a miss."
            )
        elif detail.rated:
            terms = translate("Puzzle", "It counts as a miss, but you can still solve it.")
        return Status(caption, lead, terms)

    def reason(self) -> Sentence:
        """Why the last wrong answer cannot be the code."""
        wrong, snapshot = self._detail.misfit, self.snapshot
        return misfit(wrong, snapshot.rules, snapshot.clues) if wrong else Sentence()

    def briefing(self, style: ReplyStyle) -> list[str]:
        if self.snapshot.over or self._detail.misfit is None:
            return []
        return [self._broken_row(), self.reason().spoken, self.status().detail]

    def stakes(self) -> Stakes:
        usual = super().stakes()
        if self.snapshot.help.assisted:  # by a hint, or by a wrong answer
            return usual._replace(price_of_help=translate("Puzzle", "Hints cost nothing now."))
        if not self._at_stake:
            return usual
        return Stakes(
            translate("Puzzle", "A hint counts as a miss."),
            translate("Puzzle", "Take a hint? It counts as a miss, and not for your streak."),
            translate("Puzzle", "Give up, and see the code? It counts as a miss."),
        )

    def result(self) -> Result:
        snapshot = self.snapshot
        if snapshot.outcome is Outcome.WON:
            line = translate("Puzzle", "You found the only code that fits every row.")
            return Result(translate("Puzzle", "Solved!"), line)
        if snapshot.outcome is Outcome.GAVE_UP:
            line = translate("Puzzle", "See below how the rows lead to it.")
            return Result(super().result().headline, line)
        line = f"{self._broken_row()} {self.reason().spoken}".strip()
        return Result(translate("Puzzle", "Not this time"), line)

    def badges(self, session: Session) -> list[str]:
        snapshot, said = self.snapshot, []
        if snapshot.outcome is Outcome.WON and snapshot.help.assisted:
            late = translate("Puzzle", "After a miss")
            said.append(late if snapshot.marking else translate("Status", "With help"))
        results = _results(session.services.repository)
        change = results.changes.get(self._detail.position)
        if self._detail.rated and change is not None:
            sign = "+" if change > 0 else "−" if change < 0 else ""
            said.append(f"{your_rating(results.rating.value)} ({sign}{number(abs(change))})")
        return said

    def panel(self) -> PanelContents:
        from mastermind_qt.ui.modes.puzzle_card import SolutionCard, WrongAnswerCard

        snapshot, again = self.snapshot, translate("Puzzle", "Next puzzle")
        contents = super().panel()._replace(again=again, needs_status=True)
        if snapshot.over:
            return contents._replace(cards=(SolutionCard,), needed=True)
        if self._detail.misfit is None or snapshot.help.aid:
            return contents
        return contents._replace(cards=(WrongAnswerCard,), needed=True, shows_status=False)

    def _broken_row(self) -> str:
        if (wrong := self._detail.misfit) is None:
            return ""
        if wrong.row is None:
            return translate("Puzzle", "Your answer breaks the rules of this code.")
        return translate("Puzzle", "Your answer does not fit row {row}.").format(row=wrong.row + 1)


def describe() -> Description:
    history = InHistory(
        translate("Puzzle", "{variant}, puzzle"),
        {Outcome.GAVE_UP: translate("Puzzle", "Missed")},
        counts_guesses=False,
    )
    start = Option(
        DIFFICULTY,
        "difficulty",
        translate("Puzzle", "Your first puzzles"),
        {
            Difficulty.EASY: translate("Puzzle", "Easy"),
            Difficulty.MEDIUM: translate("Puzzle", "Medium"),
            Difficulty.HARD: translate("Puzzle", "Hard"),
        },
        spent=lambda past: bool(_results(past).rated),
    )
    return Description(
        Puzzle,
        PuzzlePresenter,
        Tile(
            translate("Puzzle", "Puzzle"),
            translate("Puzzle", "A few rows, and only one answer"),
            cluster(1, HIDDEN),
        ),
        [start],
        translate(
            "Puzzle",
            "Exactly one code fits the rows on the board. Try to name it with your first answer.",
        ),
        history,
    )
