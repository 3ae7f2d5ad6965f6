"""The course, through the real window."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.learn.course import LESSONS, ROUND
from mastermind_qt.learn.examples import done_together, worked_example
from mastermind_qt.learn.method import SECOND_GUESSES
from mastermind_qt.play import intents
from mastermind_qt.play.notebook import is_cell
from tests.archives import sql
from tests.learn.answers import (
    answer_rightly,
    exercise_on_show,
    keys_for,
    open_exercises,
    right_answer,
    snapshot_on_show,
    solve_exercises,
    wrong_answer,
)
from tests.lesson_scenes import NUMBERS, example, press

MISSED = "Not quite. Try again!"


def checks(player):
    buttons = player.window.findChildren(QAbstractButton)
    return sum(each.isVisible() and each.text() == "Check" for each in buttons)


def miss(player):
    player.guess(keys_for(wrong_answer(exercise_on_show(player))))
    assert player.settled("task") == MISSED


def do_as_told(player, step):
    """With the pointer, as the words of the lead say."""
    if intents.RubOutPencil() in step.does:
        player.click("rub-out", "take-offer")
        return
    player.click(*["suppose"] * (intents.Suppose() in step.does))
    for mark in step.marks:
        colour, slot = mark.symbols[0] + 1, mark.slots[0] + 1
        if not player.sees("notebook") or not (is_cell(mark) or player.sees("check")):
            player.click(f"tray-{colour}")
        else:
            box = f"note-{colour}-{slot}" if is_cell(mark) else f"count-{colour}"
            player.click(*[box] * (1 + bool(mark.least)))
    for slot, key in enumerate(step.row, start=1):
        if key != player.draft[slot - 1]:
            player.click(f"slot-{slot}")
            player.press("Del" if key == "." else key)
    if step.reply is not None:
        player.click(f"exact-{step.reply.exact}", f"misplaced-{step.reply.misplaced}")


def where_the_boxes_are(player):
    """Supposing adds a line under them, but no lead may move them."""
    player.wait_for_coach()
    return [player.point(each)[1] for each in ("note-1-1", "offer-1") if player.sees(each)]


def watch_the_example(player, name):
    said = []
    for _ in worked_example(name).steps:
        said.append(player.settled("coach-says"))
        assert checks(player) == 0
        assert not player.sees("coach-failed")
        player.press("Return")
    assert len(set(said)) == len(said)


@pytest.mark.parametrize("name", LESSONS)
def test_doing_what_the_coach_says_solves_the_exercise_that_is_done_together(player, name):
    player.click("nav-learn", f"lesson-{NUMBERS[name]}")
    watch_the_example(player, name)
    steps = done_together(name).steps
    for step in steps:
        lead, boxes = player.settled("tip"), where_the_boxes_are(player)
        do_as_told(player, step)
        assert name == "suppose-and-see" or where_the_boxes_are(player) == boxes
        assert (player.settled("tip") != lead) == bool(step.marks or step.row or step.reply)
    assert checks(player) == 1
    if steps:
        player.click("check" if player.sees("check") else "onward")
        assert player.settled("task") == "Right!"
    else:
        answer_rightly(player)
    player.press("Return")
    assert player.settled("subtitle") == "exercise 1 of 5"
    assert checks(player) == 1
    assert sql(player.folder, "SELECT * FROM learning") == []


def test_the_coach_does_not_approve_of_an_answer_that_it_has_just_refused(player):
    player.click("nav-learn", "lesson-3")
    watch_the_example(player, "no-pegs")
    player.press("1", "2", "3", "4", "Return")  # blue is one too many
    player.wait_for_coach()
    assert player.settled("task") == MISSED
    assert player.name("tip") == "When you have put that right, check again."


@pytest.mark.slow
def test_the_whole_course_by_keyboard_ends_at_the_method_card(player):
    player.press("Ctrl+3")
    assert player.focus == "next-step"
    player.press("Return")
    for name in LESSONS:
        watch_the_example(player, name)
        solve_exercises(player, 1 + ROUND)
        assert player.name("round-result").startswith("3 of 3 stars.")
        player.press("Return")
    player.wait_until(lambda: player.sees("print-card"), seconds=5)
    player.click("close")
    assert all(player.name(f"lesson-{n}").endswith("3 of 3 stars.") for n in NUMBERS.values())
    assert player.history() == []


def test_the_example_is_spoken_goes_back_and_cannot_be_meddled_with(player, announcements):
    player.click("nav-learn", "lesson-5")
    assert announcements[-1].startswith("Keep a notebook. example, step 1 of 6. Nobody can keep")
    player.click("note-4-1", "tray-1", "onward")
    assert announcements[-1].startswith("Row 1 earned nothing. So I write 0 for red")
    assert (player.name("note-4-1"), player.draft) == ("yellow, slot 1: open", "....")
    assert player.name("note-1-1").endswith("ruled out")
    player.click("step-back")
    assert player.name("note-1-1").endswith("open")


def test_the_second_guess_shows_the_whole_table_and_opens_the_card_at_no_cost(player):
    example("second-guess", 3)(player)
    assert all(player.sees(f"second-guess-{exact}-{other}") for exact, other in SECOND_GUESSES)
    player.click("onward", "method-card")
    assert player.sees("second-guess-1-0")
    assert sql(player.folder, "SELECT * FROM learning") == []


def test_the_examples_use_the_coach_even_if_it_is_switched_off(player):
    player.prefer(coach=False)
    example("keep-a-notebook", 3)(player)
    assert "Look at row 3." in player.name("coach-says")


def test_the_stars_of_a_round_follow_straight_on_from_the_last_verdict(player):
    open_exercises(player, 1)
    solve_exercises(player)
    reason, result = player.find("reason"), player.find("round-result")
    gap = result.mapToGlobal(QPoint()).y() - reason.mapToGlobal(QPoint(0, reason.height())).y()
    assert 0 <= gap < 4 * reason.fontMetrics().height()
    assert reason.height() < 8 * reason.fontMetrics().height()


def test_a_miss_outlasts_quitting_and_the_best_round_gives_the_stars(launch, announcements):
    player = launch()
    open_exercises(player, 1)
    solve_exercises(player, 1)
    player.press("Return")
    second = exercise_on_show(player)
    miss(player)
    assert announcements[-1].startswith(MISSED)
    player.quit()
    player = launch()
    player.click("nav-learn", "lesson-1")
    assert (player.name("subtitle"), exercise_on_show(player)) == ("exercise 2 of 5", second)
    solve_exercises(player, 4)
    assert player.name("round-result") == "2 of 3 stars. Right at once and without help: 4 of 5."
    player.click("five-more")
    solve_exercises(player)
    player.click("five-more")
    for _ in range(ROUND):
        miss(player)
        answer_rightly(player)
        result = player.sees("round-result") and player.name("round-result")
        player.press("Return")
    assert (result[:13], player.name("title")) == ("1 of 3 stars.", "Repeated colours")
    player.click("back")
    assert player.name("lesson-1") == "Read a reply. 3 of 3 stars."


@pytest.mark.parametrize(
    ("name", "tool"),
    [("count-the-colours", "hint"), ("keep-move-drop", "build"), ("second-guess", "method-card")],
)
def test_leaving_for_the_example_does_not_undo_help(player, name, tool):
    open_exercises(player, NUMBERS[name])
    first = exercise_on_show(player)
    press(player, tool, *["confirm"] * (tool == "method-card"))
    assert checks(player) == 1
    press(player, "back", f"lesson-{NUMBERS[name]}", "to-example", "to-exercises")
    assert exercise_on_show(player) == first
    answer_rightly(player)
    assert sql(player.folder, "SELECT level FROM learning") == [(1,)]


def test_aids_are_open_only_where_the_lesson_teaches_them(player):
    player.prefer(vet=True)
    opened = {}
    for name, number in NUMBERS.items():
        open_exercises(player, number)
        aids = ("try-row", "build", "fill-notebook", "best-guess")
        opened[name] = [aid for aid in aids if player.action(aid).isEnabled()]
        assert not snapshot_on_show(player).help.trying
        press(player, "back")
    assert {name: aids for name, aids in opened.items() if aids} == {
        "check-before-you-guess": ["try-row"],
        "keep-move-drop": ["build"],
        "when-a-choice-fails": ["build"],
        "a-whole-game": ["try-row", "build"],
    }


def test_a_whole_game_plays_only_guesses_that_fit_and_hides_its_code(player):
    open_exercises(player, NUMBERS["a-whole-game"])
    player.guess("1123")
    assert player.settled("row-1").startswith("Guess 1: red, red, blue, green.")
    miss(player)
    assert player.name("reason").startswith("This cannot be the code.")
    assert (player.name("row-2"), player.name("code")) == ("Guess 2: not played", "Code: hidden")
    assert exercise_on_show(player).hidden is None
    player.press("Ctrl+Backspace")
    player.guess(keys_for(right_answer(exercise_on_show(player))))
    assert player.settled("task") == "Crack the code with guesses that fit"
    answer_rightly(player)
    assert player.name("task") == f"Cracked in {len(snapshot_on_show(player).clues)}!"
    assert player.name("code") != "Code: hidden"
    assert sql(player.folder, "SELECT level FROM learning") == [(1,)]


@pytest.mark.parametrize(
    ("number", "message"),
    [(1, "This guess earns at least one small peg."), (3, "Mark a colour first.")],
)
def test_a_stray_enter_is_no_miss(player, number, message):
    open_exercises(player, number)
    player.press("Return")
    assert player.message == message
    assert sql(player.folder, "SELECT * FROM learning") == []


def test_crossing_out_the_other_colours_of_a_slot_answers_for_it(player):
    open_exercises(player, NUMBERS["keep-a-notebook"])
    exercise = exercise_on_show(player)
    others = set(range(6)) - right_answer(exercise)
    player.click(*(f"note-{colour + 1}-{exercise.slot + 1}" for colour in others), "onward")
    assert player.settled("task") == "Right!"


def test_a_round_is_made_while_the_example_is_watched(player):
    example("suppose-and-see", 0)(player)
    player.window.findChild(Jobs).close()
    player.click("to-exercises")
    assert player.name("subtitle") == "exercise 1 of 5"


def test_marks_begin_at_the_tray_and_are_judged_with_their_reasons(player):
    example("no-pegs", 3)(player)
    assert player.focus == "tray-1"
    player.press("Space", "Return")
    assert player.settled("step-1") == "Row 2 earned no small pegs. So green is not in the code."
    player.click("tray-2", "onward")
    assert player.settled("reason").startswith("You cannot be sure about blue. The code might be")
