import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mastermind_qt.engine import Feedback, score
from mastermind_qt.engine.assistance import Assistance, Uncovering
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.sheet import AssistedGame, Sheet
from mastermind_qt.engine.variants import NAMED, NUMBER_LOCK
from mastermind_qt.modes.analysis.board import Board
from mastermind_qt.play import intents
from mastermind_qt.play.notebook import Note
from mastermind_qt.play.notebook_editor import NotebookEditor
from mastermind_qt.storage.backup import read_backup, write_backup
from mastermind_qt.storage.board_format import from_text, to_text
from mastermind_qt.storage.boards import BoardRecord
from mastermind_qt.storage.contents import Contents, Spoiled
from mastermind_qt.storage.errors import StorageError, StorageErrorKind
from mastermind_qt.storage.writing import Merged
from tests.archives import sql, store_in
from tests.player import code


@st.composite
def boards(draw):
    rules, rng = draw(st.sampled_from([*NAMED.values(), NUMBER_LOCK])), draw(st.randoms())
    secret = rules.draw_secret(rng)

    def line():
        guesses = (rules.draw_secret(rng) for _ in range(rng.randrange(4)))
        return tuple(Clue(guess, score(secret, guess)) for guess in guesses)

    sheet = Sheet(rules, line(), rng.choice([secret, None])).branching_to(line())
    if rng.random() < 0.5:
        uncoverings = (Uncovering(1, secret[1], rng.choice([0, 2, None])),)
        sheet = sheet._replace(
            game=AssistedGame(line(), Assistance(uncoverings, frozenset([0, 2])))
        )
    pegs = tuple(rng.choice([peg, None]) for peg in rules.draw_secret(rng))
    notebook = NotebookEditor()
    for _ in range(rng.randrange(8)):
        symbol, slot = rng.randrange(rules.symbols), rng.randrange(rules.length)
        marks = (intents.MarkCell(symbol, slot, rng.choice(list(Note))), intents.StepCount(symbol))
        notebook = notebook.apply(rng.choice(marks), rules)
    if rng.random() < 0.5:
        supposed = intents.CycleNote(rng.randrange(rules.symbols))
        notebook = notebook.apply(intents.Suppose(), rules).apply(supposed, rules)
    return Board(sheet, pegs, notebook.now)


@given(boards())
def test_any_board_reads_back_as_itself(board):
    assert from_text(to_text(board)) == board


def version(updated, *guesses):
    clues = tuple(Clue(code(guess), Feedback(0, 0)) for guess in guesses)
    return BoardRecord(Board.of(Sheet(clues=clues)), 1, updated).row


def test_a_games_help_bears_only_on_the_rows_that_are_still_its_own():
    first, second, other = (Clue(code(each), Feedback(0, 0)) for each in ("1111", "2222", "4444"))
    assistance = Assistance((Uncovering(0, 2, 0),))
    sheet = Sheet(clues=(first, other), game=AssistedGame((first, second), assistance))
    assert [sheet.assistance_for(row) for row in (0, 1)] == [assistance, Assistance()]


def test_a_sheet_keeps_every_line():
    sheet = Sheet()
    for guess in (f"11{first}{second}" for first in "123456" for second in "123456"):
        sheet = sheet.branching_to((Clue(code(guess), Feedback(0, 0)),))
    assert len(sheet.lines) == 36


def test_a_version_of_a_board_goes_only_for_a_later_one_with_all_its_rows(tmp_path):
    store, short, long = store_in(tmp_path), version(2, "1111"), version(3, "1111", "2222")
    other = version(4, "3333")
    assert store.merge([], board_rows=[short]) == {Merged.BOARD: 1}
    assert store.merge([], board_rows=[long, other]) == {Merged.BOARD: 2}
    assert store.merge([], board_rows=[short, long, other]) == {}
    assert sql(tmp_path, "SELECT * FROM boards") == [long, other]


@pytest.mark.parametrize(
    ("key", "change"),
    [
        ("boards", {"rows": ["1127 0 0"]}),
        ("boards", {"rows": ["1122 3 2"]}),
        ("boards", {"lines": [5]}),
        ("boards", {"draft": "1"}),
        ("boards", {"notes": "-------"}),
        ("boards", {"rules": {"rows": 10**9}}),
        ("boards", {"updated": None}),
        ("boards", {"line": []}),
        ("spoiled", {"id": "../elsewhere"}),
        ("spoiled", {"id": 5}),
        ("spoiled", {"seen": 10**30}),
        ("spoiled", {"sen": 1}),
    ],
    ids=str,
)
def test_one_damaged_entry_refuses_the_backup_and_is_named(tmp_path, key, change):
    path = tmp_path / "all.json"
    marks, rows = [Spoiled("a" * 32), Spoiled("b" * 32, 2)], [version(2, "1111")] * 2
    write_backup(Contents([], [], marks, rows), path)
    assert read_backup(path).contents == ([], [], marks, rows)
    document = json.loads(path.read_text())
    document[key][1] |= change
    path.write_text(json.dumps(document))
    with pytest.raises(StorageError) as raised:
        read_backup(path)
    kinds = {
        "boards": StorageErrorKind.IMPOSSIBLE_BOARD,
        "spoiled": StorageErrorKind.IMPOSSIBLE_MARK,
    }
    assert (raised.value.kind, raised.value.detail) == (kinds[key], "2")
