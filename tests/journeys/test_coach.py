import pytest
from PySide6.QtCore import QPoint, QProcess

from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.engine import Rules
from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.engine.share import Shared, encode
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.models.codes import CodesModel
from mastermind_qt.protocol.questions import Question
from tests.archives import sql

WORKED_CASE = ["1122", "1344", "5566", "3526", "3632"]


def help_used(player):
    return player.history()[0][4]


def test_the_count_is_shown_and_is_not_help(player):
    assert player.name("codes-left") == "Codes left: 1296"
    player.guess("1122", "1344")
    assert player.settled("codes-left") == "Codes left: 44"
    assert player.find("row-1").accessibleDescription().startswith("256 codes")
    assert help_used(player) == "No help"


@pytest.mark.own_solver
def test_the_whole_coach_can_be_hidden(player):
    player.prefer(coach=False, vet=True)
    player.guess("1122")
    player.press("Ctrl+T", "Ctrl+G", "Ctrl+B", "Shift+F2", "F7")
    assert player.window.findChild(QProcess).state() is QProcess.ProcessState.NotRunning
    player.guess("3632")
    assert player.settled("result").endswith("of 3 stars.")
    assert not any(map(player.sees, ("codes-left", "hint", "review-1")))
    assert "codes" not in player.find("row-1").accessibleDescription()
    assert help_used(player) == "No help"


@pytest.mark.parametrize(
    "action", ["hint", "build", "try-row", "fill-notebook", "show-codes", "best-guess", "uncover"]
)
def test_help_marks_the_game_for_good(launch, action):
    first = launch("3632")
    first.guess("1122")
    first.type("3456")
    first.choose(action)
    first.wait_for_coach()
    assert sql(first.folder, "SELECT help != '' FROM games") == [(1,)]
    first.quit()
    second = launch()
    second.choose("clear-row")
    second.guess("3632")
    assert help_used(second) == "With help"


def test_the_filled_notebook_and_the_list(player):
    player.guess("1122", "1344")
    player.choose("fill-notebook")
    first_slot = [player.settled(f"note-{colour}-1").split(": ")[1] for colour in range(1, 7)]
    assert first_slot == ["ruled out"] * 2 + ["open"] * 4
    player.choose("show-codes")
    player.wait_for_coach()
    codes = player.find("code-list")
    assert codes.model().rowCount() == 44
    player.click(codes.mapTo(player.window, QPoint(60, 15)))
    assert player.draft == "3523"
    codes.setFocus()
    player.press("Down", "Return")
    assert (player.draft, player.name("row-3")) == ("3525", "Guess 3: not played")


def test_the_list_makes_only_the_codes_that_are_asked_for(player):
    player.choose("show-codes")
    player.wait_for_coach()
    model = player.window.findChild(CodesModel)
    model.show_codes(bytes([1, 2, 3, 4, 5, 9]) * 1_000_000, Rules(6, 10))
    asked = []
    model.code = lambda row: asked.append(row) or (0,)
    player.find("code-list").scrollToBottom()
    player.window.grab()
    assert 999_999 in asked
    assert len(asked) < 100


def test_hints_come_in_steps(player, announcements):
    player.guess("1122", "1344")
    player.click("hint")
    assert player.settled("where-to-look") == announcements[-1]
    assert player.name("where-to-look").startswith("Look at row 2.")
    assert not player.sees("fact")
    player.click("hint")
    fact = "Red is not in slot 1. Green is not in slot 2. Yellow is not in slot 3 or 4."
    assert player.settled("fact") == announcements[-1] == fact
    assert not player.sees("hint-guess")
    player.choose("best-guess")
    assert "2.68 guesses on average, the fewest" in player.settled("hint-reason")
    assert player.draft == "...."
    player.prefer(hints="knuth")
    assert player.settled("hint-guess") == "green, purple, blue, orange"
    assert "at most 7 of the 44" in player.name("hint-reason")
    player.click("use-hint")
    player.choose("uncover")
    assert player.draft == "3526"
    assert player.name("code") == "Code: hidden"
    assert player.find("code").accessibleDescription() == "Slot 1: green"
    assert player.settled("codes-left") == "Codes left: 12"


