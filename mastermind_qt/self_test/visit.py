"""Plays in a real window, in every mode, and uses every action and dialog."""

import random
from functools import partial
from itertools import islice, product
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QTabBar,
    QTabWidget,
    QWidget,
)

from mastermind_qt.app import Folders, build_window
from mastermind_qt.controllers.clock import Clock
from mastermind_qt.controllers.history import Exported, HistoryController, Imported
from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.controllers.notices import Notice, Notices, Topic
from mastermind_qt.controllers.players import Players
from mastermind_qt.controllers.setting_table import CLOCK, LANGUAGE, MODE, VARIANT
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import score
from mastermind_qt.engine.share import Shared, encode
from mastermind_qt.engine.variants import Variant
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.learn.course import LESSONS, ROUND
from mastermind_qt.learn.exercises import GiveReply
from mastermind_qt.learn.exercising import ExerciseDetail
from mastermind_qt.modes.catalogue import MODES, USUAL, received
from mastermind_qt.play import intents
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.setting import Choices
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.self_test.checks import require, wait
from mastermind_qt.ui.board.picture import board_picture
from mastermind_qt.ui.dialogs.error import error_dialog
from mastermind_qt.ui.dialogs.player_name import NameDialog
from mastermind_qt.ui.modes.catalogue import present
from mastermind_qt.ui.printing.paper import STYLE
from mastermind_qt.ui.shell.alerts import Alerts

LONG_GAME = Shared(Rules(), (2, 3, 4, 5), 0)
TAB_PRESSES = 40
ROUNDS_OF_QUESTIONS = 4  # on the analysis board, one answer raises the next question
# These would end the visit, or take the player's screen or clipboard.
LEFT_ALONE = ("quit", "full-screen", "share", "copy-picture")


