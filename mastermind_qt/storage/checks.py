"""Decides whether a stored row is a possible game.

History checks every row each time it opens, so this works on the text and builds no Game.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from mastermind_qt.engine.encoding import GAP, read_rules, write_reply
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.modes import catalogue
from mastermind_qt.play.mode import Mode
from mastermind_qt.play.saved import Summary
from mastermind_qt.storage.errors import ImpossibleRecordError, RecordErrorKind
from mastermind_qt.storage.notes import read_notebook
from mastermind_qt.storage.rows import MILLISECONDS, GameRow

LONGEST_DETAILS = 10_000
DEEPEST_DETAILS = 8
NO_EXTRAS = ("", "", "", "")  # draft, held, notes and help
# By whether the code was found, the rows ran out and the player gave up.
OUTCOMES = {
    (True, False, 0): Outcome.WON,
    (True, True, 0): Outcome.WON,
    (False, True, 0): Outcome.LOST,
    (False, False, 1): Outcome.GAVE_UP,
    (False, False, 0): Outcome.UNFINISHED,
}

ID = re.compile(r"[0-9a-f]{32}")
MODE_NAME = re.compile(r"[a-z-]{1,32}")
HELP = re.compile(r"[a-z-]{1,32}( [a-z-]{1,32}){0,15}")


class Grammar(NamedTuple):
    rules: Rules
    secret: re.Pattern[str]
    guesses: re.Pattern[str]
    draft: re.Pattern[str]


@lru_cache(maxsize=256)
def _grammar(text: str) -> Grammar:
    try:
        rules = read_rules(json.loads(text))
    except (ValueError, TypeError, RecursionError):
        raise ImpossibleRecordError(RecordErrorKind.MALFORMED, "rules", text) from None
    letters = re.escape(rules.alphabet.keys[: rules.symbols])

    def code(repeats: bool) -> str:
        return ("" if repeats else r"(?!\S*(\S)\S*\1)") + f"[{letters}]{{{rules.length}}}"

    return Grammar(
        rules,
        secret=re.compile(code(rules.repeats)),
        guesses=re.compile(rf"(?:{code(rules.guess_repeats)}(?: (?!\Z)|\Z))*"),
        draft=re.compile(f"[{GAP}{letters}]{{{rules.length}}}"),
    )


class Way(NamedTuple):
    """What a row's mode and details say of its game."""

    name: str
    counted: bool
    results: dict[Outcome, Outcome | None]
    details: dict[str, Any]


@lru_cache(maxsize=256)
def _way(mode: str, details: str) -> Way:
    _require(MODE_NAME, mode, "mode", RecordErrorKind.MALFORMED)
    if not _sound_details(details):
        raise ImpossibleRecordError(RecordErrorKind.MALFORMED, "details", details)
    facts = json.loads(details)
    kind = next(iter(catalogue.stored_as(mode, facts)), None)
    results = {
        outcome: outcome if outcome is Outcome.UNFINISHED else (kind or Mode).result(outcome)
        for outcome in Outcome
    }
    if kind is None:
        return Way(mode, False, results, facts)
    return Way(kind.spec.name, kind.spec.counted, results, facts)


def _require(pattern: re.Pattern[str], value: object, field: str, kind: RecordErrorKind) -> None:
    if type(value) is not str or not pattern.fullmatch(value):
        raise ImpossibleRecordError(kind, field, value)