def test_a_hint_does_not_overwrite_a_held_peg(player):
    player.type("6h")
    player.choose("best-guess")
    player.wait_for_coach()
    player.click("use-hint")
    assert (player.draft, "held peg" in player.message) == ("6...", True)


def test_trying_a_row_names_the_row_and_does_not_block(launch):
    player = launch("1111", "3632")
    player.prefer(vet=True)
    player.choose("new-game")
    player.guess("1122")
    assert help_used(player) == "No help"
    player.type("3456")
    assert player.name("trial") == (
        "Your row cannot be the code. Row 1 earned one small peg, so the code shares one peg "
        "with it. This guess shares none."
    )
    player.press("Return")
    assert player.name("row-2").startswith("Guess 2: green")
    assert help_used(player) == "With help"


def test_hard_mode_refuses_with_the_reason_and_its_hints_obey_it(launch):
    player = launch("1111", "3632")
    player.start(hard=True)
    player.guess("1122", "3456")
    assert player.message.startswith("This cannot be the code, so hard mode does not allow it. Row")
    player.press("Ctrl+Backspace")
    while player.sees("check"):
        player.choose("best-guess")
        player.wait_for_coach()
        player.choose("use-hint", "submit")
        assert player.message is None
    assert player.history()[0][:2] == ("Classic, hard", "Won")


def test_the_review_of_the_worked_case(player):
    player.guess(*WORKED_CASE)
    player.wait_for_coach()
    assert [player.name(f"review-{row}") for row in range(1, 6)] == [
        "Guess 1: Good, cost 0.06",
        "Guess 2: Good, cost 0.02",
        "Guess 3: Inaccuracy, cost 0.30",
        "Guess 4: Mistake, cost 0.50",
        "Guess 5: Best, cost 0.00",
    ]
    assert not player.sees("account")
    player.click("numbers")
    assert "4.34 guesses. Your choices added 0.87, and luck saved 0.21" in player.name("account")
    assert player.name("codes-chart") == "Codes left: 1,296; 256; 44; 2; 1; 1"
    player.click("review-3")
    assert "lucky: its reply left 2 of 44" in player.name("verdict-numbers")
    assert player.name("better-guess") == "Better: green, purple, blue, purple"
    player.click("review-3", "rival-knuth")
    assert player.settled("rival") == "Knuth’s method cracks it in 5"
    assert "Guess 4: red, yellow, orange, blue" in player.name("rival-rows")


def test_past_games_are_graded_and_get_a_review(launch):
    player = launch("3632", "1123")
    for guesses in (WORKED_CASE, ["1123"]):
        player.guess(*guesses)
        player.press("Ctrl+N")
    player.quit()
    player = launch()
    player.open_history()
    player.wait_until(lambda: sql(player.folder, "SELECT count(*) FROM costs") == [(2,)])
    player.press("Down", "Return")
    assert player.settled("review-4") == "Guess 4: Mistake, cost 0.50"


def test_in_a_small_window_the_panel_comes_out_for_the_coach(launch):
    player = launch("3632", size=(640, 480))
    assert not player.sees("codes-left")
    player.press("F2")
    assert player.sees("codes-left")
    player.guess("1122")
    assert not player.sees("codes-left")
    player.click("panel")
    assert player.settled("codes-left") == "Codes left: 256"


def test_a_late_answer_never_lands_on_another_position(launch):
    player = launch("3632", "6666")
    player.guess("1122")
    player.choose("best-guess")
    player.press("Ctrl+N")
    player.guess("1234")
    assert player.settled("codes-left") == "Codes left: 16"
    assert not player.sees("hint-guess")


def test_the_secret_is_in_no_question_until_the_game_is_over(player, monkeypatch):
    asked, jobs = [], player.window.findChild(Jobs)
    monkeypatch.setattr(jobs, "want", lambda owner, urgency, questions: asked.extend(questions))
    player.guess("1122")
    player.choose("hint", "hint", "fill-notebook", "build", "show-codes", "best-guess")
    assert len(asked) > 8
    assert "2, 5, 2, 1" not in repr(asked)


