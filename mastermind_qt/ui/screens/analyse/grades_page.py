"""Each row's grade and its cause, and the reason for the row that is open."""

from PySide6.QtWidgets import QVBoxLayout, QWidget

from mastermind_qt.play import intents
from mastermind_qt.protocol.answers import Grade
from mastermind_qt.text import review
from mastermind_qt.text.board import sentence
from mastermind_qt.ui.coach.review_rows import ReviewRows
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.analyse.page import PanelPage
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.picture import PegStrip

ROOM_FOR_COSTS = 59  # the screen's width, in ems


class GradesPage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._rows, self._best = ReviewRows(self.scale), PegStrip(self.scale * 0.85)
        self._heading, self._reason = Text(role="lead", stop=False), Text()
        self._numbers, self._caption = Text(role="muted"), Text(role="caption")
        identify(self._reason, "verdict")
        identify(self._best, "best-guess")
        page = QWidget()
        stack = QVBoxLayout(page)
        stack.setContentsMargins(0, 0, 0, 0)
        for part in (
            self._rows,
            self._heading,
            self._reason,
            self._numbers,
            self._caption,
            self._best,
        ):
            stack.addWidget(part)
        stack.addStretch()
        self.column.addWidget(Scroller(page, stop=False))
        self._rows.intended.connect(self._open)

    def show_state(self, presenter: AnalysisPresenter) -> None:
        snapshot, verdicts, row = (
            presenter.snapshot,
            presenter.found.verdicts,
            presenter.editor.open_row,
        )
        wide = self.scale.metrics.width > ROOM_FOR_COSTS * self.scale.em
        self._rows.show_verdicts(verdicts, row, with_costs=wide)
        verdict = None if row is None else verdicts.get(row)
        better = verdict is not None and verdict.grade is not Grade.BEST
        for part in (self._heading, self._numbers):
            part.setVisible(verdict is not None)
        self._caption.setVisible(better)
        self._best.setVisible(better)
        if row is None or verdict is None:
            self._reason.setText(self._invitation(presenter))
            self._reason.setAccessibleName(self._reason.text())
            return
        heading = review.heading(row, verdict)
        self._heading.setText(heading)
        self._reason.setText(review.reason(verdict, snapshot.rules, snapshot.clues))
        self._reason.setAccessibleName(f"{sentence(heading)} {self._reason.text()}")
        self._numbers.setText(review.numbers(verdict))
        self._caption.setText(review.best_caption(verdict))
        self._best.show_pegs(verdict.best, snapshot.alphabet)

    def _invitation(self, presenter: AnalysisPresenter) -> str:
        found = presenter.found
        if not presenter.snapshot.clues:
            return self.tr("Each row that you enter gets a grade here, with its cause.")
        if None not in found.counts and len(found.verdicts) < len(found.counts):
            return self.tr(
                "A row gets a grade only while one of this game’s codes fits the replies."
            )
        return self.tr("Choose a row to read why it got its grade.")

    def _open(self, intent: intents.Explain) -> None:
        self.intended.emit(intents.OpenRow(intent.row or 0))
