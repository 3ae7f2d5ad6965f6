"""The strip above every screen: notices about stored data, a failure of the solver, and the
questions before quitting and about players."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from mastermind_qt.controllers.workspace import Workspace
from mastermind_qt.text.storage import notice
from mastermind_qt.ui.shell.quit_question import QuitQuestion
from mastermind_qt.ui.widgets.banner import Banner
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.layouts import vbox

if TYPE_CHECKING:
    from mastermind_qt.controllers.history import Unclaimed
    from mastermind_qt.ui.shell.player_question import PlayerQuestion


class Alerts(QWidget):
    quit_wanted = Signal()
    work_abandoned = Signal()
    focus_returned = Signal()
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._notices = workspace, workspace.main.services.notices
        self._asking = False
        self._banner = Banner("notice")
        self._column = vbox(self._banner, on=self, margins=(12, 8, 12, 0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._notices.changed.connect(self.show_notices)
        self._banner.dismissed.connect(self._notices.dismiss)
        self._jobs = workspace.main.services.jobs
        self._failure: Banner | None = None
        self._jobs.stalled_changed.connect(self.show_failure)
        self._about_players: PlayerQuestion | None = None
        workspace.backup_unclaimed.connect(self._ask_whose_backup)

    def ask_before_quitting(self) -> None:
        self._asking = True
        self.show_notices()
        self._question.ask()
        self.changed.emit()

    def ask_before_removing(self) -> None:
        self._new_player_question().ask_to_remove()
        self.changed.emit()

    def height_at(self, width: int) -> int:
        return 0 if self.isHidden() else self.heightForWidth(width)

    def show_notices(self) -> None:
        """Notices are hidden while the question before quitting is open."""
        words = "" if self._asking else "\n".join(map(notice, self._notices.open))
        self._banner.say(words)
        self._show_if_needed()

    def show_failure(self) -> None:
        if self._jobs.stalled:
            self._failure = self._failure or self._build_failure()
            self._failure.say(
                self.tr(
                    "The part of Mastermind that does the thinking has failed. Nothing is lost."
                )
            )
        elif self._failure is not None:
            self._failure.say("")
        self._show_if_needed()

    def _ask_whose_backup(self, backup: "Unclaimed") -> None:
        self._new_player_question().ask_whose_backup(*backup)
        self.changed.emit()

    def _new_player_question(self) -> "PlayerQuestion":
        from mastermind_qt.ui.shell.player_question import PlayerQuestion

        if self._about_players is not None:
            self._about_players.withdraw()
        question = self._about_players = PlayerQuestion(self._workspace)
        self._column.addWidget(question)
        question.withdrawn.connect(self._forget_player_question)
        question.show()
        self._show_if_needed()
        return question

    def _forget_player_question(self) -> None:
        self._about_players = None
        self._show_if_needed()
        self.focus_returned.emit()

    def _show_if_needed(self) -> None:
        parts = (self._banner, self._failure, self._about_players)
        speaking = any(each and not each.isHidden() for each in parts)
        self.setVisible(self._asking or speaking)
        self.changed.emit()

    def _build_failure(self) -> Banner:
        banner = Banner("solver-failed")
        again = Button(self.tr("Try again"), "try-again", "primary")
        banner.add_button(again)
        self._column.insertWidget(1, banner)
        again.clicked.connect(self._jobs.try_again)
        again.clicked.connect(self.focus_returned)
        banner.dismissed.connect(self._show_if_needed)
        return banner

    @cached_property
    def _question(self) -> QuitQuestion:
        question = QuitQuestion(self._workspace)
        self._column.addWidget(question)
        question.exported.connect(self.quit_wanted)
        question.abandoned.connect(self.work_abandoned)
        question.withdrawn.connect(self._carry_on)
        return question

    def _carry_on(self) -> None:
        self._asking = False
        self.show_notices()
        self.focus_returned.emit()
