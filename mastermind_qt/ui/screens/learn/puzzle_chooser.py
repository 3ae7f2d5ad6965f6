"""Other puzzles than the next: practice, the numbered ones, and those to try again."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QButtonGroup, QDialog, QGroupBox, QRadioButton, QWidget

from mastermind_qt.controllers.puzzles import dealer, play_puzzle
from mastermind_qt.engine.riddle import Technique
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.puzzle import stock
from mastermind_qt.modes.puzzle.dealing import BOARDS, Dealer
from mastermind_qt.play.mode import Deal
from mastermind_qt.text.puzzles import board_family, technique_name
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.learn.failed_puzzles import FailedPage
from mastermind_qt.ui.screens.learn.numbered_puzzles import NumberedPage
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button, button_box
from mastermind_qt.ui.widgets.cards import Scroller, fitted
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, STYLE_MARGINS, grow, hbox, vbox
from mastermind_qt.ui.widgets.roles import Tabs

TECHNIQUES = list(Technique)


def _options(caption: str, names: dict[str, str], group: QButtonGroup) -> QGroupBox:
    """`names` are by identifier. Each button's id in the group is its place."""
    box = QGroupBox()
    box.setAccessibleName(caption)
    for place, (identifier, name) in enumerate(names.items()):
        button = QRadioButton(name)
        identify(button, identifier)
        group.addButton(button, place)
    vbox(Text(caption, "caption", stop=False), *group.buttons(), STRETCH, on=box)
    return box


class PracticePage(QWidget):
    chosen = Signal(object, object)
    """Carries a Technique, or None for words, and Rules."""

    def __init__(self) -> None:
        super().__init__()
        self._technique, self._board = QButtonGroup(self), QButtonGroup(self)
        techniques = {f"technique-{n + 1}": technique_name(e) for n, e in enumerate(TECHNIQUES)}
        boards = {f"puzzle-board-{n + 1}": board_family(each) for n, each in enumerate(BOARDS)}
        self._techniques = _options(self.tr("Technique"), techniques, self._technique)
        options = QWidget()
        lists = (self._techniques, _options(self.tr("Board"), boards, self._board))
        hbox(*map(grow, lists), on=options)
        self._about = Text(role="muted", identifier="practice-about")
        start = Button(self.tr("Practise"), "practise-puzzles", "primary")
        last = hbox(grow(self._about), start)
        vbox(grow(Scroller(options)), last, on=self, margins=STYLE_MARGINS)
        self._technique.button(0).setChecked(True)
        self._board.button(BOARDS.index(Rules())).setChecked(True)
        for group in (self._technique, self._board):
            group.idToggled.connect(self._explain)
        start.clicked.connect(lambda: self.chosen.emit(*self._choice()))
        self._explain()

    def _choice(self) -> tuple[Technique | None, Rules]:
        board = BOARDS[self._board.checkedId()]
        graded = stock.on_board(board)[0].technique is not None
        return TECHNIQUES[self._technique.checkedId()] if graded else None, board

    def _explain(self) -> None:
        technique, _ = self._choice()
        self._techniques.setEnabled(technique is not None)
        about = {
            Technique.ONE_ROW: self.tr("Each step needs just one row, and what you know already."),
            Technique.TWO_ROWS: self.tr("You will need to compare two rows, or to add them up."),
            Technique.SUPPOSE: self.tr("You will need to try an idea, and see if a row breaks."),
            None: self.tr("Think of words, and try each against the rows."),
        }[technique]
        self._about.setText(f"{about} {self.tr('Practice does not change your rating.')}")


class PuzzleChooser(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        self._main, appearance = context.session, context.appearance
        self.setWindowTitle(self.tr("Choose a puzzle"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "puzzle-chooser")
        known = dealer(self._main)
        practice, numbered = PracticePage(), NumberedPage(known, appearance)
        failed = FailedPage(known, appearance)
        tabs = Tabs(self.windowTitle(), "puzzle-tabs")
        tabs.addTab(practice, self.tr("Practice"))
        tabs.addTab(numbered, self.tr("Numbered"))
        tabs.addTab(failed, self.tr("Try again"))
        vbox(grow(tabs), button_box(self), on=self, margins=STYLE_MARGINS)
        practice.chosen.connect(lambda *wish: self._play(lambda now: now.practice(*wish)))
        numbered.chosen.connect(lambda number: self._play(lambda now: now.numbered(number)))
        failed.chosen.connect(lambda riddle: self._play(lambda now: now.again(riddle)))
        self.resize(fitted(QSize(44, 38) * appearance.em, parent))

    def _play(self, choose: Callable[[Dealer], Deal]) -> None:
        play_puzzle(self._main, choose)
        self.accept()
