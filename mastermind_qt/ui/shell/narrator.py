"""Tells a screen reader what has just changed on the board."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.game import Outcome
from mastermind_qt.models.board import BoardModel
from mastermind_qt.models.names import note_name, row_name, slot_name, symbol_name
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.ui import wording
from mastermind_qt.ui.modes.presenter import presenter_for
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.shell.announcements import announce


class Narrator(QObject):
    def __init__(self, model: BoardModel, appearance: Appearance, window: QWidget) -> None:
        super().__init__(window)
        self._model = model
        self._appearance = appearance
        self._window = window
        model.modelReset.connect(self._introduce)
        model.advanced.connect(self._narrate)

    def _introduce(self) -> None:
        snapshot = self._model.snapshot
        text = self.tr("{title}. {details}.")
        details = presenter_for(snapshot).subtitle().replace(" ·", ",")
        announce(self._window, text.format(title=presenter_for(snapshot).title(), details=details))

    def _narrate(self, before: Snapshot) -> None:
        now, said = self._model.snapshot, []
        # A code that the player has set leaves the row and appears above it, which is no news.
        just_set = before.task is Task.SET_CODE and now.task is not Task.SET_CODE
        if len(now.clues) > len(before.clues):
            said.append(row_name(len(now.clues) - 1, now.clues[-1], self._appearance.face))
        elif now.draft is not None and before.draft is not None and not just_set:
            said += self._draft_changes(before.draft, now.draft)
        if now.over and not before.over:
            status = presenter_for(now).status()
            said.append(f"{presenter_for(now).title()}.")
            said += [status.detail] * (now.outcome is not Outcome.WON)  # the last row was the code
            said += [status.lead] * bool(now.occasion)
        elif now.task is not before.task:
            said.append(presenter_for(now).status().lead)
        if now.explanation is not None and now.explanation != before.explanation:
            said += wording.passes(now.explanation, self._appearance)
        said += [
            self.tr("{colour}: {note}.").format(
                colour=symbol_name(symbol, self._appearance.face), note=note_name(note)
            )
            for symbol, note in enumerate(now.notes)
            if note is not before.notes[symbol]
        ]
        said += [
            self.tr("Uncovered. {slot}.").format(slot=slot_name(*peg, self._appearance.face))
            for peg in now.uncovered
            if peg not in before.uncovered and not just_set
        ]
        if now.reply not in (None, before.reply) and now.clues == before.clues:
            said.append(self.tr("{0} in place, {1} misplaced.").format(*now.reply or ()))
        if said:
            announce(self._window, " ".join(said))

    def _draft_changes(self, before: Draft, now: Draft) -> list[str]:
        said = []
        for slot, peg in enumerate(now.pegs):
            if peg != before.pegs[slot]:
                said.append(f"{slot_name(slot, peg, self._appearance.face)}.")
            elif slot in now.held ^ before.held:
                held, released = self.tr("Slot {slot} held."), self.tr("Slot {slot} released.")
                said.append((held if slot in now.held else released).format(slot=slot + 1))
        return said
