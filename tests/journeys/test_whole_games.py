import pytest

from tests.player import misses

# Knuth's own example, against the secret 3632.
GUESSES = ["1122", "1344", "3526", "1462", "3632"]
ROWS = [
    "Guess 1: red, red, blue, blue. 1 in place, 0 misplaced.",
    "Guess 2: red, green, yellow, yellow. 0 in place, 1 misplaced.",
    "Guess 3: green, purple, blue, orange. 1 in place, 2 misplaced.",
    "Guess 4: red, yellow, orange, blue. 1 in place, 1 misplaced.",
    "Guess 5: green, orange, green, blue. 4 in place, 0 misplaced.",
]
UNCOVERED = "Code: green, orange, green, blue"


def by_drag(player, guess):
    for slot in (3, 1, 4, 2):
        player.drag(f"tray-{guess[slot - 1]}", f"slot-{slot}")
    player.click("check")


def by_click(player, guess):
    pegs = list(guess)
    while pegs:
        peg = pegs.pop(0)
        if pegs[:1] == [peg]:
            player.double_click(f"tray-{pegs.pop(0)}")
        else:
            player.click(f"tray-{peg}")
    player.click("check")


def by_digits(player, guess):
    player.guess(guess)


def by_arrows_and_space(player, guess):
    player.press("Down")
    for peg in guess:
        player.press(*["Left"] * 5, *["Right"] * (int(peg) - 1), "Space")
    player.press("Up", "Space")


@pytest.mark.painted
@pytest.mark.parametrize("size", [(640, 480), (1080, 740)])
@pytest.mark.parametrize("play", [by_drag, by_click, by_digits, by_arrows_and_space])
def test_a_game_is_won(launch, play, size):
    player = launch("3632", size=size)
    for guess in GUESSES:
        assert player.name("code") == "Code: hidden"
        play(player, guess)
    assert [player.name(f"row-{row}") for row in range(1, 6)] == ROWS
    assert player.name("code") == UNCOVERED
    assert player.ending == "Cracked in 5!"
    assert not player.sees("slot-1")


def test_a_game_is_lost_and_another_begun(launch):
    player = launch("3632", "1111")
    player.guess(*misses(10))
    assert (player.ending, player.name("code")) == ("This one got away", UNCOVERED)
    player.click("play-again")
    assert player.name("code") == "Code: hidden"
    assert player.name("row-1") == "Guess 1: not played"
    player.guess("1111")
    assert player.settled("result-line") == "What a shot! You picked the right code out of 1,296."


def test_giving_up_uncovers_the_code_and_ends_play(player):
    player.guess("1122")
    player.click("give-up", "confirm")
    assert player.name("code") == UNCOVERED
    player.guess("3632")
    assert player.name("row-2") == "Guess 2: not played"


def test_a_second_enter_does_not_sweep_the_result_away(player):
    player.guess("3632")
    player.press("Return")
    assert player.name("code") == UNCOVERED
    player.wait_for_coach()
    player.press(*["Tab"] * 4, "Return")
    assert player.draft == "...."


def test_after_the_game_a_row_shows_how_its_reply_came_about(player):
    player.guess(*GUESSES)
    player.click("row-3", "scoring")
    assert player.name("passes") == (
        "One small black peg, for what is in the right place: green in slot 1.\n"
        "2 small white pegs, for what belongs in another place: blue in slot 3 and orange in "
        "slot 4."
    )
    player.press("Ctrl+E")
    assert "right place: blue in slot 4" in player.name("passes")
    player.click("row-4")
    assert not player.sees("passes")


def test_a_game_left_by_mistake_can_be_taken_up_again(player):
    assert not player.sees("previous-game")
    player.guess("1122")
    player.type("34")
    player.double_click("new-game")
    assert player.draft == "...."
    player.click("previous-game")
    assert (player.name("row-1"), player.draft) == (ROWS[0], "34..")
    player.guess("44", "3632")
    assert player.ending == "Cracked in 3!"


def test_other_rules_never_alter_a_game_under_way(player):
    player.guess("1122")
    player.start(repeats=False)
    player.click("previous-game")
    assert "repeats allowed" in player.name("subtitle")
    player.guess("3632")
    assert player.ending == "Cracked in 2!"


def test_without_repeats_the_secret_has_none_but_a_guess_may(player):
    player.start(repeats=False)
    for _ in range(12):
        assert "no repeats" in player.name("subtitle")
        player.guess("1111")
        assert player.name("row-1").startswith("Guess 1: red, red, red, red.")
        player.give_up()
        assert len(set(player.name("code").removeprefix("Code: ").split(", "))) == 4
        player.press("Ctrl+N")


def test_a_guess_that_was_played_before_spends_no_row(player):
    player.guess("1122", "1344")
    player.guess("1122")
    assert player.message == "You played that in row 1."
    assert "guess 3 of 10" in player.name("subtitle")


@pytest.mark.parametrize("key", ["Return", "Esc", "1"])
def test_giving_up_asks_first_and_carrying_on_is_the_easy_answer(player, key):
    player.play_daily("classic")
    player.click("give-up", "give-up")
    assert "streak" in player.name("question")
    player.press(key)
    assert not player.sees("question")
    assert player.name("code") == "Code: hidden"
    assert player.focus.startswith("slot-")
