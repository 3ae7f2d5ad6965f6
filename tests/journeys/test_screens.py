"""The rail, and the Daily screen."""

from datetime import datetime, time, timedelta

from mastermind_qt.engine import Rules
from mastermind_qt.ui.widgets.passes import PassesDiagram
from tests import scenes
from tests.ui.clipping import in_view


def test_each_screen_has_a_key_and_keeps_its_state(player):
    player.type("12")
    player.press("Ctrl+2")
    player.click("month-before")
    player.press("3", "Backspace", "Ctrl+Z", "Ctrl+5")
    assert player.sees("history-tabs")
    assert not any(player.action(name).isEnabled() for name in ("hint", "give-up", "undo"))
    player.press("Ctrl+2")
    assert player.name("month") == "November 2026"
    player.press("Ctrl+1", "4")
    assert player.draft == "124."


def test_a_new_game_leads_back_to_the_board_and_no_time_passes_elsewhere(player):
    player.guess("1122")
    player.click("nav-daily")
    player.clock.pass_seconds(90)
    player.press("Ctrl+N")
    assert player.sees("check")
    assert player.history()[0][3] == "0:00"


def test_the_rail_marks_unplayed_dailies_also_when_midnight_passes(player):
    assert player.name("nav-daily") == "Daily: 3 still to play today"
    player.clock.set_to(datetime.combine(player.clock.today(), time(23, 59, 59, 500_000)))
    for variant in ("classic", "word", "puzzle"):
        player.play_daily(variant)
        player.give_up()
    assert player.name("nav-daily") == "Daily"
    player.click("nav-daily")
    assert player.name("next-daily").endswith("in under an hour.")
    player.clock.pass_seconds(1)
    player.wait_until(lambda: player.name("nav-daily") == "Daily: 3 still to play today")
    player.wait_until(lambda: player.name("daily-classic") == "Play")
    assert player.name("chosen-day").startswith("Today")


def test_the_calendar_shows_each_result_and_plays_a_past_day_as_practice(player):
    today = player.clock.today()
    scenes.dailies(player)
    assert player.name("streak-classic") == "Streak: 3 days."
    assert player.name(f"day-{today - timedelta(1)}").endswith(
        "Classic: Cracked in 4. Word: Not finished yet. Puzzle: Not played yet."
    )
    assert "Classic: It got away." in player.name(f"day-{today - timedelta(4)}")
    assert not player.find(f"day-{today + timedelta(1)}").isEnabled()
    player.find(f"day-{today - timedelta(1)}").setFocus()
    player.press("Up", "Up", "Up", "Up", "Right")
    day = today - timedelta(28)
    assert player.focus == f"day-{day}"
    player.click("daily-classic")
    player.guess("".join(str(peg + 1) for peg in Rules().daily_secret(day)))
    player.click("nav-daily")
    assert player.name("result-classic") == "Cracked in 1, as practice"
    assert player.name("streak-classic") == "Streak: 3 days."


def test_help_on_a_daily_is_asked_about_first(player):
    player.prefer(vet=True)
    player.play_daily()
    player.guess("1122", "1133")
    player.click("hint")
    assert "streak" in player.name("question")
    player.click("cancel")
    assert player.history()[0][-1] == "No help"
    player.click("hint", "confirm")
    assert player.settled("where-to-look")
    player.choose("fill-notebook")
    assert not player.sees("question")


def test_text_size_takes_effect_at_once_on_every_screen(player):
    def sizes():
        for screen, text in (("nav-daily", "next-daily"), ("nav-play", "title")):
            player.click(screen)
            yield player.find(text).fontInfo().pixelSize()

    before = list(sizes())
    player.prefer(text_size=130)
    assert all(after > size for after, size in zip(sizes(), before, strict=True))


def test_the_panel_folds_away_in_a_wide_window_and_comes_out_for_a_hint(player):
    player.guess("1122")
    assert (player.sees("notebook"), player.sees("panel")) == (True, False)
    player.press("F9")
    assert (player.sees("notebook"), player.sees("panel")) == (False, True)
    player.choose("hint")
    assert player.sees("notebook")
    player.guess("1344")
    assert not player.sees("notebook")
    player.click("panel")
    player.guess("3526")
    assert (player.sees("notebook"), player.sees("panel")) == (True, False)


def test_a_small_window_shows_all_three_dailies(launch):
    player = launch(size=(640, 440))
    player.click("nav-daily")
    assert all(in_view(player.find(f"daily-{kind}")) for kind in ("classic", "word", "puzzle"))


def test_an_example_with_no_room_for_its_words_still_says_them(launch):
    player = launch(size=(1080, 688))
    diagram = player.window.findChild(PassesDiagram)
    assert (diagram.isVisible(), player.sees("sample-passes")) == (True, False)
    assert "green in slot 3" in diagram.accessibleDescription()


def test_an_example_stands_under_the_legend_until_the_first_reply(launch):
    player = launch("3632", size=(1080, 800))
    assert player.sees("sample-passes")
    player.guess("1122")
    assert not player.sees("sample-passes")
    player.start("starter")  # it has four pegs, so it would mislead here
    assert not player.sees("sample-passes")
