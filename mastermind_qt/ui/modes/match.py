"""Two players: whose turn it is, and the score."""

from datetime import date
from functools import partial
from typing import Any

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QGridLayout, QHBoxLayout

from mastermind_qt.engine.game import Outcome
from mastermind_qt.modes.match import (
    FIRST_PLAYER,
    ROUNDS,
    SECOND_PLAYER,
    Match,
    ShowRound,
    Standing,
)
from mastermind_qt.play.snapshot import Task
from mastermind_qt.text.board import labelled
from mastermind_qt.ui.modes.presenter import (
    Context,
    Option,
    Presenter,
    StateCard,
    Status,
    Tile,
    WayOn,
)
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.shell.menu import Entries, Item
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.labels import Line, Text

translate = QCoreApplication.translate


def _unnamed(player: int) -> str:
    return translate("Match", "Player {number}").format(number=player + 1)


def _names(standing: Standing) -> list[str]:
    return [name or _unnamed(player) for player, name in enumerate(standing.names)]


class MatchCard(StateCard):
    elastic = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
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
        most = max(ROUNDS.options)
        self._rounds = [Button(str(n + 1), f"round-{n + 1}", "digit") for n in range(most)]
        for index, button in enumerate(self._rounds):
            button.setAccessibleName(self.tr("Round {number}").format(number=index + 1))
            button.setMinimumWidth(1)
            button.clicked.connect(partial(self._show_round, index))
            rounds.addWidget(button)
        rounds.setSpacing(3)
        self._note = Text(role="muted")
        self.column.addLayout(grid)
        self.add(self._note)
        self.column.addLayout(rounds)

    def show_state(self, presenter: Presenter) -> None:
        standing = presenter.snapshot.detail_as(Standing)
        for player, (name, score) in enumerate(zip(_names(standing), standing.scores, strict=True)):
            self._names[player].setText(name)
            self._scores[player].setText(str(score))
            self._scores[player].setAccessibleName(labelled(name, str(score)))
        rule = self.tr("The maker scores 1 for each row used, and 1 more if the code holds.")
        self._note.setText(self.tr("Review a round:") if standing.finished else rule)
        for index, button in enumerate(self._rounds):
            button.setVisible(standing.finished and index < standing.rounds)
            button.show_lit(index == standing.round)

    def _show_round(self, index: int) -> None:
        self.context.actions.intended.emit(ShowRound(index))


class MatchPresenter(Presenter):
    mode = Match
    counts_guesses = False

    @staticmethod
    def tile() -> Tile:
        line = translate("Match", "Take turns at this computer")
        return Tile(translate("Match", "Two players"), line, cluster(2, 0, 1))

    @staticmethod
    def options(today: date) -> list[Option[Any]]:
        rounds = {count: str(count) for count in ROUNDS.options}
        return [
            Option(FIRST_PLAYER, "player-1", _unnamed(0)),
            Option(SECOND_PLAYER, "player-2", _unnamed(1)),
            Option(ROUNDS, "rounds", translate("Match", "Rounds"), rounds),
        ]

    @staticmethod
    def menu_entries() -> dict[str, Entries]:
        text = translate("Menu", "Review the ne&xt round")
        return {"coach": [Item("next-review", text, intent=ShowRound())]}

    @staticmethod
    def kind_in_history() -> str:
        return translate("Match", "{variant}, match")

    @staticmethod
    def results_in_history() -> dict[Outcome, str]:
        endings = (Outcome.WON, Outcome.LOST, Outcome.GAVE_UP)
        return dict.fromkeys(endings, translate("Match", "Finished"))

    def name(self) -> str:
        standing = self.snapshot.detail_as(Standing)
        name = translate("Match", "Round {round} of {rounds}")
        return name.format(round=standing.round + 1, rounds=standing.rounds)

    def progress(self) -> str:
        return "" if self.snapshot.task is Task.HAND_OVER else super().progress()

    def status(self) -> Status:
        standing = self.snapshot.detail_as(Standing)
        names, scores = _names(standing), standing.scores
        values = {
            "maker": names[standing.round % 2],
            "breaker": names[1 - standing.round % 2],
            "winner": names[scores[1] > scores[0]],
            "points": standing.points[standing.round] if self.snapshot.over else 0,
            "more": max(scores),
            "fewer": min(scores),
        }
        return Status(*(line.format(**values) for line in self._lines(standing)))

    def goal(self) -> str:
        return translate(
            "Match",
            "One player hides a code, and the other tries to find it before the rows run out. "
            "Then they swap.",
        )

    def cards(self) -> list[type[StateCard]]:
        return [MatchCard]

    def way_on(self) -> WayOn | None:
        next_round = WayOn("submit", "next-round", translate("Match", "Next round"))
        return next_round if self.snapshot.task is Task.GO_ON else None

    def _lines(self, standing: Standing) -> tuple[str, str, str]:
        #: {maker}, {breaker} and {winner} are names that the players have typed.
        task, making = self.snapshot.task, translate("Match", "{maker} makes the code")
        if task is Task.SET_CODE:
            detail = translate("Match", "{breaker}, look away.")
            return making, translate("Match", "{maker}, set your code"), detail
        if task is Task.HAND_OVER:
            detail = translate("Match", "The code is set and hidden.")
            return making, translate("Match", "Over to {breaker}"), detail
        caption, lead, detail = super().status()
        if not self.snapshot.over:
            return translate("Match", "{breaker} is guessing"), lead, detail
        lead = translate("Match", "{maker} scores {points}")
        if standing.finished:
            lead = translate("Match", "{winner} wins, {more} to {fewer}!")
            if len(set(standing.scores)) == 1:
                lead = translate("Match", "A draw, at {more} each")
        return caption, lead, detail
