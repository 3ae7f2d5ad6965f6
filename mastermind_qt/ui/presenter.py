"""What the interface says about one moment of a game. These words suit a player who guesses the
computer's code, and each mode's presenter changes only what it must."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QCoreApplication

from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.game import Outcome
from mastermind_qt.models.board import Update
from mastermind_qt.play.intents import Aid
from mastermind_qt.play.snapshot import Task
from mastermind_qt.text import result
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.replies import reply_sentence
from mastermind_qt.text.variants import short_name
from mastermind_qt.ui.actions.command import Command
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.cards import Card

translate = QCoreApplication.translate


class Status(NamedTuple):
    caption: str
    lead: str
    detail: str


class Result(NamedTuple):
    headline: str
    line: str
    waits: bool = False  # whether the line may still change with what the solver finds
    starred: bool = False


class Stakes(NamedTuple):
    """What help and giving up would cost."""

    price_of_help: str
    before_help: str  # asked where the mode guards against help
    before_giving_up: str


class NextStep(NamedTuple):
    """A button under the board that leads on."""

    command: Command
    identifier: str
    text: str
    role: str = "primary"


class StateCard(Card):
    """One of those beside the board. It is built when it is first wanted."""

    share = 1  # of the panel's height; with none, it is as short as it can be

    def __init__(self, context: Context) -> None:
        super().__init__(context.scale)
        self.context = context

    def show_state(self, presenter: "Presenter") -> None:
        raise NotImplementedError


class PanelContents(NamedTuple):
    review_caption: str
    again: str  # on the button that deals the next game
    cards: tuple[type[StateCard], ...] = ()  # the mode's own, which stand under the status
    last_cards: tuple[type[StateCard], ...] = ()  # under the notebook and the coach
    needed: bool = False  # then its cards take the legend's room, and a folded panel comes out
    shows_status: bool = True
    needs_status: bool = False  # then it stays above the notebook, also after one's first games


class Presenter:
    dodged = False  # whether the replies were chosen against the player, and so were not luck

    def __init__(self, update: Update, *, counted: bool = False) -> None:
        """A game that is `counted` in Statistics earns stars and sets records."""
        self.update, self._counted = update, counted
        self.snapshot, self.findings, self.viewing, _ = update
        self.family = short_name(self.snapshot.rules)

    def name(self) -> str:
        #: {name} is that of a variant, such as Classic.
        practice = translate("Status", "{name} practice").format(name=self.family)
        return practice if self.snapshot.help.practice else self.family

    def subtitle(self) -> list[str]:
        rules = self.snapshot.rules
        parts = wording(rules.alphabet).subtitle(rules)
        if rules.hard:
            parts.append(translate("Status", "guesses must fit"))
        if self.snapshot.friend is not None and not self.snapshot.over:
            parts.append(result.friends_score(self.snapshot.friend))
        return [*parts, *filter(None, [self.progress()])]

    def progress(self) -> str:
        rows, row = self.snapshot.rules.rows, self.snapshot.active_row + 1
        if self.snapshot.over or self.snapshot.task is Task.SET_CODE or row > rows:
            return ""
        return translate("Status", "guess {row} of {rows}").format(row=row, rows=rows)

    def status(self) -> Status:
        """While the game goes on."""
        snapshot = self.snapshot
        if snapshot.clues:
            feedback = snapshot.clues[-1].feedback
            detail = (
                translate("Status", "A reply with no pegs tells you a lot."),
                translate("Status", "The small peg does not say which one."),
                translate("Status", "The order of the small pegs means nothing."),
            )[min(sum(feedback), 2)]
            reply = reply_sentence(feedback, snapshot.alphabet)
            return Status(translate("Status", "Last reply"), reply, detail)
        lead = wording(snapshot.alphabet).task(snapshot.rules)
        detail = translate("Status", "Make a guess, and small pegs will tell you how close it is.")
        if snapshot.friend is not None:
            return Status(lead, result.friends_score(snapshot.friend), detail)
        return Status(translate("Status", "Your goal"), lead, detail)

    def headline(self) -> str:
        """The one line that a small window always shows."""
        return self.result().headline if self.snapshot.over else self.status().lead

    def result(self) -> Result:
        snapshot, verdicts = self.snapshot, list((self.findings.graded or {}).values())
        waits = snapshot.reviewable and not verdicts
        if snapshot.outcome is Outcome.WON:
            #: The number of guesses.
            headline = translate("Status", "Cracked in %n!", None, len(snapshot.clues))
            return Result(
                headline, result.praise(verdicts) if verdicts else "", waits, self._counted
            )
        headline = translate("Status", "This one got away")
        if snapshot.outcome is Outcome.GAVE_UP:
            headline = translate("Status", "Here is the code")
        elif any(clue.feedback.exact == snapshot.rules.length - 1 for clue in snapshot.clues):
            headline = translate("Status", "So close!")
        return Result(headline, result.how_near(snapshot.clues, verdicts), waits)

    def badges(self, session: Session) -> list[str]:
        """What sets a finished game apart. It may read the stored games."""
        snapshot, game_id = self.snapshot, session.play.autosave.game_id
        won, said = snapshot.outcome is Outcome.WON, []
        if won and snapshot.help.assisted:
            said.append(translate("Status", "With help"))
        if snapshot.friend is not None:
            said.append(result.against_friend(snapshot.friend, len(snapshot.clues) if won else 0))
        if won and game_id is not None:
            records = session.services.repository.records(game_id)
            said += result.records_in_words(records, snapshot.rules)
        return said

    def stakes(self) -> Stakes:
        price = translate("Status", "A win with help sets no record.")
        if self.snapshot.help.assisted:
            price = translate("Status", "This game has had help.")
        elif self.snapshot.help.practice or not self._counted:
            price = translate("Status", "History notes which games had help.")
        return Stakes(
            price,
            translate("Status", "Take help? A win with help sets no record."),
            translate("Status", "Give up, and see the code?"),
        )

    def panel(self) -> PanelContents:
        return PanelContents(
            translate("Review", "One thing to take away"),
            translate("Status", "Play again"),
        )

    @property
    def has_notebook(self) -> bool:
        """Steps that are no hint's have a grid of their own."""
        snapshot, found = self.snapshot, self.findings
        guessing = snapshot.task is Task.GUESS and bool(snapshot.clues) and not snapshot.over
        aiding = found.coached and snapshot.help.aid is not None
        return guessing and snapshot.notebook is not None and (aiding or not found.steps)

    @property
    def has_method_card(self) -> bool:
        """It makes way for the coach's advice, but not for the list, which it is used with."""
        snapshot = self.snapshot
        advised = self.findings.coached and snapshot.help.aid not in (None, Aid.LIST)
        return snapshot.help.card and snapshot.task is Task.GUESS and not (snapshot.over or advised)

    def next_steps(self) -> list[NextStep]:
        return []

    def finding(self) -> str:
        """What the solver has found, to be spoken."""
        if self.has_method_card:
            from mastermind_qt.text.method import spoken_card

            return spoken_card(self.update)
        if not (self.snapshot.help.aid or self.findings.suggestion or self.snapshot.over):
            return ""
        from mastermind_qt.text.findings import spoken_findings

        return spoken_findings(self.update)

    def briefing(self, style: ReplyStyle) -> list[str]:
        """What is spoken when an exercise is set, and when an answer to it is judged."""
        return []


Present = Callable[[Update], Presenter]
