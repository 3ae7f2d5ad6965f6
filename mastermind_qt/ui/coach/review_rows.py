"""The review's list of guesses, each with its grade and cost."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from mastermind_qt.play import intents
from mastermind_qt.protocol.answers import Grade, Verdict
from mastermind_qt.text import coach
from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import Align, painting, slab, write
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify

MOST_ROWS = 20


class ReviewRow(BoardButton):
    def __init__(self, index: int, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(appearance, parent)
        self._label = self.tr("Guess {number}").format(number=index + 1)
        self._verdict: Verdict | None = None
        self._chosen = False
        self.em = float(appearance.em)
        identify(self, f"review-{index + 1}")
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_verdict(self, verdict: Verdict | None, chosen: bool) -> None:
        self._verdict, self._chosen = verdict, chosen
        if verdict is None:
            name = self.tr("{guess}: being graded").format(guess=self._label)
        else:
            name = self.tr("{guess}: {grade}, cost {cost}")
            if not verdict.exact:
                name = self.tr("{guess}: {grade}, estimated cost {cost}")
            # Tools rely on this name, so its number is written alike everywhere.
            cost = coach.cost(verdict, "{:.2f}".format)
            name = name.format(guess=self._label, grade=coach.grade_name(verdict.grade), cost=cost)
        self.setAccessibleName(name)
        self.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.focusNextPrevChild(event.key() == Qt.Key.Key_Down)
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, verdict, em = self.appearance.theme, self._verdict, self.em
        inner = QRectF(self.rect()).adjusted(em * 0.6, 0, -em * 0.6, 0)
        fill = theme.active if self._chosen else tint(theme.text, 0.06 * self.hovered)
        with painting(self) as painter:
            slab(painter, self.rect(), em * 0.5, fill, theme.text if self.shows_focus else None, 2)
            write(painter, inner, self._label, theme.muted, em, align=Align.AlignLeft)
            inner.setLeft(inner.left() + max(em * 5, inner.width() * 0.3))
            if verdict is None:
                write(painter, inner, "…", theme.muted, em, align=Align.AlignLeft)
                return
            ink = {Grade.BEST: theme.good, Grade.GOOD: theme.good, Grade.INACCURACY: theme.warning}
            name, colour = coach.grade_name(verdict.grade), ink.get(verdict.grade, theme.bad)
            write(painter, inner, name, colour, em, bold=True, align=Align.AlignLeft)
            write(painter, inner, self._loss(verdict), theme.muted, em, align=Align.AlignRight)

    def _loss(self, verdict: Verdict) -> str:
        if verdict.wins is not None:
            return self.tr("lost a chance")
        cost = f"+{coach.cost(verdict)}" if verdict.cost >= 0.005 else coach.cost(verdict)
        return cost if verdict.exact else f"≈ {cost}"


class ReviewRows(QWidget):
    intended = Signal(object)

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        self._rows = [ReviewRow(index, appearance, self) for index in range(MOST_ROWS)]
        for index, row in enumerate(self._rows):
            row.clicked.connect(partial(self._choose, index))
            column.addWidget(row)

    def scale_to(self, em: float) -> None:
        for row in self._rows:
            row.em = em
            row.setFixedHeight(round(em * 1.85))

    def show_verdicts(self, verdicts: tuple[Verdict | None, ...], chosen: int | None) -> None:
        for index, row in enumerate(self._rows):
            row.setVisible(index < len(verdicts))
            if index < len(verdicts):
                row.show_verdict(verdicts[index], index == chosen)

    def _choose(self, index: int) -> None:
        self.intended.emit(intents.Explain(index))
