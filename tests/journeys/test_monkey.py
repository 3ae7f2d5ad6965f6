"""Random input at the real window. Any exception or Qt warning fails it."""

import os
import random
from collections import Counter
from itertools import cycle

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QMenu, QMenuBar

from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.controllers.setting_table import CUSTOM_ALPHABETS, TEXT_SIZE
from mastermind_qt.engine.variants import Variant
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.learn.course import LESSONS
from mastermind_qt.models.board import BoardModel
from mastermind_qt.modes.analysis.findings import Tab
from mastermind_qt.modes.catalogue import restore
from mastermind_qt.ui.modes.catalogue import descriptions
from mastermind_qt.ui.notebook.cell import Cell
from mastermind_qt.ui.screens.analyse.panel import AnalysisPanel
from tests.analyse_scenes import KNUTH, LOCK
from tests.archives import store_in
from tests.player import LEFT, PLAIN, RIGHT
from tests.player_scenes import switch_to

STEPS = int(os.environ.get("MONKEY_STEPS", "1500"))  # for each seed
KEYS = [
    *"1234567890" * 3,
    *"aeinhrst",
    *["Return"] * 12,
    *("Backspace", "Del", "Esc", "Space", "Tab", "Shift+Tab", "Left", "Right", "Up", "Down"),
    *("Ctrl+Z", "Ctrl+Y", "Ctrl+D", "Ctrl+L", "F2", "Ctrl+U", "Ctrl+E", "Ctrl+C"),
    *("Shift+Left", "Shift+Right"),
    *("Shift+F2", "F3", "F4", "Shift+F4", "F6", "F7", "Ctrl+B", "Ctrl+G", "Ctrl+J"),
]
# Those that end the run, or would write outside the test's folder.
LEFT_ALONE = {"quit", "export", "import", "export-history", "import-history"}
LEFT_ALONE |= {"print-card", "print-puzzles"}
LEFT_ALONE |= {"remove-player", "rename-player"}  # the first player is examined at the end
# The odds of each command. Those that are seldom enabled have the best.
THINKING = dict.fromkeys(("suppose", "undo-mark", "fill-notebook", "try-row", "uncover"), 1)
THINKING |= dict.fromkeys(("hint", "build", "keep-pencil", "rub-out", "why", "take-over"), 2)
THINKING |= dict.fromkeys(("tell", "take-offer", "build-next", "build-back"), 8)
THOUGHTS = {*THINKING, "click", "right_click", "drag"}
MOST_ENCORES = 300
SMALL_BOARD = {"pegs": 4, "colours": 8}

REBUILDING = ("language", "text size")


