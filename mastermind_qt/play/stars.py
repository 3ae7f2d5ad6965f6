"""The stars of a win. They follow the choices that were made, and not the luck."""

from fractions import Fraction

MOST_STARS = 3
# A further star for each of these that the costs of a game's guesses stay under, in all.
LIMITS = (1.2, 0.35)


def stars_for(total_cost: Fraction | float) -> int:
    return 1 + sum(float(total_cost) < limit for limit in LIMITS)
