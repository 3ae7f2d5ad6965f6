"""`python -m tests.benchmarks.reading [GAMES [LANGUAGE [WORDS ...]]]`: prints games to be read.

Each has its review, a ladder of hints and a built guess. With WORDS, they are on those lists.
"""

import random
import sys
from itertools import cycle, islice

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine import Rules
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.variants import NAMED, word_rules
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.protocol.questions import BuildGuess, Judge
from mastermind_qt.solver import Position
from mastermind_qt.text import review
from mastermind_qt.text.board import code_in_prose
from mastermind_qt.text.building import line_in_words
from mastermind_qt.text.facts import statements
from mastermind_qt.text.hints import hint_in_words, where_to_look
from mastermind_qt.text.language import use_language
from mastermind_qt.text.steps import step_in_words
from mastermind_qt.text.variants import variant_name
from tests.hinting import ask, ladder, random_notebook
from tests.solving import mixed_game

VARIANTS = [Rules(), *NAMED.values(), Rules(repeats=False), Rules(3, 5, 4)]


def print_game(game, rng):
    rules, clues = game.rules, game.clues
    print(f"\n=== {variant_name(rules)}")
    for row, (guess, reply) in enumerate(clues):
        verdict = ask(Judge(rules, clues[: row + 1]))
        print(f"{row + 1}. {code_in_prose(guess, rules.alphabet)} {tuple(reply)}")
        heading = review.heading(row, verdict, rules)
        print(f"   {heading}. {review.reason(verdict, rules, clues).spoken}")
    row = rng.randrange(1, max(2, len(clues)))
    snapshot = Breaking.start(Game(rules, game.secret, clues[:row])).snapshot()
    position = Position(rules)
    for clue in snapshot.clues:
        position = position.after(*clue)
    marks = random_notebook(position, rng) if rng.random() < 0.4 else ()
    print(f"After row {row}. Notebook: {statements(marks, rules).spoken}")
    for hint, _ in ladder(position, marks):
        print(f"? {where_to_look(hint, snapshot).spoken}")
        if hint.facts or hint.wrong:
            print("! " + hint_in_words(hint, snapshot).spoken.replace("\n", " "))
        for step in hint.steps:
            print("   - " + step_in_words(step, rules, clues).spoken.replace("\n", "\n     "))
    build = ask(BuildGuess(rules, snapshot.clues))
    for number in range(len(build.lines)):
        print("+ " + line_in_words(build, number, rules, snapshot.clues).spoken)


if __name__ == "__main__":
    app = QCoreApplication()
    use_language(sys.argv[2] if sys.argv[2:] else None)
    rng, boards = random.Random(1), list(map(word_rules, sys.argv[3:])) or VARIANTS
    for rules in islice(cycle(boards), int(sys.argv[1]) if sys.argv[1:] else 30):
        print_game(mixed_game(rules, rng), rng)
