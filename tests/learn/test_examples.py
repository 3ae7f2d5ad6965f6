"""What the coach does and says in its examples is true, and its leads reach the answer."""

from itertools import pairwise
from random import Random

import pytest

from mastermind_qt.engine import Rules, score
from mastermind_qt.learn import method
from mastermind_qt.learn.course import LESSONS
from mastermind_qt.learn.examples import done_together, worked_example
from mastermind_qt.learn.exercises import GiveReply, MarkColours, TellApart
from mastermind_qt.learn.exercising import Course, Placement
from mastermind_qt.learn.showing import Showing
from mastermind_qt.play import intents
from mastermind_qt.play.findings import Inquiry
from mastermind_qt.solver import Position
from mastermind_qt.text.lesson_examples import drawn, script
from tests.learn.answers import judged, position_of, right_answer
from tests.modes.driving import ask
from tests.player import code

START = Position(Rules())


def moments(name):
    example = worked_example(name)
    modes = [Showing.of(example.exercise, Placement(Course.EXAMPLE, lesson=name)).mode]
    for _ in example.steps[1:]:
        modes.append(modes[-1].after(intents.Submit()).informed(ask))
    return modes


@pytest.mark.parametrize("name", LESSONS)
def test_every_step_has_its_words(dressed_app, name):
    example, together = script(name)
    assert len(example) == len(worked_example(name).steps)
    assert len(together) == len(done_together(name).steps)
    assert all("{" not in drawn(text).spoken for text in example + together)


@pytest.mark.parametrize("name", LESSONS)
def test_the_coach_inks_only_what_is_true_and_ends_on_a_right_answer(name):
    modes = moments(name)
    for before, mode in pairwise(modes):
        codes = position_of(mode.turn).codes
        assert all(all(map(mark.holds_for, codes)) for mark in mode.play.notebook.now.ink)
        assert mode.after(intents.Undo()) == before
    last = modes[-1]
    exercise, snapshot = last.exercise, last.snapshot()
    if isinstance(exercise, GiveReply):
        assert snapshot.clues[0].feedback == right_answer(exercise)
    elif isinstance(exercise, MarkColours):
        marked = {
            n
            for n, note in enumerate(snapshot.notes)
            if note == ("certain" if exercise.certain else "ruled-out")
        }
        assert marked == right_answer(exercise)
    elif snapshot.draft is not None:
        turn = TellApart(snapshot.clues, groups=3) if name == "cannot-win" else last.turn
        assert judged(turn, snapshot.draft.code()).right
    for row in range(len(exercise.clues), len(last.turn.clues)):
        assert judged(type(exercise)(snapshot.clues[:row]), snapshot.clues[row].guess).right


def test_the_example_of_building_shows_the_whole_of_a_real_build():
    last = moments("keep-move-drop")[-1]
    lines = last.find(Inquiry(last.snapshot(), ask)).build.lines
    assert [line.row for line in lines] == [0, 1, None]
    assert last.snapshot().help.line == 2


def fitting(rows):
    clues = [(code(row[:4]), tuple(map(int, row[5:]))) for row in rows.split()]
    return set(method.codes_that_fit(clues))


def codes(text):
    return set(map(code, text.split()))


def rows_of(name):
    return [f"{exact}{misplaced}" for _, (exact, misplaced) in moments(name)[-1].turn.clues]


def average_of_fitting_guesses(position, rng):
    """Over all the codes, for a player who takes any that fits."""
    guess, total = rng.choice(position.codes), 0
    for reply, size in position.split(guess).items():
        if reply.exact < 4:
            total += size * average_of_fitting_guesses(position.after(guess, reply), rng)
    return 1 + total / position.count


def sizes(guess):
    return START.split(code(guess)).values()


CLAIMS = {
    "fewer than five guesses on average": lambda: average_of_fitting_guesses(START, Random(1)) < 5,
    "1,296 codes fit": lambda: START.count == 1296,
    "only five replies, and the worst leaves 625": lambda: (
        (len(sizes("1111")), max(sizes("1111"))) == (5, 625)
    ),
    "14 replies, and even the worst leaves only 276": lambda: (
        (len(sizes("1123")), max(sizes("1123"))) == (14, 276)
    ),
    "No opening wins sooner on average": lambda: START.best_guess() == code("1123"),
    "one of 13 replies": lambda: len(sizes("1123")) - 1 == 13,
    "the commonest reply: {reply01}. The card answers it with {code2445}": lambda: (
        START.split(code("1123"))[0, 1] == max(sizes("1123"))
        and method.SECOND_GUESSES[0, 1] == code("2445")
    ),
    "Here 30 fit": lambda: len(fitting("1123:02 2345:03")) == 30,
    "three are left: {code3234}; {code3451}; {code4251}": lambda: (
        fitting("1123:02 2345:03 3256:20") == codes("3234 3451 4251")
        and rows_of("split-evenly") == ["02", "03", "20"]
    ),
    "both of the others give the same reply": lambda: (
        score("3451", "3234") == score("4251", "3234")
    ),
    "Both would give {reply10}": lambda: score("1115", "1222") == score("1155", "1222") == (1, 0),
    "{reply30} from {code1155}": lambda: score("1155", "1115") == (3, 0),
    "Only these three codes fit": lambda: (
        set(position_of(done_together("split-evenly").exercise).codes) == codes("1222 1115 1155")
    ),
    "begins with {code112}": lambda: fitting("1123:30 3343:00") == codes("1121 1122 1125 1126"),
    "begins with {code225}": lambda: fitting("1123:01 2251:30") == codes("2252 2254 2255 2256"),
    "and nothing else: {reply10}": lambda: score("1356", "1122") == (1, 0),
    "in place: {reply20}. It really got {reply01}": lambda: score("1356", "1344") == (2, 0),
    "It would get {reply12}, but it really got {reply11}": lambda: score("1325", "1234") == (1, 2),
    "Cracked in four": lambda: rows_of("a-whole-game") == ["11", "02", "22", "40"],
    "Cracked in five": lambda: rows_of("five-guesses") == ["01", "12", "13", "04", "40"],
    "Each of these three would give a different reply": lambda: (
        len(left := fitting("1123:01 2445:12 2564:13")) == method.groups(code("4265"), left) == 3
    ),
    "quicker on average than Knuth’s way": lambda: method.AVERAGE < 5801 / 1296,
}


@pytest.mark.parametrize("claim", CLAIMS)
def test_a_claim_is_made_and_is_true(dressed_app, claim):
    assert any(claim in text for name in LESSONS for part in script(name) for text in part)
    assert CLAIMS[claim]()
