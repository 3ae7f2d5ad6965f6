"""Reads the lines of a text one by one, with no thought yet of the board that they need."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from mastermind_qt.engine.notation.errors import NotationError, NotationErrorKind
from mastermind_qt.engine.notation.replies import (
    IN_PLACE_SIGNS,
    MISPLACED_FIRST,
    MISPLACED_SIGNS,
    find_reply,
)
from mastermind_qt.engine.results import BLANK
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.variants import LENGTHS, NAMED, Face, Variant
from mastermind_qt.engine.words import guesses

Kind = NotationErrorKind

ENGLISH_COLOURS = "red blue green yellow purple orange cyan pink brown grey"
COLOURS = dict(zip(ENGLISH_COLOURS.split(), Face.COLOURS.value, strict=True))
COLOURS |= {"gray": COLOURS["grey"], "violet": COLOURS["purple"]}
INITIALS = {name[0] for name in COLOURS} | {"w", "k"}
LONGEST_LINE, MOST_TITLE_LINES, WORD_LENGTH = 200, 20, NAMED[Variant.WORD].length

_ROW = r"(?:guess|row|turn|try|move|attempt|clue|hint)"
NUMBERING = re.compile(
    rf"\W*(?:(?:{_ROW}\s*#?|#)\s*[0-9]{{1,2}}(?![0-9])|[0-9]{{1,2}}[.)](?![0-9]\b)|[0-9]:\s)"
)
DATE = re.compile(r"\s*(?:[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[./][0-9]{1,2}[./][0-9]{4})\b")
COMMENT = re.compile(r"\s*(?:#+\s(?!\s*[0-9])|//)")
CODE = re.compile(r"(?:the )?(?:secret code|code|secret|answer|solution)(?: is| was)? (.+)")
SEPARATORS = re.compile(rf"[^\w\ufffd?{IN_PLACE_SIGNS}{MISPLACED_SIGNS}{BLANK}]+|_+")


class Spelling(Enum):
    DIGITS = auto()
    NAMES = auto()
    WORD = auto()


class Written(NamedTuple):
    """A row, or with no reply the code. `keys` has a character for each peg."""

    line: int
    text: str
    keys: str
    spelling: Spelling
    reply: Feedback | None
    may_be_numbered: bool = False  # its first digit stands alone, like all the others
    number: int | None = None  # what was taken for the row's number, with no sign to say so


class LineReader:
    def __init__(self, length: int, colours: Mapping[str, str]) -> None:
        """`length` is that of the board on show. `colours` gives the key of each further name."""
        self._length, self._colours = length, {**COLOURS, **colours}
        self._name = re.compile("|".join(map(re.escape, sorted(self._colours, key=len)[::-1])))

    def read(self, text: str) -> Iterator[Written]:
        titles, begun, swapped = 0, False, False
        for number, line in enumerate(re.split(r"\r\n?|[\n\u2028]", text), start=1):
            plain = unicodedata.normalize("NFKC", line).casefold()
            numbering = NUMBERING.match(plain[:LONGEST_LINE])
            words = " ".join(
                SEPARATORS.sub(" ", plain[numbering.end() if numbering else 0 :]).split()
            )
            if not words or COMMENT.match(plain):
                continue
            try:
                if len(words) > LONGEST_LINE or DATE.match(plain):
                    raise NotationError(Kind.NOT_A_ROW, number, line)
                written = self._line(number, line, words, swapped)
            except NotationError:
                titles += 1
                if begun or (not DATE.match(plain) and self._meant_as_row(words[:LONGEST_LINE])):
                    raise
                if titles > MOST_TITLE_LINES:
                    raise NotationError(Kind.NO_ROWS) from None
                swapped = swapped or bool(MISPLACED_FIRST.search(words))
            else:
                begun = begun or (
                    written.reply is not None and written.spelling is not Spelling.WORD
                )
                begun = begun or (written.reply is not None and self._meant_as_row(words))
                yield written

    def _line(self, number: int, line: str, words: str, swapped: bool) -> Written:
        if code := CODE.fullmatch(words):
            return Written(number, line, *self._pegs(code[1], number, line), None)
        if re.fullmatch(f"[0-9]{{{self._length + 2}}}", words):
            words = f"{words[:-2]} {words[-2:]}"
        ending = find_reply(words)
        only_a_guess = re.fullmatch(f"[0-9]( [0-9]){{{self._length - 1}}}", words)
        if ending is None or only_a_guess:
            raise NotationError(self._what_is_missing(words), number, line)
        parts, reply = ending.before.split(), ending.reply
        if not parts:
            raise NotationError(Kind.NOT_A_ROW, number, line)
        spaced = all(re.fullmatch("[0-9]", part) for part in parts[1:]) and len(parts) > 2
        counted = None
        if len(parts) > 1 and re.fullmatch("[0-9]{2}" if spaced else "[0-9]{1,2}", parts[0]):
            spaced = spaced and len(parts[0]) == 1
            if len(parts[1]) > 1 or len(parts) > 2:
                counted = int(parts.pop(0))
        if swapped and ending.bare:
            reply = Feedback(*reply[::-1])
        keys, spelling = self._pegs(" ".join(parts), number, line)
        return Written(number, line, keys, spelling, reply, spaced, counted)

    def _pegs(self, words: str, number: int, line: str) -> tuple[str, Spelling]:
        joined, parts = words.replace(" ", ""), words.split()
        whole = len(parts) in (1, len(joined))
        if re.fullmatch("[0-9]+", joined):
            if not whole:
                raise NotationError(Kind.UNCLEAR_REPLY, number, line)
            return joined, Spelling.DIGITS
        unknown = [part for part in parts if self._name.sub("", part)]
        names = self._name.findall(words)
        # GREEN and BROWN by themselves are words.
        if not self._name.sub("", words).strip() and len(names) > 1:
            return "".join(self._colours[name] for name in names), Spelling.NAMES
        if whole and set(joined) <= INITIALS and joined not in guesses():
            raise NotationError(Kind.INITIALS, number, words)
        if whole and re.fullmatch(f"[a-z]{{{WORD_LENGTH}}}", joined):
            return joined, Spelling.WORD
        strange = [part for part in unknown if not part.isdigit()] or unknown or parts
        raise NotationError(Kind.UNKNOWN_PEG, number, strange[0])

    def _what_is_missing(self, words: str) -> NotationErrorKind:
        if re.fullmatch("[0-9]+|[0-9]( [0-9])+", words) or not self._name.sub("", words).strip():
            return Kind.NO_REPLY
        return Kind.UNCLEAR_REPLY if self._meant_as_row(words) else Kind.NOT_A_ROW

    def _meant_as_row(self, words: str) -> bool:
        """A first row with a slip in it must not be passed over as a title."""
        if re.match("([0-9]{1,2} )?([0-9]{3}|[0-9] [0-9] )", words):
            return True
        if len([part for part in words.split() if self._name.fullmatch(part)]) > 1:
            return True
        ending = find_reply(words)
        if ending is None or not ending.before:
            return bool(re.fullmatch("[0-9] [0-9]", words))  # a reply that has lost its guess
        # "Game 12" ends as a row might.
        like_a_title = ending.bare and words[-2] != " " and ending.before.replace(" ", "").isalpha()
        return not like_a_title and len(ending.before.split()) <= max(LENGTHS)
