"""What the interface asks of a mode. The answers here suit a player who guesses the computer's
code, and each presenter changes only what it must."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication

from mastermind_qt.controllers.session import Session
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.scoring import Explanation, Feedback
from mastermind_qt.engine.variants import Face, variant_of
from mastermind_qt.models import evidence
from mastermind_qt.models.coach import Coaching
from mastermind_qt.models.evidence import Evidence
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.setting import Choices, Setting
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.protocol.deductions import Deduction
from mastermind_qt.text import coach, review
from mastermind_qt.text.board import code_in_prose, key_range, sentence
from mastermind_qt.text.hints import hint_in_words
from mastermind_qt.text.replies import reply_sentence
from mastermind_qt.text.steps import step_in_words
from mastermind_qt.text.variants import family_name, opening
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.emblems import Emblem
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.shell.menu import Entries
from mastermind_qt.ui.widgets.cards import Card

translate = QCoreApplication.translate

T = TypeVar("T")


class Status(NamedTuple):
    caption: str
    lead: str
    detail: str


class Tile(NamedTuple):
    """A choice in the chooser."""

    name: str
    line: str
    emblem: Emblem


@dataclass(frozen=True)
class Option(Generic[T]):
    """A setting in the chooser: a list of `names`, or else a text with `label` as placeholder."""

    setting: Setting[T]
    identifier: str
    label: str
    names: Mapping[T, str] | None = None


class WayOn(NamedTuple):
    """The button under the board that leads on."""

    action: str
    identifier: str
    text: str
    role: str = "primary"


class Context(NamedTuple):
    """What a screen's parts work with."""

    session: Session
    actions: Actions
    appearance: Appearance


class StateCard(Card):
    """One of those beside the board. It is built when it is first wanted."""

    elastic = True  # the last such card takes up the spare height

    def __init__(self, context: Context) -> None:
        super().__init__()
        self.context = context

    def show_state(self, presenter: "Presenter") -> None:
        raise NotImplementedError


