"""The coach's reasons, as a player meets them."""

import random
import re
from itertools import islice

import pytest

from mastermind_qt.engine import Rules
from mastermind_qt.protocol.deductions import Argument
from mastermind_qt.text.steps import step_in_words
from mastermind_qt.ui.board.buttons import PegButton
from mastermind_qt.ui.notebook.cell import Cell
from tests import puzzle_scenes, scenes
from tests.solving import BULLS_AND_COWS, mixed_positions


def marked(player):
    pegs = player.window.findChildren(PegButton)
    return sorted(peg.accessibleIdentifier() for peg in pegs if peg.marked and peg.isVisible())


def facts_told(player):
    """Each in turn, until the hints run out."""
    player.click("hint")
    while player.settled("where-to-look") and player.sees("tell"):
        player.click("tell")
        yield player.settled("fact")
        player.click("next-hint")


def test_why_unfolds_the_steps_and_a_step_is_marked_on_the_board(player, announcements):
    player.guess("1122", "1144", "5526")
    first, second, third = islice(facts_told(player), 3)
    assert first.startswith("Red and yellow are not in the code.")
    assert second.startswith("Purple is not in slot 1 or 2.")
    assert third == "Blue is in slot 4."
    assert (player.name("next-hint"), player.name("why")) == ("Next hint", "Why?")
    assert not player.sees("step-1")
    place = player.point("why")
    player.click("why")
    assert player.point("why") == place
    step = (
        "Row 1 has one peg in place, and it cannot be red (slots 1 and 2) or blue (slot 3). "
        "So blue is in slot 4."
    )
    assert (player.name("step-1"), player.sees("step-2")) == (step, False)
    assert announcements[-1].endswith(step)
    assert marked(player) == ["peg-1-4", "slot-4"]
    player.guess("3456")
    assert (marked(player), player.sees("step-1")) == ([], False)


def test_each_of_several_steps_can_be_chosen(player):
    player.guess("1111", "4444")
    player.click("hint")
    player.wait_for_coach()
    player.click("why")
    assert marked(player) == [f"peg-1-{slot}" for slot in (1, 2, 3, 4)]
    player.find("step-1").setFocus()
    player.press("Down", "Space")
    assert marked(player) == [f"peg-2-{slot}" for slot in (1, 2, 3, 4)]
    cells = player.window.findChildren(Cell)
    assert [cell.look.name for cell in cells if cell.look.ringed] == ["yellow, how many: 0"]


def test_hints_go_on_until_no_fact_is_left(player):
    player.guess("1122")
    facts = list(facts_told(player))
    assert facts[:2] == [
        "Red is not in slot 3 or 4. Blue is not in slot 1 or 2.",
        "Exactly one peg is red or blue.",
    ]
    assert player.name("where-to-look").startswith("I can find no new fact")


def test_where_the_steps_stop_short_the_coach_says_so_and_offers_to_build(player):
    player.start("word")
    player.guess("crane")
    player.guess("slant")
    assert list(facts_told(player))
    ending = player.name("where-to-look")
    assert ending.startswith("I can find no fact that rules out even a tenth")
    assert ending.endswith("Shall we build a guess that fits?")
    player.click("build")
    assert player.settled("build-1")


def test_the_worked_case_has_a_cause_for_every_guess_and_one_thing_to_take_away(player):
    scenes.win(player)
    assert player.settled("takeaway") == (
        "Guess 4 could not have been the code. It has red and blue. Row 1 earned one small peg, "
        "so only one peg of the code is red or blue."
    )
    assert marked(player) == ["peg-1-1", "peg-1-4", "peg-4-3", "peg-4-4"]
    causes = [player.find(f"review-{row}").accessibleDescription() for row in (1, 4, 5)]
    assert causes == ["A sound opening", "Could not fit row 1", "One of the last 2"]
    place = player.point("review-2")
    player.click("review-2")
    assert (player.point("review-2"), marked(player)) == (place, [])
    player.click("review-2", "retry")
    assert player.name("subtitle").endswith("guess 4 of 10")


