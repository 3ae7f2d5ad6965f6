"""Cancelling long work, following its progress, and rationing it."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


class Cancelled(Exception):
    """The work was stopped through its Monitor."""


class Monitor:
    """Lets another thread stop a search. `on_progress` is called, in the search's own thread,
    with a share from 0 to 1 that never falls."""

    def __init__(self, on_progress: Callable[[float], object] | None = None) -> None:
        if on_progress is not None and not callable(on_progress):
            raise ValueError(f"on_progress must be a function, not {on_progress!r}")
        self._on_progress = on_progress
        self._share = 0.0
        self.cancelled = False

    def cancel(self) -> None:
        self.cancelled = True

    def report(self, share: float) -> None:
        if self._on_progress is not None and share > self._share:
            self._share = share
            self._on_progress(share)


class OverBudget(Exception):
    pass


class Meter:
    """Counts work, so that an answer never depends on the machine's speed.

    A unit is about a nanosecond of a recent processor.
    """

    def __init__(self, monitor: Monitor | None = None) -> None:
        if not isinstance(monitor, Monitor | None):
            raise ValueError(f"monitor must be a Monitor, not {monitor!r}")
        self.monitor = monitor or Monitor()
        self.spent = 0
        self._limit: float = math.inf
        self.expected: float = math.inf  # if known, progress is the share of this that is spent

    @contextmanager
    def until(self, limit: float) -> Iterator[None]:
        """The block is quietly abandoned once more than `limit` has been spent."""
        self._limit = limit
        try:
            with suppress(OverBudget):
                yield
        finally:
            self._limit = math.inf

    def spend(self, units: int) -> None:
        self.spent += units
        if self.monitor.cancelled:
            raise Cancelled
        if self.expected < math.inf:
            self.monitor.report(min(0.99, round(self.spent / self.expected, 2)))
        if self.spent > self._limit:
            raise OverBudget
