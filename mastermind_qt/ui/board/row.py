"""One numbered row of the board: bare sockets, or a guess and its reply."""

from functools import partial

from PySide6.QtCore import QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.scoring import Feedback, Pairing
from mastermind_qt.models.evidence import Evidence
from mastermind_qt.play import intents
from mastermind_qt.play.notebook import Note
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import Verdict
from mastermind_qt.text.board import labelled, note_name, row_name, sentence, symbol_name
from mastermind_qt.text.replies import reply_sentence
from mastermind_qt.text.review import cause_in_brief, grade_name
from mastermind_qt.ui.board.buttons import BoardButton, BoardContext, PegButton
from mastermind_qt.ui.board.geometry import RowMetrics
from mastermind_qt.ui.paint.drawing import Align, disc, painting, slab, text_width, write
from mastermind_qt.ui.paint.motion import REPLY_PEG_MS, Animation
from mastermind_qt.ui.paint.pegs import paint_faded_peg, paint_peg, paint_socket
from mastermind_qt.ui.paint.replies import paint_lone_reply_peg, paint_reply
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify

Purpose = intents.OpenRow | intents.CopyRow | intents.Explain | intents.Amend
ROOM_FOR_A_GRADE = QSizeF(56, 32)  # a remark's width, and a row's height
SMALLEST_NUMBER = 9  # in pixels


def paint_matched_peg(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    symbol: int,
    exact: bool | None,
    context: BoardContext,
) -> None:
    """A peg with the reply peg that it earned, or faded if `exact` is None: it earned nothing."""
    if exact is None:
        paint_faded_peg(painter, centre, radius, symbol, context.appearance, context.alphabet)
    else:
        paint_peg(painter, centre, radius, symbol, context.appearance, context.alphabet)
        badge = centre + QPointF(0.76, -0.72) * radius
        paint_lone_reply_peg(painter, badge, radius * 0.46, exact, context.appearance)


def guess_matches(pairing: Pairing) -> dict[int, bool]:
    return dict.fromkeys(pairing.exact, True) | {slot: False for slot, _ in pairing.misplaced}


class PastPeg(PegButton):
    def __init__(self, slot: int, context: BoardContext, parent: QWidget) -> None:
        super().__init__(context, parent)
        self.slot, self._context = slot, context
        self.matches: dict[int, bool] | None = None
        self.note, self._absent = Note.OPEN, False
        # Reached with the arrows: as tab stops there would be dozens.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    def show_note(self, note: Note, absent: bool) -> None:
        """The note is that of its cell in the notebook. A symbol that is `absent` fades."""
        if (note, absent) != (self.note, self._absent):
            self.note, self._absent = note, absent
            said = self.tr("Your note: {note}.").format(note=note_name(note))
            self.setAccessibleDescription("" if note is Note.OPEN else said)
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.symbol is None:
            return
        with painting(self) as painter:
            if self.matches is None:
                self.paint_symbol(painter, self.radius, self.symbol, faded=self._absent)
                self.paint_note(painter, Note.OPEN if self._absent else self.note)
            else:
                exact = self.matches.get(self.slot)
                paint_matched_peg(
                    painter, self.centre, self.radius, self.symbol, exact, self._context
                )
            self.paint_rings(painter)


