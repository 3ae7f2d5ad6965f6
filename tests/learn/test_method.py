"""The card, played exactly as it is written: over every code, and every choice that it leaves."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache

import pytest

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.replies import possible_replies
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback, score
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.learn import method
from mastermind_qt.learn.method import CLASSIC, OPENING, SECOND_GUESSES, Part, allowed
from mastermind_qt.learn.notation import read_code, read_rows

KNUTH = Fraction(5801, 1296)
reply_to = cache(score)


def game_lengths(choose):
    """The exact chance of each length of game, with each free choice equally likely."""
    # After two rows the card goes by the codes that fit alone, however they came about.
    known = {}

    def codes_cracked(clues, codes):
        if len(clues) > 1 and codes in known:
            return known[codes]
        guesses, cracked = choose(clues, codes), Counter()
        share = Fraction(1, len(guesses))
        for guess in guesses:
            parts = defaultdict(list)
            for code in codes:
                parts[reply_to(code, guess)].append(code)
            for reply, part in parts.items():
                clue = Clue(guess, reply)
                rest = {0: 1} if clue.won else codes_cracked((*clues, clue), tuple(part))
                cracked.update({rows + 1: count * share for rows, count in rest.items()})
        if len(clues) > 1:
            known[codes] = cracked
        return cracked

    cracked = codes_cracked((), method.codes_that_fit([]))
    assert cracked.total() == 1296
    return Counter({rows: count / 1296 for rows, count in cracked.items()})


def average(lengths):
    return sum(rows * chance for rows, chance in lengths.items())


def test_the_card_beats_knuths_average():
    lengths = game_lengths(lambda clues, codes: allowed(clues, codes).guesses)
    assert average(lengths) < KNUTH
    assert round(float(average(lengths)), 3) == method.AVERAGE == 4.464
    assert max(lengths) <= CLASSIC.rows


@pytest.mark.slow
def test_without_the_different_colours_it_does_not():
    def choose(clues, codes):
        part, guesses = allowed(clues, codes)
        return codes if part is Part.MAKE_IT_FIT else guesses

    assert round(float(average(game_lengths(choose))), 3) == 4.510


def test_every_reply_to_the_opening_has_a_second_guess_that_fits():
    assert SECOND_GUESSES.keys() == possible_replies(CLASSIC, OPENING) - {Feedback(4, 0)}
    assert all(score(guess, OPENING) == reply for reply, guess in SECOND_GUESSES.items())


def codes(text):
    return {read_code(each, CLASSIC) for each in text.split()}


def test_after_another_opening_the_guess_is_made_to_fit():
    part, guesses = allowed(read_rows("1122:00", CLASSIC))
    assert part is Part.MAKE_IT_FIT
    assert len(guesses) == 24
    assert all(sorted(guess) == [2, 3, 4, 5] for guess in guesses)


def test_of_a_few_codes_it_plays_one_that_tells_most_apart():
    few = sorted(codes("1144 1145 1146 1155"))
    part, guesses = allowed(read_rows("1123:20 1425:11", CLASSIC), few)
    assert part is Part.FEW_CODES
    assert set(guesses) == codes("1144 1146 1155")  # the other three give 1145 one reply


def test_it_is_made_for_classic_with_repeats():
    assert method.is_made_for(Rules(hard=True, rows=8))
    assert not method.is_made_for(Rules(repeats=False))
    assert [v for v, rules in NAMED.items() if method.is_made_for(rules)] == [Variant.CLASSIC]
