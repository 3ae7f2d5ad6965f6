"""One stored fact of a player's learning: an exercise, a puzzle or a drill, and how it went."""

from collections.abc import Iterable
from typing import NamedTuple


class Achievement(NamedTuple):
    """Its level and its time only ever rise, so two copies merge without loss."""

    id: str
    level: int
    reached: int  # milliseconds since 1970


Achievements = dict[str, Achievement]


def level_of(achievement_id: str, achieved: Achievements) -> int:
    return achieved[achievement_id].level if achievement_id in achieved else 0


def merged(achievements: Iterable[Achievement]) -> Achievements:
    best: Achievements = {}
    for each in achievements:
        best[each.id] = max(each, best.get(each.id, each))
    return best
