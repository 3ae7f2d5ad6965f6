"""Plays the real window as a person would: events go to the window, not to chosen widgets."""

import random
import time
import uuid

from PySide6.QtCore import QEvent, QEventLoop, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QAccessible, QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
    QTabWidget,
    QWidget,
)
from shiboken6 import isValid

from mastermind_qt.app import Folders, build_window
from mastermind_qt.audio.speaker import Speaker
from mastermind_qt.controllers.clock import Clock
from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.controllers.pointers import Pointers
from mastermind_qt.engine.alphabets import WORD_LISTS
from mastermind_qt.ui.widgets.access import bring_into_view
from tests.identifiers import could_exist

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier
# The secret that each list deals, as in `player.start("word", words="de")`.
SECRET_WORDS = {
    "en": "plant",
    "en-4": "lamp",
    "en-6": "planet",
    "de": "küche",
    "es": "sueño",
    "fr": "ecole",
    "ru": "книга",
}


def code(digits):
    """'1122' as the engine writes it."""
    return tuple(int(digit) - 1 for digit in digits)


def misses(count):
    """So many different guesses, none of them 3632."""
    return [f"45{first}{second}" for first in "123456" for second in "123456"][:count]


class Dealer(random.Random):
    """Deals the given secrets in turn, and seeded ones after them."""

    def __init__(self, secrets=()):
        super().__init__(0)
        self._pegs = [peg for secret in secrets for peg in code(secret)]

    def choice(self, options):
        for code, word in SECRET_WORDS.items():
            if word in options and options == WORD_LISTS[code].secrets():
                return word
        return super().choice(options)

    def randrange(self, *limits):
        return self._pegs.pop(0) if self._pegs else super().randrange(*limits)

    def getrandbits(self, bits):
        """Game ids must differ from one launch to the next."""
        return uuid.uuid4().int if bits == 128 else super().getrandbits(bits)


class HandClock(Clock):
    """Stands still until it is moved. Each reading of the date is a millisecond later."""

    pace = 3_600_000

    def __init__(self):
        self._date, self._ticks = 1_798_000_000_000, 0

    def set_to(self, moment):
        self._date = round(moment.timestamp() * 1000)

    def pass_seconds(self, seconds):
        self._date += seconds * 1000
        self._ticks += seconds * 1000

    def now(self):
        self._date += 1
        return self._date

    def ticks(self):
        return self._ticks


class Ear(Speaker):
    """Notes what would have been played."""

    def __init__(self):
        self.cues, self.hushed = [], False

    def play(self, cues):
        self.cues += cues

    def hush(self):
        self.hushed = True


class Shutter(QObject):
    """Holds back a window's repaints. `grab` still paints it."""

    def __init__(self, window):
        super().__init__(window)
        window.installEventFilter(self)

    def eventFilter(self, window, event):
        return event.type() is QEvent.Type.UpdateRequest


