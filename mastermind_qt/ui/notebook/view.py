"""The notebook as a whole: its title and buttons, the grid, and the either-or lines."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.models.board import Update
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.deductions import Fact
from mastermind_qt.text import facts
from mastermind_qt.text.sentences import paragraph
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.notebook.grid import NotebookGrid
from mastermind_qt.ui.widgets.access import chain_after, identify
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.cards import CardScroller
from mastermind_qt.ui.widgets.labels import Text, Title
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox, vbox
from mastermind_qt.ui.widgets.sentence_text import SentenceText

LINE = 2  # the height of an either-or line, in ems
BESIDE_A_TRIAL = 7  # ems that the grid may shrink to, so that the switch under it stays put


class EitherOrLine(QWidget):
    def __init__(self, number: int, context: Context) -> None:
        super().__init__()
        self._send = context.session.send
        self._fact: Fact | None = None
        self._words = SentenceText(context.appearance)
        self._rub_out = Button("×", f"rub-out-line-{number}", "link")
        self._rub_out.setAccessibleName(self.tr("Rub out this line"))
        self._rub_out.setToolTip(self._rub_out.accessibleName())
        self._rub_out.clicked.connect(self._remove)
        identify(self._words, f"either-or-{number}")
        hbox(grow(self._words), self._rub_out, on=self)

    def show_fact(self, fact: Fact | None, snapshot: Snapshot) -> None:
        self._fact = fact
        self.setVisible(fact is not None)
        if fact is not None:
            self._words.setText(paragraph([facts.either_or(fact, snapshot.rules)]))

    def _remove(self) -> None:
        if self._fact is not None:
            self._send(intents.RubOutLine(self._fact))


class NotebookView(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context, actions = context, context.actions
        self._grid: NotebookGrid | None = None
        self._lines: list[EitherOrLine] = []
        self._shown: tuple[object, list[Fact]] = None, []
        self._title = Title(self.tr("Your notebook"), self.tr("Notebook"))
        self._suppose = ActionButton(actions[commands.SUPPOSE], "link")
        self._keep = ActionButton(actions[commands.KEEP_PENCIL], "link", text=self.tr("Keep"))
        self._rub = ActionButton(actions[commands.RUB_OUT], "link", text=self.tr("Rub out"))
        self._undo = ActionButton(actions[commands.UNDO_MARK], "link", text=self.tr("Undo"))
        self._note = Text(role="small", identifier="notebook-note")
        self._offered = SentenceText(context.appearance)
        self._take = ActionButton(actions[commands.TAKE_OFFER], text=self.tr("Write it in"))
        self._offer = QWidget()
        identify(self._offered, "offer")
        hbox(grow(self._offered), self._take, on=self._offer)
        top = hbox(grow(self._title), self._keep, self._rub, self._suppose, self._undo)
        page, self._under = QWidget(), vbox(spacing=0)
        self._column = vbox(self._under, STRETCH, on=page, spacing=4)
        self._scroller = CardScroller(page, context.scale)
        column = vbox(top, grow(self._scroller), self._note, self._offer, on=self)
        context.scale.keep(self, column.setSpacing, 0.3)
        actions.notebook_wanted.connect(self._take_focus)

    def show_update(self, update: Update, *, terse: bool = False) -> None:
        """A `terse` notebook leaves out its advice, to make room for the coach."""
        snapshot = update.snapshot
        grid = self._grid_for(snapshot)
        grid.show_marks(snapshot, update.pointed_at)
        self._show_lines(snapshot)
        # A long notebook scrolls by itself, so that the coach's buttons stay in view.
        least = grid.least_ems + LINE * min(len(self._shown[1]), 1)
        self._scroller.show_at_least(min(least, BESIDE_A_TRIAL) if snapshot.help.trying else least)
        supposing = snapshot.notebook is not None and snapshot.notebook.pencil is not None
        self._suppose.setVisible(not supposing)
        self._keep.setVisible(supposing and snapshot.help.aid is not intents.Aid.BUILD)
        self._rub.setVisible(supposing)
        # No mark makes this come or go, which would move the grid under the pointer.
        advice = (
            "" if terse or snapshot.offer else self.tr("Click a box once for no, twice for yes.")
        )
        self._note.show_text(self.tr("Dashed marks are only supposed.") if supposing else advice)
        self._offer.setVisible(snapshot.offer is not None)
        if snapshot.offer is not None:
            lead = self.tr("If that led to a clash, you know this:")
            said = facts.statements([snapshot.offer], snapshot.rules)
            self._offered.setText(paragraph([lead, said]))

    def _take_focus(self) -> None:
        if self._grid is not None and self.isVisible():
            self._grid.take_focus()

    def _grid_for(self, snapshot: Snapshot) -> NotebookGrid:
        if self._grid is None or self._grid.rules != snapshot.rules:
            if self._grid is not None:
                self._column.removeWidget(self._grid)
                self._grid.hide()
                self._grid.deleteLater()
            self._grid = NotebookGrid(snapshot.rules, self._context.scale)
            self._grid.intended.connect(self._context.session.send)
            self._column.insertWidget(0, self._grid, 1)
            self._grid.show()
            self._order_tabs()
        return self._grid

    def _show_lines(self, snapshot: Snapshot) -> None:
        """A line that the grid has settled stays until the next reply, so that nothing moves."""
        clues, shown = self._shown
        kept = {*snapshot.grid.lines, *(shown if clues == snapshot.clues else ())}
        lines = (
            [mark for mark in snapshot.notebook.marks if mark in kept] if snapshot.notebook else []
        )
        self._shown = snapshot.clues, lines
        for number in range(len(self._lines), len(lines)):
            self._lines.append(EitherOrLine(number + 1, self._context))
            self._under.addWidget(self._lines[-1])
            self._order_tabs()
        for number, line in enumerate(self._lines):
            line.show_fact(lines[number] if number < len(lines) else None, snapshot)

    def _order_tabs(self) -> None:
        last: QWidget = self._undo
        for part in filter(None, (self._grid, *self._lines)):
            last = chain_after(last, part)
