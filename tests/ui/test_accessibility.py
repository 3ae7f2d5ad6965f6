import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QAccessible, QKeyEvent
from PySide6.QtWidgets import QApplication, QProgressBar, QStatusBar

from mastermind_qt.ui.paint.appearance import dress_application
from mastermind_qt.ui.paint.theme import LIGHT
from mastermind_qt.ui.widgets import announcements as speech
from mastermind_qt.ui.widgets.notification import MOST_KEPT
from tests.ui.reading import ill_spoken


def act(player, identifier, action):
    QAccessible.queryAccessibleInterface(player.find(identifier)).actionInterface().doAction(action)


def test_the_promised_identifiers_and_names(player):
    player.type("1")
    trays = [player.name(f"tray-{number}") for number in range(1, 7)]
    assert trays == ["red", "blue", "green", "yellow", "purple", "orange"]
    assert (player.name("slot-1"), player.name("slot-2")) == ("Slot 1: red", "Slot 2: empty")
    assert (player.name("check"), player.name("code")) == ("Check", "Code: hidden")


def test_containers_have_roles_that_are_spoken_and_no_others(player):
    def role(identifier):
        return QAccessible.queryAccessibleInterface(player.find(identifier)).role()

    assert {role("board"), role("tray"), role("draft")} == {QAccessible.Role.Grouping}
    player.guess("3632")
    screens = ("nav-analyse", "nav-progress", "statistics", "nav-learn")
    for place in (*screens, "rules", "settings", "choose-game"):
        player.choose(place)
        assert list(ill_spoken(player.window)) == [], place


def test_learn_has_no_progress_bar_to_be_called_out_as_a_percentage(player):
    player.click("nav-learn")
    assert player.find("next-step").accessibleDescription().startswith("Lesson 1 of 17")
    assert not any(bar.isVisible() for bar in player.window.findChildren(QProgressBar))


def test_an_assistive_tool_can_play(player, qtbot):
    for expected, peg in (("1...", 1), ("12..", 2)):
        act(player, f"tray-{peg}", "Press")
        qtbot.waitUntil(lambda expected=expected: player.draft == expected)
    act(player, "hold-1", "Toggle")
    player.type("34")
    act(player, "check", "Press")
    qtbot.waitUntil(lambda: player.draft == "1...")


@pytest.mark.parametrize("by_notification", [True, False], ids=["linux", "elsewhere"])
def test_pegs_replies_refusals_and_results_are_announced_once(
    player, announcements, monkeypatch, by_notification
):
    monkeypatch.setattr(speech, "BY_NOTIFICATION", by_notification)
    player.type("1h")
    player.press("Return")
    assert announcements == ["Slot 1: red.", "Slot 1 held.", "3 slots are still empty."]
    player.guess("122")
    assert announcements[-1] == "Guess 1: red, red, blue, blue. 1 in place, 0 misplaced."
    player.click("hold-1", "slot-1")
    player.guess("3632")
    assert announcements[-2:] == [
        "Slot 4: blue.",
        "Guess 2: green, orange, green, blue. 4 in place, 0 misplaced. Cracked in 2!",
    ]


def test_a_loss_is_announced_with_the_code(player, announcements):
    player.guess(*(f"11{first}{second}" for first in "12" for second in "12345"))
    assert announcements[-1].endswith("This one got away. The code was green, orange, green, blue.")


def test_a_code_that_the_player_has_set_is_not_read_back(player, announcements):
    player.choose("make-a-code")
    player.type("3632")
    announcements.clear()
    player.press("Return")
    assert announcements[0] == "The computer is playing"


def test_old_notifications_go_even_when_their_window_has_gone(launch, announcements, monkeypatch):
    monkeypatch.setattr(speech, "BY_NOTIFICATION", True)
    for _ in range(2):
        player = launch()
        player.press(*["Return"] * (MOST_KEPT + 1))
        assert len(player.window.findChildren(QStatusBar)) == MOST_KEPT
        player.quit()
    assert announcements == ["4 slots are still empty."] * 2 * (MOST_KEPT + 1)


def test_a_dialog_opens_on_its_first_control_and_keeps_a_text_that_was_tabbed_to(player):
    player.choose("about")
    dialog = player.find("about-dialog")
    player.activate(dialog)
    assert player.focus == "close"
    player.press("Tab")
    player.activate(player.window)
    player.activate(dialog)
    assert QApplication.focusWidget().text() == "Mastermind"


def test_a_ring_shows_which_text_has_the_focus(player):
    def left_of_title():
        title = player.find("title")
        place = title.mapTo(player.window, QPoint(-4, title.height() // 2))
        return player.window.grab().toImage().pixelColor(place).name()

    player.prefer(theme="light")
    player.find("title").setFocus()
    assert left_of_title() == LIGHT.text
    player.press("Tab")
    assert left_of_title() == LIGHT.window


def test_tab_keeps_its_stops_where_the_system_would_visit_only_text_fields(dressed_app, player):
    dressed_app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    dress_application(dressed_app)
    player.press("Tab")
    assert player.focus == "slot-2"


def test_nothing_in_the_window_depends_on_the_secret_before_the_end(launch, tmp_path):
    def everything_shown(secret):
        player = launch(secret, folder=tmp_path / secret)
        player.prefer(motion="Off")
        player.guess("1122")
        shown = []
        for aid in ("hint", "why", "build", "fill-notebook", "best-guess"):
            player.choose(aid)
            player.wait_for_coach()
            shown.append((list(player.texts()), player.window.grab().toImage()))
        player.quit()
        return shown

    assert everything_shown("3456") == everything_shown("6633")


class ScreenReaderBridge(QObject):
    """Qt holds each key back until the screen reader has seen it, but lets shortcuts by."""

    def __init__(self):
        super().__init__()
        self.held = []

    def eventFilter(self, watched, event):
        if event.type() is not QEvent.Type.KeyPress:
            return False
        self.held.append((event.key(), event.modifiers(), event.text()))
        return True


@pytest.mark.parametrize("enter", [Qt.Key.Key_Return, Qt.Key.Key_Enter])
def test_enter_and_backspace_do_not_overtake_pegs_typed_under_a_screen_reader(player, enter):
    bridge, window = ScreenReaderBridge(), player.window.windowHandle()
    window.installEventFilter(bridge)
    player.press(*"1123", "Backspace", "2", enter)
    window.removeEventFilter(bridge)
    for key in bridge.held:
        QApplication.sendEvent(window, QKeyEvent(QEvent.Type.KeyPress, *key))
    assert player.name("row-1").startswith("Guess 1: red, red, blue, blue.")
