"""The board: shows the model, and turns drops and keys into intents."""

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QGuiApplication, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGroupBox, QWidget

from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.rules import Rules
from mastermind_qt.models.board import Update
from mastermind_qt.models.evidence import of_update
from mastermind_qt.play import events, intents
from mastermind_qt.play.snapshot import Task
from mastermind_qt.text.letters import no_such_letter
from mastermind_qt.text.refusals import refusal
from mastermind_qt.ui.board.buttons import BoardContext, PegButton
from mastermind_qt.ui.board.callout import Callout
from mastermind_qt.ui.board.confetti import Confetti
from mastermind_qt.ui.board.cover import Cover
from mastermind_qt.ui.board.draft_row import Slot
from mastermind_qt.ui.board.drag import PegDrag
from mastermind_qt.ui.board.navigation import neighbour
from mastermind_qt.ui.board.parts import BoardParts
from mastermind_qt.ui.board.row import PastPeg
from mastermind_qt.ui.board.tray import TrayPeg
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.keys import ARROWS, digit_for, keys_for

# After these, play goes on at another place.
TURNS = (events.Began, events.Replied, events.Ended, events.TaskChanged)


def _shape(rules: Rules) -> tuple[int, int, int, Alphabet]:
    return rules.length, rules.symbols, rules.rows, rules.alphabet


