"""Learn's home and the overview of Progress, for players of each kind."""

from mastermind_qt.controllers.costs import Costs
from mastermind_qt.controllers.repository import GameRepository
from mastermind_qt.learn.course import LESSONS
from mastermind_qt.learn.rounds import ROUND, Round
from mastermind_qt.storage.rows import to_row
from tests import pupils
from tests.archives import START, store_in

POOR = pupils.forgetting(0.75)
# The pupils and their games, and the stars of the first lessons.
PLAYERS = {
    "new": ([], ()),
    "two-games": ([(POOR, 2)], (3, 2)),
    "improving": (
        [(POOR, 10), (pupils.forgetting(0.4), 14), (pupils.forgetting(0.15), 22)],
        (3, 3, 3, 2, 3, 2, 2, 0, 2, 1),
    ),
    "perfect": ([(pupils.following("perfect"), 6)], (3,) * 17),
}


def store_games(player, *spells):
    store_in(player.folder).merge(map(to_row, pupils.records(*spells)))


def finished(lesson, stars, when=START):
    """What is stored when a round of a lesson earns so many stars."""
    at_once, played = (0, ROUND - 1, ROUND)[stars - 1], Round(lesson.name, seed=when % 10**9)
    return [(played.achievement(n), 1 + (n < at_once), when) for n in range(ROUND)]


def earn_stars(player, stars):
    for lesson, earned in zip(LESSONS.values(), stars, strict=False):
        for entry in finished(lesson, earned) if earned else ():
            player.window.findChild(GameRepository).achieve(*entry)


def wait_for_grading(player):
    player.wait_until(lambda: not any(each.ungraded for each in player.window.findChildren(Costs)))
    player.wait_for_coach()


def visit(screen, kind):
    def scene(player):
        spells, stars = PLAYERS[kind]
        store_games(player, *spells)
        earn_stars(player, stars)
        player.choose(screen)
        wait_for_grading(player)
        return player.window

    return scene


LEVEL_SCENES = {
    "learn": visit("nav-learn", "improving"),
    "learn-two-games": visit("nav-learn", "two-games"),
    "learn-perfect": visit("nav-learn", "perfect"),
    "overview": visit("nav-progress", "improving"),
    "overview-new": visit("nav-progress", "new"),
}
