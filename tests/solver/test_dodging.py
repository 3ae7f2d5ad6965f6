import random
from functools import cache
from itertools import product

import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.variants import NAMED
from mastermind_qt.solver import Position
from tests.player import code


def chase(position, choose):
    """The guesses that it takes. Every reply must leave a code, and a win only the last."""
    while True:
        guess = choose(position)
        reply = position.dodge(guess)
        won = reply.exact == len(guess)
        assert won == (list(position.codes[:2]) == [guess])
        position = position.after(guess, reply)
        assert position.count
        if won:
            return len(position.clues)


@pytest.mark.parametrize("rules", NAMED.values(), ids=NAMED)
def test_it_never_contradicts_itself_and_concedes_only_when_it_must(rules):
    rng, start = random.Random(1), Position(rules)
    for _ in range(5):
        assert (
            chase(
                start,
                lambda position: rng.choice((start if rng.random() < 0.3 else position).codes),
            )
            >= 4
        )


def test_knuths_rule_beats_it_in_five():
    assert chase(Position(Rules()), lambda position: position.best_guess("knuth")) == 5


@pytest.mark.parametrize("opening", ["1111", "1112", "1122", "1123", "1234"])
def test_no_play_beats_it_in_four(opening):
    start = Position(Rules())
    assert start.after(code(opening), start.dodge(code(opening))).guesses_at_worst() >= 4


@pytest.mark.parametrize("rules", [Rules(3, 3), Rules(2, 5), Rules(3, 4, hard=True)], ids=str)
def test_its_reply_forces_the_most_by_plain_minimax(rules):
    guesses = list(product(range(rules.symbols), repeat=rules.length))

    def parts(codes, guess):
        replies = {score(each, guess) for each in codes if each != guess}
        return {r: tuple(each for each in codes if score(each, guess) == r) for r in replies}

    @cache
    def needed(codes):
        splits = (parts(codes, guess).values() for guess in (codes if rules.hard else guesses))
        return 1 + min(max(map(needed, split), default=0) for split in splits if codes not in split)

    start = Position(rules)
    assert start.guesses_at_worst() == needed(tuple(guesses))
    for guess in guesses:
        split = parts(guesses, guess)
        most = max(map(needed, split.values()))
        worst = {reply for reply, part in split.items() if needed(part) == most}
        assert set(start.worst_replies(guess)) == worst
        assert start.dodge(guess) in worst
        assert len(split[start.dodge(guess)]) == max(len(split[reply]) for reply in worst)


@pytest.mark.parametrize("guess", ["11223", "12345", "11112"])
def test_on_a_large_board_it_chooses_within_a_tenth_of_the_most_codes(guess):
    start = Position(Rules(5, 8, 12))
    split = start.split(code(guess))
    most = max(split.values())
    near = {reply for reply, left in split.items() if 10 * left >= 9 * most}
    assert set(start.worst_replies(code(guess))) == near
    assert split[start.dodge(code(guess))] == most
