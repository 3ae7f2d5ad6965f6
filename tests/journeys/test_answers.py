"""After a word game, the word is stated in its proper spelling, with its meaning if it has one."""

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QAccessible

from mastermind_qt.engine import meanings
from mastermind_qt.engine.alphabets import ENGLISH
from tests.player import SECRET_WORDS

PLANT = "a living organism lacking the power of locomotion"


def answer(player):
    return [player.name(part) for part in ("result-word", "result-meaning") if player.sees(part)]


def marked_language(player, identifier):
    attributes = QAccessible.queryAccessibleInterface(player.find(identifier)).attributesInterface()
    return attributes.attributeValue(QAccessible.Attribute.Locale).language()


def test_the_meaning_is_read_only_when_the_game_is_over(player, announcements):
    meanings._meanings.cache_clear()
    player.start("word")
    player.guess("crane")
    assert meanings._meanings.cache_info().currsize == 0
    assert PLANT not in player.texts()
    player.guess("plant")
    assert answer(player) == ["plant", PLANT]
    assert any(f"The word was plant. Meaning: {PLANT}." in said for said in announcements)
    player.click("play-again")
    assert answer(player) == []


@pytest.mark.parametrize(("words", "part"), [("en-4", "illumination"), ("en-6", "star")])
def test_a_game_of_any_length_that_is_given_up_has_its_meaning(player, words, part):
    player.start("word", words=words)
    player.give_up()
    word, meaning = answer(player)
    assert word == SECRET_WORDS[words]
    assert part in meaning


def test_a_lost_game_has_it_and_a_game_of_colours_after_it_has_none(player):
    player.start("word")
    player.guess(*ENGLISH.secrets()[:10])
    assert answer(player) == ["plant", PLANT]
    player.start("classic")
    player.give_up()
    assert answer(player) == []


@pytest.mark.parametrize("game", ["daily", "puzzle"])
def test_dailies_and_puzzles_have_it(player, game):
    player.play_daily("word") if game == "daily" else player.start("word", "puzzle")
    player.wait_for_coach()
    assert answer(player) == []
    player.give_up()
    word = "".join(player.name("code").removeprefix("Code: ").lower().split(", "))
    meaning = meanings.meaning(ENGLISH.read(word), ENGLISH)
    assert answer(player) == ([word, meaning] if meaning else [word])


def test_a_code_for_a_friend_has_it_only_once_it_is_played(player):
    player.start("word", "challenge")
    player.guess("puppy")
    assert "a young dog" not in player.texts()
    player.paste(player.name("game-code"))
    assert "a young dog" not in player.texts()
    player.guess("puppy")
    assert answer(player) == ["puppy", "a young dog"]


def test_where_there_is_no_meaning_none_is_shown_or_spoken(player, announcements):
    player.start("word", "match")
    player.guess("which", "", "which")
    assert answer(player) == ["which"]
    assert any("The word was which." in said for said in announcements)
    assert not any("Meaning" in said for said in announcements)


@pytest.mark.parametrize(
    ("words", "keys", "spelling"),
    [("de", "küche", "Küche"), ("de", "gross", "groß"), ("fr", "ecole", "école")],
)
def test_the_word_is_properly_spelled(player, announcements, monkeypatch, words, keys, spelling):
    monkeypatch.setitem(SECRET_WORDS, words, keys)
    player.start("word", words=words)
    player.give_up()
    assert answer(player) == [spelling]
    assert any(f"The word was {spelling}." in said for said in announcements)
    assert marked_language(player, "result-word") == QLocale(words).language()


def test_a_reader_in_another_language_is_told_that_the_meaning_is_english(launch, announcements):
    player = launch(language="de")
    player.start("word", words="en")
    player.give_up()
    assert marked_language(player, "result-meaning") == QLocale.Language.English
    assert any(f"Bedeutung auf Englisch: {PLANT}." in said for said in announcements)
