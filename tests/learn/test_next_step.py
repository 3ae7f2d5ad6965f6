"""The next step is what costs most, and moves on once it has been practised."""

import random

import pytest

from mastermind_qt.learn import method
from mastermind_qt.learn.course import LESSONS
from mastermind_qt.learn.drills import typical_turns
from mastermind_qt.learn.level import PERFECT, level_after
from mastermind_qt.learn.next_step import Activity, Skill, choose_step, costs_by_skill
from mastermind_qt.play.achievement import Achievement, merged
from tests import pupils
from tests.archives import record
from tests.level_scenes import finished

# Each is played on the code 3632, and loses most in one way.
GAMES = {
    "one colour first": "1111 2345 3226 3632",
    "forgets": "1123 4455 3632",
    "plays what earned no pegs": "1145 1145 2236 3632",
    "gives up": "1123 2345",
}
DUE = typical_turns()


def games_of(name, count=3, after=0):
    guesses = GAMES[name].split()
    game = record(0, "3632", guesses, gave_up=guesses[-1] != "3632").saved.game
    [graded] = pupils.graded([game])
    return [graded._replace(ended=after + 1 + n) for n in range(count)]


def learnt(*names, when):
    return merged(Achievement(*each) for n in names for each in finished(LESSONS[n], 3, when))


def summary(step):
    return step.activity, step.lesson and step.lesson.name


def test_with_no_games_it_follows_the_course_and_then_asks_for_some():
    names = list(LESSONS)
    for done, name in enumerate(names):
        step = choose_step([], learnt(*names[:done], when=1), [])
        assert summary(step) == (Activity.LESSON, name)
    assert summary(choose_step([], learnt(*names, when=1), [])) == (Activity.GAME, None)


@pytest.mark.parametrize(
    ("name", "skill", "lesson"),
    [
        ("one colour first", Skill.OPENING, "open-well"),
        ("forgets", Skill.FITTING, "check-before-you-guess"),
        ("plays what earned no pegs", Skill.FITTING, "no-pegs"),
        ("gives up", Skill.FINISHING, "keep-move-drop"),
    ],
)
def test_it_teaches_what_costs_most_from_the_first_game_on(name, skill, lesson):
    for count in (1, 25):
        games = games_of(name, count)
        step = choose_step(games, {}, [])
        assert (step.skill, step.lesson.name, step.games) == (skill, lesson, min(count, 20))
        assert step.cost == pytest.approx(max(costs_by_skill(games).values()))


def test_the_costs_of_the_skills_add_up_to_the_level():
    rng = random.Random(1)
    games = pupils.graded(pupils.play(pupils.forgetting(0.25), rng) for _ in range(19))
    games += games_of("gives up", 1)
    costs = costs_by_skill(games)
    assert PERFECT + sum(costs.values()) == pytest.approx(level_after(games))
    assert costs[Skill.OPENING] == 0 < costs[Skill.SECOND_GUESS] < costs[Skill.FITTING]


def test_it_goes_from_lessons_to_own_turns_to_games_and_then_to_the_stalest_lesson():
    games, achieved, taken = games_of("forgets", 20), {}, []
    while (step := choose_step(games, achieved, DUE)).lesson:
        taken.append(step.lesson.name)
        achieved |= learnt(step.lesson.name, when=100 + len(taken))
    assert taken == ["check-before-you-guess", "keep-move-drop", "when-a-choice-fails"]
    assert (step.activity, step.turns) == (Activity.DRILL, DUE)
    assert choose_step(games, achieved, []).activity is Activity.GAME
    turn = DUE[0].achievement
    achieved[turn] = Achievement(turn, 0, 200)
    assert choose_step(games + games_of("forgets", 2, 300), achieved, DUE).activity is Activity.GAME
    step = choose_step(games + games_of("forgets", 3, 300), achieved, DUE)
    assert (*summary(step), step.games) == (Activity.ROUND, "check-before-you-guess", 3)


def test_a_mended_habit_is_left_behind_while_its_games_still_count():
    games = games_of("one colour first", 17) + games_of("forgets", 3, 200)
    assert choose_step(games, {}, []).skill is Skill.OPENING
    step = choose_step(games, learnt("open-well", when=100), [])
    assert (step.skill, step.games) == (Skill.FITTING, 3)


def test_perfect_play_leads_to_the_dodger_but_one_lucky_game_does_not():
    rng = random.Random(1)
    games = pupils.graded(pupils.play(pupils.following("perfect"), rng) for _ in range(3))
    assert summary(choose_step(games[:1], {}, [])) == (Activity.LESSON, "read-a-reply")
    assert summary(choose_step(games, {}, [])) == (Activity.LESSON, "five-guesses")
    assert choose_step(games, learnt("five-guesses", when=9), []).activity is Activity.DODGER


def test_play_by_the_card_is_not_sent_back_to_a_lesson_that_it_follows():
    def by_the_card(clues, rng):
        return rng.choice(method.allowed(clues).guesses)

    rng = random.Random(1)
    games = pupils.graded(pupils.play(by_the_card, rng) for _ in range(20))
    step = choose_step(games, learnt(*LESSONS, when=0), [])
    assert (step.activity, step.mastered) == (Activity.DODGER, True)
