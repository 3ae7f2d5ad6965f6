from dataclasses import replace

import pytest

from mastermind_qt.engine import Feedback, Rules
from mastermind_qt.engine.alphabets import COLOURS, DIGITS, ENGLISH
from mastermind_qt.engine.encoding import (
    read_position,
    read_row,
    read_rules,
    write_position,
    write_row,
    write_rules,
)
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.variants import NAMED, NUMBER_LOCK, Variant

BULLS_AND_COWS, WORD = NAMED[Variant.BULLS_AND_COWS], NAMED[Variant.WORD]
FIELDS_OF_1_0 = {"length", "symbols", "rows", "repeats", "guess_repeats", "hard", "words"}


@pytest.mark.parametrize("rules", [each for each in NAMED.values() if each != NUMBER_LOCK])
def test_the_games_of_the_first_release_name_no_alphabet(rules):
    assert write_rules(rules).keys() == FIELDS_OF_1_0
    assert read_rules(write_rules(rules)) == rules


@pytest.mark.parametrize(
    "rules",
    [
        NUMBER_LOCK,
        replace(BULLS_AND_COWS, alphabet=COLOURS),
        Rules(4, 4, holes=True),
        Rules(8, 10, 20, repeats=False, guess_repeats=False, holes=True),
    ],
)
def test_an_alphabet_that_is_not_implied_is_named(rules):
    assert write_rules(rules)["alphabet"] == rules.alphabet.name
    assert read_rules(write_rules(rules)) == rules
    clues = (Clue(tuple(range(rules.length)), Feedback(1, 1)),)
    assert read_position(write_position(rules, clues)) == (rules, clues)


@pytest.mark.parametrize(
    "fields",
    [
        {"alphabet": "runes"},
        {"alphabet": ["digits"]},
        {"alphabet": "letters"},
        {"length": 5, "symbols": 26},
        {"length": 5, "symbols": 26, "words": True, "alphabet": "digits"},
        {"length": 9},
        {"holes": True},
        {"symbols": 11, "alphabet": "colours-and-hole"},
        {"colours": 6},
        [],
        None,
    ],
)
def test_rules_that_no_board_has_are_refused(fields):
    with pytest.raises(ValueError, match=r"rules|words|holes"):
        read_rules(fields)


def test_words_is_short_for_the_english_alphabet():
    assert Rules(5, 26, words=True) == Rules(5, 26, alphabet=ENGLISH) != Rules(5, 26)
    assert replace(Rules(5, 26, words=True), hard=True).words
    assert not Rules(alphabet=DIGITS).words


@pytest.mark.parametrize(
    ("rules", "guess", "spaced", "packed"),
    [
        (Rules(4, 10), (0, 1, 8, 9), "1290 1 2", "1290:12"),
        (BULLS_AND_COWS, (0, 1, 8, 9), "0189 1 2", "0189:12"),
        (WORD, (15, 11, 0, 13, 19), "plant 1 2", "plant:12"),
    ],
)
def test_a_row_is_read_with_either_punctuation(rules, guess, spaced, packed):
    clue = Clue(guess, Feedback(1, 2))
    assert (write_row(clue, rules), write_row(clue, rules, packed=True)) == (spaced, packed)
    assert read_row(spaced, rules) == read_row(packed, rules) == clue


@pytest.mark.parametrize(
    "text", ["", "1122", "1122 1", "112 1 0", "1127:10", "1122 3 2", "1122 -1 0"]
)
def test_a_row_that_the_board_has_no_room_for_is_refused(text):
    with pytest.raises(ValueError, match=r"no row|guess"):
        read_row(text, Rules())
