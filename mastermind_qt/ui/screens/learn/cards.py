"""The cards beside an exercise: the coach's example, and the task with its verdict."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.learn.course import LESSONS, READ_THE_REPLIES
from mastermind_qt.learn.examples import worked_example
from mastermind_qt.learn.exercises import Attempt
from mastermind_qt.learn.exercising import Course, Leave, Way
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text import translate
from mastermind_qt.text.board import sentence
from mastermind_qt.text.result import stars_in_words
from mastermind_qt.text.sentences import Sentence, joined
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.count import Waiting
from mastermind_qt.ui.coach.groups import CodeGroups
from mastermind_qt.ui.coach.method.second_guesses import SecondGuesses
from mastermind_qt.ui.coach.splits import SplitChart
from mastermind_qt.ui.coach.steps import StepsView
from mastermind_qt.ui.coach.verdict import Part, VerdictView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.appearance import Appearance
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


class Lead(SentenceText):
    """It is as tall as the longest of its sentences, so that nothing under it moves."""

    def __init__(self, appearance: Appearance) -> None:
        self._others: list[SentenceText] = []
        super().__init__(appearance)

    def make_room_for(self, sentences: list[Sentence]) -> None:
        while len(self._others) < len(sentences):
            self._others.append(SentenceText(self._appearance))
            self._others[-1].setParent(self)
            self._others[-1].hide()
        for number, other in enumerate(self._others):
            other.take_role(self.property("role"))
            other.setText(sentences[number] if number < len(sentences) else "")
        self.updateGeometry()

    def heightForWidth(self, width: int) -> int:
        others = (each.heightForWidth(width) for each in self._others)
        return max(super().heightForWidth(width), *others, 0)


class RoundResult(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._stars, self._why = Stars(context.appearance), Text(identifier="round-result")
        self._stars.setToolTip("")
        self._farewell = Text(role="heading", identifier="farewell")
        more = _button(context, self.tr("Five more"), "five-more", "plain", Leave(Way.EXERCISES))
        top = hbox(self._stars, grow(self._why))
        column = vbox(top, self._farewell, ButtonRow(more, stretch=False), on=self)
        context.scale.keep(self, column.setSpacing, 0.5)
        context.scale.keep(self, self._stars.set_height, 2.4)

    def show_result(self, presenter: Commentary) -> None:
        stars, why = presenter.round_result() if presenter.ends_a_round else (0, "")
        self._stars.show_stars(stars)
        self._why.setText(why)
        self._why.setAccessibleName(f"{stars_in_words(stars)} {why}")
        self._farewell.show_text(presenter.farewell())
        self.setVisible(presenter.ends_a_round)


class LessonCard(StateCard):
    slim, spacing = True, 0.4

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stage, self._legend = StageLine(context), Legend(self.scale * 0.85)
        self._groups = CodeGroups(self.scale * 1.15)

    def _is_roomy(self, presenter: Commentary) -> bool:
        return not (presenter.has_notebook or self.scale.metrics.cramped)

    def _show_aids(self, presenter: Commentary, attempt: Attempt | None) -> None:
        snapshot, lesson = presenter.snapshot, LESSONS.get(presenter.placement.lesson)
        self._stage.show_stage(presenter)
        self._legend.show_words(snapshot.alphabet)
        explaining = presenter.solved or presenter.findings.steps
        self._legend.setVisible(lesson in READ_THE_REPLIES and not explaining)
        self._groups.setVisible(bool(attempt and attempt.codes))
        if attempt and attempt.codes:
            title = translate("Exercise", "Each code, beside the reply that it would give")
            guess = attempt.answer.guess
            self._groups.show_groups(attempt.codes, snapshot.alphabet, guess, None, title)


class ExampleCard(LessonCard):
    """Where there is room, the earlier steps stay in view above the present one."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        appearance = context.appearance
        self._earlier, self._words = SentenceText(appearance, "muted"), SentenceText(appearance)
        self._chart = SplitChart(appearance, "splits")
        self._table = SecondGuesses(self.scale * 1.15)
        identify(self._words, "coach-says")
        page = QWidget()
        said = (self._earlier, self._words, self._chart, self._groups, self._table)
        self._page = vbox(*said, STRETCH, self._legend, on=page)
        self._scroller = CardScroller(page, self.scale)
        self.add(self._stage, grow(self._scroller), Waiting(context.session.board))
        self.scale.keep(self, self._page.setSpacing, 0.9)
        self.scale.keep(self, self._chart.setFixedHeight, 10)

    def show_state(self, presenter: Presenter) -> None:
        assert isinstance(presenter, Commentary)
        attempt, roomy = presenter.findings.attempt, self._is_roomy(presenter)
        self._show_aids(presenter, attempt)
        step = worked_example(presenter.placement.lesson).steps[presenter.detail.step or 0]
        self._table.setVisible(step.table)
        self._earlier.setText(joined(presenter.script()[: presenter.detail.step], "\n\n"))
        self._earlier.setVisible(
            roomy and bool(presenter.detail.step) and not (step.split or step.table)
        )
        self._words.take_role("large" if roomy else "body")
        self._words.setText(presenter.lead())
        self._scroller.show_whole(self._scroller.widget())
        self.share = int(presenter.has_notebook or not self.scale.metrics.tall)
        self._chart.setVisible(bool(attempt and attempt.verdict))
        if attempt and attempt.verdict:
            self._chart.show_splits(presenter.snapshot.rules.length, attempt.verdict.split)