class Visit:
    def __init__(self, folder: Path, game_code: str | None = None) -> None:
        self._folder, self._rng = folder, random.Random(1)
        folders = Folders(folder, folder)
        self._window = build_window(folders, Clock(), random.Random(2), None, game_code)
        self._settings = self._window.navigation.play.session.services.settings
        self._play = self._window.navigation.play.session.play
        [self._jobs] = self._window.findChildren(Jobs)
        self._settings.choose(CLOCK, True)
        self._window.show()

    @property
    def snapshot(self) -> Snapshot:
        return self._play.snapshot

    def trigger(self, *names: str) -> None:
        for name in names:
            [action] = self._window.findChildren(QAction, name)
            require(action.isEnabled(), f"{name} can be chosen")
            action.trigger()
            self._settle()

    def click(self, identifier: str) -> None:
        shown = (each for each in self._window.findChildren(QAbstractButton) if each.isVisible())
        next(each for each in shown if each.accessibleIdentifier() == identifier).click()

    def tab_through(self) -> None:
        self._window.activateWindow()  # offscreen, a closed dialog does not hand the focus back
        for _ in range(TAB_PRESSES):
            self._window.focusNextChild()
            self._settle()

    def guess(self, code: Code) -> None:
        self._play.send(intents.Fill(code))
        self.trigger("submit")

    def start(self, mode: type[Mode], variant: Variant) -> None:
        self._play.start(Choices().having(MODE, mode.spec.name).having(VARIANT, variant))
        self._settle()

    def open_the_chooser(self) -> None:
        self.trigger("choose-game")
        self._look_through_dialogs()

    def move_at_random(self) -> bool:
        """Makes a move in any mode. Returns whether there was nothing left to do."""
        if not self.snapshot.allows(intents.Submit):
            return True
        if self.snapshot.task in (Task.GUESS, Task.SET_CODE):
            self._play.send(intents.Fill(self.snapshot.rules.draw_secret(self._rng)))
        self.trigger("submit")
        if self.snapshot.marking:  # a puzzle takes any number of wrong answers
            self._play.send(intents.GiveUp())
        return False

    def give_up(self) -> None:
        self.move_at_random()
        self._play.send(intents.GiveUp())
        self._settle()

    def win(self) -> None:
        self._play.take(received(LONG_GAME._replace(tag=1), Clock().today()))
        self.guess(LONG_GAME.secret)
        require(self.snapshot.outcome is Outcome.WON, "a game is won")

    def learn(self) -> None:
        self.trigger("nav-learn")
        for steps in (
            ("lesson-1", "onward", "to-exercises", "exact-4", "check"),
            ("lesson-3", "to-exercises", "tray-1", "onward"),
            ("lesson-10", *["onward"] * 5, "build"),
            ("lesson-17", "to-exercises", "offer-1", "check"),
            ("drills",),
        ):
            for identifier in (*steps, "back"):
                self.click(identifier)
                self._settle()
        self._finish_a_round()
        self.trigger("statistics")
        self._turn_pages(self._window)
        self.trigger("nav-play")

    def _finish_a_round(self) -> None:
        tutor, lesson = self._window.navigation.workspace.tutor, LESSONS["repeated-colours"]
        tutor.practise(lesson)
        for _ in range(ROUND):
            exercise = tutor.session.board.snapshot.detail_as(ExerciseDetail).exercise
            assert isinstance(exercise, GiveReply)
            tutor.session.send(intents.SetReply(score(exercise.secret, exercise.guess)))
            self.trigger("submit", "submit")
        achieved = tutor.session.services.repository.achievements()
        require(lesson.stars(achieved), "a round of exercises earns stars")

    def puzzle(self) -> None:
        """Misses a pasted lock, and finds it among those to try again, which reads every file
        of puzzles."""
        lock = self._folder / "lock.txt"
        lock.write_text("682 1 0\n614 0 1\n206 0 2\n738 0 0\n780 0 1", encoding="utf-8")
        self._window.navigation.show_analysis().open_file(lock)
        for _ in range(ROUNDS_OF_QUESTIONS):
            self._settle()
        self.click("let-me-solve")
        self.guess((0, 0, 0))
        require(self.snapshot.marking, "a pasted puzzle is played")
        self.trigger("nav-learn")
        self.click("puzzles")
        self._look_through_dialogs()
        self.click("next-puzzle")
        self._settle()

    def use_every_action(self) -> None:
        """Goes from the last menu to the first, so that actions which leave the game come last."""
        menus = self._window.menuBar().findChildren(QMenu)
        for menu in menus:
            menu.aboutToShow.emit()
            menu.grab()
        for action in reversed([action for menu in menus for action in menu.actions()]):
            self.trigger("nav-play")
            if action.isEnabled() and action.objectName() not in ("", *LEFT_ALONE):
                # A switch is put back as it was.
                for _ in range(1 + action.isCheckable()):
                    action.trigger()
                    self._look_through_dialogs()

    def manage_history(self) -> None:
        self.trigger("history")
        [history] = self._window.findChildren(HistoryController)
        for name, ending in (("export", Exported), ("import", Imported)):
            self.trigger(name)
            self._choose_file("backup.json")
            wait(partial(lambda kind: isinstance(history.report, kind), ending), f"the {name} ends")
        self.click("delete-games")
        self.click("cancel")
        self.trigger("statistics", "nav-daily", "nav-play")
        self._look_through_dialogs()

    def print_and_draw(self) -> None:
        """The picture is encoded as the clipboard would, but the player's is left alone."""
        self.trigger("method-card", "print-card")
        self._choose_file("card.pdf")
        page = self._folder / "card.pdf"
        wait(page.exists, "the card is printed")
        require(b"/FontFile" in page.read_bytes(), "a page carries its typeface")
        self._look_through_dialogs()
        self.trigger("method-card")
        play = self._window.navigation.play
        picture = board_picture(present(play.session.board.update), STYLE)
        require(picture.save(str(self._folder / "board.png")), "a board is saved as a picture")

    def analyse(self) -> None:
        """Opens every page, with rows that are a game in play, and then with two that conflict."""
        self.trigger("analyse-game")
        [tabs] = self._window.navigation.current.findChildren(QTabBar)
        rows = self._folder / "rows.txt"
        for text in ("A lock\n682 1 0\n614: one misplaced", "1122 1 0\n1122 0 1"):
            rows.write_text(text, encoding="utf-8")
            self._window.navigation.show_analysis().open_file(rows)
            self._settle()
            self.click("use-rows")
            for page in range(tabs.count()):
                tabs.setCurrentIndex(page)
                for _ in range(ROUNDS_OF_QUESTIONS):
                    self._settle()
        self.trigger("board-custom")
        self._look_through_dialogs()
        self.click("earlier-boards")
        self._look_through_dialogs()
        self.trigger("nav-play")

    def speak_every_language(self) -> None:
        names = set()
        for language in LANGUAGES:
            self._settings.choose(LANGUAGE, language)
            self._settle()
            names.add(self._window.navigation.play.board.parts.tray.accessibleName())
        require(len(names) == len(LANGUAGES), "each language has words of its own")

    def add_and_remove_a_player(self) -> None:
        """It comes last, as the game that this visit follows leaves with its player."""
        self.trigger("player", "add-player")
        [name] = self._window.findChildren(NameDialog)[0].findChildren(QLineEdit)
        name.setText("Ada")
        self.click("keep-name")
        wait(lambda: self._players().current.name == "Ada", "a player is added")
        self._window.findChildren(Alerts)[-1].ask_before_removing()
        self.click("remove-anyway")
        wait(lambda: not self._players().others, "a player is removed")

    def _players(self) -> Players:
        return self._window.navigation.play.session.services.players

    def show_errors(self) -> None:
        [notices] = self._window.findChildren(Notices)
        notices.post(Notice(Topic.UNKNOWN_MODE))
        [alerts] = self._window.findChildren(Alerts)
        alerts.ask_before_quitting()
        self._settle()
        self.click("stay")
        error = error_dialog("", "", None)
        error.show()
        self._look_through_dialogs()

    def _choose_file(self, name: str) -> None:
        [dialog] = self._window.findChildren(QFileDialog)
        # selectFile does nothing while this field has the focus.
        [field] = dialog.findChildren(QLineEdit, "fileNameEdit")
        field.setText(str(self._folder / name))
        dialog.accept()

    def _look_through_dialogs(self) -> None:
        self._settle()
        windows = QApplication.topLevelWidgets()
        dialogs = [each for each in windows if isinstance(each, QDialog) and each.isVisible()]
        for dialog in dialogs:
            self._turn_pages(dialog)
            dialog.reject()

    def _turn_pages(self, window: QWidget) -> None:
        for tabs in filter(QWidget.isVisible, window.findChildren(QTabWidget)):
            for page in range(tabs.count()):
                tabs.setCurrentIndex(page)
                self._settle()

    def _settle(self) -> None:
        """Painting is included, since the events are processed."""
        wait(lambda: self._jobs.idle, "the solver answers")
        wait(lambda: self._jobs.idle and not self._play.awaited, "the game goes on")


