import pytest

from mastermind_qt.engine.alphabets import DIGITS
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind
from mastermind_qt.engine.notation.errors import Fault
from mastermind_qt.engine.notation.sentences import Counted
from mastermind_qt.engine.notation.transcript import Transcript
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.engine.variants import NAMED, NUMBER_LOCK, Variant
from tests.notation.reader import ROWS, codes_that_fit, faults_in, reading_of, rows_in, topics_in

BULLS_AND_COWS, TEN_DIGITS = NAMED[Variant.BULLS_AND_COWS], Rules(4, 10, alphabet=DIGITS)
REPEATING_LOCK = """7035 two digits correct and well placed
0137 one digit correct and well placed
2871 one digit correct and well placed
3890 two digits correct and well placed
8714 one digit correct but misplaced"""


def left_over(rules):
    return Sheet(rules, (Clue(tuple(range(rules.length)), (0, 0)),))


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("123 1 0", NAMED[Variant.STARTER]),
        ("126 1 0", Rules(3, 6)),
        ("11223 1 0", NAMED[Variant.SUPER]),
        ("112233 0 1", Rules(6, 4)),
        ("1127 1 0", Rules(4, 7)),
        ("609 1 0", NUMBER_LOCK),
        ("0123 1A0B", TEN_DIGITS),
        ("1278 1 bull", TEN_DIGITS),
        ("1234: one digit is right and in place", TEN_DIGITS),
        ("grey red red red 1 0", Rules(4, 10)),
        ("1111 0 0\n" * 12, Rules(rows=12)),
        ("Eight colours\n1122 1 0", Rules(4, 8)),
        ("Colours from 1 to 7\n1122 1 0", Rules(4, 7)),
        ("6 colours, 0-5\n1122 1 0", Rules(4, 6, alphabet=DIGITS)),
        ("Six colours, numbered from zero to five\n3041 1 0", Rules(4, 6, alphabet=DIGITS)),
        ("Bulls and Cows\n0123 1 0", TEN_DIGITS),
        ("No digit is repeated\n0123 1 0", BULLS_AND_COWS),
        ("Все цифры разные\n0123 1 0", BULLS_AND_COWS),  # noqa: RUF001
        ("Digits may repeat\n0123 1 0", TEN_DIGITS),
        ("The digits are not always different\n0123 1 0", TEN_DIGITS),
        ("6 different colours\n1234 1 0", Rules()),
        ("Keine Wiederholungen\n1122 1 0", Rules(repeats=False)),
    ],
)
def test_the_board_is_the_one_that_the_text_names_or_the_likeliest(text, rules):
    assert reading_of(text).rules == rules


@pytest.mark.parametrize("board", [Rules(4, 8, hard=True), BULLS_AND_COWS, Rules(repeats=False)])
def test_bare_rows_stay_on_the_empty_board_that_was_chosen(board):
    reading = reading_of("1234 1 1", board)
    assert (reading.rules, reading.sure) == (board, True)


def test_a_board_left_from_another_game_is_only_an_option():
    transcript = Transcript.of("1122 1 black\n1344 1 white", left_over(TEN_DIGITS))
    assert (transcript.reading.rules, transcript.reading.sure) == (Rules(), False)
    assert TEN_DIGITS in {reading.rules for reading in transcript.alternatives.values()}


@pytest.mark.parametrize("board", [None, left_over(BULLS_AND_COWS)])
def test_digits_may_repeat_unless_the_text_says_otherwise(board):
    assert codes_that_fit(reading_of(REPEATING_LOCK, board)) == ["3835"]


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("red red blue blue 1 black", []),
        ("A title\nred red blue blue 1 0", [DoubtKind.ORDER]),
        ("Guess, white, black\nred red blue blue 1 0", []),
        ("red red blue blue X", [DoubtKind.SIGN]),
        ("RRYY 1 black\nOOPP 1 white", [DoubtKind.COLOUR]),
        ("white white red red 1 black", [DoubtKind.COLOUR]),
        ("red red blue blue 2 right, 1 in place", [DoubtKind.TOTAL]),
        ("0912 1 bull", [DoubtKind.REPEATS]),
        ("0112 1 bull", [DoubtKind.BOARD]),
    ],
)
def test_switches_settle_only_the_doubts_that_the_text_has(text, topics):
    assert topics_in(reading_of(text)) == topics


@pytest.mark.parametrize(
    ("text", "doubt", "option", "rows"),
    [
        ("1122 0 1\n1344 1 0", Doubt(DoubtKind.ORDER), Counted.MISPLACED, ROWS),
        ("1122 O\n1344 X", Doubt(DoubtKind.SIGN, "x"), Counted.MISPLACED, ROWS),
        ("1122 🐶\n1344 ⚪", Doubt(DoubtKind.SIGN, "🐶"), Counted.IN_PLACE, ROWS),
        ("1122 2 right", Doubt(DoubtKind.RIGHT), Counted.MISPLACED, "1122 0 2\n"),
        ("1234 2 right, 1 in place", Doubt(DoubtKind.TOTAL), False, "1234 1 2\n"),
        ("1,122 1 0\n2,344 0 1", Doubt(DoubtKind.LENGTH), 3, "122 1 0\n344 0 1\n"),
        ("RRPP 1 0", Doubt(DoubtKind.COLOUR, "p"), 7, "1188 1 0\n"),
    ],
)
def test_an_answer_changes_the_reading(text, doubt, option, rows):
    transcript = Transcript.of(text, Sheet())
    assert transcript.reading != transcript.alternatives[doubt, option]
    assert rows_in(transcript.answering(doubt, option).reading) == rows


def test_colours_that_the_game_lacks_stand_in_for_unused_ones():
    reading = reading_of("white white black black BW\nred green yellow yellow 0 1")
    assert (rows_in(reading), reading.sure) == ("2255 1 1\n1344 0 1\n", False)


def test_a_game_that_never_tells_of_misplaced_pegs_is_not_sure():
    assert not reading_of("1234 2 in place\n5612 1 in place").sure


def test_a_line_can_be_corrected_or_skipped_with_its_reply():
    transcript = Transcript.of("1122\n1 0\n5566\n3 1\n1344\n0 1", Sheet())
    assert faults_in(transcript.reading) == {3: Fault.IMPOSSIBLE_REPLY}
    assert rows_in(transcript.skipping(2, True).reading) == ROWS
    assert transcript.skipping(2, True).skipping(2, False) == transcript
    assert rows_in(transcript.corrected(3, "0 0").reading) == "1122 1 0\n5566 0 0\n1344 0 1\n"


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r"])
def test_several_lines_pasted_into_one_are_a_fault_of_that_line(line_break):
    two_rows = f"1122, 1, 0{line_break}1344, 0, 1"
    transcript = Transcript.of("5566 0 0\n1234 1 1", Sheet()).corrected(0, two_rows)
    assert faults_in(transcript.reading) == {1: Fault.UNCLEAR_REPLY}


def test_an_initial_may_stand_for_a_colour_that_is_also_spelled_out():
    reading = reading_of("red red blue blue 1 0\nR G Y Y 0 1")
    assert rows_in(reading) == "1122 1 0\n1344 0 1\n"
