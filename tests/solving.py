"""Ways to exercise the solver, and plain-Python solvers to check it against."""

from collections import Counter, defaultdict
from functools import cache
from itertools import product

import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.alphabets import DIGITS, WordList
from mastermind_qt.engine.books import BOOKS
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.variants import WORD_GAMES
from mastermind_qt.protocol.questions import BuildGuess
from mastermind_qt.solver import Position
from mastermind_qt.solver.book import open_book

SUPER = Rules(5, 8, 12)
BULLS_AND_COWS = Rules(4, 10, repeats=False, guess_repeats=False, alphabet=DIGITS)
WORD = Rules(5, 26, words=True)
OTHER_LISTS = [code for code, rules in WORD_GAMES.items() if rules != WORD]


def slow_but_for(*codes):
    """The other lists as a test's parameters, with only these in the default run."""
    slow = pytest.mark.slow
    return [each if each in codes else pytest.param(each, marks=slow) for each in OTHER_LISTS]


def of_words(rules):
    return isinstance(rules.alphabet, WordList)


def wins_by_row(position, choose, row=1):
    """Plays every code. `choose` gives the guess for a position."""
    guess, wins = choose(position), Counter()
    for feedback, size in position.split(guess).items():
        if feedback.exact == len(guess):
            wins[row] += 1
        elif size == 1:
            wins[row + 1] += 1
        else:
            wins += wins_by_row(position.after(guess, feedback), choose, row + 1)
    return wins


def rows_for_any_word(rules, choose=Position.best_guess):
    """As `wins_by_row`, for the computer against every word that a person may hide. It plays among
    the secrets while any fits, and then among all words."""

    def play(listed, anything):
        guess, wins = choose(listed if listed.count else anything), Counter()
        for reply in anything.split(guess):
            if reply.exact == rules.length:
                wins[len(listed.clues) + 1] += 1
            else:
                wins += play(listed.after(guess, reply), anything.after(guess, reply))
        return wins

    start = Position(rules)
    return play(start, start.among_choosable())


def total_of(wins):
    return sum(row * count for row, count in wins.items())


def random_guess(rules, rng):
    return Rules(rules.length, rules.symbols, repeats=rules.guess_repeats).draw_secret(rng)


def random_position(rules, rng, guesses=0, at_most=None):
    """After so many random guesses, and more if over `at_most` codes still fit."""
    position, secret = Position(rules), rules.draw_secret(rng)
    while len(position.clues) < guesses or position.count > (at_most or position.count):
        guess = random_guess(rules, rng)
        position = position.after(guess, score(secret, guess))
    return position


def booked_positions(name):
    book, start = open_book(BOOKS[name]), Position(BOOKS[name])
    for key in book.positions:
        position = start
        for guess, reply in (row.split(":") for row in key.split()):
            position = position.after(book.rules.alphabet.read(guess), map(int, reply))
        yield position


class Exhaustive:
    """Tries every guess everywhere: no bounds, no symmetry, no NumPy."""

    def __init__(self, rules):
        codes = product(range(rules.symbols), repeat=rules.length)
        self._guesses = [c for c in codes if rules.guess_repeats or len(set(c)) == len(c)]
        self._hard = rules.hard
        self._score, self.total, self.winnable = cache(score), cache(self._total), cache(self._wins)

    def losing_parts(self, codes, guess):
        parts = defaultdict(list)
        for code in codes:
            if code != guess:
                parts[self._score(code, guess)].append(code)
        return [tuple(part) for part in parts.values()]

    def total_after(self, codes, guess):
        return len(codes) + sum(map(self.total, self.losing_parts(codes, guess)))

    def winnable_after(self, codes, guess, rows):
        parts = self.losing_parts(codes, guess)
        return (guess in codes) + sum(self.winnable(part, rows - 1) for part in parts)

    def _options(self, codes):
        return codes if self._hard or len(codes) == 1 else self._guesses

    def _total(self, codes):
        useful = (g for g in self._options(codes) if self.losing_parts(codes, g) != [codes])
        return min(self.total_after(codes, guess) for guess in useful)

    def _wins(self, codes, rows):
        if rows <= 1:
            return rows
        return max(self.winnable_after(codes, guess, rows) for guess in self._options(codes))


def mixed_game(rules, rng):
    """Played carefully, carelessly or half and half. It stops short of its last row."""
    game, position = Game(rules, rules.draw_secret(rng)), Position(rules)
    care = rng.choice([0, 0.5, 1])
    while not game.over and len(game.clues) < rules.rows - 1:
        careful = rng.random() < care or (position.count == 1 and rng.random() < 0.6)
        game = game.play(rng.choice(position.codes) if careful else rules.draw_secret(rng))
        position = position.after(*game.clues[-1])
    return game


def mixed_positions(rules, rng):
    """Those of one game after another, each up to the first with one code."""
    while True:
        position = Position(rules)
        for clue in mixed_game(rules, rng).clues:
            if position.count > 1 and clue.feedback.exact < rules.length:
                position = position.after(*clue)
                yield position


def questions_to_build(rules, rng, count):
    """Yields every turn of mixed games, some with uncovered pegs and some with held ones."""

    def some(code, counts):
        slots = rng.sample(range(rules.length), min(rng.choice(counts), rules.length))
        return tuple((slot, code[slot]) for slot in sorted(slots))

    while True:
        game = mixed_game(rules, rng)
        for turn in range(min(len(game.clues), rules.length + 2)):
            drafted = game.clues[rng.randrange(turn + 1)].guess
            uncovered, held = some(game.secret, [0, 0, 0, 1]), some(drafted, [0] * 6 + [1, 2, 9])
            yield BuildGuess(rules, game.clues[:turn], uncovered, held)
            if not (count := count - 1):
                return
