"""A chooser's options: radio buttons with a picture, a name and one line."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetricsF, QPaintEvent
from PySide6.QtWidgets import QRadioButton, QSizePolicy

from mastermind_qt.ui.modes.description import Tile
from mastermind_qt.ui.paint.appearance import Appearance, font
from mastermind_qt.ui.paint.drawing import Align, painting, slab, write
from mastermind_qt.ui.paint.emblems import Emblem
from mastermind_qt.ui.widgets.access import identify


class TileButton(QRadioButton):
    def __init__(self, option: str, tile: Tile, appearance: Appearance) -> None:
        super().__init__(tile.name)
        self.tile, self._appearance = tile, appearance
        identify(self, f"choose-{option}")
        self.setAccessibleDescription(tile.line)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def describe(self, line: str, emblem: Emblem) -> None:
        self.tile = self.tile._replace(line=line, emblem=emblem)
        self.setAccessibleDescription(line)
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, round(self._appearance.em * 2.6))

    def hitButton(self, position: QPoint) -> bool:
        return self.rect().contains(position)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em, chosen = self._appearance.theme, self._appearance.em, self.isChecked()
        size = min(em * 3.2, self.height() - em * 0.7)
        box = QRectF(em * 0.6, (self.height() - size) / 2, size, size)
        words = QRectF(box.right() + em * 0.7, self.height() / 2 - em * 1.25, 0, em * 1.25)
        words.setRight(self.width() - em * 0.4)
        line = QFontMetricsF(font(em * 0.88)).elidedText(
            self.accessibleDescription(), Qt.TextElideMode.ElideRight, words.width()
        )
        outline = theme.border if self.underMouse() and self.isEnabled() else theme.edge
        if chosen or self.hasFocus():
            outline = theme.text if self.hasFocus() else theme.accent
        with painting(self) as painter:
            fill = theme.active if chosen else theme.card
            slab(painter, self.rect(), em * 0.7, fill, outline, 1 + chosen)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            self.tile.emblem(painter, box, self._appearance)
            write(painter, words, self.text(), theme.text, em, bold=True, align=Align.AlignLeft)
            painter.setOpacity(1)
            words.translate(0, words.height())
            write(painter, words, line, theme.muted, em * 0.88, align=Align.AlignLeft)
