"""One guess of the review: its verdict, or else how its reply came about."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.protocol.answers import Cause
from mastermind_qt.text.lesson_titles import lesson_for
from mastermind_qt.text.replies import passes
from mastermind_qt.text.review import reviewed
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.lesson_link import LessonLink
from mastermind_qt.ui.coach.verdict import Part, VerdictView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter
from mastermind_qt.ui.widgets.buttons import ActionButton, ButtonRow
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, vbox
from mastermind_qt.ui.widgets.passes import PassesDiagram

SPLITS_MATTER = (Cause.UNEVEN, Cause.PROBE_BETTER, Cause.MISFIT, Cause.NO_CHANCE, Cause.ONE_COLOUR)


class GuessDetail(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        _, actions, self._appearance, scale = context
        self._caption = Text(role="caption")
        self._retry = ActionButton(actions[commands.RETRY])
        self._why, self._lesson = ActionButton(actions[commands.WHY]), LessonLink(actions)
        self._how = ActionButton(actions[commands.SHOW_ME_HOW], text=self.tr("Show me how"))
        buttons = ButtonRow(self._how, self._retry, self._why, self._lesson, stretch=False)
        self._diagram, self._passes = PassesDiagram(scale * 0.8), Text(identifier="passes")
        self._verdict = VerdictView(context, buttons, self._diagram, self._passes)
        vbox(self._caption, grow(self._verdict), on=self)
        self._scale = scale
        scale.follow(self._fit)

    def _fit(self) -> None:
        self._lesson.keep_brief(self._scale.metrics.small)

    def show_state(self, presenter: Presenter, numbers: bool) -> None:
        snapshot, found, viewing, _ = presenter.update
        verdict, chosen, alphabet = found.verdict, viewing.row is not None, snapshot.alphabet
        self._caption.setText(presenter.panel().review_caption)
        self._caption.setVisible(not chosen)
        said = reviewed(snapshot, found, chosen=chosen)
        self._verdict.say(*said, "verdict" if chosen else "takeaway")
        self._how.setVisible(found.turn_to_show is not None)
        self._retry.setVisible(verdict is not None and self._retry.isEnabled())
        self._lesson.lead_to(lesson_for(found.reviewed_row or 0, verdict) if verdict else None)
        self._lesson.setVisible(bool(self._lesson.text()))
        self._why.setVisible(found.can_unfold)
        self._why.show_lit(viewing.unfolded)
        if found.scoring is not None:
            self._diagram.show_explanation(found.scoring, alphabet)
            style = self._appearance.reply_style
            self._passes.setText("\n".join(passes(found.scoring, alphabet, style)))
        for part in (self._diagram, self._passes):
            part.setVisible(found.scoring is not None)
        parts = Part.ALIKE | Part.BETTER_GUESS | (Part.NUMBERS if numbers else Part.NONE)
        if verdict is not None and (verdict.codes or verdict.cause in SPLITS_MATTER):
            parts |= Part.SPLIT | Part.BETTER_SPLIT
        plain = chosen and not viewing.scoring and not viewing.unfolded
        self._verdict.show_evidence(verdict if plain else None, snapshot, parts)
