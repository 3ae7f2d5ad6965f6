"""The window's contents, arranged for its size: header, board and side panel."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QGuiApplication, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from mastermind_qt.models.board import Update
from mastermind_qt.play.events import Began
from mastermind_qt.play.intents import CloseAid, CloseCard, Coached, GiveUp, Intent, OpenCard
from mastermind_qt.play.snapshot import Task
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.board.geometry import LONG_FROM
from mastermind_qt.ui.board.view import BoardView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.modes.catalogue import present
from mastermind_qt.ui.paint.metrics import UNFOLDED_WIDTH
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.style import restyle, size_sheet
from mastermind_qt.ui.presenter import Present, Presenter
from mastermind_qt.ui.screens.play.header import Header
from mastermind_qt.ui.screens.play.result_card import ResultCard
from mastermind_qt.ui.screens.play.share_text import share_text
from mastermind_qt.ui.screens.play.side import SidePanel
from mastermind_qt.ui.screens.play.task_bar import TaskBar
from mastermind_qt.ui.screens.screen import Screen
from mastermind_qt.ui.widgets.access import chain_after
from mastermind_qt.ui.widgets.confirmation import Confirmation
from mastermind_qt.ui.widgets.layouts import grow, hbox, vbox


class PlayScreen(Screen):
    def __init__(
        self, context: Context, way_out: QWidget | None = None, present: Present = present
    ) -> None:
        super().__init__()
        self._present = present
        session, appearance = context.session, context.appearance
        self.session, self._actions, self._appearance = session, context.actions, appearance
        self._scale = Scale(appearance, lambda metrics: metrics.board_em)
        self._pulled_out = False  # in a window that is too narrow to keep the panel in view
        self._put_away = False  # in any other
        self._news: object = False
        self._starless: str | None = None
        # Later, as the board is visible for a moment, unpainted, while other screens are rebuilt.
        self._seen = QTimer(self, singleShot=True, interval=0)
        self._seen.timeout.connect(self._note_seen)
        self.board = BoardView(session, appearance)
        self._task_bar: TaskBar | None = None
        self._panel = SidePanel(context)
        self._header = Header(context._replace(scale=self._scale), way_out)
        for part in (self.board, self._panel):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._confirmation = Confirmation(self.tr("Keep playing"))
        self._confirmation.answered.connect(self.board.take_focus)
        self.board.intended.connect(self._confirmation.withdraw)
        self._under = vbox(grow(self.board), self._confirmation, spacing=6)
        self._beside = hbox(grow(self._under), grow(self._panel))
        self._column = vbox(self._header, grow(self._beside), on=self)
        self._column.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._panel.rearranged.connect(self._order_tabs)
        self.board.updated.connect(self._follow)
        self._scale.follow(self._fit)

    @property
    def in_play(self) -> "PlayScreen":
        return self

    def enter(self) -> None:
        self._show_state()
        self.board.take_focus()

    def perform(self, intent: Intent) -> None:
        """Carries out an intent from a menu, a shortcut or a card, asking first if need be."""
        perform = partial(self.board.perform, intent)
        stakes, snapshot = self._presenter.stakes(), self.session.board.snapshot
        unaided = not (snapshot.help.assisted or snapshot.help.practice)
        if isinstance(intent, GiveUp):
            self._confirmation.ask(stakes.before_giving_up, self.tr("Give up"), perform)
        elif isinstance(intent, Coached) and snapshot.help.guarded:
            self._confirmation.ask(stakes.before_help, self.tr("Take help"), perform)
        elif isinstance(intent, OpenCard) and snapshot.clues and unaided:
            # It stands beside the rules in the menu, and nothing there says what it costs.
            question = self.tr("Open the method card? It counts as help in this game.")
            self._confirmation.ask(question, self.tr("Take help"), perform)
        else:
            perform()

    def share(self) -> None:
        if self._copy_for_a_friend():
            self.board.say(self.tr("Copied! Paste it into a message to a friend."))

    def copy_picture(self) -> None:
        from mastermind_qt.ui.board.picture import copy_picture

        copy_picture(self.board, self._presenter, self._appearance)

    def showEvent(self, event: QShowEvent) -> None:
        self._actions[commands.PANEL].setEnabled(True)
        self._seen.start()

    def _copy_for_a_friend(self) -> bool:
        presenter, game_code = self._presenter, self.session.sharing.hand_out_code()
        if game_code is not None:
            text = share_text(presenter, game_code, self._appearance.reply_style)
            QGuiApplication.clipboard().setText(text)
            waits = presenter.snapshot.over and presenter.result().starred
            self._starless = text if waits and not presenter.findings.stars else None
        return game_code is not None

    def _add_late_stars(self, update: Update) -> None:
        """A win that was copied before it was graded gets its stars, if it is still there."""
        if Began() in update.events:
            self._starless = None
        elif self._starless is not None and update.findings.stars:
            copied, self._starless = self._starless, None
            if QGuiApplication.clipboard().text() == copied:
                self._copy_for_a_friend()

    def _fit(self) -> None:
        metrics = self._scale.metrics
        em, cramped = metrics.board_em, metrics.cramped
        restyle(self._panel, size_sheet(metrics.panel_em) if cramped else "")
        restyle(self, "" if em == metrics.text_em else size_sheet(em))
        gap = round(em * (0.5 if cramped else 1))
        long_rows = self.board.parts.rules.length >= LONG_FROM
        proportion = 1.95 if long_rows else 1.6
        widest = max(round(metrics.height * proportion), (UNFOLDED_WIDTH + 4) * metrics.text_em)
        self._beside.setStretch(0, 6 if long_rows and not cramped else 5)
        self._beside.setStretch(1, 5)
        side = max(round(gap * 1.4), (metrics.width - widest) // 2)
        self._column.setContentsMargins(
            side, gap // 2 if cramped else gap * 3 // 4, side, round(gap * 1.4)
        )
        self._column.setSpacing(round(gap * 0.8))
        self._beside.setSpacing(gap)
        self._show_state()

    def _note_seen(self) -> None:
        if self.isVisible():
            self.session.play.note_seen()

    def _order_tabs(self) -> None:
        last = self.board.last_stop
        for part in (self._confirmation, self._task_bar, *self._panel.cards):
            if isinstance(part, ResultCard):  # near the code, which has the focus as a game ends
                chain_after(self.board.parts.code, part)
            elif part is not None:
                last = chain_after(last, part)

    @property
    def _presenter(self) -> Presenter:
        return self._present(self.session.board.update)

    def _follow(self, update: Update) -> None:
        if update.events:
            self._confirmation.withdraw()
        self._add_late_stars(update)
        if Began() in update.events:
            self._fit()  # its board may be wider
        else:
            self._show_state()

    def _show_task_bar(self, presenter: Presenter) -> None:
        wanted = presenter.snapshot.task is not Task.GUESS or presenter.next_steps()
        if self._task_bar is None and wanted:
            self._task_bar = TaskBar(self._actions, self._scale)
            self._task_bar.intended.connect(self.board.intended)
            self._task_bar.grown.connect(self._order_tabs)
            self._under.addWidget(self._task_bar)
            self._order_tabs()
        if self._task_bar is not None:
            self._task_bar.show_state(presenter)

    def _offer_again(self, presenter: Presenter) -> None:
        """Play again stands on the board while the result's own button is out of sight."""
        on_show = not self._panel.isHidden() and ResultCard in map(type, self._panel.cards)
        again = self.board.parts.again
        again.setText(presenter.panel().again)
        again.setVisible(presenter.snapshot.over and not presenter.next_steps() and not on_show)

    def show_notebook(self) -> None:
        if self._presenter.has_method_card:  # the list may have the notebook's place
            self.session.send(CloseAid())
        self._pulled_out = True
        self._show_state()
        self._actions.notebook_wanted.emit()

    def toggle_panel(self) -> None:
        pulled_out = self._panel.isHidden()
        if not pulled_out:  # or the card would count as help while it is out of sight
            self.session.send(CloseCard())
        self._pulled_out = pulled_out
        self._put_away = not (pulled_out or self._scale.metrics.folded)
        self._show_state()

    def _show_state(self) -> None:
        """A folded panel comes out when the coach has something new, and goes back after."""
        self._seen.start()
        presenter = self._presenter
        snapshot, findings = presenter.snapshot, presenter.findings
        aid = findings.coached and snapshot.help.aid
        card = presenter.has_method_card and "card"
        news = aid or snapshot.over or card or presenter.panel().needed
        if news != self._news:
            self._news, self._pulled_out = news, bool(news)
        focused = self.window().focusWidget()
        if snapshot.task is Task.HAND_OVER:
            self.board.cover.say(*presenter.status()[1:])
        self._header.show_state(presenter)
        folded = self._put_away or self._scale.metrics.folded
        self._header.panel_button.setVisible(folded)
        self._header.panel_button.show_lit(self._pulled_out)
        self._show_task_bar(presenter)
        self._panel.show_state(presenter)
        self._panel.setVisible(self._pulled_out or not folded)
        self._offer_again(presenter)
        # Qt would pass the focus to whatever comes next.
        if focused is not None and self.isVisible() and not focused.isVisibleTo(self.window()):
            self.board.take_focus()
