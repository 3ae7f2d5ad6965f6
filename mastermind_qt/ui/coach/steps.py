"""The steps of an explanation. Choosing one marks it on the board and in the grid below."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, QTimer
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.text.sentences import Sentence, Words
from mastermind_qt.text.steps import step_in_words
from mastermind_qt.ui.coach.grid import KnownGrid
from mastermind_qt.ui.coach.list_button import ListButton
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.drawing import disc, painting, write
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.presenter import Presenter
from mastermind_qt.ui.widgets.access import chain_after, chain_before, identify
from mastermind_qt.ui.widgets.cards import CardScroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox, vbox
from mastermind_qt.ui.widgets.sentence_text import SentenceText

STEPS_ROOM = 11  # in ems


class StepButton(ListButton):
    def __init__(self, index: int, scale: Scale, parent: QWidget) -> None:
        super().__init__(scale, parent)
        self._number, self._words = str(index + 1), SentenceText(scale.appearance, stop=False)
        identify(self, f"step-{index + 1}")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._row = hbox(self._words, on=self)
        scale.follow(self._fit)

    def _fit(self) -> None:
        self._row.setContentsMargins(*map(self.scale.px, (2.7, 0.33, 0.5, 0.33)))

    def show_step(self, words: Sentence, chosen: bool) -> None:
        self._words.setText(words)
        self.setAccessibleName(words.spoken)
        self.chosen = chosen
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = self.appearance.theme, self.scale.em
        centre = QPointF(1.35, 1.08) * em
        with painting(self) as painter:
            self.paint_ground(painter, tint(theme.warning, 0.15))
            disc(painter, centre, em * 0.78, theme.warning if self.chosen else theme.raised)
            ink = theme.card if self.chosen else theme.muted
            write(painter, QRectF(centre, centre), self._number, ink, em * 0.85, bold=True)


class StepsView(QWidget):
    def __init__(self, context: Context, *, with_grid: bool = True) -> None:
        """The steps of a hint need no grid, since they have the notebook."""
        super().__init__()
        self._context, self._with_grid = context, with_grid
        self._buttons: list[StepButton] = []
        self._lit: object = None
        self._list = QWidget()
        self._ending = SentenceText(context.appearance, "muted")
        identify(self._ending, "steps-end")
        self._stack = vbox(self._ending, STRETCH, on=self._list, spacing=0)
        self._scroller = CardScroller(self._list, context.scale)
        self._scroller.show_at_least(0)
        self._known, self._grid = QWidget(), KnownGrid(context.appearance, "known")
        caption = Text(self.tr("What is known so far"), "caption")
        vbox(caption, self._grid, on=self._known, spacing=2, margins=(0, 6, 0, 0))
        self._column = vbox(grow(self._scroller), self._known, on=self, spacing=0)
        if with_grid:
            context.scale.keep(self, self.setMinimumHeight, 7)

    def sizeHint(self) -> QSize:
        """It asks for the same room wherever the grid is, as that follows from the room it gets."""
        return QSize(0, 0)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hasHeightForWidth(self) -> bool:
        return not self._with_grid and super().hasHeightForWidth()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place_grid()

    def show_steps(self, presenter: Presenter, ending: Words = "") -> None:
        steps = presenter.findings.steps
        rules = presenter.snapshot.rules
        chosen = presenter.update.chosen_step
        self._grow_to(len(steps))
        for index, button in enumerate(self._buttons):
            button.setVisible(index < len(steps))
            if index < len(steps):
                words = step_in_words(steps[index], rules, presenter.snapshot.clues)
                button.show_step(words, index == chosen)
        if not self._with_grid:
            self._scroller.make_room_for(self._buttons[: len(steps)])
        if chosen is not None and (steps, chosen) != self._lit:
            QTimer.singleShot(0, self, partial(self._scroller.scroll_to, self._buttons[chosen]))
        self._lit = (steps, chosen)
        self._ending.setText(ending)
        self._ending.setVisible(bool(ending))
        if steps and self._with_grid:
            self._grid.show_steps(steps, len(steps) - 1 if chosen is None else chosen, rules)
        self._place_grid()
        self._known.setVisible(bool(steps) and self._with_grid)
        self.setVisible(bool(steps or ending))

    def _place_grid(self) -> None:
        """It stays in view if that leaves the steps enough room, and else scrolls after them."""
        spare = self.height() - self._grid.minimumHeight()
        home = self._column if spare > self._context.appearance.em * STEPS_ROOM else self._stack
        if home.indexOf(self._known) < 0:
            home.insertWidget(home.count() - (home is self._stack), self._known)
            chain_after(self._ending, self._known)

    def _grow_to(self, count: int) -> None:
        for index in range(len(self._buttons), count):
            button = StepButton(index, self._context.scale, self._list)
            button.clicked.connect(partial(self._choose, index))
            self._stack.insertWidget(index, button)
            chain_before(self._ending, button)
            self._buttons.append(button)

    def _choose(self, index: int) -> None:
        self._context.session.coach.choose_step(index)
