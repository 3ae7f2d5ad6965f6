"""The cards and pages that hold things."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QFrame, QScrollArea, QVBoxLayout, QWidget

from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import chain_after
from mastermind_qt.ui.widgets.roles import give_role

FRAME = 40  # room for a title bar, whose height is not known until a dialog is shown


def fitted(wanted: QSize, window: QWidget) -> QSize:
    """The size for a dialog: no larger than its window, and with its frame on the screen."""
    room = window.screen().availableSize() - QSize(0, FRAME)
    return wanted.boundedTo(room).boundedTo(window.size())


class Card(QFrame):
    slim = False  # for one line of controls
    spacing = 0.6  # in ems

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.scale, self.column = scale, QVBoxLayout(self)
        scale.follow(self.pad)

    def add(self, *widgets: QWidget, stretch: int = 0) -> None:
        for widget in widgets:
            self.column.addWidget(widget, stretch)

    def pad(self) -> None:
        """A card that changes `slim` or `spacing` calls it again."""
        across, down = self.scale.px(1.25), self.scale.px(0.7 if self.slim else 1.05)
        self.column.setContentsMargins(across, down, across, down)
        self.column.setSpacing(self.scale.px(self.spacing))


class Scroller(QScrollArea):
    """Shows a page at its own width, and scrolls it if it is too tall."""

    def __init__(self, page: QWidget | None = None, *, stop: bool = True) -> None:
        """`stop` is whether Tab stops on it, as well as on what it holds."""
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if page is not None:
            self.show_page(page)
        if stop:
            give_role(self, QAccessible.Role.Grouping)
        else:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_page(self, page: QWidget) -> None:
        page.setProperty("role", "page")
        self.setWidget(page)
        page.setAutoFillBackground(False)
        chain_after(self, page)
