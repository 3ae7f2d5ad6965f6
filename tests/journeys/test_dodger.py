"""The Dodger's games differ, and what it says of them agrees with the grades."""

import random
import shutil
from dataclasses import replace

from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.modes.dodger import Dodger
from mastermind_qt.play import intents
from mastermind_qt.play.guessing import Guessing
from mastermind_qt.play.mode import Deal, GameSetup
from mastermind_qt.play.setting import Choices
from mastermind_qt.protocol.answers import Fortune
from mastermind_qt.protocol.questions import Dodge
from mastermind_qt.solver import Position
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.text.replies import reply_counts
from tests.player import code

ANSWERER = Answerer()


def deal(seed):
    return Dodger.deal(GameSetup(Rules(), Choices(), random.Random(seed), None)).mode


def played(mode, guess):
    waiting = mode.after(intents.Fill(guess)).after(intents.Submit())
    return waiting.informed(lambda question: ANSWERER.answer(question, None))


def test_every_reply_that_forces_as_many_guesses_comes_up():
    worst = Position(Rules()).worst_replies(code("1122"))
    given = {played(deal(seed), code("1122")).play.game.clues[0].feedback for seed in range(30)}
    assert len(worst) > 1
    assert given == set(worst)


def test_a_perfect_game_cannot_be_copied_out_and_replayed():
    def replayed(mode, guesses):
        for guess in guesses:
            mode = played(mode, guess)
        return mode.play.game.over

    mode, position = deal(0), Position(Rules())
    while not mode.play.game.over:
        mode = played(mode, position.best_guess("knuth"))
        position = position.after(*mode.play.game.clues[-1])
    guesses = [clue.guess for clue in position.clues]
    assert len(guesses) == 5
    assert sum(replayed(deal(seed), guesses) for seed in range(1, 11)) <= 1


def test_a_game_from_before_it_had_a_seed_goes_on_and_is_stored_as_it_was():
    old = replace(played(deal(1), code("1122")), seed=0).saved()
    assert "seed" not in old.details
    assert Dodger.restore(old).saved() == old
    assert len(played(Dodger.restore(old), code("1344")).play.game.clues) == 2


def test_resuming_draws_no_reply_anew(launch, tmp_path):
    def play_on(player):
        for guess in ("1122", "3344", "5566"):
            player.choose("clear-row")
            player.guess(guess)
            player.wait_for_coach()
        return [player.name(f"row-{row}") for row in (1, 2, 3)]

    player = launch()
    player.start("classic", "dodger")
    player.type("1122")
    player.window.navigation.workspace.save()
    shutil.copytree(player.folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*.lock"))
    rows = play_on(player)
    unseeded = ANSWERER.answer(Dodge(Rules(), (), (), code("1122")), None)
    assert reply_counts(unseeded) not in rows[0], "or a lost seed would go unnoticed"
    assert play_on(launch(folder=tmp_path / "copy")) == rows


def test_a_slip_that_is_graded_well_is_explained_and_nothing_is_put_down_to_luck(player):
    session = player.window.navigation.play.session
    rows = tuple(Clue(code(guess), Feedback(1, 1)) for guess in ("1123", "1415"))
    session.play.take(Deal(Dodger(Guessing.start(Game(Rules(), None, rows)))))
    player.guess("3155")
    player.wait_for_coach()
    player.give_up()
    line = player.settled("result-line")
    assert line.startswith("A win in 5 slipped away at guess 3")
    assert player.name("review-3").startswith("Guess 3: Best")
    assert line.endswith("but the Dodger gives you the worst case.")
    verdicts = session.board.update.findings.graded.values()
    assert {verdict.fortune for verdict in verdicts} == {Fortune.PLAIN}
    player.click("numbers")
    assert "the Dodger’s replies" in player.name("account")
    assert "luck" not in player.name("account")