def visit_everything(folder: Path) -> None:
    try:
        Visit(folder, encode(LONG_GAME)).guess((0, 0, 1, 2))
        QApplication.closeAllWindows()
        visit = Visit(folder)
        require(len(visit.snapshot.clues) == 1, "a game is resumed")
        visit.analyse()
        visit.trigger("give-up")
        visit.click("cancel")
        visit.trigger("pointers")
        visit.tab_through()
        visit.trigger("hint", "why", "hint", "tell")  # a plain fact, and then an either-or fact
        for code in islice(product((0, 1), repeat=4), LONG_GAME.rules.rows - 1):
            visit.trigger("hint", "fill-notebook", "build", "best-guess", "use-hint")
            visit.guess(code)
        require(visit.snapshot.outcome is Outcome.LOST, "a game uses all its rows")
        visit.trigger("numbers", "explain", "scoring")
        visit.learn()
        visit.manage_history()
        visit.show_errors()
        visit.use_every_action()
        for mode in MODES:
            for variant in mode.spec.variants:
                visit.start(mode, variant)
                if variant is Variant.CLASSIC:
                    visit.open_the_chooser()
                    wait(visit.move_at_random, f"a game of {mode.spec.name} ends")
        visit.puzzle()
        visit.win()
        visit.start(USUAL, Variant.CLASSIC)
        visit.print_and_draw()
        visit.start(USUAL, Variant.WORD)
        visit.move_at_random()
        visit.use_every_action()
        visit.start(USUAL, Variant.WORD)
        visit.give_up()
        visit.speak_every_language()
        visit.add_and_remove_a_player()
    finally:
        QApplication.closeAllWindows()
