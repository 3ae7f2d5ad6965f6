"""An exercise beside its board: its commentary, and the cards that show that."""

from mastermind_qt.learn.exercising import Course
from mastermind_qt.play import intents
from mastermind_qt.play.snapshot import Task
from mastermind_qt.ui.presenter import PanelContents, StateCard
from mastermind_qt.ui.screens.learn.cards import ExampleCard, ExerciseCard, OnwardCard
from mastermind_qt.ui.screens.learn.commentary import Commentary


class ExercisePresenter(Commentary):
    def panel(self) -> PanelContents:
        snapshot = self.snapshot
        cards: tuple[type[StateCard], ...] = (ExerciseCard,)
        if self.course is Course.EXAMPLE:
            cards = (ExampleCard,)
        elif self.busy and snapshot.help.aid is intents.Aid.BUILD:
            cards = ()
        last = (OnwardCard,) if snapshot.draft is None or snapshot.task is Task.READ else ()
        return (
            super().panel()._replace(cards=cards, last_cards=last, needed=True, shows_status=False)
        )
