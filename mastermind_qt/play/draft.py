"""The row being built, before it is submitted."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from mastermind_qt.engine.rules import Code
from mastermind_qt.play import intents
from mastermind_qt.play.refusal import Reason, Refusal


class Draft(NamedTuple):
    """`chosen` is where the next peg goes: None once the row has been filled.

    A hold belongs to its peg: it moves with it, and ends when the peg is removed or replaced.
    """

    pegs: tuple[int | None, ...]
    held: frozenset[int] = frozenset()
    chosen: int | None = 0

    @classmethod
    def empty(cls, length: int) -> Self:
        return cls((None,) * length)

    @property
    def gaps(self) -> list[int]:
        return [slot for slot, peg in enumerate(self.pegs) if peg is None]

    @property
    def blank(self) -> bool:
        return len(self.gaps) == len(self.pegs)

    @property
    def in_hand(self) -> int:
        """The slot meant by "this peg": the chosen one if filled, else the nearest before it."""
        last = len(self.pegs) - 1 if self.chosen is None else self.chosen
        for slot in range(last, -1, -1):
            if self.pegs[slot] is not None:
                return slot
        raise Refusal(Reason.NO_PEG)

    @property
    def held_pegs(self) -> tuple[tuple[int, int], ...]:
        pegs = enumerate(self.pegs)
        return tuple((slot, peg) for slot, peg in pegs if slot in self.held and peg is not None)

    def code(self) -> Code:
        if self.gaps:
            raise Refusal(Reason.ROW_INCOMPLETE)
        return tuple(peg for peg in self.pegs if peg is not None)

    def edit(self, intent: intents.Edit) -> Self:
        match intent:
            case intents.Place(symbol, slot):
                return self._place(symbol, self.chosen if slot is None else slot)
            case intents.Choose(slot):
                return self._replace(chosen=slot)
            case intents.MoveSideways(offset):
                return self._step(offset)
            case intents.Swap(first, second):
                return self._swap(first, second)
            case intents.Nudge(offset):
                slot = self._nearest(self.in_hand + offset)
                return self._swap(self.in_hand, slot)._replace(chosen=slot)
            case intents.Clear(slot):
                return self._clear(self.chosen if slot is None else slot)
            case intents.RemoveLast():
                return self._remove_last()
            case intents.ClearRow():
                return self.only_held()
            case intents.Fill(code):
                if any(self.pegs[slot] != code[slot] for slot in self.held):
                    raise Refusal(Reason.HELD_PEG_IN_THE_WAY)
                return self.filled_with(code)
            case intents.ToggleHold(slot):
                return self._toggle_hold(self.in_hand if slot is None else slot)
        raise TypeError(f"a draft cannot {intent!r}")

    def filled_with(self, pegs: Sequence[int | None]) -> Self:
        held = frozenset(slot for slot in self.held if pegs[slot] == self.pegs[slot])
        first_gap = next((slot for slot, peg in enumerate(pegs) if peg is None), None)
        return self._replace(pegs=tuple(pegs), held=held, chosen=first_gap)

    def only_held(self) -> Self:
        return self.filled_with(
            [peg if slot in self.held else None for slot, peg in enumerate(self.pegs)]
        )

    def _with(self, slot: int, peg: int | None) -> Self:
        return self.filled_with((*self.pegs[:slot], peg, *self.pegs[slot + 1 :]))

    def _place(self, symbol: int, slot: int | None) -> Self:
        if slot is None:
            raise Refusal(Reason.ROW_FULL)
        draft = self._with(slot, symbol)
        # Typing over a full row goes on through it; otherwise only the gaps are visited.
        stops = draft.gaps if self.gaps else sorted(set(range(len(self.pegs))) - draft.held)
        return draft._replace(chosen=next((stop for stop in stops if stop > slot), draft.chosen))

    def _step(self, offset: int) -> Self:
        if self.chosen is None:
            return self._replace(chosen=0 if offset > 0 else len(self.pegs) - 1)
        return self._replace(chosen=self._nearest(self.chosen + offset))

    def _nearest(self, slot: int) -> int:
        return min(max(slot, 0), len(self.pegs) - 1)

    def _swap(self, first: int, second: int) -> Self:
        moved = {first: second, second: first}
        pegs = [self.pegs[moved.get(slot, slot)] for slot in range(len(self.pegs))]
        held = frozenset(moved.get(slot, slot) for slot in self.held)
        return self.filled_with(pegs)._replace(held=held)

    def _clear(self, slot: int | None) -> Self:
        if slot is None:
            return self._remove_last()
        return self._with(slot, None)._replace(chosen=slot)

    def _remove_last(self) -> Self:
        loose = [s for s, peg in enumerate(self.pegs) if peg is not None and s not in self.held]
        if loose:
            return self._clear(loose[-1])
        if self.held:
            raise Refusal(Reason.ONLY_HELD_PEGS)
        return self

    def _toggle_hold(self, slot: int) -> Self:
        if self.pegs[slot] is None:
            raise Refusal(Reason.NO_PEG)
        return self._replace(held=self.held ^ {slot})
