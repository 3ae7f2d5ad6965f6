from PySide6.QtCore import QPoint
from PySide6.QtGui import QGuiApplication, QInputDevice
from PySide6.QtTest import QTest

from mastermind_qt.ui.board.drag import FloatingPeg
from tests.player import RIGHT, misses


def floating(player):
    return [peg for peg in player.window.findChildren(FloatingPeg) if peg.isVisible()]


def test_slots_can_be_filled_in_any_order(player):
    player.click("slot-3", "tray-1")
    assert player.draft == "..1."
    player.click("tray-2", "tray-3", "tray-4")
    assert player.draft == "3412"


def test_the_last_peg_does_not_submit_and_one_more_is_refused_with_a_reason(player):
    player.click("tray-1", "tray-2", "tray-3", "tray-4", "tray-5")
    assert player.draft == "1234"
    assert "full" in player.message
    player.click("slot-2", "tray-5")
    assert (player.draft, player.message) == ("1534", None)


def test_checking_too_early_says_why_and_spends_no_row(player):
    player.click("tray-1", "check")
    assert player.message == "3 slots are still empty."
    player.click("tray-1", "slot-4", "tray-1", "check")
    assert player.message == "Slot 3 is still empty."
    assert (player.draft, player.name("row-1")) == ("11.1", "Guess 1: not played")


def test_a_dragged_peg_follows_the_pointer_and_lights_its_target(player):
    before = player.find("slot-2").grab().toImage()
    player.pick_up("tray-4", "slot-2")
    [peg] = floating(player)
    assert peg.geometry().center() == player.point("slot-2")[1]
    assert player.find("slot-2").grab().toImage() != before
    player.let_go("slot-2")
    assert (player.draft, floating(player)) == (".4..", [])
    assert QGuiApplication.overrideCursor() is None


def test_a_peg_dropped_on_another_swaps_with_it(player):
    player.type("123")
    player.drag("slot-1", "slot-3")
    assert player.draft == "321."
    player.drag("slot-2", "slot-4")
    assert player.draft == "3.12"


def test_a_peg_is_cleared_by_dragging_it_off_or_by_a_right_click(player):
    player.type("1234")
    player.drag("slot-1", "row-6")
    player.right_click("slot-3")
    assert player.draft == ".2.4"
    player.drag("slot-2", "check")
    assert player.draft == ".2.4"


def test_a_drop_that_misses_changes_nothing(player):
    player.drag("tray-1", "row-5")
    player.drag("tray-1", QPoint(3, 300))
    assert player.draft == "...."


def test_escape_cancels_a_drag(player):
    player.type("12")
    for source, target in (("tray-3", "slot-3"), ("slot-1", "row-7")):
        player.pick_up(source, target)
        player.press("Esc")
        assert not floating(player)
        player.let_go(target)
    assert player.draft == "12.."


def test_a_drag_does_not_outlive_its_game(player):
    player.pick_up("tray-3", "slot-3")
    player.press("Ctrl+N")
    player.let_go("slot-3")
    assert (player.draft, floating(player)) == ("....", [])


def test_a_click_with_a_wobble_is_a_click(player):
    player.drag("tray-5", player.point("tray-5")[1] + QPoint(9, 9))
    assert player.draft == "5..."


def test_past_rows_can_be_copied_whole_or_peg_by_peg(player):
    player.guess("1245")
    player.drag("peg-1-3", "slot-1")
    player.click("peg-1-4")
    assert player.draft == "4..5"
    player.click(player.number_of(1))
    assert player.draft == "1245"
    assert player.name("row-1").startswith("Guess 1: red, blue, yellow, purple.")


def test_a_held_peg_returns_on_the_next_row(player):
    player.type("1234")
    player.click("hold-2", "check")
    assert player.draft == ".2.."
    player.type("555")
    assert player.draft == "5255"
    player.click("hold-2", "check")
    assert player.draft == "...."


def test_notes_cycle_and_leave_the_name_alone(player):
    tray = player.find("tray-1")
    player.right_click("tray-1")
    assert "ruled out" in tray.accessibleDescription()
    player.double_click("tray-1", RIGHT)
    assert "Your note: open." in tray.accessibleDescription()
    assert (player.name("tray-1"), player.draft) == ("red", "....")


def test_touch_taps_drags_and_holds(player, qtbot):
    screen = QTest.createTouchDevice(QInputDevice.DeviceType.TouchScreen)
    window = player.window.windowHandle()

    def touch(step, target):
        sequence = QTest.touchEvent(window, screen, False)
        getattr(sequence, step)(0, player.point(target)[1], window)
        sequence.commit()

    touch("press", "tray-2")
    touch("release", "tray-2")
    for step, target in (("press", "tray-5"), ("move", "row-4"), ("move", "slot-4")):
        touch(step, target)
    touch("release", "slot-4")
    assert player.draft == "2..5"
    touch("press", "tray-3")
    qtbot.waitUntil(lambda: "ruled out" in player.find("tray-3").accessibleDescription())
    touch("release", "tray-3")
    assert player.draft == "2..5"


def test_a_row_has_a_tip_for_its_number_and_another_for_its_reply(player):
    player.guess("1122")
    row, tips = player.find("row-1"), []
    check = player.point("check")[1]
    over_reply = QPoint(check.x() - row.height(), player.number_of(1).y())
    for place in (player.number_of(1), over_reply):
        QTest.mouseMove(player.window.windowHandle(), place)
        tips.append(row.toolTip())
    assert tips == ["Copy this guess into the row in play", "1 in place, none in the wrong place"]


def test_the_last_row_offers_a_padlock_only_to_release_a_peg(player):
    player.guess(*misses(8))
    player.guess("1h122")
    player.type("3")
    player.click("hold-1")
    assert player.draft == "13.."
    assert not player.sees("hold-1")
