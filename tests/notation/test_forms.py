# ruff: noqa: RUF001
import pytest

from mastermind_qt.engine.notation.errors import Fault, NotationError, NotationErrorKind
from mastermind_qt.engine.notation.transcript import LARGEST_BYTES, Transcript
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.engine.variants import WORD_GAMES
from tests.notation.reader import ROWS, faults_in, reading_of, rows_in

BEYOND_DOUBT = [
    ROWS,
    "1122 10\n1344 01",
    "112210\n134401",
    "1122-1-0\n1344 - 0/1",
    "1 1 2 2 1 0\r\n1 3 4 4 0 1\r\n",
    "\ufeff1. 1122 1,0\n\n2. 1344 0,1\n",
    "2. 1344 0 1\n1. 1122 1 0",
    "1) 1122 -> 1A0B\n2) 1344 → 0a1b",
    "#1 1122 1b 0w\n#2 1344 B0 W1",
    "- 1122: 1, 0\n- 1344: 0, 1",
    "(1) (1) (2) (2) 1 0\n(1) (3) (4) (4) 0 1",
    "Guess 1: 1122 (1 black, 0 white)\nGuess 2: 1344 (1 white and no blacks)",
    "Note 1: Code 1 1 2 2: one in place\nNote 2: Code 1 3 4 4: one misplaced",
    "* **1122** – one correct and well placed\n* **1344** – one correct but misplaced",
    "1122 1 green 0 silver\n1344 0 green, 1 silver",
    "1122 black\n1344 white",
    "Red red BLUE blue: 1 black\nredgreenyellowyellow: one white peg",
    "1\tred, red, blue, blue\t1\t0\n2\tred, green, yellow, yellow\t0\t1",
    "красный красный синий синий 1 0\nкрасный зеленый желтый жёлтый 0 1",
    "🔴🔴🔵🔵 ⚫\n🔴🟢🟡🟡 ⚪",
    "1️⃣1️⃣2️⃣2️⃣ ⚫➖➖➖\n1️⃣3️⃣4️⃣4️⃣ ⚪\ufe0f",
    "1122 ⚫x1 ⚪x0\n1344 0×⚫ 1×⚪",
    "１１２２\u00a01\u00a00\r1344 0 bulls 1 cow",
    "| 1122 | 1 | 0 |\n|---|---|---|\n| 1344 | 0 | 1 |",
    '"Guess";"Black";"White"\n"1122";"1";"0"\n;;\n"1344";"0";"1"',
    "Row,P1,P2,P3,P4,Black,White\n1,1,1,2,2,1,0\n2,1,3,4,4,0,1",
    "Peg 1,Peg 2,Peg 3,Peg 4,White,Black\nred,red,blue,blue,0,1\nred,green,yellow,yellow,1,0",
    "1,2,3,4,White,Black\n1,1,2,2,0,1\n1,3,4,4,1,0",
    "A,B,C,D,Exact,Near\n1,1,2,2,1,0\n1,3,4,4,0,1",
    "Black White Guess\n1 0 1122\n0 1 1344",
    "Guess;Correct;Misplaced\n1122;1;0\n1344;0;1",
    "Guess,Result (white/black)\n1122,0/1\n1344,1/0",
]
WORTH_A_LOOK = [
    "Tuesday’s game\n\n1122 1 0\n1344 0 1\nWhat would you play next?",
    "Round 10\n1122 1 0\n1344 0 1",
    "Game 12\n2026-12-25\n4 pegs, 6 colours\n1122 1 0\n# a comment\n1344 0 1",
    "Puzzle 1234 1/2\n1122 1 0\n1344 0 1",
    "Mastermind 2026\n1122 1 0 lucky start\n1344 0 1 (44 left)",
    "1122 1 0\n# 5566 0 0\n1344 0 1",
    "Clue 1\n1122 1 0\nClue 2\n1344 0 1",
    "[12:01] Red team: 1122 1 0\n[12:03] Red team: 1344 0 1",
    "I tried 1122 and got one black peg\nThen 1344 gave one white",
    "1. 1122 1 0\n3. 1344 0 1",
    "1 1 1 2 2 1 0\n2 1 3 4 4 0 1",
    "1,122 1 0\n1,344 0 1",
    '"1,122",1,0\n"1,344",0,1',
    "1.122;1;0\n1.344;0;1",
    "1122\n1 0\n1344\n0 1",
    "1122\n⚫\n\n1344\n⚪",
    "Try: 1122\nResult: 1 bulls, 0 cows\nTry: 1344\nResult: 0 bulls, 1 cows",
    "One is right and in its place: 1122\nOne is right but not in its place: 1344",
    "Turn,Date,White,Black,Guess,Remark\n1,2026-05-04,,1,1122,first\n2,2026-05-04,1,,1344,",
    "Guess,Black,White,Left\n1122,1.0,0.0,256\n1344,0.0,1.0,44",
    "Guess,Feedback,Time\n1122,1 black,12s\n1344,1 white,30s",
    "Guess,Correct,Position\n1122,1,1\n1344,1,0",
    "🔴🔴🔵🔵⚫\n🔴🟢🟡🟡⚪",
    "1122 🟢\n1344 🟡",
    "1122 🟢⚪⚪⚪\n1344 🟡⚪⚪⚪",
    "1122 🟩⬛⬛⬛\n1344 🟨⬛⬛⬛",
    "1122 X...\n1344 O...",
    "1122 +\n1344 -",
    "1122 +1 -0\n1344 +0 -1",
    "O = right place, X = wrong place\n1122 O\n1344 X",
    "White: right colour, right place. Black: wrong place.\n1122 1 white\n1344 1 black",
    "RRBB 1 0\nRGYY 0 1",
    "R R Bl Bl 1 0\nR G Y Y 0 1",
    "AABB 1 0\nACDD 0 1",
]
MISPLACED_FIRST = [
    "Guess White Black",
    "Guess\tCows\tBulls",
    "#\tGuess\tWhite pegs\tBlack pegs",
    "# guess, white, black",
    "Guess (misplaced, in place)",
    "guess wrong place right place",
    "Guess W B",
    "Guess ⚪ ⚫",
    "Guess, silver, green",
    "Code | Right colour, wrong place | Right colour, right place",
    "Guess;Right colour wrong position;Right colour right position",
    "Versuch;Weiß;Schwarz",
    "Essai, mal placés, bien placés",
    "Intento posición incorrecta posición correcta",
    "Ход Коровы Быки",
    "The first number is the misplaced pegs, the second those in place",
    "Whites first",
]


