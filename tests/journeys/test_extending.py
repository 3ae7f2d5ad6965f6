"""The two things that the design is for: another mode, and another board."""

import json
from dataclasses import dataclass

from PySide6.QtWidgets import QHBoxLayout, QWidget

from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.engine.game import Game
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.modes.catalogue import MODES
from mastermind_qt.play import intents
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, Spec
from mastermind_qt.play.setting import Setting
from mastermind_qt.ui.board.view import BoardView
from mastermind_qt.ui.modes.catalogue import DESCRIBERS
from mastermind_qt.ui.modes.description import Description, InHistory, Option, Tile
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.presenter import Presenter


def test_a_mode_is_a_class_a_description_and_a_line_in_each_list(launch, tmp_path, request):
    colour = Setting("plain_colour", 1, range(1, 7))

    @dataclass(frozen=True)
    class OneColour(GuessingMode):
        spec = Spec("one-colour", "one-colour", variants=(Variant.CLASSIC,), options=(colour,))

        @classmethod
        def deal(cls, setup):
            return Deal(cls(Guessing.start(Game(setup.rules, (setup.choices[colour] - 1,) * 4))))

        @classmethod
        def restore(cls, saved):
            return cls(Guessing.restore(saved))

    class OneColourPresenter(Presenter):
        def name(self):
            return "One colour"

    def describe():
        return Description(
            OneColour,
            OneColourPresenter,
            Tile("One colour", "All four alike", cluster(1, 0)),
            [Option(colour, "colour", "Colour", {1: "1", 5: "5"})],
            history=InHistory("{variant}, one colour"),
        )

    for catalogue, entry in ((MODES, OneColour), (DESCRIBERS, describe)):
        catalogue.append(entry)
        request.addfinalizer(catalogue.pop)

    player = launch()
    player.start("classic", "one-colour", colour=5)
    player.guess("1155")
    player.quit()
    player = launch()
    assert player.name("title") == "One colour"
    player.guess("5555")
    player.click("play-again")
    player.guess("5555")
    assert [row[:3] for row in player.history()] == [
        ("Classic, one colour", "Won", "1"),
        ("Classic, one colour", "Won", "2"),
    ]
    player.pick_file("export", tmp_path / "backup.json")
    games = json.loads((tmp_path / "backup.json").read_text())["games"]
    assert [(game["mode"], game["guesses"]) for game in games] == [
        ("one-colour", "1155 5555"),
        ("one-colour", "5555"),
    ]


def test_two_sessions_of_different_variants_each_have_their_own_coach(launch):
    player = launch("3632")
    first = player.window.findChild(Session)
    word_game = Breaking.start(Game(NAMED[Variant.WORD], ENGLISH.read("plant")))
    second, beside = Session(first.services, word_game), QWidget(player.window)
    second.setParent(beside)
    board = BoardView(second, player.window.findChild(Appearance))
    QHBoxLayout(beside).addWidget(board)
    player.guess("1122")
    player.choose("best-guess")
    for intent in (
        intents.Fill(ENGLISH.read("crane")),
        intents.Submit(),
        intents.Consult(intents.Aid.GUESS),
    ):
        board.perform(intent)
    player.wait_for_coach()

    names = {w.accessibleIdentifier(): w.accessibleName() for w in board.findChildren(QWidget)}
    assert names["row-1"] == "Guess 1: C, R, A, N, E. 2 in place, 0 misplaced."
    assert player.name("row-1") == "Guess 1: red, red, blue, blue. 1 in place, 0 misplaced."
    assert player.name("codes-left") == "Codes left: 256"
    assert len(player.name("hint-guess").split(", ")) == 4
    words = second.board.update.findings
    assert (words.tally.total, len(words.suggestion.guess)) == (1969, 5)
    assert words.suggestion.left == words.tally.left == words.counts[0] != 256

    second.play.close()
    player.quit()
    again = launch()
    assert again.name("title") == "Classic"
    assert sorted(row[0] for row in again.history()) == ["Classic", "Word (English)"]
