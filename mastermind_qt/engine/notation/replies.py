"""Reads what follows a guess: two numbers, signs, or a sentence. Nothing in it goes unread."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from mastermind_qt.engine.notation.sentences import Counted, read_sentence
from mastermind_qt.engine.notation.tokens import MARKS, PUNCTUATION, split
from mastermind_qt.engine.notation.vocabulary import (
    NUMBERS,
    Meaning,
    colour_of,
    may_mean,
    phrase_of,
)

FIRST, SECOND = "first", "second"
SIGN_COLOURS = ("black", "white", "red", "green", "yellow", "silver", "grey")
SIGN_LETTERS = "abcgnorswxyбкч"  # noqa: RUF001
LONGEST_REPLY = 160

_GAP = f"[{PUNCTUATION}]"
# A dash that hugs only the number after it would be a minus.
_DASH = r"(?:(?<!\s)-|-(?!\d))"
LEAD = re.compile(rf"(?:{_GAP}|[.*_]|{_DASH})*")
PAIR = re.compile(
    rf"{LEAD.pattern}(\d)((?:{_GAP}|[.*]|{_DASH})*)(\d)?(?:{_GAP}|[.!*])*",
)
ARROW_OR_DASH = re.compile(r"^(?:\s*-+>|\s*-\s+(?=[^-\s]|--)|-(?=[^-+\s]))")
TIMES = re.compile(r"(?<=\d)\s*[x×](?=\s*[^\s\d,])|(?<=[^\w\s])\s*[x×]\s*(?=\d)|×")
SIGN_OR_WORD = re.compile(rf"\d+|[^\W\d_]+|[^{PUNCTUATION}]")
REMARK = re.compile(r"\s(?:#|//).*|\([^()]*[^\W\d]{3}[^()]*\)\W*$")


class ReplyForm(Enum):
    ONE_NUMBER = auto()
    JOINED_PAIR = auto()  # 10
    PAIR = auto()  # 1 0
    SIGNS = auto()  # ⚫⚪⚪
    LABELLED = auto()  # 1A2B, or a sentence


class Reply(NamedTuple):
    """A key of `counts` is a Counted, a sign, or the FIRST or SECOND of two bare numbers."""

    counts: Mapping[str, int]
    form: ReplyForm
    passed_over: tuple[str, ...] = ()
    assumed: bool = False


@lru_cache(maxsize=1024)
def read_reply(folded: str, length: int) -> Reply | None:
    if len(folded) > LONGEST_REPLY:
        return None
    text = _without_label(folded)
    if reply := _pair(text) or _sentence(text, length) or _signs(text):
        return reply
    text, remark = _apart_from_remark(text)
    reply = read_reply(text, length) if remark else None
    if not reply or reply.form in (ReplyForm.ONE_NUMBER, ReplyForm.JOINED_PAIR):
        return None
    return reply._replace(passed_over=(*reply.passed_over, remark))


def sign_of(word: str) -> str | None:
    """A colour's name is a sign too, as sets differ in which small peg means what."""
    if len(word) > 1:
        return colour_of(word) if colour_of(word) in SIGN_COLOURS else None
    is_symbol = unicodedata.category(word)[0] == "S" and word != "\ufffd"
    return word if word in SIGN_LETTERS or is_symbol or re.match(f"[{MARKS}·]", word) else None


def _without_label(text: str) -> str:
    """Drops such words as "Result:" and "gave"."""
    labels = (Meaning.REPLY, Meaning.CODE, Meaning.IGNORED)
    tokens = takewhile(lambda each: each.text[1:] and may_mean(each.text, *labels), split(text))
    return text[max((token.end for token in tokens), default=0) :]


def _apart_from_remark(text: str) -> tuple[str, str]:
    if found := REMARK.search(text):
        return text[: found.start()], found[0].strip()
    tokens = split(text)
    counting = (*NUMBERS, Meaning.HEDGE, Meaning.NOT, Meaning.PLACE, *Counted)
    kept = len(tokens)
    while kept and (word := tokens[kept - 1].text).isalpha():
        if may_mean(word, *counting) or sign_of(word) or not tokens[kept - 1].gap:
            break
        kept -= 1
    end = tokens[kept - 1].end if kept else len(text)
    return text[:end], re.sub(r"^\W+|\W+$", "", text[end:])


def _pair(text: str) -> Reply | None:
    if not (found := PAIR.fullmatch(text)):
        return None
    first, between, second = found.groups()
    if second is not None:
        counts = {FIRST: int(first), SECOND: int(second)}
        return Reply(counts, ReplyForm.PAIR if between else ReplyForm.JOINED_PAIR)
    if "-" in between:
        return None
    return Reply({Counted.RIGHT: int(first)}, ReplyForm.ONE_NUMBER, assumed=True)


def _sentence(text: str, length: int) -> Reply | None:
    tokens = split(text)
    words = [token.text for token in tokens]
    if any(len(word) > 1 and sign_of(word) for word in words) or re.search(r"\s-\d|\d\.\d", text):
        return None
    if sentence := read_sentence(tokens, length):
        counts = {str(count): number for count, number in sentence.counts.items()}
        return Reply(counts, ReplyForm.LABELLED, sentence.unknown, not sentence.complete)
    return None


def _signs(text: str) -> Reply | None:
    words = SIGN_OR_WORD.findall(TIMES.sub(" ", ARROW_OR_DASH.sub("", text)))
    items: list[int | str] = []
    for word, meaning in zip(words, phrase_of(words), strict=True):
        if sign := sign_of(word):
            items.append(sign)
        elif meaning in NUMBERS or meaning in (Meaning.NONE, Meaning.ARTICLE):
            items.append(NUMBERS.index({"Z": "0", "a": "1"}.get(meaning, meaning)))
        elif meaning == Meaning.UNKNOWN and not word.strip(SIGN_LETTERS):
            items.extend(word)
        elif meaning not in (Meaning.PEG, Meaning.AND, Meaning.IGNORED):
            return None
    if items and all(isinstance(item, str) for item in items):
        return Reply(Counter(map(str, items)), ReplyForm.SIGNS)
    unmarked = [item for item in items if item not in tuple("-.!*+")]
    return (None if re.search(r"\s-\d", text) else _counted(unmarked)) or _counted(items)


def _counted(items: list[int | str]) -> Reply | None:
    """Numbers and signs by turns, whichever comes first."""
    for numbers, signs in ((items[::2], items[1::2]), (items[1::2], items[::2])):
        counts = {
            sign: number
            for sign, number in zip(signs, numbers, strict=False)
            if isinstance(sign, str) and isinstance(number, int)
        }
        if counts and len(counts) * 2 == len(items):
            return Reply(counts, ReplyForm.LABELLED)
    return None
