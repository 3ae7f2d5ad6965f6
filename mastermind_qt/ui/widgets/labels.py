"""Labels that show text as text."""

import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.widgets.readable import Readable


class Text(Readable):
    """A label that wraps, and never reads its text as markup."""

    def __init__(
        self,
        text: str = "",
        role: str = "body",
        *,
        identifier: str = "",
        wrap: bool = True,
        stop: bool = True,
        centred: bool = False,
    ) -> None:
        super().__init__()
        self.stop = stop
        self._measured: object = None
        self._heights: dict[int, int] = {}
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if identifier:
            self.setAccessibleIdentifier(identifier)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setText(text)

    def show_text(self, text: str) -> None:
        """Sets the text, and hides the label if it is empty."""
        self.setText(text)
        self.setVisible(bool(text))

    def take_role(self, role: str) -> None:
        if role != self.property("role"):
            self.setProperty("role", role)
            self.style().polish(self)

    def heightForWidth(self, width: int) -> int:
        """Nested layouts ask the same hundreds of times, and QLabel would shape the text anew."""
        state = self.text(), self.font(), self.contentsMargins(), self.minimumSize()
        if state != self._measured:
            self._measured, self._heights = state, {}
        if width not in self._heights:
            self._heights[width] = super().heightForWidth(width)
        return self._heights[width]


class Line(Text):
    """One line of text. Short of room, it sheds its first "parts · ", an (aside), and its end."""

    def __init__(self, text: str = "", role: str = "body", *, identifier: str = "") -> None:
        super().__init__(text, role, identifier=identifier, wrap=False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.drawText(self.rect(), self.alignment(), self.shown_text())

    def least_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self.text().split(" · ")[-1])

    def shown_text(self) -> str:
        parts, metrics = self.text().split(" · "), self.fontMetrics()
        while len(parts) > 1 and metrics.horizontalAdvance(" · ".join(parts)) >= self.width():
            del parts[0]
        text = " · ".join(parts)
        if metrics.horizontalAdvance(text) >= self.width():
            text = re.sub(r" \([^()]*\)", "", text)
        return metrics.elidedText(text, Qt.TextElideMode.ElideRight, self.width())


class Title(Line):
    """It makes way for the controls beside it: by its `brief` form, and then altogether."""

    def __init__(self, text: str, brief: str) -> None:
        super().__init__(text, "heading")
        self._brief = brief

    def shown_text(self) -> str:
        forms, width = (self.text(), self._brief), self.fontMetrics().horizontalAdvance
        return next((form for form in forms if width(form) < self.width()), "")


class Badge(Text):
    """A few words on a tint. They keep to one line while there is room."""

    def __init__(self) -> None:
        super().__init__(role="badge", centred=True)

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        width = metrics.horizontalAdvance(self.text()) + 2 * metrics.height()
        return QSize(width, self.heightForWidth(width))
