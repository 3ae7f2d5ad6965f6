"""What a player is told when a game ends."""

import pytest
from PySide6.QtCore import QAbstractAnimation
from PySide6.QtWidgets import QApplication

from mastermind_qt.ui.board.confetti import Confetti
from tests import scenes
from tests.archives import record, store_in
from tests.player import misses


@pytest.mark.parametrize(
    ("guesses", "result", "praise"),
    [
        (
            "1122 1344 3526 3612",
            "Cracked in 5! 2 of 3 stars.",
            "3 good guesses took 1,296 codes down to 7.",
        ),
        (
            "1123 2344 3526",
            "Cracked in 4! 3 of 3 stars.",
            "3 good guesses took 1,296 codes down to 8.",
        ),
        (
            "1111 2222 4444",
            "Cracked in 4! 1 of 3 stars.",
            "What a shot! You picked the right code out of 108.",
        ),
    ],
)
def test_stars_follow_skill_and_the_praise_is_true(player, announcements, guesses, result, praise):
    player.guess(*guesses.split(), "3632")
    assert (player.settled("result"), player.name("result-line")) == (result, praise)
    assert announcements[-1] == f"{result.split('! ')[1]} {praise}"


def test_a_loss_says_how_near_the_player_came(player):
    scenes.loss(player)
    assert player.settled("result") == "So close!"
    assert (
        player.name("result-line")
        == "Guess 10 had 3 in place. You narrowed 1,296 codes down to one."
    )


def test_records_are_those_of_unaided_wins_and_stay_with_their_game(launch):
    player, earned = launch(*["3632"] * 6), []
    for count in (3, 3, 2, None, 4):
        if count is None:
            player.choose("uncover")
        player.guess(*misses(count or 0), "3632")
        earned.append(player.badges)
        player.click("play-again")
    assert earned == [
        ["Classic: your first win without help"],
        ["Classic: a streak of 2"],
        ["Classic: a new record, and a streak of 3"],
        ["With help"],
        ["Classic: a streak of 4"],
    ]
    player.open_history()
    player.press("Down", "Down", "Return")
    assert player.badges == earned[2]


def test_a_first_win_says_what_it_is_the_first_of(launch):
    player = launch("3632", "3632", "3632", "123")
    player.choose("uncover")
    for _ in range(2):
        player.guess("3632")
        badges = player.badges
        player.click("play-again")
    player.start("starter")
    player.guess("123")
    assert badges + player.badges == [
        "Classic: your first win without help",
        "Starter: your first win without help",
    ]


def test_a_win_is_not_the_first_after_one_in_practice(launch, tmp_path):
    store_in(tmp_path / "data").save([record(1, "1234", ["1234"], practice=True)], None)
    player = launch("3632")
    player.guess("3632")
    assert (player.ending, player.badges) == ("Cracked in 1!", [])


def test_a_win_is_celebrated_briefly_and_input_goes_on(player):
    player.guess("3632")
    confetti = player.window.findChild(Confetti)
    assert confetti.isVisible()
    animations = player.window.findChildren(QAbstractAnimation)
    assert max(each.duration() for each in animations) <= 1500
    player.click("row-1")
    assert player.sees("verdict")
    player.wait_until(lambda: all(each.state() is each.State.Stopped for each in animations))
    assert not confetti.isVisible()


@pytest.mark.parametrize(("motion", "last"), [("Off", "3632"), ("On", "1111")])
def test_there_is_no_confetti_for_a_loss_or_without_animations(player, motion, last):
    player.prefer(motion=motion)
    player.guess(*misses(9), last)
    assert not player.window.findChild(Confetti).isVisible()


@pytest.mark.parametrize("size", [(1080, 688), (640, 480)])
def test_play_again_is_always_at_hand(launch, size):
    player = launch("3632", size=size)
    player.guess("1122", "3632")
    for step in ("row-1", "row-1", "panel"):
        if player.sees(step):
            player.click(step)
        assert player.name("play-again") == "Play again"


@pytest.mark.parametrize(
    ("theirs", "ours", "to_beat", "verdict"),
    [
        (6, 2, "Your friend took 6", "You beat your friend’s 6"),
        (2, 2, "Your friend took 2", "A draw with your friend"),
        (2, 3, "Your friend took 2", "Your friend took 2"),
        (11, 3, "Your friend did not crack it", "It beat your friend, but not you"),
    ],
)
def test_a_pasted_result_is_a_score_to_beat(launch, tmp_path, theirs, ours, to_beat, verdict):
    friend = launch("3632", folder=tmp_path / "friend")
    friend.guess(*[*misses(theirs - 1), "3632"][:10])
    friend.click("share")
    player = launch()
    player.paste(QApplication.clipboard().text())
    assert player.name("status") == to_beat
    player.guess("1122")
    player.quit()
    player = launch()
    assert to_beat in player.name("subtitle")
    player.guess(*misses(ours - 2), "3632")
    assert player.badges[0] == verdict


def test_a_message_with_rows_cut_gives_its_headings_score_and_ones_own_gives_none(launch, tmp_path):
    friend = launch("3632", folder=tmp_path / "friend")
    friend.guess(*misses(4), "3632")
    friend.click("share")
    lines = QApplication.clipboard().text().splitlines()
    cut = "\n".join(lines[:3] + lines[-1:])
    friend.paste(cut)
    assert not any("friend" in badge for badge in friend.badges)
    player = launch()
    player.paste(cut)
    assert player.name("status") == "Your friend took 5"


def test_more_games_opens_a_code(player):
    player.choose("choose-game")
    player.click("open-code")
    assert player.sees("code-field")
    assert not player.sees("chooser")
