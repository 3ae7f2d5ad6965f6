"""What sets each mode apart. Breaking, whose rules the others share, has a file of its own."""

from datetime import timedelta

import pytest

from mastermind_qt.engine import Feedback, Rules, score
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.share import Shared
from mastermind_qt.modes.challenge import Challenge
from mastermind_qt.modes.daily import Daily, streak
from mastermind_qt.modes.making import OPPONENT, EnterCode, KeepCodeInHead, Making
from mastermind_qt.modes.match import Match, ShowRound
from mastermind_qt.modes.puzzle.mode import Puzzle
from mastermind_qt.play import intents
from mastermind_qt.play.refusal import Refusal
from mastermind_qt.play.setting import Choices
from mastermind_qt.play.snapshot import Task
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.solver import Position
from mastermind_qt.storage.checks import summarise
from tests.modes.driving import TODAY, after, ask, dealt, found, reopened, row_of
from tests.player import code

KNUTH = Choices().having(OPPONENT, Strategy.KNUTH)


def play(state, guess):
    return after(state, intents.Fill(guess), intents.Submit())


def test_a_daily_is_the_same_for_everyone_and_a_past_one_is_practice():
    yesterday = Daily.of(Rules(), TODAY - timedelta(1), TODAY).mode
    assert dealt(Daily, seed=1) == dealt(Daily, seed=2)
    assert not dealt(Daily).snapshot().help.practice
    assert yesterday.snapshot().help.practice


def test_a_daily_is_known_by_its_code_and_rules():
    secret = Rules().daily_secret(TODAY)
    assert Daily.recognise(Shared(Rules(), secret, 5), TODAY).mode == dealt(Daily)
    assert Daily.recognise(Shared(Rules(hard=True), secret, 5), TODAY) is None


@pytest.mark.parametrize(
    ("days", "expected"),
    [("www", (3, 3)), ("wwlw", (1, 2)), ("waw", (2, 2)), ("ww.w", (1, 2)), ("ww.", (2, 2))],
)
def test_the_streak_counts_unaided_wins_on_days_in_a_row(days, expected):
    games = []
    for back, result in enumerate(reversed(days)):
        day = TODAY - timedelta(back)
        state = Daily.recognise(Shared(Rules(), Rules().daily_secret(day), 0), day).mode
        state = after(state, *{"a": [intents.Uncover()], "l": [intents.GiveUp()]}.get(result, []))
        if result != ".":
            games.append(summarise(row_of(play(state, Rules().daily_secret(day)))))
    assert streak(games, TODAY)[:2] == expected


def test_a_puzzle_has_one_answer_and_goes_on_after_a_wrong_one():
    puzzle = dealt(Puzzle)
    position = Position(Rules())
    for clue in puzzle.snapshot().clues:
        position = position.after(*clue)
    [answer] = position.codes
    solved = play(puzzle, answer).snapshot()
    assert solved.outcome is Outcome.WON
    assert found(play(puzzle, answer)).solution.complete
    missed = play(puzzle, answer[::-1])
    assert (missed.snapshot().over, missed.snapshot().marking) == (False, (False,))
    assert play(missed, answer).snapshot().outcome is Outcome.WON
    with pytest.raises(Refusal, match="ALREADY_GIVEN"):
        play(puzzle, solved.clues[0].guess)


def test_knuth_cracks_an_entered_code_without_being_told_it():
    making = after(dealt(Making, choices=KNUTH), "3632")
    asked = []
    found(making, lambda question: asked.append(question) or ask(question))
    assert asked
    assert "2, 5, 2, 1" not in repr(asked)
    snapshot = after(making, *[""] * 5).snapshot()
    guesses = [clue.guess for clue in snapshot.clues]
    assert guesses == [code(each) for each in ("1122", "1344", "3526", "1462", "3632")]
    assert Making.result(snapshot.outcome) is Outcome.LOST


def test_a_wrong_reply_is_found_and_corrected_once_the_code_is_entered():
    making = after(dealt(Making, choices=KNUTH), KeepCodeInHead(), "", EnterCode(), "3632")
    true = score(code("3632"), code("1122"))
    assert making.snapshot().true_replies == {0: true}
    assert after(making, "").snapshot().clues[0].feedback == true


def test_guesses_after_one_that_turns_out_to_have_won_are_kept():
    making = after(dealt(Making, choices=KNUTH), KeepCodeInHead(), "", "")
    won = after(making, intents.Amend(0), intents.SetReply(Feedback(4, 0)), "")
    assert (len(won.snapshot().clues), reopened(won).moves) == (1, making.moves)


def test_a_match_hides_the_code_scores_each_round_and_reviews_only_at_the_end():
    covered = after(dealt(Match), "3632")
    assert (covered.snapshot().task, covered.snapshot().code) == (Task.HAND_OVER, None)
    scored = after(covered, "", "1122", "3632")
    assert not scored.snapshot().reviewable
    over = after(scored, "", "1111", "", intents.GiveUp())
    assert over.snapshot().detail.scores == (2, 11)
    assert after(over, ShowRound(0)).snapshot().code == code("3632")


def test_a_challenge_obeys_the_rules_and_is_never_kept():
    challenge = dealt(Challenge, Rules(repeats=False))
    with pytest.raises(Refusal, match="CODE_REPEATS"):
        after(challenge, "1122")
    done = after(challenge, "1234")
    assert (done.snapshot().code, done.worth_keeping) == (code("1234"), False)
