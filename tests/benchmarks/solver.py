"""`python -m tests.benchmarks.solver [SECTION ...]`: the solver's speed, strength and errors."""

import random
import resource
import sys
import threading
import time
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import product
from statistics import mean, median, stdev

import numpy as np

from mastermind_qt.engine import Rules, score
from mastermind_qt.engine.books import BOOKS
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.solver import Cancelled, Monitor, Position, costs, planning
from mastermind_qt.solver.book import open_book
from mastermind_qt.solver.monitor import Meter
from mastermind_qt.solver.space import Space
from tests.solving import (
    BULLS_AND_COWS,
    SUPER,
    booked_positions,
    of_words,
    random_guess,
    random_position,
    total_of,
    wins_by_row,
)

LARGEST = Rules(6, 10, 20)


def timed(work, *arguments):
    began = time.process_time()
    result = work(*arguments)
    return time.process_time() - began, result


def spread(seconds):
    return f"median {median(seconds) * 1000:.1f} ms, worst {max(seconds) * 1000:.0f} ms"


def cold(position):
    fresh = Position(position.rules)
    for clue in position.clues:
        fresh = fresh.after(*clue)
    return fresh


def plain_knuth(codes, guesses, row=1):
    """The baseline: the textbook method, with a quick scorer and no table."""

    def reply(a, b):
        exact = sum(x == y for x, y in zip(a, b, strict=True))
        return exact, sum(min(a.count(c), b.count(c)) for c in set(a))

    def badness(guess):
        return max(Counter(reply(code, guess) for code in codes).values()), guess not in codes

    guess = codes[0] if len(codes) < 3 else min(guesses, key=badness)
    parts = defaultdict(list)
    for code in codes:
        if code != guess:
            parts[reply(code, guess)].append(code)
    return row * (guess in codes) + sum(plain_knuth(p, guesses, row + 1) for p in parts.values())


def knuth():
    def ours():
        return total_of(wins_by_row(Position(Rules()), lambda each: each.best_guess("knuth")))

    codes = list(product(range(6), repeat=4))
    baseline, expected = timed(plain_knuth, codes, codes)
    seconds, total = sorted(timed(ours) for _ in range(5))[2]
    print(f"Knuth: {total} in {seconds:.3f} s; plain Python {expected} in {baseline:.1f} s")
    print(f"  {baseline / seconds:.0f} times as fast")


def classic():
    rng, rules = random.Random(4), Rules()
    hints, values = [], []
    for number in range(200):
        position = random_position(rules, rng, 1 + number % 3)
        hints.append(timed(lambda p=position: cold(p).best_guess())[0])
        values.append(timed(lambda p=position: cold(p).evaluate(random_guess(rules, rng)))[0])
    print("Perfect hint:", spread(hints))
    print("Value of a guess:", spread(values))
    space = Space(rules)
    seconds, plan = timed(planning.plan, space, space.secrets, Meter())
    print(f"Proof of {plan.total} without the book: {seconds:.2f} s")


def hints():
    for rules in (SUPER, LARGEST):
        rng = random.Random(5)
        positions = (random_position(rules, rng, number % 6) for number in range(60))
        print(
            f"Hint at {rules.length}×{rules.symbols}:",
            spread([timed(p.advise)[0] for p in positions]),
        )


def cancelling():
    rng, delays = random.Random(6), []
    for number in range(150):
        position = random_position((Rules(), SUPER, LARGEST)[number % 3], rng, rng.randrange(4))
        monitor, asked = Monitor(), []

        def cancel(monitor=monitor, asked=asked):
            asked.append(time.perf_counter())
            monitor.cancel()

        timer = threading.Timer(rng.uniform(0, 0.2) ** 1.3, cancel)
        timer.start()
        with suppress(Cancelled):
            position.evaluate(monitor=monitor)
        delays += [time.perf_counter() - moment for moment in asked]
        timer.cancel()
    print(f"Cancelling, {len(delays)} times:", spread(delays))


def timing_into(seconds):
    def choose(position):
        taken, guess = timed(position.best_guess)
        seconds.append(taken)
        return guess

    return choose


def whole_game(name):
    start, seconds = Position(BOOKS[name]), []
    wins = wins_by_row(start, timing_into(seconds))
    total, booked = total_of(wins), start.evaluate().total
    print(f"{name}: total {total:,} ({total / start.count:.3f}), at most {max(wins)} guesses")
    print(f"  its book says {booked:,}; hints: {spread(seconds)}")


def bulls_and_cows():
    whole_game("bulls-and-cows")
    whole_game("bulls-and-cows-hard")


def super_total():
    whole_game("super")
    whole_game("super-hard")


