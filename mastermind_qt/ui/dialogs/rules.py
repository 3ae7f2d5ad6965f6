"""The rules dialog. It is not modal, so it can be read beside a game."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QWidget

from mastermind_qt.controllers.example import ScoringExample
from mastermind_qt.text.alphabets import wording
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.dialogs import rules_pages
from mastermind_qt.ui.modes.catalogue import description_of
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import button_box
from mastermind_qt.ui.widgets.cards import FRAME, Scroller, fitted
from mastermind_qt.ui.widgets.layouts import STYLE_MARGINS, vbox
from mastermind_qt.ui.widgets.roles import Tabs


class RulesDialog(QDialog):
    def __init__(self, context: Context, parent: QWidget) -> None:
        super().__init__(parent)
        session, self._actions, appearance, _ = context
        self._session, self._appearance = session, appearance
        self._written_for: object = None
        self.setWindowTitle(self.tr("Rules"))
        identify(self, "rules-dialog")
        self._tabs = Tabs(self.windowTitle(), "rules-tabs")
        titles = (
            self.tr("How to play"),
            self.tr("Repeats"),
            self.tr("Strategy"),
            self.tr("Controls"),
        )
        self._scrollers = [Scroller(name=title) for title in titles]
        for scroller in self._scrollers:
            self._tabs.addTab(scroller, scroller.accessibleName())
        vbox(self._tabs, button_box(self), on=self, spacing=12, margins=STYLE_MARGINS)
        self.setMinimumSize(appearance.em * 28, 300)
        self._write_pages()
        session.board.updated.connect(self._write_pages)
        appearance.changed.connect(self._write_pages)
        appearance.changed.connect(self.update)

    def open_beside(self, window: QWidget) -> None:
        """Beside the window if the screen has room, else over its side panel."""
        if not self.isVisible():
            screen, frame = window.screen().availableGeometry(), window.frameGeometry()
            self.resize(fitted(QSize(39, 57) * self._appearance.em, window))
            left = frame.right() + 8
            if left + self.width() > screen.right():
                left = frame.left() - 8 - self.width()
            if left < screen.left():
                left = screen.right() - self.width()
            top = min(frame.top(), screen.bottom() - self.height() - FRAME)
            self.move(max(left, screen.left()), max(top, screen.top()))
            self.show()
        self.raise_()
        self.activateWindow()

    def _write_pages(self) -> None:
        rules, appearance = self._session.board.snapshot.rules, self._appearance
        description = description_of(self._session.board.snapshot.mode)
        usual = self.tr("The computer has hidden a code. You have %n guess(es).", None, rules.rows)
        goal = (description and description.goal) or usual
        if self._written_for == (rules, goal, appearance.reply_style):
            return
        self._written_for = (rules, goal, appearance.reply_style)
        example = ScoringExample(rules, *wording(rules.alphabet).puzzling_example, self)
        pages = (
            rules_pages.how_to_play(rules, goal, self._actions, appearance),
            rules_pages.repeats(rules, example, self._actions, appearance),
            rules_pages.strategy(rules, self._actions, appearance),
            rules_pages.controls(rules, self._actions, appearance),
        )
        example.setParent(pages[1])
        self._tabs.setTabText(1, self.tr("Repeats") if rules.guess_repeats else self.tr("Scoring"))
        for scroller, page in zip(self._scrollers, pages, strict=True):
            scroller.show_page(page)
