# ruff: noqa: RUF001
"""Word games as people type them, in every list."""

import unicodedata

import pytest

from mastermind_qt.engine import alphabets
from mastermind_qt.engine.alphabets import COLOURS, WORD_LISTS
from mastermind_qt.engine.encoding import read_row
from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind
from mastermind_qt.engine.notation.errors import Fault
from mastermind_qt.engine.notation.transcript import Transcript
from mastermind_qt.engine.notation.writing import write_heading
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.engine.variants import WORD_GAMES
from tests.notation.reader import ROWS, faults_in, reading_of, rows_in

WHICH = Doubt(DoubtKind.WORDS)


def offered(reading):
    [options] = [switch.options for switch in reading.switches if switch.doubt == WHICH]
    return [getattr(each, "code", each) for each in options]


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("case", [str, str.upper])
@pytest.mark.parametrize(
    ("code", "text", "rows"),
    [
        ("de", "Küche 1 0\ngroß 0 1\nSpaß 0 0", "KÜCHE 1 0\nGROSS 0 1\nSPASS 0 0\n"),
        ("de", "1. B ä r e n 1 0\n2. L ö w e n 0 1", "BÄREN 1 0\nLÖWEN 0 1\n"),
        ("es", "cañón 1 0\nárbol 0 1", "CAÑON 1 0\nARBOL 0 1\n"),
        ("fr", "cœur 1 0\nforêt 0 1\nleçon 0 0", "COEUR 1 0\nFORET 0 1\nLECON 0 0\n"),
        ("ru", "Ход 1: ёршик 1 0\nХод 2: чайка 0 1", "ЕРШИК 1 0\nЧАЙКА 0 1\n"),
        ("ru", "Слово;Быки;Коровы\nрайон;1;0\nактёр;0;1", "РАЙОН 1 0\nАКТЕР 0 1\n"),
        ("en-4", "lamp 1 0\ngrow 0 1\ncafé 0 0", "LAMP 1 0\nGROW 0 1\nCAFE 0 0\n"),
        ("en-6", "planet ⚫\nyellow ⚪", "PLANET 1 0\nYELLOW 0 1\n"),
    ],
)
def test_words_that_only_one_list_has_go_straight_onto_its_board(code, text, rows, case, form):
    reading = reading_of(unicodedata.normalize(form, case(text)))
    assert (reading.rules, rows_in(reading), reading.sure) == (WORD_GAMES[code], rows, True)


def test_words_that_several_lists_have_are_asked_about_with_the_likeliest_first():
    text = Transcript.of("plage 1 0\ntable 0 1", Sheet())
    assert (offered(text.reading)[0], text.reading.sure) == ("fr", False)
    assert text.answering(WHICH, WORD_LISTS["en"]).reading.rules == WORD_GAMES["en"]


@pytest.mark.parametrize("code", ["en", "de", "es", "fr"])
def test_the_players_own_words_come_first_where_nothing_else_tells(code):
    reading = Transcript.of("radio 1 0", Sheet(), WORD_LISTS[code]).reading
    assert (offered(reading)[0], reading.sure) == (code, False)
    assert {*offered(reading)} == {"en", "de", "es", "fr"}


def test_an_accent_tells_which_list_is_meant():
    assert not reading_of("crane 1 0").sure
    reading = reading_of("crâne 1 0")
    assert (reading.rules, reading.sure) == (WORD_GAMES["fr"], True)


def test_an_empty_board_settles_the_list_but_one_with_rows_does_not():
    french = WORD_GAMES["fr"]
    reading = reading_of("radio 1 0", french)
    assert (reading.rules, reading.sure) == (french, True)
    left_over = Sheet(french, (read_row("plage 1 0", french),))
    reading = reading_of("radio 1 0", left_over)
    assert (reading.rules, reading.sure) == (french, False)


def test_words_that_the_chosen_board_lacks_are_asked_about():
    reading = reading_of("fleur 1 0\nneige 0 0\nchien 0 1", WORD_GAMES["es"])
    assert (offered(reading), reading.sure) == (["fr", "es"], False)


def test_four_initials_that_spell_a_word_are_asked_about():
    reading = reading_of("GROW 1 0")
    assert (offered(reading), reading.sure) == (["en-4", COLOURS], False)
    assert reading_of("RGBY 1 0", WORD_GAMES["en-4"]).rules.alphabet == COLOURS


@pytest.mark.parametrize(
    "text", ["Word,Black,White", "Wort,Schwarz,Weiß\nKüche,1,0\ngroß,0,1\nTotal,1,1"]
)
def test_a_tables_heading_or_total_is_never_taken_for_a_word_in_silence(text):
    assert not reading_of(text).sure


def test_a_word_of_another_language_is_pointed_out():
    assert faults_in(reading_of("книга 1 0\nпоезд 0 1\nplant 0 0")) == {3: Fault.OTHER_LETTERS}


def test_copy_names_the_list_and_one_that_is_unknown_is_not_trusted():
    heading = write_heading(WORD_GAMES["es"])
    assert heading.startswith("# Word (5 pegs, 27 letters, words es, 10 rows)")
    assert reading_of(heading + "RADIO 1 0").sure
    assert not reading_of(heading.replace("words es", "words pt") + "RADIO 1 0").sure


def test_prose_is_not_taken_for_words():
    reading = reading_of(f"Game 12\nWordle 4/6\n{ROWS}" + "lamp\nкнига\n" * 500)
    assert rows_in(reading) == ROWS


@pytest.mark.parametrize(
    ("text", "lists"),
    [(f"Some prose\n{ROWS}", set()), ("книга 1 0", {"ru"}), ("lamp 1 0", {"en-4"})],
)
def test_only_the_lists_that_could_have_the_words_are_read(monkeypatch, text, lists):
    read, listed = set(), alphabets._listed

    def noting(folder, name):
        read.add(folder.name)
        return listed(folder, name)

    monkeypatch.setattr(alphabets, "_listed", noting)
    reading_of(text)
    assert read == lists
