"""Generated exercises can be solved, by what their lesson teaches, and their tips are true."""

from functools import cache
from itertools import combinations_with_replacement, permutations, product

import pytest

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine import Feedback, score
from mastermind_qt.engine.game import Clue
from mastermind_qt.learn import method
from mastermind_qt.learn.course import CHAPTERS, LESSONS, ROUND
from mastermind_qt.learn.exercises import (
    FindTheCode,
    FitTheRows,
    FollowTheCard,
    MarkColours,
    OpenWell,
)
from mastermind_qt.protocol.deductions import at
from mastermind_qt.protocol.problems import Topic
from mastermind_qt.solver.problems.deducing import reach
from mastermind_qt.text.lessons import tip
from mastermind_qt.text.sentences import joined
from mastermind_qt.ui.screens.learn.words import reason
from tests.learn.answers import judged, position_of, right_answer
from tests.modes.driving import ask
from tests.player import code

SEEDS = [
    pytest.param(range(3), id="few"),
    pytest.param(range(3, 20), marks=pytest.mark.slow, id="many"),
]
TECHNIQUES = {
    "no-pegs": {"no-pegs"},
    "none-in-place": {"none-in-place"},
    "keep-a-notebook": {"only-choice"},
    "count-the-colours": {"count", "place", "add-up"},
    "compare-two-rows": {"compare"},
    "suppose-and-see": {"suppose"},
}


@cache
def round_of(name, seed):
    return [recipe(seed, place, ask) for place, recipe in enumerate(LESSONS[name].recipes)]


def exercises(name, seeds):
    return [each for seed in seeds for each in round_of(name, seed)]


def said_of(exercise, answer, misses=0):
    return reason(exercise, judged(exercise, answer), ReplyStyle.BLACK_WHITE, misses).spoken


def test_there_are_17_lessons_in_four_chapters_with_five_exercises_to_a_round():
    assert [len(chapter) for chapter in CHAPTERS] == [4, 4, 4, 5]
    assert {len(lesson.recipes) for lesson in LESSONS.values()} == {ROUND}


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("name", LESSONS)
def test_each_exercise_has_a_right_answer_a_tip_and_a_reason(dressed_app, name, seeds):
    for exercise in exercises(name, seeds):
        codes = tuple(position_of(exercise).codes)
        assert judged(exercise, right_answer(exercise)).right
        assert said_of(exercise, right_answer(exercise))
        assert joined([tip(exercise, codes, method.allowed(exercise.clues, codes).part)]).spoken
        assert len(codes) == 1 or not isinstance(exercise, FindTheCode)
        if exercise.offers:
            assert {judged(exercise, offer).right for offer in exercise.offers} == {True, False}
            assert not {clue.guess for clue in exercise.clues} & {*exercise.offers}


@pytest.mark.parametrize("name", LESSONS)
def test_a_seed_gives_the_same_round_and_another_seed_another(name):
    assert round_of.__wrapped__(name, 0) == round_of(name, 0) != round_of(name, 1)
    assert len(set(round_of(name, 0))) == ROUND


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("name", TECHNIQUES)
def test_a_lessons_technique_is_enough_and_those_before_it_are_not(name, seeds):
    earlier = set().union(*list(TECHNIQUES.values())[: list(TECHNIQUES).index(name)])
    deductions = [e for e in exercises(name, seeds) if isinstance(e, MarkColours | FindTheCode)]
    assert len(deductions) >= 3 * len(seeds)
    for exercise in deductions:
        answer = right_answer(exercise)
        if isinstance(exercise, MarkColours):
            goals = [exercise.fact(symbol) for symbol in answer]
        else:
            goals = [at(peg, [slot]) for slot, peg in enumerate(answer)]
        used = {step.argument.technique for step in judged(exercise, answer).steps}
        assert used & TECHNIQUES[name]
        assert used <= earlier | TECHNIQUES[name]
        assert not all(map(reach(exercise.rules, exercise.clues, earlier).knows, goals))


def fits(exercise, guess):
    return all(score(guess, played) == reply for played, reply in exercise.clues)


def replies(exercise):
    return [clue.feedback for clue in exercise.clues]


def outside(exercise, rows):
    return set(range(6)).difference(*(exercise.clues[row].guess for row in rows))


def one_row_earned_nothing(exercise):
    return replies(exercise).count((0, 0)) == 1


