"""`python -m tests.benchmarks.level`: the level of simulated pupils, and what is claimed of it.

A career draws its games at random from those of one pupil, who therefore never changes.
"""

import random
import time
from statistics import fmean, stdev

from tests import pupils

GRADED, PLAYED = 400, 5 * len(pupils.CODES)
CAREERS, CAREER = 500, 100


def main():
    rng, pools = random.Random(1), []
    print(
        "| Pupil | True average | Level | Spread: guesses, figures | False claims: looks, careers |"
    )
    print("|---|---|---|---|---|")
    seconds = 0
    for name, pupil in pupils.PUPILS.items():
        games, began = [pupils.play(pupil, rng) for _ in range(GRADED)], time.process_time()
        pools.append(pool := pupils.graded(games))
        seconds += time.process_time() - began
        figures = [game.figure for game in pool]
        careers = [pupils.claims(rng.choices(pool, k=CAREER)) for _ in range(CAREERS)]
        looks = fmean(claim is not None for career in careers for claim in career)
        print(
            f"| {name} | {pupils.true_average(pupil, PLAYED):.2f} "
            f"| {fmean(figures):.2f} ± {stdev(figures) / GRADED**0.5:.2f} "
            f"| {stdev(map(pupils.guesses_taken, games)):.2f}, {stdev(figures):.2f} "
            f"| {looks:.1%}, {fmean(map(any, careers)):.1%} |"
        )
    for name, pool in zip([*pupils.PUPILS][1:], pools[1:], strict=True):
        mended = (rng.choices(pool, k=10) + rng.choices(pools[0], k=20) for _ in range(CAREERS))
        told = fmean(bool(pupils.gain_in(career)) for career in mended)
        print(f"Ten games as one who {name}, then 20 that fit: told of it in {told:.0%}")
    print(f"Grading takes {seconds / GRADED / len(pools) * 1000:.0f} ms a game")


if __name__ == "__main__":
    main()