class Monkey:
    def __init__(self, player, rng):
        self.player, self.rng = player, rng
        self.settings = cycle(REBUILDING)
        self.rebuilt = Counter()  # by the setting that was changed, and the mode on show
        self.thought = Counter()  # by gesture or command
        self.large_boards = 0

    @property
    def top(self):
        dialogs = [each for each in self.player.window.findChildren(QDialog) if each.isVisible()]
        return QApplication.activeModalWidget() or (dialogs[-1] if dialogs else self.player.window)

    def spot(self):
        top = self.top
        buttons = [
            b for b in top.findChildren(QAbstractButton) if b.isVisible() and b.window() is top
        ]
        if buttons and self.rng.random() < 0.8:
            button = self.rng.choice(buttons)
            place = button.mapTo(top, button.rect().center())
        else:
            place = QPoint(self.rng.randrange(top.width()), self.rng.randrange(top.height()))
        hit = top.childAt(place)
        if isinstance(hit, QMenuBar):
            self.disarm_menus()
        harmless = top.rect().contains(place) and not place.isNull()
        harmless = harmless and not (hit and hit.accessibleIdentifier() in LEFT_ALONE)
        return place if harmless else QPoint(2, top.height() - 2)

    def disarm_menus(self):
        """A drag that begins on the menu bar may end on any entry, Quit among them."""
        for action in filter(None, map(self.player.action, LEFT_ALONE)):
            action.blockSignals(True)

    def click(self):
        press = self.rng.choice([QTest.mouseClick] * 5 + [QTest.mouseDClick])
        press(self.top.windowHandle(), self.rng.choice([LEFT] * 5 + [RIGHT]), PLAIN, self.spot())

    def drag(self):
        top, start, end = self.top, self.spot(), self.spot()
        QTest.mousePress(top.windowHandle(), LEFT, PLAIN, start)
        QTest.mouseMove(top.windowHandle(), end)
        if self.rng.random() < 0.2 and top is self.player.window:
            self.key()
        if not top.rect().contains(end):  # Esc has ended the full screen
            end = self.spot()
        QTest.mouseRelease(top.windowHandle(), LEFT, PLAIN, end)

    def key(self):
        focused = QApplication.focusWidget()
        if QApplication.focusWindow() and not (
            focused and focused.accessibleIdentifier() in LEFT_ALONE
        ):
            self.player.press(self.rng.choice(KEYS))

    def fill_and_check(self):
        if self.top is self.player.window:
            self.player.activate(self.top)
            rules = self.player.window.findChild(BoardModel).snapshot.rules
            pegs = self.rng.sample("123456", 6) + self.rng.choices("7890", k=rules.length - 6)
            self.player.guess(self.rng.choice(["plant", "crane"]) if rules.words else pegs)

    def menu(self):
        for menu in self.player.window.findChildren(QMenu):
            menu.aboutToShow.emit()
        actions = self.player.window.findChildren(QAction)
        usable = [each for each in actions if each.objectName() not in {"", *LEFT_ALONE}]
        usable = [each for each in usable if each.isEnabled() and each.parent().isEnabled()]
        if not QApplication.activeModalWidget():
            self.rng.choice(usable).trigger()

    def think(self):
        """Left to chance, it would seldom finish a supposition or a build."""
        self.close_dialogs()
        if not self.player.action("go-to-notebook").isEnabled():
            self.player.start(self.rng.choice(list(Variant)))
            self.fill_and_check()
        for _ in range(self.rng.randint(4, 16)):
            self.rng.choice([self.mark, self.command, self.command, self.key])()
            self.close_dialogs()

    def refute(self):
        """Left to chance, it would hardly ever rub out a supposition and take the offer."""
        self.close_dialogs()
        self.player.window.showNormal()
        self.player.window.resize(1100, 800)
        self.player.prefer(text_size=100)
        self.player.start("classic")
        self.player.guess("1122")
        self.use("suppose")
        if not self.player.sees("notebook"):
            self.player.choose("panel")
        cell = f"note-{self.rng.randint(3, 6)}-{self.rng.randint(1, 4)}"
        self.player.right_click(*self.player.all(cell))
        self.use("rub-out", "take-offer")

    def use(self, *commands):
        for name in commands:
            if self.player.action(name).isEnabled():
                self.player.choose(name)
                self.thought[name] += 1

    def mark(self):
        cells = self.player.window.findChildren(Cell)
        if cells := [each for each in cells if each.visibleRegion().contains(each.rect().center())]:
            gesture = self.rng.choice(["click", "right_click", "drag"])
            getattr(self.player, gesture)(*self.rng.choices(cells, k=2))
            self.thought[gesture] += 1

    def command(self):
        if usable := [each for each in THINKING if self.player.action(each).isEnabled()]:
            self.use(*self.rng.choices(usable, [THINKING[each] for each in usable]))
        if self.rng.random() < 0.7:  # or else the answer comes in the middle of something else
            self.player.wait_for_coach()

    def resize(self):
        self.player.window.showNormal()
        QApplication.processEvents()
        self.player.window.resize(self.rng.randint(560, 1200), self.rng.randint(420, 900))

    def change_game(self):
        self.close_dialogs()
        variant, offered = (
            self.rng.choice(list(Variant)),
            (p.mode.spec for p in descriptions() if p.tile),
        )
        way = self.rng.choice([s.name for s in offered if variant in s.variants])
        self.player.start(variant, way, **(SMALL_BOARD if variant is Variant.CUSTOM else {}))

    def take_a_large_board(self):
        self.close_dialogs()
        alphabet = self.rng.choice(list(CUSTOM_ALPHABETS))
        self.player.start(
            "custom",
            self.rng.choice(["breaking", "breaking", "making", "dodger", "match", "puzzle"]),
            alphabet=alphabet,
            pegs=self.rng.choice([7, 8]),
            colours=9 if "hole" in alphabet else 10,
            rows=20,
        )
        self.large_boards += 1
        self.fill_and_check()

    def on_show(self):
        """The screen, and its game once the solver has had its say."""
        self.player.wait_for_coach()
        navigation = self.player.window.navigation
        screen = navigation.current.in_play
        return navigation.showing.name, screen and screen.session.board.snapshot

    def change_language_or_text_size(self):
        self.close_dialogs()
        before, setting = self.on_show(), next(self.settings)
        if setting == "language":
            self.player.prefer(keyboard=self.rng.choice(["QWERTY", "QWERTZ", "AZERTY"]))
            self.player.speak(self.rng.choice(list(LANGUAGES)))
        else:
            self.player.prefer(text_size=self.rng.choice(TEXT_SIZE.options))
        assert self.on_show() == before
        self.rebuilt[setting, before[1] and before[1].mode] += 1

    def learn(self):
        """Left to chance, the run would seldom stay in an exercise for long."""
        self.close_dialogs()
        self.player.choose("nav-learn")
        while self.player.sees("back"):
            self.player.find("back").click()
            self.player.choose("nav-learn")  # Back may lead to the game whose turn was shown
        lesson = f"lesson-{self.rng.randint(1, len(LESSONS))}"
        self.player.find(self.rng.choice([lesson, lesson, "next-puzzle", "drills"])).click()
        if self.player.sees("to-exercises") and self.rng.random() < 0.6:
            self.player.find("to-exercises").click()
        for _ in range(self.rng.randrange(6)):
            self.rng.choice([self.key, self.click, self.fill_and_check])()
        self.change_language_or_text_size()

    def analyse(self):
        self.close_dialogs()
        texts = [KNUTH, LOCK, "crane 1 1", "1122 9", "My game\nRRBB +-\nRGYY ?"]
        QApplication.clipboard().setText(self.rng.choice(texts))
        self.player.press("Ctrl+4", "Ctrl+V")
        self.player.window.findChild(AnalysisPanel).turn_to(self.rng.choice(list(Tab)))
        self.player.wait_until(lambda: self.player.window.findChild(Jobs).idle)

    def switch_player(self):
        self.close_dialogs()
        switch_to(self.player, self.rng.choice(["Ada", "Player 1"]))

    def close_dialogs(self):
        while self.top is not self.player.window:
            self.top.close()
        self.player.activate(self.player.window)

    def act(self):
        odds = {self.click: 28, self.drag: 12, self.key: 30, self.menu: 14, self.fill_and_check: 9}
        odds |= {self.resize: 1, self.change_game: 2, self.close_dialogs: 6, self.analyse: 1}
        odds |= {self.change_language_or_text_size: 0.5, self.learn: 1, self.think: 4}
        odds |= {self.switch_player: 0.3, self.take_a_large_board: 0.3}
        self.rng.choices(list(odds), odds.values())[0]()
        while (popup := QApplication.activePopupWidget()) is not None:
            popup.close()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        assert self.player.window.isVisible()


