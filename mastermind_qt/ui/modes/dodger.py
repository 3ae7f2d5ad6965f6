"""The Dodger, and where a perfect game against it slipped away."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.game import Outcome
from mastermind_qt.modes.dodger import Dodger, DodgerDetail
from mastermind_qt.ui.modes.presenter import Presenter, Result, Status, Tile
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.paint.rows import HIDDEN

translate = QCoreApplication.translate


class DodgerPresenter(Presenter):
    mode = Dodger

    @staticmethod
    def tile() -> Tile:
        line = translate("Dodger", "It keeps changing its code")
        return Tile(translate("Dodger", "The Dodger"), line, cluster(2, HIDDEN, 1, 0, HIDDEN))

    @staticmethod
    def kind_in_history() -> str:
        return translate("Dodger", "{variant}, Dodger")

    def name(self) -> str:
        return translate("Dodger", "The Dodger")

    def status(self) -> Status:
        if self.snapshot.clues:
            return super().status()
        lead = translate("Dodger", "Leave the Dodger only one code, and play it")
        return Status(super().status().caption, lead, self.goal())

    def goal(self) -> str:
        return translate(
            "Dodger",
            "The Dodger never lies, but it keeps changing its code. It picks whichever reply "
            "helps you least.",
        )

    def result(self) -> Result:
        count, detail = len(self.snapshot.clues), self.snapshot.detail_as(DodgerDetail)
        won, line = self.snapshot.outcome is Outcome.WON, ""
        if detail.slip is not None:
            row, more = detail.slip
            #: {perfect} and %n are numbers of guesses.
            line = translate(
                "Dodger",
                "A win in {perfect} slipped away at guess {row}: after it, the Dodger could force"
                " %n more.",
                None,
                more,
            )
            line = line.format(perfect=detail.perfect, row=row + 1)
        elif detail.perfect is not None and won:
            line = translate("Dodger", "A perfect game: nobody can do it in fewer.")
        elif won:
            line = translate("Dodger", "You left it no other code to run to.")
        #: The number of guesses.
        caught = translate("Dodger", "Cornered in %n!", None, count)
        return Result(caught if won else translate("Dodger", "The Dodger got away"), line)

    def reward(self) -> str:
        detail = self.snapshot.detail_as(DodgerDetail)
        return "" if detail.perfect is None else self.result().line
