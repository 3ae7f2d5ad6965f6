"""Every exercise can be solved, and every number in the lessons' words is true."""

import re
from itertools import combinations_with_replacement, product

import pytest

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine import Feedback, Rules, score
from mastermind_qt.learn.course import LESSONS
from mastermind_qt.learn.exercises import (
    FindTheCode,
    FitTheRows,
    FollowKnuth,
    MarkColours,
)
from mastermind_qt.protocol.deductions import not_at
from mastermind_qt.solver import Position
from mastermind_qt.text.lessons import teaching
from mastermind_qt.ui.screens.learn.words import reason
from tests.learn.answers import judged, position_of, right_answer
from tests.player import code

RED, BLUE = 0, 1
EXERCISES = {
    f"{name}-{n}": each for name in LESSONS for n, each in enumerate(LESSONS[name].exercises, 1)
}


def test_there_are_twelve_lessons_of_three_to_five_exercises(dressed_app):
    assert len(LESSONS) == 12
    for name, lesson in LESSONS.items():
        assert 3 <= len(lesson.exercises) <= 5
        assert len(teaching(name).tips) <= len(lesson.exercises)


@pytest.mark.parametrize("name", EXERCISES)
def test_it_has_a_right_answer_which_the_coach_can_explain(name):
    exercise = EXERCISES[name]
    attempt = judged(exercise, right_answer(exercise))
    assert attempt.right
    if isinstance(exercise, MarkColours | FindTheCode):
        supposes = "suppose" in [step.argument.technique for step in attempt.steps]
        assert attempt.steps
        assert supposes == name.startswith("suppose") or name.startswith("five")
    if isinstance(exercise, FindTheCode):
        assert position_of(exercise).count == 1
    if exercise.offers:
        assert [judged(exercise, offer).right for offer in exercise.offers].count(True) == 1


def test_any_code_that_fits_is_accepted_and_no_other():
    exercise = EXERCISES["check-before-you-guess-4"]
    assert type(exercise) is FitTheRows
    accepted = [each for each in product(range(6), repeat=4) if judged(exercise, each).right]
    assert accepted == list(position_of(exercise).codes)


def test_a_wrong_mark_is_met_with_a_code_that_fits():
    exercise = EXERCISES["no-pegs-2"]
    attempt = judged(exercise, right_answer(exercise) | {5})
    assert (attempt.right, attempt.symbol) == (False, 5)
    assert 5 in attempt.witness
    assert attempt.witness in position_of(exercise).codes


def said_of(exercise, answer):
    return reason(exercise, judged(exercise, answer), ReplyStyle.BLACK_WHITE).spoken


@pytest.mark.parametrize("name", [n for n in EXERCISES if isinstance(EXERCISES[n], MarkColours)])
def test_only_what_the_rows_leave_open_is_called_unsure(dressed_app, name):
    exercise = EXERCISES[name]
    for symbol in set(range(6)) - right_answer(exercise):
        left_open = any(map(exercise.fact(symbol).holds_for, codes(name)))
        assert ("cannot be sure" in said_of(exercise, {symbol})) == left_open
        assert left_open or judged(exercise, {symbol}).steps


def test_a_mark_against_the_rows_is_told_what_they_show(dressed_app):
    assert said_of(EXERCISES["count-the-colours-1"], {RED}) == "Red is not in the code."


@pytest.mark.parametrize(("number", "colours"), [(1, "123456"), (2, "123456"), (3, "456")])
def test_the_opening_that_is_praised_is_the_one_that_is_taught(dressed_app, number, colours):
    exercise = EXERCISES[f"open-well-{number}"]
    for guess in map("".join, combinations_with_replacement("1456", 4)):
        taught = len(set(guess)) == 3 and set(guess) <= set(colours)
        assert judged(exercise, code(guess)).right == taught
        assert ("No other guess" in said_of(exercise, code(guess))) == taught


def test_a_peg_that_earns_nothing_though_its_colour_is_in_the_code_is_explained(dressed_app):
    said = [said_of(each, right_answer(each)) for each in LESSONS["repeated-colours"].exercises]
    assert said[1].endswith("Nothing for red in slot 3: each peg of the code is matched only once.")
    assert ["Nothing for" in each for each in said] == [True, True, False, True]


