"""The player gives the pegs the colours of a real set."""

import re
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage
from PySide6.QtWidgets import QApplication

from mastermind_qt.controllers.setting_table import PALETTE, Marks
from mastermind_qt.engine.palette import USUAL_PALETTE, PegColour
from mastermind_qt.engine.rules import Rules
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.learn.course import LESSONS
from mastermind_qt.play.setting import Choices
from mastermind_qt.text.language import use_language
from mastermind_qt.text.lesson_examples import drawn, script
from mastermind_qt.text.palette import colour_in_sentence, colour_name
from mastermind_qt.text.variants import opening
from mastermind_qt.ui.paint import pegs
from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.paint.theme import DARK, LIGHT, STARK_DARK, STARK_LIGHT
from mastermind_qt.ui.printing.paper import OnPaper
from tests.analyse_scenes import copied, paste
from tests.journeys.test_printing import needs_poppler, pages_of
from tests.palette_scenes import choose_colours, open_settings, pick_colour
from tests.printing import print_to
from tests.ui.test_appearance import contrast


def tray(player):
    return " ".join(player.name(f"tray-{number}") for number in range(1, 7))


def test_black_and_white_take_effect_in_the_middle_of_a_game_and_are_kept(launch, announcements):
    player = launch("3632")
    player.guess("1256")
    player.type("65")
    before = player.find("tray-5").grab().toImage()
    choose_colours(player, black=5, white=6)
    assert tray(player) == "red blue green yellow black white"
    assert player.find("tray-5").grab().toImage() != before
    assert player.name("row-1") == "Guess 1: red, blue, black, white. 0 in place, 2 misplaced."
    assert player.name("note-5-1") == "black, slot 1: open"
    announcements.clear()
    player.guess("56")
    assert announcements[0] == "Slot 3: black."
    assert player.name("row-2").startswith("Guess 2: white, black, black, white.")
    player.quit()
    assert tray(launch()) == "red blue green yellow black white"


def test_by_keyboard_a_colour_in_use_swaps_and_the_usual_ones_come_back(player, announcements):
    dialog = open_settings(player)
    assert not player.find("usual-colours").isEnabled()
    player.press("Tab", "Right")
    assert player.name(player.focus) == "Colour 2: blue"
    player.press("Space", "Down", "Escape")
    assert (dialog.isVisible(), player.name("peg-colour-2")) == (True, "Colour 2: blue")
    player.press("Return", "Down", "Down")
    assert player.find("colour-list").activeAction().text() == "Yellow\tswap with 4"
    player.press("Return")
    assert tray(player) == "red yellow green blue purple orange"
    assert (player.name(player.focus), announcements[-1]) == ("Colour 2: yellow", "Colour 4: blue.")
    player.press(*["Tab"] * 9, "Space")
    assert tray(player) == "red blue green yellow purple orange"
    assert (player.focus, dialog.isVisible()) == ("peg-colour-1", True)


def test_nothing_names_a_colour_that_has_gone(player):
    def gone(texts):
        return [text for text in texts if re.search(r"\b(red|green)\b", text, re.IGNORECASE)]

    player.guess("1134")
    player.choose("rules", "nav-progress", "nav-play")
    assert gone(player.texts())
    choose_colours(player, black=1, white=3)
    player.choose("method-card", "hint", "hint", "rules")
    player.wait_for_coach()
    assert opening(Rules()).endswith("two singles: black, black, blue, white.")
    assert gone(player.texts()) == []
    player.find("rules-dialog").reject()
    player.activate(player.window)
    player.guess("3632")
    player.choose("analyse-game", "history", "nav-learn")
    player.click("lesson-1")
    player.wait_for_coach()
    assert gone(player.texts()) == []
    for language in LANGUAGES:
        use_language(language)
        examples = (line for each in LESSONS for part in script(each) for line in part)
        said = " ".join(drawn(line).spoken for line in examples).lower()
        assert colour_in_sentence(PegColour.BLACK).lower() in said
        assert not re.search(rf"\b{colour_name(PegColour.RED).lower()}\b", said), language


@needs_poppler
def test_the_printed_card_names_the_chosen_colours(player, tmp_path):
    choose_colours(player, black=5)
    player.window.navigation.print_method_card()
    print_to(player, tmp_path / "card")
    [page] = pages_of(tmp_path / "card.pdf")
    assert ("black" in page.partition("yellow")[2][:12], "purple" in page) == (True, False)


def test_a_copy_and_a_game_code_are_the_same_game_in_any_colours(launch, tmp_path):
    player = launch("3632")
    choose_colours(player, black=3, red=6)
    player.guess("1256", "3632")
    assert player.name("code") == "Code: black, red, black, blue"
    game_code = player.game_code()
    player.choose("analyse-game")
    rows, text = copied(player), QApplication.clipboard().text()
    assert rows == "1256 0 2\n3632 4 0\n"
    player.quit()
    friend = launch(folder=tmp_path / "friend")
    friend.paste(game_code)
    friend.guess("1256", "3632")
    assert friend.name("code") == "Code: green, orange, green, blue"
    paste(friend, text)
    assert (friend.sees("paste-preview"), copied(friend)) == (False, rows)


def test_analyse_reads_the_chosen_names_even_in_an_open_preview(player):
    paste(player, "black white red red: 2 black 1 white")
    assert player.sees("paste-preview")
    dialog = open_settings(player)
    pick_colour(player, 2, "white")
    pick_colour(player, 6, "black")
    dialog.reject()
    player.activate(player.window)
    player.click("use-rows")
    assert copied(player) == "6211 2 1\n"
    paste(player, "white black green red 1 0")
    assert (player.sees("paste-preview"), copied(player)) == (False, "2631 1 0\n")


@pytest.mark.parametrize(
    "stored",
    [
        "",
        "black white",
        "red red green yellow purple orange cyan pink brown grey",
        "mauve blue green yellow purple orange cyan pink brown grey",
        " ".join(PegColour),
    ],
)
def test_a_damaged_choice_gives_the_usual_colours(stored):
    assert Choices({"peg_colours": stored})[PALETTE] == USUAL_PALETTE


def test_a_choice_may_be_written_by_hand(launch, tmp_path):
    (tmp_path / "data").mkdir()
    names = "Red, Blue, Green, Yellow, Black, White, cyan, pink, brown, grey"
    (tmp_path / "data" / "preferences.ini").write_text(f"[General]\npeg_colours={names}\n")
    assert tray(launch()) == "red blue green yellow black white"


def picture(colour, theme, ground, marks=Marks.SHAPES):
    image = QImage(48, 48, QImage.Format.Format_RGB32)
    image.fill(QColor(ground))
    with painting(image) as painter:
        pegs.paint_piece(painter, QPointF(24, 24), 20, colour, "1", OnPaper(theme, marks))
    return image


@pytest.mark.parametrize("theme", [LIGHT, DARK, STARK_LIGHT, STARK_DARK])
@pytest.mark.parametrize("colour", [PegColour.BLACK, PegColour.WHITE])
def test_the_edge_of_a_black_or_white_peg_stands_out_on_every_ground(dressed_app, theme, colour):
    for ground in (theme.window, theme.card, theme.well, theme.active):
        image = picture(colour, theme, ground, Marks.NONE)
        edge = (image.pixelColor(x, 24).name() for x in range(3, 7))
        assert max(contrast(ink, ground) for ink in edge) >= 3, ground


def test_no_two_colours_have_the_same_shape():
    for first, second in combinations(pegs._shapes().values(), 2):
        assert first != second
    assert pegs._shapes().keys() == set(PegColour)
