"""All that is going on in a window. It outlives the widgets, which a change of language or of
text size replaces."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from mastermind_qt.controllers.chosen_day import ChosenDay
from mastermind_qt.controllers.pointers import Pointers
from mastermind_qt.controllers.session import Session

if TYPE_CHECKING:
    from mastermind_qt.controllers.analysis import AnalysisController
    from mastermind_qt.controllers.history import HistoryController
    from mastermind_qt.controllers.paste import PasteController
    from mastermind_qt.controllers.tutor import Tutor


class Workspace(QObject):
    """Each screen's controller is loaded when it is first wanted, for a quick start."""

    backup_unclaimed = Signal(object)
    """Carries an Unclaimed."""

    def __init__(self, main: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.main = main
        self.pointers = Pointers(main, self)
        self.chosen_day = ChosenDay(main.services.clock)

    def save(self) -> bool:
        """Writes all that can be written, and returns whether quitting now would lose nothing."""
        history = self.history if "history" in vars(self) else None
        if history is not None:
            history.wait()
        repository = self.main.services.repository
        self.main.play.autosave.flush()
        repository.flush()
        self.main.services.settings.flush()
        return not any(repository.unsaved) or (history is not None and history.unsaved_is_exported)

    @cached_property
    def analysis(self) -> "AnalysisController":
        from mastermind_qt.controllers.analysis import AnalysisController

        return AnalysisController(self.main, self)

    @cached_property
    def paste(self) -> "PasteController":
        from mastermind_qt.controllers.paste import PasteController

        return PasteController(self.analysis)

    @cached_property
    def history(self) -> "HistoryController":
        from mastermind_qt.controllers.history import HistoryController

        history = HistoryController(self.main, self)
        history.boards_imported.connect(self._catch_up_analysis)
        history.unclaimed.connect(self.backup_unclaimed)
        return history

    @cached_property
    def tutor(self) -> "Tutor":
        from mastermind_qt.controllers.tutor import Tutor

        return Tutor(self.main.services, self)

    def _catch_up_analysis(self) -> None:
        if "analysis" in vars(self):
            self.analysis.catch_up()
