"""What a player asks for. A drop, a click and a key all become the same value.

Slots, rows and symbols count from 0. A slot of None means the one that the player has chosen.
"""

from dataclasses import dataclass


class Intent:
    """Anything that can be asked of a mode."""


class Edit(Intent):
    """An intent that changes only the draft row."""


@dataclass(frozen=True)
class Place(Edit):
    symbol: int
    slot: int | None = None


@dataclass(frozen=True)
class Choose(Edit):
    slot: int


@dataclass(frozen=True)
class Step(Edit):
    """Choose the slot `offset` places to the right."""

    offset: int


@dataclass(frozen=True)
class Swap(Edit):
    first: int
    second: int


@dataclass(frozen=True)
class Clear(Edit):
    slot: int | None = None


@dataclass(frozen=True)
class RemoveLast(Edit):
    pass


@dataclass(frozen=True)
class ClearRow(Edit):
    pass


@dataclass(frozen=True)
class ToggleHold(Edit):
    slot: int | None = None


@dataclass(frozen=True)
class CopyRow(Intent):
    row: int = -1


@dataclass(frozen=True)
class Undo(Intent):
    pass


@dataclass(frozen=True)
class Redo(Intent):
    pass


@dataclass(frozen=True)
class CycleNote(Intent):
    """A symbol of None means that of the peg in hand (see `Draft.in_hand`)."""

    symbol: int | None = None


@dataclass(frozen=True)
class Submit(Intent):
    pass


@dataclass(frozen=True)
class GiveUp(Intent):
    pass


@dataclass(frozen=True)
class Explain(Intent):
    """Show how a row's reply came about, or stop showing it. None means the next row."""

    row: int | None = None
