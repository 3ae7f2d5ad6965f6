"""The pegs to choose from, each with its key and the player's note."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.variants import Face
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Note, Snapshot
from mastermind_qt.text.board import note_name, symbol_key, symbol_name
from mastermind_qt.ui.board import glyphs
from mastermind_qt.ui.board.buttons import Kit, PegButton
from mastermind_qt.ui.board.geometry import KEYBOARD, Geometry
from mastermind_qt.ui.paint.drawing import disc, painting, slab, write
from mastermind_qt.ui.paint.pegs import paint_faded_peg, paint_peg
from mastermind_qt.ui.widgets.access import identify

LEAST_ROOM_FOR_KEY = 30  # pixels


class TrayPeg(PegButton):
    symbol: int
    builds_the_row = True

    def __init__(self, symbol: int, kit: Kit, parent: QWidget) -> None:
        super().__init__(kit, parent)
        self.symbol = symbol
        self.key_beside = False
        self._note: Note | None = None
        identify(self, f"tray-{symbol + 1}", symbol_name(symbol, self.face))
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    @property
    def _has_key(self) -> bool:
        """A tile is its own label, and a tiny tray has no room for one."""
        across = self.width() if self.key_beside else self.height()
        return self.face is Face.COLOURS and across >= LEAST_ROOM_FOR_KEY

    @property
    def centre(self) -> QPointF:
        if not self._has_key:
            return super().centre
        if self.key_beside:
            return QPointF(self.width() * 0.41, self.height() / 2)
        return QPointF(self.width() / 2, self.height() * 0.4)

    @property
    def radius(self) -> float:
        if not self._has_key:
            return min(self.width(), self.height()) * 0.42
        if self.key_beside:
            return min(self.width() * 0.28, self.height() * 0.36)
        return min(self.width() * 0.39, self.height() * 0.275)

    def show_note(self, note: Note) -> None:
        if note is self._note:
            return
        self._note = note
        key, name = (
            symbol_key(self.symbol, self.face),
            symbol_name(self.symbol, self.face),
        )
        described = self.tr("Key {key}. Your note: {note}.").format(key=key, note=note_name(note))
        self.setAccessibleDescription(described)
        self.setToolTip(
            self.tr("{peg}: {note}. Right-click to change this note.").format(
                peg=name, note=note_name(note)
            )
        )
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        centre, radius = self.centre, self.radius
        swell = 0.95 if self.isDown() else 1.05 if self.hovered else 1
        if self.key_beside:
            key = QRectF(centre.x() + radius * 1.25, 0, radius * 0.8, self.height())
        else:
            key = QRectF(0, centre.y() + radius * 1.2, self.width(), radius * 0.7)
        with painting(self) as painter:
            if self._has_key:
                label = symbol_key(self.symbol, Face.COLOURS)
                write(painter, key, label, self.appearance.theme.muted, max(11, radius * 0.52))
            if self._note is Note.RULED_OUT:
                paint_faded_peg(
                    painter, centre, radius * swell, self.symbol, self.appearance, self.face
                )
            else:
                painter.setOpacity(1 if self.isEnabled() else 0.55)
                paint_peg(painter, centre, radius * swell, self.symbol, self.appearance, self.face)
                painter.setOpacity(1)
            self.paint_rings(painter)
            self._paint_note(painter)

    def _paint_note(self, painter: QPainter) -> None:
        if self._note is Note.UNMARKED:
            return
        theme, size = self.appearance.theme, self.radius * 0.42
        badge = self.centre + QPointF(0.72, -0.72) * self.radius
        certain = self._note is Note.CERTAIN
        disc(painter, badge, size, theme.good if certain else theme.text, theme.well, size * 0.2)
        glyphs.paint_glyph(
            painter, badge, size, glyphs.TICK if certain else glyphs.CROSS, theme.well
        )


class Tray(QWidget):
    intended = Signal(object)

    def __init__(self, symbols: int, kit: Kit, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = kit.appearance
        self._corner = 0.0
        identify(self, "tray", self.tr("Pegs to choose from"))
        self.pegs = [TrayPeg(symbol, kit, self) for symbol in range(symbols)]
        for peg in self.pegs:
            peg.clicked.connect(partial(self._intend, intents.Place(peg.symbol)))
            peg.secondary_clicked.connect(partial(self._intend, intents.CycleNote(peg.symbol)))

    @property
    def lines(self) -> list[list[TrayPeg]]:
        """The pegs as they are read."""
        if len(self.pegs) < len(Face.LETTERS.value):
            return [self.pegs]
        return [[self.pegs[Face.LETTERS.value.index(key)] for key in line] for line in KEYBOARD]

    def arrange(self, geometry: Geometry) -> None:
        self._corner = geometry.row.unit * 0.26
        self.setGeometry(geometry.tray)
        for peg, cell in zip(self.pegs, geometry.tray_cells, strict=True):
            peg.key_beside = geometry.tray_beside
            peg.setGeometry(cell)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.setEnabled(snapshot.allows(intents.Place(0)))
        for peg, note in zip(self.pegs, snapshot.notes, strict=True):
            peg.show_note(note)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            slab(painter, self.rect(), self._corner, self._appearance.theme.well)

    def _intend(self, intent: intents.Intent) -> None:
        self.intended.emit(intent)
