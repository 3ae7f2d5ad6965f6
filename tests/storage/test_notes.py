"""The notebook as it is stored, whatever has been done to it."""

import random
from contextlib import suppress

import pytest

from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import NAMED
from mastermind_qt.play import intents
from mastermind_qt.play.notebook import Count, Note, grid_of
from mastermind_qt.play.notebook_editor import NotebookEditor
from mastermind_qt.play.refusal import Refusal
from mastermind_qt.protocol.deductions import Fact
from mastermind_qt.storage.notes import read_notebook, write_notebook


def test_the_notes_of_the_first_release_become_counts():
    grid = grid_of(read_notebook("-.+", Rules()).marks, Rules())
    assert [grid.count(symbol) for symbol in range(3)] == [Count(0, 0), Count(0, 4), Count(1, 4)]
    assert write_notebook(read_notebook("-.+", Rules()), Rules()) == "-.+"


@pytest.mark.parametrize(
    "text", ["-------", "7:1:00", "1:5:00", "1:1:22", "1:11:00", "1:12:10", "1:1", "| |", "x"]
)
def test_an_impossible_mark_is_refused(text):
    with pytest.raises(ValueError, match=r"mark|room|not found"):
        read_notebook(text, Rules())


@pytest.mark.parametrize("variant", NAMED)
def test_any_marking_reads_back_and_can_be_undone(variant):
    rules, rng, editor = NAMED[variant], random.Random(1), NotebookEditor()
    for _ in range(400):
        symbol, slot = rng.randrange(min(rules.symbols, 4)), rng.randrange(rules.length)
        intent = rng.choice(
            [
                *[intents.MarkCell(symbol, slot, note) for note in Note],
                *(intents.StepCount(symbol), intents.CycleNote(symbol), intents.Suppose()),
                *(intents.KeepPencil(), intents.RubOutPencil(), intents.TakeOffer()),
            ]
        )
        before = editor
        with suppress(Refusal):
            if isinstance(intent, editor.open_intents):
                editor = editor.apply(intent, rules)
            else:
                editor = editor.write([Fact((symbol,), (0, 1), 1, 2)], rules)
            if isinstance(intent, intents.MarkCell) and intent.note is not Note.OPEN:
                assert grid_of(editor.now.marks, rules).cell(symbol, slot) is intent.note
        assert read_notebook(write_notebook(editor.now, rules), rules) == editor.now
        if editor.now != before.now:
            assert editor.apply(intents.UndoMark(), rules).now == before.now
