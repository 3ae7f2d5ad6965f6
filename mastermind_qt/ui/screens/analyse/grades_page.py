"""Each row's grade and its cause, and the reason for the row that is open."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.play import intents
from mastermind_qt.text import review
from mastermind_qt.ui.coach.review_rows import ReviewRows
from mastermind_qt.ui.coach.verdict import Part, VerdictView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.analyse.page import PanelPage
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.layouts import STRETCH, vbox

ROOM_FOR_COSTS = 59  # the screen's width, in ems


class GradesPage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rows, self._verdict = ReviewRows(self.scale), VerdictView(context)
        page = QWidget()
        vbox(self._rows, self._verdict, STRETCH, on=page)
        self.column.addWidget(Scroller(page))
        self._rows.intended.connect(self._open)

    def show_state(self, presenter: AnalysisPresenter) -> None:
        snapshot, row = presenter.snapshot, presenter.editor.open_row
        verdicts = presenter.findings.verdicts
        wide = self.scale.metrics.width > ROOM_FOR_COSTS * self.scale.em
        self._rows.show_verdicts(verdicts, row, with_costs=wide)
        verdict = None if row is None else verdicts.get(row)
        self._verdict.show_evidence(verdict, snapshot, Part.NUMBERS | Part.BETTER_GUESS)
        if row is None or verdict is None:
            self._verdict.say("", self._invitation(presenter))
        else:
            reason = review.reason(verdict, snapshot.rules, snapshot.clues)
            self._verdict.say(review.heading(row, verdict, snapshot.rules), reason)

    def _invitation(self, presenter: AnalysisPresenter) -> str:
        found = presenter.findings
        if not presenter.snapshot.clues:
            return self.tr("Each row that you enter gets a grade here, with its cause.")
        if None not in found.counts and len(found.verdicts) < len(found.counts):
            return self.tr(
                "A row gets a grade only while one of this game’s codes fits the replies."
            )
        return self.tr("Choose a row to read why it got its grade.")

    def _open(self, intent: intents.Explain) -> None:
        self.intended.emit(intents.OpenRow(intent.row))
