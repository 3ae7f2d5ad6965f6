"""The review's list of guesses, each with its cause and its grade."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.limits import ROWS
from mastermind_qt.play import intents
from mastermind_qt.protocol.answers import Verdict
from mastermind_qt.text import review
from mastermind_qt.ui.coach.list_button import ListButton
from mastermind_qt.ui.paint.appearance import font
from mastermind_qt.ui.paint.drawing import Align, paint_pill, painting, size_to_fit, write
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.layouts import vbox


class ReviewRow(ListButton):
    def __init__(self, index: int, scale: Scale, parent: QWidget) -> None:
        super().__init__(scale, parent)
        self._number = str(index + 1)
        self._verdict: Verdict | None = None
        self._with_cost = self._again = False
        identify(self, f"review-{index + 1}")

    def show_verdict(
        self, verdict: Verdict | None, chosen: bool, with_cost: bool, again: bool
    ) -> None:
        self._again = again and not with_cost
        self._verdict, self.chosen, self._with_cost = verdict, chosen, with_cost
        if verdict is None:
            name = self.tr("Guess {number}: being graded").format(number=self._number)
        else:
            name = self.tr("Guess {number}: {grade}, cost {cost}")
            if not verdict.exact:
                name = self.tr("Guess {number}: {grade}, estimated cost {cost}")
            # Tools rely on this name, so its number is written alike everywhere.
            cost, grade = review.cost(verdict, "{:.2f}".format), review.grade_name(verdict.grade)
            name = name.format(number=self._number, grade=grade, cost=cost)
        self.setAccessibleName(name)
        self.setAccessibleDescription(review.cause_in_brief(verdict) if verdict else "")
        self.update()

    @property
    def label(self) -> str:
        if self._again:
            #: In place of a grade: the same slip as in an earlier guess.
            return self.tr("Again")
        return review.grade_name(self._verdict.grade) if self._verdict else ""

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, verdict, em = self.appearance.theme, self._verdict, self.scale.em
        inner = QRectF(self.rect()).adjusted(em * 2.2, 0, -em * 0.4, 0)
        with painting(self) as painter:
            self.paint_ground(painter, theme.active)
            write(painter, QRectF(0, 0, em * 2, self.height()), self._number, theme.muted, em)
            if verdict is None:
                write(painter, inner, "…", theme.muted, em, align=Align.AlignLeft)
                return
            ink = theme.muted if self._again else theme.warning if verdict.poor else theme.good
            inner.setRight(paint_pill(painter, inner, self.label, ink, em * 0.85) - em * 0.5)
            if self._with_cost:
                cost = self._cost(verdict)
                write(painter, inner, cost, theme.muted, em * 0.9, align=Align.AlignRight)
                taken = painter.fontMetrics().horizontalAdvance(cost)
                inner.setRight(inner.right() - taken - em * 0.3)
            cause = self.accessibleDescription()
            size = size_to_fit(cause, inner.width(), em)
            cause = QFontMetricsF(font(size)).elidedText(
                cause, Qt.TextElideMode.ElideRight, inner.width()
            )
            write(painter, inner, cause, theme.text, size, align=Align.AlignLeft)

    def _cost(self, verdict: Verdict) -> str:
        cost = f"+{review.cost(verdict)}" if verdict.cost >= 0.005 else review.cost(verdict)
        return cost if verdict.exact else f"≈ {cost}"


def _again(verdicts: Mapping[int, Verdict | None], row: int) -> bool:
    """Whether an earlier guess made the same slip, and at least as badly."""
    this, earlier = verdicts[row], (each for n, each in verdicts.items() if each and n < row)
    return bool(
        this
        and this.poor
        and any(
            each.cause is this.cause and each.grade.value >= this.grade.value for each in earlier
        )
    )


class ReviewRows(QWidget):
    intended = Signal(object)

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._rows = [ReviewRow(index, scale, self) for index in range(max(ROWS))]
        for index, row in enumerate(self._rows):
            row.clicked.connect(partial(self._choose, index))
        vbox(*self._rows, on=self, spacing=0)
        self._scale, self._count = scale, 1
        scale.follow(self._fit)

    def _fit(self) -> None:
        height = self._scale.px(min(2, max(1.38, 11.6 / self._count)))
        for row in self._rows:
            row.setFixedHeight(height)

    def show_verdicts(
        self, verdicts: Mapping[int, Verdict | None], chosen: int | None, with_costs: bool
    ) -> None:
        self._count = max(1, len(verdicts))
        self._fit()
        for index, row in enumerate(self._rows):
            row.setVisible(index in verdicts)
            if index in verdicts:
                row.show_verdict(
                    verdicts[index], index == chosen, with_costs, _again(verdicts, index)
                )

    def _choose(self, index: int) -> None:
        self.intended.emit(intents.Explain(index))
