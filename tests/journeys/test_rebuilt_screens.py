"""A change of language or of text size replaces widgets, and loses nothing."""

from datetime import timedelta

import pytest
from PySide6.QtCore import SIGNAL, QEvent, QMetaMethod, QObject
from PySide6.QtWidgets import QApplication

from mastermind_qt.controllers.workspace import Workspace
from tests import puzzling, scenes
from tests.learn.answers import answer_rightly
from tests.player import Player


def there_and_back_in_language(player):
    player.speak("de")
    player.speak("en")


def to_a_larger_text(player):
    player.prefer(text_size=115)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture(params=[there_and_back_in_language, to_a_larger_text], ids=["language", "size"])
def survives(request):
    """Makes the change, and checks that these widgets are on show and say what they said."""

    def check(player, *identifiers):
        player.wait_for_coach()
        before = [player.name(each) for each in identifiers]
        request.param(player)
        player.wait_for_coach()
        assert [player.name(each) for each in identifiers] == before

    return check


def test_a_lesson_keeps_its_exercise_its_marks_and_its_verdict(player, survives):
    player.click("nav-learn", "lesson-3", "onward")
    survives(player, "title", "subtitle", "coach-says", "tray-1")
    player.click("to-exercises")
    answer_rightly(player)
    player.click("onward", "tray-1", "onward")
    survives(player, "title", "subtitle", "task", "reason", "tray-1")
    player.click("tray-1")
    answer_rightly(player)
    player.click("onward")
    assert player.name("subtitle").startswith("exercise 3 of")
    player.click("back")
    player.click("lesson-4")
    assert player.find("step-back").x() < player.find("onward").x()


def test_a_puzzle_keeps_its_draft_its_hint_and_its_wrong_answer(player, survives):
    puzzling.numbered(player, 12)
    player.click("hint")
    player.wait_for_coach()
    player.click("why")
    player.type("21")
    survives(player, "title", "slot-1", "slot-2", "where-to-look", "fact", "step-1")
    puzzling.miss(player)
    survives(player, "status", "wrong-answer")


def test_a_turn_from_the_review_leads_back_to_its_open_row(player, survives):
    scenes.win(player)
    player.wait_for_coach()
    player.click("review-4")
    verdict = player.name("verdict")
    player.choose("retry")
    survives(player, "title", "row-3")
    answer_rightly(player)
    player.click("check")
    assert player.settled("verdict") == verdict


def test_the_calendar_keeps_its_day(player, survives):
    player.click("nav-daily", "month-before")
    day = (player.clock.today().replace(day=1) - timedelta(1)).replace(day=7)
    player.click(f"day-{day}")
    survives(player, "month", "daily-classic")
    assert "7" in player.name("chosen-day").replace(",", "").split()


def test_a_game_keeps_its_hint_its_clock_and_the_way_to_the_game_before(player, survives):
    player.prefer(clock=True)
    player.guess("1122")
    player.choose("new-game", "best-guess")
    player.wait_for_coach()
    player.type("4")
    player.clock.pass_seconds(65)
    player.choose("sound")
    survives(player, "hint-guess", "slot-1", "clock", "previous-game")
    assert player.name("clock") == "Time: 1:05"


def test_a_match_keeps_a_half_set_code_and_the_hand_over(player, survives):
    player.start("classic", "match")
    player.type("36")
    survives(player, "slot-1", "slot-2", "title")
    player.guess("32")
    survives(player, "ready")
    assert not player.sees("slot-1")
    player.press("Return")
    player.guess("3632")
    assert player.ending == "Player 2 cracked it in 1!"


def test_a_new_player_keeps_the_pointers(dressed_app, tmp_path, survives):
    player = Player(tmp_path, ["3632"], (1080, 740), pointers=True)
    try:
        player.guess("1122")
        survives(player, "pointer")
    finally:
        player.quit()


def listeners(player):
    """How many there are to each signal of the controllers and models."""
    workspace, counts = player.window.findChild(Workspace), {}
    shared = [each for each in workspace.main.services if isinstance(each, QObject)]
    for root in (workspace, workspace.main, *shared):
        for sender in (root, *root.findChildren(QObject)):
            kind = sender.metaObject()
            for method in map(kind.method, range(kind.methodOffset(), kind.methodCount())):
                if method.methodType() is QMetaMethod.MethodType.Signal:
                    name = method.methodSignature().toStdString()
                    counts[sender, name] = sender.receivers(SIGNAL(name))
    return counts


def test_replaced_widgets_stop_listening(player, survives):
    def rebuild_and_look_around():
        survives(player)
        player.prefer(text_size=100)
        player.click("nav-daily", "nav-analyse", "nav-progress", "nav-learn")
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return listeners(player)

    player.click("nav-learn", "lesson-7")
    first = rebuild_and_look_around()
    of_the_boards = [count for (_, signal), count in first.items() if signal.startswith("updated")]
    assert len(of_the_boards) == 3
    assert min(of_the_boards) > 2
    assert rebuild_and_look_around() == first
