"""A pupil who writes down every hint, and notebooks for it to start from."""

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.protocol.deductions import Fact, at, not_at
from mastermind_qt.protocol.questions import FindHint
from mastermind_qt.solver import Monitor, Position
from mastermind_qt.solver.answering import Answerer
from tests.solving import WORD

COACH = Answerer()
ALL = (0, 1, 2, 3)
RED, BLUE, GREEN, YELLOW, PURPLE, ORANGE = range(6)


def ask(question):
    return COACH.answer(question, Monitor())


def classic(*rows):
    position = Position(Rules())
    for guess, reply in (row.split(":") for row in rows):
        position = position.after([int(peg) - 1 for peg in guess], map(int, reply))
    return position


def words(secret, *guesses):
    position = Position(WORD)
    for guess in guesses:
        position = position.after(ENGLISH.read(guess), score(secret, guess))
    return position


def ladder(position, marks=(), uncovered=()):
    """Each hint with the marks that it was given. The last is the one that has run out."""
    while True:
        hint = ask(FindHint(position.rules, position.clues, uncovered, tuple(marks)))
        yield hint, marks
        if not hint.facts and not hint.wrong:
            return
        marks = (*(mark for mark in marks if mark not in hint.wrong), *hint.facts)


def random_mark(rules, rng):
    slots = tuple(range(rules.length))
    symbol, slot = rng.randrange(rules.symbols), rng.choice(slots)
    kind = rng.choice(["certain", "crossed", "crossed", "count", "count", "either-or"])
    if kind in ("certain", "crossed"):
        return (at if kind == "certain" else not_at)(symbol, [slot])
    symbols = (symbol,)
    if kind == "either-or":
        symbols = tuple(sorted(rng.sample(range(rules.symbols), rng.randint(1, 3))))
        slots = rng.choice([slots, tuple(sorted(rng.sample(slots, rng.randint(1, len(slots)))))])
    least = rng.randint(0, min(2, len(slots)))
    return Fact(symbols, slots, least, rng.choice([least, len(slots), min(least + 1, len(slots))]))


def random_notebook(position, rng):
    """Of marks that follow from the rows, of hunches that one code bears out, or of anything."""
    codes = list(position.codes[:: position.count // 50 + 1])
    marks = [random_mark(position.rules, rng) for _ in range(rng.choice([0, 6, 20]))]
    believed = rng.choice([codes, [rng.choice(codes)]])
    careless = marks[: rng.choice([0, 1, 4])]
    return tuple(m for m in marks if m in careless or all(map(m.holds_for, believed)))
