import pytest

from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.engine import score


@pytest.fixture
def maker(player):
    player.start("classic", "making", opponent="knuth")
    return player


def reply(player, *replies):
    for digits in replies:
        player.wait_for_coach()
        player.guess(digits)
    player.wait_for_coach()


def test_watching_knuth_crack_an_entered_code(maker):
    maker.guess("3632")
    played = []
    while maker.sees("check"):
        maker.wait_for_coach()
        assert maker.name("opponent-reason")
        played.append(maker.draft)
        maker.click("check")
    assert played == ["1122", "1344", "3526", "1462", "3632"]
    assert maker.ending == "The computer took 5"
    maker.open_history("statistics")
    assert maker.sees("no-statistics")


@pytest.mark.parametrize("opponent", ["casual", "knuth", "perfect"])
def test_replying_by_mouse(maker, opponent):
    maker.click("keep-in-head")
    maker.select("opponent", opponent)
    while maker.sees("check"):
        maker.wait_for_coach()
        exact, misplaced = score("6415", maker.draft)
        maker.click(f"exact-{exact}", f"misplaced-{misplaced}", "check")
    assert maker.name("code") == "Code: orange, yellow, red, purple"


def test_its_guess_cannot_be_changed_and_the_game_is_resumed(maker, launch):
    maker.press(maker.action("keep-in-head").shortcut().toString())
    maker.wait_for_coach()
    maker.click("slot-1", "tray-4")
    maker.guess("11")
    assert maker.name("row-1") == "Guess 1: red, red, blue, blue. 1 in place, 1 misplaced."
    maker.quit()
    again = launch()
    again.wait_for_coach()
    assert again.name("codes-left") == "Codes left: 208"
    assert again.draft == "1134"


@pytest.mark.parametrize(
    ("digits", "reason"),
    [("31", "nowhere else to go"), ("32", "4 pegs at most"), ("13", "No code")],
)
def test_a_reply_that_cannot_occur_is_refused_with_the_reason(maker, digits, reason):
    maker.click("keep-in-head")
    reply(maker, digits)
    assert reason in maker.message
    assert maker.name("row-1") == "Guess 1: not played"


@pytest.fixture
def muddled(maker):
    """The code is 3632, and the reply to the third guess should have been 1, 2."""
    maker.click("keep-in-head")
    reply(maker, "10", "01", "00")
    return maker


def test_conflicting_rows_are_named_and_one_can_be_corrected(muddled):
    assert muddled.name("status") == "No code fits replies 2 and 3"
    muddled.click("row-3")
    reply(muddled, "12", "11", "40")
    assert muddled.name("code") == "Code: green, orange, green, blue"


def test_entering_the_code_points_to_the_wrong_reply(muddled):
    muddled.click("enter-code")
    muddled.guess("3632")
    assert muddled.name("status") == "The reply to guess 3 was wrong"
    assert "1 in place, 2 misplaced" in muddled.name("status-detail")
    muddled.click("submit")
    muddled.wait_for_coach()
    assert (muddled.draft, len(muddled.history())) == ("1462", 1)


def replying(player):
    player.choose("make-a-code", "keep-in-head")
    player.wait_for_coach()
    assert player.draft == "1123"


@pytest.mark.parametrize(
    "keys", [("1", "Backspace", "2", "1"), ("2", "0", "Backspace", "1"), ("Del", "2", "1")]
)
def test_backspace_takes_back_a_number_of_the_reply_and_no_peg(player, keys):
    replying(player)
    player.press(*keys, "Return")
    assert player.name("row-1") == "Guess 1: red, red, blue, green. 2 in place, 1 misplaced."


def test_a_reply_can_be_typed_while_the_opponent_has_the_focus(player):
    replying(player)
    player.find("opponent").setFocus()
    player.press("2", "Backspace", "1", "2", "Return")
    assert player.name("row-1").endswith("1 in place, 2 misplaced.")


def test_enter_opens_a_past_reply_and_escape_leaves_it_as_it_was(player):
    replying(player)
    player.guess("10")
    player.wait_for_coach()
    proposed = player.draft
    player.press("Up", "Return")
    assert player.name("status") == "Reply to guess 1 again"
    player.press("2", "2", "Esc")
    player.wait_for_coach()
    assert player.name("row-1").endswith("1 in place, 0 misplaced.")
    assert player.draft == proposed


def test_a_reply_typed_before_the_guess_has_come_is_kept(maker, monkeypatch):
    with monkeypatch.context() as slow_solver:
        slow_solver.setattr(Jobs, "want", lambda *wishes: None)
        maker.click("keep-in-head", "slot-1")
        maker.type("2")
    maker.choose("sound")  # any change makes the coach ask again
    maker.wait_for_coach()
    maker.guess("1")
    assert maker.name("row-1") == "Guess 1: red, red, blue, blue. 2 in place, 1 misplaced."


def test_a_word_that_is_never_a_secret_is_still_found(player):
    player.start("word", "making")
    player.click("keep-in-head")
    player.wait_for_coach()
    while player.sees("check"):
        assert player.name("status") == "Set the reply, then press Check"
        guess = [player.name(f"slot-{slot}")[-1].lower() for slot in range(1, 6)]
        reply(player, "{}{}".format(*score("roses", guess)))
    assert player.name("result-word") == "ROSES"
    assert not player.sees("result-meaning")


def test_given_a_code_it_plays_on_by_itself_and_can_be_paused_and_stepped(maker):
    maker.guess("3632")
    maker.click("pause")
    maker.clock.pace = 1
    maker.wait_for_coach()
    maker.click("step-on")
    maker.wait_for_coach()
    assert (maker.draft, maker.name("row-2")) == ("1344", "Guess 2: not played")
    assert maker.name("pause") == "Go on"
    maker.click("pause")
    maker.wait_until(lambda: maker.ending == "The computer took 5")
    assert maker.ear.cues[-1].sound == "lost"
