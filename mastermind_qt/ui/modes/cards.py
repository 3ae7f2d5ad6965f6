"""The side panel's cards for matches, puzzles, dailies and sharing."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout

from mastermind_qt.controllers.settings import RANGES
from mastermind_qt.controllers.sharing import Sharing
from mastermind_qt.models.coach import Coaching
from mastermind_qt.models.names import number
from mastermind_qt.play import intents
from mastermind_qt.play.occasions import Daily, Standing
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.ui.coach import wording
from mastermind_qt.ui.paint.appearance import SMALLEST_EM, Appearance
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.cards import StateCard
from mastermind_qt.ui.widgets.labels import Line, Text


class MatchCard(StateCard):
    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self._names = [Line(role="muted"), Line(role="muted")]
        self._scores = [Text(role="figure"), Text(role="figure")]
        grid, rounds = QGridLayout(), QHBoxLayout()
        for player, (name, score) in enumerate(zip(self._names, self._scores, strict=True)):
            identify(score, f"score-{player + 1}")
            name.stop = False
            for row, text in enumerate((score, name)):
                text.setAlignment(Qt.AlignmentFlag.AlignCenter)
                text.setMinimumWidth(1)
                grid.addWidget(text, row, player)
            grid.setColumnStretch(player, 1)
        grid.setSpacing(0)
        most = max(RANGES["rounds"])
        self._rounds = [Button(str(n + 1), f"round-{n + 1}", "digit") for n in range(most)]
        for index, button in enumerate(self._rounds):
            button.setAccessibleName(self.tr("Round {number}").format(number=index + 1))
            button.setMinimumWidth(1)
            button.clicked.connect(partial(self._show_round, actions, index))
            rounds.addWidget(button)
        rounds.setSpacing(3)
        self._note = Text(role="muted")
        self.column.addLayout(grid)
        self.add(self._note)
        self.column.addLayout(rounds)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        standing = snapshot.occasion
        assert isinstance(standing, Standing)
        for player, (name, score) in enumerate(zip(standing.names, standing.scores, strict=True)):
            self._names[player].setText(name)
            self._scores[player].setText(str(score))
            self._scores[player].setAccessibleName(f"{name}: {score}")
        rule = self.tr("The maker scores 1 for each row used, and 1 more if the code holds.")
        self._note.setText(self.tr("Review a round:") if standing.finished else rule)
        for index, button in enumerate(self._rounds):
            button.setVisible(standing.finished and index < standing.rounds)
            button.show_lit(index == standing.round)

    def _show_round(self, actions: Actions, index: int) -> None:
        actions.intended.emit(intents.ShowRound(index))


class SolutionCard(StateCard):
    """A puzzle's solution, row by row."""

    def __init__(self, appearance: Appearance) -> None:
        super().__init__()
        self._appearance, self._account = appearance, Text()
        identify(self._account, "solution")
        self.add(Text(self.tr("The solution, row by row"), "caption"), self._account)
        self.column.addStretch()

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        step, last = (
            self.tr("Row {row} leaves {left} codes. {fact}"),
            self.tr("Row {row} leaves only one."),
        )
        lines = (
            (step if left > 1 else last).format(
                row=row, left=number(left), fact=wording.fact(fact, self._appearance.face)
            )
            for row, (left, fact) in enumerate(coaching.account, start=1)
        )
        self._account.setText("\n\n".join(lines))


class ShareCard(StateCard):
    slim = True

    def __init__(self, sharing: Sharing, actions: Actions) -> None:
        super().__init__()
        self._sharing = sharing
        self._shown: object = None
        self._code, self._streak = Text(role="small", wrap=False), Text(role="heading")
        self._code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        identify(self._code, "game-code")
        identify(self._streak, "daily-streak")
        self._copy = ActionButton(actions["share"])
        self._copy.setProperty("snug", True)
        row = QHBoxLayout()
        row.addWidget(self._code, 1)
        row.addWidget(self._copy)
        self.add(self._streak)
        self.column.addLayout(row)

    def show_state(self, snapshot: Snapshot, coaching: Coaching) -> None:
        self._code.setText(self._sharing.hand_out_code() or "")
        brief = snapshot.task is Task.SEND or self.em < SMALLEST_EM
        self._copy.setText(self.tr("Copy") if brief else self.tr("Copy result"))
        daily = isinstance(snapshot.occasion, Daily) and not snapshot.practice
        self._streak.setVisible(daily)
        if daily and self._shown != (self._code.text(), snapshot.clues):
            words = self.tr("Daily streak: {0} · best: {1}")
            self._streak.setText(words.format(*self._sharing.streak(snapshot.rules)))
        self._shown = (self._code.text(), snapshot.clues)
