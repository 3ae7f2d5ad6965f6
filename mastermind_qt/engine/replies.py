"""Which replies a guess can get at all."""

from collections import Counter
from functools import lru_cache

from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback


def possible_replies(rules: Rules, guess: Code) -> frozenset[Feedback]:
    """They depend only on which of its pegs are alike."""
    return _replies_to(tuple(map(guess.index, guess)), rules.symbols, rules.repeats)


@lru_cache(maxsize=1024)
def _replies_to(guess: Code, symbols: int, repeats: bool) -> frozenset[Feedback]:
    """Builds every secret slot by slot, keeping only what matters to the reply."""
    wanted = Counter(guess)
    colours = list(wanted)
    spare = symbols - len(colours)
    # Exact matches, the copies of each guessed colour that count, and other colours used up.
    states = {(0, (0,) * len(colours), 0)}
    for peg in guess:
        following = set()
        for exact, copies, others in states:
            if others < spare:
                following.add((exact, copies, others + (not repeats)))
            for number, colour in enumerate(colours):
                if repeats or not copies[number]:
                    more = min(copies[number] + 1, wanted[colour])
                    counted = (*copies[:number], more, *copies[number + 1 :])
                    following.add((exact + (colour == peg), counted, others))
        states = following
    return frozenset(Feedback(exact, sum(copies) - exact) for exact, copies, _ in states)
