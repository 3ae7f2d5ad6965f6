"""The player's level on its scale, and under it the one thing to do next."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QWidget

from mastermind_qt.controllers.level import Overview
from mastermind_qt.learn.level import FEWEST_GAMES
from mastermind_qt.learn.next_step import Activity, NextStep
from mastermind_qt.text import level as words
from mastermind_qt.text.board import sentence
from mastermind_qt.ui.coach.lesson_picture import LessonPicture
from mastermind_qt.ui.coach.level_scale import LevelScale
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.labels import Badge, Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox, set_horizontal, vbox

SIDE_BY_SIDE, WITH_PICTURE = 44, 30  # the least widths, in ems
PICTURES = {Activity.DRILL: ":11", Activity.GAME: "1234", Activity.DODGER: ":40"}


class StepStrip(QFrame):
    """Its button says all of it, so that the button makes sense wherever the focus comes from."""

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self.setProperty("role", "step")
        self._scale, self._picture = scale, LessonPicture(scale * 2.8)
        self._title = Text(role="heading", stop=False)
        self._reason = Text(role="muted", stop=False)
        self.button = Button("", "next-step", "primary")
        self._about = hbox(self._picture, grow(vbox(self._title, self._reason, spacing=1)))
        self._row = hbox(grow(self._about), self.button, on=self)

    def show_step(self, step: NextStep, level_games: int) -> None:
        title, reason, button = words.step_words(step, level_games)
        self._picture.show_picture(step.lesson.picture if step.lesson else PICTURES[step.activity])
        self._title.setText(title)
        self._reason.setText(reason)
        self.button.setText(button)
        self.button.setAccessibleName(f"{sentence(title)} {button}")
        self.button.setAccessibleDescription(reason)

    def arrange(self, width: int) -> None:
        px = self._scale.px
        wide = width >= px(SIDE_BY_SIDE)
        self._picture.setHidden(width < px(WITH_PICTURE))
        set_horizontal(self._row, wide)
        self._row.setContentsMargins(px(1), px(0.7), px(1), px(0.7))
        self._row.setSpacing(px(1 if wide else 0.6))
        self._about.setSpacing(px(1))


class LevelView(QWidget):
    step_wanted = Signal(object)

    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._scale = scale
        self._shown: Overview | None = None
        self._wide = True
        self._caption = Text(role="caption", identifier="level-basis")
        self._headline = Text(role="headline", identifier="level")
        self._gain = Badge()
        self._gain.setAccessibleIdentifier("level-change")
        self._track, self._strip = LevelScale(scale), StepStrip(scale)
        self.button = self._strip.button
        self._line = hbox(self._headline, self._gain, STRETCH)
        self._line.setAlignment(
            self._gain, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft
        )
        heading = vbox(self._caption, self._line, spacing=0)
        self._column = vbox(heading, STRETCH, self._track, STRETCH, self._strip, on=self)
        self.button.clicked.connect(self._take_step)

    def show_overview(self, overview: Overview) -> None:
        before, self._shown = self._shown, overview
        known, name = overview.level is not None, words.level_name(overview)
        self._caption.setText(words.level_caption(overview))
        self._headline.take_role("headline" if known else "lead")
        self._fit_headline()
        self._headline.setText(words.level_headline(overview))
        self._headline.setAccessibleName(name)
        gain = overview.gain
        self._gain.show_text("" if gain is None else words.gain_in_words(gain))
        self._gain.take_role("good-badge" if gain and gain > 0 else "badge")
        self._track.show_level(overview.level)
        self._strip.show_step(overview.step, overview.games * known)
        if known and before and before.ungraded and before.games >= FEWEST_GAMES:
            announce(self, name)

    def arrange(self, width: int) -> None:
        """`width` is the least that it will be given."""
        px = self._scale.px
        self._wide = width >= px(SIDE_BY_SIDE)
        set_horizontal(self._line, self._wide)
        self._line.setSpacing(px(0.7 if self._wide else 0.2))
        self._fit_headline()
        self._headline.setMinimumHeight(px(2.35))  # of a figure, so that nothing moves as it comes
        self._column.setSpacing(px(0.6))
        self._track.arrange(width)
        self._strip.arrange(width)

    def _fit_headline(self) -> None:
        """A figure keeps to one line if its badge is to stand beside it. Other words wrap."""
        wraps = not self._wide or self._shown is None or self._shown.level is None
        self._headline.setWordWrap(wraps)
        self._line.setStretch(0, int(wraps))

    def _take_step(self) -> None:
        if self._shown is not None:
            self.step_wanted.emit(self._shown.step)
