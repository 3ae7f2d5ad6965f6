"""What is said of the level, and of the next step."""

from typing import NamedTuple

from mastermind_qt.controllers.level import Overview
from mastermind_qt.controllers.tutor import DRILLS_AT_ONCE
from mastermind_qt.learn import course
from mastermind_qt.learn.level import FEWEST_GAMES, PERFECT
from mastermind_qt.learn.next_step import NOTABLE_COST, Activity, NextStep, Skill
from mastermind_qt.text import translate
from mastermind_qt.text.lesson_titles import lesson_title
from mastermind_qt.text.numbers import decimal

# Under these, one decimal place is too coarse: the marks of the scale lie close together.
FINE_LEVELS, FINE_COSTS = 4.7, 0.25


class Landmark(NamedTuple):
    level: float
    figure: str
    name: str


class StepWords(NamedTuple):
    title: str
    reason: str
    button: str


def landmarks() -> list[Landmark]:
    return [
        #: This and the next four name levels on a scale, where there is little room.
        Landmark(7, decimal(7, 0), translate("Level", "Guessing")),
        Landmark(5.6, decimal(5.6, 1), translate("Level", "Reading the replies")),
        Landmark(4.61, decimal(4.61), translate("Level", "Every guess fits")),
        Landmark(4.476, decimal(4.476), translate("Level", "Knuth")),
        Landmark(PERFECT, decimal(PERFECT), translate("Level", "Perfect")),
    ]


def level_figure(level: float) -> str:
    return decimal(level, 2 if level < FINE_LEVELS else 1)


def level_caption(overview: Overview) -> str:
    if overview.level is None:
        return translate("Level", "Your level in Classic, with luck taken out")
    return translate(
        "Level",
        "Your level in Classic, from your last %n game(s) without help, with luck taken out",
        None,
        overview.games,
    )


def level_headline(overview: Overview) -> str:
    """The level, or why there is none."""
    if overview.level is not None:
        #: The figure always has decimals.
        text = translate("Level", "{level} guesses a game")
        return text.format(level=level_figure(overview.level))
    if not overview.games:
        return translate(
            "Level",
            "Play %n game(s) of standard Classic without help to see it",
            None,
            FEWEST_GAMES,
        )
    if (needed := FEWEST_GAMES - overview.games) > 0:
        return translate(
            "Level", "Play %n more game(s) of standard Classic without help to see it", None, needed
        )
    if overview.stalled:
        return translate("Level", "Your games could not be graded")
    return translate("Level", "Looking at your games…")


def level_name(overview: Overview) -> str:
    """The headline as it is spoken, which must make sense without the caption."""
    if overview.level is not None:
        return translate("Level", "Level: {level}").format(level=level_headline(overview))
    return translate("Level", "Level: not known yet. {reason}").format(
        reason=level_headline(overview)
    )


def gain_in_words(gain: float) -> str:
    if gain > 0:
        text = translate("Level", "{change} better than when you began")
    else:
        text = translate("Level", "{change} more than when you began")
    return text.format(change=decimal(abs(gain), 1))


def step_words(step: NextStep, level_games: int) -> StepWords:
    """`level_games` is the number of games that the level beside it rests on, or 0."""
    title = translate("NextStep", "Next: {step}").format(step=_title(step))
    reason = _reason(step)
    from_games = step.games and step.activity not in (Activity.DRILL, Activity.GAME)
    if from_games and step.games != level_games:
        basis = translate("NextStep", "That is from %n recent game(s).", None, step.games)
        reason = f"{reason} {basis}"
    return StepWords(title, reason, _button(step))


def _title(step: NextStep) -> str:
    if step.lesson is not None:
        return lesson_title(step.lesson.name)
    return {
        #: This and the next two follow "Next:".
        Activity.DRILL: translate("NextStep", "Put your own turns right"),
        Activity.GAME: translate("NextStep", "Try it in a game"),
        Activity.DODGER: translate("NextStep", "Corner the Dodger in five"),
    }[step.activity]


def _reason(step: NextStep) -> str:
    if step.activity is Activity.DRILL:
        return translate("NextStep", "Use what you have practised on turns from your own games.")
    if step.activity is Activity.GAME:
        return translate(
            "NextStep", "A few games without help will show what to practise after this."
        )
    if step.skill is not None:
        cost = decimal(step.cost, 2 if step.cost < FINE_COSTS else 1)
        return _costliest(step.skill).format(cost=cost)
    if step.mastered:
        return translate("NextStep", "Your recent play is close to Knuth’s method, or better.")
    if step.games:
        text = translate("NextStep", "No habit of yours costs you as much as {cost} a game.")
        return text.format(cost=decimal(NOTABLE_COST))
    lessons = list(course.LESSONS.values())
    text = translate(
        "NextStep", "Lesson {number} of {total}. You see an example, and then it is your turn."
    )
    if step.activity is Activity.ROUND:
        text = translate("NextStep", "Lesson {number} of {total}. Go on from where you stopped.")
    return text.format(number=lessons.index(step.lesson or lessons[0]) + 1, total=len(lessons))


def _costliest(skill: Skill) -> str:
    return {
        #: In these six, the cost is a number of guesses, with decimals.
        Skill.FITTING: translate(
            "NextStep", "Guesses that went against an earlier row cost you most: {cost} a game."
        ),
        Skill.OPENING: translate("NextStep", "Your first guess cost you most: {cost} a game."),
        Skill.SECOND_GUESS: translate(
            "NextStep",
            "Second guesses that fit, but were not the best, cost you most: {cost} a game.",
        ),
        Skill.TESTING: translate(
            "NextStep", "Trying to win when a test was better cost you most: {cost} a game."
        ),
        Skill.SPLITTING: translate(
            "NextStep",
            "Later guesses that fit, but were not the best, cost you most: {cost} a game.",
        ),
        Skill.FINISHING: translate(
            "NextStep", "Giving up or running out of rows cost you most: {cost} a game."
        ),
    }[skill]


def _button(step: NextStep) -> str:
    """It promises a number of exercises and no time, which would not be true of everyone."""
    turns = min(len(step.turns), DRILLS_AT_ONCE)
    return {
        Activity.LESSON: translate("NextStep", "Take the lesson"),
        Activity.ROUND: translate("NextStep", "Do %n exercise(s)", None, step.exercises),
        Activity.DRILL: translate("NextStep", "Try %n turn(s)", None, turns),
        Activity.GAME: translate("NextStep", "Play Classic"),
        Activity.DODGER: translate("NextStep", "Take it on"),
    }[step.activity]
