"""What the list of games says of each, and how it sorts them."""

from operator import attrgetter

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.game import Outcome
from mastermind_qt.models.history import Column
from mastermind_qt.play.saved import Footing, Summary
from mastermind_qt.text.numbers import duration, moment_name
from mastermind_qt.text.variants import variant_name
from mastermind_qt.ui.modes.catalogue import presenter_named

translate = QCoreApplication.translate


def footing_names() -> dict[Footing, str]:
    return {
        Footing.UNAIDED: translate("History", "Unaided"),
        Footing.ASSISTED: translate("History", "Assisted"),
        Footing.PRACTICE: translate("History", "Practice"),
    }


def outcome_names() -> dict[Outcome, str]:
    return {
        Outcome.WON: translate("History", "Won"),
        Outcome.LOST: translate("History", "Lost"),
        Outcome.GAVE_UP: translate("History", "Gave up"),
        Outcome.UNFINISHED: translate("History", "Unfinished"),
    }


def _variant(game: Summary) -> str:
    return presenter_named(game.mode).kind_in_history().format(variant=variant_name(game.rules))


def _result(game: Summary) -> str:
    return (outcome_names() | presenter_named(game.mode).results_in_history())[game.outcome]


def _guesses(game: Summary) -> str:
    return str(game.guesses) if presenter_named(game.mode).counts_guesses else "–"


def columns() -> list[Column]:
    size = attrgetter("rules.length", "rules.symbols", "rules.rows", "rules.repeats")
    return [
        Column(
            translate("History", "Date"), lambda g: moment_name(g.updated), attrgetter("updated")
        ),
        Column(translate("History", "Variant"), _variant, size),
        Column(translate("History", "Result"), _result, lambda g: (g.result or "", g.outcome)),
        Column(translate("History", "Guesses"), _guesses, attrgetter("guesses"), centred=True),
        #: How long the game took.
        Column(
            translate("History", "Time"), lambda g: duration(g.played), attrgetter("played"), True
        ),
        Column(
            translate("History", "Help"),
            lambda game: footing_names()[game.footing],
            attrgetter("practice", "assisted"),
        ),
    ]
