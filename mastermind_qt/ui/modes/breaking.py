"""Breaking the computer's code."""

from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.text import translate
from mastermind_qt.ui.modes.description import Description, Tile
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.paint.rows import HIDDEN


def describe() -> Description:
    name = translate("Breaking", "Break a code")
    line = translate("Breaking", "The computer hides it")
    return Description(Breaking, tile=Tile(name, line, cluster(2, HIDDEN, HIDDEN, HIDDEN, HIDDEN)))
