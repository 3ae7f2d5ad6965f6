"""Two players: whose turn it is, and the score."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout

from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.game import Outcome
from mastermind_qt.modes.match import (
    FIRST_PLAYER,
    HANDICAP,
    HANDICAPS,
    ROUNDS,
    SECOND_PLAYER,
    Handicap,
    Match,
    ShowRound,
    Standing,
)
from mastermind_qt.play.saved import Summary
from mastermind_qt.play.snapshot import Task
from mastermind_qt.text import tr, translate
from mastermind_qt.text.board import labelled
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.actions.command import Command
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.modes.description import Description, InHistory, Option, Tile
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.presenter import (
    NextStep,
    PanelContents,
    Presenter,
    Result,
    Stakes,
    StateCard,
    Status,
)
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.labels import Line, Text
from mastermind_qt.ui.widgets.layouts import hbox

NEXT_REVIEW = Command("next-review", tr("Review the ne&xt round"), ShowRound())


def _unnamed(player: int) -> str:
    return translate("Match", "Player {number}").format(number=player + 1)


def _names(standing: Standing) -> list[str]:
    return [name or _unnamed(player) for player, name in enumerate(standing.names)]


def _who_played(game: Summary) -> str:
    stored = game.details.get("names")
    if not isinstance(stored, list) or len(stored) != 2 or not any(stored):
        return ""
    first, second = (
        FIRST_PLAYER.read(str(name)) or _unnamed(side) for side, name in enumerate(stored)
    )
    return translate("Match", "{first} against {second}").format(first=first, second=second)


def _handicap_name(handicap: Handicap) -> str:
    if handicap == Handicap():
        return translate("Match", "No handicap")
    #: {gift} is what that player is given: hints, or points to start with.
    whose = (translate("Match", "First: {gift}"), translate("Match", "Second: {gift}"))
    points = translate("Match", "+%n point(s)", None, handicap.points)
    return whose[handicap.side].format(
        gift=points if handicap.points else translate("Match", "hints")
    )


class MatchCard(StateCard):
    slim, share = True, 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._names = [Line(role="muted"), Line(role="muted")]
        self._scores = [Text(role="title"), Text(role="title")]
        grid = QGridLayout()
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
        self._choose = Text(self.tr("Review round"), "caption", wrap=False)
        self._note = Text(role="muted")
        self.add(grid, self._note, hbox(self._choose, *self._rounds, spacing=3))

    def show_state(self, presenter: Presenter) -> None:
        standing = presenter.snapshot.detail_as(Standing)
        for player, (name, score) in enumerate(zip(_names(standing), standing.scores, strict=True)):
            self._names[player].setText(name)
            self._scores[player].setText(str(score))
            self._scores[player].setAccessibleName(labelled(name, str(score)))
        rule = self.tr("The maker scores 1 for each row used, and 1 more if the code holds.")
        said, handicap = [] if standing.finished else [rule], standing.handicap
        if handicap.points or handicap.hints:
            lead = self.tr("{name} has a head start of %n point(s).", None, handicap.points)
            gift = self.tr("{name} may ask for hints.") if handicap.hints else lead
            said.append(gift.format(name=_names(standing)[handicap.side]))
        self._note.setText(" ".join(said))
        self._note.setVisible(bool(said))
        self._choose.setVisible(standing.finished)
        for index, button in enumerate(self._rounds):
            button.setVisible(standing.finished and index < standing.rounds)
            button.show_lit(index == standing.round)

    def _show_round(self, index: int) -> None:
        self.context.actions.intended.emit(ShowRound(index))


class MatchPresenter(Presenter):
    def name(self) -> str:
        standing = self.snapshot.detail_as(Standing)
        name = translate("Match", "Round {round} of {rounds}")
        return name.format(round=standing.round + 1, rounds=standing.rounds)

    def progress(self) -> str:
        return "" if self.snapshot.task is Task.HAND_OVER else super().progress()

    def status(self) -> Status:
        #: {maker}, {breaker} and {winner} are names that the players have typed.
        task, making = self.snapshot.task, translate("Match", "{maker} makes the code")
        lines = (translate("Match", "{breaker} is guessing"), *super().status()[1:])
        if task is Task.SET_CODE:
            detail = translate("Match", "{breaker}, look away.")
            lines = making, translate("Match", "{maker}, set your code"), detail
        elif task is Task.HAND_OVER:
            detail = translate("Match", "The code is set and hidden.")
            lines = making, translate("Match", "Over to {breaker}"), detail
        return Status(*map(self._filled, lines))

    def result(self) -> Result:
        standing = self.snapshot.detail_as(Standing)
        headline = translate("Match", "{maker}’s code held out!")
        if self.snapshot.outcome is Outcome.WON:
            count = len(self.snapshot.clues)
            headline = translate("Match", "{breaker} cracked it in %n!", None, count)
        points = standing.points[standing.round]
        said = [translate("Match", "{maker} scores %n point(s) for the code.", None, points)]
        if standing.finished and len(set(standing.scores)) == 1:
            said.append(translate("Match", "The match is a draw, at {more} each."))
        elif standing.finished:
            said.append(translate("Match", "{winner} wins the match, {more} to {fewer}!"))
        return Result(self._filled(headline), self._filled(" ".join(said)))

    def stakes(self) -> Stakes:
        price = translate("Match", "Hints cost you no points.")
        return super().stakes()._replace(price_of_help=price)

    def badges(self, session: Session) -> list[str]:
        return []

    def panel(self) -> PanelContents:
        caption = self._filled(translate("Match", "One thing for {breaker} to take away"))
        return (
            super().panel()._replace(cards=(MatchCard,), needs_status=True, review_caption=caption)
        )

    def next_steps(self) -> list[NextStep]:
        next_round = NextStep(commands.SUBMIT, "next-round", translate("Match", "Next round"))
        return [next_round] if self.snapshot.task is Task.GO_ON else []

    def _filled(self, text: str) -> str:
        standing = self.snapshot.detail_as(Standing)
        names, scores = _names(standing), standing.scores
        return text.format(
            maker=names[standing.round % 2],
            breaker=names[1 - standing.round % 2],
            winner=names[scores[1] > scores[0]],
            more=max(scores),
            fewer=min(scores),
        )


def describe() -> Description:
    line = translate("Match", "Take turns at this computer")
    rounds = {count: str(count) for count in ROUNDS.options}
    handicaps = {key: _handicap_name(each) for key, each in HANDICAPS.items()}
    endings = (Outcome.WON, Outcome.LOST, Outcome.GAVE_UP)
    results = dict.fromkeys(endings, translate("Match", "Finished"))
    return Description(
        Match,
        MatchPresenter,
        Tile(translate("Match", "Two players"), line, cluster(2, 0, 1)),
        [
            Option(FIRST_PLAYER, "player-1", _unnamed(0)),
            Option(SECOND_PLAYER, "player-2", _unnamed(1)),
            Option(ROUNDS, "rounds", translate("Match", "Rounds"), rounds),
            Option(HANDICAP, "handicap", translate("Match", "Handicap"), handicaps, labelled=False),
        ],
        translate(
            "Match",
            "One player hides a code, and the other tries to find it before the rows run out. "
            "Then they swap.",
        ),
        InHistory(translate("Match", "{variant}, match"), results, False, _who_played),
        in_coach_menu=[NEXT_REVIEW],
    )
