"""The verdict on one guess: its grade, the reason, and the evidence."""

from enum import Flag, auto

from PySide6.QtWidgets import QWidget

from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import Grade, Verdict
from mastermind_qt.text import review
from mastermind_qt.text.board import labelled, pegs_name, sentence
from mastermind_qt.text.sentences import Words, joined, paragraph
from mastermind_qt.text.steps import step_in_words
from mastermind_qt.ui.coach.groups import CodeGroups
from mastermind_qt.ui.coach.splits import SplitChart
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, grow, hbox, vbox
from mastermind_qt.ui.widgets.picture import PegStrip
from mastermind_qt.ui.widgets.sentence_text import SentenceText

MOST_ALIKE = 3


class Part(Flag):
    """The parts of the evidence. Each is shown only if the verdict has it."""

    NONE = 0
    NUMBERS = auto()
    ALIKE = auto()  # codes that the guess could not tell apart
    BETTER_GUESS = auto()
    SPLIT = auto()  # as bars, or as the codes themselves if they are few
    BETTER_SPLIT = auto()  # beside the guess's own


class VerdictView(QWidget):
    def __init__(self, context: Context, *between: QWidget) -> None:
        """The caller's own widgets stand `between` the reason and the evidence."""
        super().__init__()
        scale = context.scale
        self._heading = Text(role="lead", stop=False)
        self._reason = SentenceText(context.appearance)
        self._numbers = Text(role="muted", identifier="verdict-numbers")
        self._alike_caption = Text(self.tr("It could not tell these apart:"), "caption")
        self._alike = [PegStrip(scale * 0.75) for _ in range(MOST_ALIKE)]
        self._steps = SentenceText(context.appearance, "muted")
        self._better_caption = Text(self.tr("Better"), "caption", wrap=False)
        self._better, self._merits = PegStrip(scale * 0.85), SentenceText(context.appearance)
        self._split_caption = Text(role="small")
        self.chart, self._groups = SplitChart(context.appearance, "splits"), CodeGroups(scale)
        identify(self._steps, "verdict-steps")
        identify(self._better, "better-guess")
        identify(self._merits, "merits")
        self.column = vbox(self._heading, self._reason, *between, self._steps, on=self)
        fill(self.column, hbox(self._better_caption, grow(self._better)), self._merits)
        fill(self.column, self._numbers)
        fill(self.column, self._alike_caption, hbox(*map(grow, self._alike), spacing=16))
        fill(self.column, self._split_caption, grow(self.chart), self._groups, STRETCH)
        scale.keep(self, self.chart.setMaximumHeight, 10)

    def say(self, heading: str, reason: Words, identifier: str = "verdict") -> None:
        self._heading.setText(heading)
        self._reason.setText(reason)
        for text in (self._heading, self._reason):
            text.setVisible(bool(text.text()))
        spoken = joined([heading and sentence(heading), reason], " ").spoken
        identify(self._reason, identifier, spoken)

    def enlarge_reason(self, large: bool) -> None:
        self._reason.take_role("large" if large else "body")

    def show_evidence(self, verdict: Verdict | None, snapshot: Snapshot, parts: Part) -> None:
        parts = _available(verdict, parts) if verdict else Part.NONE
        few = bool(verdict and verdict.codes)
        alike = verdict.alike if verdict and Part.ALIKE in parts else ()
        for widget, shown in (
            (self._numbers, Part.NUMBERS in parts),
            (self._alike_caption, bool(alike)),
            *((strip, index < len(alike)) for index, strip in enumerate(self._alike)),
            *((each, Part.BETTER_GUESS in parts) for each in (self._better_caption, self._better)),
            (self._split_caption, Part.SPLIT in parts),
            (self.chart, Part.SPLIT in parts and not few),
            (self._groups, Part.SPLIT in parts and few),
        ):
            widget.setVisible(shown)
        rules, alphabet = snapshot.rules, snapshot.alphabet
        steps = verdict.overlooked.steps if verdict and verdict.overlooked else ()
        self._steps.setText(
            paragraph((step_in_words(s, rules, snapshot.clues) for s in steps), "\n")
        )
        named = verdict is not None and Part.BETTER_GUESS in parts
        self._merits.setText(review.merits(verdict, rules) if verdict and named else "")
        for text in (self._steps, self._merits):
            text.setVisible(bool(text.text()))
        if verdict is None:
            return
        self._numbers.setText(review.numbers(verdict))
        for strip, code in zip(self._alike, alike, strict=False):
            strip.show_pegs(code, alphabet)
        self._better.show_pegs(verdict.better, alphabet)
        name = labelled(self._better_caption.text(), pegs_name(verdict.better, alphabet))
        self._better.setAccessibleName(name)
        self._show_split(verdict, snapshot, Part.BETTER_SPLIT in parts)

    def _show_split(self, verdict: Verdict, snapshot: Snapshot, both: bool) -> None:
        if verdict.codes:
            better = verdict.better if both else None
            self._groups.show_groups(verdict.codes, snapshot.alphabet, verdict.guess, better)
            caption = self.tr(
                "These codes still fitted. A guess cannot tell apart those that give it the same "
                "reply."
            )
        else:
            split = verdict.better_split if both else None
            self.chart.show_splits(len(verdict.guess), verdict.split, split)
            caption = self.tr("Codes left after each reply")
            if both:
                caption = self.tr(
                    "Codes left after each reply: yours first, then the better guess in blue."
                )
        self._split_caption.setText(caption)


def _available(verdict: Verdict, parts: Part) -> Part:
    if verdict.grade is Grade.BEST:
        parts &= ~(Part.BETTER_GUESS | Part.BETTER_SPLIT)
    if verdict.before == 1:
        parts &= ~Part.SPLIT
    if len(verdict.alike) < 2 or verdict.codes:
        parts &= ~Part.ALIKE
    if verdict.codes and Part.BETTER_SPLIT in parts and Part.BETTER_GUESS not in parts:
        # The better guess is being kept back, and the groups must not give it away.
        parts &= ~(Part.SPLIT if verdict.better_can_win else Part.BETTER_SPLIT)
    return parts
