"""An exercise beside its board: its commentary, and the cards and buttons that go with that."""

from mastermind_qt.learn.exercising import Course
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Task
from mastermind_qt.text import translate
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.presenter import NextStep, PanelContents, StateCard
from mastermind_qt.ui.screens.learn.cards import ExampleCard, ExerciseCard
from mastermind_qt.ui.screens.learn.commentary import Commentary


class ExercisePresenter(Commentary):
    def panel(self) -> PanelContents:
        cards: tuple[type[StateCard], ...] = (ExerciseCard,)
        if self.course is Course.EXAMPLE:
            cards = (ExampleCard,)
        elif self.busy and self.snapshot.help.aid is intents.Aid.BUILD:
            cards = ()
        return super().panel()._replace(cards=cards, needed=True, shows_status=False)

    def next_steps(self) -> list[NextStep]:
        """Where the row in play has a button, that is the only one."""
        if self.snapshot.draft is not None and self.snapshot.task is not Task.READ:
            return []
        back = NextStep(commands.UNDO, "step-back", translate("Exercise", "Step back"), "plain")
        onward = NextStep(commands.SUBMIT, "onward", self.onward())
        return [back, onward] if self.course is Course.EXAMPLE else [onward]
