"""The computer as the one that guesses: what it is thinking, and what the player is to do."""

import sys
from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QCoreApplication, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QHBoxLayout

from mastermind_qt.engine.alphabets import ENGLISH
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.models.evidence import Evidence
from mastermind_qt.modes.making import (
    OPPONENT,
    EnterCode,
    KeepCodeInHead,
    Making,
    Opponent,
    StepOn,
    TogglePause,
)
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Task
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.text import advice
from mastermind_qt.text.board import sentence
from mastermind_qt.text.numbers import numbers_from_one
from mastermind_qt.ui.coach.advice import AdviceView
from mastermind_qt.ui.coach.count import CodesLeft, Waiting
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.modes.presenter import (
    NextStep,
    Option,
    Presenter,
    Result,
    StateCard,
    Status,
    Tile,
)
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.replies import paint_reply
from mastermind_qt.ui.shell.keys import is_typing
from mastermind_qt.ui.shell.menu import Entries, Item, Menu
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.labels import Text

translate = QCoreApplication.translate


def _reply(painter: QPainter, box: QRectF, appearance: Appearance) -> None:
    paint_reply(painter, box.adjusted(2, 2, -2, -2), 4, Feedback(2, 1), appearance)


class OpponentChoice(Choice):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_typing(event):
            event.ignore()
        else:
            super().keyPressEvent(event)


class OpponentCard(StateCard):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._choice = OpponentChoice(self.tr("Opponent"), "opponent", advice.strategy_names())
        self._choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._choice.activated.connect(self._choose)
        self._about, self._count = Text(role="muted"), CodesLeft()
        self._advice = AdviceView(context.scale, "opponent")
        self._enter = ActionButton(context.actions["enter-code"])
        top = QHBoxLayout()
        top.addWidget(Text(self.tr("Opponent"), "caption"), 1)
        top.addWidget(self._choice)
        self.column.addLayout(top)
        self.add(self._about, self._count, Waiting(context.session.coach.model))
        self.column.addWidget(self._advice, 1)
        self.column.addStretch()
        self.column.addWidget(self._enter)

    def show_state(self, presenter: Presenter) -> None:
        snapshot = presenter.snapshot
        opponent = snapshot.detail_as(Opponent)
        self._choice.choose(opponent.strategy)
        self._about.setText(
            {
                Strategy.PERFECT: self.tr("It plays for the fewest guesses on average."),
                Strategy.KNUTH: self.tr(
                    "Donald Knuth’s method: it picks the guess whose worst reply leaves the "
                    "fewest codes."
                ),
                Strategy.CASUAL: self.tr("It plays any code that fits the replies."),
            }[opponent.strategy]
        )
        self._count.show_count(opponent.tally, snapshot.rules)
        self._advice.show_advice(opponent.suggestion, snapshot.alphabet)
        self._enter.setVisible(snapshot.allows(EnterCode) and snapshot.amended_row is None)

    def _choose(self) -> None:
        # A resumed game may have another opponent than the settings, so both are told.
        session = self.context.session
        choices = session.services.settings.choices.having(OPPONENT, self._choice.currentData())
        session.play.send(intents.ChangeOptions(choices))
        session.services.settings.adopt(choices)


