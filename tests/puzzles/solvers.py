"""Simulated solvers, who are dealt puzzles as a player is. They know nothing of Elo's rule."""

import random
from datetime import date

from mastermind_qt.engine import Rules
from mastermind_qt.modes.puzzle.dealing import Dealer
from mastermind_qt.modes.puzzle.rating import Rating, rating_of
from mastermind_qt.play import intents
from mastermind_qt.play.achievement import Achievement, merged
from mastermind_qt.play.mode import GameSetup, Past
from mastermind_qt.play.setting import Choices

# The effort that a solver manages three times in four, from the weakest up.
SKILLS = (3.5, 7, 14, 28)


class Memory(Past):
    """Keeps what the database would."""

    def __init__(self, seed=0, choices=None):
        self.rng, self.choices = random.Random(seed), choices or Choices()
        self.achieved, self.over, self.started = {}, set(), {}

    def achievements(self):
        return self.achieved

    def is_over(self, game_id):
        return game_id in self.over

    def dealer(self, today=date(2026, 12, 23)):
        return Dealer(GameSetup(Rules(), self.choices, self.rng, today, self))

    def keep(self, deal, *moves):
        puzzle = deal.mode.seen()
        for move in moves:
            puzzle = puzzle.after(move)
        started = self.started.setdefault(deal.id, len(self.started))
        new = (Achievement(*each, started) for each in puzzle.achievements.items())
        self.achieved = merged([*self.achieved.values(), *new])
        self.over |= {deal.id} if puzzle.snapshot().over else set()
        return puzzle

    def solve(self, deal):
        return self.keep(deal, intents.Fill(deal.mode.riddle.answer), intents.Submit())

    def give_up(self, deal):
        return self.keep(deal, intents.GiveUp())

    @property
    def rating(self):
        return self.dealer().results.rating.value


def with_a_limit(skill, effort, rng):
    """It manages any effort up to its limit, which is higher on some days than on others."""
    return effort <= skill * 2 ** rng.gauss(0.5, 0.75)


def with_slips(skill, effort, rng):
    """It may slip at each unit of effort, and one slip spoils its answer."""
    return all(rng.random() < 0.75 ** (1 / skill) for _ in range(effort))


def true_rating(skill):
    return rating_of(skill) - Rating(0).aim


def career(solves, skill, seed, puzzles):
    """Returns the success and the new rating after each Next puzzle."""
    memory, steps = Memory(f"{skill} {seed}"), []
    dealer = memory.dealer()
    for _ in range(puzzles):
        deal = dealer.next()
        success = solves(skill, deal.mode.effort, memory.rng)
        (memory.solve if success else memory.give_up)(deal)
        dealer = memory.dealer()
        steps.append((success, dealer.results.rating.value))
    return steps
