"""Two copies share a folder, and a third is on another computer. They do anything, in any order."""

import json
import random
import shutil
import tempfile
from datetime import date
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from mastermind_qt.engine import Feedback, Rules
from mastermind_qt.engine.share import Shared, encode
from mastermind_qt.modes.making import KeepCodeInHead
from mastermind_qt.play import intents
from tests.archives import store_in
from tests.storage.writer import Copy

COPIES = st.integers(0, 2)
PICKS = st.integers(0, 99)
DAILY = Rules().daily_secret(date(2026, 12, 23))
CODES = st.sampled_from([DAILY, (0, 0, 1, 1), (0, 1, 2, 3), (5, 5, 4, 3)])
MODE_NAMES = st.sampled_from(["daily", "daily", "breaking", "match", "making"])


def guesses_in(row):
    """Read from the stored text, without the help of the modes."""
    details = json.loads(row.details)
    rounds = [guess for game in details.get("finished", []) for guess in game["guesses"]]
    own = [[int(key) - 1 for key in guess] for guess in row.guesses.split()]
    match_is_over = row.mode == "match" and len(details["finished"]) == details["rounds"]
    return rounds + ([] if match_is_over else own) + details.get("surplus", [])


class TwoComputers(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.folders = [self.home / name for name in ("here", "here", "there")]
        self.copies = [Copy(folder, random.Random(n)) for n, folder in enumerate(self.folders)]
        self.backups, self.codes, self.kept = [[]], [encode(Shared(Rules(), DAILY, 7))], {}

    def teardown(self):
        for copy in self.copies:
            copy.play.close()
        shutil.rmtree(self.home)

    def rows(self, who):
        return store_in(self.folders[who]).rows()

    @initialize(mode=MODE_NAMES)
    def all_start_alike(self, mode):
        for who in range(3):
            self.start(who, mode)

    @rule(who=COPIES, mode=MODE_NAMES)
    def start(self, who, mode):
        self.copies[who].start(mode)

    @rule(who=COPIES, guesses=st.lists(CODES, min_size=1, max_size=3))
    def guess(self, who, guesses):
        play = self.copies[who].play
        for guess in guesses:
            before = len(play.snapshot.clues)
            play.send(intents.Fill(guess))
            play.send(intents.Submit())
            if len(clues := play.snapshot.clues) > before:
                shown = [list(clue.guess) for clue in clues]
                stored = map(guesses_in, self.rows(who))
                assert any(str(shown)[1:-1] in str(guesses) for guesses in stored)

    @rule(who=COPIES)
    def place_a_peg_and_take_it_back(self, who):
        for intent in (intents.Place(0), intents.RemoveLast()):
            self.copies[who].play.send(intent)
            self.copies[who].play.autosave.flush()

    @rule(who=COPIES, intent=st.sampled_from([intents.GiveUp(), KeepCodeInHead()]))
    def act(self, who, intent):
        self.copies[who].play.send(intent)

    @rule(who=COPIES)
    def say_that_the_first_guess_won(self, who):
        for intent in (intents.Amend(0), intents.SetReply(Feedback(4, 0)), intents.Submit()):
            self.copies[who].play.send(intent)

    @rule(who=COPIES)
    def export(self, who):
        self.backups.append(self.rows(who))

    @rule(who=COPIES, pick=PICKS, latest=st.booleans())
    def import_(self, who, pick, latest):
        rows = self.rows(2 - who) if latest else self.backups[pick % len(self.backups)]
        store_in(self.folders[who]).merge(rows)
        self.copies[who].play.catch_up()
        stored = [guesses_in(row) for row in self.rows(who)]
        for guesses in map(guesses_in, rows):
            assert any(each[: len(guesses)] == guesses for each in stored)

    @rule(who=COPIES, pick=PICKS, delete=st.booleans())
    def open_or_delete(self, who, pick, delete):
        copy, rows = self.copies[who], self.rows(who)
        if rows and not delete:
            copy.play.open(rows[pick % len(rows)].id)
        elif rows:
            ids = [rows[pick % len(rows)].id]
            copy.repository.delete(ids)
            copy.play.forget(ids)
            self.kept.pop((self.folders[who], *ids), None)

    @rule(who=COPIES, friend=COPIES, pick=PICKS)
    def paste_a_code(self, who, friend, pick):
        self.codes += filter(None, [self.copies[friend].sharing.hand_out_code()])
        self.copies[who].sharing.play(self.codes[-1 - pick % len(self.codes)])

    @rule(who=COPIES, seed=st.integers(3, 10**6))
    def restart(self, who, seed):
        self.copies[who].play.close()
        self.copies[who] = Copy(self.folders[who], random.Random(seed))

    @invariant()
    def only_delete_removes_a_guess(self):
        now = {(self.folders[w], row.id): guesses_in(row) for w in (0, 2) for row in self.rows(w)}
        for game, guesses in self.kept.items():
            assert now.get(game, [])[: len(guesses)] == guesses
        self.kept = now
        assert not any(store_in(folder).listing().impossible for folder in self.folders[1:])


@pytest.mark.usefixtures("qapp")
@pytest.mark.slow
def test_only_delete_removes_a_guess():
    run_state_machine_as_test(
        TwoComputers, settings=settings(max_examples=60, stateful_step_count=30)
    )
