"""The widgets of a board of one size, laid out together."""

from itertools import chain, pairwise

from PySide6.QtCore import QRect, QSize, Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.rules import Rules
from mastermind_qt.models.board import Update
from mastermind_qt.models.evidence import Evidence
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.text.numbers import number
from mastermind_qt.ui.board.buttons import BoardButton, BoardContext
from mastermind_qt.ui.board.code_row import CodeRow
from mastermind_qt.ui.board.draft_row import DraftRow
from mastermind_qt.ui.board.geometry import lay_out
from mastermind_qt.ui.board.row import PlayedRow
from mastermind_qt.ui.board.tray import Tray
from mastermind_qt.ui.widgets.buttons import Button

Forms = tuple[str, str, str]  # one remark in ever fewer words, for narrower boards


class BoardParts(QWidget):
    intended = Signal(object)
    rearranged = Signal()

    def __init__(self, rules: Rules, context: BoardContext, parent: QWidget) -> None:
        super().__init__(parent)
        self.rules = rules
        self._active_row: int | None = 0  # None is the code's own row
        self._used_rows = 1
        self._remarks: dict[int, Forms] = {}
        self._geometry = lay_out(parent.size(), rules)
        metrics = self._geometry.row
        self.code = CodeRow(metrics, context, self)
        self.again = Button(self.tr("Play again"), "play-again", "primary")
        self.again.setParent(self)
        self.rows = [PlayedRow(index, metrics, context, self) for index in range(rules.rows)]
        self.draft = DraftRow(metrics, context, self)
        self.tray = Tray(rules.symbols, context, self)
        for row in self.rows:
            row.intended.connect(self.intended)
        for part in (self.draft, self.tray):
            part.intended.connect(self.intended)

    @property
    def active_rect(self) -> QRect:
        if self._active_row is not None:
            return self._geometry.rows[self._active_row]
        rect = QRect(self._geometry.rows[0])
        rect.moveCenter(self._geometry.code.center())
        return rect

    def join_tab_order(self, after: QWidget) -> None:
        draft = self.draft
        stops = [self.code, self.again, *self.rows, *draft.slots, draft.check]
        for first, second in pairwise([after, *stops, *chain(*self.tray.lines)]):
            self.setTabOrder(first, second)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        active = min(max(0, snapshot.active_row - snapshot.over), self.rules.rows - 1)
        self._active_row = None if snapshot.task is Task.SET_CODE else active
        self._make_room(max(active + 1, len(snapshot.clues)))
        self.code.show_snapshot(snapshot)
        focused = self.window().focusWidget()
        placing = snapshot.draft is not None or snapshot.allows(intents.Place)
        if not placing and isinstance(focused, BoardButton) and focused.builds_the_row:
            self.code.setFocus()  # or Qt hands it to the next text, and a reader says that too
        for row in self.rows:
            row.show_snapshot(snapshot)
        self.tray.show_snapshot(snapshot)
        if snapshot.draft is not None:
            # An exercise has no next row to hold a peg for, however many it shows.
            rows = self.rules.rows if snapshot.rows_shown is None else active + 1
            self.draft.show_draft(snapshot.draft, active, snapshot.task, rows)
            self.draft.setGeometry(self.active_rect)
        self.draft.setVisible(snapshot.draft is not None)
        if not snapshot.over:
            self.again.hide()

    def _make_room(self, used_rows: int) -> None:
        if used_rows != self._used_rows:
            self._used_rows = used_rows
            if lay_out(self.size(), self.rules, self.tray.keyboard, used_rows) != self._geometry:
                self.arrange(self.size())

    def rect_of_reply(self, row: int) -> QRect:
        return self._geometry.row.reply.toRect().translated(self._geometry.rows[row].topLeft())

    def show_findings(self, update: Update, evidence: Evidence) -> None:
        snapshot, found = update.snapshot, update.findings
        rows = zip(found.counts, snapshot.clues, strict=False)
        self._remarks = {
            row: self._count_forms(count)
            for row, (count, clue) in enumerate(rows)
            if count is not None and clue.feedback.exact < self.rules.length
        }
        self._write_remarks()
        chosen, pairing = found.reviewed_row, found.scoring.pairing if found.scoring else None
        self.code.show_pairing(pairing)
        for index, row in enumerate(self.rows):
            row.show_true_reply(snapshot.true_replies.get(index))
            row.show_trial(found.trial[index] if index < len(found.trial) else None)
            row.show_evidence(evidence, index == chosen, pairing if index == chosen else None)
        self.draft.show_evidence(evidence, snapshot.active_row)

    def _count_forms(self, count: int) -> Forms:
        #: Thousands of codes, where there is very little room.
        brief = self.tr("%nk", None, round(count / 1000)) if count > 999 else str(count)
        if count >= 999_500:
            #: Millions of codes, where there is very little room.
            brief = self.tr("%nM", None, round(count / 1_000_000))
        #: Those that still fit.
        return self.tr("%Ln code(s)", None, count), number(count), brief

    def _write_remarks(self) -> None:
        """All rows use the same form: the fullest for which each of them has room."""
        room = self._geometry.row.remark.width()
        longest = [max(map(len, form)) for form in zip(*self._remarks.values(), strict=True)]
        form = next((n for n, length in enumerate(longest) if 6.1 * length <= room), None)
        for index, row in enumerate(self.rows):
            forms = self._remarks.get(index, ("", "", ""))
            row.show_remark(forms[0], "" if form is None else forms[form])

    def arrange(self, size: QSize) -> None:
        self.resize(size)
        geometry = self._geometry = lay_out(size, self.rules, self.tray.keyboard, self._used_rows)
        metrics = geometry.row
        self.code.setGeometry(geometry.code)
        for row, rect in zip(self.rows, geometry.rows, strict=True):
            row.setGeometry(rect)
            row.arrange(metrics)
        self.draft.setGeometry(self.active_rect)
        for part in (self.code, self.draft):
            part.arrange(metrics)
        self.tray.arrange(geometry)
        self._write_remarks()
        top = geometry.code.top() + (geometry.code.height() - metrics.unit) // 2
        self.again.setGeometry(metrics.tail.translated(geometry.code.left(), top))
        pixels = round(min(max(12, metrics.unit * 0.28), metrics.tail.width() / 5.8))
        corner = round(metrics.unit * 0.2)
        self.again.setStyleSheet(f"font-size: {pixels}px; border-radius: {corner}px; padding: 0;")
        self.rearranged.emit()
