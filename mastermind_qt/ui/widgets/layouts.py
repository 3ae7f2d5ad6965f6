"""Builds a row or a column in one call.

vbox(title, hbox(grow(field), button), STRETCH, on=page, spacing=4)
"""

from enum import Enum
from typing import NamedTuple

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

Margins = tuple[int, int, int, int]
NO_MARGINS = (0, 0, 0, 0)
STYLE_MARGINS = (-1, -1, -1, -1)  # to Qt, -1 means what the style prefers
Direction = QBoxLayout.Direction


class Space(Enum):
    STRETCH = "takes the room that nothing else wants"


class Growing(NamedTuple):
    part: QWidget | QLayout
    share: int


STRETCH = Space.STRETCH
Item = QWidget | QLayout | Growing | Space


def grow(part: QWidget | QLayout, share: int = 1) -> Growing:
    """Gives a part its `share` of the spare room, which Qt calls its stretch factor."""
    return Growing(part, share)


def fill(box: QBoxLayout, *items: Item) -> None:
    for item in items:
        part, share = item if isinstance(item, Growing) else (item, 0)
        if isinstance(part, Space):
            box.addStretch()
        elif isinstance(part, QLayout):
            box.addLayout(part, share)
        else:
            box.addWidget(part, share)


def vbox(
    *items: Item, on: QWidget | None = None, spacing: int = -1, margins: Margins = NO_MARGINS
) -> QBoxLayout:
    """The items join the tab order of the widget that the box is `on` in the order given."""
    return _set_up(QBoxLayout(Direction.TopToBottom, on), items, spacing, margins)


def hbox(
    *items: Item, on: QWidget | None = None, spacing: int = -1, margins: Margins = NO_MARGINS
) -> QBoxLayout:
    return _set_up(QBoxLayout(Direction.LeftToRight, on), items, spacing, margins)


def set_horizontal(box: QBoxLayout, horizontal: bool) -> None:
    box.setDirection(Direction.LeftToRight if horizontal else Direction.TopToBottom)


def _set_up(box: QBoxLayout, items: tuple[Item, ...], spacing: int, margins: Margins) -> QBoxLayout:
    box.setContentsMargins(*margins)
    box.setSpacing(spacing)
    fill(box, *items)
    return box


def keep_room(widget: QWidget) -> None:
    """Keeps a widget's room while it is hidden, so that nothing near it moves."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
