"""The names of puzzles, their techniques and their ratings."""

from mastermind_qt.engine.riddle import Technique
from mastermind_qt.engine.rules import Rules
from mastermind_qt.text import translate
from mastermind_qt.text.numbers import number
from mastermind_qt.text.variants import short_name


def board_puzzle(rules: Rules) -> str:
    #: {name} is that of a variant, such as Classic.
    return translate("Puzzle", "{name} puzzle").format(name=short_name(rules))


def numbered_puzzle(place: int) -> str:
    return translate("Puzzle", "Puzzle {number}").format(number=place)


def technique_name(technique: Technique) -> str:
    return {
        Technique.ONE_ROW: translate("Puzzle", "One row at a time"),
        Technique.TWO_ROWS: translate("Puzzle", "Two rows together"),
        Technique.SUPPOSE: translate("Puzzle", "Suppose, and see"),
    }[technique]


def your_rating(value: float) -> str:
    return translate("Puzzle", "Your rating: {rating}").format(rating=number(round(value)))
