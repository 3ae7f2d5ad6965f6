"""Leads from the course's overview to its board, and back."""

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedLayout

from mastermind_qt.controllers.level import LevelController
from mastermind_qt.controllers.tutor import LearnPage, Tutor
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.learn import course, drills, level
from mastermind_qt.learn.next_step import Activity, NextStep
from mastermind_qt.modes import catalogue
from mastermind_qt.modes.dodger import Dodger
from mastermind_qt.play.mode import GameSetup, Mode
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.board.narrator import Narrator
from mastermind_qt.ui.board.sound import Sounds
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.learn.home import Home
from mastermind_qt.ui.screens.learn.presenter import ExercisePresenter
from mastermind_qt.ui.screens.play.screen import PlayScreen
from mastermind_qt.ui.screens.screen import Screen
from mastermind_qt.ui.widgets.buttons import Button


class LearnScreen(Screen):
    def __init__(self, context: Context, tutor: Tutor) -> None:
        super().__init__()
        self._main, appearance = context.session, context.appearance
        self._services = self._main.services
        self._tutor, self._level = tutor, LevelController(self._services, self)
        self._home = Home(context)
        back = Button(self.tr("Back"), "back")
        self._board = PlayScreen(
            context._replace(session=self._tutor.session), back, ExercisePresenter
        )
        self._pages: dict[LearnPage, Screen] = {
            LearnPage.HOME: self._home,
            LearnPage.BOARD: self._board,
        }
        self._stack = QStackedLayout(self)
        self._stack.setSizeConstraint(QStackedLayout.SizeConstraint.SetNoConstraint)
        for page in self._pages.values():
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(self._pages[tutor.page])
        Narrator(self._tutor.session, ExercisePresenter, appearance, self)
        Sounds(self._tutor.session, self)
        back.clicked.connect(self.go_back)
        tutor.card_wanted.connect(context.actions[commands.METHOD_CARD].trigger)
        self._connect()

    @property
    def in_play(self) -> PlayScreen | None:
        return self._board if self._tutor.page is LearnPage.BOARD else None

    def enter(self) -> None:
        page = self._pages[self._tutor.page]
        if page is self._home:
            self._level.refresh()
        page.enter()

    def go_back(self) -> None:
        if self._tutor.page is LearnPage.BOARD:
            self._tutor.leave_the_board()

    def teach(self, name: str) -> None:
        self._tutor.teach(course.LESSONS[name])

    def take_step(self, step: NextStep) -> None:
        if step.lesson is not None:
            begin = self._tutor.teach if step.activity is Activity.LESSON else self._tutor.practise
            begin(step.lesson)
        elif step.activity is Activity.DRILL:
            self._tutor.drill(step.turns)
        elif step.activity is Activity.DODGER:
            self._play(Dodger)
        elif self._game_would_count:
            self.board_wanted.emit()
        else:
            self._play(catalogue.USUAL)

    def try_again(self, rules: Rules, clues: tuple[Clue, ...]) -> None:
        self._tutor.try_again(drills.Turn(rules, clues))

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._level.stop()

    def _connect(self) -> None:
        home, tutor = self._home, self._tutor
        home.lesson_chosen.connect(tutor.teach)
        home.level.step_wanted.connect(self.take_step)
        home.slips.button.clicked.connect(self._practise)
        home.puzzles.board_wanted.connect(self.board_wanted)
        home.dodger.button.clicked.connect(lambda: self._play(Dodger))
        tutor.page_turned.connect(self._show_page)
        tutor.game_wanted.connect(self.board_wanted)
        self._level.changed.connect(self._show_progress)

    def _show_progress(self) -> None:
        if self._tutor.page is LearnPage.HOME:
            overview = self._level.overview()
            self._home.show_progress(overview, self._services.repository.achievements())
            self._home.slips.show_slips(self._level.slips, overview.turns_due)

    def _practise(self) -> None:
        self._tutor.drill(self._level.slips.due() or drills.typical_turns())

    @property
    def _game_would_count(self) -> bool:
        """Whether the game on the main board, once it is finished, will count for the level."""
        game = self._main.play.snapshot
        counted = catalogue.named(game.mode).spec.counted and game.rules == level.RULES
        return counted and not (game.over or game.help.assisted or game.help.practice)

    def _play(self, mode: type[Mode]) -> None:
        choices = self._services.settings.choices
        setup = GameSetup(level.RULES, choices, self._services.rng, self._services.clock.today())
        self._main.play.take(mode.deal(setup))
        self.board_wanted.emit()

    def _show_page(self) -> None:
        self._stack.setCurrentWidget(self._pages[self._tutor.page])
        self.board_changed.emit()
        self.enter()