class PlayedRow(BoardButton):
    """A click on its number copies the guess. After the game, a click anywhere explains it."""

    intended = Signal(object)

    def __init__(
        self, index: int, metrics: RowMetrics, context: BoardContext, parent: QWidget
    ) -> None:
        super().__init__(context.appearance, parent)
        self._index = index
        self._metrics = metrics
        self._context = context
        self._clue: Clue | None = None
        self._pairing: Pairing | None = None
        self._purpose: type[Purpose] | None = None
        self._verdict: Verdict | None = None
        self._remark = self.written_remark = ""
        self._true_reply: Feedback | None = None
        self._trial: Feedback | None = None
        self._flagged = self._chosen = False
        self._marked: set[int] = set()
        self._arrival = Animation(self, context.appearance)
        self.pegs: list[PastPeg] = []
        identify(self, f"row-{index + 1}", row_name(index, None, context.alphabet))
        self.setEnabled(False)
        self.unsetCursor()
        self.setMouseTracking(True)
        self.clicked.connect(self._activate)

    def arrange(self, metrics: RowMetrics) -> None:
        self._metrics = metrics
        for peg in self.pegs:
            peg.setGeometry(metrics.peg(peg.slot))

    def show_snapshot(self, snapshot: Snapshot) -> None:
        clue = snapshot.clues[self._index] if self._index < len(snapshot.clues) else None
        if clue is None and self._clue is None:
            return
        purposes = (intents.OpenRow, intents.CopyRow, intents.Amend, intents.Explain)
        purpose = next((each for each in purposes if snapshot.allows(each)), None) if clue else None
        if (clue, purpose) != (self._clue, self._purpose):
            self._show_clue(clue, purpose)
        grid, marked = snapshot.grid, not snapshot.over
        for peg in self.pegs:
            if peg.symbol is not None and marked:
                absent = grid.notes[peg.symbol] is Note.RULED_OUT
                peg.show_note(grid.cell(peg.symbol, peg.slot), absent)
            else:
                peg.show_note(Note.OPEN, False)

    def _show_clue(self, clue: Clue | None, purpose: type[Purpose] | None) -> None:
        self._clue, self._purpose = clue, purpose
        self.setEnabled(clue is not None)
        self.setAccessibleName(row_name(self._index, clue, self._context.alphabet))
        self.setToolTip("")
        self._describe()
        self._show_pegs()
        self.update()

    def show_remark(self, remark: str, written: str) -> None:
        """The `remark` is spoken, and `written` is its form that fits the board."""
        if (remark, written) != (self._remark, self.written_remark):
            self._remark, self.written_remark = remark, written
            self._describe()
            self.update()

    def show_verdict(self, verdict: Verdict | None) -> None:
        """The grade is written over the remark, where there is room."""
        if verdict is not self._verdict:
            self._verdict = verdict
            self._describe()
            self.update()

    def show_true_reply(self, reply: Feedback | None) -> None:
        """The true reply is drawn beside a wrong one that the player gave."""
        if reply != self._true_reply:
            self._true_reply = reply
            self._describe()
            self.update()

    def show_trial(self, reply: Feedback | None) -> None:
        """Shows the reply that this row would have got, were the row in play the code."""
        if reply != self._trial:
            self._trial = reply
            self._describe()
            self.update()

    def show_evidence(self, evidence: Evidence, chosen: bool, pairing: Pairing | None) -> None:
        marked = {slot for row, slot in evidence.pegs if row == self._index}
        state = (self._index in evidence.rows, marked, chosen, pairing)
        if state != (self._flagged, self._marked, self._chosen, self._pairing):
            self._flagged, self._marked, self._chosen, self._pairing = state
            self._show_pegs()
            self.update()

    def greet_reply(self) -> None:
        self._arrival.play(REPLY_PEG_MS * (self._metrics.length + 1))

    def hitButton(self, position: QPoint) -> bool:
        return (self._metrics.number if self._copyable else self.rect()).contains(position)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        place = event.position()
        if self._clue is not None and self._metrics.reply.contains(place):
            self.setToolTip(reply_sentence(self._clue.feedback, self._context.alphabet))
        else:
            self.setToolTip(self._tip() if self.hitButton(place.toPoint()) else "")
        super().mouseMoveEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, metrics, clue = self.appearance.theme, self._metrics, self._clue
        corner, line = metrics.unit * 0.26, max(1.5, metrics.unit * 0.03)
        with painting(self) as painter:
            if self.height() < metrics.unit:
                self._paint_thin(painter)
                return
            if self._chosen:
                slab(painter, self.rect(), corner, theme.active, theme.accent, line)
            elif self._flagged:
                slab(painter, self.rect(), corner, tint(theme.warning, 0.1), theme.warning, line)
            elif clue is not None and clue.feedback.exact == metrics.length:
                slab(painter, self.rect(), corner, tint(theme.good, 0.13), theme.good, line)
            elif self.hovered and self._purpose and not self._copyable:
                slab(painter, self.rect(), corner, tint(theme.text, 0.06))
            if self.hovered and self._copyable:
                disc(painter, QRectF(metrics.number).center(), metrics.unit * 0.3, theme.raised)
            if self.shows_focus:
                slab(painter, self.rect(), corner, None, theme.text, 2)
            ink = theme.muted if clue is None else theme.text
            write(painter, metrics.number, str(self._index + 1), ink, metrics.text_size)
            if clue is None:
                for slot in range(metrics.length):
                    radius = metrics.unit * 0.18
                    paint_socket(painter, metrics.centre(slot), radius, self.appearance)
            self._paint_remark(painter)
            feedback, arrival = clue.feedback if clue else None, self._arrival.progress
            paint_reply(painter, metrics.reply, metrics.length, feedback, self.appearance, arrival)

    def _paint_thin(self, painter: QPainter) -> None:
        """A row that is not yet played gives up its reply's sockets, and then its number."""
        metrics, height = self._metrics, self.height()
        painter.translate(0, (height - metrics.unit) / 2)
        if (size := min(metrics.text_size, height * 0.85)) >= SMALLEST_NUMBER:
            write(painter, metrics.number, str(self._index + 1), self.appearance.theme.muted, size)
        radius = min(metrics.unit * 0.18, height * 0.28)
        for slot in range(metrics.length):
            paint_socket(painter, metrics.centre(slot), radius, self.appearance)

    def _paint_remark(self, painter: QPainter) -> None:
        theme, metrics = self.appearance.theme, self._metrics
        room, remark = metrics.remark, self.written_remark
        ink = theme.warning if self._flagged else theme.muted
        other = self._trial or self._true_reply
        if self._fits:
            #: Said of the row in play, beside a played row whose reply it would have given.
            fits = "✓ " + self.tr("fits")
            size = self._size_of(fits, bold=True)
            write(painter, room, fits, theme.good, size, bold=True, align=Align.AlignRight)
            return
        if other is None:
            roomy = (
                room.width() >= ROOM_FOR_A_GRADE.width()
                and metrics.unit >= ROOM_FOR_A_GRADE.height()
            )
            if self._verdict is not None and roomy:
                lift = metrics.text_size * 0.62 if remark else 0
                self._paint_grade(painter, room.translated(0, -lift), self._verdict)
                room.translate(0, lift)
            write(painter, room, remark, ink, self._size_of(remark), align=Align.AlignRight)
            return
        plate = metrics.reply
        if self._trial is not None:  # smaller, so that it is not taken for the row's own
            plate.setSize(plate.size() * 0.72)
            plate.moveCenter(room.center())
        plate.moveRight(room.right())
        room.setRight(plate.left())
        #: It stands before a picture of a reply.
        would, size = self.tr("would get"), round(metrics.text_size)
        if self._trial is None or text_width(would, size) + 6 > room.width():
            write(painter, room, "→", theme.warning, size, bold=True)
        else:
            room.adjust(0, 0, -4, 0)
            write(painter, room, would, theme.warning, size, align=Align.AlignRight)
        paint_reply(painter, plate, metrics.length, other, self.appearance)

    def _paint_grade(self, painter: QPainter, room: QRectF, verdict: Verdict) -> None:
        theme, grade = self.appearance.theme, grade_name(verdict.grade)
        size = self._size_of(grade, bold=True)
        ink = theme.warning if verdict.poor else theme.good
        write(painter, room, grade, ink, size, bold=True, align=Align.AlignRight)

    def _size_of(self, remark: str, *, bold: bool = False) -> int:
        """Returns a text size at which the remark keeps clear of the reply."""
        size, room = round(self._metrics.text_size), self._metrics.remark.width() - 2
        return min(size, int(size * room / max(1, text_width(remark, size, bold=bold))))

    @property
    def _fits(self) -> bool:
        return self._clue is not None and self._trial == self._clue.feedback

    @property
    def _copyable(self) -> bool:
        return self._purpose is intents.CopyRow

    def _tip(self) -> str:
        return {
            intents.CopyRow: self.tr("Copy this guess into the row in play"),
            intents.Explain: self.tr("Look into this guess"),
            intents.OpenRow: self.tr("Look into this row, or change it"),
            intents.Amend: self.tr("Correct this reply"),
            None: "",
        }[self._purpose]

    def _describe(self) -> None:
        remark = self._remark
        if self._true_reply is not None:
            remark = self.tr("It should be {exact} in place, {misplaced} misplaced")
            remark = remark.format(**self._true_reply._asdict())
        if self._fits:
            remark = self.tr("Your row fits this one")
        elif self._trial is not None:
            remark = self.tr(
                "With your row as the code, it would get {exact} in place, {misplaced} misplaced"
            )
            remark = remark.format(**self._trial._asdict())
        judged = self._verdict
        grade = judged and labelled(grade_name(judged.grade), cause_in_brief(judged))
        said = filter(None, (remark, grade, self._tip()))
        self.setAccessibleDescription(" ".join(map(sentence, said)))

    def _show_pegs(self) -> None:
        if self._clue is not None and not self.pegs:
            self._make_pegs()
        for peg in self.pegs:
            peg.symbol = self._clue.guess[peg.slot] if self._clue else None
            peg.matches = guess_matches(self._pairing) if self._pairing else None
            peg.marked = peg.slot in self._marked
            peg.setVisible(self._clue is not None)
            peg.setEnabled(self._copyable)
            peg.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not self._copyable)
            if peg.symbol is not None:
                peg.setAccessibleName(
                    self.tr("Guess {number}, slot {slot}: {peg}").format(
                        number=self._index + 1,
                        slot=peg.slot + 1,
                        peg=symbol_name(peg.symbol, self._context.alphabet),
                    )
                )

    def _make_pegs(self) -> None:
        for slot in range(self._metrics.length):
            peg = PastPeg(slot, self._context, self)
            identify(peg, f"peg-{self._index + 1}-{slot + 1}")
            peg.clicked.connect(partial(self._copy_peg, slot))
            peg.secondary_clicked.connect(partial(self._mark, peg))
            self.pegs.append(peg)
        self.arrange(self._metrics)

    def _copy_peg(self, slot: int) -> None:
        if self._clue is not None:
            self.intended.emit(intents.Place(self._clue.guess[slot], slot))

    def _mark(self, peg: PastPeg) -> None:
        if peg.symbol is not None:
            self.intended.emit(intents.MarkCell(peg.symbol, peg.slot, peg.note.next()))

    def _activate(self) -> None:
        if self._purpose is not None:
            self.intended.emit(self._purpose(self._index))
