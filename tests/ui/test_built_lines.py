"""The sentences of built guesses."""

import random
import re

import pytest

from mastermind_qt.engine import Feedback, Rules
from mastermind_qt.engine.game import Clue
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.protocol.building import Forced, Sorting
from mastermind_qt.protocol.questions import BuildGuess
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.solver.monitor import Monitor
from mastermind_qt.text.building import line_in_words
from mastermind_qt.text.language import use_language
from mastermind_qt.text.sentences import Pegs, RowName
from tests.conftest import speak_english
from tests.solving import BULLS_AND_COWS, WORD, questions_to_build

pytestmark = pytest.mark.usefixtures("dressed_app")


def lines_of(question, build):
    numbers = range(len(build.lines))
    return [line_in_words(build, number, question.rules, question.clues) for number in numbers]


def said(rules, *rows, **given):
    clues = tuple(Clue(rules.alphabet.read(guess), Feedback(*reply)) for guess, *reply in rows)
    question = BuildGuess(rules, clues, **given)
    return [line.spoken for line in lines_of(question, Answerer().answer(question, Monitor()))]


def test_rows_are_sorted_by_keep_move_and_drop():
    assert said(Rules(), ("4253", 1, 2), ("4315", 0, 3), ("6543", 1, 1)) == [
        "Row 1 has one in place and two to move. "
        "Keep green, move yellow to slot 2 and blue to slot 3, and drop purple.",
        "Row 3 has one in place and one to move. You already have green in place, and yellow "
        "elsewhere. That is enough, so drop orange.",
        "Row 2 has three to move. You already have yellow and green in other slots. "
        "You have dropped purple. That leaves red to move. It can only go in slot 1.",
    ]


def test_the_first_line_tells_of_uncovered_and_held_pegs():
    held = ((1, 1), (2, 4), (3, 4))
    assert said(Rules(), ("1234", 0, 2), uncovered=((0, 5),), held=held)[0] == (
        "Start with what you uncovered: orange in slot 1. "
        "Keep what you are holding: purple in slot 4. "
        "Row 1 has none in place, so let go of blue in slot 2. "
        "No code that fits has all that you are holding, so let go of purple in slot 3."
    )


def test_what_rests_on_the_list_of_words_says_so():
    first, *_, last = said(WORD, ("rebel", 0, 1), ("dense", 0, 0), ("purge", 0, 2), held=((0, 25),))
    assert first == "No word on my list fits the rows and has the Z in slot 1, so let go of it."
    assert last == "Every row now has what it needs. Only one word on my list fits now: COURT."


@pytest.fixture(scope="module")
def builds():
    answerer, rng = Answerer(), random.Random(1)
    boards = ((Rules(), 80), (Rules(6, 3), 40), (BULLS_AND_COWS, 10), (WORD, 20))
    questions = [each for rules, count in boards for each in questions_to_build(rules, rng, count)]
    return [(question, answerer.answer(question, Monitor())) for question in questions]


def test_a_line_owns_up_to_a_search_exactly_when_it_needed_one(builds):
    for question, build in builds:
        for line, words in zip(build.lines, lines_of(question, build), strict=True):
            if isinstance(line.work, Sorting):
                searched = not line.choice and line.work.forced < Forced.SLOTS
                assert searched == ("other way" in words.spoken), words.spoken


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_row_is_named_and_every_peg_that_is_placed_or_dropped_is_drawn(
    builds, language, request
):
    request.addfinalizer(speak_english)
    use_language(language)
    for question, build in builds:
        named = set()
        for line, words in zip(build.lines, lines_of(question, build), strict=True):
            assert not re.search(r"[{}]|  | [.,]", words.spoken), words.spoken
            drawn = {s for piece in words.pieces if isinstance(piece, Pegs) for s in piece.symbols}
            counted = (m for m in line.marks if m.least or len(m.slots) == question.rules.length)
            must = {mark.symbols[0] for mark in counted if None in line.pegs or not mark.most}
            assert must <= drawn, words.spoken
            bold = " ".join(piece.spoken for piece in words.pieces if isinstance(piece, RowName))
            named |= {int(number) - 1 for number in re.findall(r"\d+", bold)}
        assert named == set(range(len(question.clues)))


def test_a_dropped_peg_is_named_even_when_only_its_own_slots_are_left():
    rows = ("11234", 0, 3), ("55678", 0, 2), ("23457", 0, 2)
    assert said(Rules(length=5, symbols=8), *rows)[-1] == (
        "Row 2 has two to move. You have dropped purple and cyan. That leaves orange and pink to "
        "move. Try orange in slot 2 and pink in slot 1."
    )


def test_the_cross_that_stops_a_second_copy_moving_is_told_first():
    assert said(Rules(), ("1123", 0, 3), ("4451", 0, 2))[0].startswith(
        "Row 1 has three to move. Row 2 has none in place, which rules out red in slot 4. "
        "That leaves red, blue and green to move."
    )
