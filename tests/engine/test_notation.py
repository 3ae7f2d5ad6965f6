import random
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.engine.game import Game
from mastermind_qt.engine.notation.errors import NotationError, NotationErrorKind
from mastermind_qt.engine.notation.lines import ENGLISH_COLOURS
from mastermind_qt.engine.notation.sheets import read_sheet, write_code, write_rows
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.sheet import Sheet, holds
from mastermind_qt.engine.variants import (
    LENGTHS,
    NAMED,
    NUMBER_LOCK,
    SYMBOLS,
    DigitRules,
    Face,
    Variant,
    face_of,
    fits_the_board,
)

Kind = NotationErrorKind
CLASSIC = Rules()
ROWS_WRITTEN = "1122 1 0\n1344 0 1\n"
NAMES = ENGLISH_COLOURS.split()


def as_read(text, board=CLASSIC):
    sheet = read_sheet(text, board)
    return write_rows(sheet.clues, sheet.rules)


@pytest.mark.parametrize(
    "text",
    [
        "1122 10\n1344 01",
        "112210\n134401",
        "1122-1-0\n1344 - 0/1",
        "1 1 2 2 1 0\r\n1 3 4 4 0 1\r\n",
        "1 1 1 2 2 1 0\n2 1 3 4 4 0 1",
        "\ufeffTuesday’s game\n\n1. 1122 1,0\n\n2. 1344 0,1\n",
        "Round 10\n1) 1122 -> 1A0B\n2) 1344 -> 0a1b",
        "Game 12\nGuess 1: 1122 (1 black, 0 white)\nGuess 2: 1344 (1 white and no blacks)",
        "2026-12-25\n4 pegs, 6 colours\n#1 1122 1b 0w\n# a comment\n#2 1344 B0 W1",
        "Red red BLUE blue: 1 black\nredgreenyellowyellow: one white peg",
        "1\tred, red, blue, blue\t1\t0\n2\tred, green, yellow, yellow\t0\t1",
        '"Guess";"Black";"White"\n"1122";"1";"0"\n;;\n"1344";"0";"1"',
        "Guess,White,Black\n1122,0,1\n1344,1,0",
        "| 1122 | 1 | 0 |\n|---|---|---|\n| 1344 | 0 | 1 |",
        "1122 ⚫➖➖➖\n1344 ⚪\ufe0f",  # noqa: RUF001
        "\uff11\uff11\uff12\uff12\u00a01\u00a00\r1344 0 bulls 1 cow",
    ],
)
def test_games_are_read_as_people_write_them(text):
    assert as_read(text) == ROWS_WRITTEN


def test_the_lock_puzzle_is_read_in_its_own_words():
    text = """Can you crack the lock?
    6 8 2: One number is correct and well placed
    6 1 4: One number is correct but wrongly placed
    2 0 6: Two numbers are correct but in the wrong place
    7 3 8: Nothing is correct
    7 8 0: One digit is right but in the wrong position"""
    assert as_read(text) == "682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1\n"
    assert read_sheet(text, CLASSIC).rules == NUMBER_LOCK


@pytest.mark.parametrize(
    ("text", "rules"),
    [
        ("123 1 0", NAMED[Variant.STARTER]),
        ("126 1 0", Rules(3, 6)),
        ("11223 1 0", NAMED[Variant.SUPER]),
        ("112233 0 1", Rules(6, 4)),
        ("1127 1 0", Rules(4, 7)),
        ("0123 1A0B", NAMED[Variant.BULLS_AND_COWS]),
        ("0012 1 0", DigitRules(4, 10)),
        ("grey red red red 1 0", Rules(4, 10)),
        ("Green 1 0\nCRANE 0 2", NAMED[Variant.WORD]),
        ("1111 0 0\n" * 12, Rules(rows=12)),
    ],
)
def test_rows_that_do_not_fit_choose_the_smallest_board_that_does(text, rules):
    assert read_sheet(text, CLASSIC).rules == rules


def test_rows_that_fit_keep_the_board_and_may_give_the_code():
    board = Rules(4, 8, hard=True)
    sheet = read_sheet("Code: 3632\n1122 1 0", board)
    assert (sheet.rules, sheet.code) == (board, (2, 5, 2, 1))


