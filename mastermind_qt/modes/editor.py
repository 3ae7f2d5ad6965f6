"""A draft with undo and redo."""

from dataclasses import dataclass, replace
from typing import Self

from mastermind_qt.modes.draft import Draft

UNDO_DEPTH = 200


@dataclass(frozen=True, slots=True)
class Editor:
    draft: Draft
    past: tuple[Draft, ...] = ()
    future: tuple[Draft, ...] = ()

    def change_to(self, draft: Draft) -> Self:
        """Merely choosing another slot is not a step to undo."""
        if (draft.pegs, draft.held) == (self.draft.pegs, self.draft.held):
            return replace(self, draft=draft)
        return replace(self, draft=draft, past=(*self.past, self.draft)[-UNDO_DEPTH:], future=())

    def undo(self) -> Self:
        return replace(
            self, draft=self.past[-1], past=self.past[:-1], future=(self.draft, *self.future)
        )

    def redo(self) -> Self:
        return replace(
            self, draft=self.future[0], past=(*self.past, self.draft), future=self.future[1:]
        )
