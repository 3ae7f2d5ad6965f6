"""Text, and the cards and pages that hold things."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from mastermind_qt.models.board import Snapshot
from mastermind_qt.models.coach import Coaching
from mastermind_qt.ui.access import chain_after
from mastermind_qt.ui.drawing import painting
from mastermind_qt.ui.readable import Readable

FRAME = 40  # room for a title bar, whose height is not known until a dialog is shown


def fitted(wanted: QSize, window: QWidget) -> QSize:
    """The size for a dialog: no larger than its window, and with its frame on the screen."""
    room = window.screen().availableSize() - QSize(0, FRAME)
    return wanted.boundedTo(room).boundedTo(window.size())


class Text(Readable):
    """A label that wraps, and never reads its text as markup."""

    def __init__(
        self, text: str = "", role: str = "body", *, wrap: bool = True, stop: bool = True
    ) -> None:
        super().__init__()
        self.stop = stop
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)


class Line(Text):
    """One line of text, which sheds whole "parts · " and then its end if there is no room."""

    keeps_first_part = False  # or else the last

    def __init__(self, text: str = "", role: str = "body") -> None:
        super().__init__(text, role, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.drawText(self.rect(), self.alignment(), self.shown_text())

    def shown_text(self) -> str:
        parts, metrics = self.text().split(" · "), self.fontMetrics()
        while len(parts) > 1 and metrics.horizontalAdvance(" · ".join(parts)) >= self.width():
            del parts[-1 if self.keeps_first_part else 0]
        return metrics.elidedText(" · ".join(parts), Qt.TextElideMode.ElideRight, self.width())


class Card(QFrame):
    slim = False  # for one line of controls

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.column = QVBoxLayout(self)
        self.em = 0.0

    def add(self, *widgets: QWidget, stretch: int = 0) -> None:
        for widget in widgets:
            self.column.addWidget(widget, stretch)

    def scale_to(self, em: float) -> None:
        self.em = em
        across, down = round(em * 1.25), round(em * (0.7 if self.slim else 1.05))
        self.column.setContentsMargins(across, down, across, down)
        self.column.setSpacing(round(em * 0.6))


class StateCard(Card):
    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        raise NotImplementedError


class Scroller(QScrollArea):
    """Shows a page at its own width, and scrolls it if it is too tall."""

    def __init__(self, page: QWidget | None = None) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if page is not None:
            self.show_page(page)

    def show_page(self, page: QWidget) -> None:
        page.setProperty("role", "page")
        self.setWidget(page)
        page.setAutoFillBackground(False)
        chain_after(self, page)
