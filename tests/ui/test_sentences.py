"""Sentences with pegs, replies and row names: as they are made, spoken and drawn."""

import random
import re
from itertools import islice

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QFont, QImage, QRegion
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine import Feedback, Rules
from mastermind_qt.text import inline
from mastermind_qt.text.numbers import all_of
from mastermind_qt.text.sentences import Pegs, Reply, RowName, fill, paragraph
from mastermind_qt.text.steps import step_in_words
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.sentence_layout import LINE
from mastermind_qt.ui.widgets.sentence_text import SentenceText
from tests import scenes
from tests.solving import BULLS_AND_COWS, mixed_positions

CLASSIC, WORD = Rules(), Rules(5, 26, words=True)


def pieces(sentence, kind):
    return [piece for piece in sentence.pieces if isinstance(piece, kind)]


def shown(label, width=5000):
    """Its lines, with a * for each picture, and <> around what is bold."""
    layout = label.wrapped(width)
    letters = list(layout.text())
    for run in layout.formats():
        if run.format.fontWeight() > QFont.Weight.Normal:
            letters[run.start] = "<" + letters[run.start]
            letters[run.start + run.length - 1] += ">"
        elif run.format.fontLetterSpacing():
            letters[run.start] = "*"
    for line in range(1, layout.lineCount()):
        letters[layout.lineAt(line).textStart() - 1] += "\n"
    return "".join(letters).replace("\N{NO-BREAK SPACE}", " ").replace("\N{ZERO WIDTH SPACE}", "")


