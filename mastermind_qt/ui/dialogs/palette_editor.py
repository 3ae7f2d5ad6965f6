"""The row of pegs in Settings, each of which opens the list of colours."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QPaintEvent, QPixmap
from PySide6.QtWidgets import QGroupBox, QMenu, QSizePolicy, QWidget

from mastermind_qt.controllers.setting_table import PALETTE
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.engine.alphabets import COLOURS
from mastermind_qt.engine.palette import PegColour
from mastermind_qt.text.board import sentence, symbol_key
from mastermind_qt.text.palette import colour_name, palette_in_use
from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import Align, painting, slab, write
from mastermind_qt.ui.paint.pegs import paint_peg, paint_piece
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, hbox, vbox

PEG, KEY, ICON = 3, 1.3, 1.6  # heights, in ems


class PalettePeg(BoardButton):
    """A symbol's peg, over its key."""

    steps_with = (Qt.Key.Key_Left, Qt.Key.Key_Right)
    picked = Signal(PegColour)

    def __init__(self, symbol: int, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(appearance, parent)
        self._symbol, self._key = symbol, symbol_key(symbol, COLOURS)
        identify(self, f"peg-colour-{symbol + 1}")
        self.setAccessibleDescription(self.tr("Opens the list of colours."))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(self._offer_colours)

    def show_colour(self, colour: PegColour) -> None:
        #: {key} is the digit that places the peg.
        name = self.tr("Colour {key}: {colour}").format(key=self._key, colour=colour_name(colour))
        self.setAccessibleName(name)
        self.setToolTip(name)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self.appearance.em * PEG, round(self.appearance.em * (PEG + KEY)))

    def paintEvent(self, event: QPaintEvent) -> None:
        em, theme = self.appearance.em, self.appearance.theme
        centre = QPointF(self.width() / 2, em * PEG / 2)
        radius = min(self.width(), em * PEG) * 0.41
        below = QRectF(0, em * (PEG - 0.2), self.width(), em * KEY)
        ground, ring = tint(theme.text, 0.08 * self.hovered), theme.text
        with painting(self) as painter:
            slab(painter, self.rect(), em * 0.6, ground, ring if self.shows_focus else None, 2)
            paint_peg(painter, centre, radius, self._symbol, self.appearance, COLOURS)
            write(painter, below, self._key, theme.muted, em * 0.9)

    def _offer_colours(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.setStyleSheet(f"QMenu {{ icon-size: {round(self.appearance.em * ICON)}px; }}")
        identify(menu, "colour-list", self.accessibleName())
        keys = dict(zip(palette_in_use().colours, COLOURS.keys, strict=True))
        for colour in PegColour:
            name, key = colour_name(colour).capitalize(), keys.get(colour, "")
            if key and key != self._key:
                #: Beside a colour that another peg has. {key} is that peg's digit.
                name += "\t" + self.tr("swap with {key}").format(key=key)
            action = menu.addAction(self._icon(colour, key), name)
            action.setObjectName(f"pick-{colour}")
            action.setIconVisibleInMenu(True)
            action.triggered.connect(partial(self.picked.emit, colour))
            if key == self._key:
                menu.setDefaultAction(action)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        menu.setActiveAction(menu.defaultAction())

    def _icon(self, colour: PegColour, key: str) -> QIcon:
        size, ratio = round(self.appearance.em * ICON), self.devicePixelRatio()
        pixmap = QPixmap(QSize(size, size) * ratio)
        pixmap.setDevicePixelRatio(ratio)
        pixmap.fill(Qt.GlobalColor.transparent)
        with painting(pixmap) as painter:
            paint_piece(painter, QPointF(size, size) / 2, size * 0.43, colour, key, self.appearance)
        return QIcon(pixmap)


class PaletteEditor(QGroupBox):
    def __init__(self, settings: Settings, appearance: Appearance) -> None:
        super().__init__()
        self._settings = settings
        label = self.tr("Peg colours")
        line = self.tr("Pick a peg to change it, and match a set that you own.")
        identify(self, "peg-colours", label)
        self.setAccessibleDescription(line)
        self._pegs = [PalettePeg(symbol, appearance, self) for symbol in range(len(COLOURS.keys))]
        for symbol, peg in enumerate(self._pegs):
            peg.picked.connect(partial(self._give, symbol))
        self._usual = Button(self.tr("Usual colours"), "usual-colours", "link")
        self._usual.clicked.connect(self._restore)
        words = vbox(Text(label, "heading", stop=False), Text(line, "muted", stop=False), spacing=0)
        heading = hbox(grow(words), self._usual)
        heading.setAlignment(self._usual, Align.AlignVCenter)
        vbox(heading, hbox(*self._pegs, spacing=0), on=self, spacing=4)
        appearance.changed.connect(self._show_palette)
        self._show_palette()

    def _show_palette(self) -> None:
        palette = self._settings[PALETTE]
        for peg, colour in zip(self._pegs, palette.colours, strict=True):
            peg.show_colour(colour)
        self._usual.setEnabled(palette != PALETTE.default)

    def _give(self, symbol: int, colour: PegColour) -> None:
        before = self._settings[PALETTE]
        self._settings.choose(PALETTE, before.having(symbol, colour))
        # A reader says the name of the peg that has the focus, but not that of the other.
        if colour in before.colours and colour is not before[symbol]:
            announce(self, sentence(self._pegs[before.colours.index(colour)].accessibleName()))

    def _restore(self) -> None:
        if self._usual.hasFocus():  # it is about to be disabled
            self._pegs[0].setFocus(Qt.FocusReason.TabFocusReason)
        self._settings.choose(PALETTE, PALETTE.default)
        announce(self, self.tr("The pegs have their usual colours again."))
