"""The one-guess puzzle, and its solution."""

from datetime import date
from typing import Any

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.game import Outcome
from mastermind_qt.modes.puzzle import DIFFICULTY, Puzzle, PuzzleDetail
from mastermind_qt.play.snapshot import Task
from mastermind_qt.protocol.questions import Difficulty
from mastermind_qt.text import coach
from mastermind_qt.ui.modes.presenter import Context, Option, Presenter, StateCard, Status, Tile
from mastermind_qt.ui.paint.emblems import HIDDEN, cluster
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.labels import Text

translate = QCoreApplication.translate


def _difficulties() -> dict[Difficulty, str]:
    return {
        Difficulty.EASY: translate("Puzzle", "Easy"),
        Difficulty.MEDIUM: translate("Puzzle", "Medium"),
        Difficulty.HARD: translate("Puzzle", "Hard"),
    }


class SolutionCard(StateCard):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._account = Text()
        identify(self._account, "solution")
        self.add(Text(self.tr("The solution, row by row"), "caption"), self._account)
        self.column.addStretch()

    def show_state(self, presenter: Presenter) -> None:
        snapshot, lines = presenter.snapshot, []
        for row, (left, fact) in enumerate(snapshot.detail_as(PuzzleDetail).solution, start=1):
            #: {fact} is a whole sentence.
            step = self.tr("Row {row} leaves %Ln code(s). {fact}", None, left)
            text = step if left > 1 else self.tr("Row {row} leaves only one.")
            lines.append(text.format(row=row, fact=coach.fact(fact, snapshot.face)))
        self._account.setText("\n\n".join(lines))


class PuzzlePresenter(Presenter):
    mode = Puzzle
    counts_guesses = False

    @staticmethod
    def tile() -> Tile:
        return Tile(
            translate("Puzzle", "One-guess puzzle"),
            translate("Puzzle", "A few rows, and only one answer"),
            cluster(1, HIDDEN),
        )

    @staticmethod
    def options(today: date) -> list[Option[Any]]:
        return [
            Option(DIFFICULTY, "difficulty", translate("Puzzle", "Difficulty"), _difficulties())
        ]

    @staticmethod
    def kind_in_history() -> str:
        return translate("Puzzle", "{variant}, puzzle")

    @staticmethod
    def results_in_history() -> dict[Outcome, str]:
        return {Outcome.GAVE_UP: translate("Puzzle", "Missed")}

    def name(self) -> str:
        #: {name} is that of a variant, such as Classic.
        return translate("Puzzle", "{name} puzzle").format(name=self.family)

    def title(self) -> str:
        titles = {
            Outcome.WON: translate("Puzzle", "Solved"),
            Outcome.LOST: translate("Puzzle", "Not this time"),
        }
        return titles.get(self.snapshot.outcome) or super().title()

    def progress(self) -> str:
        return _difficulties()[self.snapshot.detail_as(PuzzleDetail).difficulty].lower()

    def status(self) -> Status:
        if self.snapshot.over:
            return super().status()
        lead = translate("Puzzle", "Exactly one code fits these rows")
        if self.snapshot.task is Task.WAIT:
            lead = translate("Puzzle", "Making a puzzle…")
        detail = translate("Puzzle", "You have one try, and you will need every row.")
        return Status(translate("Puzzle", "One guess"), lead, detail)

    def ending(self) -> str:
        if self.snapshot.outcome is Outcome.WON:
            return translate("Puzzle", "You worked it out!")
        return translate("Puzzle", "Here is how it goes")

    def goal(self) -> str:
        return translate(
            "Puzzle", "Exactly one code fits the rows on the board. You have one guess to name it."
        )

    def tip(self) -> str:
        return translate(
            "Puzzle", "Tip: a guess fits a row if, as the code, it would give that reply."
        )

    def cards(self) -> list[type[StateCard]]:
        return [SolutionCard] if self.snapshot.over else []

    def needs_the_panel(self) -> bool:
        return self.snapshot.over
