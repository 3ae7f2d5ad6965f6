import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from mastermind_qt.play import intents
from mastermind_qt.play.notebook import Note
from mastermind_qt.storage.database import Database
from tests.archives import sql, store_in
from tests.modes.driving import ask
from tests.storage.writer import Copy

SYMBOLS, SLOTS = st.integers(0, 5), st.integers(0, 3)


def start_writer(folder, seed, *task):
    command = [sys.executable, "-m", "tests.storage.writer", folder, str(seed), *task]
    return subprocess.Popen(
        command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE, text=True
    )


def confirmed_by(writer, first_lines):
    """Kills the writer, and returns each game that it confirmed with its guesses and faults."""
    writer.kill()
    with writer:
        lines = [*first_lines, *writer.stdout]
    return [line.rstrip("\n").split(",") for line in lines if line.endswith("\n")]


def assert_all_kept(folder, confirmed):
    assert sql(folder, "PRAGMA integrity_check") == [("ok",)]
    store = store_in(folder)
    kept = {row.id: row.guesses for row in store.rows()}
    assert store.listing().impossible == 0
    assert confirmed
    for game, guesses, _ in confirmed:
        assert kept[game].startswith(guesses)


@pytest.mark.slow
def test_every_confirmed_guess_survives_fifty_kills(tmp_path):
    rng = random.Random(50)
    for moment in range(50):
        writer = start_writer(tmp_path, moment)
        lines = [writer.stdout.readline() for _ in range(rng.randint(1, 12))]
        time.sleep(rng.uniform(0, 0.01))
        confirmed = confirmed_by(writer, lines)
        assert_all_kept(tmp_path, confirmed)
        # A lock left by the dead process must not keep its game from being resumed.
        assert {faults for _, _, faults in confirmed} == {""}


@pytest.mark.slow
def test_the_notebook_is_whole_after_each_of_thirty_kills_while_it_is_marked(tmp_path, qapp):
    rng, notebooks = random.Random(30), set()
    for moment in range(30):
        writer = start_writer(tmp_path, moment, "marking")
        lines = [writer.stdout.readline() for _ in range(rng.randint(2, 12))]
        time.sleep(rng.uniform(0, 0.01))
        *_, written, being_written = map(",".join, confirmed_by(writer, lines))
        copy = Copy(tmp_path, rng)
        assert str(copy.play.snapshot.notebook) in {written, being_written}
        assert (len(copy.play.snapshot.clues), list(copy.notices.open)) == (1, [])
        notebooks.add(copy.play.snapshot.notebook)
        copy.play.close()
        assert sql(tmp_path, "PRAGMA integrity_check") == [("ok",)]
    assert len(notebooks) > 20


def test_two_processes_writing_at_once_lose_nothing(tmp_path):
    writers = [start_writer(tmp_path, seed) for seed in (1, 2)]
    lines = [[writer.stdout.readline() for _ in range(40)] for writer in writers]
    first, second = map(confirmed_by, writers, lines)
    # Flat out, one writer can starve the other, which then says that it has not saved.
    assert_all_kept(tmp_path, [line for line in first + second if "NOT_SAVING" not in line[2]])
    assert not {game for game, _, _ in first} & {game for game, _, _ in second}


def test_the_end_of_a_write_is_synced_too(tmp_path):
    database, extra = Database(tmp_path / "games.sqlite3", print), (3,)
    assert database.write(lambda c: c.execute("PRAGMA synchronous").fetchone()) == extra


def visible(snapshot):
    draft = snapshot.draft and (snapshot.draft.pegs, snapshot.draft.held)
    trying = snapshot.help.trying and bool(snapshot.clues) and not snapshot.over
    return snapshot.clues, snapshot.outcome, snapshot.code, snapshot.notebook, draft, trying


class PlayQuitResume(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.rng = Path(tempfile.mkdtemp()), random.Random(3)
        self.launch()
        self.left = {}

    def launch(self):
        copy = Copy(self.folder, self.rng)
        self.play, self.notices = copy.play, copy.notices
        copy.jobs.answer = ask

    def send(self, *moves):
        for move in moves:
            self.play.send(move)

    def teardown(self):
        self.play.close()
        shutil.rmtree(self.folder)

    def leave(self):
        self.play.autosave.flush()
        if self.play.autosave.game_id is not None:
            self.left[self.play.autosave.game_id] = visible(self.play.snapshot)

    @rule(
        intent=st.builds(intents.Place, SYMBOLS)
        | st.builds(intents.CycleNote, SYMBOLS)
        | st.sampled_from(
            [intents.ToggleHold(), intents.RemoveLast(), intents.Undo(), intents.GiveUp()]
        )
    )
    def act(self, intent):
        self.play.send(intent)

    @rule(
        marks=st.lists(
            st.builds(intents.MarkCell, SYMBOLS, SLOTS, st.sampled_from(Note))
            | st.builds(intents.CrossOut, st.tuples(*[st.tuples(SYMBOLS, SLOTS)] * 3))
            | st.builds(intents.StepCount, SYMBOLS)
            | st.just(intents.UndoMark()),
            min_size=1,
        ),
        supposed=st.booleans(),
        ending=st.sampled_from(
            [(), (intents.KeepPencil(),), (intents.RubOutPencil(), intents.TakeOffer())]
        ),
    )
    def mark(self, marks, supposed, ending):
        self.send(*([intents.Suppose()] if supposed else []), *marks, *ending)

    @rule(
        moves=st.sampled_from(
            [
                (intents.AskForHint(), intents.Tell()),
                (intents.FillIn(),),
                (intents.TryRow(),),
                (intents.StopTrying(),),
            ]
        )
    )
    def take_help(self, moves):
        self.send(*moves)

    @rule(lines=st.integers(0, 4))
    def build_and_keep(self, lines):
        self.send(intents.BuildAGuess(), intents.StepBuild(lines))
        self.send(intents.TakeOver(), intents.KeepPencil())

    @rule(lines=st.integers(0, 4))
    def quit_while_building(self, lines):
        """The pegs stay, and the coach's pencil marks go with its build."""
        notebook = self.play.snapshot.notebook
        self.send(intents.BuildAGuess(), intents.StepBuild(lines))
        before = visible(self.play.snapshot._replace(notebook=notebook))
        self.play.close()
        self.launch()
        assert visible(self.play.snapshot) == before

    @rule(pegs=st.tuples(*[SYMBOLS] * 4))
    def guess(self, pegs):
        for slot, peg in enumerate(pegs):
            self.play.send(intents.Place(peg, slot))
        self.play.send(intents.Submit())

    @rule()
    def new_game(self):
        self.leave()
        self.play.new_game()

    @rule(pick=st.integers(0, 99))
    def take_up_another(self, pick):
        self.leave()
        if self.left:
            game = sorted(self.left)[pick % len(self.left)]
            assert self.play.open(game)
            assert visible(self.play.snapshot) == self.left.pop(game)

    @rule()
    def quit_and_resume(self):
        before = visible(self.play.snapshot)
        self.play.close()
        self.launch()
        assert visible(self.play.snapshot) == before

    @invariant()
    def exactly_the_touched_games_are_kept(self):
        kept = {row.id for row in store_in(self.folder).rows()}
        assert kept == {*self.left, self.play.autosave.game_id} - {None}
        assert self.notices.open == []


@pytest.mark.usefixtures("qapp")
def test_play_quit_and_resume_in_any_order():
    run_state_machine_as_test(
        PlayQuitResume, settings=settings(max_examples=40, stateful_step_count=40)
    )
