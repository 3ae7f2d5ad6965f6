"""Rows written down for analysis. Unlike a game's, they may be changed, and may be wrong."""

from typing import NamedTuple, Self

from mastermind_qt.engine import score
from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.assistance import Assistance
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.limits import ROWS
from mastermind_qt.engine.replies import possible_replies
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback

Clues = tuple[Clue, ...]
ON_NO_BOARD = -1  # in place of a symbol


class AssistedGame(NamedTuple):
    """The rows of a game that a sheet was made from, and the help that the player had with them."""

    clues: Clues
    assistance: Assistance


class Sheet(NamedTuple):
    """`lines` are the runs of rows that were tried, the oldest first. A sheet that is `veiled` was
    pasted as a puzzle, and the player has not asked for its answer yet."""

    rules: Rules = Rules()
    clues: Clues = ()
    code: Code | None = None
    lines: tuple[Clues, ...] = ()
    game: AssistedGame | None = None
    veiled: bool = False

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].won

    @property
    def may_be_a_puzzle(self) -> bool:
        """Words are left out: the player cannot know which of those that fit is meant."""
        unknown = self.code is None and not self.won
        return unknown and 0 < len(self.clues) < ROWS[-1] and self.rules.alphabet.symmetric

    @property
    def true_replies(self) -> dict[int, Feedback]:
        """Returns the right reply for each row that has one which the code would not give."""
        truths = [score(self.code, clue.guess) for clue in self.clues] if self.code else []
        return {row: true for row, true in enumerate(truths) if true != self.clues[row].feedback}

    def assistance_for(self, row: int) -> Assistance:
        """The game's help bears on a row only while it and those above it are the game's."""
        if self.game and self.game.clues[: row + 1] == self.clues[: row + 1]:
            return self.game.assistance
        return Assistance()

    def branching_to(self, clues: Clues) -> Self:
        """Puts other rows on the board, and keeps the present ones as a line."""
        lines = self.lines
        for new in (self.clues, clues):
            if new and not any(line[: len(new)] == new for line in lines):
                lines = (*(line for line in lines if new[: len(line)] != line), new)
        return self._replace(clues=clues, lines=lines)

    def under(self, rules: Rules) -> Self:
        """Moves to another board, and keeps the rows if they can all be played there."""
        old, new = self.rules.alphabet, rules.alphabet

        def carried(code: Code) -> Code:
            return tuple(_counterpart(symbol, old, new) for symbol in code)

        clues, *tried = (
            tuple(Clue(carried(guess), reply) for guess, reply in line)
            for line in (self.clues, *self.lines)
        )
        if new.family != old.family or not holds(rules, clues):
            return type(self)(rules)
        lines = tuple(line for line in tried if holds(rules, line))
        moved = type(self)(rules, clues, None, lines, veiled=self.veiled)
        try:
            return moved._replace(code=self.code and rules.check_secret(carried(self.code)))
        except ValueError:
            return moved


def _counterpart(symbol: int, old: Alphabet, new: Alphabet) -> int:
    """A hole stays a hole, and no peg becomes one."""
    if symbol == old.hole:
        return ON_NO_BOARD if new.hole is None else new.hole
    return ON_NO_BOARD if symbol == new.hole else symbol


def holds(rules: Rules, clues: Clues) -> bool:
    """Whether the board has room for these rows, and each by itself could be played on it."""
    try:
        return len(clues) <= rules.rows and all(
            reply in possible_replies(rules, rules.check_guess(guess)) for guess, reply in clues
        )
    except ValueError:
        return False
