"""Chooses the sounds for what has just happened on a board."""

from PySide6.QtCore import QObject

from mastermind_qt.audio.speaker import Cue, Sound
from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.setting_table import SOUND
from mastermind_qt.models.board import Update
from mastermind_qt.play import events
from mastermind_qt.ui.paint.motion import REPLY_PEG_MS


class Sounds(QObject):
    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._speaker = session.services.settings, session.services.speaker
        session.board.updated.connect(self._play)
        self._settings.changed.connect(self._hush_if_muted)

    def _play(self, update: Update) -> None:
        if self._settings[SOUND] and (sounds := _in_turn(update)):
            self._speaker.play([Cue(each, turn * REPLY_PEG_MS) for turn, each in enumerate(sounds)])

    def _hush_if_muted(self) -> None:
        if not self._settings[SOUND]:
            self._speaker.hush()


def _in_turn(update: Update) -> list[Sound]:
    snapshot, happened, sounds = update.snapshot, update.events, []
    # However many pegs move at once, they make one sound.
    if pegs := {event.peg for event in happened if isinstance(event, events.Placed)}:
        sounds.append(Sound.REMOVED if pegs == {None} else Sound.PLACED)
    for event in happened:
        match event:
            case events.Replied(row):
                _, (exact, misplaced) = snapshot.clues[row]
                landing = [Sound.EXACT] * exact + [Sound.MISPLACED] * misplaced
                sounds += landing or [Sound.EMPTY_REPLY]
            case events.Judged(right=True):
                sounds += [Sound.WON] if snapshot.triumph else [Sound.MISPLACED, Sound.EXACT]
            case events.Refused() | events.Judged():
                sounds.append(Sound.REFUSED)
            case events.Ended():
                sounds.append(Sound.WON if snapshot.triumph else Sound.LOST)
    return sounds
