"""What the list of games says of each, and how it sorts them."""

from operator import attrgetter

from mastermind_qt.controllers.costs import Costs
from mastermind_qt.engine.game import Outcome
from mastermind_qt.models.history import Column
from mastermind_qt.play.saved import HelpLevel, Summary
from mastermind_qt.play.stars import stars_for
from mastermind_qt.text import translate
from mastermind_qt.text.numbers import duration, moment_name
from mastermind_qt.text.variants import variant_name
from mastermind_qt.ui.modes.catalogue import description_of, descriptions
from mastermind_qt.ui.modes.description import InHistory


def help_level_names() -> dict[HelpLevel, str]:
    return {
        HelpLevel.UNAIDED: translate("History", "No help"),
        HelpLevel.ASSISTED: translate("History", "With help"),
        HelpLevel.PRACTICE: translate("History", "Practice"),
    }


def outcome_names() -> dict[Outcome, str]:
    return {
        Outcome.WON: translate("History", "Won"),
        Outcome.LOST: translate("History", "Lost"),
        Outcome.GAVE_UP: translate("History", "Gave up"),
        Outcome.UNFINISHED: translate("History", "Unfinished"),
    }


def result_names() -> list[str]:
    """Returns the names that any mode gives to a result."""
    own = (name for each in descriptions() for name in each.history.results.values())
    return [*outcome_names().values(), *own]


def _words(game: Summary) -> InHistory:
    description = description_of(game.mode)
    return InHistory() if description is None else description.history


def _variant(game: Summary) -> str:
    words, variant = _words(game), variant_name(game.rules)
    players = words.players and words.players(game)
    return f"{players} · {variant}" if players else words.kind.format(variant=variant)


def _result(game: Summary) -> str:
    return {**outcome_names(), **_words(game).results}[game.outcome]


def _guesses(game: Summary) -> str:
    return str(game.guesses) if _words(game).counts_guesses else "–"


def earns_stars(game: Summary) -> bool:
    description = description_of(game.mode)
    return game.outcome is Outcome.WON and description is not None and description.mode.spec.counted


def columns(costs: Costs) -> list[Column]:
    def total(game: Summary) -> float | None:
        return costs.total(game) if earns_stars(game) else None

    def stars(game: Summary) -> str:
        cost = total(game)
        return "" if cost is None else "★" * stars_for(cost)

    def merit(game: Summary) -> tuple[bool, float]:
        cost = total(game)
        return cost is not None, -(cost or 0)

    size = attrgetter(
        "rules.length", "rules.symbols", "rules.alphabet.name", "rules.rows", "rules.repeats"
    )
    return [
        Column(
            translate("History", "Date"), lambda g: moment_name(g.updated), attrgetter("updated")
        ),
        Column(translate("History", "Variant"), _variant, size),
        Column(translate("History", "Result"), _result, lambda g: (g.result or "", g.outcome)),
        Column(translate("History", "Guesses"), _guesses, attrgetter("guesses"), centred=True),
        Column(translate("History", "Stars"), stars, merit),
        #: How long the game took.
        Column(
            translate("History", "Time"), lambda g: duration(g.played), attrgetter("played"), True
        ),
        Column(
            translate("History", "Help"),
            lambda game: help_level_names()[game.help_level],
            attrgetter("practice", "assisted"),
        ),
    ]
