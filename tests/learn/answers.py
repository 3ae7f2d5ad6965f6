"""Solves and judges exercises, with the solver in the same process."""

from mastermind_qt.controllers.tutor import Tutor
from mastermind_qt.engine import Feedback, score
from mastermind_qt.learn.exercises import Answer, FitTheRows, FollowKnuth, GiveReply, MarkColours
from mastermind_qt.solver import Position
from tests.modes.driving import ask


def position_of(exercise):
    position = Position(exercise.rules)
    for clue in exercise.clues:
        position = position.after(*clue)
    return position


def right_answer(exercise):
    if isinstance(exercise, GiveReply):
        return score(exercise.secret, exercise.guess)
    position = position_of(exercise)
    if isinstance(exercise, MarkColours):
        return frozenset(
            n for n in range(6) if all(map(exercise.fact(n).holds_for, position.codes))
        )
    if isinstance(exercise, FitTheRows):
        return position.codes[-1]
    return position.best_guess("knuth" if isinstance(exercise, FollowKnuth) else "perfect")


def judged(exercise, answer):
    """The answer is a reply, a set of colours or a guess."""
    return exercise.judge(Answer(answer, answer, answer), ask)


def keys_for(answer):
    return "".join(map(str, answer if isinstance(answer, Feedback) else (n + 1 for n in answer)))


def exercise_on_show(player):
    return player.window.findChild(Tutor).session.board.snapshot.detail.exercise


def answer_rightly(player):
    player.guess(keys_for(right_answer(exercise_on_show(player))))
    assert player.settled("task").startswith("Right!")
