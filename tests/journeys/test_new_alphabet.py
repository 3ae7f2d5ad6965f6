"""The game knows nothing of Greek but what `greek` tells it."""

import json
import re
from itertools import permutations

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel

from mastermind_qt.controllers.session import Session
from mastermind_qt.engine import Rules
from mastermind_qt.engine.alphabets import ALPHABETS, WordList
from mastermind_qt.engine.game import Game
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.play.mode import Deal
from mastermind_qt.text.alphabets import WORDINGS, Words

# ruff: noqa: RUF001
SECRETS = "γατα γαλα νερο ψωμι μελι μηλο ψαρι χερι ποδι ματι φιδι ξυλο μερα χαρα ωμοσ ζωνη"
OTHER_GUESSES = "μερη ξυλα νερα μηλα"


@pytest.fixture
def greek(tmp_path, monkeypatch):
    """Its lists, its value and its sentences, and a line in each catalogue."""
    guesses = " ".join(sorted(f"{SECRETS} {OTHER_GUESSES}".split()))
    lists = {"secrets": SECRETS, "guesses": guesses, "familiar": guesses, "never-suggested": ""}
    for name, words in lists.items():
        (tmp_path / f"{name}.txt").write_text(words, encoding="utf-8")
    alphabet = WordList(
        "greek",
        "αβγδεζηθικλμνξοπρστυφχψω",
        code="el",
        language="el",
        length=4,
        folder=tmp_path,
        keyboards={"greek": ("ερτυθιοπ", "ασδφγηξκλ", "ζχψωβνμ")},
    )

    class GreekWords(Words):
        example, puzzling_example = ("ματι", "ψωμι", "νερο"), ("γατα", "χαρα")
        game, _kind, _task = "Word (Greek)", "four-letter Greek words", "Find the Greek word"
        not_a_word = "I do not know the word {word}. Try another."
        _guesses = "Each guess must be a Greek word."

        def _secrets(self, count):
            return f"The code is one of {count} Greek words."

    monkeypatch.setitem(ALPHABETS, alphabet.name, alphabet)
    monkeypatch.setitem(WORDINGS, alphabet, GreekWords)
    return alphabet


def type_word(player, word):
    """QTest has no keys for these letters."""
    for letter in word:
        key = QKeyEvent(QEvent.Type.KeyPress, ord(letter.upper()), Qt.NoModifier, letter)
        QApplication.sendEvent(QApplication.focusWidget(), key)
    player.press("Return")


def test_an_alphabet_defined_in_one_place_is_played_coached_and_stored(launch, greek, tmp_path):
    player = launch()
    game = Game(Rules(4, 24, alphabet=greek), greek.read("ψωμι"))
    player.window.findChild(Session).play.take(Deal(Breaking.start(game)))
    player.wait_for_coach()
    assert player.name("codes-left") == "Codes left: 16"
    assert any("four-letter Greek words" in text for text in player.texts())
    keys = {player.name(f"tray-{n}"): player.find(f"tray-{n}").geometry() for n in range(1, 25)}
    assert keys["Ε"].top() == keys["Π"].top() < keys["Α"].top() < keys["Ζ"].top()
    assert not any(one.intersects(other) for one, other in permutations(keys.values(), 2))

    type_word(player, "αβγδ")
    assert player.message == "I do not know the word ΑΒΓΔ. Try another."
    player.press(*["Backspace"] * 4)
    type_word(player, "γΑτά")
    assert player.name("row-1") == "Guess 1: Γ, Α, Τ, Α. 0 in place, 0 misplaced."
    player.click("tray-12", "tray-5", "tray-17", "tray-7", "enter")
    player.choose("hint", "hint")
    assert re.search(r"[Tt]he (letters )?[Δ-Ω]\b", player.settled("fact"))
    player.quit()

    player = launch()
    assert player.name("row-2") == "Guess 2: Μ, Ε, Ρ, Η. 0 in place, 1 misplaced."
    player.follow_the_coach()
    assert player.ending.startswith("Cracked in")
    assert player.name("code") == "Code: Ψ, Ω, Μ, Ι"
    assert "Best" in player.name("review-3")
    player.pick_file("export", tmp_path / "backup.json")
    [stored] = json.loads((tmp_path / "backup.json").read_text())["games"]
    assert (stored["rules"]["alphabet"], stored["secret"]) == ("greek", "ψωμι")

    player.quit()
    player = launch(folder=tmp_path / "elsewhere")
    player.pick_file("import", tmp_path / "backup.json")
    assert [row[1] for row in player.history()] == ["Won"]


def test_the_rules_of_a_new_alphabet_are_explained_in_its_own_words(player, greek):
    game = Game(Rules(4, 24, alphabet=greek), greek.read("ψωμι"))
    player.window.findChild(Session).play.take(Deal(Breaking.start(game)))
    player.press("F1")
    said = " ".join(label.text() for label in player.find("rules-dialog").findChildren(QLabel))
    assert "The code is one of 16 Greek words." in said
    assert "right letter, wrong place" in said
