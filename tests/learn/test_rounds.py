"""Stars, as they are read from what is stored."""

import json
from pathlib import Path

import pytest

from mastermind_qt.learn.course import LESSONS, up_next
from mastermind_qt.learn.rounds import Round
from mastermind_qt.play.achievement import Achievement, merged

LESSON = LESSONS["read-a-reply"]
FROZEN = Path(__file__).parents[1] / "storage" / "frozen"
# How many exercises each lesson of version 1.0 had.
RELEASED = {
    "read-a-reply": 4, "repeated-colours": 4, "no-pegs": 4, "none-in-place": 4,
    "count-the-colours": 4, "compare-two-rows": 3, "check-before-you-guess": 4,
    "suppose-and-see": 3, "open-well": 3, "split-evenly": 3, "cannot-win": 3, "five-guesses": 5,
}  # fmt: skip


def played(seed, levels, when=1):
    names = map(Round(LESSON.name, seed).achievement, range(5))
    return [Achievement(name, int(level), when) for name, level in zip(names, levels, strict=False)]


@pytest.mark.parametrize(
    ("levels", "stars"),
    [("2222", 0), ("22220", 0), ("22111", 1), ("12122", 2), ("22221", 2), ("22222", 3)],
)  # fmt: skip
def test_a_round_earns_stars_by_how_many_were_right_at_once(levels, stars):
    assert LESSON.stars(merged(played(7, levels))) == stars


def test_the_best_round_counts_and_two_rounds_are_never_mixed():
    achieved = merged([*played(1, "22211", 10), *played(2, "11122", 20), *played(3, "22", 30)])
    assert (LESSON.stars(achieved), LESSON.practised(achieved)) == (2, 20)
    assert LESSON.next_round(achieved, 1).to_do == [2, 3, 4]
    assert LESSON.next_round(merged([*achieved.values(), *played(3, "22111")]), 1).seed == 4


def test_the_stars_of_a_frozen_backup_stay_beside_a_worse_round():
    entries = json.loads((FROZEN / "version-3.json").read_text())["learning"]
    old = [Achievement(**entry) for entry in entries]
    assert LESSON.stars(merged(old)) == LESSON.stars(merged([*old, *played(1, "11111")])) == 2
    assert up_next(merged(old)).name == "repeated-colours"


@pytest.mark.parametrize(("name", "count"), RELEASED.items())
def test_every_lesson_of_the_first_release_keeps_its_stars(name, count):
    old = [Achievement(f"lesson {name} {n + 1}", 2, 1) for n in range(count)]
    assert (LESSONS[name].stars(merged(old)), LESSONS[name].stars(merged(old[:-1]))) == (3, 0)


@pytest.mark.parametrize("end", ["", "x 1", "1 6", "1 0", "01 1", "-1 1", "9" * 900 + " 1", "٣ 1"])
def test_an_entry_that_names_no_exercise_is_passed_over(end):
    achieved = merged([Achievement(f"round {LESSON.name} {end}", 2, 1)])
    assert LESSON.unfinished_round(achieved) is None