def colours_left_fit(exercise):
    return all(fits(exercise, guess) for guess in product(outside(exercise, (0, 1)), repeat=4))


def crosses_leave(exercise, slot):
    gone = {peg for guess, reply in exercise.clues if not any(reply) for peg in guess}
    return (
        set(range(6)) - gone - {guess[slot] for guess, reply in exercise.clues if not reply.exact}
    )


def compared(exercise, measure):
    """The slot in which the two rows differ, and the peg there of the one that does better."""
    worse, better = sorted((exercise.clues[n] for n in exercise.rows), key=lambda c: measure(c[1]))
    [slot] = [n for n in range(4) if worse.guess[n] != better.guess[n]]
    return slot, better.guess[slot], measure(better.feedback) - measure(worse.feedback)


def failing_keeps(exercise):
    """The ways to keep and share the pegs of the first row that no code that fits has."""
    guess, reply = exercise.clues[exercise.rows[0]]

    def way(each):
        kept = [n for n in range(4) if each[n] == guess[n]]
        return (*kept, *(min(each.count(peg), guess.count(peg)) for peg in guess))

    ways = {way(each) for each in method.codes_that_fit([Clue(guess, reply)])}
    return ways - set(map(way, position_of(exercise).codes))


def starts_with_most_pegs(exercise):
    *others, most = sorted(map(sum, replies(exercise)))
    return sum(replies(exercise)[exercise.rows[0]]) == most > max(others)


def every_such_test_works(exercise):
    codes, slot = position_of(exercise).codes, exercise.slot
    colours = {each[slot] for each in codes}
    [settled] = {each[:slot] + each[slot + 1 :] for each in codes}
    tests = [
        (*rest[:slot], there, *rest[slot:])
        for new in colours - set(settled)
        for there in colours - {new}
        for filler in set(range(6)) - colours
        for rest in permutations((new, filler, filler))
    ]
    slow = {method.groups(each, codes) for each in codes}
    return tests and min(method.groups(test, codes) for test in tests) > 2 and slow == {2}


def offers_are_the_codes(exercise):
    return exercise.offers == tuple(position_of(exercise).codes)


def only_one_offer_fits(exercise):
    return [fits(exercise, offer) for offer in exercise.offers].count(True) == 1


def is_refuted(exercise):
    [peg], slot = right_answer(exercise), exercise.slot
    [supposed] = judged(exercise, {peg}).steps[-1].supposed
    played = slot is None or peg in (clue.guess[slot] for clue in exercise.clues)
    return played and supposed == exercise.contrary(peg)


TIPS = {
    Topic.NO_PEGS: lambda e: (
        one_row_earned_nothing(e)
        and right_answer(e) == set(e.clues[replies(e).index((0, 0))].guess)
    ),
    Topic.NO_PEGS_FIT: colours_left_fit,
    Topic.NONE_IN_PLACE: lambda e: right_answer(e) == set(range(6)) - crosses_leave(e, e.slot),
    Topic.ALL_MISPLACED: lambda e: replies(e) == [(0, 4)],
    Topic.NOTEBOOK_SLOT: lambda e: crosses_leave(e, e.slot) == right_answer(e),
    Topic.NOTEBOOK_CODE: lambda e: all(
        crosses_leave(e, n) == {right_answer(e)[n]} for n in range(4)
    ),
    Topic.COUNT_COLOURS: lambda e: (
        one_row_earned_nothing(e)
        and right_answer(e) <= outside(e, [1 - e.rows[0]]) - outside(e, e.rows)
    ),
    Topic.COUNT_SLOT: lambda e: (
        replies(e)[1 - e.rows[0]].exact == 0
        and right_answer(e) == {e.clues[e.rows[0]].guess[e.slot]}
    ),
    Topic.ADD_UP: lambda e: (
        sum(map(sum, replies(e))) == 4
        and set(e.clues[0].guess) <= outside(e, [1])
        and right_answer(e) == outside(e, (0, 1))
    ),
    Topic.COUNT_CODE: one_row_earned_nothing,
    Topic.COMPARE_SLOT: lambda e: compared(e, lambda r: r.exact) == (e.slot, *right_answer(e), 1),
    Topic.COMPARE_COLOURS: lambda e: compared(e, sum)[1:] == (*right_answer(e), 1),
    Topic.COMPARE_CODE: lambda e: score(*(e.clues[n].guess for n in e.rows)).exact == 3,
    Topic.SUPPOSE_SLOT: is_refuted,
    Topic.SUPPOSE_COLOURS: is_refuted,
    Topic.CHECK_ONE_ROW: only_one_offer_fits,
    Topic.CHECK_TWO_ROWS: only_one_offer_fits,
    Topic.CHECK_THREE_ROWS: only_one_offer_fits,
    Topic.SORT_ONE_ROW: lambda e: len(set(e.clues[0].guess)) == 4 and not failing_keeps(e),
    Topic.SORT_TWO_ROWS: starts_with_most_pegs,
    Topic.GO_BACK_TWO_ROWS: lambda e: starts_with_most_pegs(e) and failing_keeps(e),
    Topic.GO_BACK_THREE_ROWS: lambda e: starts_with_most_pegs(e) and failing_keeps(e),
    Topic.MANY_CODES: lambda e: position_of(e).count > method.FEW,
    Topic.FEW_CODES: offers_are_the_codes,
    Topic.ALIKE_CODES: every_such_test_works,
    Topic.MAKE_SURE: lambda e: offers_are_the_codes(e) and len(e.clues) == 3,
}


