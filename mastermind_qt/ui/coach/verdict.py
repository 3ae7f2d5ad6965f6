"""The verdict on one guess: its grade, the reason, and the evidence."""

from enum import Flag, auto

from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.protocol.answers import Grade, Verdict
from mastermind_qt.text import review
from mastermind_qt.text.board import sentence
from mastermind_qt.text.sentences import Words, joined
from mastermind_qt.ui.coach.splits import SplitChart
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import fill, grow, hbox, vbox
from mastermind_qt.ui.widgets.picture import PegStrip
from mastermind_qt.ui.widgets.sentence_text import SentenceText

MOST_ALIKE = 3


class Part(Flag):
    """The parts of the evidence. Each is shown only if the verdict has it."""

    NONE = 0
    NUMBERS = auto()
    ALIKE = auto()  # codes that the guess could not tell apart
    BETTER_GUESS = auto()
    SPLIT = auto()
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
        self._best_caption, self._best = Text(role="caption", wrap=False), PegStrip(scale * 0.85)
        self._chart_caption = Text(role="small")
        self.chart = SplitChart(context.appearance, "splits")
        identify(self._best, "best-guess")
        self.column = vbox(self._heading, self._reason, *between, self._numbers, on=self)
        fill(self.column, self._alike_caption, hbox(*map(grow, self._alike), spacing=16))
        fill(self.column, hbox(self._best_caption, grow(self._best)))
        fill(self.column, self._chart_caption, grow(self.chart))
        scale.keep(self, self.chart.setMaximumHeight, 10)

    def say(self, heading: str, reason: Words, identifier: str = "verdict") -> None:
        self._heading.setText(heading)
        self._reason.setText(reason)
        for text in (self._heading, self._reason):
            text.setVisible(bool(text.text()))
        spoken = joined([heading and sentence(heading), reason], " ").spoken
        identify(self._reason, identifier, spoken)

    def show_evidence(self, verdict: Verdict | None, alphabet: Alphabet, parts: Part) -> None:
        if verdict is None:
            parts = Part.NONE
        elif verdict.grade is Grade.BEST:
            parts &= ~(Part.BETTER_GUESS | Part.BETTER_SPLIT)
        alike = verdict.alike if verdict and Part.ALIKE in parts and len(verdict.alike) > 1 else ()
        for widget, shown in (
            (self._numbers, Part.NUMBERS in parts),
            (self._alike_caption, bool(alike)),
            *((strip, index < len(alike)) for index, strip in enumerate(self._alike)),
            *((each, Part.BETTER_GUESS in parts) for each in (self._best_caption, self._best)),
            *((each, Part.SPLIT in parts) for each in (self._chart_caption, self.chart)),
        ):
            widget.setVisible(shown)
        if verdict is None:
            return
        self._numbers.setText(review.numbers(verdict))
        for strip, code in zip(self._alike, alike, strict=False):
            strip.show_pegs(code, alphabet)
        self._best_caption.setText(review.best_caption(verdict))
        self._best.show_pegs(verdict.best, alphabet)
        better = verdict.best_split if Part.BETTER_SPLIT in parts else None
        self.chart.show_splits(len(verdict.best), verdict.split, better)
        both = self.tr("Codes left after each reply: yours first, then the better guess in blue.")
        self._chart_caption.setText(both if better else self.tr("Codes left after each reply"))