def summarise(row: Sequence[Any]) -> Summary:
    """Raises ImpossibleRecordError unless the whole row is sound.

    It takes a GameRow or its bare values, and makes few calls for an ordinary game.
    """
    game_id, mode, rules, secret, guesses, replies, gave_up = row[:7]
    practice, started, updated, played, details = row[11:]
    if type(game_id) is not str or not ID.fullmatch(game_id):
        raise ImpossibleRecordError(RecordErrorKind.MALFORMED, "id", game_id)
    if type(mode) is not str:
        raise ImpossibleRecordError(RecordErrorKind.MALFORMED, "mode", mode)
    name, counted, results, facts = _way(mode, details)
    grammar = _grammar(rules)
    if row[7:11] != NO_EXTRAS:
        _check_extras(GameRow._make(row), grammar)
    count = _check_codes(secret, guesses, grammar)
    if secret is not None and replies is None:
        winning_row = guesses.find(secret) // (grammar.rules.length + 1)
    else:
        winning_row = _check_replies(GameRow._make(row), grammar.rules.length, count, counted)
    for time in (started, updated, played):
        if type(time) is not int or not 0 <= time < MILLISECONDS:
            raise ImpossibleRecordError(
                RecordErrorKind.MALFORMED, GameRow._fields[row.index(time, 12)], time
            )
    if practice not in (0, 1):
        raise ImpossibleRecordError(RecordErrorKind.MALFORMED, "practice", practice)
    if gave_up not in (0, 1):
        raise ImpossibleRecordError(RecordErrorKind.MALFORMED, "gave_up", gave_up)
    if -1 < winning_row != count - 1:
        raise ImpossibleRecordError(RecordErrorKind.PLAY_AFTER_THE_END, "guesses", guesses)
    outcome = OUTCOMES.get((winning_row >= 0, count == grammar.rules.rows, gave_up))
    if outcome is None:
        raise ImpossibleRecordError(RecordErrorKind.PLAY_AFTER_THE_END, "gave_up", gave_up)
    return Summary(
        game_id,
        name,
        grammar.rules,
        outcome,
        results[outcome],
        counted and outcome is not Outcome.UNFINISHED and not practice,
        count,
        row[10] != "",
        practice == 1,
        started,
        updated,
        played,
        facts,
    )


def summaries(rows: Iterable[Sequence[Any]]) -> Iterator[Summary]:
    """Rows that are not sound are left out."""
    for row in rows:
        try:
            yield summarise(row)
        except ImpossibleRecordError:
            continue


def stored_rules(text: str) -> Rules | None:
    """The same rules can be written in more than one way. Returns None if they are impossible."""
    try:
        return _grammar(text).rules
    except ImpossibleRecordError:
        return None


def is_sound(row: GameRow) -> bool:
    return any(summaries([row]))


def _check_codes(secret: object, guesses: object, grammar: Grammar) -> int:
    """Returns the number of guesses."""
    if secret is not None and not (type(secret) is str and grammar.secret.fullmatch(secret)):
        raise ImpossibleRecordError(RecordErrorKind.NOT_A_CODE, "secret", secret)
    count = (len(guesses) + 1) // (grammar.rules.length + 1) if type(guesses) is str else 0
    if count > grammar.rules.rows:
        raise ImpossibleRecordError(RecordErrorKind.TOO_MANY_GUESSES, "guesses", count)
    if type(guesses) is not str or not grammar.guesses.fullmatch(guesses):
        raise ImpossibleRecordError(RecordErrorKind.NOT_A_CODE, "guesses", guesses)
    return count


def _check_replies(row: GameRow, length: int, count: int, counted: bool) -> int:
    """Replies that a person gave. Returns the row that won, or -1."""
    if counted and row.secret is None:
        raise ImpossibleRecordError(RecordErrorKind.MISSING, "secret")
    possible = [
        write_reply(Feedback(a, b)) for a in range(length + 1) for b in range(length + 1 - a)
    ]
    replies = row.replies.split() if type(row.replies) is str else None
    if counted or replies is None or len(replies) != count or not set(replies) <= set(possible):
        raise ImpossibleRecordError(RecordErrorKind.MALFORMED, "replies", row.replies)
    return replies.index(possible[-1]) if possible[-1] in replies else -1


def _check_extras(row: GameRow, grammar: Grammar) -> None:
    for pattern, value, field, kind in (
        (grammar.draft, row.draft, "draft", RecordErrorKind.NOT_A_CODE),
        (HELP, row.help, "help", RecordErrorKind.MALFORMED),
    ):
        if value != "":
            _require(pattern, value, field, kind)
    if row.notes != "":
        try:
            read_notebook(row.notes, grammar.rules)
        except (ValueError, TypeError, AttributeError):
            raise ImpossibleRecordError(RecordErrorKind.MALFORMED, "notes", row.notes) from None
    if row.held != "":
        filled = {str(slot) for slot, key in enumerate(row.draft, start=1) if key != GAP}
        if type(row.held) is not str or not set(row.held) <= filled:
            raise ImpossibleRecordError(RecordErrorKind.MALFORMED, "held", row.held)


def _sound_details(text: str) -> bool:
    try:
        level: list[Any] = [json.loads(text) if len(text) <= LONGEST_DETAILS else None]
    except (ValueError, TypeError, RecursionError):
        return False
    if not isinstance(level[0], dict):
        return False
    for _ in range(DEEPEST_DETAILS):
        nests = (item.values() if isinstance(item, dict) else item for item in level)
        level = [item for nest in nests for item in nest if isinstance(item, dict | list)]
        if not level:
            return True
    return False
