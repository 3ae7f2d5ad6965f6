import random
from fractions import Fraction
from itertools import combinations, product

import pytest

from mastermind_qt.engine import Feedback, Rules, score
from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import Fortune, Grade
from mastermind_qt.solver import Monitor, Position
from mastermind_qt.solver.answering import Answerer
from tests.player import code
from tests.solving import SUPER, Exhaustive, random_guess, random_position


@pytest.fixture(scope="module")
def ask():
    coach = Answerer()
    return lambda question: coach.answer(question, Monitor())


def review(ask, secret, guesses, rules=None):
    game = Game(rules or Rules(), secret)
    for guess in guesses:
        game = game.play(guess)
        yield ask(questions.Judge(game.rules, game.clues))


def test_the_worked_case(ask):
    verdicts = list(review(ask, code("3632"), map(code, ["1122", "1344", "5566", "3526", "3632"])))
    costs = [Fraction(77, 1296), Fraction(5, 256), Fraction(13, 44), Fraction(1, 2), 0]
    assert [verdict.cost for verdict in verdicts] == costs


def test_par_costs_and_luck_add_up_exactly_to_the_guesses_taken(ask):
    rng = random.Random(1)
    for _ in range(25):
        secret = Rules().draw_secret(rng)
        tries = [random_guess(Rules(), rng) for _ in range(rng.randrange(10))]
        guesses = [*(guess for guess in tries if guess != secret), secret]
        verdicts = list(review(ask, secret, guesses))
        assert Fraction(5625, 1296) + sum(each.cost + each.luck for each in verdicts) == len(
            guesses
        )
        assert all(each.exact and each.cost >= 0 for each in verdicts)


@pytest.mark.parametrize(
    ("hundredths", "grade"),
    [
        (0, "BEST"),
        (1, "GOOD"),
        (15, "INACCURACY"),
        (39, "INACCURACY"),
        (40, "MISTAKE"),
        (80, "BLUNDER"),
    ],
)
def test_the_grades_limits(hundredths, grade):
    assert Grade.of(Fraction(hundredths, 100)) is Grade[grade]


def test_the_best_try_for_the_last_row_is_not_marked_down(ask):
    guesses = [code("1122"), code("1555")]
    *_, with_time = review(ask, code("1555"), guesses)
    *_, last_row = review(ask, code("1555"), guesses, Rules(rows=2))
    assert with_time.cost > 0
    assert (last_row.cost, last_row.grade) == (0, Grade.BEST)


@pytest.mark.parametrize("rows_left", [1, 2, 3])
@pytest.mark.parametrize("hard", [False, True])
def test_in_the_last_rows_a_guess_that_wins_less_often_is_never_best(ask, rows_left, hard):
    rules, rng, worse = Rules(3, 4, 1 + rows_left, hard=hard), random.Random(rows_left), 0
    plain = Exhaustive(rules)
    for _ in range(12):
        position = random_position(rules, rng, 1)
        codes = tuple(position.codes)
        guesses = codes if hard else list(product(range(4), repeat=3))
        wins = {guess: plain.winnable_after(codes, guess, rows_left) for guess in guesses}
        for guess in guesses:
            clue = Clue(guess, score(rng.choice(codes), guess))
            verdict = ask(questions.Judge(rules, (*position.clues, clue)))
            if wins[guess] < max(wins.values()):
                worse += 1
                assert verdict.grade is not Grade.BEST
                assert verdict.wins == (wins[guess], wins[verdict.better])
            else:
                assert verdict.wins is None
    assert worse or (hard and rows_left == 1)


def test_a_reply_that_is_called_unlucky_was_not_the_kindest_nor_a_lucky_one_the_worst(ask):
    rng, fortunes = random.Random(4), set()
    for number in range(120):
        position = random_position(Rules(), rng, 2 + number % 2)
        guess, secret = rng.choice(position.codes), rng.choice(position.codes)
        verdict = ask(
            questions.Judge(Rules(), (*position.clues, Clue(guess, score(secret, guess))))
        )
        if guess != secret:
            fortunes.add(verdict.fortune)
            sizes = [size for reply, size in position.split(guess).items() if reply != (4, 0)]
            assert verdict.fortune is not Fortune.UNLUCKY or verdict.after > min(sizes)
            assert verdict.fortune is not Fortune.LUCKY or verdict.after < max(sizes)
    assert fortunes == set(Fortune) - {Fortune.HIT}


def test_a_verdict_on_a_big_board_says_that_it_is_an_estimate(ask):
    [verdict] = review(ask, code("12345"), [code("11111")], SUPER)
    assert not verdict.exact
    assert verdict.grade in (Grade.MISTAKE, Grade.BLUNDER)


def test_a_conflict_is_a_smallest_one(ask):
    def fits(clues):
        position = Position(Rules())
        for clue in clues:
            position = position.after(*clue)
        return position.count > 0

    rng, sizes = random.Random(3), set()
    for _ in range(25):
        replies = (Feedback(rng.randrange(2), rng.randrange(1, 3)) for _ in range(6))
        clues = tuple(Clue(random_guess(Rules(), rng), reply) for reply in replies)
        rows = ask(questions.FindConflict(Rules(), clues))
        sizes.add(len(rows))
        assert fits([clues[row] for row in rows] or clues) == (not rows)
        assert all(map(fits, combinations(clues, max(0, len(rows) - 1))))
    assert len(sizes) > 2
