"""The one thing to do next, chosen from what costs the player most.

A skill is taught or practised, then come the player's own turns, and then some games. From
there on it is judged by the games since, or a habit that is mended would come up for weeks.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from mastermind_qt.engine.misfit import Breach
from mastermind_qt.learn import course, drills, method
from mastermind_qt.learn.level import FEWEST_GAMES, PERFECT, RECENT_GAMES, GradedGame, level_after
from mastermind_qt.play.achievement import Achievements
from mastermind_qt.protocol.answers import GradedGuess

NOTABLE_COST = 0.05  # guesses a game
NOTABLE_SHARE = 0.25  # of the cost of guesses that do not fit
# The card's own guesses cost something, and no lesson teaches how to save that.
MASTERY = method.AVERAGE + NOTABLE_COST


class Skill(Enum):
    """Every guess belongs to one, so their costs add up to the level less the best average."""

    FITTING = auto()  # it goes against an earlier row
    OPENING = auto()
    SECOND_GUESS = auto()
    TESTING = auto()  # a later one that could win, where the better guess cannot
    SPLITTING = auto()  # any other
    FINISHING = auto()  # no guess, but what a game adds by not being won


LESSONS_FOR = {
    Skill.FITTING: ("check-before-you-guess", "keep-move-drop", "when-a-choice-fails"),
    Skill.OPENING: ("open-well",),
    Skill.SECOND_GUESS: ("second-guess",),
    Skill.TESTING: ("cannot-win",),
    Skill.SPLITTING: ("split-evenly",),
    Skill.FINISHING: ("keep-move-drop", "when-a-choice-fails"),
}
# For those who often fail to fit in one of these ways.
PLAINER_LESSONS = {Breach.HAS_ABSENT: "no-pegs", Breach.KEEPS_WRONG: "none-in-place"}
BEFORE_THE_DODGER = "five-guesses"


class Activity(Enum):
    LESSON = auto()
    ROUND = auto()  # of a lesson that has been taken, or begun
    DRILL = auto()
    GAME = auto()
    DODGER = auto()


class NextStep(NamedTuple):
    activity: Activity
    lesson: course.Lesson | None = None
    skill: Skill | None = None  # the costliest, if any costs much
    cost: float = 0
    games: int = 0  # that it was chosen from
    exercises: int = course.ROUND  # that are left in a round
    turns: Sequence[drills.Turn] = ()  # of a drill
    mastered: bool = False  # whether what is left to save is beyond the method


def costs_by_skill(games: Sequence[GradedGame]) -> dict[Skill, float]:
    """In guesses a game."""
    costs = dict.fromkeys(Skill, 0.0)
    for game in games:
        for row, guess in enumerate(game.grading.guesses):
            costs[_skill_of(row, guess)] += guess.cost
        costs[Skill.FINISHING] += game.figure - PERFECT - game.grading.cost
    return {skill: cost / len(games) for skill, cost in costs.items()}


def choose_step(
    games: Sequence[GradedGame], achieved: Achievements, due: Sequence[drills.Turn]
) -> NextStep:
    step = _choose(games[-RECENT_GAMES:], achieved, due)
    if step.lesson and (begun := step.lesson.unfinished_round(achieved)):
        return step._replace(activity=Activity.ROUND, exercises=len(begun.to_do))
    return step


def _choose(
    games: Sequence[GradedGame], achieved: Achievements, due: Sequence[drills.Turn]
) -> NextStep:
    costs = costs_by_skill(games) if games else {}
    skill = max(costs, key=costs.__getitem__, default=None)
    if skill is None or costs[skill] < NOTABLE_COST:
        return _with_nothing_to_mend(len(games), achieved)
    if (level := level_after(games)) and level < MASTERY:
        return _with_nothing_to_mend(len(games), achieved)._replace(mastered=True)
    lessons = _lessons_for(skill, games)
    practised = max(lesson.practised(achieved) for lesson in lessons)
    since = [game for game in games if game.ended >= practised]
    if FEWEST_GAMES <= len(since) < len(games):
        return _choose(since, achieved, due)
    step = NextStep(Activity.LESSON, None, skill, costs[skill], len(games))
    if new := next((lesson for lesson in lessons if not lesson.stars(achieved)), None):
        return step._replace(lesson=new)
    if len(since) == len(games):
        stalest = min(lessons, key=lambda each: (each.practised(achieved), each.stars(achieved)))
        return step._replace(activity=Activity.ROUND, lesson=stalest)
    if due and drills.last_drilled(achieved) < practised:
        return step._replace(activity=Activity.DRILL, turns=due)
    return step._replace(activity=Activity.GAME)


def _skill_of(row: int, guess: GradedGuess) -> Skill:
    if guess.breach is not None:
        return Skill.FITTING
    if row < 2:
        return Skill.SECOND_GUESS if row else Skill.OPENING
    return Skill.SPLITTING if guess.better_can_win else Skill.TESTING


def _lessons_for(skill: Skill, games: Sequence[GradedGame]) -> list[course.Lesson]:
    """They come in the order of the course."""
    names = set(LESSONS_FOR[skill])
    if skill is Skill.FITTING:
        misfits = [guess for game in games for guess in game.grading.guesses if guess.breach]
        least = NOTABLE_SHARE * sum(guess.cost for guess in misfits)
        for breach, name in PLAINER_LESSONS.items():
            if sum(each.cost for each in misfits if each.breach is breach) >= least:
                names.add(name)
    return [lesson for name, lesson in course.LESSONS.items() if name in names]


def _with_nothing_to_mend(games: int, achieved: Achievements) -> NextStep:
    if games < FEWEST_GAMES:
        lesson = course.up_next(achieved)
        return NextStep(Activity.LESSON if lesson else Activity.GAME, lesson)
    lesson = course.LESSONS[BEFORE_THE_DODGER]
    if lesson.stars(achieved):
        return NextStep(Activity.DODGER, games=games)
    return NextStep(Activity.LESSON, lesson, games=games)
