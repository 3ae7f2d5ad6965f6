from itertools import product

import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.replies import possible_replies


@pytest.mark.parametrize(
    "rules", [Rules(4, 4), Rules(4, 2), Rules(3, 5, repeats=False), Rules(4, 4, repeats=False)]
)
def test_possible_replies_are_those_that_some_secret_gives(rules):
    codes = list(product(range(rules.symbols), repeat=rules.length))
    secrets = [code for code in codes if rules.repeats or len(set(code)) == len(code)]
    for guess in codes:
        assert possible_replies(rules, guess) == {score(secret, guess) for secret in secrets}
