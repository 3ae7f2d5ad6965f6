"""The review of a finished game."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from mastermind_qt.engine.game import Outcome
from mastermind_qt.models.coach import Coaching
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import Grade, Strategy
from mastermind_qt.text import coach
from mastermind_qt.text.numbers import number
from mastermind_qt.text.replies import passes
from mastermind_qt.ui.coach.count import Waiting
from mastermind_qt.ui.coach.review_rows import ReviewRows
from mastermind_qt.ui.modes.presenter import Context, Presenter, StateCard
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.shell.actions import Actions
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.charts import CountChart
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.passes import PassesDiagram
from mastermind_qt.ui.widgets.picture import BoardPicture, PegStrip


class GuessDetail(QWidget):
    """One guess: what it cost and what was best, or else why it got its reply."""

    def __init__(self, actions: Actions, appearance: Appearance) -> None:
        super().__init__()
        self._appearance = appearance
        self._verdict, self._passes, self._diagram = Text(), Text(), PassesDiagram(appearance)
        self._best_was, self._best = (
            Text(self.tr("Best was"), "muted", wrap=False),
            PegStrip(appearance),
        )
        identify(self._verdict, "verdict")
        identify(self._passes, "passes")
        identify(self._best, "best-guess")
        self.why = Button(self.tr("Why this reply?"), "why")
        self.why.setCheckable(True)
        self.why.toggled.connect(self._show_parts)
        self._has_better = False
        best, buttons = QHBoxLayout(), QHBoxLayout()
        best.addWidget(self._best_was)
        best.addWidget(self._best, 1)
        for button in (self.why, ActionButton(actions["retry"])):
            button.setProperty("snug", True)
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addLayout(buttons)
        for part in (self._verdict, self._diagram, self._passes):
            column.addWidget(part)
        column.addLayout(best)
        actions["explain"].triggered.connect(self._ask_why)

    def scale_to(self, em: float) -> None:
        self._best.scale_to(em)
        self._diagram.scale_to(em * 0.85)

    def show_guess(self, row: int, snapshot: Snapshot, coaching: Coaching) -> None:
        verdict = coaching.verdicts[row]
        self._verdict.setText(coach.verdict(row, verdict) if verdict else "")
        self._best.show_pegs(verdict.best if verdict else (), snapshot.face)
        self._has_better = verdict is not None and verdict.grade is not Grade.BEST
        if (explanation := snapshot.explanation) is not None:
            self._diagram.show_explanation(explanation, snapshot.face)
            said = passes(explanation, snapshot.face, self._appearance.reply_style)
            self._passes.setText("\n".join(said))
        self._show_parts()

    def _ask_why(self) -> None:
        self.why.setChecked(True)

    def _show_parts(self) -> None:
        why = self.why.isChecked()
        self._verdict.setVisible(not why)
        for part in (self._diagram, self._passes):
            part.setVisible(why)
        for label in (self._best_was, self._best):
            label.setVisible(self._has_better and not why)


class ReviewCard(StateCard):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session, actions, appearance = context
        self._result, self._account = Text(role="lead"), Text(role="muted")
        self._chart, self._rows = CountChart(appearance), ReviewRows(appearance)
        self._detail = GuessDetail(actions, appearance)
        self._prompt = Text(self.tr("Choose a guess to see what was best."), "muted")
        self._rival_says, self._rival = Text(role="heading"), BoardPicture(appearance)
        for part, identifier in (
            (self._result, "status"),
            (self._account, "account"),
            (self._chart, "codes-chart"),
            (self._rival_says, "rival"),
            (self._rival, "rival-rows"),
        ):
            identify(part, identifier)
        self._shown = (0, False, False)
        self._detail.why.toggled.connect(self._make_room)
        self._rows.intended.connect(actions.intended)
        self.add(self._result, self._account, Waiting(session.coach.model))
        self.column.addWidget(self._chart, 1)
        self.add(self._rows, self._prompt, self._detail, self._rival_says, self._rival)
        self.column.addStretch()
        self.column.addWidget(Text(self.tr("How would they have done?"), "caption"))
        self._rivals, buttons = {}, QHBoxLayout()
        for rival in (Strategy.KNUTH, Strategy.PERFECT):
            name = coach.strategy_names()[rival]
            self._rivals[rival] = ActionButton(actions[f"rival-{rival}"], text=name)
            buttons.addWidget(self._rivals[rival])
        self.column.addLayout(buttons)
        self._prompt.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def scale_to(self, em: float) -> None:
        super().scale_to(em)
        self._chart.setMinimumHeight(round(em * 6))
        self._chart.setMaximumHeight(round(em * 11))
        self._rows.scale_to(em)
        self._detail.scale_to(em)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, coaching = presenter.snapshot, presenter.coaching
        row, comparing = snapshot.explained_row, coaching.rival is not None
        graded = [verdict for verdict in coaching.verdicts if verdict is not None]
        self._result.setText(presenter.status().lead)
        if len(graded) == len(snapshot.clues):
            self._account.setText(coach.account(graded, snapshot.outcome is Outcome.WON))
        else:
            self._account.setText(self.tr("Grading your guesses…"))
        counts = [snapshot.rules.secret_count, *(count for count in coaching.counts if count)]
        said = self.tr("Codes left: {counts}").format(counts="; ".join(map(number, counts)))
        self._chart.show_counts(counts, self.tr("Codes left after each guess"), said)
        self._rows.show_verdicts(coaching.verdicts, row)
        if row is not None:
            self._detail.show_guess(row, snapshot, coaching)
        self._shown = (len(snapshot.clues), row is not None, comparing)
        self._make_room()
        self._rows.setVisible(not comparing)
        self._prompt.setVisible(row is None and not comparing)
        self._detail.setVisible(row is not None and not comparing)
        self._show_rival(snapshot, coaching)

    def _make_room(self) -> None:
        """The overview gives way to the details of a guess."""
        rows, detailed, comparing = self._shown
        ems = 40 + 1.85 * rows + 9 * self._detail.why.isChecked()
        room = not detailed or self.window().height() >= self.em * ems
        self._chart.setVisible(room and not comparing)
        self._account.setVisible(room)

    def _show_rival(self, snapshot: Snapshot, coaching: Coaching) -> None:
        rival, rows = coaching.rival, coaching.rival_rows
        for strategy, button in self._rivals.items():
            button.show_lit(strategy is rival)
        for part in (self._rival_says, self._rival):
            part.setVisible(rows is not None)
        if rival is not None and rows is not None:
            won = rows[-1].guess == snapshot.code
            words = (
                self.tr("{name} cracks it in {count}")
                if won
                else self.tr("{name} runs out of rows")
            )
            self._rival_says.setText(
                words.format(name=coach.strategy_names()[rival], count=len(rows))
            )
            self._rival.setFixedHeight(round(self.em * 3 * (len(rows) + 1.35)))
            self._rival.show_board(snapshot.code, rows, replace(snapshot.rules, rows=len(rows)))
