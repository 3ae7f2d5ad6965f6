# ruff: noqa: RUF001
"""A game in any form reads as itself or asks, and never reads as another game."""

import random
import unicodedata
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.engine.alphabets import COLOURS, DIGITS, WordList
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.limits import LENGTHS, SYMBOLS, fits_the_board
from mastermind_qt.engine.notation.errors import NotationError
from mastermind_qt.engine.notation.transcript import Transcript
from mastermind_qt.engine.notation.writing import write_code, write_heading, write_rows
from mastermind_qt.engine.palette import USUAL_PALETTE
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.sheet import Sheet, holds
from mastermind_qt.engine.variants import NAMED, WORD_GAMES
from tests.notation.reader import reading_of, rows_in

GERMAN = "Rot Blau Grün Gelb Lila Orange Türkis Rosa Braun Grau"
TITLES = ("", "", "My best game", "Round 10", "Game 12", "Puzzle 123", "2026-12-25", "Level 3 of 5")
ENDINGS = ("", "", "Which is it?", "Good luck!", "???")
LABELS = ("", "", "{}. ", "{}) ", "Guess {}: ", "#{} ", "{} ", "{}\t", "Ход {}: ", "- ", "Try: ")
REPLIES = (
    *("{0} {1}", "{0}{1}", "{0},{1}", "({0}, {1})", "{0}-{1}", "{0}A{1}B", "{1}w {0}b"),
    *("{0} black, {1} white", "white: {1}, black: {0}", "{1} cows and {0} bulls"),
    *("{0} in place, {1} misplaced", "{2} are right, {0} of them in the right place"),
    *("{1} mal placés, {0} bien placés", "{0} на месте, {1} не на месте"),
    *("{0} en su sitio y {1} fuera de sitio", "{0} am richtigen Platz, {1} am falschen Platz"),
    *("{3}", "{4}"),
)
HEADINGS = (("Black", "White"), ("Bulls", "Cows"), ("In place", "Misplaced"), ("Noirs", "Blancs"))


def any_game(rng, boards=None):
    custom = Rules(
        alphabet=rng.choice((COLOURS, DIGITS)),
        length=rng.choice(LENGTHS),
        symbols=rng.choice(SYMBOLS),
    )
    rules = rng.choice(boards or [*NAMED.values(), Rules(), custom, custom])
    game = Game(rules, rules.draw_secret(rng))
    for _ in range(rng.randint(1, rules.rows)):
        game = game if game.over else game.play(rules.draw_secret(rng))
    return game


def guesses_of(game, rng, gaps=("", "", " ", ",", "\t", "-", ") (")):
    names, gap = rng.choice([None, None, USUAL_PALETTE.colours, GERMAN.split()]), rng.choice(gaps)
    for guess, _ in game.clues:
        named = names and game.rules.alphabet == COLOURS
        pegs = gap.join([names[peg] for peg in guess] if named else write_code(guess, game.rules))
        if isinstance(game.rules.alphabet, WordList) and not gap and rng.random() < 0.7:
            pegs = unicodedata.normalize(
                rng.choice(["NFC", "NFD"]), game.rules.alphabet.spelling(guess)
            )
        yield f"({pegs})" if ")" in gap else pegs


def as_lines(game, rng):
    label, reply = rng.choice(LABELS), rng.choice(REPLIES)
    between, length = rng.choice([" ", "\t", ": ", " - ", " → ", "\nResult: "]), game.rules.length
    for row, (guess, clue) in enumerate(zip(guesses_of(game, rng), game.clues, strict=True), 1):
        exact, near = clue.feedback
        signs = [(sign * exact + "⚪" * near).ljust(length, "➖") for sign in "⚫🟢"]
        yield label.format(row) + guess + between + reply.format(exact, near, exact + near, *signs)


def as_a_table(game, rng):
    exact, near = zip(*(clue.feedback for clue in game.clues), strict=True)
    rows, (in_place, misplaced) = range(len(exact)), rng.choice(HEADINGS)
    spare = {
        "Turn": [row + 1 for row in rows],
        "Date": ["2026-05-04" for _ in rows],
        "Codes left": [rng.randint(1, 1296) for _ in rows],
        "Remark": [rng.choice(["", "lucky", '"slow, but fine"']) for _ in rows],
    }
    columns = [("Guess", list(guesses_of(game, rng, ("", " ")))), (in_place, exact)]
    columns += [(misplaced, near), *rng.sample(list(spare.items()), rng.randint(0, 3))]
    rng.shuffle(columns)
    lines = zip(*([name, *cells] for name, cells in columns), strict=True)
    return map(rng.choice(",;\t").join, (map(str, line) for line in lines))