def picture(label, width=300):
    label.resize(width, label.heightForWidth(width))
    image = QImage(label.size(), QImage.Format.Format_ARGB32)
    image.fill(0)
    label.render(image, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
    return image


@pytest.fixture
def label(player):
    label = SentenceText(player.window.findChild(Appearance))
    label.setParent(player.window)
    return label


@pytest.mark.parametrize(
    ("rules", "spoken"),
    [
        (CLASSIC, "Red (twice) and blue: green, red in row 3 got 1 in place, 2 misplaced. Go on."),
        (BULLS_AND_COWS, "The 0 (twice) and the 1: 20 in row 3 got 1 bull and 2 cows. Go on."),
        (WORD, "The A (twice) and the B: CA in row 3 got 1 in place, 2 misplaced. Go on."),
    ],
    ids=["colours", "digits", "letters"],
)
def test_a_sentence_is_drawn_with_pictures_and_spoken_in_words(label, rules, spoken):
    line = fill(
        "{pegs}: {code} in row {row} got {reply}.",
        pegs=inline.pegs([0, 1, 0], rules),
        code=inline.code((2, 0), rules),
        row=inline.row(2),
        reply=inline.reply(Feedback(1, 2), rules),
    )
    label.setText(paragraph([line, "", "go on."]))
    assert label.text() == spoken
    assert shown(label) == "*: * in <row 3> got *. Go on."


def test_a_row_name_takes_one_word_however_it_is_nested(label):
    both = fill("rows {rows}", rows=all_of([inline.row(0), inline.row(3)]))
    label.setText(
        fill(
            "See {both}, then rows {rows}: {row}.",
            both=both,
            rows=inline.row(1, 2),
            row=inline.row(4),
        )
    )
    assert shown(label) == "See <rows 1> <and 4>, then <rows 2 and 3>: <5>."


def test_a_players_text_is_never_markup(label):
    name = '<b>{peg}</b> &amp; <img src="picture:0"> {0'
    label.setText(paragraph([fill("{name} has {peg}.", name=name, peg=inline.peg(0, CLASSIC))]))
    assert (shown(label), label.text()) == (f"{name} has *.", f"{name} has red.")


@pytest.mark.parametrize("flatten", [str, "{}".format, lambda each: " ".join([each])])
def test_a_sentence_cannot_lose_its_pegs_by_accident(dressed_app, flatten):
    with pytest.raises(TypeError):
        flatten(inline.peg(0, CLASSIC))


def test_a_long_list_of_pegs_wraps_and_a_guess_does_not(label):
    label.setText(inline.code((0, 1, 2, 3), CLASSIC))
    line = label.heightForWidth(1000)
    assert label.heightForWidth(line * 2) == line
    label.setText(inline.pegs(range(6), CLASSIC))
    heights = [label.heightForWidth(line * pegs + 2) for pegs in (6, 3, 2)]
    assert heights == [line, line * 2, line * 3]


def test_no_line_begins_with_a_full_stop_or_with_the_reply_of_a_row(label):
    row, peg = inline.row_with_reply(0, Feedback(1, 0), CLASSIC), inline.peg(0, CLASSIC)
    label.setText(fill("In row {row}, keep {peg}.", row=row, peg=peg))
    seen = {line.strip() for width in range(300) for line in shown(label, width).split("\n")}
    assert {line.split()[0] for line in seen} == {"In", "<row", "keep", "*."}
    assert "<row 1>" not in seen


def test_a_peg_is_painted_where_its_name_would_be_even_after_an_emoji(label):
    label.setText(fill("{name} {peg}", name="🎲🎲🎲", peg=inline.peg(1, CLASSIC)))
    image, end = picture(label), label.wrapped(300).lineAt(0).naturalTextWidth()
    line = image.height()
    colour = image.pixelColor(round(end - line * 0.25), line // 2)
    assert colour.blue() > 2 * colour.red()


def test_plain_pegs_keep_their_names(player, label):
    label.setText(paragraph([fill("{peg} is out.", peg=inline.peg(0, CLASSIC))]))
    player.prefer(marks="none")
    assert shown(label) == "* Red is out."


@pytest.mark.parametrize(
    ("piece", "setting"),
    [
        ("peg", {"marks": "digits"}),
        ("peg", {"theme": "dark"}),
        ("words", {"theme": "dark"}),
        ("reply", {"reply_style": "green-silver"}),
    ],
    ids=str,
)
def test_it_follows_the_settings(player, label, piece, setting):
    player.prefer(theme="light")
    said = {"peg": inline.peg(0, CLASSIC), "reply": inline.reply(Feedback(1, 1), CLASSIC)}
    label.setText(said.get(piece, piece))
    before = picture(label)
    assert picture(label) == before
    player.prefer(**setting)
    assert picture(label) != before


def test_the_takeaway_draws_its_pegs_at_any_text_size(player):
    scenes.win(player)
    player.wait_for_coach()
    assert shown(player.find("takeaway")) == (
        "It has *. <Row 1> * earned one small peg, so only one peg of the code is * or *."
    )
    before = picture(player.find("takeaway"), 5000).height()
    player.prefer(text_size=150)
    player.wait_for_coach()
    label = player.find("takeaway")
    assert before < picture(label, 5000).height() == round(label.font().pixelSize() * LINE)


def test_a_step_draws_its_own_pegs_and_the_reply_of_its_row(player):
    player.guess("5525")
    player.choose("hint")
    player.wait_for_coach()
    player.choose("why")
    label = player.find("step-1").findChild(SentenceText)
    assert shown(label) == (
        "<Row 1> * has no peg in place. So * is not in slot 1, 2 or 4. * is not in slot 3."
    )
    assert [piece.symbols for piece in pieces(label.sentence, Pegs)] == [(4,), (1,)]
    assert [piece.feedback for piece in pieces(label.sentence, Reply)] == [(0, 1)]


@pytest.mark.parametrize(
    ("language", "noun"),
    [("en", "rows?"), ("de", "reihen?"), ("es", "filas?"), ("fr", "rangées?"), ("ru", r"ряд\w*")],
)
def test_every_row_of_a_step_is_named_in_bold(launch, language, noun):
    launch("3632", language=language)
    for position in islice(mixed_positions(CLASSIC, random.Random(3)), 40):
        for step in position.deduce((), None):
            said = step_in_words(step, CLASSIC, position.clues)
            bold = " ".join(piece.spoken for piece in pieces(said, RowName))
            assert re.fullmatch(rf"({noun}\s\d+( \w+\s\d+)? ?)*", bold.lower()), said.spoken
            assert {str(row + 1) for row in step.rows} <= set(bold.split()), said.spoken
