"""The colours' names, and the palette in force. Like the language, it is the application's."""

from functools import lru_cache

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.palette import USUAL_PALETTE, Palette, PegColour
from mastermind_qt.text import translate

PROPERTY = "peg_colours"
_read = lru_cache(maxsize=1)(Palette.read)  # every peg that is drawn or named asks


def use_palette(palette: Palette) -> None:
    app = QCoreApplication.instance()
    assert app is not None
    app.setProperty(PROPERTY, str(palette))


def palette_in_use() -> Palette:
    app = QCoreApplication.instance()
    names = app.property(PROPERTY) if app else None
    return _read(names) if names else USUAL_PALETTE


def colour_name(colour: PegColour) -> str:
    return {
        #: The colours as labels and in lists. Those in sentences are under Fact.
        PegColour.RED: translate("Colour", "red"),
        PegColour.BLUE: translate("Colour", "blue"),
        PegColour.GREEN: translate("Colour", "green"),
        PegColour.YELLOW: translate("Colour", "yellow"),
        PegColour.PURPLE: translate("Colour", "purple"),
        PegColour.ORANGE: translate("Colour", "orange"),
        PegColour.CYAN: translate("Colour", "cyan"),
        PegColour.PINK: translate("Colour", "pink"),
        PegColour.BROWN: translate("Colour", "brown"),
        PegColour.GREY: translate("Colour", "grey"),
        PegColour.BLACK: translate("Colour", "black"),
        PegColour.WHITE: translate("Colour", "white"),
    }[colour]


def colour_in_sentence(colour: PegColour) -> str:
    return {
        #: The colours as the subject or object of a sentence, with an article if they need one.
        PegColour.RED: translate("Fact", "red"),
        PegColour.BLUE: translate("Fact", "blue"),
        PegColour.GREEN: translate("Fact", "green"),
        PegColour.YELLOW: translate("Fact", "yellow"),
        PegColour.PURPLE: translate("Fact", "purple"),
        PegColour.ORANGE: translate("Fact", "orange"),
        PegColour.CYAN: translate("Fact", "cyan"),
        PegColour.PINK: translate("Fact", "pink"),
        PegColour.BROWN: translate("Fact", "brown"),
        PegColour.GREY: translate("Fact", "grey"),
        PegColour.BLACK: translate("Fact", "black"),
        PegColour.WHITE: translate("Fact", "white"),
    }[colour]
