"""The way from guessing to perfect play, with a peg where the player stands."""

from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from mastermind_qt.engine.alphabets import COLOURS
from mastermind_qt.learn.level import NOT_WON
from mastermind_qt.text.board import labelled, sentence
from mastermind_qt.text.level import landmarks
from mastermind_qt.ui.paint.drawing import painting, slab, text_width, write
from mastermind_qt.ui.paint.pegs import paint_peg
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.readable import Readable

# Of the landmarks, as shares of the width. The last tenths are the hardest, and get the most room.
PLACES = (0.05, 0.33, 0.63, 0.81, 0.97)
MARKER = 1  # the symbol whose peg marks the level
# In ems.
PEG, NAME, LINE = 0.85, 0.87, 1.2


def place_of(level: float) -> float:
    stops = [(NOT_WON, 0.0), *zip((mark.level for mark in landmarks()), PLACES, strict=True)]
    for (worse, left), (better, right) in pairwise(stops):
        if level >= better:
            return max(0, left + (right - left) * (worse - level) / (worse - better))
    return PLACES[-1]


class LevelScale(Readable):
    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._scale, self._landmarks = scale, landmarks()
        self._place: float | None = None
        self._staggered = False
        marks = " ".join(sentence(labelled(mark.name, mark.figure)) for mark in self._landmarks)
        about = self.tr("The scale, in guesses a game.")
        identify(self, "level-scale", f"{about} {marks}")

    def show_level(self, level: float | None) -> None:
        self._place = None if level is None else place_of(level)
        self.update()

    def arrange(self, width: int) -> None:
        """Where the names would touch, every other one goes a line lower."""
        spans = [
            self._span(mark.name, place, width, self._scale.em * NAME)
            for mark, place in zip(self._landmarks, PLACES, strict=True)
        ]
        self._staggered = any(a.right() + self._scale.em > b.left() for a, b in pairwise(spans))
        self.setFixedHeight(self._scale.px(2 * PEG + LINE * (2 + self._staggered)))

    def paintEvent(self, event: QPaintEvent) -> None:
        appearance, em, width = self._scale.appearance, self._scale.em, self.width()
        theme, middle = appearance.theme, em * PEG
        track = QRectF(0, middle - em / 4, width, em / 2)
        with painting(self) as painter:
            slab(painter, track, em / 4, theme.raised if theme.dark else theme.socket)
            if self._place is not None:
                track.setWidth(max(self._place * width, middle))
                slab(painter, track, em / 4, theme.accent)
            for index, place in enumerate(PLACES):
                tick = QRectF(place * width - em * 0.1, middle - em * 0.6, em * 0.2, em * 1.2)
                slab(painter, tick, em * 0.1, theme.muted)
                self._name_landmark(painter, index)
            if self._place is not None:
                centre = QPointF(min(track.right(), width - middle), middle)
                paint_peg(painter, centre, middle, MARKER, appearance, COLOURS)

    def _name_landmark(self, painter: QPainter, index: int) -> None:
        theme, em, mark = self._scale.appearance.theme, self._scale.em, self._landmarks[index]
        name_line = 1 + (self._staggered and index % 2)
        for text, line, ink, size in (
            (mark.figure, 0, theme.text, em * 0.93),
            (mark.name, name_line, theme.muted, em * NAME),
        ):
            room = self._span(text, PLACES[index], self.width(), size, bold=not line)
            room.moveTop(em * (2 * PEG + LINE * line))
            write(painter, room, text, ink, size, bold=not line)

    def _span(self, text: str, place: float, width: int, size: float, bold: bool = False) -> QRectF:
        """The room of a text that is centred on a place, as far as the ends allow."""
        wide = text_width(text, size, bold=bold)
        left = min(max(0, place * width - wide / 2), width - wide)
        return QRectF(left, 0, wide, self._scale.em * LINE)
