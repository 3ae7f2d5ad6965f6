"""Advice and reviews on boards that are too large to list."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from mastermind_qt.engine import Feedback, Rules, score
from mastermind_qt.engine.game import Clue
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import Grade, Strategy
from mastermind_qt.solver import Cancelled, Monitor, Position
from mastermind_qt.solver import position as position_module
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.fitting import best_fitting_guess, could_be_built
from mastermind_qt.solver.openings import every_opening
from mastermind_qt.solver.strategies import STRATEGIES

LARGEST = Rules(8, 10, 20)
DIFFERENT = Rules(8, 10, 20, repeats=False, guess_repeats=False)
SECRET = (3, 1, 4, 7, 5, 9, 2, 6)


@pytest.fixture(autouse=True)
def _small_samples(monkeypatch):
    monkeypatch.setattr(position_module, "MOST_LISTED", 4000)
    monkeypatch.setattr(position_module, "SAMPLED", 2000)


def clues_until(rules, at_most):
    rng, position = random.Random(3), Position(rules)
    while position.count > at_most:
        guess = rules.draw_secret(rng)
        position = position.after(guess, score(SECRET, guess))
    return position.clues


def position_of(rules, at_most):
    position = Position(rules)
    for clue in clues_until(rules, at_most):
        position = position.after(*clue)
    return position


def ask(question, solver=None):
    return (solver or Answerer()).answer(question, Monitor())


@pytest.mark.parametrize("size", [(9, 5), (8, 11), (6, 11), (21, 1)])
def test_a_board_past_the_limit_is_refused_by_name(size):
    with pytest.raises(ValueError, match=r"8 pegs of 10 symbols.*20 pegs and 1,000,000 codes"):
        Position(Rules(*size))


@pytest.mark.parametrize("size", [(9, 4), (4, 26), (7, 8), (8, 6)])
def test_boards_within_either_limit_are_taken(size):
    assert Position(Rules(*size)).count == size[1] ** size[0]


@pytest.mark.parametrize(
    "rules", [replace(DIFFERENT, length=7, symbols=8), Rules(8, 6, 20, hard=True)]
)
def test_the_computer_cracks_a_code_by_legal_guesses(rules):
    secret = rules.draw_secret(random.Random(1))
    clues = ask(questions.Rival(rules, (), secret=secret))
    assert clues[-1].guess == secret
    assert len(clues) <= 11
    for row, (guess, _) in enumerate(clues):
        rules.check_guess(guess)
        if rules.hard:
            assert all(score(guess, earlier) == reply for earlier, reply in clues[:row])


def test_there_is_one_opening_of_each_pattern():
    patterns = [tuple(sorted(Counter(guess).values())) for guess in every_opening(LARGEST)]
    assert len(patterns) == len(set(patterns)) == 22  # the partitions of 8
    assert len(every_opening(Rules(8, 6))) == 20
    assert every_opening(DIFFERENT) == [tuple(range(8))]
    assert every_opening(Rules(8, 10, repeats=False, hard=True)) == [tuple(range(8))]
    comparison = ask(questions.Compare(DIFFERENT, ()))
    assert (comparison.in_all, comparison.shortlist) == (1, False)


def test_advice_is_exact_only_when_it_is_proved():
    start, few, two = (position_of(LARGEST, at_most) for at_most in (10**8, 400, 2))
    for strategy in ("perfect", *STRATEGIES):
        for position in (start, few):
            guess, exact = position.advise(strategy)
            assert not exact
            assert max(position.split(guess).values()) < position.count / 4
        assert two.advise(strategy) == (two.codes[0], True)
    assert not start.evaluate().exact
    assert not few.evaluate(SECRET).exact
    assert two.evaluate().total == 2 * two.count - 1
    assert two.evaluate().exact


def test_figures_are_of_every_code_where_the_guess_is_of_a_sample():
    position, solver = position_of(LARGEST, 5_000_000), Answerer()
    asked = (LARGEST, position.clues)
    assert not position.is_listed
    suggestion = ask(questions.Suggest(*asked), solver)
    assert (suggestion.left, suggestion.exact) == (position.count, False)
    best, *others = ask(questions.Compare(*asked), solver).candidates
    assert (best.guess, best.to_go) == (suggestion.guess, pytest.approx(suggestion.average))
    assert all(sum(each.split.values()) == position.count and not each.exact for each in others)
    assert ask(questions.Weigh(*asked, guess=(0,) * 8), solver).to_go > best.to_go + 0.3
    assert ask(questions.Suggest(*asked, strategy=Strategy.CASUAL), solver).can_win
    assert position.dodge(best.guess) == max(best.split, key=best.split.get)
    verdict = ask(questions.Assess(*asked, guess=best.guess), solver)
    assert (verdict.grade, verdict.before, verdict.exact) == (Grade.BEST, position.count, False)


def test_a_repeated_guess_costs_about_a_row():
    clues = clues_until(LARGEST, 60)
    verdict = ask(questions.Judge(LARGEST, (*clues, clues[0]), advised=True, built=True))
    assert verdict.grade is Grade.BLUNDER
    assert verdict.cost == pytest.approx(1, abs=0.15)
    assert verdict.before == verdict.after


def test_the_last_row_goes_to_a_code_that_fits():
    clues = clues_until(LARGEST, 5_000_000)
    suggestion = ask(questions.Suggest(replace(LARGEST, rows=len(clues) + 1), clues))
    assert suggestion.can_win
    assert suggestion.winnable == 1


def test_earlier_questions_change_no_answer():
    clues, solver = clues_until(LARGEST, 400), Answerer()
    ask(questions.Weigh(LARGEST, clues, guess=SECRET), solver)
    ask(questions.Suggest(LARGEST, clues, strategy=Strategy.KNUTH), solver)
    assert ask(questions.Suggest(LARGEST, clues), solver) == ask(questions.Suggest(LARGEST, clues))


def test_a_guess_built_around_held_pegs_keeps_them_and_is_known_again():
    position = position_of(LARGEST, 5_000_000)
    for kept in (1, 3, 7):
        held = tuple(enumerate(SECRET))[:kept]
        guess = best_fitting_guess(position, held=held)
        assert guess[:kept] == SECRET[:kept]
        assert guess in position.codes
        assert could_be_built(position, guess, Monitor())


def test_a_strategy_is_played_out_only_against_few_codes():
    many, few = (position_of(LARGEST, at_most) for at_most in (600, 60))
    assert ask(questions.PlayOut(LARGEST, many.clues)) == {}
    assert sum(ask(questions.PlayOut(LARGEST, few.clues)).values()) == few.count


def test_uncovered_pegs_narrow_the_count():
    assert ask(questions.Count(LARGEST, (), ((0, 3), (7, 6)))) == (10**6, 10**8)


def test_the_conflict_names_the_rows_that_clash():
    first, second = clues_until(LARGEST, 1000)[:2]
    three, two = (Clue((0,) * 8, Feedback(zeros, 0)) for zeros in (3, 2))
    assert ask(questions.FindConflict(LARGEST, (first, second))) == ()
    assert ask(questions.FindConflict(LARGEST, (first, three, second, two))) == (1, 3)


def test_cancelled_work_can_be_asked_for_again():
    position, stopped = position_of(LARGEST, 5_000_000), Monitor()
    stopped.cancel()
    for work in (position.split, position.evaluate):
        with pytest.raises(Cancelled):
            work(SECRET, monitor=stopped)
    assert position.evaluate(SECRET) == position_of(LARGEST, 5_000_000).evaluate(SECRET)


@pytest.mark.parametrize(
    ("length", "symbols", "played"), [(8, 10, 7.69), (8, 6, 6.15), (7, 8, 6.5)]
)
def test_the_average_that_the_coach_states_is_near_that_of_its_games(length, symbols, played):
    """`played` is from `seeded_games` in the solver's benchmark, with luck taken out."""
    stated = Position(Rules(length, symbols, 20)).evaluate()
    assert (stated.guesses, stated.exact) == (pytest.approx(played, abs=0.1), False)
