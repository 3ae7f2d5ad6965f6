"""Which of its languages the game is to speak."""

from PySide6.QtCore import QLocale

from mastermind_qt.languages import ENGLISH, LANGUAGES


def language_for(chosen: str | None) -> str:
    """Anything but the code of one of the game's languages leaves the choice to the system."""
    if chosen in LANGUAGES:
        return chosen
    wanted = (tag.partition("-")[0] for tag in QLocale.system().uiLanguages())
    return next((code for code in wanted if code in LANGUAGES), ENGLISH)