@pytest.mark.parametrize("text", BEYOND_DOUBT)
def test_a_text_that_needs_no_assumption_is_sure(text):
    reading = reading_of(text)
    assert (rows_in(reading), reading.sure) == (ROWS, True)


@pytest.mark.parametrize("text", WORTH_A_LOOK)
def test_the_first_offer_is_right_but_not_sure(text):
    reading = reading_of(text)
    assert (rows_in(reading), reading.sure) == (ROWS, False)


@pytest.mark.parametrize("heading", MISPLACED_FIRST)
def test_a_heading_says_which_count_is_which(heading):
    between = next((each for each in "\t|;" if each in heading), " ")
    numbers = ("1\t", "2\t") if heading.startswith("#\t") else ("", "")
    rows = [number + row for number, row in zip(numbers, ("1122 0 1", "1344 1 0"), strict=True)]
    text = "\n".join([heading, *(row.replace(" ", between) for row in rows)])
    assert rows_in(reading_of(text)) == ROWS


@pytest.mark.parametrize(
    ("text", "rows", "sure"),
    [
        ("Green 1 0\nCRANE 0 2", "GREEN 1 0\nCRANE 0 2\n", True),
        ("Guess 1: guess 1 0\nGuess 2: round 0 2", "GUESS 1 0\nROUND 0 2\n", True),
        ("s t a r e 1 0", "STARE 1 0\n", True),
        ("Round 10\nstare 1 0\nplain 0 2", "STARE 1 0\nPLAIN 0 2\n", False),
        ("March 12\nstare 1 0\nplain 0 2", "STARE 1 0\nPLAIN 0 2\n", False),
        ("stare\nmould ⚫⚪\nplain ⚪", "STARE 0 0\nMOULD 1 1\nPLAIN 0 1\n", False),
        ("My words\nstare ⚫\nWhich word is it?", "STARE 1 0\n", False),
        ("guess ⚪⚫\nstare ⚫", "GUESS 1 1\nSTARE 1 0\n", True),
        ("Guess White Black\nstare 0 1", "STARE 1 0\n", True),
        ("stqre 1 0", "STQRE 1 0\n", False),
    ],
)
def test_words_and_titles_are_told_apart(text, rows, sure):
    reading = reading_of(text, WORD_GAMES["en"])
    assert (rows_in(reading), reading.sure, reading.rules.words) == (rows, sure, True)


@pytest.mark.parametrize("line", ["Code: 3632", "The secret code was 3 6 3 2.", "Lösung: 3632"])
def test_the_code_may_be_given(line):
    assert reading_of(f"{ROWS}{line}").sheet.code == (2, 5, 2, 1)


def test_a_post_that_has_lost_its_line_breaks_is_read():
    text = "Open it! 157: one is right and in place. 269: nothing is right. 480: two misplaced."
    assert rows_in(reading_of(text)) == "157 1 0\n269 0 0\n480 0 2\n"


