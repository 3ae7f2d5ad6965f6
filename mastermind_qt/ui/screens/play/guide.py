"""Leads a new player through their first two guesses, with pointers on the real board."""

from PySide6.QtCore import QObject, QRect

from mastermind_qt.controllers.pointers import REPLIES_EXPLAINED, Pointers
from mastermind_qt.models.board import Update
from mastermind_qt.play import events
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.replies import reply_explained
from mastermind_qt.ui.board.pointer import PointerNote
from mastermind_qt.ui.board.view import BoardView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.announcements import announce


class Guide(QObject):
    """It shows only what the rules say, so it never counts as help."""

    def __init__(self, context: Context, pointers: Pointers, board: BoardView) -> None:
        super().__init__(board)
        self._session, _, self._appearance, _ = context
        self._pointers, self._board = pointers, board
        self._note = PointerNote(self._appearance, board)
        self._note.dismiss.clicked.connect(pointers.stop_for_good)
        self._note.dismiss.clicked.connect(board.take_focus)
        board.updated.connect(self._follow)
        pointers.switched.connect(self._show)
        board.rearranged.connect(self._show)

    def _follow(self, update: Update) -> None:
        if any(isinstance(event, events.Refused) for event in update.events):
            self._note.put_away()  # their message takes its place
        elif update.events:
            self._show()

    def _show(self) -> None:
        played, said = self._pointers.guesses, self._note.accessibleName()
        if played is None:
            self._note.put_away()
            return
        words, target = self._pointer(self._session.board.snapshot, played)
        self._note.point(words, target, self._board.parts.active_rect)
        if words != said:
            announce(self._board.window(), words)

    def _pointer(self, snapshot: Snapshot, played: int) -> tuple[str, QRect]:
        parts, row = self._board.parts, len(snapshot.clues)
        if played:
            meaning = reply_explained(
                row - 1,
                snapshot.clues[-1].feedback,
                snapshot.alphabet,
                self._appearance.reply_style,
            )
            onward = self.tr("Change your guess, and compare the replies.")
            if played == REPLIES_EXPLAINED:
                onward = self.tr("Go on until every one is in place. Good luck!")
            return f"{meaning} {onward}", parts.rect_of_reply(row - 1)
        if snapshot.draft is not None and not snapshot.draft.gaps:
            words = self.tr("Now press Check, to see how close this guess is.")
            return words, parts.draft.check.geometry().translated(parts.draft.pos())
        return wording(snapshot.alphabet).first_move, parts.tray.geometry()
