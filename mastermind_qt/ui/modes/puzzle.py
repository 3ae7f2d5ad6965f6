"""The one-guess puzzle, and its solution."""

from mastermind_qt.engine.game import Outcome
from mastermind_qt.modes.puzzle import DIFFICULTY, Puzzle, PuzzleDetail
from mastermind_qt.play.snapshot import Task
from mastermind_qt.protocol.questions import Difficulty
from mastermind_qt.text import translate
from mastermind_qt.text.misfits import misfit
from mastermind_qt.ui.modes.description import Description, InHistory, Option, Tile
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.paint.rows import HIDDEN
from mastermind_qt.ui.presenter import PanelContents, Presenter, Result, Status


def _difficulties() -> dict[Difficulty, str]:
    return {
        Difficulty.EASY: translate("Puzzle", "Easy"),
        Difficulty.MEDIUM: translate("Puzzle", "Medium"),
        Difficulty.HARD: translate("Puzzle", "Hard"),
    }


class PuzzlePresenter(Presenter):
    @property
    def _detail(self) -> PuzzleDetail:
        return self.snapshot.detail_as(PuzzleDetail)

    def name(self) -> str:
        #: {name} is that of a variant, such as Classic.
        return translate("Puzzle", "{name} puzzle").format(name=self.family)

    def progress(self) -> str:
        return _difficulties()[self._detail.difficulty].lower()

    def status(self) -> Status:
        lead = translate("Puzzle", "Exactly one code fits these rows")
        if self.snapshot.task is Task.WAIT:
            lead = translate("Puzzle", "Making a puzzle…")
            if self.findings.failed:
                lead = translate("Puzzle", "The puzzle could not be made")
        detail = translate("Puzzle", "You have one try, and you will need every row.")
        return Status(translate("Puzzle", "One guess"), lead, detail)

    def result(self) -> Result:
        snapshot, wrong = self.snapshot, self._detail.misfit
        if snapshot.outcome is Outcome.WON:
            line = translate("Puzzle", "You found the only code that fits every row.")
            return Result(translate("Puzzle", "Solved!"), line)
        if wrong is None:
            return Result(super().result().headline, "")
        lead = translate("Puzzle", "Your answer does not fit row {row}.")
        if wrong.row is None:
            lead = translate("Puzzle", "Your answer breaks the rules of this code.")
        lead, reason = (
            lead.format(row=(wrong.row or 0) + 1),
            misfit(wrong, snapshot.rules, snapshot.clues).spoken,
        )
        return Result(translate("Puzzle", "Not this time"), f"{lead} {reason}")

    def panel(self) -> PanelContents:
        from mastermind_qt.ui.modes.puzzle_card import SolutionCard

        contents = super().panel()._replace(needs_status=True)
        if not self.snapshot.over:
            return contents
        return contents._replace(cards=(SolutionCard,), needed=True)


def describe() -> Description:
    history = InHistory(
        translate("Puzzle", "{variant}, puzzle"),
        {Outcome.GAVE_UP: translate("Puzzle", "Missed")},
        counts_guesses=False,
    )
    return Description(
        Puzzle,
        PuzzlePresenter,
        Tile(
            translate("Puzzle", "One-guess puzzle"),
            translate("Puzzle", "A few rows, and only one answer"),
            cluster(1, HIDDEN),
        ),
        [Option(DIFFICULTY, "difficulty", translate("Puzzle", "Difficulty"), _difficulties())],
        translate(
            "Puzzle", "Exactly one code fits the rows on the board. You have one guess to name it."
        ),
        history,
    )
