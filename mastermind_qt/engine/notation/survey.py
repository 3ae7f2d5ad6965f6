"""Goes through a text once, and sets the lines that may be rows apart from the prose."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from functools import cache, lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from mastermind_qt.engine.limits import LENGTHS, ROWS
from mastermind_qt.engine.notation.captions import Captions, counts_named_in, read_captions
from mastermind_qt.engine.notation.holes import spell_holes
from mastermind_qt.engine.notation.replies import FIRST, ReplyForm, read_reply
from mastermind_qt.engine.notation.rows import (
    COMMENT,
    LONGEST_LINE,
    SMALL_PEGS,
    USUAL_SHAPE,
    Way,
    WordShape,
    is_label_word,
    ways_to_read,
)
from mastermind_qt.engine.notation.sentences import Counted
from mastermind_qt.engine.notation.tables import SLOT_NUMBERS, read_table
from mastermind_qt.engine.notation.tokens import fold, is_blank, split
from mastermind_qt.engine.notation.vocabulary import Meaning, colour_of, may_mean, meanings_of

MOST_ROWS = 3 * max(ROWS)  # enough to skip another game by hand
NEARBY = 12  # lines of prose before and after the rows, which may be about them
LONGEST_CAPTION = 1000
LONG_NUMBER = re.compile(r"\d{3}")  # no reply has one, and looking for a reply is slow
TWO_NUMBERS = re.compile(r"\d\W+\d|\s\d\d\W*$")


class Survey(NamedTuple):
    """Lines are known by their index."""

    ways: dict[int, list[Way]]  # of the lines that look like rows; none, if no way works
    continued: dict[int, int]  # a reply on a line of its own, and the line of its guess
    headings: set[int]
    prose: list[int]
    nearby: list[int]  # the prose that `captions` were read from
    captions: Captions
    has_spare_columns: bool
    holed: set[int]  # the lines whose holes were spelt as pegs
    lines: Mapping[int, str]  # as they were written

    @property
    def overfull(self) -> bool:
        return len(self.ways) > MOST_ROWS


def survey(lines: Mapping[int, str]) -> Survey:
    folded = {index: fold(line) for index, line in lines.items() if line.strip()}
    holed = spell_holes(folded, most=3 * MOST_ROWS)
    folded |= holed
    ways = _find_ways(folded)
    if any(TWO_NUMBERS.search(folded[index]) for index in ways):
        ways = {index: each for index, each in ways.items() if not any(map(_like_a_heading, each))}
    table_heading, spare = _read_table(folded, ways)
    continued = _join_replies({i: e for i, e in folded.items() if i not in table_heading}, ways)
    others = [index for index, line in folded.items() if not (index in continued or is_blank(line))]
    nearby = _near_the_rows([index for index in others if not _has_a_reply(ways, index)], ways)
    captions = read_captions((index, folded[index][:LONGEST_CAPTION]) for index in nearby)
    captions.of_digits |= any(
        may_mean(token.text, Meaning.DIGIT)
        for index in (*ways, *continued)
        for token in split(folded[index][:LONGEST_LINE])
    )
    # A heading that has no bare numbers to explain may be something else.
    bare = any(way.reply and FIRST in way.reply.counts for each in ways.values() for way in each)
    headings = {*captions.headings * bare, *table_heading}
    ways = {
        index: [
            way._replace(assumed=True) if _like_a_heading(way) and _like_columns(way) else way
            for way in each
        ]
        for index, each in ways.items()
        if index not in headings
    }
    prose = [index for index in others if index not in ways and index not in headings]
    return Survey(ways, continued, headings, prose, nearby, captions, spare, set(holed), lines)


def _has_a_reply(ways: Mapping[int, list[Way]], index: int) -> bool:
    return any(way.reply and not way.like_a_title for way in ways.get(index, ()))


def _like_a_heading(way: Way) -> bool:
    """Among rows with numbers, "Guess black white" is not the word GUESS with its reply."""
    word = "".join(way.pegs)
    numbered = SLOT_NUMBERS.startswith(word) and way.runs_on
    named = is_label_word(word) or colour_of(word) or numbered
    return bool(named and way.reply and way.form is ReplyForm.SIGNS and len(way.reply.counts) > 1)


def _like_columns(way: Way) -> bool:
    """Such as "Date, black, white"."""
    in_words = any(len(token.text) > 1 and colour_of(token.text) for token in split(way.rest))
    return bool(way.word_shape) and way.form is ReplyForm.SIGNS and in_words


def _near_the_rows(lines: list[int], rows: Mapping[int, object]) -> list[int]:
    first, last = min(rows, default=0), max(rows, default=0)
    before, after = [i for i in lines if i < first], [i for i in lines if i > last]
    among = [i for i in lines if first <= i <= last]
    return sorted({*before[:NEARBY], *before[-NEARBY:], *among[:MOST_ROWS], *after[:NEARBY]})


def _find_ways(folded: Mapping[int, str]) -> dict[int, list[Way]]:
    """A row with a slip in it must not be taken for prose."""
    ways_in = cache(_likely_ways)
    played = _shapes_played(folded, ways_in)
    found: dict[int, list[Way]] = {}
    for index, line in folded.items():
        if is_blank(line) or COMMENT.match(line):
            continue
        ways = [way for way in ways_in(line) if not way.rare or way.word_shape in played]
        if ways or _lacks_only_a_guess(line[:LONGEST_LINE]):
            found[index] = ways
        if len(found) >= 3 * MOST_ROWS:
            break
    return found


def _shapes_played(
    folded: Mapping[int, str], ways_in: Callable[[str], list[Way]]
) -> set[WordShape | None]:
    """Most words of prose have the shape of some list's. Those count only in a game of them."""
    rows: Counter[WordShape | None] = Counter()
    is_a_reply = False
    for line, below in pairwise([*folded.values(), ""]):
        ways = [] if is_a_reply else ways_in(line)
        whole = [way for way in ways if way.reply and not _like_prose(way)]
        alone = [way for way in ways if not way.rest]
        is_a_reply = bool(alone) and not whole and _is_only_a_reply(below, ways_in(below))
        rows.update({way.word_shape for way in (alone if is_a_reply else whole)})
        if rows.total() >= 3 * MOST_ROWS:
            break
    return {shape for shape in rows if rows[shape] > max(rows[None], rows[USUAL_SHAPE])}


