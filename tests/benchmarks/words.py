"""`python -m tests.benchmarks.words [CODE ...]`: strength and speed on each word list."""

import random
import sys
from dataclasses import replace

from mastermind_qt.engine import score
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.variants import WORD_GAMES
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.protocol.questions import Suggest
from mastermind_qt.solver import Monitor, Position
from mastermind_qt.solver.answering import Answerer
from tests.benchmarks.hints import share_with_a_fact
from tests.benchmarks.solver import spread, timed, timing_into
from tests.solving import rows_for_any_word, total_of, wins_by_row

GAMES = POSITIONS = 30


def whole_play(rules):
    seconds = []
    wins = wins_by_row(Position(rules), timing_into(seconds))
    total = total_of(wins)
    average = total / wins.total()
    print(f"  every secret: {total:,} ({average:.3f}), at most {max(wins)}; {spread(seconds)}")


def off_the_book(rules):
    """The player opens with any secret, and asks for a best guess in every later row. Each game
    has a new solver, so its first answer includes setting up the list."""
    rng, seconds = random.Random(1), []
    for _ in range(GAMES):
        secret, guess, answerer, clues = *map(rules.draw_secret, [rng] * 2), Answerer(), ()
        while guess != secret:
            clues += (Clue(guess, score(secret, guess)),)
            question = Suggest(rules, clues, (), Strategy.PERFECT)
            taken, suggestion = timed(answerer.answer, question, Monitor())
            seconds.append(taken)
            guess = suggestion.guess
    print(f"  {GAMES} games off the book: {spread(seconds)}")


def any_word(rules):
    seconds = []
    wins = rows_for_any_word(rules, timing_into(seconds))
    late = sum(count for row, count in wins.items() if row > rules.rows)
    print(f"  any of {wins.total():,} words: {late} too late; {spread(seconds)}")


def hints(rules):
    share, _, _, seconds = share_with_a_fact(rules, POSITIONS)
    print(f"  hints in {POSITIONS} positions: {share:.0%} have a new fact; {spread(seconds)}")


if __name__ == "__main__":
    for code in sys.argv[1:] or WORD_GAMES:
        for hard in (False, True):
            print(code, "in hard mode" if hard else "")
            for measure in (whole_play, off_the_book, any_word):
                measure(replace(WORD_GAMES[code], hard=hard))
                sys.stdout.flush()
        hints(WORD_GAMES[code])
