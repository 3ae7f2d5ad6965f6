"""One try at a problem: a secret, and rows that are drawn for it."""

import random
from collections.abc import Callable, Sequence
from typing import TypeVar

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback, score
from mastermind_qt.solver.position import Position

T = TypeVar("T")


class Unsuitable(Exception):
    """These rows do not suit the topic, so others must be drawn."""


def require(condition: object) -> None:
    if not condition:
        raise Unsuitable


class Draw:
    def __init__(self, start: Position, rng: random.Random) -> None:
        self.start = self.position = start
        self.rng, self.rules = rng, start.rules
        self.secret = rng.choice(start.codes)

    @property
    def clues(self) -> tuple[Clue, ...]:
        return self.position.clues

    def pick(self, options: Sequence[T]) -> T:
        require(options)
        return self.rng.choice(options)

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        return tuple(self.rng.sample(items, len(items)))

    def play(self, guess: Code) -> None:
        require(guess != self.secret and all(guess != clue.guess for clue in self.clues))
        self.position = self.position.after(guess, score(self.secret, guess))

    def add_row(self, replies: str) -> None:
        """Adds a row of two colours or more that earns one of these replies, such as "01 10"."""
        reply = Feedback(*map(int, self.pick(replies.split())))
        guess = self.pick(self.start.after(self.secret, reply).codes)  # scoring is symmetric
        require(len(set(guess)) > 1)
        self.play(guess)

    def add_rows(self, *replies: str) -> None:
        for each in self.shuffled(replies):
            self.add_row(each)

    def play_as_a_person(self, until: Callable[[Position], bool]) -> None:
        """Opens with a pair and two singles, and goes on with guesses that fit."""
        pair, *singles = self.rng.sample(range(self.rules.symbols), 3)
        self.play((pair, pair, *singles))
        while not until(self.position):
            self.play(self.pick(self.position.codes))