@pytest.mark.parametrize(
    ("text", "fault", "line"),
    [
        ("1122\n1344 0 1", Fault.NO_REPLY, 1),
        ("1122 1 0\n1 3 4 4", Fault.NO_REPLY, 2),
        ("1122 1\n1344 0 1", Fault.ONE_COUNT, 1),
        ("1122: 2 right", Fault.ONE_COUNT, 1),
        ("1122 1 0 1\n1344 0 1", Fault.UNCLEAR_REPLY, 1),
        ("1122 1 0?\n1344 0 1", Fault.UNCLEAR_REPLY, 1),
        ("1122 -1 0\n1344 0 1", Fault.UNCLEAR_REPLY, 1),
        ("1122 1 0 🤔\n1344 0 1", Fault.UNCLEAR_REPLY, 1),
        ("1122 ⚫\ufffd\n1344 ⚪", Fault.UNCLEAR_REPLY, 1),
        ("1122 at least one in place\n1344 0 1", Fault.UNCLEAR_REPLY, 1),
        ("1122 one is right but in a bogus place\n1344 0 1", Fault.UNCLEAR_REPLY, 1),
        ("1122 three right, one in place and one misplaced", Fault.UNCLEAR_REPLY, 1),
        ("1122 ⚫🤔\n1344 ⚪", Fault.UNKNOWN_SIGN, 1),
        ("l122 1 0\n1344 0 1", Fault.UNCLEAR_GUESS, 1),
        ("11?2 1 0\n1344 0 1", Fault.UNCLEAR_GUESS, 1),
        ("red red blue mauvish 1 0\nred red red red 0 0", Fault.UNCLEAR_GUESS, 1),
        ("guess,black,white\n,1,0\n1344,0,1", Fault.UNCLEAR_GUESS, 2),
        ("#REF!,1,0\n1344,0,1", Fault.UNCLEAR_GUESS, 1),
        ("elephant 1 0", Fault.UNCLEAR_GUESS, 1),
        ("crane 1 0\n11223 1 0", Fault.OTHER_PEGS, 1),
        ("1122 1 0\n134 0 1", Fault.OTHER_LENGTH, 2),
        ("1 1 2 2 1 0\n1 1 3 4 4 0 1", Fault.OTHER_LENGTH, 2),
        ("123456789 1 0", Fault.NO_SUCH_LENGTH, 1),
        (
            "red blue green yellow purple orange 0 0\ncyan pink brown grey black black 0 0",
            Fault.TOO_MANY_COLOURS,
            2,
        ),
        ("1122 3 1", Fault.IMPOSSIBLE_REPLY, 1),
        ("1111 0 1", Fault.IMPOSSIBLE_REPLY, 1),
        ("1122 4 0\n1344 0 1", Fault.AFTER_THE_WIN, 2),
        ("1111 0 0\n" * 21, Fault.TOO_MANY_ROWS, 21),
        ("code 1234\n1122 1 0\ncode 1235", Fault.SECOND_CODE, 3),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_not_understood_is_a_question_about_its_line(text, fault, line):
    reading = reading_of(text)
    assert (faults_in(reading), reading.sheet, reading.sure) == ({line: fault}, None, False)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("", NotationErrorKind.NO_ROWS),
        ("Only a title", NotationErrorKind.NO_ROWS),
        ("é" * 50_001, NotationErrorKind.TOO_LARGE),
        ("1111 0 0\n" * 10_000, NotationErrorKind.TOO_MANY_ROWS),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_text_that_is_no_game_is_refused(text, kind):
    with pytest.raises(NotationError) as refused:
        reading_of(text)
    assert refused.value.kind is kind


def test_prose_far_from_the_rows_is_counted_and_not_listed():
    prose = "".join(f"This is some talk about the game, part {n}.\n" for n in range(2100))
    assert LARGEST_BYTES * 0.9 < len(prose + ROWS) < LARGEST_BYTES
    transcript = Transcript.of(prose + ROWS, Sheet())
    assert (rows_in(transcript.reading), transcript.reading.sure) == (ROWS, False)
    assert (len(transcript.lines), len(transcript.far_off)) == (26, 2076)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("86570704 1 2\n99962283 0 2", "86570704 1 2\n99962283 0 2\n"),
        ("1,2,3,4,5,6,7,Black,White\n1,1,2,2,3,3,4,1,0", "1122334 1 0\n"),
        ("I tried 11223344 and got one black peg", "11223344 1 0\n"),
        (
            "Try: red,green,pink\nResult: ⚪\nTry: green,blue,green\nResult: ⚫⚪",
            "138 0 1\n323 1 1\n",
        ),
        ("green white: 1, black: 0\ncrane white: 0, black: 2", "green 0 1\ncrane 2 0\n"),
    ],
)
def test_long_rows_and_rows_that_look_like_something_else(text, rows):
    assert rows_in(reading_of(text)).lower() == rows
