"""Colours are read by the player's palette, in which black and white may be pegs."""

import random

import pytest

from mastermind_qt.engine.game import Game
from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind
from mastermind_qt.engine.notation.transcript import Transcript
from mastermind_qt.engine.palette import USUAL_PALETTE, Palette
from mastermind_qt.engine.results import BLANK
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.sheet import Sheet
from tests.notation.reader import rows_in, topics_in

OWN = Palette.read("red blue green yellow black white cyan pink brown grey")
NAMES = (
    "red blue green yellow black white",
    "rot blau grün gelb schwarz weiß",
    "rojo azul verde amarillo negro blanco",
    "rouge bleu vert jaune noir blanc",
    "красный синий зелёный жёлтый чёрный белый",
    "🔴 🔵 🟢 🟡 ⚫ ⚪",
)


def pasted(text, palette=OWN):
    return Transcript.of(text, Sheet(), palette=palette)


@pytest.mark.parametrize(
    "text",
    [
        "black white red red 2 1",
        "black white red red: 2 black 1 white",
        "black white red red 2 black, 1 white",
        "Black, white, red, red: black black white",
        "schwarz weiß rot rot: 1 weiß, 2 schwarz",
        "⚫⚪🔴🔴 ⚫⚫⚪",
        "5611 2 1",
    ],
)
def test_black_and_white_pegs_are_told_from_the_reply_without_a_question(text):
    reading = pasted(text).reading
    assert (rows_in(reading), reading.sure) == ("5611 2 1\n", True)


@pytest.mark.parametrize("guess", ["red red black white", "1156", "RRKW"])
def test_a_reply_in_colours_may_stand_on_the_next_line(guess):
    assert rows_in(pasted(f"{guess}\n2 black 1 white").reading) == "1156 2 1\n"


@pytest.mark.parametrize(
    "text",
    ["red red black white black white", "red, red, black, white, black white", "🔴 🔴 ⚫ ⚪ ⚫⚪"],
)
def test_where_nothing_ends_the_guess_its_length_is_asked(text):
    reading = pasted(text).reading
    assert (rows_in(reading), reading.sure) == ("1156 1 1\n", False)
    assert DoubtKind.LENGTH in topics_in(reading)


def test_a_colour_that_has_left_the_palette_is_asked_about():
    reading = pasted("purple red blue black 1 0").reading
    assert not reading.sure
    assert Doubt(DoubtKind.COLOUR, "purple") in [switch.doubt for switch in reading.switches]


def test_names_and_initials_follow_a_swap_but_numbers_and_the_alphabet_do_not():
    swapped = Palette.read("white black yellow green blue red cyan pink brown grey")
    for text in ("red white black blue 1 0", "RWKB 1 0", "6125 1 0", "FABE 1 0"):
        assert rows_in(pasted(text, swapped).reading) == "6125 1 0\n", text


def test_a_new_palette_drops_the_answers_about_colours():
    text = pasted("black red red blue 1 0", USUAL_PALETTE)
    text = text.answering(Doubt(DoubtKind.COLOUR, "black"), 3)
    assert rows_in(text.reading) == "4112 1 0\n"
    assert rows_in(text.in_palette(OWN).reading) == "5112 1 0\n"
    assert rows_in(text.in_palette(OWN).in_palette(USUAL_PALETTE).reading) == "3112 1 0\n"


def test_a_game_full_of_black_and_white_is_never_misread_in_silence():
    rng, games, right = random.Random(0), 400, 0
    for _ in range(games):
        rules, used = Rules(rng.choice([3, 4, 4, 5])), rng.choice([range(6), (4, 5), (0, 4, 5)])
        secret, *guesses = (tuple(rng.choices(used, k=rules.length)) for _ in range(4))
        game = Game(rules, secret)
        for guess in guesses[: rng.randint(1, 3)]:
            game = game if game.over else game.play(guess)
        names, gap = rng.choice(NAMES).split(), rng.choice([" ", ", "])
        between, form = rng.choice([" ", ", ", ": ", " - ", "\n"]), rng.randrange(5)
        lines = []
        for guess, (exact, near) in game.clues:
            black, white = names[4:]
            replies = (
                f"{exact} {near}",
                f"{exact} {black} {near} {white}",
                f"{white} {near}, {black} {exact}",
                " ".join([black] * exact + [white] * near),
                ("⚫" * exact + "⚪" * near).ljust(rules.length, BLANK),
            )
            lines.append(gap.join(names[peg] for peg in guess) + between + replies[form])
        reading = pasted("\n".join(lines)).reading
        as_played = reading.sheet is not None and reading.sheet.clues == game.clues
        assert as_played or not reading.sure, lines
        right += as_played
    assert right >= 0.9 * games
