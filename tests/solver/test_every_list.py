"""The coach on each word list, checked against its words by plain Python."""

import random
import re
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from mastermind_qt.engine import Feedback, score
from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.variants import WORD_GAMES
from mastermind_qt.learn.drills import Turn, begun_turns
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.protocol.answers import Grade, Strategy
from mastermind_qt.protocol.deductions import Ending
from mastermind_qt.protocol.questions import Compare, Dodge, FindConflict, Judge, Suggest
from mastermind_qt.solver import Position, planning
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.text.hints import hint_in_words, where_to_look
from mastermind_qt.text.steps import step_in_words
from tests.hinting import ask, ladder
from tests.solver.test_causes import check_sentences
from tests.solving import OTHER_LISTS, slow_but_for


@pytest.fixture(params=OTHER_LISTS)
def rules(request):
    return WORD_GAMES[request.param]


def fitting(words, clues, rules):
    codes = map(rules.alphabet.read, words)
    return [code for code in codes if all(score(code, old) == reply for old, reply in clues)]


@cache
def begun(rules):
    """Returns a game with a few secrets left, and those. Its secret has the list's last letter."""
    words, rng = rules.alphabet, random.Random(1)
    secret = rng.choice([word for word in words.secrets() if words.keys[-1] in word])
    game, left = Game(rules, words.read(secret)), fitting(words.secrets(), (), rules)
    while len(left) > 25:
        game = game.play(rng.choice(left))
        left = fitting(map(words.write, left), game.clues[-1:], rules)
    return game, left


def finished(game, *, any_word=False):
    while not game.over:
        question = Suggest(game.rules, game.clues, (), Strategy.PERFECT, any_word=any_word)
        game = game.play(ask(question).guess)
    return game


@pytest.mark.parametrize("rules", slow_but_for("en-6", "ru"), indirect=True)
def test_hints_are_true_and_go_on_to_spell_the_only_word(rules, dressed_app):
    game, position = finished(begun(rules)[0]), Position(rules)
    rows = game.clues[:-1]
    for clue in rows:
        position = position.after(*clue)
    while position.count > 1:
        rival = next(code for code in position.codes if code != game.secret)
        position = position.after(rival, score(game.secret, rival))
    snapshot = Breaking.start(Game(rules, game.secret, position.clues)).snapshot()
    *hints, (last, marks) = ladder(position)
    assert last.ending is Ending.SOLVED
    assert all(mark.holds_for(game.secret) for mark in marks)
    for hint, _ in hints:
        steps = (step_in_words(step, rules, position.clues) for step in hint.steps)
        for said in (where_to_look(hint, snapshot), hint_in_words(hint, snapshot), *steps):
            assert said.spoken
            assert not re.search(r"[{}]|English", said.spoken)


@pytest.mark.parametrize("hard", [False, True])
def test_the_coach_wins_with_familiar_words_and_its_guesses_are_graded_best(rules, hard):
    rules = replace(rules, hard=hard)
    game = finished(Game(rules, begun(replace(rules, hard=False))[0].secret))
    assert game.clues[-1].won
    for row, (guess, _) in enumerate(game.clues):
        assert rules.alphabet.write(guess) in rules.alphabet.familiar()
        assert not hard or all(score(guess, old) == reply for old, reply in game.clues[:row])
    for row in range(2, len(game.clues)):
        assert ask(Judge(rules, game.clues[: row + 1])).grade is Grade.BEST


def test_a_wasted_guess_is_blamed_truly_and_comes_back_as_a_drill(rules, dressed_app):
    game, _ = begun(rules)
    row, wasted = len(game.clues), game.play(game.clues[0].guess)
    verdict = ask(Judge(rules, wasted.clues))
    assert verdict.poor
    check_sentences(wasted, row, verdict)
    [turn] = begun_turns({Turn(rules, game.clues).achievement: None})
    exercise = turn.exercise(random.Random(1))
    assert (exercise.rules, exercise.clues) == (rules, game.clues)


def test_guesses_are_compared_by_their_true_splits(rules):
    game, left = begun(rules)
    candidates = ask(Compare(rules, game.clues)).candidates[:10]
    assert candidates[0].guess == ask(Suggest(rules, game.clues)).guess
    for each in candidates:
        assert each.split == Counter(score(code, each.guess) for code in left)
        assert 1 <= each.to_go < 5


def test_the_dodger_keeps_nearly_the_most_words(rules):
    guess = begun(rules)[0].secret
    sizes = Counter(score(code, guess) for code in fitting(rules.alphabet.secrets(), (), rules))
    assert sizes[ask(Dodge(rules, (), (), guess))] >= 0.9 * max(sizes.values())


def test_the_computer_cracks_a_word_that_is_never_a_secret(rules):
    words = rules.alphabet
    rare = max(set(words.suggestible()) - set(words.familiar()))
    game = finished(Game(rules, words.read(rare)), any_word=True)
    assert game.clues[-1].won
    assert ask(FindConflict(rules, game.clues, any_word=True)) == ()
    denied = (*game.clues, Clue(game.secret, Feedback(0, 0)))
    assert len(denied) - 1 in ask(FindConflict(rules, denied, any_word=True))


def test_words_that_hard_mode_cannot_split_take_little_work():
    space = Position(replace(WORD_GAMES["en-4"], hard=True)).among_choosable().space
    ending, meter = space.rules.alphabet.read("ill"), Meter()
    rhymes = space.guesses[(ending == space.codes[1:].T).all(1)][:15]
    plan = planning.plan(space, rhymes, meter)
    assert plan.total == sum(range(1, 16))
    assert meter.spent < 1.2 * space.tuning.planning_budget
