"""A puzzle as it is set: rows that leave one code."""

import random
from enum import StrEnum
from typing import NamedTuple, Self

from mastermind_qt.engine.encoding import read_position, write_pegs, write_position
from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import score

MOST_EFFORT = 999


class Technique(StrEnum):
    """The hardest kind of step that a solution needs, the easiest first."""

    ONE_ROW = "one-row"
    TWO_ROWS = "two-rows"
    SUPPOSE = "suppose"


class Riddle(NamedTuple):
    """`effort` is that of its easiest known solution, or 0 if none has been measured.

    >>> Riddle.read("5 421 3 4 10 1100 124:12 441:20").text
    '5 421 3 4 10 1100 124:12 441:20'
    """

    rules: Rules
    clues: tuple[Clue, ...]
    answer: Code
    effort: int = 0

    @classmethod
    def read(cls, text: str) -> Self:
        """May raise ValueError."""
        effort, keys, position = text.split(maxsplit=2)
        rules, clues = read_position(position)
        answer = rules.check_secret(rules.alphabet.read(keys))
        fits = bool(clues) and all(score(answer, guess) == reply for guess, reply in clues)
        if not fits or not 0 <= int(effort) <= MOST_EFFORT:
            raise ValueError("these are not the rows and the answer of a puzzle")
        return cls(rules, clues, answer, int(effort))

    @property
    def position(self) -> str:
        """This tells it from every other puzzle."""
        return write_position(self.rules, self.clues)

    @property
    def text(self) -> str:
        return f"{self.effort} {write_pegs(self.answer, self.rules)} {self.position}"

    @property
    def game(self) -> Game:
        return Game(self.rules, self.answer, self.clues)

    def shuffled(self, rng: random.Random) -> Self:
        """The same steps solve it with its symbols, slots and rows in any order. Words stay."""
        rules = self.rules
        if not rules.alphabet.symmetric:
            return self
        slots, symbols = (rng.sample(range(size), size) for size in (rules.length, rules.symbols))

        def moved(code: Code) -> Code:
            return tuple(symbols[code[slot]] for slot in slots)

        rows = rng.sample(self.clues, len(self.clues))
        clues = tuple(Clue(moved(guess), reply) for guess, reply in rows)
        return self._replace(clues=clues, answer=moved(self.answer))


def position_in(text: str) -> str:
    """Finds the position in a riddle's text, much faster than by reading it."""
    return text.split(" ", 2)[-1]
