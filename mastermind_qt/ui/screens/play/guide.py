"""Leads a new player through their first two guesses, with pointers on the real board."""

from PySide6.QtCore import QObject, QRect

from mastermind_qt.controllers.setting_table import MODE, POINTERS
from mastermind_qt.engine.variants import Face
from mastermind_qt.modes import catalogue
from mastermind_qt.play import events
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.text.replies import reply_explained
from mastermind_qt.ui.board.pointer import PointerNote
from mastermind_qt.ui.board.view import BoardView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.shell.announcements import announce

REPLIES_EXPLAINED = 2


class Guide(QObject):
    """It shows only what the rules say, so it never counts as help."""

    def __init__(self, context: Context, board: BoardView) -> None:
        super().__init__(board)
        self._session, _, self._appearance = context
        self._board, services = board, self._session.services
        self._note = PointerNote(self._appearance, board)
        self._note.dismiss.clicked.connect(self._finish)
        # The number of rows that had been played when it began.
        self._from = 0 if services.settings[POINTERS] and services.repository.is_empty() else None
        self._session.board.happened.connect(self._follow)
        board.rearranged.connect(self._show)

    def begin(self) -> None:
        if not _is_guessing(self._session.board.snapshot):
            choices = self._session.services.settings.choices
            self._session.play.start(choices.having(MODE, catalogue.USUAL.spec.name))
        self._from = len(self._session.board.snapshot.clues)
        self._show()

    def stop(self) -> None:
        self._from = None
        self._show()

    def _finish(self) -> None:
        self._session.services.settings.choose(POINTERS, False)
        self.stop()
        self._board.take_focus()

    def _follow(self, happened: tuple[events.Event, ...]) -> None:
        if self._from is None:
            return
        snapshot = self._session.board.snapshot
        if events.Began() in happened:
            self._from = len(snapshot.clues)
        if events.Ended() in happened or len(snapshot.clues) > self._from + REPLIES_EXPLAINED:
            self._finish()
        elif any(isinstance(event, events.Refused | events.Warned) for event in happened):
            self._note.put_away()  # their message takes its place
        elif happened:
            self._show()

    def _show(self) -> None:
        snapshot, said = self._session.board.snapshot, self._note.accessibleName()
        if self._from is None or not _is_guessing(snapshot):
            self._note.put_away()
            return
        # A new game may resize the board before `_follow` hears of it.
        self._from = min(self._from, len(snapshot.clues))
        words, target = self._pointer(snapshot, len(snapshot.clues) - self._from)
        self._note.point(words, target, self._board.parts.active_rect)
        if words != said:
            announce(self._board.window(), words)

    def _pointer(self, snapshot: Snapshot, played: int) -> tuple[str, QRect]:
        parts, row = self._board.parts, len(snapshot.clues)
        if played:
            meaning = reply_explained(
                row - 1, snapshot.clues[-1].feedback, snapshot.face, self._appearance.reply_style
            )
            onward = self.tr("Change your guess, and compare the replies.")
            if played == REPLIES_EXPLAINED:
                onward = self.tr("Go on until every one is in place. Good luck!")
            return f"{meaning} {onward}", parts.rect_of_reply(row - 1)
        if snapshot.draft is not None and not snapshot.draft.gaps:
            words = self.tr("Now press Check, to see how close this guess is.")
            return words, parts.draft.check.geometry().translated(parts.draft.pos())
        words = {
            Face.COLOURS: self.tr("Click or drag these pegs to fill the row. Any guess will do!"),
            Face.DIGITS: self.tr("Click or type different digits to fill the row."),
            Face.LETTERS: self.tr("Click or type the letters of any five-letter English word."),
        }[snapshot.face]
        return words, parts.tray.geometry()


def _is_guessing(snapshot: Snapshot) -> bool:
    return snapshot.task is Task.GUESS and not snapshot.over
