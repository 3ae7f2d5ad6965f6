"""The 17 lessons. Their names are stored.

What the coach shows in each is in examples.py, and their words are in text/lesson*.py.
"""

from functools import partial
from typing import NamedTuple

from mastermind_qt.learn import recipes
from mastermind_qt.learn.exercises import (
    FindTheCode,
    FitTheRows,
    FollowTheCard,
    MarkColours,
    TellApart,
)
from mastermind_qt.learn.method import CLASSIC as CLASSIC
from mastermind_qt.learn.recipes import Recipe, posed
from mastermind_qt.learn.rounds import ROUND as ROUND
from mastermind_qt.learn.rounds import Round, rounds_of, stars_for
from mastermind_qt.play import intents
from mastermind_qt.play.achievement import Achievements, level_of
from mastermind_qt.protocol.problems import Topic


class Lesson(NamedTuple):
    name: str
    picture: str  # pegs, or a colon and a reply
    recipes: tuple[Recipe, ...]  # one for each exercise of a round
    tools: tuple[type[intents.Intent], ...] = ()  # those that it opens; the notebook is `Suppose`
    fixed: int = 0  # how many exercises it had in version 1.0, whose stars it keeps

    def stars(self, achieved: Achievements) -> int:
        """Those of its best round."""
        old = [level_of(f"lesson {self.name} {n + 1}", achieved) for n in range(self.fixed)]
        rounds = rounds_of(self.name, achieved).values()
        return max([stars_for(old) if old else 0, *(each.stars for each in rounds)])

    def practised(self, achieved: Achievements) -> int:
        """When the player last finished a round of it, or 0."""
        rounds = rounds_of(self.name, achieved).values()
        return max((each.touched for each in rounds if each.stars), default=0)

    def unfinished_round(self, achieved: Achievements) -> Round | None:
        rounds = rounds_of(self.name, achieved).values()
        return max((each for each in rounds if each.to_do), key=lambda r: r.touched, default=None)

    def next_round(self, achieved: Achievements, seed: int) -> Round:
        """The one that was left, or else a new one with the first free seed from `seed` on."""
        used = rounds_of(self.name, achieved)
        while seed in used:
            seed += 1
        return self.unfinished_round(achieved) or Round(self.name, seed)


MarkCertain = partial(MarkColours, certain=True)
ThreeGroups = partial(TellApart, groups=3)
NOTEBOOK = (intents.Suppose,)
HINTS = (*NOTEBOOK, intents.AskForHint)
BUILDING = (*HINTS, intents.BuildAGuess)
CARD = (intents.OpenCard,)

READ_THE_REPLIES = (
    Lesson("read-a-reply", ":21", (recipes.single_pegs,) * ROUND, fixed=4),
    Lesson("repeated-colours", "11", (recipes.repeated_pegs,) * ROUND, fixed=4),
    Lesson(
        "no-pegs",
        ":00",
        (*[posed(Topic.NO_PEGS, MarkColours)] * 3, *[posed(Topic.NO_PEGS_FIT, FitTheRows)] * 2),
        fixed=4,
    ),
    Lesson(
        "none-in-place",
        ":02",
        (*[posed(Topic.NONE_IN_PLACE, MarkColours)] * 4, posed(Topic.ALL_MISPLACED, FitTheRows)),
        fixed=4,
    ),
)
WORK_IT_OUT = (
    Lesson(
        "keep-a-notebook",
        "24",
        (
            *[posed(Topic.NOTEBOOK_SLOT, MarkCertain)] * 2,
            *[posed(Topic.NOTEBOOK_CODE, FindTheCode)] * 3,
        ),
        HINTS,
    ),
    Lesson(
        "count-the-colours",
        "35",
        (
            posed(Topic.COUNT_COLOURS, MarkCertain),
            posed(Topic.ADD_UP, MarkColours),
            posed(Topic.COUNT_SLOT, MarkCertain),
            *[posed(Topic.COUNT_CODE, FindTheCode)] * 2,
        ),
        HINTS,
        fixed=4,
    ),
    Lesson(
        "compare-two-rows",
        "15",
        (
            *[posed(Topic.COMPARE_SLOT, MarkCertain), posed(Topic.COMPARE_COLOURS, MarkCertain)]
            * 2,
            posed(Topic.COMPARE_CODE, FindTheCode),
        ),
        HINTS,
        fixed=3,
    ),
    Lesson(
        "suppose-and-see",
        "6",
        (
            *[posed(Topic.SUPPOSE_SLOT, MarkCertain)] * 3,
            *[posed(Topic.SUPPOSE_COLOURS, MarkCertain)] * 2,
        ),
        HINTS,
        fixed=3,
    ),
)
MAKE_A_GUESS = (
    Lesson(
        "check-before-you-guess",
        ":11",
        (
            posed(Topic.CHECK_ONE_ROW, FitTheRows),
            *[posed(Topic.CHECK_TWO_ROWS, FitTheRows)] * 2,
            *[posed(Topic.CHECK_THREE_ROWS, FitTheRows)] * 2,
        ),
        (*HINTS, intents.TryRow),
        fixed=4,
    ),
    Lesson(
        "keep-move-drop",
        "63",
        (
            *[posed(Topic.SORT_ONE_ROW, FitTheRows)] * 2,
            *[posed(Topic.SORT_TWO_ROWS, FitTheRows)] * 3,
        ),
        BUILDING,
    ),
    Lesson(
        "when-a-choice-fails",
        "14",
        (
            *[posed(Topic.GO_BACK_TWO_ROWS, FitTheRows)] * 3,
            *[posed(Topic.GO_BACK_THREE_ROWS, FitTheRows)] * 2,
        ),
        BUILDING,
    ),
    Lesson(
        "a-whole-game",
        ":40",
        (recipes.whole_game(FitTheRows),) * ROUND,
        (*BUILDING, intents.TryRow),
    ),
)
BEAT_KNUTH = (
    Lesson(
        "open-well",
        "12",
        (*[recipes.pick_an_opening] * 2, recipes.own_opening, *[recipes.open_again] * 2),
        fixed=3,
    ),
    Lesson("second-guess", "45", (recipes.second_guess,) * ROUND, CARD),
    Lesson(
        "split-evenly",
        "36",
        (
            *[posed(Topic.MANY_CODES, FollowTheCard)] * 2,
            *[posed(Topic.FEW_CODES, FollowTheCard)] * 3,
        ),
        CARD,
        fixed=3,
    ),
    Lesson(
        "cannot-win",
        ":30",
        (
            *[posed(Topic.ALIKE_CODES, ThreeGroups)] * 2,
            *[posed(Topic.ALIKE_CODES, ThreeGroups, offering=False)] * 3,
        ),
        fixed=3,
    ),
    Lesson(
        "five-guesses",
        ":40",
        (*[posed(Topic.MAKE_SURE, TellApart)] * 2, *[recipes.whole_game(FollowTheCard)] * 3),
        (*NOTEBOOK, *CARD),
        fixed=5,
    ),
)
CHAPTERS = (READ_THE_REPLIES, WORK_IT_OUT, MAKE_A_GUESS, BEAT_KNUTH)
LESSONS = {lesson.name: lesson for chapter in CHAPTERS for lesson in chapter}


def up_next(achieved: Achievements) -> Lesson | None:
    return next((each for each in LESSONS.values() if not each.stars(achieved)), None)


def lesson_after(lesson: Lesson) -> Lesson | None:
    following = list(LESSONS.values())[list(LESSONS).index(lesson.name) + 1 :]
    return following[0] if following else None
