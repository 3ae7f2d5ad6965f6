"""An exercise beside its board: the idea, the task, and then how the answer went."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QSizePolicy, QVBoxLayout, QWidget

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.learn.exercises import Attempt, GiveReply
from mastermind_qt.learn.exercising import Course, ExerciseDetail, Exercising
from mastermind_qt.models import evidence
from mastermind_qt.models.evidence import Evidence
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.answers import Grade
from mastermind_qt.protocol.deductions import Deduction
from mastermind_qt.text import review
from mastermind_qt.text.board import sentence
from mastermind_qt.text.lesson_titles import lesson_title
from mastermind_qt.text.lessons import teaching
from mastermind_qt.ui.coach.count import Waiting
from mastermind_qt.ui.coach.splits import SplitChart
from mastermind_qt.ui.coach.steps import StepsView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.modes.presenter import Presenter, StateCard
from mastermind_qt.ui.screens.learn import words
from mastermind_qt.ui.screens.learn.offers import Offers
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.legend import Legend
from mastermind_qt.ui.widgets.picture import PegStrip

translate = QCoreApplication.translate


class ExerciseCard(StateCard):
    """With no row in play it has the button, at the bottom so that no answer moves it."""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        _, actions, appearance, scale = context
        self._idea, self._tip, self._reason = Text(), Text(), Text()
        self._task, self._how = Text(role="lead"), Text(role="muted")
        self._legend, self._offers = Legend(scale * 0.85), Offers(scale)
        self._offers.intended.connect(actions.intended)
        self._steps, self._chart = StepsView(context), SplitChart(appearance, "splits")
        self._chart_caption = Text(role="small")
        self._best = PegStrip(scale * 0.85)
        self._best_caption = Text(self.tr("A better guess"), "caption")
        self._onward = Button("", "onward", "primary")
        self._onward.clicked.connect(lambda: actions.intended.emit(intents.Submit()))
        for part, name in (
            (self._idea, "idea"),
            (self._task, "task"),
            (self._tip, "tip"),
            (self._reason, "reason"),
            (self._best, "best-guess"),
        ):
            identify(part, name)
        page = QWidget()
        self._page = QVBoxLayout(page)
        self._page.setContentsMargins(0, 0, 0, 0)
        for each in (
            self._idea,
            self._task,
            self._reason,
            self._how,
            self._tip,
            self._legend,
            self._offers,
            self._best_caption,
            self._best,
            self._chart_caption,
            self._chart,
        ):
            self._page.addWidget(each)
        self._page.addStretch()
        self._scroller = Scroller(page, stop=False)
        self._scroller.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self._page.insertWidget(self._page.count() - 1, self._steps, 1)
        self.add(self._scroller, stretch=1)
        self.add(Waiting(context.session.coach.model), self._onward)
        scale.follow(self._fit)

    def _fit(self) -> None:
        self._page.setSpacing(self.scale.px(0.7))
        self._chart.setFixedHeight(self.scale.px(9))
        self._scroller.setMinimumHeight(self.scale.px(8))

    def show_state(self, presenter: Presenter) -> None:
        assert isinstance(presenter, ExercisePresenter)
        working, snapshot = presenter.working, presenter.snapshot
        exercise, attempt, (idea, tip) = working.exercise, working.attempt, presenter.teaching()
        style, right = self.context.appearance.reply_style, bool(attempt and attempt.right)
        asked = sentence(words.task(exercise)) if attempt else words.how(exercise)
        shown = {
            self._idea: "" if attempt else idea,
            self._task: presenter.headline(),
            self._tip: "" if right else tip,
            self._reason: words.reason(exercise, attempt, style) if attempt else "",
            self._how: "" if right else asked,
        }
        for text, said in shown.items():
            text.setText(said)
            text.setVisible(bool(said))
        self._legend.show_words(snapshot.alphabet)
        self._legend.setVisible(isinstance(exercise, GiveReply) and not right)
        self._offers.show_offers(() if right else exercise.offers, working.worst_cases, snapshot)
        self._steps.show_steps(presenter)
        self._show_split(attempt, snapshot)
        self._onward.setText(presenter.onward())
        self._onward.setVisible(snapshot.draft is None)  # a row has a button of its own

    def _show_split(self, attempt: Attempt | None, snapshot: Snapshot) -> None:
        verdict = attempt.verdict if attempt else None
        charted = verdict is not None and verdict.before > 1
        for part in (self._chart_caption, self._chart):
            part.setVisible(charted)
        # It is named only after a second miss, so that the first can be put right by thinking.
        better = (
            verdict is not None
            and verdict.grade is not Grade.BEST
            and attempt is not None
            and attempt.least_worst is None
        )
        named = better and snapshot.marking != (False,)
        for each in (self._best_caption, self._best):
            each.setVisible(named)
        if verdict is not None:
            self._best.show_pegs(verdict.best, snapshot.alphabet)
            self._chart.show_splits(
                snapshot.rules.length, verdict.split, verdict.best_split if better else None
            )
            compared = self.tr(
                "Codes left after each reply: yours first, then the better guess in blue."
            )
            self._chart_caption.setText(
                compared if better else self.tr("Codes left after each reply")
            )


class ExercisePresenter(Presenter):
    mode = Exercising
    shows_status = False

    @property
    def working(self) -> ExerciseDetail:
        return self.snapshot.detail_as(ExerciseDetail)

    @property
    def _solved(self) -> bool:
        return self.snapshot.marking[-1:] == (True,)

    @property
    def _last(self) -> bool:
        placement = self.working.placement
        return placement.number == placement.total

    def name(self) -> str:
        placement = self.working.placement
        if placement.course is Course.LESSON:
            return lesson_title(placement.lesson)
        if placement.course is Course.LADDER:
            return translate("Exercise", "Puzzle {number}").format(number=placement.number)
        return translate("Exercise", "Try that turn again")

    def subtitle(self) -> list[str]:
        placement = self.working.placement
        if placement.course is Course.LESSON:
            return [
                translate("Exercise", "exercise {number} of {total}").format(**placement._asdict())
            ]
        turn = translate("Exercise", "turn {number} of {total}").format(**placement._asdict())
        several = placement.course is Course.DRILL and placement.total > 1
        return [*super().subtitle(), turn] if several else super().subtitle()

    def progress(self) -> str:
        """The rows that are left matter only to the choice of a guess."""
        return super().progress() if self.working.placement.course is Course.DRILL else ""

    def teaching(self) -> tuple[str, str]:
        """The idea, and a tip for this exercise."""
        placement = self.working.placement
        if placement.course is Course.LESSON:
            idea, tips = teaching(placement.lesson)
            return idea, "".join(tips[placement.number - 1 : placement.number])
        if (
            placement.course is Course.DRILL
            and self.snapshot.clues
            and not self.snapshot.rules.words
        ):
            return translate(
                "Exercise", "The pegs have been swapped around, so think it through afresh."
            ), ""
        return words.price_of_a_miss() if placement.course is Course.LADDER else "", ""

    def headline(self) -> str:
        if not self.snapshot.marking:
            return words.task(self.working.exercise)
        if not self._solved:
            return translate("Exercise", "Not quite. Try again!")
        if self.working.placement.course is Course.LESSON and self._last:
            return translate("Exercise", "Right! You have finished the lesson.")
        return translate("Exercise", "Right!")

    def onward(self) -> str:
        if not self._solved:
            return translate("Exercise", "Check")
        return translate("Exercise", "Done") if self._last else translate("Exercise", "Next")

    def celebrates(self) -> bool:
        course = self.working.placement.course
        return self._solved and (
            course is Course.LADDER or (course is Course.LESSON and self._last)
        )

    def briefing(self, style: ReplyStyle) -> list[str]:
        exercise, attempt = self.working.exercise, self.working.attempt
        if attempt is None:
            idea, tip = self.teaching()
            first = (
                self.working.placement.number == 1 or self.working.placement.course is Course.LADDER
            )
            return [*filter(None, [idea if first else "", sentence(words.task(exercise)), tip])]
        return [self.headline(), words.reason(exercise, attempt, style)]

    def steps(self) -> tuple[Deduction, ...]:
        attempt = self.working.attempt
        return super().steps() if attempt is None or self.snapshot.help.aid else attempt.steps

    def evidence(self) -> Evidence:
        attempt, clues = self.working.attempt, self.snapshot.clues
        draft, wrong = self.snapshot.draft, None
        if attempt is not None and draft is not None and draft.pegs == attempt.answer.guess:
            wrong = review.shown_misfit(attempt.verdict) if attempt.verdict else attempt.misfit
        return evidence.of_misfit(wrong, len(clues), clues) if wrong else super().evidence()

    def price_of_help(self) -> str:
        if self.snapshot.help.assisted:
            return translate("Exercise", "This one has had a hint.")
        return translate("Exercise", "A hint is noted in your progress.")

    def cards(self) -> list[type[StateCard]]:
        return [] if self.coaching.shown and self.snapshot.help.aid else [ExerciseCard]

    def needs_the_panel(self) -> bool:
        return True
