"""Whose words a game has, and what is said and kept of them."""

import re
from datetime import datetime, time, timedelta

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QLabel

from mastermind_qt.engine.alphabets import WORD_LISTS
from mastermind_qt.engine.share import Shared, encode
from mastermind_qt.engine.variants import WORD_GAMES
from mastermind_qt.models.board import BoardModel
from tests.player import SECRET_WORDS

NAMES = {
    "en": "Word (English)",
    "en-4": "Word (English, 4 letters)",
    "en-6": "Word (English, 6 letters)",
    "de": "Word (German)",
    "es": "Word (Spanish)",
    "fr": "Word (French)",
    "ru": "Word (Russian)",
}


def on_the_board(player):
    return player.window.findChild(BoardModel).snapshot.alphabet.code


def offered(player):
    """The words that the chooser shows."""
    player.choose("choose-game")
    player.activate(player.find("chooser"))
    player.click("choose-word")
    words = player.find("option-words").currentData()
    player.find("chooser").reject()
    player.activate(player.window)
    return words


def game_code(words, secret):
    return encode(Shared(WORD_GAMES[words], WORD_LISTS[words].read(secret), 0))


def win_the_daily(player, words):
    player.play_daily("word")
    assert on_the_board(player) == words
    secret = WORD_GAMES[words].daily_secret(player.clock.today())
    player.guess_on_tray(words, WORD_LISTS[words].write(secret))


def test_a_new_players_words_follow_the_language_until_they_choose(launch):
    player = launch(language="de")
    player.start("word")
    assert (on_the_board(player), player.name("title")) == ("de", "Wort")
    player.give_up()
    player.speak("fr")
    assert player.name("title") == "Mot (allemand)"
    player.choose("new-game")
    assert (on_the_board(player), player.name("title")) == ("fr", "Mot")
    player.start("word", words="es")
    player.quit()
    assert offered(launch(language="ru")) == "es"


@pytest.mark.slow
def test_the_words_follow_the_language_of_the_system(launch, monkeypatch):
    monkeypatch.setattr(QLocale, "system", staticmethod(lambda: QLocale("es_MX")))
    assert offered(launch(language=None)) == "es"


def test_a_player_with_english_games_keeps_english_until_they_choose(launch):
    player = launch()
    player.start("word")
    player.guess("plant")
    player.quit()
    player = launch(language="de")
    player.choose("new-game")
    assert (on_the_board(player), player.name("title")) == ("en", "Wort (Englisch)")
    player.start("word", words="de")
    player.quit()
    assert offered(launch(language="de")) == "de"


@pytest.mark.slow
def test_games_of_colours_do_not_keep_a_player_to_english(launch):
    player = launch("3632")
    player.guess("3632")
    player.speak("ru")
    assert offered(player) == "ru"


@pytest.mark.parametrize("words", ["en", pytest.param("ru", marks=pytest.mark.slow)])
def test_a_friends_code_opens_in_its_own_words_and_changes_no_choice(launch, words):
    player = launch(language="de")
    player.paste(game_code(words, SECRET_WORDS[words]))
    player.guess_on_tray(words, SECRET_WORDS[words])
    assert player.ending is not None
    assert player.game_code() == game_code(words, SECRET_WORDS[words])
    player.click("play-again")
    assert on_the_board(player) == "de"
    player.quit()
    assert offered(launch(language="fr")) == "fr"


def test_the_chooser_shows_the_words_with_the_word_game_alone(player):
    player.choose("choose-game")
    player.activate(player.find("chooser"))
    assert not player.sees("option-words")
    player.click("choose-word")
    player.select("option-words", "Russian")
    assert player.find("choose-word").accessibleDescription() == "A Russian word of five letters"
    count = len(WORD_LISTS["ru"].secrets())
    assert player.name("chooser-summary") == f"{count:,} possible codes."


