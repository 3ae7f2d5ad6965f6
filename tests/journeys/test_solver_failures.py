"""Whatever waits for a solver that keeps dying says so, and can be tried again."""

from contextlib import contextmanager

import pytest
from PySide6.QtCore import QProcess

from mastermind_qt.controllers.jobs import SolverError
from tests.learn.answers import exercise_on_show, keys_for, right_answer

pytestmark = pytest.mark.own_solver


@pytest.fixture
def dying(qtbot, monkeypatch):
    """Within it the solver cannot start, and on leaving it the window has said so."""

    @contextmanager
    def broken(player):
        with monkeypatch.context() as patch, qtbot.captureExceptions() as faults:
            patch.setattr("sys.executable", "/no/such/python")
            yield
            player.wait_for_coach()
        assert {kind for kind, _, _ in faults} == {SolverError}
        assert player.name("solver-failed").endswith("has failed. Nothing is lost.")

    return broken


def try_again(player):
    player.click("try-again")
    assert not any(map(player.sees, ("solver-failed", "coach-failed")))
    player.wait_for_coach()


def test_check_asks_the_dodger_again_after_three_real_deaths(player, qtbot, announcements):
    player.prefer(coach=False)
    player.start("classic", "dodger")
    process = player.window.findChild(QProcess)
    process.started.connect(process.kill)
    with qtbot.captureExceptions():
        player.guess("1122")
        player.wait_until(lambda: player.sees("solver-failed"))
    process.started.disconnect(process.kill)
    player.wait_until(lambda: player.name("solver-failed") in announcements, seconds=5)
    player.press("Return")
    assert player.settled("row-1").startswith("Guess 1: red, red, blue, blue.")
    assert not player.sees("solver-failed")


def test_a_puzzle_needs_no_solver_and_its_hint_comes_at_the_next_try_by_keyboard(player, dying):
    with dying(player):
        player.start("classic", "puzzle")
        assert player.name("status") == "Exactly one code fits these rows"
        player.wait_for_coach()
        player.choose("hint")
    player.speak("en")
    for _ in range(60):
        if player.focus != "try-again":
            player.press("Tab")
    assert player.focus == "try-again"
    player.press("Return")
    assert player.settled("where-to-look")
    assert player.focus == "slot-1"


def test_the_computer_goes_on_breaking(player, dying):
    with dying(player):
        player.start("classic", "making")
        player.click("keep-in-head")
    assert player.name("status") == "The computer could not choose a guess"
    try_again(player)
    assert player.name("status") == "Set the reply, then press Check"


def test_a_drill_is_judged(player, dying):
    with dying(player):
        player.click("nav-learn", "drills")
        player.guess(keys_for(right_answer(exercise_on_show(player))))
    try_again(player)
    assert player.name("task") == "Right!"


def test_a_hint_comes(player, dying):
    with dying(player):
        player.guess("1122")
        player.choose("hint")
    try_again(player)
    assert player.name("where-to-look")


def test_a_review_comes_and_learn_does_not_call_the_game_faultless(player, dying):
    with dying(player):
        player.guess("1111", "3632")
    assert player.name("takeaway") == "No review yet. Your guesses could not be graded."
    player.click("nav-learn")
    player.wait_until(lambda: player.name("turns-due") == "Your games could not be graded")
    assert player.name("next-step") == "Next: Read a reply. Take the lesson"
    try_again(player)
    assert player.name("turns-due") == "1 turn to try again"
    player.click("nav-play")
    assert player.name("takeaway").startswith("Guess 1")


def test_analyse_counts(player, dying):
    with dying(player):
        player.click("nav-analyse")
        player.guess("112210")
    try_again(player)
    assert player.name("codes-left") == "Codes left: 256"


def test_the_message_can_be_dismissed_and_asking_the_coach_tries_again(player, dying):
    with dying(player):
        player.guess("1122")
    player.click("dismiss-solver-failed")
    assert player.focus == "slot-1"
    player.guess("1344")
    assert not player.sees("solver-failed")
    player.choose("fill-notebook")
    assert player.settled("codes-left") == "Codes left: 44"
