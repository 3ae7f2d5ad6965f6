"""What all the sessions and screens of a window share."""

import random
from typing import NamedTuple

from mastermind_qt.audio.speaker import SILENT, Speaker
from mastermind_qt.controllers.clock import Clock
from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.controllers.notices import Notices
from mastermind_qt.controllers.players import Players
from mastermind_qt.controllers.repository import GameRepository
from mastermind_qt.controllers.settings import Settings


class Services(NamedTuple):
    notices: Notices
    settings: Settings
    repository: GameRepository
    players: Players
    jobs: Jobs
    clock: Clock
    rng: random.Random
    speaker: Speaker = SILENT
