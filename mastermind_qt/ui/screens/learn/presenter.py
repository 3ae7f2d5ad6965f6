"""An exercise beside its board: the idea, the task, and then how the answer went."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.learn.exercises import Attempt, GiveReply
from mastermind_qt.learn.exercising import Course, ExerciseDetail, ExerciseFindings
from mastermind_qt.models.board import Update
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text import translate
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import sentence
from mastermind_qt.text.lesson_titles import lesson_title
from mastermind_qt.text.lessons import teaching
from mastermind_qt.ui.coach.count import Waiting
from mastermind_qt.ui.coach.steps import StepsView
from mastermind_qt.ui.coach.verdict import Part, VerdictView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import PanelContents, Presenter, Stakes, StateCard
from mastermind_qt.ui.screens.learn import words
from mastermind_qt.ui.screens.learn.offers import Offers
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import CardScroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, vbox
from mastermind_qt.ui.widgets.legend import Legend


class ExerciseCard(StateCard):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        _, actions, _, scale = context
        self._idea, self._tip = Text(identifier="idea"), Text(identifier="tip")
        self._task, self._how = Text(role="lead", identifier="task"), Text(role="muted")
        self._legend, self._offers = Legend(scale * 0.85), Offers(scale)
        self._offers.intended.connect(actions.intended)
        self._verdict = VerdictView(context, self._how, self._tip, self._legend, self._offers)
        self._steps = StepsView(context)
        page = QWidget()
        self._page = vbox(self._idea, self._task, self._verdict, on=page)
        self._page.addStretch(1)
        self._scroller = CardScroller(page, scale)
        self.add(grow(self._scroller), grow(self._steps))
        self.add(Waiting(context.session.board))
        scale.follow(self._fit)

    def _fit(self) -> None:
        self._page.setSpacing(self.scale.px(0.7))
        self._verdict.column.setSpacing(self.scale.px(0.7))
        self._verdict.chart.setMinimumHeight(self.scale.px(9))

    def show_state(self, presenter: Presenter) -> None:
        assert isinstance(presenter, ExercisePresenter)
        found, snapshot = presenter.findings, presenter.snapshot
        exercise, attempt, (idea, tip) = presenter.exercise, found.attempt, presenter.teaching()
        style, right = self.context.appearance.reply_style, bool(attempt and attempt.right)
        asked = sentence(words.task(exercise)) if attempt else words.how(exercise)
        self._idea.show_text("" if attempt else idea)
        self._task.show_text(presenter.headline())
        self._tip.show_text("" if right else tip)
        self._how.show_text("" if right else asked)
        self._legend.show_words(snapshot.alphabet)
        self._legend.setVisible(isinstance(exercise, GiveReply) and not right)
        self._offers.show_offers(() if right else exercise.offers, found.worst_cases, snapshot)
        self._steps.show_steps(presenter)
        # Beside a row in play, the spare room is the notebook's.
        brief = presenter.has_notebook and snapshot.draft is not None
        self.share = 0 if brief else 2
        whole = brief or not self._steps.isHidden()
        self._scroller.show_whole(self._scroller.widget() if whole else None)
        self.column.setStretchFactor(self._scroller, int(self._steps.isHidden()))
        self._verdict.say("", words.reason(exercise, attempt, style) if attempt else "", "reason")
        verdict = attempt.verdict if attempt else None
        self._verdict.show_evidence(verdict, snapshot, _evidence(attempt, snapshot))


class OnwardCard(StateCard):
    """A bare button, for when no row has one. It comes last, so that no answer moves it."""

    share = 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.setProperty("role", "page")
        self._onward = Button("", "onward", "primary")
        self._onward.clicked.connect(lambda: context.actions.intended.emit(intents.Submit()))
        self.add(self._onward)

    def pad(self) -> None:
        self.column.setContentsMargins(0, 0, 0, 0)

    def show_state(self, presenter: Presenter) -> None:
        assert isinstance(presenter, ExercisePresenter)
        self._onward.setText(presenter.onward())


def _evidence(attempt: Attempt | None, snapshot: Snapshot) -> Part:
    if attempt is None or attempt.verdict is None:
        return Part.NONE
    parts = Part.SPLIT if attempt.verdict.before > 1 else Part.NONE
    if attempt.least_worst is not None:  # Knuth's rule is asked for, and not the best guess
        return parts
    # It is named only after a second miss, so that the first can be put right by thinking.
    named = Part.NONE if snapshot.marking == (False,) else Part.BETTER_GUESS
    return parts | Part.BETTER_SPLIT | named


class ExercisePresenter(Presenter):
    def __init__(self, update: Update) -> None:
        super().__init__(update)
        self.findings: ExerciseFindings = update.findings.as_kind(ExerciseFindings)
        detail = self.snapshot.detail_as(ExerciseDetail)
        self.exercise, self._placement = detail.exercise, detail.placement

    @property
    def _solved(self) -> bool:
        return self.snapshot.marking[-1:] == (True,)

    @property
    def _last(self) -> bool:
        placement = self._placement
        return placement.number == placement.total

    def name(self) -> str:
        placement = self._placement
        if placement.course is Course.LESSON:
            return lesson_title(placement.lesson)
        if placement.course is Course.LADDER:
            return translate("Exercise", "Puzzle {number}").format(number=placement.number)
        if placement.course is Course.DEMONSTRATION:
            return translate("Exercise", "Show me how")
        return translate("Exercise", "Try that turn again")

    def subtitle(self) -> list[str]:
        placement = self._placement
        if placement.course is Course.LESSON:
            return [
                translate("Exercise", "exercise {number} of {total}").format(**placement._asdict())
            ]
        turn = translate("Exercise", "turn {number} of {total}").format(**placement._asdict())
        several = placement.course is Course.DRILL and placement.total > 1
        return [*super().subtitle(), turn] if several else super().subtitle()

    def progress(self) -> str:
        """The rows that are left matter only to the choice of a guess."""
        return super().progress() if self._placement.course is Course.DRILL else ""

    def teaching(self) -> tuple[str, str]:
        """The idea, and a tip for this exercise."""
        placement = self._placement
        if placement.course is Course.LESSON:
            idea, tips = teaching(placement.lesson)
            return idea, "".join(tips[placement.number - 1 : placement.number])
        if placement.course is Course.DRILL and self.snapshot.clues:
            return wording(self.snapshot.alphabet).drill_note, ""
        return words.price_of_a_miss() if placement.course is Course.LADDER else "", ""

    def headline(self) -> str:
        if not self.snapshot.marking:
            return words.task(self.exercise)
        if not self._solved:
            return translate("Exercise", "Not quite. Try again!")
        if self._placement.ends_a_lesson:
            return translate("Exercise", "Right! You have finished the lesson.")
        return translate("Exercise", "Right!")

    def onward(self) -> str:
        if not self._solved:
            return translate("Exercise", "Check")
        return translate("Exercise", "Done") if self._last else translate("Exercise", "Next")

    def briefing(self, style: ReplyStyle) -> list[str]:
        exercise, attempt = self.exercise, self.findings.attempt
        if attempt is None:
            idea, tip = self.teaching()
            first = self._placement.number == 1 or self._placement.course is Course.LADDER
            return [*filter(None, [idea if first else "", sentence(words.task(exercise)), tip])]
        return [self.headline(), words.reason(exercise, attempt, style).spoken]

    def stakes(self) -> Stakes:
        price = translate("Exercise", "A hint is noted in your progress.")
        if self._placement.course is Course.DEMONSTRATION:
            price = translate("Exercise", "This is only practice.")
        elif self.snapshot.help.assisted:
            price = translate("Exercise", "This one has had a hint.")
        return super().stakes()._replace(price_of_help=price)

    def panel(self) -> PanelContents:
        cards = () if self.findings.coached and self.snapshot.help.aid else (ExerciseCard,)
        last = (OnwardCard,) if cards and self.snapshot.draft is None else ()
        return (
            super().panel()._replace(cards=cards, last_cards=last, needed=True, shows_status=False)
        )