def play_out(position, secrets, choose):
    """For each secret, the guesses that it takes and how many of them are down to luck.

    A reply's luck is what the formula expects after it, less the mean of that over all replies. So
    luck averages nothing over all the codes, however wrong the formula is.
    """
    guess, groups = choose(position), defaultdict(list)
    split = position.split(guess)
    sizes = np.array([0 if reply.exact == len(guess) else size for reply, size in split.items()])
    totals = dict(zip(split, costs.likely_totals(sizes, position.space.slope), strict=True))
    for secret in secrets:
        groups[score(secret, guess)].append(secret)
    for reply, group in groups.items():
        luck = totals[reply] / split[reply] - sum(totals.values()) / position.count
        rest = [(0, 0)] * len(group)
        if reply.exact < len(guess):
            rest = play_out(position.after(guess, reply), group, choose)
        yield from ((1 + guesses, luck + later) for guesses, later in rest)


def seeded_games(rules, count):
    rng, seconds = random.Random(9), []
    secrets = [rules.draw_secret(rng) for _ in range(count)]
    games = list(play_out(Position(rules), secrets, timing_into(seconds)))
    played, steadied = [rows for rows, _ in games], [rows - luck for rows, luck in games]
    print(f"{count:,} games at {rules.length}×{rules.symbols}: at most {max(played)} guesses")
    for name, values in (("average", played), ("less luck", steadied)):
        print(f"  {name}: {mean(values):.3f} ± {stdev(values) / count**0.5:.3f}")
    slow = sum(each > 0.5 for each in seconds)
    print(f"  {len(seconds):,} best guesses: {spread(seconds)}; {slow} over 0.5 s")


def six_by_ten():
    seeded_games(LARGEST, 1000)


def eight_by_ten():
    seeded_games(Rules(8, 10, 20), 40)


def booked_hints():
    """Each time includes reading the book and setting up the position."""

    def first_hint(position):
        open_book.cache_clear()
        return cold(position).best_guess()

    positions = (position for name in BOOKS for position in booked_positions(name))
    print("Booked hint:", spread([timed(first_hint, position)[0] for position in positions]))


def formula():
    for name, rules in BOOKS.items():
        start = Position(rules)
        if not start.space.solvable:
            space, guess = start.space, start.best_guess()
            total, _ = planning.total_after(space, space.secrets, guess, Meter())
            error = total / start.count - start.evaluate().guesses
            print(f"{name}: the formula is off by {error:+.3f} at the start")


def calibration():
    """Estimates against exact values, which for these boards take too long to offer as hints."""
    for rules, at_most in ((Rules(), 700), (BULLS_AND_COWS, 1400), (SUPER, 300)):
        rng, errors = random.Random(7), defaultdict(list)
        for _ in range(25):
            position = random_position(rules, rng, 1, at_most)
            space, codes, guess = position.space, position.secrets, random_guess(rules, rng)
            sizes = planning.losing_sizes(space, space.replies(codes, guess))
            space.solvable = True
            exact, _ = planning.total_after(space, codes, guess, Meter())
            space.solvable = False
            searched, _ = planning.total_after(space, codes, guess, Meter())
            errors["search"].append((searched - exact) / len(codes))
            errors["formula"].append(
                (planning.likely_total(space, len(codes), sizes) - exact) / len(codes)
            )
        for method, found in errors.items():
            worst = max(found, key=abs)
            print(
                f"{rules.length}×{rules.symbols} {method}:",
                f"mean {mean(found):+.3f}, worst {worst:+.3f}",
            )


def dodging():
    for rules in (Rules(), SUPER, NAMED[Variant.WORD], LARGEST):
        rng, seconds = random.Random(8), []
        for _ in range(40):
            position = Position(rules)
            for _ in range(4):
                pegs = rng.sample(range(rules.symbols), rng.randint(1, 4))
                guess = (
                    random_guess(rules, rng)
                    if of_words(rules)
                    else rng.choices(pegs, k=rules.length)
                )
                taken, reply = timed(position.dodge, guess)
                position = position.after(guess, reply)
                seconds.append(taken)
        print(f"The Dodger's reply at {rules.length}×{rules.symbols}:", spread(seconds))


def memory():
    print(f"Peak memory so far: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


SECTIONS = (
    knuth,
    classic,
    hints,
    booked_hints,
    cancelling,
    bulls_and_cows,
    dodging,
    super_total,
    six_by_ten,
    eight_by_ten,
    memory,
    calibration,
    formula,
)

if __name__ == "__main__":
    for section in SECTIONS:
        if section.__name__ in sys.argv[1:] or not sys.argv[1:]:
            section()
            sys.stdout.flush()