class Presenter:
    """The class speaks of its mode, and an instance of one moment of a game."""

    mode: ClassVar[type[Mode]]
    plain: ClassVar[bool] = False  # whether its title says all that there is to say of its end
    counts_guesses: ClassVar[bool] = True  # in History

    def __init__(self, snapshot: Snapshot, coaching: Coaching) -> None:
        self.snapshot, self.coaching = snapshot, coaching
        self.family = family_name(variant_of(snapshot.rules))
        self.code = code_in_prose(snapshot.code or (), snapshot.face)

    @staticmethod
    def tile() -> Tile:
        raise NotImplementedError

    @staticmethod
    def options(today: date) -> list[Option[Any]]:
        """One for each in the mode's spec."""
        return []

    @staticmethod
    def summary(choices: Choices, session: Session) -> str | None:
        """For the chooser, in place of the number of codes."""
        return None

    @staticmethod
    def menu_entries() -> dict[str, Entries]:
        """What it adds to the "game" menu and to the "coach" menu."""
        return {}

    @staticmethod
    def kind_in_history() -> str:
        return "{variant}"

    @staticmethod
    def results_in_history() -> dict[Outcome, str]:
        """Where they are not the usual words."""
        return {}

    def name(self) -> str:
        #: {name} is that of a variant, such as Classic.
        practice = translate("Status", "{name} practice").format(name=self.family)
        return practice if self.snapshot.help.practice else self.family

    def title(self) -> str:
        count = len(self.snapshot.clues)
        return {
            Outcome.UNFINISHED: self.name(),
            #: The number of guesses.
            Outcome.WON: translate("Status", "Cracked in %n", None, count),
            Outcome.LOST: translate("Status", "Out of rows"),
            Outcome.GAVE_UP: translate("Status", "Code uncovered"),
        }[self.snapshot.outcome]

    def subtitle(self) -> list[str]:
        rules, face, over = self.snapshot.rules, self.snapshot.face, self.snapshot.over
        parts = [self.name()] if over else []
        if face is Face.LETTERS:
            parts.append(translate("Status", "five-letter words"))
        elif face is Face.DIGITS:
            parts.append(translate("Status", "%n different digit(s)", None, rules.length))
        else:
            if not over:
                parts.append(translate("Status", "%n peg(s)", None, rules.length))
                parts.append(translate("Status", "%n colour(s)", None, rules.symbols))
            allowed = translate("Status", "repeats allowed")
            parts.append(allowed if rules.repeats else translate("Status", "no repeats"))
        if rules.hard:
            #: Hard mode.
            parts.append(translate("Status", "hard"))
        return [*parts, *filter(None, [self.progress()])]

    def progress(self) -> str:
        rows, row = self.snapshot.rules.rows, self.snapshot.active_row + 1
        if self.snapshot.over or self.snapshot.task is Task.SET_CODE or row > rows:
            return ""
        return translate("Status", "guess {row} of {rows}").format(row=row, rows=rows)

    def status(self) -> Status:
        snapshot = self.snapshot
        if snapshot.over:
            code = translate("Status", "The code was {pegs}.").format(pegs=self.code)
            return Status(translate("Status", "Result"), self.ending(), code)
        if snapshot.clues:
            feedback = snapshot.clues[-1].feedback
            detail = (
                translate("Status", "A reply with no pegs tells you a lot."),
                translate("Status", "The small peg does not say which one."),
                translate("Status", "The order of the small pegs means nothing."),
            )[min(sum(feedback), 2)]
            reply = reply_sentence(feedback, snapshot.face)
            return Status(translate("Status", "Last reply"), reply, detail)
        lead = translate("Status", "Fill the row, then press Check")
        #: {first} and {last} are keys.
        detail = translate("Status", "Click or drag the pegs, or type {first} to {last}.")
        if snapshot.face is Face.LETTERS:
            lead = translate("Status", "Type a word, then press Check")
            detail = translate("Status", "The reply counts your letters, but does not say which.")
        detail = detail.format(**key_range(snapshot.rules))
        return Status(translate("Status", "Your turn"), lead, detail)

    def ending(self) -> str:
        count = len(self.snapshot.clues)
        if self.snapshot.outcome is Outcome.GAVE_UP:
            return translate("Status", "There is always another code")
        if self.snapshot.outcome is Outcome.LOST:
            return translate("Status", "This one got away")
        if count == 1:
            return translate("Status", "You won with your first guess!")
        return translate("Status", "You won in %n guess(es)!", None, count)

    def last_words(self) -> list[str]:
        """Spoken as the game ends. A winning row has just said the code."""
        status, said = self.status(), [sentence(self.title())]
        if self.snapshot.outcome is not Outcome.WON:
            said.append(status.detail)
        return said if self.plain else [*said, status.lead]

    def finding(self) -> str:
        """What the solver has found, to be spoken."""
        snapshot, coaching = self.snapshot, self.coaching
        if coaching.suggestion is not None:
            return coach.spoken_advice(coaching.suggestion, snapshot.face)
        said = [] if coaching.hint is None else [hint_in_words(coaching.hint, snapshot)]
        if coaching.reading.unfolded:
            said += [step_in_words(step, snapshot.rules, snapshot.clues) for step in self.steps()]
        elif snapshot.explained_row is not None and coaching.verdict is not None:
            heading, reason = self.reviewed()
            said += [sentence(heading), reason]
        return " ".join(said)

    def reviewed(self) -> tuple[str, str]:
        """A heading and a reason: of the guess that was chosen, or else the takeaway."""
        snapshot, coaching = self.snapshot, self.coaching
        if coaching.reviewed_row is not None and (verdict := coaching.verdict) is not None:
            reason = review.reason(verdict, snapshot.rules, snapshot.clues)
            return review.heading(coaching.reviewed_row, verdict), reason
        if coaching.graded:
            return review.nothing_to_mend(len(coaching.graded))
        return translate("Review", "One moment"), translate(
            "Review", "I am looking at your guesses."
        )

    def steps(self) -> tuple[Deduction, ...]:
        """Those on show."""
        explained = self.coaching.hint or self.coaching.solution
        return explained.steps if explained and self.coaching.reading.unfolded else ()

    def chosen_step(self) -> int | None:
        """A hint opens on its last step, and a solution on none."""
        chosen, count = self.coaching.reading.step, len(self.steps())
        if chosen is None and self.coaching.hint is not None:
            chosen = count - 1
        return chosen if count else None

    def scoring(self) -> Explanation | None:
        """Beside a review, a chosen row shows its cause until its reply is asked about."""
        wanted = self.coaching.reading.scoring or not self.coaching.shown
        return self.snapshot.explanation if wanted else None

    def goal(self) -> str:
        """How the rules begin."""
        rows = self.snapshot.rules.rows
        return translate(
            "Rules", "The computer has hidden a code. You have %n guess(es).", None, rows
        )

    def tip(self) -> str:
        tips = (
            opening(self.snapshot.rules),
            translate(
                "Tip", "Tip: right-click a peg in the tray to mark it as ruled out or certain."
            ),
            translate("Tip", "Tip: the padlock on a peg holds it in place for the next row."),
            translate("Tip", "Tip: click a row’s number to copy that guess."),
            translate(
                "Tip", "Tip: before you check, ask whether your guess fits every reply so far."
            ),
        )
        return tips[min(len(self.snapshot.clues), len(tips) - 1)]

    def price_of_help(self) -> str:
        if self.snapshot.help.assisted:
            return translate("Status", "This game has had help.")
        if self.snapshot.help.practice or not self.mode.spec.counted:
            return translate("Status", "History notes which games had help.")
        return translate("Status", "A win with help sets no record.")

    def before_giving_up(self) -> str:
        return translate("Status", "Give up, and see the code?")

    def streak(self, session: Session) -> str:
        """Shown with the game code."""
        return ""

    def cards(self) -> list[type[StateCard]]:
        """Its own, which stand under the status."""
        return []

    def needs_the_panel(self) -> bool:
        """Then its cards take the legend's room, and a folded panel comes out."""
        return False

    def way_on(self) -> WayOn | None:
        return None

    def counts(self) -> tuple[int | None, ...]:
        """The codes left after each row."""
        return self.coaching.counts

    def true_replies(self) -> Mapping[int, Feedback]:
        """For the rows that were given wrong ones."""
        return {}

    def evidence(self) -> Evidence:
        snapshot, coaching = self.snapshot, self.coaching
        if snapshot.help.misfit is not None:
            return evidence.of_misfit(snapshot.help.misfit, snapshot.active_row, snapshot.clues)
        if (step := self.chosen_step()) is not None:
            return evidence.of_step(self.steps()[step], snapshot.clues)
        if coaching.hint is not None:
            return Evidence(ghosts=evidence.ghosts(coaching.hint.facts))
        misfit = coaching.verdict and review.shown_misfit(coaching.verdict)
        if misfit and coaching.reviewed_row is not None and self.scoring() is None:
            return evidence.of_misfit(misfit, coaching.reviewed_row, snapshot.clues)
        return Evidence()
