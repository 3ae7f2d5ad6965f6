"""How the coach differs where the codes are words: a player cannot know which can be the secret,
and the replies alone seldom lead all the way to it."""

from collections.abc import Callable

from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.engine.rules import Code
from mastermind_qt.solver.position import Position
from mastermind_qt.solver.space import Space


def of_words(space: Space) -> bool:
    return isinstance(space.rules.alphabet, WordList)


def player_knows_the_code(position: Position) -> bool:
    return position.count == 1 and not of_words(position.space)


def is_never_secret(position: Position, guess: Code) -> bool:
    """Tells whether a guess that fits all that is known cannot win even so."""
    known = position.count < position.rules.secret_count
    return of_words(position.space) and known and (len(guess), 0) not in position.split(guess)


def words_left(
    position: Position, after: Callable[[int], Position]
) -> tuple[tuple[Code, ...], ...]:
    """Returns the words that are left `after` each number of rows, until there is one.

    There are none unless exactly one word fits all the rows.
    """
    rows = len(position.clues)
    if not of_words(position.space) or after(rows).count != 1:
        return ()
    return tuple(tuple(after(row + 1).codes) for row in range(rows) if after(row).count > 1)
