"""What every mode can do, and which mode takes up a saved game."""

from collections.abc import Callable
from typing import Protocol

from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.modes.intents import Intent
from mastermind_qt.modes.saved import BREAKING, Saved
from mastermind_qt.modes.snapshot import Snapshot


class Mode(Protocol):
    @property
    def untouched(self) -> bool: ...
    def apply(self, intent: Intent) -> "Mode": ...
    def snapshot(self) -> Snapshot: ...
    def saved(self) -> Saved: ...


MODES: dict[str, Callable[[Saved], Mode]] = {BREAKING: Breaking.restore}


def restore(saved: Saved) -> Mode | None:
    """None for a mode that this version does not have."""
    return MODES[saved.mode](saved) if saved.mode in MODES else None
