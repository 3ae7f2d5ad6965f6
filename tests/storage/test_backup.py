import json
import os
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mastermind_qt.storage.backup import (
    LARGEST_MEGABYTES,
    MOST_PUNCTUATION,
    read_backup,
    write_backup,
)
from mastermind_qt.storage.checks import summarise
from mastermind_qt.storage.contents import Contents
from mastermind_qt.storage.errors import RecordErrorKind, StorageError, StorageErrorKind
from mastermind_qt.storage.rows import GameRow, to_record, to_row
from mastermind_qt.storage.writing import Merged
from tests.archives import invented_games, record, sql, store_in

ROWS = [to_row(game) for game in invented_games(20)]
HEAD = '{"format": "mastermind-qt-history", "version": 2, "games": ['


@pytest.fixture(scope="module")
def text(tmp_path_factory):
    path = tmp_path_factory.mktemp("backup") / "games.json"
    write_backup(Contents(ROWS), path)
    return path.read_text()


@pytest.fixture(scope="module")
def read(tmp_path_factory):
    path = tmp_path_factory.mktemp("import") / "games.json"

    def read_contents(contents):
        path.unlink(missing_ok=True)  # to write over a file would wait for the disk
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return read_backup(path).contents.rows

    return read_contents


def refusal(read, contents):
    with pytest.raises(StorageError) as raised:
        read(contents)
    return raised.value


def edited(text, **fields):
    document = json.loads(text)
    document["games"][-1] |= {"secret": "1234", "guesses": "1122", "gave_up": False} | fields
    return json.dumps(document)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_file_that_an_editor_saved_again_reads_the_same(text, read, encoding):
    again = json.dumps(json.loads(text), indent="\t", sort_keys=True).replace("\n", "\r\n")
    assert read(again.encode(encoding)) == ROWS


def test_whole_numbers_may_have_a_point(text, read):
    assert read(json.dumps(json.loads(text, parse_int=float))) == ROWS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_off_anywhere_is_called_so(text, read, encoding):
    whole = text.rstrip().encode(encoding)
    for length in [0, *range(4, 700), len(whole) - 2]:
        assert refusal(read, whole[:length]).kind is StorageErrorKind.CUT_OFF, whole[:length]


