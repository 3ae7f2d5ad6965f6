"""A chapter of the course, as a list of its lessons with their stars."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.learn.course import CHAPTERS, LESSONS, Lesson
from mastermind_qt.play.stars import MOST_STARS
from mastermind_qt.text.board import sentence
from mastermind_qt.text.lesson_titles import lesson_title
from mastermind_qt.text.result import stars_in_words
from mastermind_qt.ui.coach.list_button import ListButton
from mastermind_qt.ui.paint.appearance import font
from mastermind_qt.ui.paint.drawing import Align, painting
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.cards import Card
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, hbox
from mastermind_qt.ui.widgets.stars import GOLD, GOLD_EDGE, paint_star

# In ems: the size of a lesson's title, the room beside it, and the width of a star.
TITLE, INSET, STAR = 0.95, 0.5, 0.9
WRAPPED = Align.AlignVCenter | Qt.TextFlag.TextWordWrap


class LessonButton(ListButton):
    def __init__(self, lesson: Lesson, scale: Scale, parent: QWidget) -> None:
        super().__init__(scale, parent)
        self.lesson, self._stars = lesson, 0
        self.setText(lesson_title(lesson.name))
        identify(self, f"lesson-{list(LESSONS).index(lesson.name) + 1}")
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        scale.follow(self.updateGeometry)

    def show_progress(self, stars: int, *, up_next: bool) -> None:
        self._stars, self.chosen = stars, up_next
        said = [sentence(self.text()), stars_in_words(stars) if stars else ""]
        self.setAccessibleName(" ".join(filter(None, [*said, self.tr("Up next") * up_next])))
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self.scale.px(1.8))

    def heightForWidth(self, width: int) -> int:
        metrics = QFontMetrics(font(self.scale.em * TITLE))
        title = metrics.boundingRect(self._title_room(width), WRAPPED, self.text())
        return title.height() + self.scale.px(0.6)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = self.appearance.theme, self.scale.em
        with painting(self) as painter:
            self.paint_ground(painter, theme.active)
            painter.setFont(font(em * TITLE))
            painter.setPen(QColor(theme.accent if self.chosen else theme.text))
            painter.drawText(self._title_room(self.width()), WRAPPED, self.text())
            for star in range(MOST_STARS if self._stars else 0):
                x = self.width() - em * (INSET + STAR * (MOST_STARS - star - 0.5))
                gold = GOLD, GOLD if theme.dark else GOLD_EDGE
                colours = gold if star < self._stars else (theme.well, theme.border)
                paint_star(painter, QPointF(x, self.height() / 2), em * STAR * 0.53, *colours)

    def _title_room(self, width: int) -> QRect:
        stars = MOST_STARS * STAR + 0.25 if self._stars else 0
        wide = width - self.scale.px(2 * INSET + stars)
        return QRect(self.scale.px(INSET), 0, wide, self.height())


class ChapterCard(Card):
    def __init__(
        self, title: str, lessons: Sequence[Lesson], corner: QWidget, scale: Scale
    ) -> None:
        """`corner` stands beside the title."""
        self._title = Text(title, "heading")
        self._heading = hbox(grow(self._title), corner, spacing=0)
        super().__init__(scale)
        self.add(self._heading)
        self.buttons = [LessonButton(lesson, scale, self) for lesson in lessons]
        self.add(*map(grow, self.buttons))
        self.column.addStretch(max(map(len, CHAPTERS)) - len(lessons))  # so that they line up

    def pad(self) -> None:
        """A lesson is lit beyond its title, which lines up with the heading."""
        px = self.scale.px
        self.column.setContentsMargins(px(0.75), px(0.7), px(0.75), px(0.55))
        self.column.setSpacing(0)
        self._heading.setContentsMargins(px(INSET), 0, px(INSET), px(0.2))
        self._title.setMinimumHeight(px(1.9))
