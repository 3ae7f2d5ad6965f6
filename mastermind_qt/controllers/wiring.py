"""The controllers that a window works with."""

from typing import NamedTuple

from mastermind_qt.controllers.coach import CoachController
from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.controllers.notices import Notices
from mastermind_qt.controllers.play import PlayController
from mastermind_qt.controllers.repository import GameRepository
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.controllers.sharing import Sharing


class Controllers(NamedTuple):
    notices: Notices
    settings: Settings
    repository: GameRepository
    play: PlayController
    jobs: Jobs
    coach: CoachController
    sharing: Sharing
