"""A diagram of the two passes: lines join the pegs that were matched."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.scoring import Explanation
from mastermind_qt.text.board import pegs_name
from mastermind_qt.ui.paint.drawing import Align, brush, painting, pen, size_to_fit, write
from mastermind_qt.ui.paint.replies import paint_lone_reply_peg, reply_width
from mastermind_qt.ui.paint.rows import Spacing, paint_row
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.readable import Readable

# In cells, the room that one peg has.
LABEL = 1.15
HEIGHT = 3.2
SPACING = Spacing(radius=0.4, reply=0.86)


class PassesDiagram(Readable):
    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self.appearance = scale.appearance
        self.explanation: Explanation | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        scale.keep(self, self.setFixedHeight, 3.4 * HEIGHT)

    def show_explanation(self, explanation: Explanation, alphabet: Alphabet) -> None:
        self.explanation, self._alphabet = explanation, alphabet
        self.setAccessibleName(
            self.tr("Code: {secret}. Guess: {guess}.").format(
                secret=pegs_name(explanation.secret, alphabet),
                guess=pegs_name(explanation.guess, alphabet),
            )
        )
        self.update()

    def cell(self, in_secret: bool, slot: float) -> QRectF:
        length = len(self.explanation.guess) if self.explanation else 1
        size = min(
            self.height() / HEIGHT, self.width() / (LABEL + length + reply_width(length, 1.3))
        )
        top = (self.height() - size * HEIGHT) / 2 + (0 if in_secret else size * (HEIGHT - 1))
        return QRectF((LABEL + slot) * size, top, size, size)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.explanation is None:
            return
        secret, guess, pairing = self.explanation
        links = [(slot, slot) for slot in pairing.exact] + list(pairing.misplaced)
        size = self.cell(True, 0).width()
        with painting(self) as painter:
            curves = [self._link(painter, *link) for link in links]
            for curve, (guess_slot, secret_slot) in zip(curves, links, strict=True):
                centre = curve.pointAtPercent(0.5 if guess_slot == secret_slot else 0.2)
                exact = guess_slot == secret_slot
                paint_lone_reply_peg(painter, centre, size * 0.2, exact, self.appearance)
            for in_secret, code, name in (
                (True, secret, self.tr("Code")),
                (False, guess, self.tr("Guess")),
            ):
                label, muted = self.cell(in_secret, -LABEL), self.appearance.theme.muted
                label.setWidth(size * LABEL)
                pixels = size_to_fit(name, label.width(), max(11, size * 0.28))
                write(painter, label, name, muted, pixels, align=Align.AlignLeft)
                left = QPointF(label.right(), label.center().y())
                reply = None if in_secret else pairing.feedback
                paint_row(
                    painter, left, size, code, self._alphabet, self.appearance, reply, SPACING
                )

    def _link(self, painter: QPainter, guess_slot: int, secret_slot: int) -> QPainterPath:
        reach = QPointF(0, self.cell(True, 0).height() * 0.4)
        start = self.cell(False, guess_slot).center() - reach
        end = self.cell(True, secret_slot).center() + reach
        curve = QPainterPath(start)
        curve.cubicTo(start - reach * 2.4, end + reach * 2.4, end)
        exact = guess_slot == secret_slot
        line = pen(
            self.appearance.theme.text if exact else self.appearance.theme.accent, reach.y() * 0.11
        )
        if not exact:
            line.setStyle(Qt.PenStyle.DotLine)
        painter.setPen(line)
        painter.setBrush(brush(None))
        painter.drawPath(curve)
        return curve
