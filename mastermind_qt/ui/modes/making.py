"""The computer as the one that guesses: what it is thinking, and what the player is to do."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.scoring import Feedback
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
from mastermind_qt.text import advice, tr, translate
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.answer import answer_of
from mastermind_qt.text.board import code_in_prose, sentence
from mastermind_qt.text.numbers import numbers_from_one
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.actions.command import Command, Entries, Menu
from mastermind_qt.ui.coach.count import CodesLeft, Waiting
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.modes.description import Description, InHistory, Option, Tile
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.replies import paint_reply
from mastermind_qt.ui.presenter import NextStep, PanelContents, Presenter, Result, StateCard, Status
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.keys import is_typing
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox

START = Command("make-a-code", tr("&Start"), commands.start(Making))
KEEP_IN_HEAD = Command(
    "keep-in-head",
    tr("&Keep it in my head"),
    KeepCodeInHead(),
    ("Ctrl+M",),
    mac_keys=("Ctrl+Shift+M",),  # Cmd+M minimises
)
PAUSE = Command("pause", tr("&Pause or go on"), TogglePause(), ("Ctrl+P",))
STEP_ON = Command("step-on", tr("&One step"), StepOn())
ENTER_CODE = Command("enter-code", tr("&Enter my code"), EnterCode())
AMEND = Command("amend", tr("&Correct the last reply"), intents.Amend())
BACK = Command("back", tr("&Back to the reply"), intents.BackToReply(), board_key="Esc")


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
        from mastermind_qt.ui.coach.advice import AdviceView

        super().__init__(context)
        self._choice = OpponentChoice(self.tr("Opponent"), "opponent", advice.strategy_names())
        self._choice.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._choice.activated.connect(self._choose)
        self._about, self._count = Text(role="muted"), CodesLeft()
        self._advice = AdviceView(context.scale, "opponent")
        self._enter = ActionButton(context.actions[ENTER_CODE])
        self.add(hbox(grow(Text(self.tr("Opponent"), "caption")), self._choice))
        self.add(self._about, self._count, Waiting(context.session.board))
        self.add(grow(self._advice), STRETCH, self._enter)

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
        self._count.show_count(presenter.findings.tally, snapshot.rules)
        self._advice.show_advice(presenter.findings.suggestion, snapshot.alphabet)
        self._enter.setVisible(snapshot.allows(EnterCode) and snapshot.amended_row is None)

    def _choose(self) -> None:
        # A resumed game may have another opponent than the settings, so both are told.
        session = self.context.session
        choices = session.services.settings.choices.having(OPPONENT, self._choice.currentData())
        session.play.send(intents.ChangeOptions(choices))
        session.services.settings.adopt(choices)


class MakingPresenter(Presenter):
    @property
    def _opponent(self) -> Opponent:
        return self.snapshot.detail_as(Opponent)

    def name(self) -> str:
        return translate("Making", "Your code")

    def result(self) -> Result:
        if self.snapshot.triumph:
            line = translate("Making", "The computer ran out of rows.")
            return Result(translate("Making", "Your code held out!"), line)
        #: The number of guesses.
        headline = translate("Making", "The computer took %n", None, len(self.snapshot.clues))
        if answer_of(self.snapshot):  # a word has a line of its own
            return Result(headline, "")
        code = code_in_prose(self.snapshot.code or (), self.snapshot.alphabet)
        return Result(headline, translate("Making", "It was {pegs}.").format(pegs=code))

    def status(self) -> Status:
        return Status(translate("Making", "The computer guesses"), *self._lines())

    def finding(self) -> str:
        if self.findings.conflict or self.snapshot.true_replies:
            lead, detail = self._lines()
            return f"{sentence(lead)} {detail}"
        running = self.snapshot.task is Task.WATCH and not self._opponent.paused
        return "" if running and self.findings.suggestion else super().finding()

    def panel(self) -> PanelContents:
        return super().panel()._replace(cards=() if self.findings.coached else (OpponentCard,))

    def next_steps(self) -> list[NextStep]:
        task = self.snapshot.task
        if task is Task.GO_ON:
            return [NextStep(commands.SUBMIT, "submit", translate("Making", "Correct the replies"))]
        if task is Task.SET_CODE:
            in_head = translate("Making", "Keep it in my head")
            return [NextStep(KEEP_IN_HEAD, "keep-in-head", in_head, "plain")]
        if not self.snapshot.allows(TogglePause):
            return []
        pause, go_on = translate("Making", "Pause"), translate("Making", "Go on")
        return [
            NextStep(PAUSE, "pause", go_on if self._opponent.paused else pause, "plain"),
            NextStep(STEP_ON, "step-on", translate("Making", "One step"), "plain"),
        ]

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
        if self.findings.conflict:
            lead = wording(snapshot.alphabet).nothing_fits_replies()
            detail = translate(
                "Making", "Click one to correct it, or enter your code to find the slip."
            )
            return lead.format(rows=numbers_from_one(self.findings.conflict)), detail
        if self.findings.failed and snapshot.draft is not None and snapshot.draft.gaps:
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
        (row, true), *others = self.snapshot.true_replies.items()
        if others:
            lead = translate("Making", "%n reply(s) were wrong", None, len(others) + 1)
            return lead, translate("Making", "Each marked row shows what it should have been.")
        detail = translate(
            "Making", "For your code it should be {exact} in place, {misplaced} misplaced."
        )
        lead = translate("Making", "The reply to guess {row} was wrong")
        return lead.format(row=row + 1), detail.format(**true._asdict())


def describe() -> Description:
    line = translate("Making", "Watch it think, or give the replies")
    #: Said of the player's code, here and in "Cracked".
    held_out = translate("Making", "Held out")
    cracked = translate("Making", "Cracked")
    results = {Outcome.WON: cracked, Outcome.LOST: held_out, Outcome.GAVE_UP: held_out}
    entries: Entries = [START, None, KEEP_IN_HEAD, PAUSE, STEP_ON, ENTER_CODE, AMEND, BACK]
    return Description(
        Making,
        MakingPresenter,
        Tile(translate("Making", "Computer breaks yours"), line, _reply),
        [Option(OPPONENT, "opponent", translate("Making", "Opponent"), advice.strategy_names())],
        translate(
            "Making", "You hide a code, and the computer tries to find it before the rows run out."
        ),
        InHistory(translate("Making", "{variant}, computer"), results),
        in_game_menu=[Menu(translate("Menu", "&Computer breaks your code"), entries)],
    )
