"""A record as the flat values that are stored, and back. See docs/developer/data.md."""

import json
from dataclasses import asdict
from functools import lru_cache
from typing import NamedTuple

from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback, score
from mastermind_qt.engine.variants import face_of
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.saved import Record, Saved
from mastermind_qt.play.snapshot import Note

GAP = "."
MILLISECONDS = 32_503_680_000_000  # the year 3000, past which Windows cannot show a date
NOTES = {Note.UNMARKED: ".", Note.RULED_OUT: "-", Note.CERTAIN: "+"}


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


def alphabet(rules: Rules) -> str:
    return str(face_of(rules).value[: rules.symbols])


def compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), sort_keys=True)


def spell(pegs: tuple[int | None, ...], rules: Rules) -> str:
    letters = alphabet(rules)
    return "".join(GAP if peg is None else letters[peg] for peg in pegs)


@lru_cache(maxsize=8)
def _rules_text(rules: Rules) -> str:
    return compact(asdict(rules))


def in_range(time: int) -> int:
    """A clock that is badly wrong must not make a game impossible."""
    return min(max(time, 0), MILLISECONDS - 1)


def to_row(record: Record) -> GameRow:
    saved, game = record.saved, record.saved.game
    derivable = game.secret is not None and all(
        score(game.secret, guess) == feedback for guess, feedback in game.clues
    )
    replies = " ".join(f"{exact}{misplaced}" for _, (exact, misplaced) in game.clues)
    return GameRow(
        id=record.id,
        mode=saved.mode,
        rules=_rules_text(game.rules),
        secret=None if game.secret is None else spell(game.secret, game.rules),
        guesses=" ".join(spell(clue.guess, game.rules) for clue in game.clues),
        replies=None if derivable else replies,
        gave_up=int(game.gave_up),
        draft="" if saved.draft.blank else spell(saved.draft.pegs, game.rules),
        held="".join(str(slot + 1) for slot in sorted(saved.draft.held)),
        notes="".join(NOTES[note] for note in saved.notes).rstrip("."),
        help=" ".join(sorted(saved.help)),
        practice=int(saved.practice),
        started=in_range(record.started),
        updated=in_range(record.updated),
        played=in_range(record.played),
        details=compact(dict(saved.details)),
    )


def to_record(row: GameRow, rules: Rules) -> Record:
    """For a row that has passed `checks.summarise`, which also finds its rules."""
    letters = alphabet(rules)

    def code(text: str) -> Code:
        return tuple(map(letters.index, text))

    guesses = row.guesses.split()
    if row.replies is None:
        replies = [score(row.secret or "", guess) for guess in guesses]
    else:
        replies = [Feedback(int(reply[0]), int(reply[1])) for reply in row.replies.split()]
    game = Game(
        rules,
        None if row.secret is None else code(row.secret),
        tuple(map(Clue, map(code, guesses), replies)),
        bool(row.gave_up),
    )
    pegs = [None if key == GAP else letters.index(key) for key in row.draft or GAP * rules.length]
    draft = Draft(tuple(pegs), frozenset(int(slot) - 1 for slot in row.held)).filled_with(pegs)
    meanings = {sign: note for note, sign in NOTES.items()}
    notes = tuple(meanings[sign] for sign in row.notes.ljust(rules.symbols, "."))
    help_used, details = frozenset(row.help.split()), json.loads(row.details)
    saved = Saved(row.mode, game, draft, notes, help_used, bool(row.practice), details)
    return Record(row.id, saved, row.started, row.updated, row.played)
