"""All that is going on in a window. It outlives the widgets, which a change of language or of
text size replaces."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from mastermind_qt.controllers.chosen_day import ChosenDay
from mastermind_qt.controllers.pointers import Pointers
from mastermind_qt.controllers.session import Session

if TYPE_CHECKING:
    from mastermind_qt.controllers.analysis import AnalysisController
    from mastermind_qt.controllers.history import HistoryController
    from mastermind_qt.controllers.tutor import Tutor


class Workspace(QObject):
    """Each screen's controller is loaded when it is first wanted, for a quick start."""

    def __init__(self, main: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.main = main
        self.pointers = Pointers(main, self)
        self.chosen_day = ChosenDay(main.services.clock)

    @cached_property
    def analysis(self) -> "AnalysisController":
        from mastermind_qt.controllers.analysis import AnalysisController

        return AnalysisController(self.main, self)

    @cached_property
    def history(self) -> "HistoryController":
        from mastermind_qt.controllers.history import HistoryController

        return HistoryController(self.main, self)

    @cached_property
    def tutor(self) -> "Tutor":
        from mastermind_qt.controllers.tutor import Tutor

        return Tutor(self.main.services, self)
