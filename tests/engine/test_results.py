import xml.etree.ElementTree as ET
from itertools import combinations
from pathlib import Path

import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.engine.results import BLACK, GREEN, read_result, write_replies

REPLIES = [(1, 0), (0, 0), (1, 2), (4, 0)]
ROWS = write_replies(REPLIES, 4, BLACK)
HEADING = "Mastermind, Classic: 4/10 ★★☆"


def read(*lines):
    return read_result("\n".join([*lines, "Paste it into Mastermind: MM1"]), Rules())


@pytest.mark.parametrize("in_place", [BLACK, GREEN])
@pytest.mark.parametrize("between", ["\n", "\r\n", " ", "\ufe0f\n> "])
def test_a_result_is_read_however_a_chat_passed_it_on(in_place, between):
    lines = ["On 9/10: look!", HEADING, *write_replies(REPLIES, 4, in_place), "Your turn ⚪"]
    assert read_result(between.join(lines), Rules()) == (4, REPLIES)


def test_whichever_rows_are_cut_the_score_is_the_headings_or_none():
    for count in range(5):
        for kept in combinations(ROWS, count):
            assert read(HEADING, *kept).guesses == 4
            assert read(*kept) is None


@pytest.mark.parametrize(
    "lines",
    [
        ["5/10"],
        ["Mastermind, Classic:", *ROWS[:2]],
        ["Mastermind, Classic: 4", *ROWS[:2]],
        ["Mastermind, Classic: 3/10", *ROWS],
        ["Mastermind, Classic: 0/10"],
        ["Mastermind, Classic: 11/10"],
        ["Mastermind, Super: 4/12", *ROWS],
        ["Mastermind, Classic: not cracked", *ROWS],
        [HEADING, *ROWS, "Mastermind, Classic: 6/10"],
        ["Can you crack my Mastermind code? (Classic)"],
    ],
)
def test_anything_doubtful_is_no_result(lines):
    assert read(*lines) is None


@pytest.mark.parametrize("language", ["de", "es", "fr", "ru"])
def test_a_heading_is_read_in_any_language(language):
    path = Path(__file__).parents[2] / "translations" / f"mastermind_{language}.ts"
    scores = [
        read(message.findtext("translation").format(name="Super", count=4, rows=10)).guesses
        for message in ET.parse(path).iter("message")
        if message.findtext("source").startswith("Mastermind, {name}")
    ]
    assert sorted(scores) == [0, 0, 4, 4]
