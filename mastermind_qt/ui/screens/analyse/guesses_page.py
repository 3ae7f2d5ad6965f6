"""Compares the guesses of a position, and the player's own with the best."""

from PySide6.QtCore import Qt

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code
from mastermind_qt.models.guesses import merit
from mastermind_qt.modes.analysis.findings import AnalysisFindings
from mastermind_qt.modes.analysis.intents import Follow
from mastermind_qt.play import intents
from mastermind_qt.text import analysis as words
from mastermind_qt.text.numbers import number
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.analyse.guess_table import TO_GO, GuessTable
from mastermind_qt.ui.screens.analyse.page import PanelPage
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.screens.analyse.reply_chart import ReplyChart
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import fill, grow, hbox, keep_room
from mastermind_qt.ui.widgets.roles import Pages


class GuessesPage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._table, self._own = GuessTable(self.scale), GuessTable(self.scale)
        identify(self._table, "guesses", self.tr("Guesses"))
        identify(self._own, "own-guess", self.tr("Your guess"))
        self._table.setAccessibleDescription(
            self.tr("Enter tries a guess, and Space sorts by the column that you are in.")
        )
        self._table.horizontalHeader().setSortIndicator(TO_GO, Qt.SortOrder.AscendingOrder)
        self._table.setSortingEnabled(True)
        self._table.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self._own.horizontalHeader().hide()
        self._own.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._own.setProperty("role", "own")
        self._invitation = Text(self.tr("Fill a row or click a guess to compare it."), "muted")
        self._under = Pages()
        self._under.addWidget(self._invitation)
        self._under.addWidget(self._own)
        self._extent = Text(role="small", identifier="guesses-extent")
        self._summary = Text(role="muted", identifier="guesses-summary")
        self._caption = Text(self.tr("Codes left after each reply"), "caption")
        #: The keys to a chart's colours, here and in the next.
        self._yours = Text(self.tr("■ Yours"), "key-own", wrap=False)
        self._best = Text(self.tr("■ Best"), "key-best", wrap=False)
        self._chart = ReplyChart(self.scale)
        self._lay_out()
        self.scale.follow(self._fit)
        self._table.chosen.connect(self._try)
        self._chart.followed.connect(self._follow)

    def _lay_out(self) -> None:
        fill(self.column, grow(self._table, 5), self._under, self._extent)
        keys = hbox(grow(self._caption), self._yours, self._best)
        fill(self.column, keys, grow(self._chart, 3), self._summary)
        self._summary.setAlignment(Qt.AlignmentFlag.AlignTop)
        keep_room(self._chart)

    def _fit(self) -> None:
        self._under.setFixedHeight(self._own.verticalHeader().defaultSectionSize())
        self._chart.setMinimumHeight(self.scale.px(5))
        # Two lines, so that the chart stays under the pointer from one guess to the next.
        self._summary.setMinimumHeight(self.scale.px(2.6))

    def show_state(self, presenter: AnalysisPresenter) -> None:
        found, alphabet = presenter.findings, presenter.snapshot.alphabet
        guess = presenter.editor.guess
        own, best = found.own, min(found.candidates, key=merit, default=None)
        self._table.show_guesses(found.candidates, guess, alphabet)
        self._own.show_guesses((own,) if own else (), guess, alphabet)
        worst = max((each.worst for each in (*found.candidates, own) if each), default=0)
        for table in (self._table, self._own):
            table.make_room_for(presenter.snapshot.rules.length, worst)
        self._under.setCurrentIndex(int(guess is not None))
        self._extent.setText(self._describe(found))
        self._yours.setVisible(own is not None)
        self._chart.setVisible(best is not None)
        said = []
        if best is not None:
            may_follow = presenter.snapshot.allows(Follow)
            self._chart.show_guesses(own, best, may_follow)
            said.append(words.worst_cases(own, best))
            if may_follow:
                said.append(self.tr("Click a reply to follow it."))
        self._summary.setText(" ".join(said))

    def _describe(self, found: AnalysisFindings) -> str:
        comparison, done = found.comparison, len(found.candidates)
        if comparison is None:
            return self.tr("Comparing the guesses…")
        if done < comparison.in_all:
            text = self.tr("Compared {done} of %Ln guess(es) so far…", None, comparison.in_all)
            return text.format(done=number(done))
        if comparison.shortlist:
            return self.tr("≈ is an estimate. These are the likeliest %Ln.", None, done)
        if not all(each.exact for each in found.candidates):
            return self.tr("≈ is an estimate.")
        return self.tr("To go is the guesses still needed, on average.")

    def _try(self, guess: Code) -> None:
        self.intended.emit(intents.Fill(guess))

    def _follow(self, clue: Clue) -> None:
        self.intended.emit(Follow((clue,)))
