"""Turns a text into rows on the board that they fit, and rows into text."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import islice, pairwise, takewhile

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.notation.errors import NotationError, NotationErrorKind
from mastermind_qt.engine.notation.lines import LineReader, Spelling, Written
from mastermind_qt.engine.replies import possible_replies
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.sheet import Clues, Sheet
from mastermind_qt.engine.variants import (
    LENGTHS,
    NAMED,
    ROWS,
    SYMBOLS,
    DigitRules,
    Face,
    Variant,
    face_of,
)

Kind = NotationErrorKind

LARGEST_BYTES = 100_000


def write_code(code: Code, rules: Rules) -> str:
    return face_of(rules).write(code).upper()


def write_rows(clues: Clues, rules: Rules) -> str:
    """
    >>> write_rows((Clue((0, 0, 1, 1), (1, 0)),), Rules())
    '1122 1 0\\n'
    """
    return "".join(f"{write_code(guess, rules)} {exact} {near}\n" for guess, (exact, near) in clues)


def read_sheet(text: str, board: Rules, colours: Mapping[str, str] | None = None) -> Sheet:
    """On `board` if the rows fit it, and else on the smallest that they do; or a NotationError.

    `colours` gives the key of each colour's name in the player's language.
    """
    if len(text) > LARGEST_BYTES or len(text.encode(errors="replace")) > LARGEST_BYTES:
        raise NotationError(Kind.TOO_LARGE)
    # One more than fits, with a code and a title that looks like a row.
    written = list(islice(LineReader(board.length, colours or {}).read(text), max(ROWS) + 3))
    rows = _without_numbers(_without_title([each for each in written if each.reply]), board)
    codes = [each for each in written if each.reply is None]
    _check_shape(rows, codes)
    fitting = [each for each in _boards(board, [*rows, *codes]) if _fits(each, rows, codes)]
    # A reply can show that there are more colours than the guesses use.
    rules = max(fitting, key=lambda each: sum(_has_its_reply(row, each) for row in rows))
    rules = replace(rules, rows=max(rules.rows, len(rows)))
    clues: list[Clue] = []
    for row in rows:
        if clues and clues[-1].feedback.exact == rules.length:
            raise NotationError(Kind.AFTER_THE_WIN, row.line, row.text)
        if row.reply is None or not _has_its_reply(row, rules):
            raise NotationError(Kind.IMPOSSIBLE_REPLY, row.line, row.text)
        clues.append(Clue(_code(row, rules), row.reply))
    return Sheet(rules, tuple(clues), _code(codes[0], rules) if codes else None)


def _without_title(rows: list[Written]) -> list[Written]:
    """Above rows of digits or colours, "Round 10" is no word with its reply."""
    if not rows:
        raise NotationError(Kind.NO_ROWS)
    titled = rows[0].spelling is Spelling.WORD and rows[-1].spelling is not Spelling.WORD
    return rows[titled and re.search(r"[0-9]{2}\W*$", rows[0].text) is not None :]


def _without_numbers(rows: list[Written], board: Rules) -> list[Written]:
    """In "1 1 1 2 2 1 0" the first digit may count the rows, if the next lines go on 2, 3 …"""
    for earlier, row in pairwise(rows):
        if earlier.number is not None and row.number not in (None, earlier.number + 1):
            raise NotationError(Kind.NUMBER_OR_PEG, row.line, row.text)
    counting = takewhile(lambda row: row.may_be_numbered, rows[:9])
    if len(rows) < 2 or [row.keys[0] for row in counting] != [*"123456789"[: len(rows)]]:
        return rows
    length = len(rows[0].keys)
    if length == board.length and all(len(row.keys) == length for row in rows):
        return rows
    if length - 1 != board.length:
        raise NotationError(Kind.NUMBER_OR_PEG, rows[0].line, rows[0].text)
    return [row._replace(keys=row.keys[row.may_be_numbered :]) for row in rows]


def _check_shape(rows: list[Written], codes: list[Written]) -> None:
    first = rows[0]
    for each in (*rows, *codes):
        if (each.spelling is Spelling.WORD) != (first.spelling is Spelling.WORD):
            raise NotationError(Kind.MIXED_PEGS, each.line, each.text)
        if len(each.keys) not in LENGTHS:
            raise NotationError(Kind.NO_SUCH_LENGTH, each.line, each.text)
        if len(each.keys) != len(first.keys):
            raise NotationError(Kind.OTHER_LENGTH, each.line, each.text)
    for kind, surplus in ((Kind.TOO_MANY_ROWS, rows[max(ROWS) :]), (Kind.SECOND_CODE, codes[1:])):
        if surplus:
            raise NotationError(kind, surplus[0].line, surplus[0].text)


def _boards(board: Rules, written: list[Written]) -> Iterator[Rules]:
    """In order of preference. A 0 or a 9 is far likelier a digit than a tenth or ninth colour."""
    yield board
    yield from sorted(
        (rules for rules in NAMED.values() if face_of(rules) is not Face.DIGITS),
        key=lambda rules: rules.symbols,
    )
    length = len(written[0].keys)
    if any({"0", "9"} & set(each.keys) for each in written):
        yield from (NAMED[Variant.BULLS_AND_COWS], DigitRules(length, max(SYMBOLS)))
    yield from (Rules(length, symbols) for symbols in SYMBOLS)


def _fits(rules: Rules, rows: list[Written], codes: list[Written]) -> bool:
    named = any(each.spelling is Spelling.NAMES for each in (*rows, *codes))
    try:
        for row in rows:
            rules.check_guess(_code(row, rules))
        for code in codes:
            rules.check_secret(_code(code, rules))
    except ValueError:
        return False
    return face_of(rules) is Face.COLOURS or not named


def _has_its_reply(row: Written, rules: Rules) -> bool:
    return row.reply in possible_replies(rules, _code(row, rules))


def _code(written: Written, rules: Rules) -> Code:
    return face_of(rules).read(written.keys)