@pytest.mark.own_solver
def test_a_long_wait_shows_progress_and_quitting_ends_it(player, monkeypatch):
    monkeypatch.setattr(QProcess, "write", lambda process, question: None)
    player.choose("hint")
    assert not player.sees("thinking")
    player.wait_until(lambda: player.sees("thinking"))
    player.window.close()
    assert player.window.findChild(QProcess).state() is QProcess.ProcessState.NotRunning


@pytest.mark.own_solver
def test_the_coach_recovers_from_the_death_of_its_process(player):
    player.guess("1122")
    process = player.window.findChild(QProcess)
    player.wait_until(process.processId)
    process.kill()
    assert player.settled("codes-left") == "Codes left: 256"


def test_only_a_best_guess_is_said_to_cost_nothing(launch):
    player = launch()
    player.start("super")
    player.guess("11234")
    player.give_up()
    assert player.settled("review-1") == "Guess 1: Good, estimated cost <0.01"


@pytest.mark.parametrize(
    ("target", "fault", "cause"),
    [
        ("sys.executable", "/no/such/python", "SolverError"),
        ("mastermind_qt.play.guessing.FindHint", lambda *of: Question(*of[:3]), "no answer"),
    ],
)
@pytest.mark.own_solver
def test_a_solver_that_fails_is_reported_and_play_goes_on(
    player, qtbot, monkeypatch, target, fault, cause
):
    monkeypatch.setattr(target, fault)
    with qtbot.captureExceptions() as faults:
        player.choose("hint")
        player.wait_until(lambda: player.sees("coach-failed"))
    [(_, error, _)] = faults
    assert cause in repr(error)
    player.guess("1122")
    assert player.name("row-1").endswith("1 in place, 0 misplaced.")


@pytest.mark.own_solver
def test_a_hint_that_never_came_is_no_help_and_the_next_game_tries_again(
    player, qtbot, monkeypatch
):
    with monkeypatch.context() as broken, qtbot.captureExceptions():
        broken.setattr("sys.executable", "/no/such/python")
        player.choose("hint")
        player.wait_until(lambda: player.sees("coach-failed"))
    player.guess("3632")
    player.choose("new-game", "hint")
    assert player.settled("where-to-look")
    assert [row[-1] for row in player.history()] == ["With help", "No help"]


@pytest.mark.parametrize(
    ("secret", "guesses", "row", "grade", "said"),
    [
        (
            "1126",
            "1111 2222 1122 1212 1121 2112 1221 2121 1123 1145",
            10,
            "Blunder",
            "0 of the 3 codes before the rows ran out. A better guess could crack 1.",
        ),
        ("3641", "1326 3461 6431 3641", 3, "Best", "It had a 1 in 3 chance, and missed."),
    ],
)
def test_the_review_speaks_truly_of_chances(launch, secret, guesses, row, grade, said):
    player = launch(secret)
    player.guess(*guesses.split())
    player.wait_for_coach()
    assert player.name(f"review-{row}").startswith(f"Guess {row}: {grade}")
    player.click("numbers", f"row-{row}")
    assert said in player.name("verdict") + player.name("verdict-numbers")


def test_what_rests_on_the_list_of_secrets_says_so(launch, tmp_path):
    player = launch()
    player.paste(encode(Shared(NAMED[Variant.WORD], ENGLISH.read("crypt"), 0)))
    player.guess("slate", "tinny", "fruit")
    player.choose("hint", "hint")
    while not player.settled("fact").startswith("This is true of every everyday word "):
        assert player.action("why").isEnabled()
        player.choose("hint", "hint")
    player.choose("why")
    assert player.name("step-1").startswith("I tried all the game’s everyday words")
    player.guess("vomit", "crypt")
    player.wait_for_coach()
    player.click("row-4")
    assert player.name("review-4").startswith("Guess 4: Good")
    assert "fits the replies, but that word is never a secret" in player.name("verdict")
