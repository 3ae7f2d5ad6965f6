"""Time, in milliseconds."""

import time
from datetime import date, timedelta


class Clock:
    pace = 1500  # between the moves of a game that plays by itself

    def now(self) -> int:
        """Returns the time since 1970."""
        return time.time_ns() // 1_000_000

    def today(self) -> date:
        """It follows the local calendar, so a change of the clocks cannot skip or repeat a day."""
        return date(*time.localtime(max(0, self.now() // 1000))[:3])

    def until_midnight(self) -> int:
        tomorrow = self.today() + timedelta(1)
        return max(0, round(time.mktime(tomorrow.timetuple()) * 1000) - max(0, self.now()))

    def ticks(self) -> int:
        """Unlike `now`, this does not jump when the date is set."""
        return time.monotonic_ns() // 1_000_000


class Stopwatch:
    def __init__(self, clock: Clock, elapsed: int = 0) -> None:
        self._clock = clock
        self._banked = elapsed
        self._since: int | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def elapsed(self) -> int:
        return self._banked + (0 if self._since is None else self._clock.ticks() - self._since)

    def toggle(self) -> None:
        self._banked = self.elapsed
        self._since = None if self.running else self._clock.ticks()