def test_an_uneven_guess_is_shown_beside_the_best(player):
    scenes.uneven(player)
    assert "could leave 625 codes, and the better guess at most 276" in player.settled("verdict")
    yours, best = player.name("splits").split("With the better guess:")
    assert "0 in place, 0 misplaced: 625." in yours
    assert "0 in place, 1 misplaced: 276." in best


def test_a_code_that_could_be_worked_out_is_worked_out(player):
    scenes.known(player)
    known = player.settled("known")
    assert all(fact in known for fact in ("Orange is in slot 2.", "Blue is in slot 4."))
    assert player.name("verdict").startswith("Before guess 5, only one code was left.")


def test_a_sound_game_is_told_so(player):
    player.guess("1123")
    player.give_up()
    assert player.settled("takeaway").startswith("Your guess was sound.")


def test_hard_mode_marks_the_fact_that_the_row_breaks(launch):
    player = launch("1111", "3632")
    player.start(hard=True)
    player.guess("1122", "1342")
    assert player.message.endswith("so only one peg of the code is red or blue.")
    assert marked(player) == ["peg-1-1", "peg-1-4", "slot-1", "slot-4"]
    player.press("Backspace")
    assert marked(player) == []


def test_the_marks_of_a_refusal_do_not_outlive_its_game(launch):
    player = launch("1111", "3632")
    player.start(hard=True)
    player.guess("1122", "1342")
    assert marked(player)
    player.press("Ctrl+N")
    assert player.name("draft").startswith("Guess 1")
    assert marked(player) == []


def test_a_puzzle_has_hints_names_the_broken_row_and_shows_its_steps(player):
    player.start("classic", "puzzle")
    player.wait_for_coach()
    player.click("hint")
    assert player.settled("where-to-look")
    giveaways = ("show-codes", "best-guess", "uncover", "fill-notebook", "build", "try-row")
    assert not any(player.action(name).isEnabled() for name in giveaways)
    assert not any(map(player.sees, ("more-help", "build", "try-row")))
    player.guess("1111")
    assert re.match(r"Your answer does not fit row \d", player.settled("status"))
    player.give_up()
    assert player.settled("step-1").startswith("Row")
    assert not player.sees("steps-end")
    assert player.history()[0][-1] == "With help"


def test_a_word_puzzles_solution_goes_on_by_the_words_that_each_row_leaves(player):
    puzzle_scenes.word_puzzle(player)
    ending = player.settled("steps-end")
    word = player.name("code").removeprefix("Code: ").replace(", ", "")
    assert re.search(r"Row 1 leaves \d+ everyday words\.", ending)
    assert re.search(rf"Row \d leaves only {word}\.$", ending)


def test_only_the_players_own_guesses_are_reviewed_when_the_computer_breaks(launch):
    player = launch()
    scenes.overwritten(player)
    player.quit()
    player = launch()
    assert player.settled("review-2").startswith("Guess 2: ")
    assert not player.sees("review-1")


@pytest.mark.parametrize("rules", [Rules(), Rules(5, 4), BULLS_AND_COWS], ids=str)
def test_every_step_is_whole_sentences_that_name_its_rows(dressed_app, rules):
    arguments = set()
    for position in islice(mixed_positions(rules, random.Random(3)), 80):
        for step in position.deduce((), None):
            words = step_in_words(step, rules, position.clues).spoken
            arguments |= {line.argument for line in (step, *step.lines)}
            assert not re.search(r"[{}%/]|\(s\)|  | \.|\. [a-z]|^[a-z]|[^.]$", words), words
            for row in step.rows:
                assert re.search(rf"[Rr]ows? (\d+ and )?{row + 1}\b", words), words
    assert len(arguments) > len(Argument) * 0.6
