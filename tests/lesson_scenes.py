"""Each stage of a lesson, and each kind of exercise."""

from mastermind_qt.learn.course import LESSONS
from tests.learn.answers import (
    exercise_on_show,
    keys_for,
    open_exercises,
    solve_exercises,
    wrong_answer,
)

NUMBERS = {name: number for number, name in enumerate(LESSONS, start=1)}


def press(player, *identifiers):
    """A small window may have scrolled them out of the pointer's reach."""
    for identifier in identifiers:
        player.find(identifier).click()
        player.wait_for_coach()


def example(name, steps, *then):
    """After all its steps comes the exercise that is done together."""

    def scene(player):
        player.click("nav-learn")
        press(player, f"lesson-{NUMBERS[name]}", *["onward"] * steps, *then)
        return player.window

    return scene


def exercise(name, *then, solved=0, missed=False):
    def scene(player):
        open_exercises(player, NUMBERS[name])
        solve_exercises(player, solved)
        if missed:
            player.guess(keys_for(wrong_answer(exercise_on_show(player))))
        press(player, *then)
        return player.window

    return scene


LESSON_SCENES = {
    "lesson-example": example("read-a-reply", 3),
    "lesson-example-hint": example("keep-a-notebook", 4),
    "lesson-example-build": example("keep-move-drop", 3),
    "lesson-example-split": example("open-well", 2),
    "lesson-example-groups": example("cannot-win", 3),
    "lesson-example-table": example("second-guess", 3),
    "lesson-together": example("suppose-and-see", 5, "suppose", "note-4-4"),
    "lesson-reply": exercise("read-a-reply", missed=True),
    "lesson-marks": exercise("count-the-colours", missed=True),
    "lesson-hint": exercise("compare-two-rows", "hint"),
    "lesson-offers": exercise("check-before-you-guess", missed=True),
    "lesson-card": example("second-guess", 4, "method-card"),
    "lesson-groups": exercise("cannot-win", missed=True),
    "lesson-stars": exercise("no-pegs", solved=5),
}
