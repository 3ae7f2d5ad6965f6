"""A layout that wraps."""

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget

GAP = 6


class FlowLayout(QLayout):
    """Widgets side by side. Those that do not fit go on to the next line."""

    def __init__(self, parent: QWidget, *, stretch: bool) -> None:
        """With `stretch`, the widgets of a line share its whole width."""
        self._items: list[QLayoutItem] = []
        self._stretch = stretch
        super().__init__(parent)
        self.setContentsMargins(0, 0, 0, 0)

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for place in self._places(width)), default=0)

    def sizeHint(self) -> QSize:
        hints = [item.sizeHint() for item in self._shown()]
        width = sum(hint.width() + GAP for hint in hints) - GAP
        return QSize(max(0, width), max((hint.height() for hint in hints), default=0))

    def minimumSize(self) -> QSize:
        return QSize(0, self.sizeHint().height())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, place in zip(self._shown(), self._places(rect.width()), strict=True):
            item.setGeometry(place.translated(rect.topLeft()))

    def _shown(self) -> list[QLayoutItem]:
        return [item for item in self._items if not item.isEmpty()]

    def _places(self, width: int) -> list[QRect]:
        places, top = [], 0
        for line in _wrap([item.sizeHint() for item in self._shown()], width):
            left, height = 0, max(hint.height() for hint in line)
            widths = [min(hint.width(), width) for hint in line]
            for each in _share(widths, width) if self._stretch else widths:
                places.append(QRect(left, top, each, height))
                left += each + GAP
            top += height + GAP
        return places


def _wrap(hints: list[QSize], width: int) -> list[list[QSize]]:
    lines: list[list[QSize]] = []
    used = 0
    for hint in hints:
        if not lines or used + hint.width() > width:
            lines.append([])
            used = 0
        lines[-1].append(hint)
        used += hint.width() + GAP
    return lines


def _share(least: list[int], width: int) -> list[int]:
    """Widths that fill a line, as nearly equal as the least widths allow.

    >>> _share([20, 70, 10], 132)
    [25, 70, 25]
    """
    widths, room = list(least), width - GAP * (len(least) - 1)
    for done, index in enumerate(sorted(range(len(least)), key=lambda each: -least[each])):
        widths[index] = max(least[index], room // (len(least) - done))
        room -= widths[index]
    return widths
