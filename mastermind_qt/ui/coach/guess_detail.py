"""One guess of the review: its cause and the evidence, or else how its reply came about."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import Cause, Grade, Verdict
from mastermind_qt.text import review
from mastermind_qt.text.board import sentence
from mastermind_qt.text.hints import solution_ending
from mastermind_qt.text.lesson_titles import lesson_for
from mastermind_qt.text.replies import passes
from mastermind_qt.ui.coach.splits import SplitChart
from mastermind_qt.ui.coach.steps import StepsView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.modes.presenter import Presenter
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, ButtonRow
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.lesson_link import LessonLink
from mastermind_qt.ui.widgets.passes import PassesDiagram
from mastermind_qt.ui.widgets.picture import PegStrip

SPLITS_MATTER = (Cause.UNEVEN, Cause.PROBE_BETTER, Cause.MISFIT, Cause.NO_CHANCE)


class GuessDetail(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        _, actions, appearance, scale = self._context = context
        self._caption, self._heading = Text(role="caption"), Text(role="lead", stop=False)
        self._reason, self._numbers = Text(), Text(role="muted")
        self._passes, self._diagram = Text(), PassesDiagram(scale * 0.8)
        self._alike = [PegStrip(scale * 0.75) for _ in range(3)]
        self._alike_caption = Text(self.tr("It could not tell these apart:"), "caption")
        self._best_caption, self._best = Text(role="caption"), PegStrip(scale * 0.85)
        self._chart_caption, self._chart = Text(role="small"), SplitChart(appearance, "splits")
        self._steps, self._lesson = StepsView(context), LessonLink(actions)
        self._retry, self._why = ActionButton(actions["retry"]), ActionButton(actions["why"])
        for part, identifier in (
            (self._numbers, "verdict-numbers"),
            (self._passes, "passes"),
            (self._best, "best-guess"),
        ):
            identify(part, identifier)
        self._lay_out()
        scale.follow(self._fit)

    def _fit(self) -> None:
        self._chart.setMaximumHeight(self._context.scale.px(10))

    def _lay_out(self) -> None:
        alike, best = QHBoxLayout(), QHBoxLayout()
        alike.setSpacing(16)
        for strip in self._alike:
            alike.addWidget(strip, 1)
        best.addWidget(self._best_caption)
        best.addWidget(self._best, 1)
        self._best_caption.setWordWrap(False)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for text in (self._caption, self._heading, self._reason):
            column.addWidget(text)
        column.addWidget(ButtonRow(self._retry, self._why, self._lesson, stretch=False))
        for part in (self._numbers, self._diagram, self._passes, self._alike_caption):
            column.addWidget(part)
        column.addLayout(alike)
        column.addLayout(best)
        column.addWidget(self._chart_caption)
        column.addWidget(self._chart, 1)
        column.addWidget(self._steps, 1)
        column.addStretch()

    def show_state(self, presenter: Presenter, numbers: bool) -> None:
        snapshot, coaching = presenter.snapshot, presenter.coaching
        verdict, chosen = coaching.verdict, snapshot.explained_row is not None
        heading, reason = presenter.reviewed()
        self._caption.setText(presenter.review_caption())
        self._caption.setVisible(not chosen)
        self._heading.setText(heading)
        self._reason.setText(reason)
        identify(self._reason, "verdict" if chosen else "takeaway", f"{sentence(heading)} {reason}")
        self._retry.setVisible(verdict is not None and self._retry.isEnabled())
        self._lesson.lead_to(lesson_for(coaching.reviewed_row or 0, verdict) if verdict else None)
        self._lesson.setVisible(bool(self._lesson.text()))
        self._why.setVisible(coaching.can_unfold)
        self._why.show_lit(coaching.reading.unfolded)
        self._steps.show_steps(presenter, solution_ending(coaching.solution, snapshot.rules))
        self._show_scoring(presenter)
        plain = chosen and not coaching.reading.scoring and not coaching.reading.unfolded
        self._numbers.setText(review.numbers(verdict) if verdict else "")
        self._numbers.setVisible(plain and numbers and verdict is not None)
        self._show_evidence(verdict if plain else None, snapshot)

    def _show_scoring(self, presenter: Presenter) -> None:
        explanation, alphabet = presenter.scoring(), presenter.snapshot.alphabet
        if explanation is not None:
            self._diagram.show_explanation(explanation, alphabet)
            style = self._context.appearance.reply_style
            self._passes.setText("\n".join(passes(explanation, alphabet, style)))
        for part in (self._diagram, self._passes):
            part.setVisible(explanation is not None)

    def _show_evidence(self, verdict: Verdict | None, snapshot: Snapshot) -> None:
        alike = verdict.alike if verdict else ()
        self._alike_caption.setVisible(len(alike) > 1)
        for index, strip in enumerate(self._alike):
            strip.show_pegs(alike[index] if index < len(alike) else (), snapshot.alphabet)
            strip.setVisible(index < len(alike) > 1)
        better = verdict is not None and verdict.grade is not Grade.BEST
        self._best_caption.setVisible(better)
        self._best.setVisible(better)
        compared = verdict is not None and verdict.cause in SPLITS_MATTER and verdict.before > 2
        for part in (self._chart_caption, self._chart):
            part.setVisible(compared)
        if verdict is not None:
            self._best_caption.setText(review.best_caption(verdict))
            self._best.show_pegs(verdict.best, snapshot.alphabet)
            self._chart_caption.setText(
                self.tr("Codes left after each reply: yours first, then the better guess in blue.")
            )
            self._chart.show_splits(snapshot.rules.length, verdict.split, verdict.best_split)
