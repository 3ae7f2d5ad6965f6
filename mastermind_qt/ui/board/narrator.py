"""Tells a screen reader what has just happened on a board, and what the coach has found."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.game import Outcome
from mastermind_qt.models.board import Update
from mastermind_qt.play import events
from mastermind_qt.text.answer import answer_of
from mastermind_qt.text.board import (
    code_in_prose,
    in_a_list,
    labelled,
    note_name,
    row_name,
    sentence,
    slot_name,
    symbol_name,
)
from mastermind_qt.text.misfits import trial_in_words
from mastermind_qt.text.replies import passes, reply_counts
from mastermind_qt.text.result import stars_in_words
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.presenter import Present, Presenter
from mastermind_qt.ui.widgets.announcements import announce


class Narrator(QObject):
    def __init__(
        self, session: Session, present: Present, appearance: Appearance, window: QWidget
    ) -> None:
        super().__init__(window)
        self._present, self._appearance, self._window = present, appearance, window
        self._pegs: object = None
        self._told: tuple[str, ...] = ()
        session.board.updated.connect(self._narrate)

    def _narrate(self, update: Update) -> None:
        presenter = self._present(update)
        said = [words for event in update.events for words in self._words(event, presenter)]
        # A refusal has its own message, and the same words are news again for another row.
        refused, trial = update.viewing.refused, trial_in_words(update.snapshot, update.findings)
        tried = "" if refused else trial.spoken
        pegs = update.snapshot.draft and update.snapshot.draft.pegs
        told = self._told if pegs == self._pegs else self._told[:2]
        self._told = (_reward(presenter), self._finding(presenter), tried)
        self._pegs = pegs
        said += [words for words in self._told if words and words not in told]
        if said:
            announce(self._window, " ".join(said))

    def _finding(self, presenter: Presenter) -> str:
        if (scoring := presenter.findings.scoring) is None:
            return presenter.finding()
        return " ".join(passes(scoring, presenter.snapshot.alphabet, self._appearance.reply_style))

    def _words(self, event: events.Event, presenter: Presenter) -> list[str]:
        """Refusals are spoken by the message that shows them."""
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
                said = [sentence(presenter.result().headline)]
                if answer := answer_of(snapshot):
                    said.append(answer.spoken)
                elif snapshot.code and snapshot.outcome is not Outcome.WON:  # or the row said it
                    pegs = code_in_prose(snapshot.code, alphabet)
                    said.append(self.tr("The code was {pegs}.").format(pegs=pegs))
                return said
            case events.TaskChanged():
                return [presenter.headline()]
            case events.Noted(symbol, note):
                return [sentence(labelled(symbol_name(symbol, alphabet), note_name(note)))]
            case events.Uncovered(slot, symbol):
                return [self.tr("Uncovered."), sentence(slot_name(slot, symbol, alphabet))]
            case events.ReplySet(reply):
                return [reply_counts(reply)]
        return []


def _reward(presenter: Presenter) -> str:
    if not presenter.snapshot.over or (result := presenter.result()).waits:
        return ""
    stars = presenter.findings.stars
    return f"{stars_in_words(stars)} {result.line}" if result.starred and stars else result.line
