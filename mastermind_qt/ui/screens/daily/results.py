"""The three dailies, and how each day's went."""

from datetime import date
from enum import StrEnum

from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import NAMED, Variant, in_words
from mastermind_qt.modes import daily
from mastermind_qt.modes.puzzle import mode as puzzle
from mastermind_qt.play.saved import HelpLevel, Summary
from mastermind_qt.text import translate
from mastermind_qt.text.variants import family_name


class DailyKind(StrEnum):
    CLASSIC = "classic"
    WORD = "word"
    PUZZLE = "puzzle"

    def rules(self, words: WordList) -> Rules:
        """The player's `words` decide the language of the daily word."""
        named = NAMED[Variant.WORD if self is DailyKind.WORD else Variant.CLASSIC]
        return daily.daily_rules(in_words(named, words))

    @property
    def label(self) -> str:
        if self is DailyKind.PUZZLE:
            return translate("Puzzle", "Puzzle")
        return family_name(Variant(self))

    def game_id(self, day: date, words: WordList) -> str:
        if self is DailyKind.PUZZLE:
            return puzzle.daily_id(day)
        return daily.daily_id(self.rules(words), day)

    def among(self, games: list[Summary], words: WordList) -> list[Summary]:
        """A puzzle is in no statistics, but it counts for its streak as the others do."""
        if self is not DailyKind.PUZZLE:
            kind = daily.Daily.spec.name, self.rules(words)
            return [game for game in games if (game.mode, game.rules) == kind]
        return [
            game._replace(counted=game.outcome is not Outcome.UNFINISHED and not game.practice)
            for game in games
            if game.mode == puzzle.Puzzle.spec.name
        ]


Results = dict[DailyKind, dict[date, Summary]]


def results_of(games: list[Summary], words: WordList) -> Results:
    return {which: daily.by_day(which.among(games, words)) for which in DailyKind}


def result_in_words(which: DailyKind, game: Summary | None) -> str:
    if game is None:
        return translate("Daily", "Not played yet")
    if game.outcome is Outcome.UNFINISHED:
        return translate("Daily", "Not finished yet")
    if game.outcome is not Outcome.WON:
        return translate("Daily", "It got away")
    if which is DailyKind.PUZZLE:
        return {
            HelpLevel.UNAIDED: translate("Daily", "Solved at the first try"),
            HelpLevel.ASSISTED: translate("Daily", "Solved, with help"),
            HelpLevel.PRACTICE: translate("Daily", "Solved, as practice"),
        }[game.help_level]
    return {
        #: The number of guesses, in these three.
        HelpLevel.UNAIDED: translate("Daily", "Cracked in %n", None, game.guesses),
        HelpLevel.ASSISTED: translate("Daily", "Cracked in %n, with help", None, game.guesses),
        HelpLevel.PRACTICE: translate("Daily", "Cracked in %n, as practice", None, game.guesses),
    }[game.help_level]
