"""Writes whichever of the files in resources/puzzles/ is missing.

Never remove daily.txt: every version must give the same puzzle on the same day. The stock can be
made again at any time, since what a player stores of a puzzle is the puzzle itself.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial, reduce
from itertools import islice, product
from pathlib import Path

import numpy as np

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.encoding import read_position
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.riddle import Riddle, Technique
from mastermind_qt.engine.variants import NAMED, NUMBER_LOCK, WORD_GAMES, Variant
from mastermind_qt.modes.puzzle.stock import file_for
from mastermind_qt.solver import Position
from mastermind_qt.solver.deduction.reasoner import effort
from mastermind_qt.solver.deduction.solution import solve
from mastermind_qt.solver.scoring import Array

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
TECHNIQUES = {
    "compare": Technique.TWO_ROWS,
    "add-up": Technique.TWO_ROWS,
    "suppose": Technique.SUPPOSE,
}
ROWS = range(2, 8)
POOL, DRAWN = 60, 10  # the guesses that are scored for a secret, and those that a puzzle draws on
HARDEST = 60  # in effort
HEADROOM = 3  # of the coach's budget, so that its steps reach the code in any order of the rows
WEEKS = 262  # from the Monday before the first daily, to past the end of its fifth year
WORDS = 400
# For each board: the most that are kept of each technique, and the candidates that are tried.
STOCK = {
    NAMED[Variant.STARTER]: (50, 600),
    NAMED[Variant.CLASSIC]: (150, 900),
    NAMED[Variant.SUPER]: (50, 600),
    NAMED[Variant.BULLS_AND_COWS]: (40, 250),
    NUMBER_LOCK: (40, 200),
    replace(NAMED[Variant.STARTER], repeats=False): (20, 150),
    replace(NAMED[Variant.CLASSIC], repeats=False): (30, 200),
    replace(NAMED[Variant.SUPER], repeats=False): (20, 150),
}


def after(start: Position, clues: tuple[Clue, ...]) -> Position:
    return reduce(lambda position, clue: position.after(*clue), clues, start)


def likeness(riddle: Riddle) -> object:
    """No shuffle changes this, so puzzles that differ in it are never each other in disguise."""
    guesses = [guess for guess, _ in riddle.clues]
    rows = (
        (reply, *sorted(Counter(guess).values()), 0, *sorted(score(guess, g) for g in guesses))
        for guess, reply in riddle.clues
    )
    return riddle.rules.length, riddle.rules.symbols, tuple(sorted(map(repr, rows)))


def candidates(start: Position, rng: random.Random) -> Iterator[Riddle]:
    """Yields rows that leave one code, of which none can be spared."""
    space, secrets = start.space, start.secrets
    while True:
        secret, *pool = rng.sample(range(len(secrets)), min(POOL, len(secrets) - 1) + 1)
        replies = space.table(secrets[pool], secrets)
        fits = replies == replies[:, secret, None]
        telling = np.count_nonzero(fits, axis=1).argsort(kind="stable").tolist()
        # Rows that tell much make for easy puzzles, which are rare otherwise.
        rows = just_enough(fits, rng.sample(telling[: rng.choice([POOL // 3, POOL])], DRAWN))
        if len(rows) in ROWS:
            answer, guesses = space.code(secrets[secret]), (secrets[pool[row]] for row in rows)
            clues = (Clue(guess, score(answer, guess)) for guess in map(space.code, guesses))
            yield Riddle(start.rules, tuple(clues), answer)


def just_enough(fits: Array, rows: list[int]) -> list[int]:
    if np.count_nonzero(fits[rows].all(0)) > 1:
        return []
    for row in rows.copy():
        if np.count_nonzero(fits[others := [e for e in rows if e != row]].all(0)) == 1:
            rows = others
    return rows


def measure(start: Position, riddle: Riddle, headroom: int = 1) -> tuple[int, Technique] | None:
    """The effort of the coach's solution and its hardest technique, if its steps reach the code."""
    budget = start.space.tuning.reasoning_budget // headroom
    steps = after(start, riddle.clues).reasoner((), None).deduce((), budget)
    steps, complete, _ = solve(riddle.rules, steps)
    if not complete:
        return None
    used = {TECHNIQUES.get(step.argument.technique, Technique.ONE_ROW) for step in steps}
    return sum(map(effort, steps)), max(used, key=list(Technique).index)


