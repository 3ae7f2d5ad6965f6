"""Solves and judges exercises, with the solver in the same process."""

from mastermind_qt.controllers.tutor import Tutor
from mastermind_qt.engine import Feedback, score
from mastermind_qt.learn import method
from mastermind_qt.learn.course import ROUND
from mastermind_qt.learn.exercises import (
    Answer,
    FitTheRows,
    FollowTheCard,
    GiveReply,
    MarkColours,
    TellApart,
)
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
        return position.codes[position.count // 2]
    if isinstance(exercise, FollowTheCard):
        return method.allowed(exercise.clues, list(position.codes)).guesses[0]
    return position.best_guess("most-parts" if isinstance(exercise, TellApart) else "perfect")


def judged(exercise, answer):
    """The answer is a reply, a set of colours or a guess."""
    return exercise.judge(Answer(answer, answer, answer), ask)


def wrong_answer(exercise):
    if isinstance(exercise, GiveReply):
        return Feedback(4, 0)
    if isinstance(exercise, MarkColours):
        return frozenset([min(set(range(6)) - right_answer(exercise))])
    guesses = (*exercise.offers, *((symbol,) * 4 for symbol in range(6)))
    played = [clue.guess for clue in exercise.clues]
    return next(each for each in guesses if each not in played and not judged(exercise, each).right)


def keys_for(answer):
    return "".join(map(str, answer if isinstance(answer, Feedback) else (n + 1 for n in answer)))


def snapshot_on_show(player):
    return player.window.findChild(Tutor).session.board.snapshot


def exercise_on_show(player):
    return snapshot_on_show(player).detail.exercise


def answer_rightly(player):
    """A whole game is played to its end."""
    player.wait_for_coach()
    for _ in range(exercise_on_show(player).rules.rows):
        player.guess(keys_for(right_answer(exercise_on_show(player))))
        player.wait_for_coach()
        if True in snapshot_on_show(player).marking:
            return
        assert snapshot_on_show(player).detail.misses == 0
    raise AssertionError("the exercise was never solved")


def open_exercises(player, number):
    """From anywhere to the round of a lesson."""
    player.click("nav-learn")
    player.find(f"lesson-{number}").click()
    if player.sees("to-exercises"):
        player.find("to-exercises").click()
    player.wait_for_coach()


def solve_exercises(player, count=ROUND):
    """It stops on the last of them, which is then solved."""
    for number in range(count):
        if number:
            player.press("Return")
        answer_rightly(player)
