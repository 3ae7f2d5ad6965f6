"""Checks facts and steps against every string of symbols, with none of the solver's code."""

from functools import cache
from itertools import islice

import numpy as np

from tests.solving import of_words


@cache
def every_code(length, symbols, repeats):
    codes = np.indices((symbols,) * length, np.uint8).reshape(length, -1).T
    return codes if repeats else codes[[len(set(code)) == length for code in codes.tolist()]]


def holds(fact, codes):
    count = np.isin(codes[:, fact.slots], fact.symbols).sum(1)
    return (fact.least <= count) & (count <= fact.most)


def fits(clue, codes):
    guess, (exact, misplaced) = clue
    shared = sum(np.minimum((codes == s).sum(1), guess.count(s)) for s in set(guess))
    return ((codes == guess).sum(1) == exact) & (shared == exact + misplaced)


def allowed_by(rules, clues, facts):
    """Every string of symbols that these admit. Of the letters that none of them names, one
    stands for all."""
    codes = every_code(rules.length, rules.symbols, rules.repeats) if not of_words(rules) else None
    if of_words(rules):
        named = {s for guess, _ in clues for s in guess} | {s for f in facts for s in f.symbols}
        letters = sorted(named | set(islice(sorted(set(range(rules.symbols)) - named), 1)))
        codes = np.array(letters, np.uint8)[every_code(rules.length, len(letters), True)]
    for clue in clues:
        codes = codes[fits(clue, codes)]
    return codes


def assert_follows(facts, rules, clues, given):
    codes = allowed_by(rules, clues, [*given, *facts])
    for fact in given:
        codes = codes[holds(fact, codes)]
    assert all(holds(fact, codes).all() for fact in facts) if facts else not len(codes)


def cells(fact, length):
    """A plain fact about some slots, as one for each. A count stays whole."""
    if fact.least == len(fact.slots) or (not fact.most and len(fact.slots) < length):
        one = min(fact.least, 1)
        return [fact._replace(slots=(slot,), least=one, most=one) for slot in fact.slots]
    return [fact]


def assert_worded_soundly(step, position):
    """The premises that a sentence names are enough. In a supposition each has been said: it
    follows from one fact about the same symbol, or from what was known before."""
    rules = position.rules
    said = list(step.supposed)
    for line in step.lines or [step]:
        assert_follows(line.facts, rules, [position.clues[row] for row in line.rows], line.premises)
        if not step.lines:
            return
        known = [fact for fact in line.given if fact not in said]
        if known:
            assert_follows(known, rules, [], step.premises)
        for premise in (cell for fact in line.premises for cell in cells(fact, rules.length)):
            assert any(says(fact, premise, rules.length) for fact in line.given), (premise, step)
        said += line.facts
    assert not step.lines[-1].facts
    if step.facts:
        codes = allowed_by(rules, [], [*step.supposed, *step.facts])
        either = np.all([holds(fact, codes) for fact in step.supposed], axis=0)
        assert (either | holds(step.facts[0], codes)).all()


def says(fact, premise, length):
    if fact.symbols != premise.symbols:
        return False
    if fact.slots == premise.slots:
        return premise.least <= fact.least and fact.most <= premise.most
    absent = not fact.most and not premise.least and set(premise.slots) <= set(fact.slots)
    return absent or premise in cells(fact, length)
