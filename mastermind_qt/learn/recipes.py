"""How the exercises of a round are made. The round's seed decides them all."""

import random
from collections.abc import Callable
from functools import partial

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback, score
from mastermind_qt.learn.exercises import Exercise, FollowTheCard, GiveReply, OpenWell
from mastermind_qt.learn.method import CLASSIC, OPENING
from mastermind_qt.protocol.problems import Topic
from mastermind_qt.protocol.questions import Ask, MakeProblem

# It is given the round's seed and its own place there, and returns None until the solver answers.
Recipe = Callable[[int, int, Ask], Exercise | None]
COLOURS = range(CLASSIC.symbols)
PAIR_AND_SINGLES, OTHER_SHAPES = (0, 0, 1, 2), ((0, 0, 0, 1), (0, 0, 1, 1), (0, 1, 2, 3))
PLACES = 16  # more than a round has, so that no two exercises share a seed


def posed(topic: Topic, kind: Callable[..., Exercise], *, offering: bool = True) -> Recipe:
    """The solver makes up the position."""

    def make(seed: int, place: int, ask: Ask) -> Exercise | None:
        problem = ask(MakeProblem(CLASSIC, (), topic=topic, seed=seed * PLACES + place))
        if problem is None:
            return None
        return kind(topic=topic, **(problem if offering else problem._replace(offers=()))._asdict())

    return make


def _in_turn(
    draw: Callable[[random.Random], Exercise | None], what: Callable[[Exercise], object]
) -> Recipe:
    """Draws until it has an exercise for this place that differs in `what` from those before."""

    def make(seed: int, place: int, ask: Ask) -> Exercise:
        rng, found = random.Random(seed), dict[object, Exercise]()
        while len(found) <= place:
            if (exercise := draw(rng)) is not None:
                found.setdefault(what(exercise), exercise)
        return list(found.values())[place]

    return make


def _reply_to(exercise: Exercise) -> Feedback:
    assert isinstance(exercise, GiveReply)
    return score(exercise.secret, exercise.guess)


def _single_pegs(rng: random.Random) -> Exercise | None:
    secret, guess = (tuple(rng.sample(COLOURS, CLASSIC.length)) for _ in range(2))
    return None if secret == guess else GiveReply(secret=secret, guess=guess)


def _repeated_pegs(rng: random.Random) -> Exercise | None:
    """The guess has a colour of the code more often than the code does."""
    secret, guess = (tuple(rng.choices(COLOURS, k=CLASSIC.length)) for _ in range(2))
    spare = any(guess.count(peg) > secret.count(peg) for peg in secret)
    return GiveReply(secret=secret, guess=guess) if spare else None


def _after_the_opening(rng: random.Random) -> Exercise | None:
    """The replies come as often as they do in games, so the commonest are learnt first."""
    clue = Clue(OPENING, score(tuple(rng.choices(COLOURS, k=CLASSIC.length)), OPENING))
    return None if clue.won else FollowTheCard((clue,))


single_pegs = _in_turn(_single_pegs, _reply_to)
repeated_pegs = _in_turn(_repeated_pegs, _reply_to)
second_guess = _in_turn(_after_the_opening, lambda exercise: exercise.clues)


def _shaped(shape: Code, rng: random.Random) -> Code:
    colours = rng.sample(COLOURS, len(COLOURS))
    return tuple(colours[peg] for peg in rng.sample(shape, len(shape)))


def pick_an_opening(seed: int, place: int, ask: Ask) -> Exercise:
    rng = random.Random(seed * PLACES + place)
    shapes = [PAIR_AND_SINGLES, *rng.sample(OTHER_SHAPES, 2)]
    rng.shuffle(shapes)
    return OpenWell(offers=tuple(_shaped(shape, rng) for shape in shapes))


def own_opening(seed: int, place: int, ask: Ask) -> Exercise:
    return OpenWell()


def open_again(seed: int, place: int, ask: Ask) -> Exercise:
    guess = _shaped(PAIR_AND_SINGLES, random.Random(seed * PLACES + place))
    return OpenWell((Clue(guess, Feedback(0, 0)),))


def _game(kind: type[Exercise], seed: int, place: int, ask: Ask) -> Exercise:
    return kind(
        hidden=tuple(random.Random(seed * PLACES + place).choices(COLOURS, k=CLASSIC.length))
    )


def whole_game(kind: type[Exercise]) -> Recipe:
    """Each of its turns is an exercise of this kind."""
    return partial(_game, kind)
