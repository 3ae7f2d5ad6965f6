"""The coach builds a guess that fits, a line at a time."""

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.text.building import kind_of_line, line_in_words
from mastermind_qt.text.sentences import Sentence
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.count import Waiting
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.drawing import painting, size_to_fit, slab, write
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.access import chain_after, identify
from mastermind_qt.ui.widgets.buttons import ActionButton, ButtonRow
from mastermind_qt.ui.widgets.cards import CardScroller
from mastermind_qt.ui.widgets.labels import Text, Title
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox, keep_room, vbox
from mastermind_qt.ui.widgets.sentence_text import SentenceText

TAG = 4.6  # the width of "Choose" or "So", in ems


class BuildLine(QWidget):
    def __init__(self, number: int, scale: Scale) -> None:
        super().__init__()
        self._scale, self._choice, self._lit = scale, False, False
        self._words = SentenceText(scale.appearance)
        identify(self._words, f"build-{number}")
        self._row = hbox(self._words, on=self)
        scale.follow(self._fit)

    def _fit(self) -> None:
        self._row.setContentsMargins(*map(self._scale.px, (TAG + 0.8, 0.35, 0.4, 0.35)))

    def show_line(self, words: Sentence, *, choice: bool, lit: bool) -> None:
        self._choice, self._lit = choice, lit
        self._words.setText(words)
        self._words.setAccessibleDescription(kind_of_line(choice)[1])
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = self._scale.appearance.theme, self._scale.em
        ink, (tag, _) = theme.warning if self._choice else theme.good, kind_of_line(self._choice)
        box = QRectF(em * 0.3, em * 0.35, em * TAG, em * 1.5)
        with painting(self) as painter:
            if self._lit:
                slab(painter, self.rect(), em * 0.55, tint(theme.warning, 0.13))
            slab(painter, box, em * 0.75, tint(ink, 0.14))
            size = size_to_fit(tag, box.width() - em * 0.6, em * 0.85, bold=True)
            write(painter, box, tag, ink, size, bold=True)


class BuildCard(StateCard):
    """Its buttons keep to the bottom, so that no new line moves them."""

    slim, spacing, share = True, 0.4, 2

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        actions = context.actions
        self._lines: list[BuildLine] = []
        self._lit: BuildLine | None = None
        self._title = Title(self.tr("Build a guess that fits"), actions[commands.BUILD].iconText())
        self._place = Text(role="muted", wrap=False, identifier="build-place")
        self._list = QWidget()
        self._stack = vbox(STRETCH, on=self._list, spacing=0)
        self._scroller = CardScroller(self._list, self.scale)
        self._back = ActionButton(actions[commands.BUILD_BACK], text=self.tr("Step back"))
        self._next = ActionButton(actions[commands.BUILD_NEXT], "primary", text=self.tr("Next"))
        self._finish = ActionButton(actions[commands.TAKE_OVER])
        for button in (self._next, self._finish):  # or Back would spread under a pointer on Next
            keep_room(button)
        self.add(hbox(grow(self._title), self._place), Waiting(context.session.board))
        buttons = ButtonRow(self._back, self._next, self._finish)
        self.add(grow(self._scroller), buttons)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, build = presenter.snapshot, presenter.findings.build
        lines = build.lines[: snapshot.help.line + 1] if build else ()
        total = len(build.lines) if build else 0
        self._grow_to(total)
        for number, widget in enumerate(self._lines):
            widget.setVisible(number < len(lines))
            if build and number < total:
                words = line_in_words(build, number, snapshot.rules, snapshot.clues)
                choice = build.lines[number].choice
                widget.show_line(words, choice=choice, lit=number == len(lines) - 1)
        self._scroller.make_room_for(self._lines[:total])  # those to come too, or Next would move
        place = self.tr("{number} of {total}")
        self._place.setText(place.format(number=len(lines), total=total) if build else "")
        unfinished = build is None or len(lines) < total
        self._next.setVisible(unfinished)
        self._finish.setVisible(unfinished)
        if lines and self._lines[len(lines) - 1] is not self._lit:
            self._lit = self._lines[len(lines) - 1]
            QTimer.singleShot(0, self, self._show_lit)

    def _show_lit(self) -> None:
        """Once the layouts have made room for it."""
        if self._lit is not None:
            self._scroller.scroll_to(self._lit)

    def _grow_to(self, count: int) -> None:
        for index in range(len(self._lines), count):
            self._lines.append(BuildLine(index + 1, self.scale))
            self._stack.insertWidget(index, self._lines[-1])
            chain_after(self._place, self._list)