@pytest.mark.parametrize("seeds", SEEDS)
@pytest.mark.parametrize("topic", Topic)
def test_what_a_tip_says_holds_for_its_topic(topic, seeds):
    [name] = [name for name in LESSONS if topic in (each.topic for each in round_of(name, 0))]
    assert [e for e in exercises(name, seeds) if e.topic is topic and not TIPS[topic](e)] == []


def test_the_first_lesson_has_no_repeats_and_the_second_always_a_peg_too_many(dressed_app):
    for each in exercises("read-a-reply", range(20)):
        assert len(set(each.secret)) == len(set(each.guess)) == 4
    for each in exercises("repeated-colours", range(20)):
        assert "Nothing for" in said_of(each, right_answer(each))


def test_any_code_that_fits_is_accepted_and_no_other():
    exercise = round_of("keep-move-drop", 0)[4]
    assert type(exercise) is FitTheRows
    accepted = [each for each in product(range(6), repeat=4) if judged(exercise, each).right]
    assert accepted == list(position_of(exercise).codes)


@pytest.mark.parametrize("name", TECHNIQUES)
def test_only_what_the_rows_leave_open_is_called_unsure(dressed_app, name):
    exercise = round_of(name, 0)[0]
    codes = position_of(exercise).codes
    for symbol in set(range(6)) - right_answer(exercise):
        attempt = judged(exercise, {symbol})
        left_open = any(map(exercise.fact(symbol).holds_for, codes))
        assert ("cannot be sure" in said_of(exercise, {symbol})) == left_open
        assert attempt.witness in codes if left_open else attempt.contrary


@pytest.mark.parametrize(("rows", "colours"), [((), "123456"), (("1123",), "456")])
def test_the_opening_that_is_praised_is_the_one_that_is_taught(dressed_app, rows, colours):
    exercise = OpenWell(tuple(Clue(code(row), Feedback(0, 0)) for row in rows))
    for guess in map("".join, combinations_with_replacement("1456", 4)):
        taught = len(set(guess)) == 3 and set(guess) <= set(colours)
        assert judged(exercise, code(guess)).right == taught
        assert ("No other guess" in said_of(exercise, code(guess))) == taught


def test_a_second_guess_of_the_same_shape_is_right_and_splits_the_codes_as_the_cards(dressed_app):
    exercise = FollowTheCard((Clue(method.OPENING, Feedback(0, 1)),))
    position = position_of(exercise)
    accepted = [each for each in position.codes if judged(exercise, each).right]
    assert {code("2445"), code("2664"), code("4354")} < set(accepted)
    assert all(position.split(each) == position.split(code("2445")) for each in accepted)
    assert said_of(exercise, code("2456")).endswith("guess is blue, yellow, yellow, purple.")


def test_the_method_names_a_guess_only_after_a_second_miss(dressed_app):
    exercise = round_of("split-evenly", 0)[0]
    [dull] = [e for e in exercise.offers if fits(exercise, e) and not judged(exercise, e).right]
    assert said_of(exercise, dull, 1) == "It fits, but so does a code with more different colours."
    assert "The method allows" in said_of(exercise, dull, 2)
