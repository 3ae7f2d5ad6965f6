"""The row in play: its slots, their holds and the Check button."""

import math
from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QFocusEvent, QPaintEvent
from PySide6.QtWidgets import QGroupBox, QWidget

from mastermind_qt.models.evidence import Evidence
from mastermind_qt.play import intents
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.snapshot import Task
from mastermind_qt.text.board import slot_name
from mastermind_qt.ui.board import glyphs
from mastermind_qt.ui.board.buttons import BoardButton, BoardContext, PegButton
from mastermind_qt.ui.board.geometry import RowMetrics
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import (
    Align,
    disc,
    painting,
    size_to_fit,
    slab,
    text_width,
    write,
)
from mastermind_qt.ui.paint.motion import Animation, eased
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify

SHAKE_MS = 320


class Slot(PegButton):
    builds_the_row = True

    def __init__(self, index: int, context: BoardContext, parent: QWidget) -> None:
        super().__init__(context, parent)
        self.index = index
        self.chosen = False
        self.targeted = False
        self.lifted = False
        self.sway = 0.0
        self.ghost: int | None = None  # what the coach has shown to belong here
        self._shown: object = None
        self._arrival = Animation(self, context.appearance)
        identify(self, f"slot-{index + 1}")

    def show_peg(self, symbol: int | None, held: bool, chosen: bool) -> None:
        if (symbol, held, chosen) == self._shown:
            return
        self._shown = (symbol, held, chosen)
        if symbol is not None and symbol != self.symbol:
            self._arrival.play()
        self.symbol, self.chosen = symbol, chosen
        self.setAccessibleName(slot_name(self.index, symbol, self.alphabet))
        self.setAccessibleDescription(self.tr("Held for the next row") if held else "")
        shape = Qt.CursorShape
        self.setCursor(shape.PointingHandCursor if symbol is None else shape.OpenHandCursor)
        self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._repaint_row()
        super().focusInEvent(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._repaint_row()
        super().focusOutEvent(event)

    def _repaint_row(self) -> None:
        if not self.chosen and (row := self.parentWidget()):
            row.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, centre, radius = self.appearance.theme, self.centre, self.radius
        line = max(1.5, radius * 0.09)
        # A key goes to the slot that has the focus, so no other may look as if it were next.
        focused = self.window().focusWidget()
        chosen = self is focused if isinstance(focused, Slot) else self.chosen
        with painting(self) as painter:
            painter.translate(self.sway, 0)
            if self.symbol is None or self.lifted:
                rim = theme.accent if chosen or self.hovered else theme.border
                width = line if chosen else line * 0.6
                self.paint_place(painter, radius * 0.94, theme.socket, rim, width)
                if self.ghost is not None:
                    self.paint_symbol(painter, radius * 0.86, self.ghost, faded=True)
                elif chosen:
                    disc(painter, centre, radius * 0.16, theme.accent)
            else:
                grown = (0.7 + 0.3 * eased(self._arrival.progress)) * (0.9 if chosen else 1)
                self.paint_symbol(painter, radius * grown, self.symbol)
                if chosen:
                    self.paint_place(painter, radius * 1.05, None, theme.accent, line)
            if self.targeted:
                self.paint_place(painter, radius * 1.1, tint(theme.accent, 0.4), theme.accent, line)
            self.paint_rings(painter)


class HoldToggle(BoardButton):
    def __init__(self, index: int, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(appearance, parent)
        identify(self, f"hold-{index + 1}", self.tr("Hold slot {slot}").format(slot=index + 1))
        self.setToolTip(self.tr("Hold this peg for the next row"))
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, centre, held = self.appearance.theme, QRectF(self.rect()).center(), self.isChecked()
        radius = self.width() / 2 - 1
        ink = theme.on_accent if held else theme.text if self.hovered else theme.muted
        with painting(self) as painter:
            fill = theme.accent if held else theme.card
            disc(painter, centre, radius, fill, theme.active, 1.5)
            glyphs.paint_padlock(painter, centre, radius * 0.92, held, ink)


class CheckButton(BoardButton):
    """Never disabled: pressed too early, it says what is missing."""

    builds_the_row = True

    def __init__(self, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(appearance, parent)
        self.ready = False
        identify(self, "check")

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, height = self.appearance.theme, self.height()
        size = max(min(12, height * 0.9), height * 0.42)
        ink = theme.on_accent if self.ready else theme.muted
        words = text_width(self.text(), size, bold=True)
        glyph = size * 1.3 if words + size * 2 < self.width() else 0
        left = (self.width() - words - glyph) / 2
        with painting(self) as painter:
            corner = height * 0.28
            fill = theme.accent if self.ready else tint(theme.text, 0.07)
            slab(painter, self.rect(), corner, fill)
            if self.isDown() or self.hovered:
                slab(painter, self.rect(), corner, tint(ink, 0.2 if self.isDown() else 0.1))
            if self.shows_focus:
                slab(painter, self.rect(), corner, None, theme.text, 2)
            box = QRectF(left, 0, words, height)
            write(painter, box, self.text(), ink, size, bold=True, align=Align.AlignLeft)
            if glyph:
                centre = QPointF(box.right() + size * 0.85, height / 2)
                glyphs.paint_glyph(painter, centre, size * 0.46, glyphs.ENTER, ink)


class DraftRow(QGroupBox):
    intended = Signal(object)

    def __init__(self, metrics: RowMetrics, context: BoardContext, parent: QWidget) -> None:
        super().__init__(parent)
        self._appearance = context.appearance
        self._metrics = metrics
        self._label = ""
        self._holdable = True
        self._shake = Animation(self, context.appearance)
        self._shake.valueChanged.connect(self._sway)
        identify(self, "draft")
        self.slots = [Slot(index, context, self) for index in range(metrics.length)]
        self._holds = [
            HoldToggle(index, context.appearance, self) for index in range(metrics.length)
        ]
        self.check = CheckButton(context.appearance, self)
        self.check.clicked.connect(partial(self._intend, intents.Submit()))
        for index, (slot, hold) in enumerate(zip(self.slots, self._holds, strict=True)):
            slot.clicked.connect(partial(self._intend, intents.Choose(index)))
            slot.secondary_clicked.connect(partial(self._intend, intents.Clear(index)))
            # An assistive tool toggles a button without clicking it.
            hold.toggled.connect(lambda _, index=index: self._intend(intents.ToggleHold(index)))

    @property
    def focus_target(self) -> BoardButton:
        return next((slot for slot in self.slots if slot.chosen), self.check)

    def arrange(self, metrics: RowMetrics) -> None:
        self._metrics = metrics
        self.check.setGeometry(metrics.tail)
        size = round(max(min(14, metrics.unit * 0.6), metrics.unit * 0.33))
        for index, (slot, hold) in enumerate(zip(self.slots, self._holds, strict=True)):
            slot.setGeometry(metrics.peg(index))
            left = round(metrics.centre(index).x() + metrics.peg_radius * 0.48)
            hold.setGeometry(QRect(left, max(2, round(metrics.unit * 0.04)), size, size))

    def show_draft(self, draft: Draft, row: int, task: Task, rows: int) -> None:
        setting = task is Task.SET_CODE
        label = self.tr("Code") if setting else str(row + 1)
        if (label, not draft.gaps) != (self._label, self.check.ready):
            self._label, self.check.ready = label, not draft.gaps
            self.update()
        self._holdable = task is Task.GUESS and (row + 1 < rows or bool(draft.held))
        guess = self.tr("Guess {number}, in play").format(number=row + 1)
        self.setAccessibleName(self.tr("Your code") if setting else guess)
        #: Enter puts a row on the analysis board.
        labels = {
            Task.SET_CODE: self.tr("Set"),
            Task.GO_ON: self.tr("Next"),
            Task.RECORD: self.tr("Enter"),
        }
        self.check.setText(labels.get(task, self.tr("Check")))
        self.check.setVisible(task is not Task.READ)
        for slot in sorted(self.slots, key=QWidget.hasFocus):
            index, hold = slot.index, self._holds[slot.index]
            if slot.hasFocus() and slot.symbol != draft.pegs[index]:
                # A reader would say its new name, and then the narrator would. So move on first.
                (self.check if draft.chosen is None else self.slots[draft.chosen]).setFocus()
            slot.show_peg(draft.pegs[index], index in draft.held, index == draft.chosen)
            hold.setVisible(self._holdable and draft.pegs[index] is not None)
            with QSignalBlocker(hold):
                hold.setChecked(index in draft.held)

    def show_evidence(self, evidence: Evidence, row: int) -> None:
        for slot in self.slots:
            ghost = dict(evidence.ghosts).get(slot.index)
            state = (ghost, ghost is not None or (row, slot.index) in evidence.pegs)
            if state != (slot.ghost, slot.marked):
                slot.ghost, slot.marked = state
                slot.update()

    def shake(self) -> None:
        self._shake.play(SHAKE_MS)

    def _sway(self, progress: float) -> None:
        sway = math.sin(progress * 6 * math.pi) * (1 - progress) * self._metrics.unit * 0.11
        for slot in self.slots:
            slot.sway = sway

    def covers(self, position: QPoint) -> bool:
        """Whether a global position is on the row, with some room for a careless hand."""
        slack = round(self._metrics.unit * 0.3)
        return self.rect().adjusted(0, -slack, 0, slack).contains(self.mapFromGlobal(position))

    def slot_at(self, position: QPoint) -> Slot | None:
        if not self.covers(position):
            return None
        x = self.mapFromGlobal(position).x()
        return next((slot for slot in self.slots if 0 <= x - slot.x() < slot.width()), None)

    def show_drag(self, source: PegButton | None = None, target: Slot | None = None) -> None:
        for slot, hold in zip(self.slots, self._holds, strict=True):
            state = (slot is source, slot is target)
            if state != (slot.lifted, slot.targeted):
                slot.lifted, slot.targeted = state
                hold.setVisible(self._holdable and slot.symbol is not None and not slot.lifted)
                slot.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, metrics = self._appearance.theme, self._metrics
        line = max(1.5, metrics.unit * 0.03)
        with painting(self) as painter:
            slab(painter, self.rect(), metrics.unit * 0.26, theme.active, theme.accent, line)
            size = size_to_fit(self._label, metrics.number.width(), metrics.text_size, bold=True)
            write(painter, metrics.number, self._label, theme.accent, size, bold=True)

    def _intend(self, intent: intents.Intent) -> None:
        self.intended.emit(intent)
