"""The course, as a tile for each lesson."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from mastermind_qt.engine.alphabets import COLOURS
from mastermind_qt.engine.encoding import read_reply
from mastermind_qt.learn.course import CHAPTERS, CLASSIC, Lesson
from mastermind_qt.play.stars import MOST_STARS
from mastermind_qt.text.board import sentence
from mastermind_qt.text.lesson_titles import lesson_title
from mastermind_qt.text.lessons import chapter_titles
from mastermind_qt.text.result import stars_in_words
from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.appearance import Appearance, font
from mastermind_qt.ui.paint.drawing import Align, painting, slab, write
from mastermind_qt.ui.paint.replies import paint_reply
from mastermind_qt.ui.paint.rows import Spacing, paint_row
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import vbox
from mastermind_qt.ui.widgets.stars import GOLD, GOLD_EDGE, paint_star

TILE_EMS = 10.5  # the least width of one
PEG_STEP = 0.86  # in heights of a picture


def paint_picture(
    painter: QPainter, corner: QPointF, size: float, picture: str, appearance: Appearance
) -> None:
    pegs, _, reply = picture.partition(":")
    left, spacing = corner + QPointF(0.4 - PEG_STEP / 2, 0.5) * size, Spacing(0.38 / PEG_STEP)
    paint_row(
        painter, left, size * PEG_STEP, COLOURS.read(pegs), COLOURS, appearance, None, spacing
    )
    if reply:
        plate = QRectF(corner, QSizeF(size, size))
        paint_reply(painter, plate, CLASSIC.length, read_reply(reply), appearance)


class LessonPicture(QWidget):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance, self._picture = appearance, ""

    def show_lesson(self, lesson: Lesson) -> None:
        self._picture, pegs = lesson.picture, len(lesson.picture.partition(":")[0])
        size = round(self._appearance.em * (2.4 if pegs > 1 else 3.4))
        self.setFixedSize(round(size * max(1, pegs * PEG_STEP)), size)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            paint_picture(painter, QPointF(), self.height(), self._picture, self._appearance)


class LessonTile(BoardButton):
    def __init__(
        self, number: int, lesson: Lesson, appearance: Appearance, parent: QWidget
    ) -> None:
        super().__init__(appearance, parent)
        self.lesson, self._stars, self._next = lesson, 0, False
        self.setText(lesson_title(lesson.name))
        identify(self, f"lesson-{number}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.setMinimumHeight(round(appearance.em * 7.9))

    def show_progress(self, stars: int, up_next: bool) -> None:
        self._stars, self._next = stars, up_next
        state = stars_in_words(stars) if stars else self.tr("Up next") if up_next else ""
        self.setAccessibleName(f"{sentence(self.text())} {state}".strip())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = self.appearance.theme, self.appearance.em
        inner = QRectF(self.rect()).adjusted(em * 0.85, em * 0.7, -em * 0.5, -em * 0.65)
        edge = theme.accent if self._next else theme.border if self.hovered else theme.edge
        with painting(self) as painter:
            fill = theme.active if self._next else theme.card
            ring = theme.text if self.shows_focus else edge
            slab(painter, self.rect(), em, fill, ring, 1 + (self._next or self.shows_focus))
            paint_picture(painter, inner.topLeft(), em * 2, self.lesson.picture, self.appearance)
            painter.setFont(font(em, bold=True))
            painter.setPen(theme.text)
            painter.drawText(
                inner.adjusted(0, em * 2.4, 0, 0), Qt.TextFlag.TextWordWrap, self.text()
            )
            inner.setTop(inner.bottom() - em * 1.2)
            if self._next:
                words = self.tr("Up next")
                write(painter, inner, words, theme.accent, em, bold=True, align=Align.AlignLeft)
                return
            for star in range(MOST_STARS):
                centre = QPointF(inner.left() + em * (0.6 + 1.25 * star), inner.center().y())
                colours = (GOLD, GOLD_EDGE) if star < self._stars else (theme.well, theme.border)
                paint_star(painter, centre, em * 0.6, *colours)


class CourseTiles(QWidget):
    chosen = Signal(object)

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._em = appearance.em
        self.tiles: list[LessonTile] = []
        self._grids: list[tuple[QGridLayout, list[LessonTile]]] = []
        column = vbox(on=self)
        for chapter, (title, lessons) in enumerate(
            zip(chapter_titles(), CHAPTERS, strict=True), start=1
        ):
            column.addWidget(Text(f"{chapter} · {title}", "caption"))
            grid, first = QGridLayout(), len(self.tiles)
            grid.setSpacing(round(self._em * 0.7))
            for lesson in lessons:
                self.tiles.append(LessonTile(len(self.tiles) + 1, lesson, appearance, self))
                self.tiles[-1].clicked.connect(lambda _=False, each=lesson: self.chosen.emit(each))
            self._grids.append((grid, self.tiles[first:]))
            column.addLayout(grid, 1)
            column.addSpacing(self._em // 3)

    def arrange(self, width: float) -> None:
        columns = 4 if width > 4 * TILE_EMS * self._em else 2
        for grid, tiles in self._grids:
            for index, tile in enumerate(tiles):
                grid.addWidget(tile, *divmod(index, columns))
                grid.setColumnStretch(index, int(index < columns))