def test_the_game_says_which_words_it_wants(player):
    player.start("word", words="es")
    assert player.name("title") == "Word (Spanish)"
    assert player.name("subtitle").startswith("five-letter Spanish words")
    player.guess_on_tray("es", "ñññññ")
    assert player.message == "I do not know ÑÑÑÑÑ as a Spanish word. Try another."
    player.choose("rules")
    said = " ".join(label.text() for label in player.find("rules-dialog").findChildren(QLabel))
    assert "Ñ is a letter of its own" in said
    assert not re.search("English|A to Z", said)


def test_a_code_for_a_friend_and_a_match_take_the_chosen_words(player):
    player.start("word", "challenge", words="de")
    player.guess_on_tray("de", "plant")
    assert player.message == "PLANT is not one of the everyday German words that can be the code."
    player.start("word", "challenge")
    player.guess_on_tray("de", "küche")
    assert player.name("game-code") == game_code("de", "küche")
    player.start("word", "match", words="ru")
    for _ in range(2):
        player.guess_on_tray("ru", "книга")
        player.choose("submit")
        player.guess_on_tray("ru", "поезд", "книга")
        if player.action("submit").isEnabled():
            player.choose("submit")
    assert player.name("result-line").endswith("a draw, at 2 each.")


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["dodger", "making"])
def test_the_computer_plays_with_the_chosen_words(player, mode):
    player.start("word", mode, words="ru")
    player.guess_on_tray("ru", "книга")
    player.wait_for_coach()
    if mode == "making":
        player.choose("submit")
    assert re.fullmatch(r"Guess 1: (\w, ){4}\w\. .*", player.name("row-1"))
    assert not player.name("row-1").isascii()


@pytest.mark.parametrize(
    "lists", [["en", "ru"], pytest.param(list(WORD_LISTS), marks=pytest.mark.slow)], ids=len
)
def test_each_list_has_its_own_history_statistics_and_records(launch, tmp_path, lists):
    player = launch()
    player.prefer(coach=False)
    for words in lists:
        player.start("word", words=words)
        player.guess_on_tray(words, SECRET_WORDS[words])
        assert player.badges == [f"{NAMES[words]}: your first win without help"]
    player.pick_file("export", tmp_path / "backup.json")
    player.quit()
    player = launch(folder=tmp_path / "elsewhere")
    player.pick_file("import", tmp_path / "backup.json")
    for words in lists:
        player.select("filter-variant", NAMES[words])
        assert [row[:2] for row in player.listed()] == [(NAMES[words], "Won")]
    player.open_history("statistics")
    for words in lists:
        player.select("statistics-variant", NAMES[words])
        assert player.name("won") == "Wins: 1"


def test_each_language_has_its_own_daily_word_and_streak(launch):
    player = launch()
    player.prefer(coach=False)
    win_the_daily(player, "en")
    player.clock.set_to(datetime.combine(player.clock.today() + timedelta(1), time(9)))
    player.start("word", words="en-6")
    win_the_daily(player, "en")
    assert player.badges[0] == "Daily streak: 2"
    assert "2 still to play" in player.name("nav-daily")

    player.start("word", words="de")
    assert "3 still to play" in player.name("nav-daily")
    player.click("nav-daily")
    assert [player.name(f"{part}-word") for part in ("title", "result", "streak")] == [
        "Word (German)",
        "Not played yet",
        "Win today’s to start a streak.",
    ]
    win_the_daily(player, "de")
    assert player.badges[0] == "Daily streak: 1"
    player.start("word", words="en")
    player.click("nav-daily")
    assert player.name("streak-word") == "Streak: 2 days."


def test_the_code_of_another_languages_daily_is_that_daily(player):
    french = WORD_LISTS["fr"]
    player.paste(game_code("fr", french.write(WORD_GAMES["fr"].daily_secret(player.clock.today()))))
    assert player.name("title").startswith("Daily Word (French)")
    player.play_daily("word")
    assert on_the_board(player) == "en"
