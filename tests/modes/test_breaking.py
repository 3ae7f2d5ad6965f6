from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.engine import Rules
from mastermind_qt.engine.game import Game
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.play import intents
from mastermind_qt.play.notebook import Note
from mastermind_qt.play.refusal import Refusal
from tests.modes.driving import after, answered, reopened
from tests.player import code

slots, symbols = st.integers(0, 2), st.integers(0, 3)
edits = st.one_of(
    st.builds(intents.Place, symbols, st.none() | slots),
    st.builds(intents.Place, symbols),
    st.builds(intents.Choose, slots),
    st.builds(intents.MoveSideways, st.sampled_from([-1, 1])),
    st.builds(intents.Swap, slots, slots),
    st.builds(intents.Clear, st.none() | slots),
    st.builds(intents.ToggleHold, st.none() | slots),
    st.sampled_from([intents.RemoveLast(), intents.ClearRow()]),
)
others = st.sampled_from(
    [intents.Submit(), intents.Undo(), intents.Redo(), intents.CopyRow(), intents.CycleNote()]
)


def states(moves, secret=(0, 1, 2)):
    mode = Breaking.start(Game(Rules(3, 4, 3), secret))
    yield mode
    for move in moves:
        with suppress(Refusal):
            mode = mode.after(move)
        yield mode


@given(st.lists(edits | others, min_size=20, max_size=80))
def test_any_moves_leave_a_sound_draft_and_a_hidden_code(moves):
    for mode in states(moves):
        snapshot = mode.snapshot()
        assert (snapshot.code is None) == (snapshot.draft is not None) == (not snapshot.over)
        if draft := snapshot.draft:
            assert not draft.held & set(draft.gaps)
            assert draft.chosen in (0, 1, 2) or not draft.gaps


@given(st.lists(edits, max_size=30))
def test_until_a_reply_the_snapshot_does_not_depend_on_the_secret(moves):
    for one, other in zip(states(moves), states(moves, (3, 3, 3)), strict=True):
        assert one.snapshot() == other.snapshot()


@given(st.lists(edits, max_size=30))
def test_undo_leads_back_to_an_empty_row_and_redo_forward_again(moves):
    *_, edited = states(moves)
    *_, undone = states([*moves, *[intents.Undo()] * 30])
    *_, redone = states([*moves, *[intents.Undo()] * 30, *[intents.Redo()] * 30])
    assert undone.play.editor.draft.blank
    assert redone.play.editor.draft == edited.play.editor.draft


def after_one_row():
    return after(Breaking.start(Game(Rules(), code("3632"))), "1122")


def test_a_mark_made_while_a_build_is_awaited_is_kept():
    waiting = after_one_row().after(intents.BuildAGuess())
    marked = waiting.after(intents.MarkCell(5, 0, Note.RULED_OUT))
    for state in (answered(marked), reopened(marked), after(marked, intents.CloseAid())):
        assert state.snapshot().notebook.ink == marked.snapshot().notebook.ink != ()


def test_a_line_rubbed_out_during_a_build_does_not_come_back():
    building = after(after_one_row(), *[intents.AskForHint()] * 4, intents.BuildAGuess())
    [line] = (mark for mark in building.snapshot().notebook.ink if len(mark.symbols) > 1)
    rubbed = after(building, intents.RubOutLine(line))
    assert line not in after(rubbed, intents.CloseAid()).snapshot().notebook.ink
    assert line in after(rubbed, intents.UndoMark(), intents.CloseAid()).snapshot().notebook.ink
