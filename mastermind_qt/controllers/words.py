"""Which word list is the player's own."""

from mastermind_qt.controllers.language import language_for
from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.setting_table import AS_THE_LANGUAGE, LANGUAGE, WORDS
from mastermind_qt.engine.alphabets import ENGLISH, WORD_LISTS, Alphabet, WordList
from mastermind_qt.play.setting import Choices


def chosen_words(services: Services, choices: Choices | None = None) -> WordList:
    """Until they choose, a player has the words of the game's language, or keeps English if they
    have games in it."""
    choices = choices or services.settings.choices
    if choices[WORDS] in WORD_LISTS:
        return WORD_LISTS[choices[WORDS]]
    spoken = WORD_LISTS.get(language_for(choices[LANGUAGE]), ENGLISH)
    if spoken == ENGLISH or choices[WORDS] == AS_THE_LANGUAGE:
        return spoken
    return ENGLISH if services.repository.has_games_in(ENGLISH) else spoken


def keep_words_despite(dealt: Alphabet, services: Services) -> None:
    """An English game that comes from elsewhere, as a friend's does, must not pass for a habit."""
    unchosen = services.settings[WORDS] == WORDS.default
    if unchosen and dealt == ENGLISH and chosen_words(services) != ENGLISH:
        services.settings.choose(WORDS, AS_THE_LANGUAGE)
