"""Turns that went wrong, brought back until they have gone right three times."""

import random
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from mastermind_qt.engine.assistance import Assistance
from mastermind_qt.engine.encoding import read_position, write_position
from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.learn.exercises import ChooseGuess
from mastermind_qt.learn.notation import read_rows
from mastermind_qt.play.achievement import Achievements
from mastermind_qt.protocol.answers import Grading

DAY_MS = 86_400_000
# The wait after none, one and two right answers. It is a little short, for a daily habit.
GAPS = (0, DAY_MS * 5 // 6, DAY_MS * 17 // 6)
PREFIX = "turn "
# For a player with no slips of their own yet.
TYPICAL = (
    "1122:10 1344:01 3526:12",
    "1234:11 1356:02",
    "1123:30 3135:10",
    "1422:21 1362:01 2624:30",
    "1123:01 4251:01 3466:11",
)


class Turn(NamedTuple):
    """The rows before a guess. It holds no secret."""

    rules: Rules
    clues: tuple[Clue, ...]

    @property
    def achievement(self) -> str:
        return PREFIX + write_position(self.rules, self.clues)

    @property
    def can_be_shuffled(self) -> bool:
        """Whether its answer differs each time that it is set."""
        return bool(self.clues) and self.rules.alphabet.symmetric

    def is_due(self, achieved: Achievements, now: int) -> bool:
        found = achieved.get(self.achievement)
        if found is None:
            return True
        least = 0 if self.can_be_shuffled else GAPS[1]
        return found.level < len(GAPS) and abs(now - found.reached) >= max(GAPS[found.level], least)

    def exercise(self, rng: random.Random) -> ChooseGuess:
        """The colours and slots are shuffled, so that the answer cannot be remembered."""
        rules = self.rules
        if not self.can_be_shuffled:
            return ChooseGuess(self.clues, rules=rules)
        slots, symbols = (rng.sample(range(size), size) for size in (rules.length, rules.symbols))
        clues = (
            Clue(tuple(symbols[guess[n]] for n in slots), reply) for guess, reply in self.clues
        )
        return ChooseGuess(tuple(clues), rules=rules)


def slipped_turns(game: Game, grading: Grading, assistance: Assistance) -> list[Turn]:
    """The first of each cause: those after it mostly repeat it. A turn holds no uncovered pegs,
    so one that had them cannot be set again."""
    first = {cause: row for row, cause in reversed(grading.slips)}
    return [
        Turn(game.rules, game.clues[:row])
        for row in sorted(first.values())
        if 0 <= row < len(game.clues) and not (assistance.known_at(row) or assistance.undated)
    ]


def begun_turns(achieved: Achievements) -> Iterator[Turn]:
    """Turns outlive the games that they came from."""
    for name in achieved:
        if name.startswith(PREFIX):
            with suppress(ValueError):
                yield Turn(*read_position(name.removeprefix(PREFIX)))


def typical_turns() -> list[Turn]:
    return [Turn(Rules(), read_rows(rows, Rules())) for rows in TYPICAL]


def last_drilled(achieved: Achievements) -> int:
    """The time of the last answer that counted, or 0."""
    return max(
        (each.reached for each in achieved.values() if each.id.startswith(PREFIX)), default=0
    )
