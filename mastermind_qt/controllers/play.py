"""Runs the game on a board."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from mastermind_qt.controllers.autosave import Autosave
from mastermind_qt.controllers.jobs import Lookup
from mastermind_qt.controllers.notices import Notice, Topic
from mastermind_qt.controllers.services import Services
from mastermind_qt.controllers.setting_table import COACH, TRY_ROWS, chosen_mode, chosen_rules
from mastermind_qt.controllers.words import chosen_words, keep_words_despite
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import Shared, tag_of
from mastermind_qt.engine.variants import in_words, variant_of
from mastermind_qt.modes import catalogue
from mastermind_qt.play.events import Began, Refused, news_between
from mastermind_qt.play.findings import Findings, Inquiry
from mastermind_qt.play.intents import (
    ChangeOptions,
    Coached,
    Intent,
    NoteHelp,
    OpenCard,
    Submit,
    TryRow,
)
from mastermind_qt.play.mode import Deal, GameSetup, Mode
from mastermind_qt.play.refusal import Refusal
from mastermind_qt.play.saved import Record
from mastermind_qt.play.setting import Choices
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.questions import Question

CANNOT_OPEN = (Topic.OPEN_ELSEWHERE, Topic.UNKNOWN_MODE, Topic.IMPOSSIBLE_GAME)


class PlayController(QObject):
    moved = Signal(object)
    """Follows every new snapshot, and carries a tuple of Events. Views listen to the BoardModel."""

    def __init__(self, services: Services, first: Mode | None, parent: QObject) -> None:
        super().__init__(parent)
        self._services, self._repository = services, services.repository
        main = self._main = first is None
        self._choices = services.settings.choices
        self._left: str | None = None
        self._pace = QTimer(self, singleShot=True)
        self._pace.timeout.connect(lambda: self.send(Submit()))
        self.autosave = Autosave(services, main, self)
        self._mode, record, fixed_id = self._resume() if first is None else (first, None, None)
        self._mode = self._mode if record else self._as_preferred(self._mode)
        self.autosave.begin(self._mode, record, fixed_id)
        self.snapshot = self._mode.snapshot()
        services.jobs.answered.connect(self._take_answers)
        if main:
            services.settings.changed.connect(self._follow_settings)

    @property
    def can_go_back(self) -> bool:
        """Whether an unfinished game was left, and no move has been made since."""
        return self._left is not None

    @property
    def awaited(self) -> list[Question[Any]]:
        """The questions whose answers the game needs in order to go on."""
        ask = Lookup(self._services.jobs)
        self._mode.informed(ask)
        return ask.questions

    @property
    def find(self) -> Callable[[Inquiry], Findings]:
        return self._mode.find

    def setup(self, rules: Rules, choices: Choices | None = None) -> GameSetup:
        rng, today = self._services.rng, self._services.clock.today()
        return GameSetup(rules, choices or self._choices, rng, today, self._repository)

    def send(self, intent: Intent) -> None:
        jobs = self._services.jobs
        try:
            mode = self._mode.after(intent).informed(jobs.answer)
        except Refusal as refusal:
            self.moved.emit((Refused(refusal),))
            return
        if mode.moves != self._mode.moves:
            self._left = None
        self._advance(mode, by_player=True)
        held_up = isinstance(intent, Submit) and any(map(jobs.failed, self.awaited))
        if held_up or (isinstance(intent, Coached) and not isinstance(intent, NoteHelp)):
            jobs.try_again()

    def note_seen(self) -> None:
        """The board is on show. Until then, a game that came with its rows is not stored."""
        if (mode := self._mode.seen()) is not self._mode:
            self._mode = mode
            self.autosave.follow(mode)
            self.autosave.flush()

    def new_game(self) -> None:
        """Deals another game of the kind that is on the board, however that came there. A word
        game is in the player's own words."""
        self.take(self._another())

    def start(self, choices: Choices) -> None:
        """Deals a game of the kind that these choices describe."""
        self._choices = choices
        if self._main:
            self._services.settings.adopt(self._choices)
        self.take(self._deal(chosen_mode(choices), self._chosen_rules(), choices))

    def take(self, deal: Deal, tag: int | None = None) -> None:
        """A game that the player has had before, by any route, is opened and not dealt again.

        `tag` is that of the game code by which it came.
        """
        self.autosave.flush()
        keep_words_despite(deal.mode.saved().game.rules.alphabet, self._services)
        names = self._names_of(deal, tag)
        if had := next(filter(self._repository.load, names), None):
            self.open(had)
            return
        if any(map(self._repository.is_spoiled, names)):
            deal = catalogue.as_practice(deal)
        self._leave()
        self._begin(deal.mode, None, deal.id)

    def open(self, game_id: str) -> bool:
        """Puts a stored game on the board: to go on with, or to look at if it is over."""
        if game_id == self.autosave.game_id:
            return True
        self.autosave.flush()
        taken = self._take_up(game_id)
        if taken is not None:
            self._leave()
            self._left = None if self._left == game_id else self._left
            self._begin(*taken)
        return taken is not None

    def go_back(self) -> None:
        if self._left is not None and not self.open(self._left):
            self._left = None
            self.moved.emit(())

    def replay(self, snapshot: Snapshot) -> None:
        """Deals the code of a finished game again, as practice."""
        if snapshot.code is not None:
            self.take(catalogue.practise(snapshot.rules, snapshot.code))

    def forget(self, ids: list[str]) -> None:
        """Lets go of games that have been deleted."""
        if self._left in ids:
            self._left = None
            self.moved.emit(())
        if self.autosave.game_id in ids:
            self._begin(*self._as_stored(self._another()))

    def catch_up(self) -> None:
        """An import may have carried the game on the board further, or made it practice."""
        game_id = self.autosave.destined_id
        taken = game_id and self._take_up(game_id)
        ours = self._mode.saved()
        if taken:
            theirs = taken[0].saved()
            if (theirs.commitments, theirs.practice) != (ours.commitments, ours.practice):
                self._begin(*taken)
        elif game_id and not self.autosave.game_id and self._repository.is_spoiled(game_id):
            self._begin(catalogue.as_practice(Deal(self._mode)).mode, None)

    def close(self) -> None:
        self._pace.stop()
        self.autosave.close()

    def _take_answers(self) -> None:
        if (mode := self._mode.informed(self._services.jobs.answer)) is not self._mode:
            self._advance(mode, by_player=False)

    def _advance(self, mode: Mode, *, by_player: bool) -> None:
        self._mode = mode
        self.autosave.follow(mode)
        before, self.snapshot = self.snapshot, mode.snapshot()
        self.moved.emit(news_between(before, self.snapshot, by_player=by_player))
        self._pace_the_mode()

    def _resume(self) -> tuple[Mode, Record | None, str | None]:
        last = self._repository.last_on_board()
        taken = last and self._take_up(last)
        return (*taken, None) if taken else self._as_stored(self._as_chosen())

    def _as_stored(self, deal: Deal) -> tuple[Mode, Record | None, str | None]:
        """A game that was begun goes on. If another window has it, this one deals a usual game."""
        if deal.id is None or self._repository.load(deal.id) is None:
            return deal.mode, None, deal.id
        if taken := self._take_up(deal.id):
            return *taken, None
        usual = self._deal(catalogue.USUAL, self._chosen_rules(), self._choices)
        return usual.mode, None, None

    def _chosen_rules(self) -> Rules:
        return chosen_rules(self._choices, chosen_words(self._services, self._choices))

    def _as_chosen(self) -> Deal:
        mode, rules = chosen_mode(self._choices), self._chosen_rules()
        return self._deal(catalogue.USUAL if mode.spec.once else mode, rules, self._choices)

    def _as_preferred(self, mode: Mode) -> Mode:
        """A new game begins by trying each row, if the player has chosen that."""
        settings = self._services.settings
        wanted = settings[COACH] and settings[TRY_ROWS] and not mode.snapshot().help.guarded
        return mode.after(TryRow()) if wanted else mode

    def _with_the_card(self, mode: Mode) -> Mode:
        """The open card stays open for a new game, unless it would count as help before the
        player could close it, or they are to be asked first."""
        new = mode.snapshot()
        stays = self._main and self.snapshot.help.card and not (new.clues or new.help.guarded)
        return mode.after(OpenCard()) if stays else mode

    def _another(self) -> Deal:
        spec = self._mode.spec
        rules = in_words(self._mode.saved().game.rules, chosen_words(self._services))
        if (deal := self._mode.successor(self.setup(rules))) is not None:
            return deal
        # An imported game may be on a board for which its mode cannot deal.
        if spec.once or variant_of(rules) not in spec.variants:
            return self._deal(catalogue.USUAL, rules, self._choices)
        return self._deal(type(self._mode), rules, self._mode.own_options(self._choices))

    def _deal(self, mode: type[Mode], rules: Rules, choices: Choices) -> Deal:
        return mode.deal(self.setup(rules, choices))

    def _names_of(self, deal: Deal, tag: int | None) -> list[str]:
        """The ids under which this game may have been stored."""
        game = deal.mode.saved().game
        if not deal.mode.spec.has_game_code:
            return [deal.id] if deal.id else []
        if tag is None and deal.id is not None:
            tag = tag_of(deal.id)
        if tag is None or game.secret is None:
            return []
        shared = Shared(game.rules, game.secret, tag)
        return [name for name in (self._repository.find(shared), deal.id, shared.game_id) if name]

    def _take_up(self, game_id: str) -> tuple[Mode, Record] | None:
        record = self._repository.load(game_id)
        if record is None:
            return None
        mode = catalogue.restore(record.saved)
        if mode is not None and (record.saved.game.over or self.autosave.lock.claim(game_id)):
            return mode, record
        self._services.notices.post(Notice(Topic.OPEN_ELSEWHERE if mode else Topic.UNKNOWN_MODE))
        return None

    def _leave(self) -> None:
        """Notes the game to go back to. It must have been flushed."""
        if self.autosave.game_id is not None and not self._mode.saved().game.over:
            self._left = self.autosave.game_id

    def _begin(self, mode: Mode, record: Record | None, fixed_id: str | None = None) -> None:
        mode = mode if record else self._with_the_card(self._as_preferred(mode))
        self._mode = mode
        if self._main:  # beside this game, they would seem to be about it
            for topic in CANNOT_OPEN:
                self._services.notices.withdraw(topic)
        self.autosave.begin(mode, record, fixed_id)
        self._repository.save()
        self.snapshot = mode.snapshot()
        self.moved.emit((Began(),))
        self._pace_the_mode()
        self._services.jobs.try_again()
        self._take_answers()

    def _pace_the_mode(self) -> None:
        if not self._mode.plays_on:
            self._pace.stop()
        elif not self._pace.isActive():
            self._pace.start(self._services.clock.pace)

    def _follow_settings(self) -> None:
        before, now = self._choices, self._services.settings.choices
        self._choices = now
        if any(before[option] != now[option] for option in self._mode.spec.options):
            self.send(ChangeOptions(now))
