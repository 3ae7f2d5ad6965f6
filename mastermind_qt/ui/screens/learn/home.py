"""The Learn screen at rest: the course, and beside it the ways to practise."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.slips import Slips
from mastermind_qt.learn import course, ladder
from mastermind_qt.play.achievement import Achievements
from mastermind_qt.text.board import labelled
from mastermind_qt.text.lesson_titles import lesson_title
from mastermind_qt.text.numbers import number
from mastermind_qt.text.review import habit_name
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.style import SCROLL_BAR
from mastermind_qt.ui.screens.learn.ladder_page import rung_name, solved_in_words
from mastermind_qt.ui.screens.learn.lesson_tiles import CourseTiles, LessonPicture
from mastermind_qt.ui.screens.screen import PageScreen
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button, ButtonRow
from mastermind_qt.ui.widgets.cards import Card, Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, grow, hbox, set_horizontal, vbox
from mastermind_qt.ui.widgets.share_bar import ShareBar

SIDE_BY_SIDE = 60  # in ems
COURSE_SHARE = 7  # in tenths of the width
HABITS_SHOWN = 3


class HomeCard(Card):
    slim, spacing = True, 0.35


class ContinueCard(HomeCard):
    def __init__(self, scale: Scale) -> None:
        super().__init__(scale)
        self._picture = LessonPicture(scale.appearance)
        self._title = Text(role="lead")
        self._line = Text(role="muted", identifier="course-progress")
        self._bar = ShareBar()
        self.button = Button("", "continue", "primary")
        words = vbox(self._title, self._line, self._bar, spacing=3)
        self.add(hbox(self._picture, grow(words), self.button, spacing=scale.px(1)))

    def show_progress(self, achieved: Achievements) -> None:
        lessons, lesson = list(course.LESSONS.values()), course.up_next(achieved)
        self._bar.show_share(sum(bool(each.stars(achieved)) for each in lessons), len(lessons))
        self.button.setVisible(lesson is not None)
        self._picture.setVisible(lesson is not None)
        if lesson is None:
            self._title.setText(self.tr("You have finished the course!"))
            self._line.setText(self.tr("Take any lesson again, or face the Dodger."))
            return
        self._picture.show_lesson(lesson)
        self._title.setText(lesson_title(lesson.name))
        line = self.tr(
            "Lesson {number} of {total} · %n short exercise(s)", None, len(lesson.exercises)
        )
        self._line.setText(line.format(number=lessons.index(lesson) + 1, total=len(lessons)))
        begun = any(any(each.levels(achieved)) for each in lessons)
        self.button.setText(self.tr("Continue") if begun else self.tr("Begin"))


class SlipsCard(HomeCard):
    def __init__(self, scale: Scale) -> None:
        super().__init__(scale)
        self._caption = Text(role="caption")
        self._title = Text(role="lead", identifier="turns-due")
        self._line = Text(role="muted")
        self.add(self._caption, self._title, self._line)
        self._habits = [(Text(), ShareBar(warning=True)) for _ in range(HABITS_SHOWN)]
        for place, (name, bar) in enumerate(self._habits, start=1):
            identify(name, f"habit-{place}")
            self.add(name, bar)
        self.button = Button("", "drills")
        self.add(STRETCH, self.button)

    def show_slips(self, slips: Slips, due: int) -> None:
        games, counts = len(slips.costs.graded), slips.counts.most_common(HABITS_SHOWN)
        recent = self.tr("From your last %Ln game(s)", None, games)
        self._caption.setText(recent if games else self.tr("Your own mistakes"))
        title, line = self.tr("%Ln turn(s) to try again", None, due), ""
        if slips.stalled and not due:
            title = self.tr("Your games could not be graded")
        elif slips.costs.ungraded and not due:
            title = self.tr("Looking at your games…")
        elif not due:
            title = self.tr("Nothing to put right today")
            line = self.tr(
                "Turns that go wrong in your games come back here, until you have got each right "
                "three times."
            )
        self._title.setText(title)
        self._line.show_text("" if counts else line)
        self.button.setText(self.tr("Practise these") if due else self.tr("Practise typical turns"))
        for index, (name, bar) in enumerate(self._habits):
            name.setVisible(index < len(counts))
            bar.setVisible(index < len(counts))
            if index < len(counts):
                cause, count = counts[index]
                name.setText(labelled(habit_name(cause), number(count)))
                bar.show_share(count, slips.counts.total())


class LadderCard(HomeCard):
    def __init__(self, scale: Scale) -> None:
        super().__init__(scale)
        self._title, self._line = Text(role="lead"), Text(role="muted", identifier="puzzles-solved")
        self.solve = Button(self.tr("Solve"), "solve")
        self.all = Button(self.tr("All puzzles"), "puzzles")
        self.add(
            Text(self.tr("Puzzles"), "caption"),
            self._title,
            self._line,
            ButtonRow(self.solve, self.all),
        )

    def show_progress(self, achieved: Achievements) -> None:
        rung = ladder.next_rung(achieved)
        self._title.setText(self.tr("All solved!") if rung is None else rung_name(rung))
        self._line.setText(solved_in_words(achieved))
        self.solve.setVisible(rung is not None)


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
            self.button,
        )


class Home(PageScreen):
    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance)
        title = Text(self.tr("Learn"), "title")
        motto = Text(self.tr("From your first guess to perfect play"), "muted")
        self.next_lesson, self.course = ContinueCard(self.scale), CourseTiles(appearance)
        self.slips, self.ladder = SlipsCard(self.scale), LadderCard(self.scale)
        self.dodger = DodgerCard(self.scale)
        left = grow(vbox(self.next_lesson, grow(self.course)), COURSE_SHARE)
        right = grow(vbox(grow(self.slips), self.ladder, self.dodger), 10 - COURSE_SHARE)
        page = QWidget()
        self._halves = hbox(left, right, on=page, spacing=self.scale.px(0.8))
        fill(self.column, vbox(title, motto, spacing=0), grow(Scroller(page)))
        self.scale.follow(self._fit)

    def show_progress(self, achieved: Achievements) -> None:
        up_next = course.up_next(achieved)
        self.next_lesson.show_progress(achieved)
        self.ladder.show_progress(achieved)
        for tile in self.course.tiles:
            tile.show_progress(tile.lesson.stars(achieved), tile.lesson is up_next)

    def enter(self) -> None:
        first = self.next_lesson.button
        (self.slips.button if first.isHidden() else first).setFocus()

    def _fit(self) -> None:
        metrics, em = self.scale.metrics, self.scale.em
        beside = metrics.width > SIDE_BY_SIDE * em
        set_horizontal(self._halves, beside)
        room = metrics.page_width - SCROLL_BAR
        self.course.arrange((room - self._halves.spacing()) * COURSE_SHARE / 10 if beside else room)
