"""The cards beside an exercise: the coach's example, the task with its verdict, and the way on."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.learn.exercises import Attempt, GiveReply
from mastermind_qt.learn.exercising import Course, Leave, Way
from mastermind_qt.learn.showing import StepBack
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text.board import sentence
from mastermind_qt.text.result import stars_in_words
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.count import Waiting
from mastermind_qt.ui.coach.groups import CodeGroups
from mastermind_qt.ui.coach.splits import SplitChart
from mastermind_qt.ui.coach.steps import StepsView
from mastermind_qt.ui.coach.verdict import Part, VerdictView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.screens.learn import words
from mastermind_qt.ui.screens.learn.commentary import Commentary
from mastermind_qt.ui.screens.learn.offers import Offers
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, Button, ButtonRow
from mastermind_qt.ui.widgets.cards import CardScroller
from mastermind_qt.ui.widgets.labels import Line, Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox, vbox
from mastermind_qt.ui.widgets.legend import Legend
from mastermind_qt.ui.widgets.sentence_text import SentenceText
from mastermind_qt.ui.widgets.stars import Stars


def _button(
    context: Context, text: str, identifier: str, role: str, intent: intents.Intent
) -> Button:
    button = Button(text, identifier, role)
    button.clicked.connect(lambda: context.actions.intended.emit(intent))
    return button


class StageLine(QWidget):
    """Names the stage of a lesson, and leads from its example to its exercises and back."""

    def __init__(self, context: Context) -> None:
        super().__init__()
        self._stage = Line(role="caption", identifier="stage")
        skip, again = Leave(Way.EXERCISES), Leave(Way.EXAMPLE)
        self._skip = _button(context, self.tr("To the exercises"), "to-exercises", "link", skip)
        self._again = _button(context, self.tr("See the example"), "to-example", "link", again)
        hbox(grow(self._stage), self._skip, self._again, on=self)

    def show_stage(self, presenter: Commentary) -> None:
        self._stage.setText(presenter.stage())
        self._skip.setVisible(presenter.course is not Course.ROUND)
        self._again.setVisible(presenter.course is Course.ROUND)
        self.setVisible(bool(presenter.stage()) and not presenter.busy)


class ExampleCard(StateCard):
    slim, spacing = True, 0.4

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stage, self._words = StageLine(context), SentenceText(context.appearance)
        self._chart, self._groups = SplitChart(context.appearance, "splits"), CodeGroups(self.scale)
        self._legend = Legend(self.scale * 0.85)
        identify(self._words, "coach-says")
        page = QWidget()
        self._page = vbox(self._words, self._chart, self._groups, STRETCH, self._legend, on=page)
        self._scroller = CardScroller(page, self.scale)
        self.add(self._stage, grow(self._scroller), Waiting(context.session.board))
        self.scale.keep(self, self._page.setSpacing, 0.9)
        self.scale.keep(self, self._chart.setFixedHeight, 10)

    def show_state(self, presenter: Presenter) -> None:
        assert isinstance(presenter, Commentary)
        snapshot, attempt = presenter.snapshot, presenter.findings.attempt
        self._stage.show_stage(presenter)
        self._words.setText(presenter.lead())
        self._scroller.show_whole(self._scroller.widget())
        self._legend.show_words(snapshot.alphabet)
        self._legend.setVisible(bool(snapshot.clues) and not (presenter.has_notebook or attempt))
        self._chart.setVisible(bool(attempt and attempt.verdict))
        if attempt and attempt.verdict:
            self._chart.show_splits(snapshot.rules.length, attempt.verdict.split)
        _show_groups(self._groups, attempt, snapshot)


def _show_groups(groups: CodeGroups, attempt: Attempt | None, snapshot: Snapshot) -> None:
    groups.setVisible(bool(attempt and attempt.codes))
    if attempt and attempt.codes:
        groups.show_groups(attempt.codes, snapshot.alphabet, attempt.answer.guess, None)


class ExerciseCard(StateCard):
    slim, spacing = True, 0.4

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        _, actions, appearance, scale = context
        self._stage, self._tip = StageLine(context), SentenceText(appearance)
        self._task, self._how = Text(role="lead", identifier="task"), Text(role="muted")
        self._legend, self._offers = Legend(scale * 0.85), Offers(scale)
        self._groups, self._steps = CodeGroups(scale), StepsView(context)
        self._card = ButtonRow(ActionButton(actions[commands.METHOD_CARD]), stretch=False)
        self._price = Text(role="small", identifier="card-note")
        identify(self._tip, "tip")
        self._offers.intended.connect(actions.intended)
        asking = (self._tip, self._offers, self._how, self._legend, self._card, self._price)
        self._verdict = VerdictView(context, self._groups, *asking)
        page = QWidget()
        self._page = vbox(self._task, self._verdict, STRETCH, on=page)
        self._scroller = CardScroller(page, scale)
        self.add(self._stage, grow(self._scroller), grow(self._steps))
        self.add(Waiting(context.session.board))
        scale.follow(self._fit)

    def _fit(self) -> None:
        self._page.setSpacing(self.scale.px(0.5))
        self._verdict.column.setSpacing(self.scale.px(0.5))
        self._verdict.chart.setMinimumHeight(self.scale.px(9))

    def show_state(self, presenter: Presenter) -> None:
        assert isinstance(presenter, Commentary)
        snapshot, busy = presenter.snapshot, presenter.busy
        attempt = None if busy else presenter.findings.attempt
        self._stage.show_stage(presenter)
        self._task.show_text(presenter.task() if busy else presenter.headline())
        self._show_question(presenter)
        self._steps.show_steps(presenter)
        if busy:  # the steps are a hint's
            self._steps.hide()
        # Beside a row in play, the spare room is the notebook's.
        brief = busy or presenter.has_notebook
        self.share = 0 if brief else 2
        whole = brief or not self._steps.isHidden()
        self._scroller.show_whole(self._scroller.widget() if whole else None)
        self.column.setStretchFactor(self._scroller, int(self._steps.isHidden()))
        reason = presenter.reason(self.context.appearance.reply_style) if attempt else ""
        self._verdict.say("", reason, "reason")
        verdict = attempt.verdict if attempt else None
        self._verdict.show_evidence(verdict, snapshot, _evidence(attempt, snapshot))
        _show_groups(self._groups, attempt, snapshot)

    def _show_question(self, presenter: Commentary) -> None:
        snapshot, asking = presenter.snapshot, not (presenter.solved or presenter.busy)
        offers, missed = presenter.offers() if asking else (), bool(presenter.detail.misses)
        leading = presenter.course is Course.TOGETHER and not presenter.detail.whole_game
        how = "" if leading else words.how(presenter.exercise, offering=bool(offers))
        self._tip.setText(presenter.lead())
        self._tip.setVisible(asking and bool(self._tip.text()))
        self._how.show_text((sentence(presenter.task()) if missed else how) if asking else "")
        self._legend.show_words(snapshot.alphabet)
        self._legend.setVisible(isinstance(presenter.exercise, GiveReply) and asking)
        self._offers.show_offers(offers, snapshot)
        carded = asking and snapshot.allows(intents.OpenCard)
        self._card.setVisible(carded)
        self._price.show_text(presenter.stakes().price_of_help if carded else "")


def _evidence(attempt: Attempt | None, snapshot: Snapshot) -> Part:
    if attempt is None or attempt.verdict is None:
        return Part.NONE
    parts = Part.SPLIT if attempt.verdict.before > 1 else Part.NONE
    # It is named only after a second miss, so that the first can be put right by thinking.
    named = Part.NONE if snapshot.marking == (False,) else Part.BETTER_GUESS
    return parts | Part.BETTER_SPLIT | named


class OnwardCard(StateCard):
    """The button for when no row has one, and above it the stars of a finished round. It comes
    last, so that no answer moves it."""

    share = 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setProperty("role", "page")
        self._stars, self._result = Stars(context.appearance), Text(identifier="round-result")
        self._stars.setToolTip("")
        self._onward = _button(context, "", "onward", "primary", intents.Submit())
        self._back = _button(context, self.tr("Step back"), "step-back", "plain", StepBack())
        more = Leave(Way.EXERCISES)
        self._more = _button(context, self.tr("Five more"), "five-more", "plain", more)
        self.add(hbox(self._stars, grow(self._result)))
        self.add(ButtonRow(self._back, self._more, self._onward))
        self.scale.keep(self, self._stars.set_height, 2)

    def pad(self) -> None:
        self.column.setContentsMargins(0, 0, 0, 0)

    def show_state(self, presenter: Presenter) -> None:
        assert isinstance(presenter, Commentary)
        stars, why = presenter.round_result() if presenter.ends_a_round else (0, "")
        self._stars.show_stars(stars)
        self._result.show_text(why)
        self._result.setAccessibleName(f"{stars_in_words(stars)} {why}")
        for part in (self._stars, self._more):
            part.setVisible(presenter.ends_a_round)
        self._back.setVisible(presenter.course is Course.EXAMPLE)
        self._back.setEnabled(presenter.snapshot.allows(StepBack))
        self._onward.setText(presenter.onward())
