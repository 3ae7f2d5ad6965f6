"""One game: its clues so far and, when the program knows it, its secret."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple, Self

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback, score


class Clue(NamedTuple):
    guess: Code
    feedback: Feedback

    @property
    def won(self) -> bool:
        return self.feedback.exact == len(self.guess)


class Outcome(StrEnum):
    UNFINISHED = "unfinished"
    WON = "won"
    LOST = "lost"
    GAVE_UP = "gave-up"


@dataclass(frozen=True, slots=True)
class Game:
    """Immutable: each move returns a new game."""

    rules: Rules
    # Kept out of repr so that no error message can give it away.
    secret: Code | None = field(repr=False)
    clues: tuple[Clue, ...] = ()
    gave_up: bool = False

    def __post_init__(self) -> None:
        if self.secret is not None:
            self.rules.check_secret(self.secret)

    @property
    def outcome(self) -> Outcome:
        if self.clues and self.clues[-1].won:
            return Outcome.WON
        if len(self.clues) >= self.rules.rows:
            return Outcome.LOST
        return Outcome.GAVE_UP if self.gave_up else Outcome.UNFINISHED

    @property
    def over(self) -> bool:
        return self.outcome is not Outcome.UNFINISHED

    def play(self, guess: Iterable[int]) -> Self:
        self._require_unfinished()
        if self.secret is None:
            raise ValueError("a game with no known secret cannot score a guess")
        code = self.rules.check_guess(guess)
        return replace(self, clues=(*self.clues, Clue(code, score(self.secret, code))))

    def give_up(self) -> Self:
        self._require_unfinished()
        return replace(self, gave_up=True)

    def _require_unfinished(self) -> None:
        if self.over:
            raise ValueError(f"the game was over after {len(self.clues)} guesses")
