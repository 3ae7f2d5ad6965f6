"""What the interface asks of a mode. The answers here suit a player who guesses the computer's
code, and each presenter changes only what it must."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from PySide6.QtCore import QCoreApplication

from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.alphabets import COLOURS, DIGITS, ENGLISH
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.scoring import Explanation, Feedback
from mastermind_qt.engine.variants import variant_of
from mastermind_qt.models import evidence
from mastermind_qt.models.coach import Coaching
from mastermind_qt.models.evidence import Evidence
from mastermind_qt.play import intents
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.setting import Setting
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.protocol.deductions import Deduction
from mastermind_qt.text import advice, result, review
from mastermind_qt.text.board import code_in_prose, sentence
from mastermind_qt.text.hints import hint_in_words
from mastermind_qt.text.replies import reply_sentence
from mastermind_qt.text.steps import step_in_words
from mastermind_qt.text.variants import family_name, opening
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.emblems import Emblem
from mastermind_qt.ui.shell.menu import Entries
from mastermind_qt.ui.widgets.cards import Card

translate = QCoreApplication.translate

T = TypeVar("T")


class Status(NamedTuple):
    caption: str
    lead: str
    detail: str


class Result(NamedTuple):
    headline: str
    line: str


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


class NextStep(NamedTuple):
    """A button under the board that leads on."""

    action: str
    identifier: str
    text: str
    role: str = "primary"


class StateCard(Card):
    """One of those beside the board. It is built when it is first wanted."""

    elastic = True  # the last such card takes up the spare height

    def __init__(self, context: Context) -> None:
        super().__init__(context.scale)
        self.context = context

    def show_state(self, presenter: "Presenter") -> None:
        raise NotImplementedError


class Presenter:
    """The class speaks of its mode, and an instance of one moment of a game."""

    mode: ClassVar[type[Mode]]
    counts_guesses: ClassVar[bool] = True  # in History
    shows_status: ClassVar[bool] = True  # or else its own card says what to do
    has_stars: ClassVar[bool] = False  # for a win, once its guesses are graded

    def __init__(self, snapshot: Snapshot, coaching: Coaching) -> None:
        self.snapshot, self.coaching = snapshot, coaching
        self.family = family_name(variant_of(snapshot.rules))
        self.code = code_in_prose(snapshot.code or (), snapshot.alphabet)

    @staticmethod
    def tile() -> Tile | None:
        """None if it is started from a screen of its own."""
        return None

    @staticmethod
    def options() -> list[Option[Any]]:
        """One for each in the mode's spec."""
        return []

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

    def subtitle(self) -> list[str]:
        rules, alphabet = self.snapshot.rules, self.snapshot.alphabet
        if alphabet == ENGLISH:
            parts = [translate("Status", "five-letter English words")]
        elif alphabet == DIGITS:
            parts = [translate("Status", "%n different digit(s)", None, rules.length)]
        else:
            allowed = translate("Status", "repeats allowed")
            parts = [
                translate("Status", "%n peg(s)", None, rules.length),
                translate("Status", "%n colour(s)", None, rules.symbols),
                allowed if rules.repeats else translate("Status", "no repeats"),
            ]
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
        length = snapshot.rules.length
        lead = {
            COLOURS: translate("Status", "Find the hidden row of %n peg(s)", None, length),
            DIGITS: translate("Status", "Find the %n hidden digit(s)", None, length),
            #: In any other language, say that the word is English.
            ENGLISH: translate("Status", "Find the hidden word"),
        }[snapshot.alphabet]
        detail = translate("Status", "Make a guess, and small pegs will tell you how close it is.")
        if snapshot.friend is not None:
            return Status(lead, result.friends_score(snapshot.friend), detail)
        return Status(translate("Status", "Your goal"), lead, detail)

    def headline(self) -> str:
        """The one line that a small window always shows."""
        return self.result().headline if self.snapshot.over else self.status().lead

    def result(self) -> Result:
        snapshot, verdicts = self.snapshot, list((self.coaching.graded or {}).values())
        if snapshot.outcome is Outcome.WON:
            #: The number of guesses.
            headline = translate("Status", "Cracked in %n!", None, len(snapshot.clues))
            return Result(headline, result.praise(verdicts) if verdicts else "")
        headline = translate("Status", "This one got away")
        if snapshot.outcome is Outcome.GAVE_UP:
            headline = translate("Status", "Here is the code")
        elif any(clue.feedback.exact == snapshot.rules.length - 1 for clue in snapshot.clues):
            headline = translate("Status", "So close!")
        return Result(headline, result.how_near(snapshot.clues, verdicts))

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

    @property
    def starred(self) -> bool:
        return self.has_stars and self.snapshot.outcome is Outcome.WON

    def celebrates(self) -> bool:
        return self.snapshot.outcome is Outcome.WON

    def again(self) -> str:
        """The button that deals the next game."""
        return translate("Status", "Play again")

    def last_words(self) -> list[str]:
        """Spoken as the game ends. A winning row has just said the code."""
        ending = self.result()
        said = [sentence(ending.headline)]
        if self.snapshot.outcome is not Outcome.WON and self.code:
            said.append(translate("Status", "The code was {pegs}.").format(pegs=self.code))
        return said if self.snapshot.allows(intents.Review) else [*said, ending.line]

    def finding(self) -> str:
        """What the solver has found, to be spoken."""
        snapshot, coaching = self.snapshot, self.coaching
        if coaching.suggestion is not None:
            return advice.spoken_advice(coaching.suggestion, snapshot.alphabet)
        said = [] if coaching.hint is None else [hint_in_words(coaching.hint, snapshot)]
        if coaching.reading.unfolded:
            said += [step_in_words(step, snapshot.rules, snapshot.clues) for step in self.steps()]
        elif snapshot.explained_row is not None and coaching.verdict is not None:
            heading, reason = self.reviewed()
            said += [sentence(heading), reason]
        return " ".join(said)

    def briefing(self, style: ReplyStyle) -> list[str]:
        """Spoken when an exercise is set, and when an answer to it is judged."""
        return []

    def reward(self) -> str:
        """Spoken once the guesses of a finished game are graded."""
        if self.coaching.stars is None:
            return ""
        line, stars = self.result().line, result.stars_in_words(self.coaching.stars)
        return f"{stars} {line}" if self.starred else line

    def review_caption(self) -> str:
        return translate("Review", "One thing to take away")

    def reviewed(self) -> tuple[str, str]:
        """A heading and a reason: of the guess that was chosen, or else the takeaway."""
        snapshot, coaching = self.snapshot, self.coaching
        if coaching.reviewed_row is not None and (verdict := coaching.verdict) is not None:
            reason = review.reason(verdict, snapshot.rules, snapshot.clues)
            return review.heading(coaching.reviewed_row, verdict), reason
        if coaching.graded:
            return review.nothing_to_mend(len(coaching.graded))
        if coaching.failed:
            reason = translate("Review", "Your guesses could not be graded.")
            return translate("Review", "No review yet"), reason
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

    def before_help(self) -> str:
        """Asked where the mode guards against help."""
        return translate("Status", "Take help? A win with help sets no record.")

    def cards(self) -> list[type[StateCard]]:
        """Its own, which stand under the status."""
        return []

    def needs_the_panel(self) -> bool:
        """Then its cards take the legend's room, and a folded panel comes out."""
        return False

    def next_steps(self) -> list[NextStep]:
        return []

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