class MakingPresenter(Presenter):
    mode = Making

    @staticmethod
    def tile() -> Tile:
        line = translate("Making", "Watch it think, or give the replies")
        return Tile(translate("Making", "Computer breaks yours"), line, _reply)

    @staticmethod
    def options() -> list[Option[Any]]:
        return [
            Option(OPPONENT, "opponent", translate("Making", "Opponent"), advice.strategy_names())
        ]

    @staticmethod
    def menu_entries() -> dict[str, Entries]:
        key = "Ctrl+Shift+M" if sys.platform == "darwin" else "Ctrl+M"  # Cmd+M minimises
        back = translate("Menu", "&Back to the reply")
        entries: Entries = [
            Item("make-a-code", translate("Menu", "&Start"), starts=Making),
            None,
            Item(
                "keep-in-head", translate("Menu", "&Keep it in my head"), (key,), KeepCodeInHead()
            ),
            Item("pause", translate("Menu", "&Pause or go on"), ("Ctrl+P",), TogglePause()),
            Item("step-on", translate("Menu", "&One step"), intent=StepOn()),
            Item("enter-code", translate("Menu", "&Enter my code"), intent=EnterCode()),
            Item("amend", translate("Menu", "&Correct the last reply"), intent=intents.Amend()),
            Item("back", back, intent=intents.BackToReply(), hint="Esc"),
        ]
        return {"game": [Menu(translate("Menu", "&Computer breaks your code"), entries)]}

    @staticmethod
    def kind_in_history() -> str:
        return translate("Making", "{variant}, computer")

    @staticmethod
    def results_in_history() -> dict[Outcome, str]:
        #: Said of the player's code, here and in "Cracked".
        held_out = translate("Making", "Held out")
        cracked = translate("Making", "Cracked")
        return {Outcome.WON: cracked, Outcome.LOST: held_out, Outcome.GAVE_UP: held_out}

    @property
    def _opponent(self) -> Opponent:
        return self.snapshot.detail_as(Opponent)

    def name(self) -> str:
        return translate("Making", "Your code")

    def result(self) -> Result:
        if self.celebrates():
            line = translate("Making", "The computer ran out of rows.")
            return Result(translate("Making", "Your code held out!"), line)
        #: The number of guesses.
        headline = translate("Making", "The computer took %n", None, len(self.snapshot.clues))
        return Result(headline, translate("Making", "It was {pegs}.").format(pegs=self.code))

    def celebrates(self) -> bool:
        return self.snapshot.outcome is not Outcome.WON

    def reward(self) -> str:
        return ""

    def status(self) -> Status:
        return Status(translate("Making", "The computer guesses"), *self._lines())

    def finding(self) -> str:
        running = self.snapshot.task is Task.WATCH and not self._opponent.paused
        if (suggestion := self._opponent.suggestion) is not None and not running:
            return advice.spoken_advice(suggestion, self.snapshot.alphabet)
        lead, detail = self._lines()
        return (
            f"{sentence(lead)} {detail}"
            if self.evidence().rows and not self.coaching.shown
            else super().finding()
        )

    def goal(self) -> str:
        return translate(
            "Making", "You hide a code, and the computer tries to find it before the rows run out."
        )

    def cards(self) -> list[type[StateCard]]:
        return [] if self.coaching.shown else [OpponentCard]

    def next_steps(self) -> list[NextStep]:
        task = self.snapshot.task
        if task is Task.GO_ON:
            return [NextStep("submit", "submit", translate("Making", "Correct the replies"))]
        if task is Task.SET_CODE:
            in_head = translate("Making", "Keep it in my head")
            return [NextStep("keep-in-head", "keep-in-head", in_head, "plain")]
        if not self.snapshot.allows(TogglePause):
            return []
        pause, go_on = translate("Making", "Pause"), translate("Making", "Go on")
        return [
            NextStep("pause", "pause", go_on if self._opponent.paused else pause, "plain"),
            NextStep("step-on", "step-on", translate("Making", "One step"), "plain"),
        ]

    def counts(self) -> tuple[int | None, ...]:
        return self._opponent.counts

    def true_replies(self) -> Mapping[int, Feedback]:
        return self._opponent.wrong_replies

    def evidence(self) -> Evidence:
        rows = frozenset(self._opponent.wrong_replies or self._opponent.conflict or ())
        return Evidence(rows) if rows else super().evidence()

    def _lines(self) -> tuple[str, str]:
        snapshot = self.snapshot
        if snapshot.task is Task.SET_CODE:
            detail = translate("Making", "The computer is never shown it. Or keep it in your head.")
            return translate("Making", "Fill in your code"), detail
        if snapshot.task is Task.GO_ON:
            return self._wrong_replies()
        if snapshot.amended_row is not None:
            lead = translate("Making", "Reply to guess {row} again")
            detail = translate(
                "Making", "Set the reply, then press Check. Esc leaves it as it was."
            )
            return lead.format(row=snapshot.amended_row + 1), detail
        if self._opponent.conflict:
            #: {rows} is a list of numbers, such as "1, 2 and 4".
            lead = translate("Making", "No code fits replies {rows}")
            if snapshot.alphabet == ENGLISH:
                lead = translate("Making", "No word that I know fits replies {rows}")
            detail = translate(
                "Making", "Click one to correct it, or enter your code to find the slip."
            )
            return lead.format(rows=numbers_from_one(self._opponent.conflict)), detail
        if self.coaching.failed and snapshot.draft is not None and snapshot.draft.gaps:
            return translate("Making", "The computer could not choose a guess"), ""
        if snapshot.task is Task.WATCH and self._opponent.paused:
            detail = translate("Making", "One step scores this guess, and waits again.")
            return translate("Making", "The computer is waiting"), detail
        if snapshot.task is Task.WATCH:
            detail = translate("Making", "Pause it to read why it chose each guess.")
            return translate("Making", "The computer is playing"), detail
        detail = translate("Making", "Use the numbers below the board, or type both.")
        return translate("Making", "Set the reply, then press Check"), detail

    def _wrong_replies(self) -> tuple[str, str]:
        (row, true), *others = self._opponent.wrong_replies.items()
        if others:
            lead = translate("Making", "%n reply(s) were wrong", None, len(others) + 1)
            return lead, translate("Making", "Each marked row shows what it should have been.")
        detail = translate(
            "Making", "For your code it should be {exact} in place, {misplaced} misplaced."
        )
        lead = translate("Making", "The reply to guess {row} was wrong")
        return lead.format(row=row + 1), detail.format(**true._asdict())