class Player:
    def __init__(
        self,
        folder,
        secrets=(),
        size=None,
        clock=None,
        *,
        pointers=False,
        language="en",
        painted=True,
        name=None,
    ):
        self.folder = folder
        self.clock = clock or HandClock()
        self.ear = Ear()
        folders = Folders.find(folder)
        self.window = build_window(
            folders, self.clock, Dealer(secrets), speaker=self.ear, language=language, player=name
        )
        if not pointers:
            self.window.findChild(Pointers).stop()
        if size is not None:
            self.window.resize(*size)
        if not painted:
            Shutter(self.window)
        self.window.setUpdatesEnabled(painted)  # the first paint does not pass the shutter
        self.window.show()
        self.activate(self.window)
        self.window.setUpdatesEnabled(True)

    def activate(self, window):
        window.activateWindow()
        assert QTest.qWaitForWindowActive(window)
        QApplication.processEvents()

    def quit(self):
        if not isValid(self.window):
            return
        if self.window.findChild(Shutter):
            self.window.grab()
        if not self.window.close():
            self.find("quit-anyway").click()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def select(self, identifier, text):
        """By its words, or else by the value that they stand for."""
        choice = self.find(identifier)
        index = max(choice.findText(str(text)), choice.findData(text))
        assert index >= 0, f"{identifier} does not offer {text}"
        choice.setCurrentIndex(index)
        choice.activated.emit(choice.currentIndex())

    # Errands

    def start(self, variant="classic", mode="breaking", **options):
        """Through the chooser."""
        self.choose("choose-game")
        self.activate(self.find("chooser"))
        for tile in (self.find(f"choose-{variant}"), self.find(f"choose-{mode}")):
            self.find("chooser").findChild(QScrollArea).ensureWidgetVisible(tile)
            self.click(tile)
        for name, value in options.items():
            widget = self.find(f"option-{name.replace('_', '-')}")
            if isinstance(widget, QCheckBox):
                widget.setChecked(value)
            elif isinstance(widget, QLineEdit):
                widget.setText(value)
            else:
                self.select(widget.accessibleIdentifier(), str(value))
        self.click("start")
        self.activate(self.window)

    def prefer(self, **settings):
        """Through the Settings dialog."""
        self.choose("settings")
        dialog = self.find("settings-dialog")
        for name, value in settings.items():
            identifier = f"setting-{name.replace('_', '-')}"
            for page in range(2):
                if not self.sees(identifier):
                    dialog.findChild(QTabWidget).setCurrentIndex(page)
            if isinstance(value, bool):
                self.find(identifier).setChecked(value)
            else:
                self.select(identifier, value)
        dialog.reject()
        self.activate(self.window)

    def switch_language(self, language):
        """With Settings open. It is made again, like all else that has words."""
        self.select("setting-language", language)
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def speak(self, language):
        self.choose("settings")
        self.switch_language(language)
        self.click("close")
        self.activate(self.window)

    def play_daily(self, variant="classic", day=None):
        self.click("nav-daily")
        while day is not None and not self.sees(f"day-{day}"):
            self.find("month-before").click()
        for control in (*([f"day-{day}"] if day else []), f"daily-{variant}"):
            bring_into_view(self.find(control))
            self.click(control)

    @property
    def badges(self):
        return [self.name(f"badge-{n}") for n in (1, 2, 3) if self.sees(f"badge-{n}")]

    def preferred(self, name):
        """What the Settings dialog shows for it."""
        self.choose("settings")
        dialog = self.find("settings-dialog")
        identifier = f"setting-{name.replace('_', '-')}"
        [field] = (
            w for w in dialog.findChildren(QWidget) if w.accessibleIdentifier() == identifier
        )
        shown = field.isChecked() if isinstance(field, QCheckBox) else field.currentText()
        dialog.reject()
        self.activate(self.window)
        return shown

    def game_code(self):
        self.click("share")
        return self.name("game-code")

    def open_history(self, page="history"):
        self.choose(page)

    def close_history(self):
        self.click("nav-play")

    def listed(self):
        """The rows on show, from the variant to the help."""
        if not self.sees("games"):
            return []
        model = self.find("games").model()
        rows = range(model.rowCount())
        return [
            tuple(model.index(row, column).data() for column in (1, 2, 3, 5, 6)) for row in rows
        ]

    def history(self):
        self.open_history()
        rows = self.listed()
        self.close_history()
        return rows

    def delete_newest(self):
        self.open_history()
        self.click("delete-games", "confirm")
        self.close_history()

    def paste(self, text):
        """A game code, into the dialog that asks for one."""
        QApplication.clipboard().setText(text)
        self.activate(self.window)
        self.press("Ctrl+V")
        self.activate(self.find("code-dialog"))
        self.press("Ctrl+V", "Return")
        if not self.sees("code-dialog"):
            self.activate(self.window)

    def pick_file(self, action, path):
        """Exports or imports, and returns what the window says of it."""
        self.choose(action)
        [dialog] = [each for each in self.window.findChildren(QFileDialog) if each.isVisible()]
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self.wait_until(lambda: self.name("report") != "Working…")
        self.activate(self.window)
        return self.name("report")

    def wait_for_coach(self):
        jobs = self.window.findChild(Jobs)
        for _ in range(4):  # an answer reaches the game a moment later, and may raise a question
            QApplication.processEvents()
            self.wait_until(lambda: jobs.idle)
        for _ in range(4):  # a scroll bar that comes or goes lays its page out again
            QApplication.processEvents()

    def wait_until(self, condition, seconds=60):
        deadline = time.monotonic() + seconds
        pulse = QTimer(interval=5)  # for a condition that no event brings about
        pulse.start()
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        pulse.stop()

    # Looking

    def all(self, identifier):
        """Those on show. A mistyped identifier is refused, as it would always be "not seen"."""
        widgets = self.window.findChildren(QWidget)
        named = [w for w in widgets if w.accessibleIdentifier() == identifier]
        assert named or could_exist(identifier), f"no widget is ever called {identifier}"
        return [w for w in named if w.isVisible()]

    def find(self, identifier):
        found = self.all(identifier)
        assert len(found) == 1, f"{len(found)} visible widgets are called {identifier}"
        return found[0]

    def sees(self, identifier):
        return bool(self.all(identifier))

    def name(self, identifier):
        return QAccessible.queryAccessibleInterface(self.find(identifier)).text(
            QAccessible.Text.Name
        )

    def settled(self, identifier):
        """Its name, once the coach has answered."""
        self.wait_for_coach()
        return self.name(identifier)

    def texts(self):
        """All that the window shows or would say."""
        for widget in self.window.findChildren(QWidget):
            yield from (widget.accessibleName(), widget.accessibleDescription(), widget.toolTip())
            yield widget.windowTitle()
            if isinstance(widget, QLabel | QAbstractButton):
                yield widget.text()
        yield from (action.text() for action in self.window.findChildren(QAction))

    def action(self, name):
        return self.window.findChild(QAction, name)

    @property
    def draft(self):
        """The row in play, as digits, with a dot for each empty slot."""
        colours = ["red", "blue", "green", "yellow", "purple", "orange"]
        pegs = [self.name(f"slot-{slot}").split(": ")[1] for slot in range(1, 5)]
        return "".join("." if peg == "empty" else str(colours.index(peg) + 1) for peg in pegs)

    @property
    def ending(self):
        """The headline of a finished game."""
        return self.find("result").text() if self.sees("result") else None

    @property
    def focus(self):
        return QApplication.focusWidget().accessibleIdentifier()

    @property
    def message(self):
        return self.name("message") if self.sees("message") else None

    # The pointer

    def point(self, target):
        """A window and a place in it, for an identifier, a widget or a point in the main window."""
        if isinstance(target, QPoint):
            return self.window.windowHandle(), target
        QApplication.processEvents()
        widget = self.find(target) if isinstance(target, str) else target
        top = widget.window()
        return top.windowHandle(), widget.mapTo(top, widget.rect().center())

    def number_of(self, row):
        widget = self.find(f"row-{row}")
        return widget.mapTo(self.window, QPoint(widget.height() // 2, widget.height() // 2))

    def click(self, *targets, button=LEFT):
        for target in targets:
            window, place = self.point(target)
            QTest.mouseClick(window, button, PLAIN, place)
            QApplication.processEvents()

    def right_click(self, *targets):
        self.click(*targets, button=RIGHT)

    def double_click(self, target, button=LEFT):
        window, place = self.point(target)
        QTest.mouseDClick(window, button, PLAIN, place)

    def pick_up(self, source, towards):
        (window, start), (_, end) = self.point(source), self.point(towards)
        QTest.mousePress(window, LEFT, PLAIN, start)
        for share in (0.3, 0.7, 1):
            QTest.mouseMove(window, start + (end - start) * share)

    def let_go(self, target):
        window, place = self.point(target)
        QTest.mouseRelease(window, LEFT, PLAIN, place)
        QApplication.processEvents()

    def drag(self, source, target):
        self.pick_up(source, target)
        self.let_go(target)

    # The keyboard

    def press(self, *keys):
        for key in keys:
            combination = QKeySequence(key)[0]
            window = QApplication.focusWindow()
            QTest.keyClick(window, combination.key(), combination.keyboardModifiers())
            QApplication.processEvents()

    def type(self, text):
        self.press(*text)

    def guess(self, *guesses):
        for guess in guesses:
            self.press(*guess, "Return")

    def guess_on_tray(self, words, *guesses):
        """Clicks the letters of a list, which is named by its code."""
        for guess in guesses:
            self.click(*(f"tray-{key + 1}" for key in WORD_LISTS[words].read(guess)))
            self.choose("submit")

    def follow_the_coach(self):
        """Plays best guesses until the game is over."""
        while self.sees("check"):
            self.choose("best-guess")
            self.wait_for_coach()
            self.choose("use-hint", "submit")
        self.wait_for_coach()

    def unfold(self):
        """A small window keeps its panel folded away."""
        if self.sees("panel"):
            self.choose("panel")

    def give_up(self):
        self.choose("give-up")
        self.click("confirm")

    def choose(self, *actions):
        """Pick from the menus."""
        for name in actions:
            assert self.action(name).isEnabled(), f"{name} is disabled"
            self.action(name).trigger()
            QApplication.processEvents()
