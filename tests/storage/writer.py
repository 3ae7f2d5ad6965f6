"""Plays for ever in the folder that it is given, and prints each guess once its reply is shown.

With a third argument it marks the notebook instead, and prints that before each write.
"""

import random
import sys
from datetime import date
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from mastermind_qt.controllers.clock import Clock
from mastermind_qt.controllers.jobs import Jobs
from mastermind_qt.controllers.notices import Notices
from mastermind_qt.controllers.play import PlayController
from mastermind_qt.controllers.players import Players
from mastermind_qt.controllers.repository import GameRepository
from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.setting_table import MODE
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.controllers.sharing import Sharing
from mastermind_qt.play import intents
from mastermind_qt.play.events import Replied
from mastermind_qt.play.notebook import Note
from mastermind_qt.play.setting import Choices
from mastermind_qt.storage.profiles import Profile


class Copy:
    """A running copy of the program, without its window."""

    def __init__(self, folder, rng):
        self.notices, self.jobs = Notices(), Jobs()
        self.repository = GameRepository(folder, self.notices)
        settings = Settings(folder / "preferences.ini", self.notices)
        players, clock = Players(Profile.first(folder, folder)), OneDayClock()
        services = Services(self.notices, settings, self.repository, players, self.jobs, clock, rng)
        # Not a whole Session, so that no coach wakes the solver.
        self.play = PlayController(services, None, self.notices)
        self.sharing = Sharing(self.play, services)

    def start(self, mode):
        self.play.start(Choices().having(MODE, mode))


class OneDayClock(Clock):
    def today(self):
        return date(2026, 12, 23)


def play_for_ever(folder, rng):
    copy = Copy(folder, rng)
    play, notices = copy.play, copy.notices

    def confirm(events):
        if any(isinstance(event, Replied) for event in events):
            guesses = ["".join(str(peg + 1) for peg in c.guess) for c in play.snapshot.clues]
            faults = [notice.topic.name for notice in notices.open]
            print(f"{play.autosave.game_id},{' '.join(guesses)},{' '.join(faults)}", flush=True)

    play.moved.connect(confirm)
    while True:
        if play.snapshot.over:
            play.new_game()
        for slot in range(4):
            play.send(intents.Place(rng.randrange(6), slot))
        play.send(intents.Submit())


def mark_for_ever(folder, rng):
    play = Copy(folder, rng).play
    if not play.snapshot.clues:
        for slot in range(4):
            play.send(intents.Place(0, slot))
        play.send(intents.Submit())
    while True:
        symbol, slot = rng.randrange(6), rng.randrange(4)
        marks = [intents.MarkCell(symbol, slot, note) for note in Note]
        others = [intents.StepCount(symbol), intents.Suppose(), intents.KeepPencil()]
        play.send(rng.choice([*marks, *others]))
        print(play.snapshot.notebook, flush=True)
        play.autosave.flush()  # as its timer does a moment later


if __name__ == "__main__":
    app = QCoreApplication()
    folder, seed, *marking = sys.argv[1:]
    (mark_for_ever if marking else play_for_ever)(Path(folder), random.Random(seed))
