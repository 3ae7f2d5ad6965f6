from itertools import combinations

import pytest
from PySide6.QtCore import QAbstractAnimation, QRect, QSize, Qt
from PySide6.QtGui import QColor, QGuiApplication, QImage, QPalette, qGray
from PySide6.QtWidgets import QApplication, QToolButton

from mastermind_qt.engine import Rules
from mastermind_qt.ui.board.geometry import lay_out
from mastermind_qt.ui.paint import pegs
from mastermind_qt.ui.paint.theme import DARK, LIGHT, STARK_DARK, STARK_LIGHT


def contrast(first, second):
    def luminance(colour):
        channels = QColor(colour).getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def background(player):
    return player.window.grab().toImage().pixelColor(player.window.width() - 2, 300).name()


@pytest.mark.parametrize(
    ("theme", "least"), [(LIGHT, 4.5), (DARK, 4.5), (STARK_LIGHT, 7), (STARK_DARK, 7)]
)
def test_text_has_enough_contrast(theme, least):
    for ink in (theme.text, theme.muted, theme.accent, theme.good, theme.warning):
        for ground in (theme.window, theme.card, theme.well, theme.raised, theme.active):
            assert contrast(ink, ground) >= least, (ink, ground)
    assert contrast(theme.on_accent, theme.accent) >= least


def contrast_of_mark(peg):
    """Between the ground in the middle of a peg, and the colour there that is least like it."""
    reach = round(peg.radius * 0.5)
    middle = QRect(-reach, -reach, 2 * reach, 2 * reach)
    middle.translate(peg.mapTo(peg.window(), peg.centre.toPoint()))
    image = peg.window().grab(middle).toImage()
    span = range(2 * reach)
    colours = {image.pixelColor(x, y).name() for x in span for y in span}
    ground = image.pixelColor(0, 0).name()
    return max(contrast(ink, ground) for ink in colours)


@pytest.mark.parametrize("variant", ["word", "bulls-and-cows", "super"])
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_ruled_out_letter_or_digit_has_a_contrast_of_4_5(launch, theme, variant):
    player = launch(size=(1400, 1200))
    player.start(variant)
    player.prefer(theme=theme, marks="digits")
    for number in range(1, 9):
        player.right_click(f"tray-{number}")
        peg = player.find(f"tray-{number}")
        assert "ruled out" in peg.accessibleDescription()
        assert contrast_of_mark(peg) >= 4.5, number


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_a_letter_that_earned_nothing_has_a_contrast_of_4_5(launch, theme):
    player = launch(size=(1400, 1200))
    player.start("word")
    player.prefer(theme=theme)
    player.guess("moist", "plant")
    player.click("row-1")
    assert contrast_of_mark(player.find("peg-1-1")) >= 4.5


def test_digits_on_pegs_have_a_contrast_of_at_least_4_5():
    for name, colour in pegs.PEG_COLOURS.items():
        assert contrast(pegs.digit_colour(name), colour) >= 4.5, colour


def test_pegs_carry_their_marks_until_told_otherwise(player):
    def centre_of_red():
        peg = player.find("tray-1")
        return peg.grab().toImage().pixelColor(peg.centre.toPoint()).name()

    assert centre_of_red() == "#ffffff"
    player.prefer(marks="none")
    assert centre_of_red() != "#ffffff"


@pytest.mark.parametrize("style", ["black-white", "green-silver"])
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_reply_pegs_and_holes_differ_in_greyscale(player, theme, style):
    player.prefer(theme=theme, reply_style=style, motion="Off")
    player.guess("1462")
    row = player.find("row-1").grab().toImage().convertToFormat(QImage.Format.Format_RGB32)
    plate = lay_out(player.find("board").size(), Rules()).row.reply.toRect()
    half = plate.width() // 2

    def quarter(across, down):
        cell = QRect(plate.x() + across * half, plate.y() + down * half, half, half)
        cell.translate(1 - 2 * across, 1 - 2 * down)
        span = range(2, half - 2)
        return [qGray(row.pixel(cell.x() + x, cell.y() + y)) for x in span for y in span]

    for one, other in combinations([quarter(0, 0), quarter(1, 0), quarter(0, 1)], 2):
        clearly_different = sum(abs(a - b) > 40 for a, b in zip(one, other, strict=True))
        assert clearly_different > len(one) * 0.1


