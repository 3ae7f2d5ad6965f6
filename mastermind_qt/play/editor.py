"""A draft with undo and redo."""

from typing import NamedTuple, Self

from mastermind_qt.engine.game import Game
from mastermind_qt.play import intents
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.intents import open_if
from mastermind_qt.play.refusal import Reason, Refusal

UNDO_DEPTH = 200


class Editor(NamedTuple):
    draft: Draft
    past: tuple[Draft, ...] = ()
    future: tuple[Draft, ...] = ()

    @classmethod
    def empty(cls, game: Game) -> Self:
        return cls(Draft.empty(game.rules.length))

    @property
    def open_intents(self) -> tuple[type[intents.Intent], ...]:
        return (
            intents.Edit,
            *open_if(self.past, intents.Undo),
            *open_if(self.future, intents.Redo),
        )

    def apply(self, intent: intents.Intent, game: Game) -> Self:
        match intent:
            case intents.Place(symbol) if not 0 <= symbol < game.rules.symbols:
                raise Refusal(Reason.NO_SUCH_SYMBOL)
            case intents.Edit():
                return self.change_to(self.draft.edit(intent))
            case intents.CopyRow(row):
                return self.change_to(self.draft.filled_with(game.clues[row].guess))
            case intents.Undo():
                future = (self.draft, *self.future)
                return self._replace(draft=self.past[-1], past=self.past[:-1], future=future)
            case intents.Redo():
                past = (*self.past, self.draft)
                return self._replace(draft=self.future[0], past=past, future=self.future[1:])
        raise TypeError(f"an editor cannot {intent!r}")

    def change_to(self, draft: Draft) -> Self:
        """Merely choosing another slot is not a step to undo."""
        if (draft.pegs, draft.held) == (self.draft.pegs, self.draft.held):
            return self._replace(draft=draft)
        return self._replace(draft=draft, past=(*self.past, self.draft)[-UNDO_DEPTH:], future=())
