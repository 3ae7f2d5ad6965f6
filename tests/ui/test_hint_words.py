"""The three rungs of a hint, as they are read."""

import random
import re
from itertools import islice

import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.engine.game import Game
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.protocol.deductions import Fact, at
from mastermind_qt.solver import Position
from mastermind_qt.text.facts import either_or
from mastermind_qt.text.hints import hint_in_words, where_to_look
from mastermind_qt.text.steps import step_in_words
from tests.hinting import ALL, BLUE, GREEN, RED, classic, ladder, random_notebook, words
from tests.solving import BULLS_AND_COWS, WORD, mixed_positions

pytestmark = pytest.mark.usefixtures("dressed_app")
BROKEN = r"[{}%/]|\(s\)|  | \.|[.?] [a-z]|^[a-z]|[^.?!]$"


def read(position, marks=(), **options):
    """Each hint's first rung, its second, and its steps."""
    rules, clues = position.rules, position.clues
    snapshot = Breaking.start(Game(rules, position.codes[0], clues)).snapshot()
    for hint, _ in ladder(position, marks):
        yield (
            where_to_look(hint, snapshot, **options).spoken,
            hint_in_words(hint, snapshot, **options).spoken,
            *(step_in_words(step, rules, clues).spoken for step in hint.steps),
        )


@pytest.mark.parametrize(
    ("rules", "count"), [(Rules(), 60), (BULLS_AND_COWS, 15), (WORD, 8)], ids=["6", "10", "26"]
)
def test_every_rung_is_whole_sentences_and_the_first_states_no_fact(rules, count):
    rng = random.Random(5)
    for position in islice(mixed_positions(rules, rng), count):
        for rungs in read(position, random_notebook(position, rng)):
            assert not re.search(r"(is|are) (not )?in (slot|the code)", rungs[0])
            for said in rungs:
                assert not re.search(BROKEN, said), said


def test_a_comparison_says_what_each_row_earned():
    assert next(read(classic("1234:11", "1235:12"))) == (
        "Compare rows 1 and 2. What has one got that the other lacks?",
        "Yellow is not in the code. Purple is in the code.",
        "Rows 1 and 2 have the same pegs in some order, except for yellow in row 1 and purple in "
        "row 2. Row 2 earned one more small peg. There is only one way to explain that. Row 2 got "
        "one small peg for purple. Row 1 got nothing for yellow. So yellow is not in the code. "
        "Purple is in the code.",
    )


def test_without_repeats_none_misplaced_crosses_out_every_other_slot_at_once():
    first, *later = read(Position(BULLS_AND_COWS).after((1, 2, 3, 4), (1, 0)))
    crosses = (
        "1 is not in slot 2, 3 or 4. The 2 is not in slot 1, 3 or 4. The 3 is not in slot 1, 2 or "
        "4. The 4 is not in slot 1, 2 or 3."
    )
    assert first == (
        "Look at row 1. What does “none misplaced” tell you?",
        f"The {crosses}",
        "Nothing is in the code twice. Row 1 has no misplaced pegs: whatever it shares with the "
        f"code is in place. So the {crosses}",
    )
    assert not any("Suppose" in said for rungs in later for said in rungs)


def test_the_shares_that_a_comparison_names_are_true_of_every_code():
    named = []
    for position in islice(mixed_positions(Rules(), random.Random(6)), 150):
        for step in position.deduce((), None):
            said = step_in_words(step, Rules(), position.clues).spoken
            for number, share in re.findall(r"Row (\d+) got (\w+)", said):
                row = int(number) - 1
                own, other = (position.clues[r].guess for r in (row, sum(step.rows) - row))
                earned = {
                    sum(max(0, min(code.count(s), own.count(s)) - other.count(s)) for s in set(own))
                    for code in position.codes
                }
                named.append(earned == {int({"nothing": 0, "one": 1}.get(share, share))})
    assert len(named) > 20
    assert all(named)


def test_a_wrong_mark_is_named_only_at_the_second_rung():
    assert next(read(classic("1122:00"), (at(RED, [2]),))) == (
        "Something in your notebook cannot be right. Check your marks against row 1.",
        "You marked this, and it cannot be right: Red is in slot 3.\n"
        "But this is certain: Red is not in the code.",
        "Row 1 earned no small pegs. So red is not in the code.",
    )


def test_a_supposition_says_that_a_slot_is_taken_before_it_relies_on_that():
    said = [rungs[-1] for rungs in read(classic("6335:01", "1562:10"))]
    assert ("Suppose that red is in slot 4.\nSo red is in the code.\n") in "".join(said)
    assert any("Slots 1 and 4 are taken. So green is not in slot 1 or 4.\n" in s for s in said)


def test_a_guess_is_offered_only_where_one_can_be_built():
    *_, last = read(words("plant", "crane"))
    assert "a tenth of the words" in last[0]
    assert last[0].endswith("Shall we build a guess that fits?")
    *_, last = read(words("plant", "crane"), can_build=False)
    assert last[0] == last[1]
    assert "build" not in last[0]


@pytest.mark.parametrize(
    ("fact", "line"),
    [
        (Fact((RED, BLUE), ALL, 1, 1), "Exactly one peg is red or blue."),
        (Fact((RED, BLUE, GREEN), ALL, 2, 4), "At least 2 pegs are red, blue or green."),
        (Fact((RED, BLUE), ALL, 0, 2), "At most 2 pegs are red or blue."),
        (Fact((RED, BLUE), ALL, 1, 3), "From 1 to 3 pegs are red or blue."),
        (Fact((RED, BLUE), ALL, 0, 0), "No peg is red or blue."),
        (Fact((RED, BLUE), (1,), 1, 1), "Slot 2 holds red or blue."),
        (Fact((RED, BLUE), (1,), 0, 0), "No peg in slot 2 is red or blue."),
        (Fact((RED,), (0, 2), 1, 2), "Red is in slot 1 or 3."),
        (Fact((RED,), (0, 2), 1, 1), "In slots 1 and 3, exactly one peg is red."),
        (Fact((RED,), (0, 2), 0, 1), "In slots 1 and 3, at most one peg is red."),
        (Fact((RED,), (0, 1, 2), 2, 3), "In slots 1, 2 and 3, at least 2 pegs are red."),
        (Fact((RED,), (0, 1, 2), 1, 2), "In slots 1, 2 and 3, from 1 to 2 pegs are red."),
    ],
)
def test_any_either_or_fact_has_a_short_line(fact, line):
    assert either_or(fact, Rules()).spoken == line