# The second is QTest's remark on our own aim, when one click has moved the target of the next.
@pytest.mark.qt_log_ignore("^This plugin does not support", "^Mouse event at", extend=True)
@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.painted
@pytest.mark.slow
def test_thousands_of_random_acts_leave_sound_games(launch, seed):
    player = launch(name="Player 1")
    monkey = Monkey(player, random.Random(seed))
    for _ in range(STEPS):
        monkey.act()
    # What a run reaches depends on when the solver answers, so it goes on until it has reached all.
    for _ in range(MOST_ENCORES):
        if not all(monkey.rebuilt[setting, "exercising"] for setting in REBUILDING):
            monkey.learn()
        elif not monkey.large_boards:
            monkey.take_a_large_board()
        elif not monkey.thought["take-offer"]:
            monkey.refute()
        elif set(monkey.thought) != THOUGHTS:
            monkey.change_game()
            monkey.think()
    assert all(monkey.rebuilt[setting, "exercising"] for setting in REBUILDING)
    assert set(monkey.thought) == THOUGHTS
    monkey.close_dialogs()
    switch_to(player, "Player 1")
    player.speak("en")
    player.prefer(text_size=100)
    player.start("classic", "breaking")
    player.guess("1234")
    before = player.name("row-1")
    assert not player.sees("notice")
    player.quit()
    played = 0
    for database in player.folder.rglob("games.sqlite3"):
        store = store_in(database.parent)
        games, impossible = store.listing()
        assert impossible == 0
        assert all(restore(store.load(game.id).saved).snapshot() for game in games)
        played += len(games)
    assert played > 10
    assert launch().name("row-1") == before
