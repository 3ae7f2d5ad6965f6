"""A whole game in each language, typed on the keys of that language's layout."""

import pytest

from tests.bundle.test_bundle import bare_environment, drive  # noqa: F401

pytestmark = pytest.mark.bundle

OPENINGS = {
    "de": ["gross", "bären"],
    "es": ["cañon", "sueño"],
    "fr": ["coeur", "fetee"],
    "ru": ["актер", "чайка"],
}


@pytest.fixture(scope="module")
def games(bare_environment, tmp_path_factory):  # noqa: F811
    return drive("layouts", tmp_path_factory.mktemp("layouts"), bare_environment)


@pytest.mark.parametrize("language", OPENINGS)
def test_a_whole_game_is_typed_under_its_own_layout(games, language):
    """The secret is drawn by chance, so an opening may be it, and a game may take every row."""
    game = games[language]
    rows = len(game["played"])
    assert game["played"] == [*OPENINGS[language][:rows], *game["meant"]]
    assert game["result"].startswith(f"Cracked in {rows}") or rows == 10
    assert game["exit"] == 0


def test_english_words_and_shortcuts_go_by_place_under_a_russian_layout(games):
    assert games["en"] == {"played": ["plant"], "exit": 0}
