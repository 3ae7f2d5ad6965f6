"""A record as the flat values that are stored, and back. See docs/developer/data.md."""

import json
from functools import lru_cache
from typing import NamedTuple

from mastermind_qt.engine.encoding import (
    GAP,
    read_pegs,
    read_reply,
    write_pegs,
    write_reply,
    write_rules,
)
from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import score
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.saved import Record, Saved
from mastermind_qt.storage.notes import read_notebook, write_notebook

MILLISECONDS = 32_503_680_000_000  # the year 3000, past which Windows cannot show a date


class GameRow(NamedTuple):
    """The columns of the games table, in order."""

    id: str
    mode: str
    rules: str
    secret: str | None
    guesses: str
    replies: str | None
    gave_up: int
    draft: str
    held: str
    notes: str
    help: str
    practice: int
    started: int
    updated: int
    played: int
    details: str


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


@lru_cache(maxsize=8)
def _rules_text(rules: Rules) -> str:
    return compact(write_rules(rules))


def in_range(time: int) -> int:
    """A clock that is badly wrong must not make a game impossible."""
    return min(max(time, 0), MILLISECONDS - 1)


def to_row(record: Record) -> GameRow:
    saved, game = record.saved, record.saved.game
    derivable = game.secret is not None and all(
        score(game.secret, guess) == feedback for guess, feedback in game.clues
    )
    replies = " ".join(write_reply(clue.feedback) for clue in game.clues)
    return GameRow(
        id=record.id,
        mode=saved.mode,
        rules=_rules_text(game.rules),
        secret=None if game.secret is None else write_pegs(game.secret, game.rules),
        guesses=" ".join(write_pegs(clue.guess, game.rules) for clue in game.clues),
        replies=None if derivable else replies,
        gave_up=int(game.gave_up),
        draft="" if saved.draft.blank else write_pegs(saved.draft.pegs, game.rules),
        held="".join(str(slot + 1) for slot in sorted(saved.draft.held)),
        notes=write_notebook(saved.notebook, game.rules),
        help=" ".join(sorted(saved.help)),
        practice=int(saved.practice),
        started=in_range(record.started),
        updated=in_range(record.updated),
        played=in_range(record.played),
        details=compact(dict(saved.details)),
    )


def to_record(row: GameRow, rules: Rules) -> Record:
    """The row must have passed `checks.summarise`, which also finds its rules."""
    code, guesses = rules.alphabet.read, row.guesses.split()
    if row.replies is None:
        replies = [score(row.secret or "", guess) for guess in guesses]
    else:
        replies = list(map(read_reply, row.replies.split()))
    game = Game(
        rules,
        None if row.secret is None else code(row.secret),
        tuple(map(Clue, map(code, guesses), replies)),
        bool(row.gave_up),
    )
    pegs = read_pegs(row.draft or GAP * rules.length, rules)
    draft = Draft(pegs, frozenset(int(slot) - 1 for slot in row.held)).filled_with(pegs)
    notebook = read_notebook(row.notes, rules)
    help_used, details = frozenset(row.help.split()), json.loads(row.details)
    saved = Saved(row.mode, game, draft, notebook, help_used, bool(row.practice), details)
    return Record(row.id, saved, row.started, row.updated, row.played)