def written_anyhow(game, rng):
    lines = [rng.choice(TITLES), *rng.choice([as_lines, as_lines, as_a_table])(game, rng)]
    text = rng.choice(["\n", "\r\n", "\n\n"]).join([*lines, rng.choice(ENDINGS)])
    return rng.choice([str, str.lower, str.upper])(text)


@pytest.mark.parametrize("seed", range(8))
def test_a_game_in_any_form_is_offered_as_itself(seed):
    rng, offered, games = random.Random(seed), 0, 60
    for _ in range(games):
        game = any_game(rng)
        text, rows = written_anyhow(game, rng), write_rows(game.clues, game.rules)
        transcript = Transcript.of(text, Sheet(rng.choice([Rules(), game.rules])))
        first, others = transcript.reading, transcript.alternatives.values()
        right = first.sheet is not None and rows_in(first) == rows
        assert right or not first.sure, text
        assert right or rows in [rows_in(each) for each in others if each.sheet], text
        offered += right
    assert offered >= 0.95 * games


@pytest.mark.parametrize("code", WORD_GAMES)
def test_a_word_game_in_any_form_is_offered_in_its_own_words(code):
    rng, offered, games = random.Random(code), 0, 30
    for _ in range(games):
        game = any_game(rng, [WORD_GAMES[code]])
        text, meant = written_anyhow(game, rng), Sheet(game.rules, game.clues)
        on_show = rng.choice([Rules(), game.rules, rng.choice([*WORD_GAMES.values()])])
        transcript = Transcript.of(text, Sheet(on_show))
        first, others = transcript.reading, transcript.alternatives.values()
        # Words that are all in the list of an empty board are taken to be meant for it.
        as_chosen = first.rules == on_show != game.rules and all(
            on_show.alphabet.fold(write_code(guess, game.rules)) in on_show.alphabet.guesses()
            for guess, _ in game.clues
        )
        assert first.sheet == meant or as_chosen or not first.sure, text
        assert meant in [each.sheet for each in (first, *others)], text
        offered += first.sheet == meant
    assert offered >= 0.9 * games


@pytest.mark.parametrize("seed", range(4))
def test_a_stray_sign_in_a_row_is_never_a_space(seed):
    rng = random.Random(seed)
    for _ in range(60):
        game = any_game(rng)
        lines = list(as_lines(game, rng))
        row = rng.randrange(len(lines))
        place = rng.randint(0, len(lines[row]))
        lines[row] = lines[row][:place] + rng.choice("?%$@^¿§🤔\ufffd") + lines[row][place:]
        with suppress(NotationError):
            assert not reading_of("\n".join(lines), game.rules).sure, lines


@given(st.randoms(use_true_random=False), st.booleans(), st.booleans())
def test_what_is_copied_comes_back_on_its_own_board(rng, hard, repeats):
    game = any_game(rng, rng.choice([None, [*WORD_GAMES.values()]]))
    rules = replace(game.rules, hard=hard)
    if rules.alphabet == COLOURS and rng.random() < 0.5:
        rules = replace(rules, holes=True)
    if not (repeats or rules.alphabet.keyboards) and rules.symbols >= rules.length:
        rules = replace(rules, repeats=False)
    clues = tuple(clue for clue in game.clues if holds(rules, (clue,)))
    if clues:
        reading = reading_of(write_heading(rules) + write_rows(clues, rules), Rules(2, 2))
        assert (reading.sheet, reading.sure, reading.copied) == (Sheet(rules, clues), True, True)


PIECES = [
    *'0123456789 \n\t,.:;|()#-+"ab⚫🔴',
    "1122",
    " 1 0\n",
    "red ",
    "crane",
    " black ",
    "code ",
]
PIECES += [" white ", "Guess", " right ", " place ", " not ", " all ", " other ", "6 colours\n"]
PIECES += ["lamp", "planet", "größe", "niño", "cœur", "книга", "ё", "\u0303"]


@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_a_sound_board_or_a_reason(text):
    with suppress(NotationError):
        transcript = Transcript.of(text, Sheet())
        for reading in (transcript.reading, *transcript.alternatives.values()):
            if reading.sheet is None:
                assert any(line.fault for line in reading.lines.values())
            else:
                assert fits_the_board(reading.rules)
                assert holds(reading.rules, reading.sheet.clues)
