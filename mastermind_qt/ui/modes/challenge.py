"""Setting a code for a friend."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.modes.challenge import Challenge
from mastermind_qt.play.snapshot import Task
from mastermind_qt.ui.modes.presenter import Presenter, Status, Tile, WayOn
from mastermind_qt.ui.paint.emblems import HIDDEN, cluster

translate = QCoreApplication.translate


class ChallengePresenter(Presenter):
    mode = Challenge

    @staticmethod
    def tile() -> Tile:
        return Tile(
            translate("Challenge", "Set a code for a friend"),
            translate("Challenge", "Send it as a short game code"),
            cluster(2, 2, HIDDEN),
        )

    def name(self) -> str:
        return translate("Challenge", "A code for a friend")

    def progress(self) -> str:
        return ""

    def status(self) -> Status:
        lead = translate("Challenge", "Fill in the code that they must crack")
        if self.snapshot.task is Task.GO_ON:
            lead = translate("Challenge", "Send them the game code")
        detail = translate("Challenge", "They paste it into Game ▸ Play a shared game.")
        return Status(self.family, lead, detail)

    def goal(self) -> str:
        return translate(
            "Challenge", "You hide a code, and a friend tries to find it before the rows run out."
        )

    def way_on(self) -> WayOn | None:
        send = WayOn("share", "send", translate("Challenge", "Copy the game code"))
        return send if self.snapshot.task is Task.GO_ON else None
