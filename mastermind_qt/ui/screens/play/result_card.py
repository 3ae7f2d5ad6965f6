"""How a game ended: its stars, a true word of praise, any record, and the way to the next."""

from PySide6.QtCore import Qt

from mastermind_qt.text.answer import answer_of
from mastermind_qt.text.result import stars_in_words
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.drawing import Align
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.screens.play.answer_line import AnswerLine
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, Button, ButtonRow
from mastermind_qt.ui.widgets.labels import Badge, Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, hbox, set_horizontal, vbox
from mastermind_qt.ui.widgets.stars import Stars

MOST_BADGES = 3
ROWS_THAT_CROWD = 3  # a review of so many needs the room
TALL = 45  # a window's height, in ems


class ResultCard(StateCard):
    slim, share = True, 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._subject: object = None
        self._stars = Stars(context.appearance)
        self._headline = Text(role="headline", centred=True, identifier="result")
        self._answer = AnswerLine(self.scale)
        self._line = Text(role="muted", centred=True, identifier="result-line")
        self._code = Text(role="small", centred=True, identifier="game-code")
        self._badges = [Badge() for _ in range(MOST_BADGES)]
        self._again = Button("", "play-again", "primary")
        self._share = ActionButton(
            context.actions[commands.SHARE], text=self.tr("Challenge a friend")
        )
        for number, badge in enumerate(self._badges, start=1):
            identify(badge, f"badge-{number}")
        self._code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._again.clicked.connect(context.session.play.new_game)
        context.actions[commands.SHARE].triggered.connect(self._show_code)
        self._lay_out()

    def _lay_out(self) -> None:
        self._top = vbox(STRETCH)
        self._top.addWidget(self._stars, alignment=Align.AlignCenter)
        fill(self._top, self._headline, STRETCH)
        self.add(self._top, self._answer, self._line, hbox(STRETCH, *self._badges, STRETCH))
        self.add(ButtonRow(self._again, self._share), self._code)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, result, stars = presenter.snapshot, presenter.result(), presenter.findings.stars
        spoken = stars_in_words(stars) if result.starred and stars else ""
        self._headline.setText(result.headline)
        self._headline.setAccessibleName(f"{result.headline} {spoken}".strip())
        self._stars.setVisible(result.starred)
        self._stars.show_stars(stars or 0)
        self._answer.show_answer(answer_of(snapshot))
        self._line.setText(result.line)
        self._again.setText(presenter.panel().again)
        self._again.setVisible(not presenter.next_steps())
        self._share.setVisible(snapshot.shareable)
        self._arrange(result.starred, len(snapshot.clues))
        subject = (self.context.session.play.autosave.game_id, snapshot.clues, snapshot.friend)
        if subject != self._subject:
            self._subject = subject
            self._code.hide()
            self._show_badges(presenter.badges(self.context.session))

    def _arrange(self, starred: bool, rows: int) -> None:
        metrics, em = self.scale.metrics, self.scale.em
        roomy = metrics.window_height > em * (TALL + 2 * max(0, rows + 1 - ROWS_THAT_CROWD))
        self._headline.ensurePolished()  # or else a new card measures with the wrong font
        needed = self._headline.fontMetrics().horizontalAdvance(self._headline.text()) + 10 * em
        beside = starred and not roomy and needed < metrics.window_width * 0.43
        set_horizontal(self._top, beside)
        self._headline.setWordWrap(not beside)
        self.spacing = 0.6 if roomy else 0.35
        self.pad()
        self._stars.set_height(em * (2.9 if roomy else 2))

    def _show_badges(self, badges: list[str]) -> None:
        for index, badge in enumerate(self._badges):
            badge.show_text(badges[index] if index < len(badges) else "")

    def _show_code(self) -> None:
        self._code.show_text(self.context.session.sharing.hand_out_code() or "")