class ExerciseCard(LessonCard):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        _, actions, appearance, scale = context
        self._task, self._how = Text(role="lead", identifier="task"), Text(role="muted")
        self._tip, self._offers, self._steps = Lead(appearance), Offers(scale), StepsView(context)
        self._card = ButtonRow(ActionButton(actions[commands.METHOD_CARD]), stretch=False)
        self._price, self._result = Text(role="small", identifier="card-note"), RoundResult(context)
        identify(self._tip, "tip")
        self._offers.intended.connect(actions.intended)
        asking = (self._tip, self._offers, self._how, self._legend, self._card, self._price)
        self._verdict = VerdictView(context, self._groups, *asking)
        page = QWidget()
        self._page = vbox(self._task, self._verdict, STRETCH, on=page)
        self._scroller = CardScroller(page, scale)
        self.add(self._stage, grow(self._scroller), grow(self._steps), self._result)
        self.add(Waiting(context.session.board))
        self.column.addStretch(0)
        scale.follow(self._fit)

    def _fit(self) -> None:
        self._task.take_role("heading" if self.scale.metrics.cramped else "lead")
        self._page.setSpacing(self.scale.px(0.5))
        self._verdict.column.setSpacing(self.scale.px(0.6))
        self._verdict.chart.setMinimumHeight(self.scale.px(9))

    def show_state(self, presenter: Presenter) -> None:
        assert isinstance(presenter, Commentary)
        snapshot, busy = presenter.snapshot, presenter.busy
        attempt = None if busy else presenter.findings.attempt
        self._show_aids(presenter, attempt)
        self._task.show_text(presenter.task() if busy else presenter.headline())
        self._show_question(presenter)
        self._result.show_result(presenter)
        self._steps.show_steps(presenter)
        if busy:  # the steps are a hint's
            self._steps.hide()
        # Beside a row in play, the spare room is the notebook's.
        stepless, roomy = self._steps.isHidden(), self._is_roomy(presenter)
        brief = busy or presenter.has_notebook or (stepless and self.scale.metrics.tall)
        self.share = 0 if brief else 2
        # A round's stars follow straight on from the last verdict, with the spare room under them.
        closing = presenter.ends_a_round and stepless and roomy
        whole = brief or closing or not stepless
        self._scroller.show_whole(self._scroller.widget() if whole else None)
        self.column.setStretchFactor(self._scroller, int(stepless and not closing))
        self.column.setStretch(self.column.count() - 1, int(closing))
        reason = presenter.reason(self.context.appearance.reply_style) if attempt else ""
        self._verdict.say("", reason, "reason")
        verdict = attempt.verdict if attempt else None
        self._verdict.enlarge_reason(roomy and stepless and verdict is None)
        self._verdict.show_evidence(verdict, snapshot, _evidence(attempt, snapshot))

    def _show_question(self, presenter: Commentary) -> None:
        snapshot, asking = presenter.snapshot, not (presenter.solved or presenter.busy)
        offers, missed = presenter.offers() if asking else (), bool(presenter.detail.misses)
        leads, noting = presenter.script(), presenter.has_notebook
        how = words.how(presenter.exercise, offering=bool(offers), noting=noting)
        if leads or (snapshot.clues and presenter.detail.whole_game):
            how = ""
        self._tip.take_role("large" if self._is_roomy(presenter) and not missed else "body")
        self._tip.make_room_for(leads if noting or offers else [])
        self._tip.setText(presenter.lead())
        self._tip.setVisible(asking and bool(self._tip.text()) and not presenter.findings.steps)
        self._how.show_text((sentence(presenter.task()) if missed else how) if asking else "")
        self._offers.show_offers(offers, snapshot)
        by_heart = len(snapshot.clues) < 2  # later, the tip says what the card does
        carded = asking and by_heart and snapshot.allows(intents.OpenCard)
        self._card.setVisible(carded)
        self._price.show_text(presenter.stakes().price_of_help if carded else "")


def _evidence(attempt: Attempt | None, snapshot: Snapshot) -> Part:
    if attempt is None or attempt.verdict is None:
        return Part.NONE
    parts = Part.SPLIT if attempt.verdict.before > 1 else Part.NONE
    # It is named only after a second miss, so that the first can be put right by thinking.
    named = Part.NONE if snapshot.marking == (False,) else Part.BETTER_GUESS
    return parts | Part.BETTER_SPLIT | named
