"""Other puzzles than the next: practice, the numbered ones, and those to try again."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QWidget

from mastermind_qt.controllers.puzzles import dealer, play_puzzle
from mastermind_qt.controllers.words import chosen_words
from mastermind_qt.modes.puzzle.dealing import Dealer
from mastermind_qt.play.mode import Deal
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.learn.failed_puzzles import FailedPage
from mastermind_qt.ui.screens.learn.numbered_puzzles import NumberedPage
from mastermind_qt.ui.screens.learn.practice_puzzles import PracticePage
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import button_box
from mastermind_qt.ui.widgets.cards import fitted
from mastermind_qt.ui.widgets.layouts import STYLE_MARGINS, grow, vbox
from mastermind_qt.ui.widgets.roles import Tabs


class PuzzleChooser(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._main, appearance = context.session, context.appearance
        self.setWindowTitle(self.tr("Choose a puzzle"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "puzzle-chooser")
        known = dealer(self._main)
        practice = PracticePage(chosen_words(context.session.services), appearance)
        numbered, failed = NumberedPage(known, appearance), FailedPage(known, appearance)
        tabs = Tabs(self.windowTitle(), "puzzle-tabs")
        tabs.addTab(practice, self.tr("Practice"))
        tabs.addTab(numbered, self.tr("Numbered"))
        tabs.addTab(failed, self.tr("Try again"))
        for page in (practice, numbered, failed):
            page.setContentsMargins(*[context.scale.px(0.8)] * 4)
        vbox(grow(tabs), button_box(self), on=self, margins=STYLE_MARGINS)
        practice.chosen.connect(lambda *wish: self._play(lambda now: now.practice(*wish)))
        numbered.chosen.connect(lambda number: self._play(lambda now: now.numbered(number)))
        failed.chosen.connect(lambda riddle: self._play(lambda now: now.again(riddle)))
        self.resize(fitted(QSize(46, 40) * appearance.em, parent))

    def _play(self, choose: Callable[[Dealer], Deal]) -> None:
        play_puzzle(self._main, choose)
        self.accept()
