"""The day that is chosen in the calendar of dailies."""

from datetime import date

from mastermind_qt.controllers.clock import Clock
from mastermind_qt.engine.daily import FIRST_DAY


class ChosenDay:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self.today = self.day = clock.today()

    def choose(self, day: date) -> None:
        """A day with no daily stands for the nearest that has one."""
        self.day = min(max(day, FIRST_DAY), self.today)

    def follow_clock(self) -> None:
        """When a new day begins, it becomes the chosen one."""
        if (today := self._clock.today()) != self.today:
            self.today = self.day = today
