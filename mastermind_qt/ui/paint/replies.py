"""Draws the small pegs of a reply."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QRadialGradient

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.ui.paint.drawing import disc, slab, stamp, unit_space
from mastermind_qt.ui.paint.motion import in_turn
from mastermind_qt.ui.paint.peg_style import PegStyle
from mastermind_qt.ui.paint.pegs import ORIGIN
from mastermind_qt.ui.paint.theme import DARK, tint

BLACK, WHITE, GREEN, SILVER = "#0b0c10", "#ffffff", "#3df08c", "#d5dae6"
PITCH = 0.44  # between neighbouring reply pegs, in heights of their plate


def reply_columns(length: int) -> int:
    return (length + 1) // 2


def reply_width(length: int, height: float) -> float:
    return height * (1 + PITCH * (reply_columns(length) - 2))


def plate_colour(appearance: PegStyle) -> str:
    """Black pegs need a light plate, and a glow needs a dark one, whatever the theme."""
    if appearance.reply_style is ReplyStyle.BLACK_WHITE:
        return appearance.theme.plate
    return DARK.socket if appearance.theme.dark else DARK.raised


def paint_reply(
    painter: QPainter,
    plate: QRectF,
    length: int,
    feedback: Feedback | None,
    appearance: PegStyle,
    arrival: float = 1,
) -> None:
    """Exact pegs come first, so that a peg's place tells nothing. None draws the bare sockets."""
    arrival, size = round(arrival * 20) / 20, round(plate.height())
    key = ("reply", size, length, feedback, appearance.theme.dark, appearance.reply_style, arrival)
    centred, reach = plate.translated(-plate.center()), plate.size() * 0.6
    draw = partial(_draw_reply, centred, length, feedback, appearance, arrival)
    stamp(painter, key, plate.center(), reach, draw)


def _draw_reply(
    plate: QRectF,
    length: int,
    feedback: Feedback | None,
    appearance: PegStyle,
    arrival: float,
    painter: QPainter,
) -> None:
    size, columns = plate.height(), reply_columns(length)
    socket = QColor(appearance.theme.socket)
    kinds: list[bool] = []
    if feedback is not None:
        slab(painter, plate, size * 0.24, plate_colour(appearance))
        glowing = appearance.reply_style is ReplyStyle.GREEN_SILVER
        socket = tint(WHITE, 0.2) if glowing else tint(BLACK, 0.22)
        kinds = [True] * feedback.exact + [False] * feedback.misplaced
    for index in range(length):
        row, column = divmod(index, columns)
        centre = plate.center() + QPointF(column - (columns - 1) / 2, row - 0.5) * size * PITCH
        disc(painter, centre, size * 0.07, socket)
        if index < len(kinds) and (landed := in_turn(arrival, index, length)):
            paint_reply_peg(painter, centre, size * 0.18 * landed, kinds[index], appearance)


def paint_lone_reply_peg(
    painter: QPainter, centre: QPointF, radius: float, exact: bool, appearance: PegStyle
) -> None:
    """One reply peg on a round plate of `radius`."""
    disc(painter, centre, radius, plate_colour(appearance))
    paint_reply_peg(painter, centre, radius * 0.66, exact, appearance)


def paint_reply_peg(
    painter: QPainter, centre: QPointF, radius: float, exact: bool, appearance: PegStyle
) -> None:
    with unit_space(painter, centre, radius):
        if appearance.reply_style is ReplyStyle.BLACK_WHITE:
            if exact and appearance.theme.flat:
                disc(painter, ORIGIN, 1, BLACK)
            elif exact:
                _bead(painter, "#555a68", BLACK)
            else:
                disc(painter, ORIGIN, 0.94, WHITE, "#3a3f4c", 0.13)
        elif exact:
            glow = QRadialGradient(ORIGIN, 1.55)
            glow.setColorAt(0.5, tint(GREEN, 0.6))
            glow.setColorAt(1, tint(GREEN, 0))
            disc(painter, ORIGIN, 1.55, QBrush(glow))
            _bead(painter, "#c9ffe0", GREEN)
        else:
            # A ring, so that it differs from the green peg in greyscale too.
            disc(painter, ORIGIN, 0.78, plate_colour(appearance), SILVER, 0.36)


def _bead(painter: QPainter, highlight: str, colour: str) -> None:
    shine = QRadialGradient(QPointF(-0.35, -0.4), 0.75)
    shine.setColorAt(0, QColor(highlight))
    shine.setColorAt(1, QColor(colour))
    disc(painter, ORIGIN, 1, QBrush(shine))