@pytest.mark.parametrize(
    ("contents", "kind"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", StorageErrorKind.NOT_A_BACKUP),
        ("date,result\n1,2\n", StorageErrorKind.NOT_JSON),
        ("[1, 2]", StorageErrorKind.NOT_A_BACKUP),
        ('{"format": "chess", "version": 1, "games": []}', StorageErrorKind.NOT_A_BACKUP),
        ('{"format": "mastermind-qt-history", "version": 99}', StorageErrorKind.NEWER_BACKUP),
        ("[" * 200_000, StorageErrorKind.TOO_DEEP),
        ("9" * 9000, StorageErrorKind.NOT_A_BACKUP),
        ("[" + "{}," * 3_400_000, StorageErrorKind.TOO_MANY_VALUES),
        (HEAD + '{}], "games": []}', StorageErrorKind.NOT_A_BACKUP),
        (HEAD + "]}\nend", StorageErrorKind.NOT_JSON),
    ],
    ids=[
        "image",
        "table",
        "list",
        "other format",
        "newer",
        "deep",
        "long number",
        "tiny values",
        "two lists of games",
        "words after the end",
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(read, contents, kind):
    assert refusal(read, contents).kind is kind


def test_an_oversized_file_is_refused_and_100_000_games_are_not(text, tmp_path):
    roomiest = json.dumps(json.loads(text), indent=4).replace("\n", "\r\n").encode("utf-16")
    assert len(roomiest) / len(ROWS) * 100_000 < LARGEST_MEGABYTES * 1e6
    assert sum(map(text.count, ",[]{}")) / len(ROWS) * 400_000 < MOST_PUNCTUATION
    path = tmp_path / "huge.json"
    path.touch()
    os.truncate(path, LARGEST_MEGABYTES * 1_000_000 + 1)
    assert refusal(read_backup, path).kind is StorageErrorKind.TOO_LARGE


def peak_memory(work):
    tracemalloc.start()
    try:
        return work(), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("start", "filling", "kind", "megabytes"),
    [
        (HEAD, "{},", StorageErrorKind.TOO_MANY_VALUES, 125),
        ('{"games": [', "{},", StorageErrorKind.TOO_MANY_VALUES, 125),
        (HEAD + '{"details": [', "[],", StorageErrorKind.TOO_MANY_VALUES, 125),
        (HEAD + '"🎲', "aaa", StorageErrorKind.CUT_OFF, 750),
        ("[", "{},", StorageErrorKind.TOO_MANY_VALUES, 125),
        ("{", '"":0,', StorageErrorKind.TOO_MANY_VALUES, 125),
        ("{", '"games":[' + "{}," * 50_000 + "{}],", StorageErrorKind.TOO_MANY_VALUES, 125),
        (HEAD, "   ", StorageErrorKind.CUT_OFF, 250),
    ],
    ids=["empty games", "games first", "one game", "wide text", "list", "keys", "lists", "spaces"],
)
@pytest.mark.slow
def test_120_mb_of_anything_is_refused_in_bounded_memory(tmp_path, start, filling, kind, megabytes):
    path = tmp_path / "huge.json"
    path.write_bytes(start.encode() + filling.encode() * (120_000_000 // len(filling)))
    error, peak = peak_memory(lambda: refusal(read_backup, path))
    path.unlink()
    assert error.kind is kind
    assert peak < megabytes * 1_000_000


def test_a_game_is_read_in_1500_bytes(tmp_path):
    rows, path = ROWS * 100, tmp_path / "long.json"
    write_backup(Contents(rows), path)
    contents, peak = peak_memory(lambda: read_backup(path).contents)
    assert contents.rows == rows
    assert peak < 1500 * len(rows)


def test_what_could_not_be_read_again_is_not_written(tmp_path, monkeypatch):
    monkeypatch.setattr("mastermind_qt.storage.backup.MOST_PUNCTUATION", 100)
    with pytest.raises(StorageError, match="TOO_MANY_VALUES"):
        write_backup(Contents(ROWS), tmp_path / "games.json")
    assert list(tmp_path.iterdir()) == []


def test_details_do_not_swell_when_read(text, read):
    assert read(edited(text, details={"a": [1e300, 4.0]}))[-1].details == '{"a":[1e+300,4]}'


def test_a_long_file_is_read_whole_and_a_fault_in_it_is_placed(read, tmp_path):
    rows, path = ROWS * 800, tmp_path / "long.json"
    write_backup(Contents(rows), path)
    assert path.stat().st_size > 3_000_000
    assert read_backup(path).contents.rows == rows
    lines = path.read_text().splitlines()
    lines[15_000] = lines[15_000].replace(":", ";")
    error = refusal(read, "\n".join(lines))
    assert (error.kind, error.detail) == (StorageErrorKind.NOT_JSON, "15001")


@pytest.mark.parametrize(
    ("version", "kind"),
    [(4, StorageErrorKind.IMPOSSIBLE_GAME), (5, StorageErrorKind.NEWER_BACKUP)],
)
def test_the_version_may_follow_games_that_cannot_be_read(text, read, version, kind):
    document = json.loads(text) | {"version": version, "games": [{"new": 1}, {}]}
    document["boards"] = [{"new": 1}]
    assert refusal(read, json.dumps(document, sort_keys=True)).kind is kind


@given(st.data())
def test_what_is_not_json_is_never_read(text, read, data):
    signs = [place for place, sign in enumerate(text) if sign in '{}[],:"']
    place = data.draw(st.sampled_from(signs[:20] + signs[-5:]))
    broken = text[:place] + data.draw(st.sampled_from(["", *"{}[],:"])) + text[place + 1 :]
    if broken != text:
        refusal(read, broken)


@pytest.mark.parametrize(
    ("fields", "kind"),
    [
        ({"secret": "1237"}, RecordErrorKind.NOT_A_CODE),
        ({"secret": None}, RecordErrorKind.MISSING),
        ({"secret": "1123", "rules": {"repeats": False}}, RecordErrorKind.NOT_A_CODE),
        ({"guesses": "112 21344"}, RecordErrorKind.NOT_A_CODE),
        ({"guesses": " ".join(["1122"] * 11)}, RecordErrorKind.TOO_MANY_GUESSES),
        ({"guesses": "1234 1122"}, RecordErrorKind.PLAY_AFTER_THE_END),
        ({"guesses": "1234", "gave_up": True}, RecordErrorKind.PLAY_AFTER_THE_END),
        ({"replies": "40"}, RecordErrorKind.MALFORMED),
        ({"rules": {"rows": 10**9}}, RecordErrorKind.MALFORMED),
        ({"id": "../../elsewhere"}, RecordErrorKind.MALFORMED),
        ({"held": "2", "draft": "1..."}, RecordErrorKind.MALFORMED),
        ({"updated": 10**30}, RecordErrorKind.MALFORMED),
        ({"details": {"a": [[[[[[[[[1]]]]]]]]]}}, RecordErrorKind.MALFORMED),
        ({"gaveup": True}, RecordErrorKind.UNKNOWN_FIELD),
    ],
)
def test_one_impossible_game_refuses_the_file(text, read, fields, kind):
    error = refusal(read, edited(text, **fields))
    assert (error.kind, error.detail, error.record.kind) == (
        StorageErrorKind.IMPOSSIBLE_GAME,
        "20",
        kind,
    )


scalars = (
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("12347 .-+a\n", max_size=9)
)
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner))


@settings(max_examples=400)
@given(st.dictionaries(st.sampled_from(GameRow._fields), scalars | values, min_size=1, max_size=2))
def test_any_values_give_a_whole_game_or_a_refusal(text, read, fields):
    try:
        row = read(edited(text, **fields))[-1]
    except StorageError:
        return
    summary = summarise(row)
    game = to_record(row, summary.rules).saved.game
    assert (game.outcome, len(game.clues)) == (summary.outcome, summary.guesses)


def test_merging_keeps_the_further_game_and_both_of_two_that_differ(tmp_path):
    store = store_in(tmp_path)
    ours = [
        record(1, "1234", ["1122"]),
        record(2, "1234", ["1122", "1234"]),
        record(3, "1234", ["1111"]),
    ]
    theirs = [
        record(1, "1234", ["1122", "1234"]),
        record(2, "1234", ["1122"]),
        record(3, "1234", ["2222"]),
    ]
    store.merge([to_row(game) for game in ours])
    incoming = [to_row(game) for game in theirs]
    assert store.merge(incoming) == {Merged.UPDATED: 1, Merged.KNOWN: 1, Merged.ADDED: 1}
    merged = sorted(store.rows())
    assert [row.guesses for row in merged] == ["1122 1234", "1122 1234", "1111", "2222"]
    assert store.merge(incoming) == {Merged.KNOWN: 3}
    assert sorted(store.rows()) == merged


def test_an_import_that_fails_midway_leaves_nothing(tmp_path):
    store = store_in(tmp_path)
    store.rows()
    sql(
        tmp_path,
        "CREATE TRIGGER fault BEFORE INSERT ON games WHEN (SELECT count(*) FROM games) = 9"
        " BEGIN SELECT RAISE(ABORT, 'no room'); END",
    )
    with pytest.raises(StorageError):
        store.merge(ROWS)
    assert store.rows() == []
