"""One board, with the game on it and its coach. A window can have several."""

from PySide6.QtCore import QObject

from mastermind_qt.controllers.coach import CoachController, Find
from mastermind_qt.controllers.play import PlayController
from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.sharing import Sharing
from mastermind_qt.play.intents import Explain, Intent
from mastermind_qt.play.mode import Mode


class Session(QObject):
    """It begins with the `first` board. The main session is given none: it resumes the last game
    or deals one, and it alone remembers and follows the player's choice of game.

    `find` takes the place of the mode's own, for findings that depend on a screen's state.
    """

    def __init__(
        self, services: Services, first: Mode | None = None, find: Find | None = None
    ) -> None:
        super().__init__()
        self.services = services
        self.play = PlayController(services, first, self)
        self.coach = CoachController(self.play, services, find, self)
        self.board = self.coach.board
        self.sharing = Sharing(self.play, services)

    def send(self, intent: Intent) -> None:
        if not isinstance(intent, Explain):
            self.play.send(intent)
        elif self.board.snapshot.allows(intent):
            self.coach.explain(intent.row)
