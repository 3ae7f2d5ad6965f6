"""Leads from the course's overview to its board, and back."""

from typing import cast

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedLayout

from mastermind_qt.controllers.slips import Slips
from mastermind_qt.controllers.tutor import Tutor
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.learn import course, drills, ladder
from mastermind_qt.modes.dodger import Dodger
from mastermind_qt.play.mode import GameSetup
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.learn import presenter  # noqa: F401 (so that it can be found)
from mastermind_qt.ui.screens.learn.home import Home
from mastermind_qt.ui.screens.learn.ladder_page import LadderPage
from mastermind_qt.ui.screens.play.screen import PlayScreen
from mastermind_qt.ui.screens.screen import Screen
from mastermind_qt.ui.shell.keys import BACK_KEYS
from mastermind_qt.ui.shell.narrator import Narrator
from mastermind_qt.ui.shell.sound import Sounds
from mastermind_qt.ui.widgets.buttons import Button


class LearnScreen(Screen):
    def __init__(self, context: Context, tutor: Tutor) -> None:
        super().__init__()
        self._main, actions, appearance = context
        self._services = self._main.services
        self._tutor, self._slips = tutor, Slips(self._services, self)
        self._home, self._ladder = Home(appearance), LadderPage(appearance)
        back = Button(self.tr("Back"), "back")
        back.setShortcut(BACK_KEYS)
        self._board = PlayScreen(Context(self._tutor.session, actions, appearance), back)
        self._pages = QStackedLayout(self)
        self._pages.setSizeConstraint(QStackedLayout.SizeConstraint.SetNoConstraint)
        for page in (self._home, self._ladder, self._board):
            self._pages.addWidget(page)
        self._came_from: Screen | None = self._home  # None is the main board
        Narrator(self._tutor.session, appearance, self)
        Sounds(self._tutor.session, self)
        back.clicked.connect(self._leave_the_board)
        self._connect()

    @property
    def in_play(self) -> PlayScreen | None:
        return self._board if self._pages.currentWidget() is self._board else None

    def enter(self) -> None:
        page, achieved = (
            cast("Screen", self._pages.currentWidget()),
            self._services.repository.achievements(),
        )
        if page is self._home:
            self._home.show_progress(achieved)
            self._slips.refresh()
        elif page is self._ladder:
            self._ladder.show_progress(achieved)
        page.enter()

    def teach(self, name: str) -> None:
        self._show_board(self._home)
        self._tutor.teach(course.LESSONS[name])

    def try_again(self, rules: Rules, clues: tuple[Clue, ...]) -> None:
        """A turn of the game on the main board, to which it then returns."""
        self._show_board(None)
        self._tutor.drill([drills.Turn(rules, clues)])

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._slips.costs.follow([])

    def _connect(self) -> None:
        home, achieved = self._home, self._services.repository.achievements
        home.course.chosen.connect(lambda lesson: self.teach(lesson.name))
        home.next_lesson.button.clicked.connect(self._continue)
        home.slips.button.clicked.connect(self._practise)
        home.ladder.solve.clicked.connect(
            lambda: self._climb(ladder.next_rung(achieved()) or ladder.ladder()[0])
        )
        home.ladder.all.clicked.connect(lambda: self._turn_to(self._ladder))
        home.dodger.button.clicked.connect(self._face_the_dodger)
        self._ladder.back.clicked.connect(lambda: self._turn_to(home))
        self._ladder.chosen.connect(self._climb)
        self._tutor.finished.connect(self._leave_the_board)
        self._slips.costs.changed.connect(self._show_slips)

    def _show_slips(self) -> None:
        if self.isVisible():
            self._home.slips.show_slips(self._slips, len(self._slips.due()))

    def _continue(self) -> None:
        if lesson := course.up_next(self._services.repository.achievements()):
            self.teach(lesson.name)

    def _practise(self) -> None:
        turns = self._slips.due() or drills.typical_turns()
        self._show_board(self._home)
        self._tutor.drill(turns)

    def _climb(self, rung: ladder.Rung) -> None:
        self._show_board(cast("Screen", self._pages.currentWidget()))
        self._tutor.climb(rung)

    def _face_the_dodger(self) -> None:
        choices = self._services.settings.choices
        setup = GameSetup(Rules(), choices, self._services.rng, self._services.clock.today())
        self._main.play.take(Dodger.deal(setup))
        self.board_wanted.emit()

    def _show_board(self, came_from: Screen | None) -> None:
        self._came_from = came_from
        self._turn_to(self._board)

    def _leave_the_board(self) -> None:
        self._turn_to(self._came_from or self._home)
        if self._came_from is None:
            self.board_wanted.emit()

    def _turn_to(self, page: Screen) -> None:
        self._pages.setCurrentWidget(page)
        self.board_changed.emit()
        self.enter()
