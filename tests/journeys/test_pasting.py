import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QRadioButton

from mastermind_qt.engine.alphabets import WORD_LISTS
from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind
from mastermind_qt.engine.notation.errors import Fault
from mastermind_qt.engine.notation.writing import write_heading
from mastermind_qt.engine.rules import Rules
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.text.notation import doubt_in_words, fault_in_words
from tests.analyse_scenes import KNUTH, LOCK, copied, paste, show_the_answer
from tests.player import LEFT, PLAIN, SECRET_WORDS

TWO_ROWS = KNUTH[:18]
SWAPPED = "682 0 1\n614 1 0\n206 2 0\n738 0 0\n780 1 0\n"


def choices(player, doubt):
    """What each option says aloud, with a star on the chosen one."""
    buttons = player.find(f"doubt-{doubt}").findChildren(QRadioButton)
    return ["*" * each.isChecked() + (each.accessibleName() or each.text()) for each in buttons]


def retype(player, line, text):
    player.find(f"text-line-{line}").setFocus()
    player.press("Ctrl+A")
    QTest.keyClicks(QApplication.focusWidget(), text)
    player.wait_for_coach()


def drop(player, path):
    data, copy, place = QMimeData(), Qt.DropAction.CopyAction, QPoint(300, 300)
    data.setUrls([QUrl.fromLocalFile(str(path))])
    window = player.window.windowHandle()
    QApplication.sendEvent(window, QDragEnterEvent(QPointF(place), copy, data, LEFT, PLAIN))
    QApplication.sendEvent(window, QDropEvent(QPointF(place), copy, data, LEFT, PLAIN))
    player.wait_for_coach()


@pytest.mark.parametrize("text", [TWO_ROWS, "Guess;White;Black\n1122;0;1\n1344;1;0"])
def test_a_text_beyond_doubt_goes_straight_in(player, text):
    paste(player, text)
    assert (player.sees("paste-preview"), copied(player)) == (False, TWO_ROWS)


def test_copy_names_its_board_and_comes_straight_back_even_if_nothing_fits(player):
    player.click("nav-analyse")
    player.choose("board-bulls-and-cows")
    player.guess("123410", "123401")
    player.press("Ctrl+C")
    text = QApplication.clipboard().text()
    assert text == (
        "# Bulls and cows (4 pegs, 10 digits, 10 rows, no repeats in code or guesses): "
        "guess, in place, misplaced\n1234 1 0\n1234 0 1\n"
    )
    player.choose("board-classic")
    paste(player, text)
    assert player.name("analysis-board") == "Board: Bulls and Cows"
    assert copied(player) == "1234 1 0\n1234 0 1\n"


def test_an_ordinary_text_shows_each_line_and_takes_one_press(player):
    paste(player, "<b>My game</b>\n1122 🟢\n1344 🟡")
    assert player.find("text-line-1").text() == "<b>My game</b>"
    assert player.name("line-reading-1") == "Passed over"
    assert player.name("line-reading-2").startswith("red, red, blue, blue. ")
    assert player.find("text-line-3").accessibleDescription() == player.name("line-reading-3")
    assert player.name("preview-outcome") == "Classic: 44 codes fit."
    assert player.focus == "use-rows"
    player.press("Return")
    assert (player.sees("paste-preview"), copied(player)) == (False, TWO_ROWS)


def test_keys_do_not_reach_the_board_behind_and_escape_leaves_it_as_it_was(player):
    paste(player, TWO_ROWS)
    paste(player, f"A title\n{LOCK}")
    player.type("55")
    player.press("Ctrl+Z", "Escape")
    assert (copied(player), player.draft) == (TWO_ROWS, "....")
    player.click("nav-play")
    player.press("Ctrl+V")
    assert player.sees("code-dialog")


def test_rows_that_nothing_fits_are_offered_with_their_counts_swapped(player):
    paste(player, SWAPPED)
    assert choices(player, "order") == ["In place: no code", "*Misplaced: 1 code"]
    assert player.name("preview-guide").startswith("No code fits the usual reading")
    player.click("doubt-order-1")
    assert player.name("preview-outcome") == "Number lock: no code fits."
    player.click("doubt-order-2", "use-rows")
    assert copied(player) == LOCK
    show_the_answer(player)
    assert player.sees("step-1")


def test_each_choice_shows_how_many_codes_it_leaves(player):
    paste(player, "No repeats\n609: two digits are right and in place\n158: nothing is right")
    assert player.name("line-reading-1") == "Noted"
    assert choices(player, "repeats") == ["Yes: 18 codes", "*No: 12 codes"]
    player.click("doubt-repeats-1", "use-rows")
    assert player.settled("codes-left") == "Codes left: 18"


def test_a_line_that_cannot_be_read_is_corrected_or_skipped(player):
    paste(player, "1122 1 0?\n5566 3 1\n1344 0 1")
    assert player.name("line-question-2") == "No code would give this guess that reply."
    assert player.name("preview-outcome") == "2 lines cannot be read yet."
    assert (player.focus, player.find("use-rows").isEnabled()) == ("text-line-1", False)
    retype(player, 1, "1122 1 0")
    player.press("Return")
    assert player.name("preview-outcome") == "1 line cannot be read yet."
    player.click("use-line-2")
    assert player.name("line-reading-2") == "Skipped"
    player.click("use-rows")
    assert copied(player) == TWO_ROWS


