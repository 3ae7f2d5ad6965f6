"""What is kept of puzzles among a player's achievements, and all that follows from it.

No achievement is ever removed or lowered, so deleting a game or importing a backup undoes no miss.
The ids are in docs/developer/data.md.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from enum import IntEnum, StrEnum
from typing import NamedTuple

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.riddle import Riddle, position_in
from mastermind_qt.modes.puzzle.mode import Puzzle, Series
from mastermind_qt.modes.puzzle.rating import FIRST_RATINGS, Difficulty, Rating
from mastermind_qt.play.achievement import Achievements

RATED = re.compile(r"rated (next|numbered|daily) (easy|medium|hard) (([1-9]\d{0,2}) .+)")
AGAIN = "again "


class Source(StrEnum):
    """One rated puzzle from each of these may wait for its answer at no cost."""

    NEXT = "next"
    NUMBERED = "numbered"
    DAILY = "daily"


class FirstTry(IntEnum):
    """A miss is highest, so that no success in another copy of the game can cover it."""

    OPEN = 0
    SUCCESS = 1
    MISS = 2


class Solved(IntEnum):
    """How far the player has got with a numbered puzzle."""

    NOT_YET = 0
    WITH_HELP = 1
    AT_ONCE = 2


class Rated(NamedTuple):
    source: Source
    difficulty: Difficulty
    text: str  # of the riddle
    effort: int
    result: FirstTry


def rated_id(source: Source, difficulty: Difficulty, riddle: Riddle) -> str:
    return f"rated {source} {difficulty} {riddle.text}"


def again_id(riddle: Riddle) -> str:
    """Its level is 0 after a miss, and 1 once the puzzle has been solved again without help."""
    return AGAIN + riddle.text


def numbered_id(number: int) -> str:
    return f"puzzle {number}"


def levels_of(puzzle: Puzzle) -> dict[str, int]:
    """Returns the achievements that follow from a game so far, by id."""
    game, riddle, levels = puzzle.play.game, puzzle.riddle, dict[str, int]()
    won = game.outcome is Outcome.WON
    missed = bool(puzzle.play.help) or (game.over and not won)
    if puzzle.rated:
        source = Source.DAILY if puzzle.day else Source.NUMBERED if puzzle.number else Source.NEXT
        result = FirstTry.MISS if missed else FirstTry.SUCCESS if won else FirstTry.OPEN
        levels[rated_id(source, puzzle.difficulty, riddle)] = int(result)
    if puzzle.number and (won or missed):
        solved = Solved.WITH_HELP if missed or puzzle.play.practice else Solved.AT_ONCE
        levels[numbered_id(puzzle.number)] = int(solved if won else Solved.NOT_YET)
    retried = puzzle.play.practice and puzzle.series is not Series.PRACTICE
    if not puzzle.day and (missed or (won and retried)):
        levels[again_id(riddle)] = int(not missed)
    return levels


def readable(text: str) -> Riddle | None:
    with suppress(ValueError):
        return Riddle.read(text)
    return None


class Results:
    """`difficulty` sets the first rating, until a rated puzzle has been seen."""

    def __init__(self, achieved: Achievements, difficulty: Difficulty = Difficulty.MEDIUM) -> None:
        self._achieved = achieved
        self._in_order = sorted(achieved.values(), key=lambda each: (each.reached, each.id))
        self.rated: dict[str, Rated] = {}  # by position, in the order in which they were first seen
        for each in self._read_rated():
            position = position_in(each.text)
            first = self.rated.get(position, each)
            self.rated[position] = first._replace(result=max(first.result, each.result))
        self.difficulty = next((each.difficulty for each in self.rated.values()), difficulty)
        latest = {each.source: each for each in self.rated.values()}
        self.waiting = {key: each for key, each in latest.items() if each.result is FirstTry.OPEN}
        self.changes: dict[str, int] = {}  # to the rating, by position
        self.rating = Rating(FIRST_RATINGS[self.difficulty])
        for position, each in self.rated.items():
            if each is not self.waiting.get(each.source):
                before = self.rating
                self.rating = before.after(each.effort, each.result is FirstTry.SUCCESS)
                self.changes[position] = round(self.rating.value) - round(before.value)

    def solved(self, number: int) -> Solved | None:
        """Returns None for a numbered puzzle that has had neither an answer nor a hint."""
        found = self._achieved.get(numbered_id(number))
        return None if found is None else Solved(min(found.level, Solved.AT_ONCE))

    def is_open(self, position: str) -> bool:
        """Whether it was seen and left, so that its first answer is still to come."""
        return position in self.rated and self.rated[position].result is FirstTry.OPEN

    def failed(self) -> list[str]:
        """Lists the texts of the puzzles that were skipped and then of those that were missed, the
        latest first. Some may have been put right since."""
        waiting = self.waiting.values()
        skipped = (e.text for p, e in self.rated.items() if self.is_open(p) and e not in waiting)
        missed = (e.id.removeprefix(AGAIN) for e in self._in_order if e.id.startswith(AGAIN))
        return [*missed, *skipped][::-1]

    def put_right(self) -> set[str]:
        """Returns the positions of those that have since been solved without help."""
        entries = (each for each in self._in_order if each.level and each.id.startswith(AGAIN))
        return {position_in(each.id.removeprefix(AGAIN)) for each in entries}

    def _read_rated(self) -> Iterator[Rated]:
        for name, level, _ in self._in_order:
            if found := RATED.fullmatch(name):
                result = FirstTry(min(level, FirstTry.MISS))
                yield Rated(Source(found[1]), Difficulty(found[2]), found[3], int(found[4]), result)
