"""The pegs to choose from, each with its key and the player's note."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QGroupBox, QWidget

from mastermind_qt.play import intents
from mastermind_qt.play.notebook import Note
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text.board import note_name, symbol_key, symbol_name
from mastermind_qt.ui.board.buttons import BoardButton, BoardContext, PegButton
from mastermind_qt.ui.board.geometry import Geometry
from mastermind_qt.ui.paint.drawing import painting, slab, write
from mastermind_qt.ui.paint.icons import paint_icon
from mastermind_qt.ui.widgets.access import identify

LEAST_ROOM_FOR_KEY = 30  # pixels


class TrayPeg(PegButton):
    symbol: int
    builds_the_row = True

    def __init__(self, symbol: int, context: BoardContext, parent: QWidget) -> None:
        super().__init__(context, parent)
        self.symbol = symbol
        self.key_beside = False
        self._note: Note | None = None
        self._absent = self._tried = False
        identify(self, f"tray-{symbol + 1}", symbol_name(symbol, self.alphabet))
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    @property
    def _has_key(self) -> bool:
        """A tile is its own label, and a tiny tray has no room for one."""
        across = self.width() if self.key_beside else self.height()
        return self.alphabet.coloured and across >= LEAST_ROOM_FOR_KEY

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

    def show_note(self, note: Note, absent: bool, tried: bool) -> None:
        """`absent` is true of the letters of a row that earned no small pegs."""
        if (note, absent, tried) == (self._note, self._absent, self._tried):
            return
        self._note, self._absent, self._tried = note, absent, tried
        key = symbol_key(self.symbol, self.alphabet)
        name = symbol_name(self.symbol, self.alphabet)
        described = self.tr("Key {key}. Your note: {note}.").format(key=key, note=note_name(note))
        if absent:
            described += " " + self.tr("It is not in the code.")
        elif tried:
            described += " " + self.tr("You have tried it.")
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
                label = symbol_key(self.symbol, self.alphabet)
                write(painter, key, label, self.appearance.theme.muted, max(11, radius * 0.52))
            faded = self._note is Note.RULED_OUT or self._absent
            painter.setOpacity(1 if faded or self.isEnabled() else 0.55)
            self.paint_symbol(painter, radius * swell, self.symbol, faded=faded)
            painter.setOpacity(1)
            self.paint_rings(painter)
            self.paint_note(painter, self._note or Note.OPEN)
            if self._tried and not self._absent:
                bar = QRectF(0, 0, radius * 1.3, max(2, radius * 0.16))
                bar.moveCenter(centre + QPointF(0, radius * 1.1))
                slab(painter, bar, 1, self.appearance.theme.accent)


class TrayKey(BoardButton):
    """Erase or Enter. The identifier is also the name of the icon."""

    def __init__(self, identifier: str, name: str, beside: TrayPeg, parent: QWidget) -> None:
        super().__init__(beside.appearance, parent)
        self.beside = beside  # it stands level with this peg
        identify(self, identifier, name)
        self.setToolTip(name)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, radius, centre = self.appearance.theme, self.beside.radius, self.beside.centre
        centre.setX(centre.x() + (self.width() - self.beside.width()) / 2)
        plate = QRectF(0, 0, 2 * radius + self.width() - self.beside.width(), 2 * radius)
        plate.moveCenter(centre)
        fill = theme.active if self.isDown() or self.hovered else theme.raised
        ink = theme.text if self.isEnabled() else theme.border
        with painting(self) as painter:
            slab(painter, plate, radius * 0.4, fill, theme.text if self.shows_focus else None, 2)
            paint_icon(painter, self.accessibleIdentifier(), centre, radius * 1.3, ink)


class Tray(QGroupBox):
    intended = Signal(object)

    def __init__(self, symbols: int, context: BoardContext, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = context.appearance
        self.keyboard = context.appearance.keyboard(context.alphabet)
        self._corner = 0.0
        identify(self, "tray", self.tr("Pegs to choose from"))
        self.pegs = [TrayPeg(symbol, context, self) for symbol in range(symbols)]
        for peg in self.pegs:
            peg.clicked.connect(partial(self._intend, intents.Place(peg.symbol)))
            peg.secondary_clicked.connect(partial(self._intend, intents.CycleNote(peg.symbol)))
        self._lines = list(map(context.alphabet.read, context.alphabet.keyboard(self.keyboard)))
        self._keys = [self._key("erase", self.tr("Remove the last peg"), intents.RemoveLast())]
        if self._lines:
            self._keys[0].setAccessibleName(self.tr("Backspace"))
            self._keys.append(self._key("enter", self.tr("Enter"), intents.Submit()))

    @property
    def lines(self) -> list[list[BoardButton]]:
        """The pegs and keys as they are read."""
        if not self._lines:
            return [[*self.pegs, *self._keys]]
        top, middle, last = ([self.pegs[symbol] for symbol in line] for line in self._lines)
        return [[*top], [*middle], [self._keys[0], *last, self._keys[1]]]

    def arrange(self, geometry: Geometry) -> None:
        self._corner = geometry.row.unit * 0.26
        self.setGeometry(geometry.tray)
        for peg in self.pegs:
            peg.key_beside = geometry.tray_beside
        for button, cell in zip((*self.pegs, *self._keys), geometry.tray_cells, strict=True):
            button.setGeometry(cell)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        self.setEnabled(snapshot.allows(intents.Place(0)))
        self._keys[0].setEnabled(snapshot.draft is not None)
        blanks = (clue.guess for clue in snapshot.clues if self._lines and not sum(clue.feedback))
        absent = {letter for guess in blanks for letter in guess}
        tried = {letter for clue in snapshot.clues if self._lines for letter in clue.guess}
        for peg, note in zip(self.pegs, snapshot.notes, strict=True):
            peg.show_note(note, peg.symbol in absent, peg.symbol in tried)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            slab(painter, self.rect(), self._corner, self._appearance.theme.well)

    def _key(self, identifier: str, name: str, intent: intents.Intent) -> TrayKey:
        key = TrayKey(identifier, name, self.pegs[-1], self)
        key.clicked.connect(partial(self._intend, intent))
        return key

    def _intend(self, intent: intents.Intent) -> None:
        self.intended.emit(intent)