def test_the_last_lesson_is_knuths_own_game():
    *choices, last = LESSONS["five-guesses"].exercises
    assert all(isinstance(each, FollowKnuth) for each in choices)
    assert [position_of(each).best_guess("knuth") for each in choices] == [
        row.guess for row in last.clues
    ]


def codes(name):
    return set(position_of(EXERCISES[name]).codes)


def replies(name):
    return [clue.feedback for clue in EXERCISES[name].clues]


def in_slot(name, slot):
    return {each[slot - 1] + 1 for each in codes(name)}


def first_supposition(name):
    """What the solution begins by supposing, and the rows that it follows that through."""
    step = judged(EXERCISES[name], right_answer(EXERCISES[name])).steps[0]
    return *step.supposed, set(step.rows)


def knuth_always_wins_in(position):
    guess = position.best_guess("knuth")
    after = (position.after(guess, reply) for reply in position.split(guess) if reply.exact < 4)
    return 1 + max(map(knuth_always_wins_in, after), default=0)


CLAIMS = {
    "one for each of your pegs": lambda: sum(score("1234", "5136")) == 2,
    "The code has one red, so only one red": lambda: (
        EXERCISES["repeated-colours-1"].secret.count(0) == 1
    ),
    "Slot 1 is on the left": lambda: EXERCISES["none-in-place-1"].slot == 0,
    "All four colours are in the code": lambda: replies("none-in-place-3") == [(0, 4)],
    "Row 1 rules out red. So what earned the small pegs of row 2": lambda: (
        replies("count-the-colours-1") == [(0, 0), (0, 2)]
    ),
    "together they earned four small pegs. The code has only four": lambda: (
        sum(map(sum, replies("count-the-colours-2"))) == 4
    ),
    "Row 2 has one more peg in place": lambda: replies("compare-two-rows-1") == [(1, 0), (2, 0)],
    "Compare rows 1 and 2 first": lambda: (
        score(*(row.guess for row in EXERCISES["compare-two-rows-3"].clues[:2])).exact == 3
    ),
    "Row 1 earned one small peg, and it is in place": lambda: (
        replies("check-before-you-guess-1") == [Feedback(1, 0)]
    ),
    "Suppose that blue is not in the code. How many pegs would rows 1 and 3": lambda: (
        first_supposition("suppose-and-see-2") == (not_at(BLUE, range(4)), {0, 2})
    ),
    "the one wrong peg of row 2 is its first. Could row 1 then": lambda: (
        replies("suppose-and-see-1") == [(1, 1), (3, 0)]
        and first_supposition("suppose-and-see-1") == (not_at(RED, [0]), {0, 1})
    ),
    "1,296 codes fit": lambda: Position(Rules()).count == 1296,
    "a pair and two single colours": lambda: Position(Rules()).best_guess() == code("1123"),
    "Three colours are out": lambda: len(in_slot("open-well-3", 1)) == 3,
    "All of these fit the rows": lambda: (
        set(EXERCISES["split-evenly-1"].offers) <= codes("split-evenly-1")
    ),
    "Only the last peg is unknown, and it could be any of four": lambda: (
        [len(in_slot("cannot-win-1", n)) for n in (1, 2, 3, 4)] == [1, 1, 1, 4]
    ),
    "begins with blue, blue, purple": lambda: (
        {each[:3] for each in codes("cannot-win-2")} == {code("225")}
    ),
    "Only the first peg is unknown: green, yellow, purple or orange": lambda: (
        codes("cannot-win-3") == {code(f"{n}633") for n in "3456"}
    ),
    "always wins in five": lambda: knuth_always_wins_in(Position(Rules())) == 5,
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_is_true(claim):
    assert CLAIMS[claim]()


def test_every_number_is_in_a_claim(dressed_app):
    words = " ".join(" ".join([idea, *tips]) for idea, tips in map(teaching, LESSONS))
    for claim in CLAIMS:
        assert claim in words
        words = words.replace(claim, "")
    assert re.findall(r".{20}(?:\d|[Tt]hree|four|five).{9}", words) == []
