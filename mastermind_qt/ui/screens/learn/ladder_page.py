"""Every puzzle of the ladder, and how each was solved."""

from itertools import groupby
from operator import attrgetter

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from mastermind_qt.learn.ladder import WITHOUT_HINTS, Rung, ladder, next_rung
from mastermind_qt.play.achievement import Achievements
from mastermind_qt.text import translate
from mastermind_qt.text.board import labelled
from mastermind_qt.text.numbers import number
from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import painting, slab, write
from mastermind_qt.ui.screens.screen import PageScreen
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, grow, hbox, vbox

COLUMNS = 10
STEPS = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -COLUMNS,
    Qt.Key.Key_Down: COLUMNS,
}


def rung_name(rung: Rung) -> str:
    return translate("Ladder", "Puzzle {number}").format(number=rung.number)


def solved_in_words(achieved: Achievements) -> str:
    levels = [rung.level(achieved) for rung in ladder()]
    text = translate(
        "Ladder", "%Ln of {total} solved, {unaided} without a hint", None, sum(map(bool, levels))
    )
    return text.format(total=len(levels), unaided=levels.count(WITHOUT_HINTS))


def _grade_names() -> tuple[str, ...]:
    return (
        translate("Ladder", "Easy: one row at a time"),
        translate("Ladder", "Medium: two rows together"),
        translate("Ladder", "Hard: suppose, and see"),
    )


class RungButton(BoardButton):
    def __init__(self, rung: Rung, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(appearance, parent)
        self.rung, self._level = rung, 0
        identify(self, f"puzzle-{rung.number}")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setFixedHeight(round(appearance.em * 2.3))

    def show_level(self, level: int) -> None:
        self._level = level
        state = (self.tr("not solved yet"), self.tr("solved with a hint"), self.tr("solved"))[level]
        self.setAccessibleName(labelled(rung_name(self.rung), state))
        self.setToolTip(self.accessibleName())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em, unaided = self.appearance.theme, self.appearance.em, self._level == WITHOUT_HINTS
        fill = theme.good if unaided else theme.raised if self.hovered else theme.card
        edge = theme.text if self.hasFocus() else theme.good if self._level else theme.edge
        with painting(self) as painter:
            line = 2 if self._level or self.hasFocus() else 1
            slab(painter, self.rect(), em * 0.55, fill, edge, line)
            ink = theme.card if unaided else theme.text
            write(painter, self.rect(), number(self.rung.number), ink, em, bold=bool(self._level))


class LadderPage(PageScreen):
    chosen = Signal(object)

    def __init__(self, appearance: Appearance) -> None:
        super().__init__(appearance)
        self._solved, page = Text(role="muted"), QWidget()
        heading = vbox(Text(self.tr("Puzzles"), "title"), self._solved, spacing=0)
        self.back = Button(self.tr("Back"), "back")
        self._buttons: list[RungButton] = []
        column = vbox(on=page)
        for grade, rungs in groupby(ladder(), attrgetter("grade")):
            column.addWidget(Text(_grade_names()[grade], "caption"))
            grid = QGridLayout()
            grid.setSpacing(4)
            for index, rung in enumerate(rungs):
                self._buttons.append(RungButton(rung, appearance, page))
                self._buttons[-1].clicked.connect(lambda _=False, each=rung: self.chosen.emit(each))
                self._buttons[-1].installEventFilter(self)
                grid.addWidget(self._buttons[-1], *divmod(index, COLUMNS))
                grid.setColumnStretch(index % COLUMNS, 1)
            column.addLayout(grid)
        key = self.tr("Filled ones were solved without a hint, and ringed ones with.")
        fill(column, Text(key, "small"), STRETCH)
        self._scroller = Scroller(page)
        fill(self.column, hbox(grow(heading), self.back), grow(self._scroller))

    def show_progress(self, achieved: Achievements) -> None:
        self._solved.setText(solved_in_words(achieved))
        for button in self._buttons:
            button.show_level(button.rung.level(achieved))
        self._focus((next_rung(achieved) or ladder()[0]).number - 1)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The scroll area would take the arrow keys for itself."""
        if (
            isinstance(event, QKeyEvent)
            and event.type() is QEvent.Type.KeyPress
            and event.key() in STEPS
            and isinstance(watched, RungButton)
        ):
            self._focus(watched.rung.number - 1 + STEPS[Qt.Key(event.key())])
            return True
        return False

    def _focus(self, index: int) -> None:
        """Only the button with the focus is a Tab stop."""
        if 0 <= index < len(self._buttons):
            for each, button in enumerate(self._buttons):
                button.setFocusPolicy(
                    Qt.FocusPolicy.TabFocus if each == index else Qt.FocusPolicy.NoFocus
                )
            self._buttons[index].setFocus(Qt.FocusReason.TabFocusReason)
            self._scroller.ensureWidgetVisible(self._buttons[index])
