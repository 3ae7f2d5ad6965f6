"""First guesses. Before any reply, all that matters is how many copies each symbol has."""

from collections.abc import Iterator

import numpy as np

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.solver.listing import Listed
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.ranking import Badness


def every_opening(rules: Rules) -> list[Code]:
    """The lowest legal guess of each pattern, in rising order."""

    def following(code: Code, symbol: int, most: int) -> Iterator[Code]:
        if len(code) == rules.length:
            yield code
        elif symbol < rules.symbols:
            for copies in range(min(most, rules.length - len(code)), 0, -1):
                yield from following(code + (symbol,) * copies, symbol + 1, copies)

    repeats = rules.repeats if rules.hard else rules.guess_repeats
    return list(following((), 0, rules.length if repeats else 1))


def best_opening(rules: Rules, codes: Listed, badness: Badness, meter: Meter) -> Code:
    openings, replies = every_opening(rules), codes.space.scorer.replies
    sizes = np.array([codes.by_reply(guess, meter)[replies] for guess in openings]).T
    return openings[badness(sizes).argmin()]
