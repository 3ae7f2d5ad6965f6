"""The list of the modes' descriptions."""

from collections.abc import Callable

from mastermind_qt.models.board import Update
from mastermind_qt.ui.modes import breaking, challenge, daily, dodger, making, match, puzzle
from mastermind_qt.ui.modes.description import Description
from mastermind_qt.ui.presenter import Presenter

# In the chooser's order. They are functions, since their words depend on the language.
DESCRIBERS: list[Callable[[], Description]] = [
    breaking.describe,
    daily.describe,
    puzzle.describe,
    dodger.describe,
    making.describe,
    match.describe,
    challenge.describe,
]


def descriptions() -> list[Description]:
    return [describe() for describe in DESCRIBERS]


def description_of(mode: str) -> Description | None:
    """History also lists games in modes that this version does not have."""
    described = (describe() for describe in DESCRIBERS)
    return next((each for each in described if each.mode.spec.name == mode), None)


def present(update: Update) -> Presenter:
    description = description_of(update.snapshot.mode)
    assert description is not None
    return description.presenter(update, counted=description.mode.spec.counted)
