"""Tells a screen reader what has just changed on the board."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from mastermind_qt.models.board import BoardModel, Draft, Outcome, Snapshot, Task
from mastermind_qt.models.names import note_name, row_name, slot_name, symbol_name
from mastermind_qt.ui import wording
from mastermind_qt.ui.access import announce
from mastermind_qt.ui.look import Look
from mastermind_qt.ui.ways.voices import voice


class Narrator(QObject):
    def __init__(self, model: BoardModel, look: Look, window: QWidget) -> None:
        super().__init__(window)
        self._model = model
        self._look = look
        self._window = window
        model.modelReset.connect(self._introduce)
        model.advanced.connect(self._narrate)

    def _introduce(self) -> None:
        snapshot = self._model.snapshot
        text = self.tr("{title}. {details}.")
        details = voice(snapshot).subtitle().replace(" ·", ",")
        announce(self._window, text.format(title=voice(snapshot).title(), details=details))

    def _narrate(self, before: Snapshot) -> None:
        now, said = self._model.snapshot, []
        # A code that the player has set leaves the row and appears above it, which is no news.
        just_set = before.task is Task.SET_CODE and now.task is not Task.SET_CODE
        if len(now.clues) > len(before.clues):
            said.append(row_name(len(now.clues) - 1, now.clues[-1], self._look.face))
        elif now.draft is not None and before.draft is not None and not just_set:
            said += self._draft_changes(before.draft, now.draft)
        if now.over and not before.over:
            status = voice(now).status()
            said.append(f"{voice(now).title()}.")
            said += [status.detail] * (now.outcome is not Outcome.WON)  # the last row was the code
            said += [status.lead] * bool(now.occasion)
        elif now.task is not before.task:
            said.append(voice(now).status().lead)
        if now.explanation is not None and now.explanation != before.explanation:
            said += wording.passes(now.explanation, self._look)
        said += [
            self.tr("{colour}: {note}.").format(
                colour=symbol_name(symbol, self._look.face), note=note_name(note)
            )
            for symbol, note in enumerate(now.notes)
            if note is not before.notes[symbol]
        ]
        said += [
            self.tr("Uncovered. {slot}.").format(slot=slot_name(*peg, self._look.face))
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
                said.append(f"{slot_name(slot, peg, self._look.face)}.")
            elif slot in now.held ^ before.held:
                held, released = self.tr("Slot {slot} held."), self.tr("Slot {slot} released.")
                said.append((held if slot in now.held else released).format(slot=slot + 1))
        return said
