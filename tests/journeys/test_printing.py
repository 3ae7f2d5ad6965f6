"""The card and worksheets as PDF files."""

import errno
import os
import shutil
import subprocess

import pytest
from PySide6.QtCore import QLocale, QObject, QUrl, Slot
from PySide6.QtGui import QDesktopServices

from mastermind_qt.controllers.jobs import CRASHES_BORNE, Jobs
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import NAMED, NUMBER_LOCK, WORD_GAMES, Variant
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.ui.printing.worksheet import SheetPuzzle, print_worksheet
from tests.printing import choose_file, page_sizes, print_to

A4, LETTER = (595, 842), (612, 792)
needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs poppler-utils")


def puzzle(title, rules, secret, guesses):
    game = Game(rules, rules.alphabet.read(secret))
    for guess in guesses.split():
        game = game.play(rules.alphabet.read(guess))
    return SheetPuzzle(title, rules, game.clues)


PUZZLES = [
    puzzle("<b>one</b>", Rules(), "3321", "2633 5421 2636"),
    puzzle("B", NUMBER_LOCK, "042", "682 614 206 738 780"),
    puzzle("C", NAMED[Variant.WORD], "these", "whine shock agree along"),
]


def ask_for_a_worksheet(player, puzzles=PUZZLES):
    print_worksheet(player.window.navigation.play.session.services, player.window, puzzles)


def pages_of(path):
    """The words of each page, with no spaces."""
    text = subprocess.check_output(["pdftotext", "-raw", "-enc", "UTF-8", path, "-"]).decode()
    return ["".join(page.split()) for page in text.split("\f")[:-1]]


@needs_poppler
def test_a_worksheet_keeps_its_solutions_to_later_pages(player, tmp_path):
    ask_for_a_worksheet(player)
    path = tmp_path / "sheet.pdf"
    assert print_to(player, tmp_path / "sheet") == f"It is ready to print, in {path}"
    pages = pages_of(path)
    first = next(number for number, page in enumerate(pages) if page.startswith("Solutions"))
    puzzles, solutions = "".join(pages[:first]), "".join(pages[first:])
    assert [each for each in ("<b>one</b>", "2633", "738", "WHINE") if each not in puzzles] == []
    assert puzzles.count("Howmany") == 4  # the letters take two grids
    assert "Row1" in solutions
    for answer in ("3321", "042", "THESE"):
        assert answer in solutions
        assert answer not in puzzles


@needs_poppler
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_card_is_one_page_with_every_second_guess(launch, tmp_path, language):
    player = launch(language=language)
    player.choose("method-card")
    player.click("print-card")
    print_to(player, tmp_path / "card.pdf")
    [page] = pages_of(tmp_path / "card.pdf")
    guesses = "1123 4456 2445 2345 2314 2311 1445 1415 1234 1231 1425 1243 1213 1423"
    assert [guess for guess in guesses.split() if guess not in page] == []
    assert ("Makeitfit" in page) == (language == "en")


@pytest.mark.parametrize(
    ("region", "named", "size"),
    [("en_GB", "", A4), ("es_MX", "", LETTER), ("en_US", "de_DE.UTF-8", A4)],
)
def test_the_paper_is_the_regions(player, tmp_path, monkeypatch, region, named, size):
    monkeypatch.setattr(QLocale, "system", staticmethod(lambda: QLocale(region)))
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", named)
    player.choose("print-card")
    print_to(player, tmp_path / "card.pdf")
    assert page_sizes(tmp_path / "card.pdf") == [size]


def test_a_full_disk_is_named_and_the_earlier_file_stays(player, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "card.pdf"
    path.write_text("earlier")
    player.choose("nav-daily", "method-card")
    player.click("print-card")
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        said = print_to(player, path, close=False)
    assert said == f"Nothing was saved. {path} cannot be written. The disk is full."
    assert path.read_text() == "earlier"
    player.click("print-again")
    player.wait_until(lambda: not player.sees("print-dialog"))
    print_to(player, path)
    assert len(page_sizes(path)) == 1


def test_the_saved_games_are_never_printed_over(player):
    player.guess("1122")
    player.choose("print-card")
    assert print_to(player, player.folder / "games.sqlite3").endswith("where your games are kept.")
    assert len(player.history()) == 1


def test_cancelling_writes_nothing(player, tmp_path):
    ask_for_a_worksheet(player, PUZZLES * 10)
    choose_file(player, tmp_path / "sheet.pdf")
    player.click("close-print")
    player.wait_for_coach()
    assert not player.sees("print-dialog")
    assert not (tmp_path / "sheet.pdf").exists()


def test_a_solver_that_is_down_is_said_to_be(player, tmp_path):
    jobs = player.window.findChild(Jobs)
    jobs.close()  # or it would answer
    ask_for_a_worksheet(player)
    choose_file(player, tmp_path / "sheet.pdf")
    jobs._crashes = CRASHES_BORNE + 1
    jobs.answered.emit()
    assert "could not work out the solutions" in player.name("print-report")
    assert not (tmp_path / "sheet.pdf").exists()


def test_the_file_can_be_opened_to_print_it(player, tmp_path):
    opened = []

    class Viewer(QObject):
        @Slot(QUrl)
        def view(self, url):
            opened.append(url.toLocalFile())

    QDesktopServices.setUrlHandler("file", viewer := Viewer(), "view")
    try:
        player.choose("print-card")
        print_to(player, tmp_path / "card.pdf", close=False)
        player.click("open-pdf")
    finally:
        QDesktopServices.unsetUrlHandler("file")
        del viewer
    assert opened == [(tmp_path / "card.pdf").as_posix()]


@needs_poppler
def test_a_worksheet_has_room_for_any_lists_letters(player, tmp_path):
    ask_for_a_worksheet(
        player,
        [
            puzzle("R", WORD_GAMES["ru"], "чайка", "гайка чашка майор щипцы"),
            puzzle("D", WORD_GAMES["de"], "küche", "kühne bucht milch"),
            puzzle("S", WORD_GAMES["en-6"], "planet", "planes plants"),
        ],
    )
    print_to(player, tmp_path / "sheet")
    puzzles, _, solutions = "".join(pages_of(tmp_path / "sheet.pdf")).partition("Solutions")
    assert (puzzles.count("Howmany"), puzzles.count("rightletter,rightplace")) == (6, 1)
    assert {*"ЪЭЯÄÖ"} <= {*puzzles}
    assert [word for word in ("ЧАЙКА", "KÜCHE", "PLANET") if word not in solutions] == []
