"""The chart of a guess's replies, each of which is a button that follows it."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.limits import LENGTHS
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.protocol.answers import Candidate
from mastermind_qt.ui.coach.list_button import ListButton
from mastermind_qt.ui.coach.splits import SplitChart
from mastermind_qt.ui.paint.drawing import painting
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify


class ReplyButton(ListButton):
    steps_with = (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Right, Qt.Key.Key_Down)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            self.paint_ground(painter, self.appearance.theme.active)


class ReplyChart(SplitChart):
    followed = Signal(object)
    """Carries a Clue."""

    def __init__(self, scale: Scale) -> None:
        super().__init__(scale.appearance, "analysis-split")
        self._subject: Candidate | None = None
        self._buttons: dict[Feedback, ReplyButton] = {}
        most = max(LENGTHS)
        for exact in range(most + 1):
            for reply in (Feedback(exact, near) for near in range(most + 1 - exact)):
                button = self._buttons[reply] = ReplyButton(scale, self)
                identify(button, "follow-{}-{}".format(*reply))
                button.clicked.connect(partial(self._follow, reply))
                button.hide()

    def show_guesses(self, own: Candidate | None, best: Candidate, may_follow: bool) -> None:
        """The replies that can be followed are the player's own, if they have a guess."""
        subject = self._subject = own or best
        self.show_splits(len(best.guess), subject.split, best.split if own else None)
        for reply, button in self._buttons.items():
            button.setVisible(may_follow and reply in subject.split)
            if codes := subject.split.get(reply):
                name = self.tr(
                    "Follow {exact} in place, {misplaced} misplaced: %Ln code(s)", None, codes
                )
                button.setAccessibleName(name.format(**reply._asdict()))
                button.setToolTip(button.accessibleName())
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        for reply, column in self.columns().items():
            self._buttons[reply].setGeometry(column.toRect())

    def _follow(self, reply: Feedback) -> None:
        if self._subject is not None:
            self.followed.emit(Clue(self._subject.guess, reply))