@pytest.mark.parametrize("name", ["backButton", "forwardButton", "toParentButton"])
@pytest.mark.parametrize("theme", [LIGHT, DARK], ids=["light", "dark"])
def test_the_file_dialog_has_arrows_that_can_be_seen(player, theme, name):
    player.prefer(theme="dark" if theme.dark else "light")
    player.choose("import")
    arrow = player.window.findChild(QToolButton, name).icon().pixmap(16).toImage()
    pixels = (arrow.pixelColor(x, y) for x in range(arrow.width()) for y in range(arrow.height()))
    assert min(contrast(ink, theme.window) for ink in pixels if ink.alpha() == 255) >= 3


def test_the_system_theme_is_followed_live_unless_one_is_chosen(player):
    system = QGuiApplication.styleHints().colorSchemeChanged
    system.emit(Qt.ColorScheme.Dark)
    assert background(player) == DARK.window
    system.emit(Qt.ColorScheme.Light)
    assert background(player) == LIGHT.window
    player.prefer(theme="dark")
    system.emit(Qt.ColorScheme.Light)
    assert background(player) == DARK.window


def test_high_contrast_is_followed_live_in_the_chosen_theme(player):
    system = QGuiApplication.styleHints().accessibility().contrastPreferenceChanged
    player.prefer(theme="dark")
    system.emit(Qt.ContrastPreference.HighContrast)
    assert background(player) == STARK_DARK.window
    player.prefer(theme="light")
    assert background(player) == STARK_LIGHT.window
    system.emit(Qt.ContrastPreference.NoPreference)
    assert background(player) == LIGHT.window


def test_high_contrast_with_no_scheme_goes_by_the_systems_own_colours(player):
    player.prefer(theme="system")
    QApplication.setPalette(QPalette(QColor("black")))  # the game's, which must not count
    system = QGuiApplication.styleHints().accessibility().contrastPreferenceChanged
    system.emit(Qt.ContrastPreference.HighContrast)
    assert background(player) == STARK_LIGHT.window


def test_texts_use_the_words_of_the_reply_style(player):
    player.guess("3526")
    player.give_up()
    player.choose("explain")
    player.prefer(reply_style="green-silver")
    assert "One small green peg, for" in player.name("passes")
    assert "2 small silver pegs, for" in player.name("passes")


def running(player):
    animations = player.window.findChildren(QAbstractAnimation)
    return [each for each in animations if each.state() is QAbstractAnimation.State.Running]


def test_reduced_motion_is_followed_live(player):
    system = QGuiApplication.styleHints().accessibility().motionPreferenceChanged
    system.emit(Qt.MotionPreference.ReducedMotion)
    player.find("tray-1").click()
    assert not running(player)
    system.emit(Qt.MotionPreference.NoPreference)
    player.find("tray-2").click()
    assert running(player)


def test_motion_is_short_and_can_be_turned_off(player):
    player.find("tray-1").click()
    [arrival] = running(player)
    assert arrival.duration() < 200
    arrival.stop()
    player.prefer(motion="Off")
    player.find("tray-2").click()
    assert not running(player)


@pytest.mark.parametrize("size", [(640, 480), (1080, 740), (700, 1100), (1920, 1080), (3840, 2160)])
def test_the_whole_board_is_in_the_window_and_is_its_largest_part(launch, size):
    player = launch(size=size)
    assert player.window.size() == QSize(*size)
    board = player.find("board")
    assert board.width() > player.window.width() / 3
    for identifier in ("code", "row-1", "row-10", "tray-1", "tray-6", "check"):
        widget = player.find(identifier)
        assert board.rect().contains(
            QRect(widget.mapTo(board, widget.rect().topLeft()), widget.size())
        )
    assert player.find("slot-1").height() >= max(28, size[1] // 24)


def test_the_side_panel_folds_away_but_the_last_reply_stays(player):
    player.guess("3526")
    assert player.name("status") == "1 in place, 2 in the wrong place"
    player.window.resize(640, 480)
    QApplication.processEvents()
    assert not player.sees("status")
    assert player.name("status-line") == "1 in place, 2 in the wrong place"
