"""The code at the top of the board: covered until the game is over."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QWidget

from mastermind_qt.engine.scoring import Pairing
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text.board import code_name, in_a_list, slot_name
from mastermind_qt.ui.board.buttons import TAB_REASONS, BoardContext
from mastermind_qt.ui.board.geometry import RowMetrics
from mastermind_qt.ui.board.row import paint_matched_peg
from mastermind_qt.ui.paint.drawing import painting, size_to_fit, slab, write
from mastermind_qt.ui.paint.motion import Animation, in_turn
from mastermind_qt.ui.paint.pegs import paint_empty_place, paint_peg
from mastermind_qt.ui.widgets.access import identify

LIFT_MS = 600


def secret_matches(pairing: Pairing) -> dict[int, bool]:
    return dict.fromkeys(pairing.exact, True) | {slot: False for _, slot in pairing.misplaced}


class CodeRow(QLabel):
    def __init__(self, metrics: RowMetrics, context: BoardContext, parent: QWidget) -> None:
        super().__init__(parent)
        self._context, self._appearance = context, context.appearance
        self._metrics = metrics
        self._pegs: dict[int, int] = {}
        self._pairing: Pairing | None = None
        self._fresh: list[int] = []  # the slots whose covers were the last to lift
        self._tabbed_to = False
        self._arrival = Animation(self, context.appearance)
        identify(self, "code", code_name(None, context.alphabet))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def arrange(self, metrics: RowMetrics) -> None:
        self._metrics = metrics

    def show_snapshot(self, snapshot: Snapshot) -> None:
        pegs = dict(snapshot.uncovered if snapshot.code is None else enumerate(snapshot.code))
        if pegs == self._pegs:
            return
        if len(pegs) > len(self._pegs):
            self._fresh = sorted(pegs.keys() - self._pegs.keys())
            self._arrival.play(LIFT_MS)
        self._pegs = pegs
        whole = len(pegs) == snapshot.rules.length
        self.setAccessibleName(
            code_name(tuple(pegs.values()) if whole else None, self._context.alphabet)
        )
        self.setAccessibleDescription(
            "" if whole else in_a_list(slot_name(*p, self._context.alphabet) for p in pegs.items())
        )
        self.update()

    def show_pairing(self, pairing: Pairing | None) -> None:
        if pairing != self._pairing:
            self._pairing = pairing
            self.update()

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._tabbed_to = event.reason() in TAB_REASONS
        super().focusInEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, metrics = self._appearance.theme, self._metrics
        ring = theme.text if self.hasFocus() and self._tabbed_to else None
        with painting(self) as painter:
            slab(painter, self.rect(), metrics.unit * 0.26, theme.well, ring, 2)
            painter.translate(0, (self.height() - metrics.unit) / 2)
            label = self.tr("Code")
            size = size_to_fit(label, metrics.number.width(), metrics.text_size * 0.95)
            write(painter, metrics.number, label, theme.muted, size)
            for slot in range(metrics.length):
                self._paint_slot(painter, slot)

    def _paint_slot(self, painter: QPainter, slot: int) -> None:
        centre, radius = self._metrics.centre(slot), self._metrics.peg_radius
        if slot not in self._pegs:
            self._paint_cover(painter, slot, 0)
        elif self._pairing is not None:
            exact = secret_matches(self._pairing).get(slot)
            paint_matched_peg(painter, centre, radius, self._pegs[slot], exact, self._context)
        else:
            paint_peg(
                painter, centre, radius, self._pegs[slot], self._appearance, self._context.alphabet
            )
            if slot in self._fresh and self._arrival.progress < 1:
                turn = self._fresh.index(slot), len(self._fresh)
                self._paint_cover(painter, slot, in_turn(self._arrival.progress, *turn))

    def _paint_cover(self, painter: QPainter, slot: int, lifted: float) -> None:
        theme, radius = self._appearance.theme, self._metrics.peg_radius
        centre = self._metrics.centre(slot) - QPointF(0, lifted * radius * 2)
        painter.setOpacity(1 - lifted**2)
        paint_empty_place(painter, centre, radius * 1.03, theme.raised, self._context.alphabet)
        write(painter, QRectF(centre, centre), "?", theme.muted, radius * 0.95, bold=True)
        painter.setOpacity(1)