@pytest.mark.parametrize(
    ("text", "kind", "line"),
    [
        ("", Kind.NO_ROWS, 0),
        ("Only a title", Kind.NO_ROWS, 0),
        ("é" * 50_001, Kind.TOO_LARGE, 0),
        ("1122\n1344 0 1", Kind.NO_REPLY, 1),
        ("1122 1 0\n1 3 4 4", Kind.NO_REPLY, 2),
        ("1122 1\n1344 0 1", Kind.UNCLEAR_REPLY, 1),
        ("1122 1 0 1\n1344 0 1", Kind.UNCLEAR_REPLY, 1),
        ("l122 1 0\n1344 0 1", Kind.UNKNOWN_PEG, 1),
        ("red red blue white 1 0", Kind.UNKNOWN_PEG, 1),
        ("RRBB 1 0", Kind.INITIALS, 1),
        ("1122 1 0\n\nwell played", Kind.NOT_A_ROW, 3),
        ("1 1 2 3 4 5 1 0\n2 1 1 2 2 3 0 1", Kind.NUMBER_OR_PEG, 1),
        ("1,122 1 0\n1,344 0 1", Kind.NUMBER_OR_PEG, 2),
        ("guess,black,white\n,1,0\n1344,0,1", Kind.NOT_A_ROW, 2),
        ("#REF!,1,0\n1344,0,1", Kind.UNKNOWN_PEG, 1),
        ("crane 1 0\n11223 1 0", Kind.MIXED_PEGS, 2),
        ("1122 1 0\n134 0 1", Kind.OTHER_LENGTH, 2),
        ("1234567 1 0", Kind.NO_SUCH_LENGTH, 1),
        ("1122 3 1", Kind.IMPOSSIBLE_REPLY, 1),
        ("1111 0 1", Kind.IMPOSSIBLE_REPLY, 1),
        ("1122 4 0\n1344 0 1", Kind.AFTER_THE_WIN, 2),
        ("1111 0 0\n" * 21, Kind.TOO_MANY_ROWS, 21),
        ("code 1234\n1122 1 0\ncode 1235", Kind.SECOND_CODE, 3),
    ],
    ids=lambda value: str(value)[:30],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_line(text, kind, line):
    with pytest.raises(NotationError) as refused:
        read_sheet(text, CLASSIC)
    assert (refused.value.kind, refused.value.line) == (kind, line)


@st.composite
def games(draw):
    custom = st.builds(Rules, st.sampled_from(LENGTHS), st.sampled_from(SYMBOLS))
    rules = draw(st.sampled_from([*NAMED.values(), NUMBER_LOCK]) | custom)
    rng = random.Random(draw(st.integers()))
    game = Game(rules, rules.draw_secret(rng))
    for _ in range(draw(st.integers(1, rules.rows))):
        game = game if game.over else game.play(rules.draw_secret(rng))
    return game


@given(games())
def test_what_is_copied_is_read_back(game):
    assert read_sheet(write_rows(game.clues, game.rules), game.rules) == Sheet(
        game.rules, game.clues
    )


@given(
    games(),
    st.booleans(),
    st.sampled_from(["", " ", ",", "\t", "-"]),
    st.sampled_from(["{}{}", "{} {}", "{},{}", "({}, {})", "{}A{}B", "{} black, {} white"]),
    st.sampled_from(["", "{}. ", "{}) ", "Guess {}: ", "#{} "]),
    st.sampled_from([" ", "\t", ": ", " - ", " → "]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
    st.sampled_from(["", "\ufeff", "My best game\n"]),
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_every_mix_of_styles_gives_the_same_rows(
    game, named, between, reply, numbering, gap, ending, title, case
):
    def pegs(guess):
        colours = named and face_of(game.rules) is Face.COLOURS
        return between.join(
            [NAMES[peg] for peg in guess] if colours else write_code(guess, game.rules)
        )

    lines = (
        numbering.format(row) + pegs(guess) + gap + reply.format(*feedback)
        for row, (guess, feedback) in enumerate(game.clues, start=1)
    )
    assert read_sheet(case(title + ending.join(lines)), game.rules).clues == game.clues


PIECES = [
    *"0123456789",
    *" \n\t,.:()#-",
    "1122",
    " 1 0\n",
    "red",
    "crane",
    "black",
    "code ",
    "a",
    "b",
]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_sound_board_or_a_reason(text):
    with suppress(NotationError):
        sheet = read_sheet(text, CLASSIC)
        assert fits_the_board(sheet.rules)
        assert holds(sheet.rules, sheet.clues)
