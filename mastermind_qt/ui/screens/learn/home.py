"""The Learn screen at rest: the level and the next step, the course, and the ways to practise."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from mastermind_qt.controllers.level import Overview
from mastermind_qt.controllers.slips import Slips
from mastermind_qt.learn import course
from mastermind_qt.play.achievement import Achievements
from mastermind_qt.text.lessons import chapter_titles
from mastermind_qt.ui.actions.commands import METHOD_CARD
from mastermind_qt.ui.coach.lesson_picture import LessonPicture
from mastermind_qt.ui.coach.level_view import LevelView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.style import SCROLL_BAR
from mastermind_qt.ui.screens.learn.chapter_card import ChapterCard
from mastermind_qt.ui.screens.learn.puzzles_card import PuzzlesCard
from mastermind_qt.ui.screens.screen import PageScreen
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.cards import Card, Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, grow, hbox, vbox

CHAPTER_PICTURES = (":12", "24", "63")  # the last chapter has the method card there
# In ems: the least widths of cards that stand side by side, and the gap between cards.
CHAPTER_WIDTH, PRACTICE_WIDTH, GAP = 14, 17, 0.8
HEIGHTS = (23, 20, 17)  # the shares of the level, the course and the rest


class HomeCard(Card):
    slim, spacing = True, 0.35


class SlipsCard(HomeCard):
    def __init__(self, scale: Scale) -> None:
        super().__init__(scale)
        self._title = Text(role="lead", identifier="turns-due")
        about = self.tr("A turn that went wrong comes back until you get it right three times.")
        self.button = Button("", "drills")
        caption = Text(self.tr("Your own mistakes"), "caption")
        self.add(caption, self._title, Text(about, "muted"), STRETCH, self.button)

    def show_slips(self, slips: Slips, due: int) -> None:
        if due:
            title = self.tr("%Ln turn(s) to try again", None, due)
        elif slips.stalled:
            title = self.tr("Your games could not be graded")
        elif slips.costs.ungraded:
            title = self.tr("Looking at your games…")
        else:
            title = self.tr("Nothing to put right today")
        self._title.setText(title)
        self.button.setText(self.tr("Practise these") if due else self.tr("Practise typical turns"))


class DodgerCard(HomeCard):
    def __init__(self, scale: Scale) -> None:
        super().__init__(scale)
        self.button = Button(self.tr("Take it on"), "dodger")
        self.button.setAccessibleName(self.tr("The Dodger: take it on"))
        about = self.tr(
            "It never lies, but it keeps changing its code. Five guesses is a perfect game."
        )
        self.add(
            Text(self.tr("The final test"), "caption"),
            Text(self.tr("The Dodger"), "lead"),
            Text(about, "muted"),
            STRETCH,
            self.button,
        )


class CardGrid(QGridLayout):
    """Cards of equal width, in full lines."""

    def __init__(self, cards: Sequence[QWidget], least_width: float, scale: Scale) -> None:
        super().__init__()
        self._cards, self._least_width, self._scale = cards, least_width, scale
        self._columns = 0
        for card in cards:
            card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.arrange(0)

    def arrange(self, width: int) -> None:
        count, room = len(self._cards), width // self._scale.px(self._least_width)
        columns = max(each for each in range(1, max(1, room) + 1) if count % each == 0)
        self.setSpacing(self._scale.px(GAP))
        if columns != self._columns:
            self._columns = columns
            for index, card in enumerate(self._cards):
                self.removeWidget(card)
                self.addWidget(card, *divmod(index, columns))
                self.setColumnStretch(index, int(index < columns))


class Home(PageScreen):
    lesson_chosen = Signal(object)

    def __init__(self, context: Context) -> None:
        super().__init__(context.appearance)
        scale = self.scale
        title = Text(self.tr("Learn"), "title", wrap=False)
        motto = self._motto = Text(self.tr("From your first guess to perfect play"), "muted")
        self._heading = hbox(title, grow(motto))
        self._heading.setAlignment(motto, Qt.AlignmentFlag.AlignBottom)
        self.level, self._level_card = LevelView(scale), Card(scale)
        self._level_card.add(self.level)
        corners: list[QWidget] = [LessonPicture(scale * 1.8, each) for each in CHAPTER_PICTURES]
        #: Beside a chapter's title, where there is room for one short word.
        card = ActionButton(context.actions[METHOD_CARD], "link", text=self.tr("Method card"))
        card.setAccessibleName(context.actions[METHOD_CARD].iconText())
        corners.append(card)
        chapters = [
            ChapterCard(*each, scale)
            for each in zip(chapter_titles(), course.CHAPTERS, corners, strict=True)
        ]
        self._lessons = [button for chapter in chapters for button in chapter.buttons]
        self.puzzles = PuzzlesCard(context._replace(scale=scale))
        self.slips, self.dodger = SlipsCard(scale), DodgerCard(scale)
        self._grids = (
            CardGrid(chapters, CHAPTER_WIDTH, scale),
            CardGrid([self.puzzles, self.slips, self.dodger], PRACTICE_WIDTH, scale),
        )
        page = QWidget()
        parts: list[QWidget | QLayout] = [self._level_card, *self._grids]
        self._cards = vbox(*map(grow, parts, HEIGHTS), on=page)
        fill(self.column, self._heading, grow(Scroller(page)))
        for button in self._lessons:
            button.clicked.connect(
                lambda _=False, each=button: self.lesson_chosen.emit(each.lesson)
            )
        scale.follow(self._fit)

    def show_progress(self, overview: Overview, achieved: Achievements) -> None:
        self.level.show_overview(overview)
        for button in self._lessons:
            lesson = button.lesson
            button.show_progress(lesson.stars(achieved), up_next=lesson is overview.step.lesson)

    def enter(self) -> None:
        self.puzzles.refresh()
        self.level.button.setFocus()

    def _fit(self) -> None:
        width = self.scale.metrics.page_width - SCROLL_BAR
        margins = self._level_card.column.contentsMargins()
        self._heading.setSpacing(self.scale.px(1))
        self._motto.setContentsMargins(0, 0, 0, self.scale.px(0.2))  # on the title's baseline
        self._cards.setSpacing(self.scale.px(GAP))
        self.level.arrange(width - margins.left() - margins.right())
        for grid in self._grids:
            grid.arrange(width)