def _is_only_a_reply(line: str, ways: list[Way]) -> bool:
    is_a_row = any(way.reply and way.word_shape for way in ways)
    if line.strip().isalpha() or (is_a_row and not _is_labelled_as_a_reply(line)):
        return False
    return read_reply(line, max(LENGTHS)) is not None


def _is_labelled_as_a_reply(line: str) -> bool:
    return any(may_mean(each.text, Meaning.REPLY) for each in split(line)[:1])


def _like_prose(way: Way) -> bool:
    """Such as "Round 10", or "Only a title", where A could be a sign."""
    if not way.rare:
        return way.like_a_title
    return way.form is ReplyForm.SIGNS and bool(way.passed_over)


@lru_cache(maxsize=1024)
def _likely_ways(line: str) -> list[Way]:
    return [way for way in ways_to_read(line) if way.reply or _lacks_only_a_reply(way)]


def _lacks_only_a_reply(way: Way) -> bool:
    if way.label.passed_over:
        return False
    words = [token.text for token in split(way.rest)]
    if not way.in_digits and len(words) > 3 and not colour_of(way.pegs[0]):
        return False  # any sentence may begin with what could be a guess
    of_a_reply = (Meaning.PLACE, Meaning.NONE, *Counted)
    return len(words) < 2 or any(
        not word.isalpha() or may_mean(word, *of_a_reply) or colour_of(word) for word in words
    )


@lru_cache(maxsize=1024)
def _lacks_only_a_guess(line: str) -> bool:
    tokens = split(line)
    if all(token.text.isdecimal() or colour_of(token.text) for token in tokens):
        return len(tokens) > 1
    if line.isalpha() and not meanings_of(line).strip(Meaning.UNKNOWN):
        return False  # the quick way through a list of words
    if re.search(r"[\s,;]\d[\s,;]+\d\W*$", line):
        return True
    words = [token for token in tokens if not is_label_word(token.text)]
    starts = [0] + [token.end for token in words[: max(LENGTHS)] if not _is_a_word(token.text)]
    rests = (line[start:] for start in starts)
    replies = (
        read_reply(rest, max(LENGTHS)) for rest in rests if rest and not LONG_NUMBER.search(rest)
    )
    return any(
        reply and reply.form is ReplyForm.LABELLED and not reply.passed_over for reply in replies
    )


def _is_a_word(text: str) -> bool:
    return text.isalpha() and not colour_of(text)


def _read_table(folded: Mapping[int, str], ways: dict[int, list[Way]]) -> tuple[list[int], bool]:
    """Replaces the ways of a table's rows. Returns its heading, and whether columns are spare."""
    unread = [i for i in folded if not _has_a_reply(ways, i) or any(map(_like_columns, ways[i]))]
    for heading in sorted({*unread[:NEARBY], *_near_the_rows(unread, ways)}):
        tokens = split(folded[heading][:LONGEST_CAPTION])
        if counts_named_in(tokens) or any(may_mean(each.text, Meaning.REPLY) for each in tokens):
            below = ((i, line) for i, line in folded.items() if i > heading and not is_blank(line))
            body = dict(islice(below, 2 * MOST_ROWS))
            # "Try: red, green, pink" names two counts, but a reply under it makes it a guess.
            is_a_guess = any(not way.rest for way in ways.get(heading, ()))
            if is_a_guess and _is_labelled_as_a_reply(next(iter(body.values()), "")):
                continue
            if table := read_table(folded[heading], body):
                ways |= {index: [way] if way else [] for index, way in table.rows.items()}
                return [heading], not table.understood
    return [], False


def _join_replies(folded: Mapping[int, str], ways: dict[int, list[Way]]) -> dict[int, int]:
    """Gives a guess that stands alone the reply from the line below it."""
    continued = {}
    for index, below in pairwise(folded):
        alone = [way for way in ways.get(index, ()) if not way.reply and not way.rest]
        if not alone or re.fullmatch(r"\s*(?:[-_*.]{7,}|-{3}\W*)", folded[below]):
            continue
        labelled = _is_labelled_as_a_reply(folded[below])
        is_a_row = any(
            way.reply and not _like_a_reply(way, alone[0]) for way in ways.get(below, ())
        )
        replies = [(way, read_reply(folded[below], len(way.pegs))) for way in alone]
        joined = [way._replace(reply=reply, assumed=True) for way, reply in replies if reply]
        titled = any(way.like_a_title and not way.in_digits for way in ways[index])
        if joined and (labelled or not (is_a_row or titled)):
            ways[index], continued[below] = joined, index
            ways.pop(below, None)
    return continued


def _like_a_reply(way: Way, above: Way) -> bool:
    """⚫⚪⚪ would pass for a short row, and "1 black 2 white" for a row with the word BLACK."""
    if colour_of("".join(way.pegs)) and way.word_shape != above.word_shape:
        return True
    return way.runs_on and (above.in_digits or {*way.pegs} <= SMALL_PEGS)
