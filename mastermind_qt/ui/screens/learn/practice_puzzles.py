"""The choice of a technique to practise, and of a board."""

from collections.abc import Iterable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGroupBox, QWidget

from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.engine.riddle import Technique
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import in_words, variant_of
from mastermind_qt.modes.puzzle import stock
from mastermind_qt.modes.puzzle.dealing import BOARDS
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.puzzles import technique_name
from mastermind_qt.text.variants import short_name
from mastermind_qt.ui.modes.description import Tile
from mastermind_qt.ui.modes.tiles import TileButton
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.emblems import VARIANT_EMBLEMS, cluster, word_emblem
from mastermind_qt.ui.paint.rows import HIDDEN
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, hbox, vbox

EMBLEMS = {
    Technique.ONE_ROW: cluster(3, 0, 1, 2),
    Technique.TWO_ROWS: cluster(3, 0, 1, 2, 0, 1, 3),
    Technique.SUPPOSE: cluster(2, 4, HIDDEN),
}


def _board_tile(rules: Rules, appearance: Appearance) -> TileButton:
    name, emblem = str(variant_of(rules)), VARIANT_EMBLEMS[variant_of(rules)]
    if isinstance(rules.alphabet, WordList):
        emblem = word_emblem(rules.alphabet)
    line = " · ".join(wording(rules.alphabet).subtitle(rules)[:2])
    return TileButton(name, Tile(short_name(rules), line, emblem), appearance)


def _group(caption: str, tiles: Iterable[TileButton]) -> QGroupBox:
    group = QGroupBox()
    group.setAccessibleName(caption)
    vbox(Text(caption, "caption", stop=False), *map(grow, tiles), on=group, spacing=4)
    return group


class PracticePage(QWidget):
    chosen = Signal(object, object)
    """Carries a Technique, or None for words, and Rules."""

    def __init__(self, words: WordList, appearance: Appearance) -> None:
        super().__init__()
        lines = {
            Technique.ONE_ROW: self.tr("Count its small pegs"),
            Technique.TWO_ROWS: self.tr("Compare them, or add them up"),
            Technique.SUPPOSE: self.tr("Try an idea until a row breaks"),
        }
        self._techniques = {
            each: TileButton(each, Tile(technique_name(each), line, EMBLEMS[each]), appearance)
            for each, line in lines.items()
        }
        boards = (in_words(rules, words) for rules in BOARDS)
        self._boards = {rules: _board_tile(rules, appearance) for rules in boards}
        self._by_technique = _group(self.tr("Technique"), self._techniques.values())
        by_board, page = _group(self.tr("Board"), self._boards.values()), QWidget()
        hbox(grow(self._by_technique), grow(by_board), on=page, spacing=12)
        start = Button(self.tr("Practise"), "practise-puzzles", "primary")
        about = Text(self.tr("Practice does not change your rating."), "muted")
        vbox(grow(Scroller(page)), hbox(grow(about), start), on=self)
        self._techniques[Technique.ONE_ROW].setChecked(True)
        self._boards[Rules()].setChecked(True)
        for tile in (*self._techniques.values(), *self._boards.values()):
            tile.clicked.connect(self._follow)
        start.clicked.connect(lambda: self.chosen.emit(*self._choice()))
        self._follow()

    def _choice(self) -> tuple[Technique | None, Rules]:
        technique = next(each for each, tile in self._techniques.items() if tile.isChecked())
        board = next(each for each, tile in self._boards.items() if tile.isChecked())
        return technique if stock.on_board(board)[0].technique else None, board

    def _follow(self) -> None:
        """Each group is one Tab stop."""
        self._by_technique.setEnabled(self._choice()[0] is not None)
        for tile in (*self._techniques.values(), *self._boards.values()):
            policy = Qt.FocusPolicy
            tile.setFocusPolicy(policy.StrongFocus if tile.isChecked() else policy.ClickFocus)
