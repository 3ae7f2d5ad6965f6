"""How each day's dailies went."""

from datetime import date

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.modes import daily
from mastermind_qt.play.saved import HelpLevel, Summary
from mastermind_qt.text import translate

Results = dict[Variant, dict[date, Summary]]


def results_of(games: list[Summary]) -> Results:
    return {
        variant: daily.by_day(game for game in games if game.rules == NAMED[variant])
        for variant in daily.Daily.spec.variants
    }


def result_in_words(game: Summary | None) -> str:
    if game is None:
        return translate("Daily", "Not played yet")
    if game.outcome is Outcome.UNFINISHED:
        return translate("Daily", "Not finished yet")
    if game.outcome is not Outcome.WON:
        return translate("Daily", "It got away")
    return {
        #: The number of guesses, in these three.
        HelpLevel.UNAIDED: translate("Daily", "Cracked in %n", None, game.guesses),
        HelpLevel.ASSISTED: translate("Daily", "Cracked in %n, with help", None, game.guesses),
        HelpLevel.PRACTICE: translate("Daily", "Cracked in %n, as practice", None, game.guesses),
    }[game.help_level]