class BoardView(QGroupBox):
    intended = Signal(object)
    rearranged = Signal()
    updated = Signal(object)
    """Passes an Update on once it is drawn, for whatever stands on or around the board."""

    def __init__(self, session: Session, appearance: Appearance) -> None:
        super().__init__()
        self._session, self._model, self._appearance = session, session.board, appearance
        identify(self, "board", self.tr("Board"))
        self.setProperty("role", "card")
        self._callout = Callout(appearance, self)
        self._confetti = Confetti(appearance, self)
        self._drag = PegDrag(self)
        self._drag.moved.connect(self._show_drag)
        self._drag.ended.connect(self._show_no_drag)
        self._drag.dropped.connect(self._drop)
        self._drag.gesture_done.connect(self.take_focus)
        self.parts = self._build()
        self.parts.join_tab_order(self)
        self.cover = Cover(Scale(appearance), self)
        self.cover.ready.clicked.connect(lambda: self.intended.emit(intents.Submit()))
        self._show_snapshot()
        self.intended.connect(self._interrupt)
        self.intended.connect(session.send)
        session.board.updated.connect(self._follow)
        appearance.changed.connect(self._follow_keyboard)
        self._show_findings()

    @property
    def last_stop(self) -> QWidget:
        return self.parts.tray.lines[-1][-1]

    def take_focus(self) -> None:
        """Put the focus where play goes on."""
        snapshot = self._model.snapshot
        if self.window().isVisible() and not self.isVisible():
            return  # another screen has it
        if snapshot.task is Task.HAND_OVER:
            self.cover.ready.setFocus()
        elif snapshot.draft is not None and snapshot.task is not Task.READ:
            self.parts.draft.focus_target.setFocus()
        elif snapshot.allows(intents.Place):  # with no row to fill, the tray's pegs are marked
            self.parts.tray.pegs[0].setFocus()
        else:
            self.parts.code.setFocus()

    def say(self, text: str) -> None:
        row = self.parts.active_rect
        self._callout.say(text, row, below=row.center().y() < self.height() * 0.7)

    def perform(self, intent: intents.Intent) -> None:
        """An intent from a key or a menu, which means the peg or slot that has the focus."""
        focused = self.window().focusWidget()
        noting = isinstance(intent, intents.CycleNote) and intent.symbol is None
        if noting and isinstance(focused, TrayPeg):
            self.intended.emit(intents.CycleNote(focused.symbol))
            return
        if noting and isinstance(focused, PastPeg):
            focused.secondary_clicked.emit()
            return
        if isinstance(focused, Slot) and not focused.chosen:
            self.intended.emit(intents.Choose(focused.index))
        self.intended.emit(intent)
        beside = isinstance(intent, intents.Coached | intents.InNotebook | intents.StopTrying)
        if not (self._model.snapshot.over or beside):
            self.take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed, digit = keys_for(event, self._model.snapshot.alphabet), digit_for(event)
        replying = self._model.snapshot.reply is not None and not self._editing_guess()
        if digit is not None and replying:
            self.intended.emit(intents.TypeReply(digit))
        elif replying and event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self.intended.emit(intents.EraseReply())
        elif typed:
            self._type(typed)
        elif event.key() == Qt.Key.Key_Escape:
            self._escape()
        elif event.key() in ARROWS:
            self._move_focus(*ARROWS[Qt.Key(event.key())])
        else:
            event.ignore()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.ActivationChange and not self.isActiveWindow():
            self._drag.cancel()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._callout.dismiss()
        self.parts.arrange(self.size())
        self.cover.resize(self.size())

    def _type(self, typed: str) -> None:
        snapshot = self._model.snapshot
        lacking = next((key for key in typed if key not in snapshot.alphabet.keys), None)
        if lacking is None:
            for symbol in snapshot.alphabet.read(typed):
                self.perform(intents.Place(symbol))
        elif snapshot.allows(intents.Place):
            self.parts.draft.shake()
            self.say(no_such_letter(lacking, snapshot.alphabet))

    def _escape(self) -> None:
        """It ends one thing at a time, the latest first."""
        window = self.window()
        if self._drag.under_way or self._callout.isVisible():
            self._interrupt()
        elif self._model.snapshot.allows(intents.CloseAid) and self.isAncestorOf(
            window.focusWidget()
        ):
            self.intended.emit(intents.CloseAid())
        elif self._model.snapshot.allows(intents.BackToReply):
            self.intended.emit(intents.BackToReply())
        elif window.isFullScreen():
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowFullScreen)
        self.take_focus()

    def _editing_guess(self) -> bool:
        draft = self._model.snapshot.draft
        if draft is None or not self._model.snapshot.allows(intents.Edit):
            return False
        return draft.chosen is not None or isinstance(self.window().focusWidget(), Slot)

    def _show_snapshot(self) -> None:
        snapshot = self._drawn = self._model.snapshot
        covered = snapshot.task is Task.HAND_OVER
        self.parts.show_snapshot(snapshot)
        self.parts.setVisible(not covered)
        self.cover.setVisible(covered)

    def _show_findings(self) -> None:
        self.parts.show_findings(self._model.update, of_update(self._model.update))

    def _build(self) -> BoardParts:
        snapshot = self._model.snapshot
        parts = BoardParts(
            snapshot.board_rules,
            BoardContext(self._appearance, snapshot.alphabet, self._drag),
            self,
        )
        parts.intended.connect(self._pass_on)
        parts.again.clicked.connect(self._session.play.new_game)
        parts.arrange(self.size())
        parts.show()
        parts.rearranged.connect(self.rearranged)
        return parts

    def _follow(self, update: Update) -> None:
        snapshot, focused = update.snapshot, self.window().focusWidget()
        moved = snapshot is not self._drawn or bool(update.events)
        in_the_row = focused is None or self.parts.draft.isAncestorOf(focused)
        if self.isVisible() and any(isinstance(e, events.TaskChanged) for e in update.events):
            QGuiApplication.inputMethod().reset()  # or a secret's letters might still be composed
        if events.Began() in update.events:
            self._begin()
        if moved:
            self._show_snapshot()
        for event in update.events:
            self._act_out(event)
        self._show_findings()
        if moved and (in_the_row or any(isinstance(event, TURNS) for event in update.events)):
            self.take_focus()
        self.updated.emit(update)

    def _act_out(self, event: events.Event) -> None:
        snapshot = self._model.snapshot
        match event:
            case events.Replied(row):
                self.parts.rows[row].greet_reply()
            case events.Refused(why):
                self.parts.draft.shake()
                self.say(refusal(why, snapshot))
            case events.Judged(right=False):
                self.parts.draft.shake()
            case events.Ended() | events.Judged() if snapshot.triumph:
                self._confetti.burst(self.parts.active_rect.center())

    def _begin(self) -> None:
        self._confetti.stop()
        self._interrupt()
        if _shape(self._model.snapshot.board_rules) != _shape(self.parts.rules):
            self._rebuild()

    def _follow_keyboard(self) -> None:
        if self.parts.tray.keyboard is not self._appearance.keyboard(self.parts.rules.alphabet):
            self._rebuild()
            self._show_snapshot()
            self._show_findings()
            self.take_focus()

    def _rebuild(self) -> None:
        old, self.parts = self.parts, self._build()
        self.parts.join_tab_order(old.tray.lines[-1][-1])
        old.hide()
        old.deleteLater()

    def _pass_on(self, intent: intents.Intent) -> None:
        self.intended.emit(intent)
        if isinstance(intent, intents.CopyRow | intents.Choose | intents.Amend):
            self.take_focus()

    def _interrupt(self) -> None:
        self._drag.cancel()
        self._callout.dismiss()

    def _move_focus(self, across: int, down: int) -> None:
        focused: QWidget | None = self.window().focusWidget()
        if across and focused is not None and self.parts.draft.isAncestorOf(focused):
            self.perform(intents.MoveSideways(across))
        elif target := neighbour(self.parts, focused, across, down):
            target.setFocus(Qt.FocusReason.TabFocusReason)

    def _show_drag(self, source: PegButton, position: QPoint) -> None:
        self.parts.draft.show_drag(source, self.parts.draft.slot_at(position))

    def _show_no_drag(self) -> None:
        self.parts.draft.show_drag()

    def _drop(self, source: PegButton, position: QPoint) -> None:
        draft = self.parts.draft
        target = draft.slot_at(position)
        if not isinstance(source, Slot):
            if target is not None and source.symbol is not None:
                self.intended.emit(intents.Place(source.symbol, target.index))
        elif target is not None:
            self.intended.emit(intents.Swap(source.index, target.index))
        elif not draft.covers(position):
            self.intended.emit(intents.Clear(source.index))
