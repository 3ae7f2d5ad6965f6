"""Tells a screen reader what has just happened on a board, and what the coach has found."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.session import Session
from mastermind_qt.play import events
from mastermind_qt.text.board import (
    in_a_list,
    labelled,
    note_name,
    row_name,
    sentence,
    slot_name,
    symbol_name,
)
from mastermind_qt.text.replies import passes, reply_counts
from mastermind_qt.ui.modes.catalogue import presenter_of
from mastermind_qt.ui.modes.presenter import Presenter
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.shell.announcements import announce


class Narrator(QObject):
    def __init__(self, session: Session, appearance: Appearance, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._appearance, self._window = session, appearance, window
        self._finding = self._reward = ""
        session.board.happened.connect(self._narrate)
        session.coach.model.changed.connect(self._tell_finding)

    def _narrate(self, happened: tuple[events.Event, ...]) -> None:
        presenter = presenter_of(self._session)
        if said := [words for event in happened for words in self._words(event, presenter)]:
            announce(self._window, " ".join(said))

    def _tell_finding(self) -> None:
        presenter = presenter_of(self._session)
        finding = presenter.finding()
        if (explanation := presenter.scoring()) is not None:
            style = self._appearance.reply_style
            finding = " ".join(passes(explanation, presenter.snapshot.alphabet, style))
        reward = presenter.reward()
        for words, before in ((reward, self._reward), (finding, self._finding)):
            if words and words != before:
                announce(self._window, words)
        self._finding, self._reward = finding, reward

    def _words(self, event: events.Event, presenter: Presenter) -> list[str]:
        """Refusals and warnings are spoken by the message that shows them."""
        snapshot, alphabet = presenter.snapshot, presenter.snapshot.alphabet
        match event:
            case events.Began():
                about = presenter.headline() if snapshot.over else in_a_list(presenter.subtitle())
                briefing = presenter.briefing(self._appearance.reply_style)
                return [sentence(presenter.name()), sentence(about), *briefing]
            case events.Judged():
                return presenter.briefing(self._appearance.reply_style)
            case events.Placed(slot, peg):
                return [sentence(slot_name(slot, peg, alphabet))]
            case events.Held(slot, held):
                text = self.tr("Slot {slot} held.") if held else self.tr("Slot {slot} released.")
                return [text.format(slot=slot + 1)]
            case events.Replied(row):
                return [row_name(row, snapshot.clues[row], alphabet)]
            case events.Ended():
                return presenter.last_words()
            case events.TaskChanged():
                return [presenter.headline()]
            case events.Noted(symbol, note):
                return [sentence(labelled(symbol_name(symbol, alphabet), note_name(note)))]
            case events.Uncovered(slot, symbol):
                return [self.tr("Uncovered."), sentence(slot_name(slot, symbol, alphabet))]
            case events.ReplySet(reply):
                return [reply_counts(reply)]
        return []
