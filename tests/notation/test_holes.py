"""A hole in a pasted text is understood or asked about, and never taken for something else."""

import pytest

from mastermind_qt.engine.notation.errors import Fault
from mastermind_qt.engine.notation.transcript import Transcript
from mastermind_qt.engine.notation.writing import write_heading
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.sheet import Sheet
from tests.notation.reader import faults_in, reading_of, rows_in

BOX = Rules(4, 7, holes=True)


@pytest.mark.parametrize(
    "text",
    [
        "1_23 1 0\n____ 0 0",
        "1. 1 _ 2 3  1 0\n2. _ _ _ _  0 0",
        "1) 1 hole 2 3: 1 black, 0 white\n2) hole hole hole hole: 0 black, 0 white",
        "Guess,Black,White\n1_23,1,0\n____,0,0",
        "red empty blue green 1 0\nblank blank blank blank 0 0",
        "rot Loch blau grün 1 0\nleer leer leer leer 0 0",
        "rojo hueco azul verde 1 0\nvacío vacío vacío vacío 0 0",
        "rouge trou bleu vert 1 0\nvide vide vide vide 0 0",
        "красный пропуск синий зелёный 1 0\n пусто пусто пусто пусто 0 0",
    ],
)
def test_holes_are_read_at_once_on_their_board_and_shown_first_on_any_other(text):
    for board in (BOX, Rules()):
        reading = reading_of(text, board)
        assert (reading.rules, rows_in(reading)) == (BOX, "1023 1 0\n0000 0 0\n")
        assert reading.sure == (board == BOX)


def test_holes_among_initials_and_in_the_code():
    sheet = reading_of("R_GB 1 0\nRRYY 1 0\nCode: R Y _ _").sheet
    assert sheet.clues[0].guess == BOX.alphabet.read("1032")
    assert sheet.code == BOX.alphabet.read("1400")


def test_a_zero_is_a_hole_where_the_board_or_the_text_says_so_and_can_be_made_one_elsewhere():
    assert reading_of("1120 1 0", BOX).rules == BOX
    assert reading_of("0 is an empty slot\n1120 1 0").rules == BOX
    assert reading_of("1180 1 0", BOX).rules == Rules(4, 9, holes=True)
    unexplained = Transcript.of("1120 1 0", Sheet())
    assert not unexplained.reading.rules.holes
    assert BOX in [each.rules for each in unexplained.alternatives.values()]


def test_a_copy_keeps_its_holes_and_its_number_of_colours():
    rules = Rules(8, 4, 20, holes=True)
    reading = reading_of(write_heading(rules) + "00112233 1 2", BOX)
    assert (reading.rules, rows_in(reading), reading.sure) == (rules, "00112233 1 2\n", True)


@pytest.mark.parametrize(
    "guess", ["1-34", "-123", "123.", "1 2 - 4", "1 2 3 -", "red blue green -", "_🔴🔵🟢", "12*4"]
)
@pytest.mark.parametrize("board", [BOX, Rules()])
def test_a_sign_that_may_be_a_hole_is_not_dropped_without_asking(guess, board):
    assert not reading_of(f"{guess} 1 0", board).sure


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("_1122_ 1 0", "1122 1 0\n"),
        ("1_1_2_2 1 0", "1122 1 0\n"),
        ("1122 XO__", "1122 1 1\n"),
        ("blank 1 0\nempty 0 1", "BLANK 1 0\nEMPTY 0 1\n"),
    ],
)
def test_what_only_looks_like_a_hole_is_none(text, rows):
    reading = reading_of(text)
    assert (rows_in(reading), reading.rules.holes) == (rows, False)


def test_the_tenth_colour_is_not_taken_for_the_hole_that_has_its_key():
    assert not reading_of("red grey blue blue 1 0", BOX).rules.holes
    assert faults_in(reading_of("red grey hole blue 1 0")) == {1: Fault.TOO_MANY_COLOURS}
