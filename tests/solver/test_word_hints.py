"""The solver knows every accepted word, but advises only familiar ones."""

from dataclasses import replace

import pytest

from mastermind_qt.engine import score
from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.solver import Position
from mastermind_qt.solver.position import PERFECT
from mastermind_qt.solver.strategies import STRATEGIES
from tests.solving import WORD, rows_for_any_word


def after(secret, guesses, rules=WORD):
    position = Position(rules)
    for guess in guesses.split():
        position = position.after(ENGLISH.read(guess), score(secret, guess))
    return position


def test_the_familiar_words_are_the_secrets_and_common_guesses():
    familiar = set(ENGLISH.familiar())
    assert set(ENGLISH.secrets()) < familiar < set(ENGLISH.suggestible())
    assert {"tales", "women", "lined"} <= familiar
    assert not familiar & {"trefa", "perst", "shalm", "hided", "smith"}


@pytest.mark.parametrize("strategy", [PERFECT, *STRATEGIES])
@pytest.mark.parametrize("rows", [10, 4])
def test_every_strategy_keeps_to_familiar_words(strategy, rows):
    for secret in ("shame", "wound", "catch"):
        position = after(secret, "adieu", replace(WORD, rows=rows))
        while (word := ENGLISH.write(position.best_guess(strategy))) != secret:
            assert word in ENGLISH.familiar()
            position = position.after(ENGLISH.read(word), score(secret, word))


@pytest.mark.parametrize("secret", ["trefa", "zymic", "jills"])
def test_an_obscure_word_is_still_cracked(secret):
    position = Position(WORD)
    for _ in range(WORD.rows):
        position = position if position.count else position.among_choosable()
        if (word := ENGLISH.write(position.best_guess())) == secret:
            return
        position = position.after(ENGLISH.read(word), score(secret, word))
    pytest.fail("the word was never cracked")


def test_advice_is_not_called_exact_where_an_obscure_word_does_better():
    position = after("blade", "stale glare")
    obscure, advised = position.evaluate(ENGLISH.read("bumfs")), position.evaluate()
    assert obscure.total < advised.total
    assert not advised.exact
    assert not position.advise().exact


@pytest.mark.slow
def test_every_known_word_is_cracked_within_the_rows():
    assert max(rows_for_any_word(WORD)) <= WORD.rows