def test_one_count_has_no_first_offer_and_is_settled_by_keyboard(player):
    paste(player, "1122: 1 right")
    assert choices(player, "right") == [
        "In place, none misplaced: 256 codes",
        "Misplaced, none in place: 256 codes",
    ]
    assert not player.find("use-rows").isEnabled()
    player.press("Down", "Space", "Return")
    assert copied(player) == "1122 0 1\n"


def test_tab_goes_through_the_lines_the_switches_and_the_buttons(player):
    paste(player, "My game\nred red blue blue 1 0")
    player.find("preview-guide").setFocus()
    stops = [(player.press("Tab"), player.focus)[1] for _ in range(7)]
    assert stops == [
        *("text-line-1", "use-line-2", "text-line-2", "doubt-order-1"),
        *("preview-outcome", "cancel-rows", "use-rows"),
    ]


def test_the_preview_gives_no_help_with_an_unfinished_game(player):
    player.guess("1122", "1344")
    paste(player, f"My game\n{TWO_ROWS}")
    assert choices(player, "order") == ["*In place", "Misplaced"]
    assert player.name("preview-outcome") == "Classic"
    player.click("use-rows")
    assert player.sees("take-help")


def test_the_preview_and_its_corrections_outlive_a_change_of_language(player):
    paste(player, "1122 1 0\n1344 what?")
    retype(player, 2, "1344 0 1")
    player.speak("de")
    assert player.find("text-line-2").text() == "1344 0 1"
    player.click("use-rows")
    assert copied(player) == TWO_ROWS


def test_analysing_a_game_puts_the_preview_away(player):
    paste(player, f"A title\n{LOCK}")
    player.click("nav-play")
    player.guess("1122", "3632")
    player.choose("analyse-game")
    assert copied(player) == "1122 1 0\n3632 4 0\n"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_games_own_words_for_a_row_are_read_in_any_language(player, language):
    rows = "1234 1 2\n5678 0 1\n9000 0 0\n"
    paste(player, write_heading(Rules(4, 10)) + rows)
    player.speak(language)
    said = "\n".join(player.name(f"row-{row}") for row in (1, 2, 3))
    player.speak("en")
    paste(player, KNUTH)
    paste(player, said)
    assert copied(player) == rows


def test_every_fault_and_doubt_has_words_of_its_own(qapp):
    assert len({fault_in_words(fault) for fault in Fault}) == len(Fault)
    assert len({doubt_in_words(Doubt(topic)) for topic in DoubtKind}) == len(DoubtKind)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_dropped_file_is_read(player, tmp_path, encoding):
    (tmp_path / "lock.txt").write_text(LOCK, encoding=encoding)
    player.click("nav-analyse")
    drop(player, tmp_path / "lock.txt")
    assert player.name("analysis-notice").endswith("it is now Number lock.")
    show_the_answer(player)
    assert player.sees("step-1")
    assert copied(player) == LOCK


def test_a_dropped_file_with_a_doubt_opens_the_preview(player, tmp_path):
    (tmp_path / "lock.txt").write_text(SWAPPED)
    player.click("nav-analyse")
    drop(player, tmp_path / "lock.txt")
    player.click("use-rows")
    assert copied(player) == LOCK


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ((LOCK + "\n" * 100_000).encode(), "100 kB"),
        ("grün grün rot rot 1 0".encode("cp1252"), "Paste its text, or save it as UTF-8."),
        (LOCK.encode("utf-16-le"), "not UTF-8"),
        (b"Only a title", "I found no rows."),
        (None, "cannot be opened"),
    ],
    ids=["large", "cp1252", "utf-16 with no mark", "prose", "folder"],
)
def test_a_file_that_cannot_be_used_is_refused_with_its_cause(player, tmp_path, content, cause):
    path = tmp_path / "rows.txt"
    path.mkdir() if content is None else path.write_bytes(content)
    paste(player, TWO_ROWS)
    drop(player, path)
    assert cause in player.name("analysis-notice")
    assert copied(player) == TWO_ROWS


@pytest.mark.parametrize("code", ["en-4", "en-6", "de", "ru"])
def test_a_board_of_other_words_is_chosen_copied_and_pasted_back(player, code):
    word = SECRET_WORDS[code]
    player.click("nav-analyse")
    player.choose(f"board-word-{code}")
    name = player.name("analysis-board")
    player.click(*(f"tray-{key + 1}" for key in WORD_LISTS[code].read(word)))
    player.guess("10")
    assert copied(player) == f"{word.upper()} 1 0\n"
    text = QApplication.clipboard().text()
    player.choose("board-classic")
    paste(player, text)
    assert (player.name("analysis-board"), copied(player)) == (name, f"{word.upper()} 1 0\n")


def test_words_of_several_lists_are_asked_about_with_the_players_own_first(launch):
    player = launch()
    player.start("word", words="es")
    paste(player, "radio 1 0")
    assert choices(player, "words")[0].startswith("*Word (Spanish)")
    player.click("doubt-words-2", "use-rows")
    assert player.name("analysis-board") == "Board: Word (English)"
