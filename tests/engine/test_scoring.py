from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.engine import Feedback, score
from mastermind_qt.engine.scoring import pair_up


def knuths_formula(secret, guess):
    """Counts colours in common and subtracts the exact matches: no passes, no pairing."""
    exact = sum(a == b for a, b in zip(secret, guess, strict=True))
    common = sum(min(secret.count(colour), guess.count(colour)) for colour in set(secret))
    return exact, common - exact


@st.composite
def two_codes(draw):
    length, symbols = draw(st.integers(1, 9)), draw(st.integers(1, 12))
    codes = st.tuples(*[st.integers(0, symbols - 1)] * length)
    return draw(codes), draw(codes)


@pytest.mark.parametrize(
    ("secret", "guess", "reply"),
    [
        ((0, 0, 1, 2), (0, 1, 1, 1), (2, 0)),
        ("1234", "1122", (1, 1)),
        ("1234", "1111", (1, 0)),
        ("1122", "2211", (0, 4)),
        ("APPLE", "PANDA", (0, 2)),
        ("SKILL", "LABEL", (1, 1)),
    ],
)
def test_repeats_earn_no_extra_pegs(secret, guess, reply):
    assert score(secret, guess) == Feedback(*reply)


@pytest.mark.slow
def test_every_classic_pair_agrees_with_a_separate_scorer():
    codes = list(product(range(6), repeat=4))
    replies = Counter()
    for secret, guess in product(codes, codes):
        reply = score(secret, guess)
        if reply != knuths_formula(secret, guess):
            pytest.fail(f"{secret} against {guess} gives {reply}")
        replies[reply] += 1
    assert replies.total() == 1296**2
    assert len(replies) == 14
    assert (3, 1) not in replies


@given(two_codes())
def test_other_sizes_agree_and_are_symmetric(codes):
    secret, guess = codes
    assert score(secret, guess) == knuths_formula(secret, guess) == score(guess, secret)


@given(two_codes())
def test_a_pairing_joins_equal_pegs_and_uses_each_once(codes):
    secret, guess = codes
    pairing = pair_up(secret, guess)
    pairs = [(slot, slot) for slot in pairing.exact] + list(pairing.misplaced)
    assert all(guess[ours] == secret[theirs] for ours, theirs in pairs)
    assert len({ours for ours, _ in pairs}) == len({theirs for _, theirs in pairs}) == len(pairs)


def test_different_lengths_are_refused():
    with pytest.raises(ValueError, match="length 4 but the guess has length 3"):
        score("1234", "123")
