"""What has just happened on a board. It is worked out once, for all that speaks or moves."""

from collections.abc import Iterator
from dataclasses import dataclass

from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.notebook import Note
from mastermind_qt.play.refusal import Refusal
from mastermind_qt.play.snapshot import Snapshot, Task


@dataclass(frozen=True)
class Event:
    pass


class Began(Event):
    """Another game has taken the board."""


class Ended(Event):
    pass


class TaskChanged(Event):
    pass


@dataclass(frozen=True)
class Placed(Event):
    slot: int
    peg: int | None


@dataclass(frozen=True)
class Held(Event):
    slot: int
    held: bool


@dataclass(frozen=True)
class Replied(Event):
    row: int


@dataclass(frozen=True)
class ReplySet(Event):
    reply: Feedback


@dataclass(frozen=True)
class Noted(Event):
    symbol: int
    note: Note


@dataclass(frozen=True)
class Uncovered(Event):
    slot: int
    symbol: int


@dataclass(frozen=True)
class Judged(Event):
    """An answer to an exercise."""

    right: bool


@dataclass(frozen=True)
class Refused(Event):
    refusal: Refusal


def news_between(before: Snapshot, now: Snapshot, *, by_player: bool) -> tuple[Event, ...]:
    """Of what the solver brings about, only its reply to the player is news."""
    if now.board_rules != before.board_rules or len(now.clues) > len(before.clues) + 1:
        return (Began(),)
    events = tuple(events_between(before, now))
    return events if by_player or any(isinstance(e, Replied | Judged) for e in events) else ()


def events_between(before: Snapshot, now: Snapshot) -> Iterator[Event]:
    """Compares two moments of one game. Events come in the order in which they are best told."""
    # A code that the player has set leaves the row and appears above it, which is no news.
    just_set = before.task is Task.SET_CODE and now.task is not Task.SET_CODE
    if len(now.marking) > len(before.marking):
        yield Judged(now.marking[-1])
        return
    if len(now.clues) > len(before.clues):
        yield Replied(len(now.clues) - 1)
    elif now.draft is not None and before.draft is not None and not just_set:
        yield from _edits(before.draft, now.draft)
    if now.over and not before.over:
        yield Ended()
    elif (now.task, now.amended_row, now.over) != (before.task, before.amended_row, before.over):
        yield TaskChanged()
    noted = [Noted(s, note) for s, note in enumerate(now.notes) if note is not before.notes[s]]
    if len(noted) == 1 and now.help == before.help:  # the coach speaks of its own marks
        yield from noted
    if not just_set:
        yield from (Uncovered(*peg) for peg in now.uncovered if peg not in before.uncovered)
    if now.reply is not None and now.reply != before.reply and now.clues == before.clues:
        yield ReplySet(now.reply)


def _edits(before: Draft, now: Draft) -> Iterator[Event]:
    for slot, peg in enumerate(now.pegs):
        if peg != before.pegs[slot]:
            yield Placed(slot, peg)
        elif slot in now.held ^ before.held:
            yield Held(slot, slot in now.held)