def rated(
    rules: Rules,
    tries: int,
    most: int,
    taken: set[object],
    rng: random.Random,
    hardest: int = HARDEST,
) -> Iterator[tuple[Technique, Riddle]]:
    """The coach breaks ties by order, so a second order may show an easier solution."""
    start, kept = Position(rules), Counter[Technique]()
    headroom = HEADROOM * HARDEST // hardest
    for riddle in islice(candidates(start, rng), tries):
        first = likeness(riddle) not in taken and measure(start, riddle, headroom)
        if first and first[0] <= hardest and kept[first[1]] < most:
            second = measure(start, riddle.shuffled(rng), headroom)
            if second and second[1] is first[1]:
                taken.add(likeness(riddle))
                kept[first[1]] += 1
                yield first[1], riddle._replace(effort=min(first[0], second[0]))


def words(rules: Rules, rng: random.Random) -> Iterator[Riddle]:
    """Steps seldom reach a word, so these have no effort. No rarer word fits their rows."""
    start = Position(rules)
    any_word, answers = start.among_choosable(), set()
    for riddle in candidates(start, rng):
        if riddle.answer not in answers and after(any_word, riddle.clues).count == 1:
            answers.add(riddle.answer)
            yield riddle


def word_stock(rules: Rules, rng: random.Random) -> Iterator[str]:
    return (f"- {riddle.text}" for riddle in islice(words(rules, rng), WORDS))


def ladder() -> Iterator[Riddle]:
    for line in (RESOURCES / "ladder.txt").read_text("ascii").splitlines():
        rules, clues = read_position(line.split(maxsplit=1)[1])
        yield Riddle(rules, clues, after(Position(rules), clues).codes[0])


def numbered(rng: random.Random) -> Iterator[str]:
    """The effort and the answer of each line of ladder.txt."""
    for riddle in ladder():
        start = Position(riddle.rules)
        found = filter(None, (measure(start, each) for each in (riddle, riddle.shuffled(rng))))
        text = riddle._replace(effort=min(found)[0]).text
        yield text.removesuffix(riddle.position).strip()


def daily(rng: random.Random) -> Iterator[str]:
    """The easiest seventh goes to the Mondays, and the hardest to the Sundays."""
    days, taken = 7 * WEEKS, set(map(likeness, ladder()))
    made = (riddle for _, riddle in rated(Rules(), 10 * days, days, taken, rng))
    ranked = sorted(islice(made, days), key=lambda riddle: riddle.effort)
    weekdays = [rng.sample(ranked[first : first + WEEKS], WEEKS) for first in range(0, days, WEEKS)]
    return (riddle.text for week in zip(*weekdays, strict=True) for riddle in week)


def easiest(taken: set[object]) -> Iterator[str]:
    """Beginners need these most, and chance gives few of them."""
    for hardest, variant in product((3, 4), (Variant.STARTER, Variant.CLASSIC)):
        made = rated(NAMED[variant], 2500, 20, taken, random.Random(hardest), hardest)
        yield from (f"{technique} {riddle.text}" for technique, riddle in made)


def stock(rng: random.Random) -> Iterator[str]:
    dailies = (RESOURCES / "puzzles" / "daily.txt").read_text("ascii").splitlines()
    taken = set(map(likeness, [*ladder(), *map(Riddle.read, dailies)]))
    for rules, (most, tries) in STOCK.items():
        made = sorted(rated(rules, tries, most, taken, rng), key=lambda each: each[1].effort)
        yield from (f"{technique} {riddle.text}" for technique, riddle in made)
    yield from word_stock(NAMED[Variant.WORD], rng)
    yield from easiest(taken)


FILES: dict[str, Callable[[random.Random], Iterator[str]]] = {
    "numbered": numbered,
    "daily": daily,
    "stock": stock,
}
for game in WORD_GAMES.values():
    FILES.setdefault(file_for(game), partial(word_stock, game))

if __name__ == "__main__":
    for name, make in FILES.items():
        path = RESOURCES / "puzzles" / f"{name}.txt"
        if not path.exists():
            lines = "".join(f"{line}\n" for line in make(random.Random(name)))
            path.write_text(lines, encoding="utf-8", newline="\n")
