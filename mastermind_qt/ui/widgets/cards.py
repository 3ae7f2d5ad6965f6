"""The cards and pages that hold things."""

from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QSize, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QVBoxLayout, QWidget

from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.style import SCROLL_BAR
from mastermind_qt.ui.widgets.access import chain_after
from mastermind_qt.ui.widgets.layouts import Item, fill
from mastermind_qt.ui.widgets.roles import give_role

FRAME = 40  # room for a title bar, whose height is not known until a dialog is shown
LEAST_SCROLLED = 8  # in ems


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

    def add(self, *items: Item) -> None:
        fill(self.column, *items)

    def pad(self) -> None:
        """A card that changes `slim` or `spacing` calls it again."""
        across, down = self.scale.px(1.25), self.scale.px(0.7 if self.slim else 1.05)
        self.column.setContentsMargins(across, down, across, down)
        self.column.setSpacing(self.scale.px(self.spacing))


class Scroller(QScrollArea):
    """Shows a page at its own width, and scrolls it if it is too tall."""

    def __init__(self, page: QWidget | None = None, name: str = "") -> None:
        """If it has a `name`, Tab stops on it as well as on what it holds."""
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if page is not None:
            self.show_page(page)
        if name:
            give_role(self, QAccessible.Role.Grouping)
            self.setAccessibleName(name)
        else:
            self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def scroll_to(self, part: QWidget) -> None:
        """Shows the whole of a part that has just appeared, or else its top."""
        QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.ensureVisible(0, part.y() + part.height(), 0, 0)
        self.ensureVisible(0, part.y(), 0, 0)

    def show_page(self, page: QWidget) -> None:
        page.setProperty("role", "page")
        self.setWidget(page)
        page.setAutoFillBackground(False)
        chain_after(self, page)


class CardScroller(Scroller):
    """The part of a card that scrolls, so that the rest of the card stays in view.

    It asks the panel for a few lines, or for the height of what it is to show whole.
    """

    def __init__(self, page: QWidget, scale: Scale) -> None:
        self._whole: Sequence[QWidget] = ()
        super().__init__(page)
        self._scale = scale
        self._least: float = LEAST_SCROLLED
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        scale.follow(self._fit)

    def show_whole(self, part: QWidget | None) -> None:
        """`part` is the page, or the top of it."""
        self.make_room_for([] if part is None else [part])

    def make_room_for(self, parts: Sequence[QWidget]) -> None:
        """Asks for the height of the tallest, so that each can be scrolled to and seen whole."""
        self._whole, policy = parts, Qt.ScrollBarPolicy
        self.setVerticalScrollBarPolicy(
            policy.ScrollBarAlwaysOff if self.widget() in parts else policy.ScrollBarAsNeeded
        )
        self._fit()

    def show_at_least(self, ems: float) -> None:
        if ems != self._least:
            self._least = ems
            self._fit()

    def _fit(self) -> None:
        self.setMinimumHeight(0 if self._whole else self._scale.px(self._least))
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(0, 0)

    def hasHeightForWidth(self) -> bool:
        return bool(self._whole)

    def heightForWidth(self, width: int) -> int:
        if not self._whole:
            return -1
        # Where a scroll bar may come, as if it had, or else it would stay for the line it adds.
        bar = 0 if self.widget() in self._whole else SCROLL_BAR
        return max(part.heightForWidth(width - bar) for part in self._whole)

    def viewportEvent(self, event: QEvent) -> bool:
        # Qt tells no layout beyond a scroll area.
        if event.type() is QEvent.Type.LayoutRequest and self._whole:
            self.updateGeometry()
        return super().viewportEvent(event)
