"""The books' totals must be what play really reaches, so these play their positions out."""

import random
from dataclasses import replace

import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.engine.books import BOOKS, booked_average
from mastermind_qt.solver import Monitor, Position, planning
from mastermind_qt.solver.book import fingerprint, open_book
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.review import judge
from tests.player import code
from tests.solving import (
    BULLS_AND_COWS,
    SUPER,
    WORD,
    booked_positions,
    of_words,
    total_of,
    wins_by_row,
)

SOLVED = [name for name in BOOKS if name.startswith("classic")]
SEARCHED = [name for name in BOOKS if name not in SOLVED]


def played_total(position):
    return total_of(wins_by_row(position, Position.best_guess))


def following(position, guess):
    replies = (reply for reply in position.split(guess) if reply.exact < len(guess))
    return [position.after(guess, reply) for reply in replies]


@pytest.fixture
def no_searching(monkeypatch):
    for name in ("plan", "total_after"):
        monkeypatch.setattr(planning, name, lambda *_: pytest.fail("the book was not used"))


@pytest.mark.parametrize("name", BOOKS)
def test_a_book_was_made_for_the_words_that_ship(name):
    made_for = open_book(BOOKS[name]).made_for
    assert made_for == fingerprint(BOOKS[name]), f"run packaging/make_book.py {name}"


@pytest.mark.parametrize("part", ["secrets", "familiar"])
def test_one_word_less_shows_in_the_fingerprint(part, monkeypatch):
    before, fewer = fingerprint(WORD), getattr(ENGLISH, part)()[1:]
    monkeypatch.setattr(type(ENGLISH), part, lambda _: fewer)
    assert fingerprint(WORD) != before


@pytest.mark.parametrize("name", SOLVED)
def test_classics_books_are_what_the_search_finds(name):
    start, openings = Position(BOOKS[name]), open_book(BOOKS[name]).openings
    space = start.space
    assert start.evaluate()[1:] == (True, planning.plan(space, space.secrets, Meter()).total)
    assert len(openings) == 5
    for opening in map(code, openings):
        total, exact = planning.total_after(space, space.secrets, opening, Meter())
        assert start.evaluate(opening)[1:] == (exact, total)


@pytest.mark.parametrize("name", SEARCHED)
def test_every_booked_guess_is_legal_and_comes_with_its_total(name, no_searching):
    for position in booked_positions(name):
        rules, guess = position.rules, position.best_guess()
        assert rules.check_guess(guess) == guess
        assert not rules.hard or all(score(guess, old) == reply for old, reply in position.clues)
        assert not of_words(rules) or rules.alphabet.write(guess) in rules.alphabet.familiar()
        assert position.evaluate(guess) == position.evaluate()
        assert position.planned_average(guess, Monitor()) == position.evaluate().guesses


@pytest.mark.parametrize("name", SEARCHED)
def test_the_second_guesses_add_up_to_the_first(name, no_searching):
    start = Position(BOOKS[name])
    parts = following(start, start.best_guess())
    assert start.evaluate().total == start.count + sum(part.evaluate().total for part in parts)
    assert not start.evaluate().exact
    assert booked_average(start.rules) == start.evaluate().guesses


@pytest.mark.parametrize(
    ("name", "least", "most"),
    [
        ("super", 0, 178_499),
        ("super-hard", 179_929, 180_029),
        ("bulls-and-cows", 26_274, 26_274),
        ("word-en", 0, 4.52 * WORD.secret_count),
        ("word-en-hard", 0, 4.52 * WORD.secret_count),
    ],
)
def test_the_books_are_strong_and_beat_no_published_optimum(name, least, most):
    assert least <= Position(BOOKS[name]).evaluate().total <= most


@pytest.mark.parametrize("name", SEARCHED)
def test_play_reaches_the_totals_of_a_sample_of_positions(name):
    small = [each for each in booked_positions(name) if 20 < each.count < 150]
    for position in random.Random(1).sample(small, 2):
        assert played_total(position) == position.evaluate().total


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in SEARCHED if not name.startswith("super")])
def test_play_reaches_the_total_of_the_whole_game(name):
    start = Position(BOOKS[name])
    wins = wins_by_row(start, Position.best_guess)
    assert total_of(wins) == start.evaluate().total
    assert max(wins) <= start.rules.rows


@pytest.mark.parametrize("rules", [SUPER, replace(SUPER, hard=True), BULLS_AND_COWS])
def test_a_book_serves_any_relabelling_of_its_guesses(rules, no_searching):
    rng = random.Random(2)
    slots, colours = (rng.sample(range(n), n) for n in (rules.length, rules.symbols))

    def relabelled(guess):
        return tuple(colours[guess[slot]] for slot in slots)

    start = Position(rules)
    opening = start.best_guess()
    assert start.evaluate(relabelled(opening)) == start.evaluate()
    pairs = zip(following(start, opening), following(start, relabelled(opening)), strict=True)
    for plain, twin in pairs:
        assert twin.evaluate(relabelled(plain.best_guess())) == plain.evaluate()
        assert twin.split(twin.best_guess()) == plain.split(plain.best_guess())


def test_play_from_a_relabelled_opening_reaches_the_same_total():
    position = Position(BULLS_AND_COWS).after((7, 2, 9, 4), (1, 2))
    assert played_total(position) == position.evaluate().total


@pytest.mark.parametrize(
    ("rules", "ever_worse"),
    [
        (SUPER, [*map(code, ["88776", "12345", "56565", "22221", "33333"])]),
        (WORD, [*map(ENGLISH.read, ["stale", "least", "adieu", "fuzzy"])]),
    ],
)
def test_an_opening_costs_more_the_worse_it_is(rules, ever_worse):
    start = Position(rules)
    afters = (start.after(guess, (0, 0)) for guess in ever_worse)
    costs = [
        judge(start, after, Monitor(), (), advised=False, built=False).cost for after in afters
    ]
    assert costs == sorted(set(costs))
    assert costs[0] == 0


@pytest.mark.parametrize("rules", [SUPER, BULLS_AND_COWS])
def test_no_estimate_makes_a_guess_look_better_than_the_books(rules):
    start = Position(rules)
    position = start.after(start.best_guess(), (0, 1))
    guesses = [rules.draw_secret(random.Random(seed)) for seed in range(30)]
    totals = [position.evaluate(guess).total for guess in guesses]
    assert position.evaluate().total <= min(totals) < max(totals)


def test_a_book_serves_any_number_of_rows():
    assert Position(replace(SUPER, rows=20)).evaluate() == Position(SUPER).evaluate()


def test_a_book_is_left_once_a_peg_is_uncovered():
    position = Position(BULLS_AND_COWS).knowing(0, 9).after((0, 1, 2, 3), (1, 2))
    assert position.evaluate().total == played_total(position)


@pytest.mark.parametrize("rules", [replace(SUPER, repeats=False), Rules(5, 7)])
def test_other_boards_have_only_estimates(rules):
    assert open_book(rules) is None
    assert not Position(rules).evaluate().exact
