"""Lists every way to take one line as a label, a guess and a reply."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from mastermind_qt.engine.alphabets import ENGLISH, WORD_LISTS
from mastermind_qt.engine.limits import LENGTHS
from mastermind_qt.engine.notation.replies import FIRST, SECOND, Reply, ReplyForm, read_reply
from mastermind_qt.engine.notation.tokens import PUNCTUATION, Token, split
from mastermind_qt.engine.notation.vocabulary import (
    Meaning,
    colour_names,
    colour_of,
    colours_run_together,
    may_mean,
)

LONGEST_LINE, LONGEST_LABEL, LONGEST_GUESS = 240, 7, 10
ALPHABET = "abcdefghij"  # in place of the digits
SMALL_PEGS = {"black", "white"}  # of a reply, though a guess may have these colours too
ORDINAL_ENDINGS = ("st", "nd", "rd", "th", "er", "re", "e", "eme", "o", "°", "и", "я")
COMMENT = re.compile(r"\s*(?:#+\s(?!\d\d?\W+\w{3})|//)")
THOUSANDS = (",", ".", "'", " ")
NOTHING_MORE = re.compile(f"[{PUNCTUATION}]*[.!]?[{PUNCTUATION}]*")
LAST_LETTER_AND_PAIR = re.compile(r"\W*[^\W\d]\W+\d\d\W*")  # in "s t a r s 10", S is no sign

Pegs = tuple[str, ...]


class WordShape(NamedTuple):
    length: int
    latin: bool


USUAL_SHAPE = WordShape(ENGLISH.length, latin=True)
WORD_SHAPES = {WordShape(each.length, each.keys[0].isascii()) for each in WORD_LISTS.values()}
LATIN, CYRILLIC = re.compile("[a-z]+"), re.compile("[\u0430-\u044f]+")


class Label(NamedTuple):
    """What stands before a guess."""

    number: int | None = None
    names_the_code: bool = False
    passed_over: tuple[str, ...] = ()


class Guess(NamedTuple):
    """A peg is a digit, a letter, the English name of a colour, or the beginning of a name."""

    pegs: Pegs
    end: int  # the index of the next token
    gap: str | None = None  # between the pegs, unless they are one token
    assumed: bool = False
    rare: bool = False  # it can only be a word, and not one of the usual shape


class Way(NamedTuple):
    """One way to take a line. Without a reply, either the line ends or its `rest` is unclear."""

    pegs: Pegs
    reply: Reply | None
    label: Label = Label()
    rest: str = ""
    bare_number: bool = False  # only its place in a series shows that the number is no peg
    runs_on: bool = False  # nothing shows where the guess ends
    assumed: bool = False
    rare: bool = False

    @property
    def in_digits(self) -> bool:
        return self.pegs[0].isdecimal()

    @property
    def word_shape(self) -> WordShape | None:
        return _word_shape("".join(self.pegs)) if all(len(peg) == 1 for peg in self.pegs) else None

    @property
    def form(self) -> ReplyForm | None:
        return self.reply.form if self.reply else None

    @property
    def like_a_title(self) -> bool:
        """Whether it is such as "Round 10" or "Puzzle 123, 1/2"."""
        one_number = self.form in (ReplyForm.ONE_NUMBER, ReplyForm.JOINED_PAIR)
        if self.label.passed_over:
            return one_number or self.form is ReplyForm.PAIR
        return one_number and not self.in_digits and len(self.pegs[0]) == 1

    @property
    def passed_over(self) -> tuple[str, ...]:
        return self.label.passed_over + (self.reply.passed_over if self.reply else ())


def ways_to_read(folded: str) -> list[Way]:
    if len(folded) > LONGEST_LINE or COMMENT.match(folded):
        return []
    tokens = split(folded)
    ways: list[Way] = []
    for start in range(min(len(tokens), LONGEST_LABEL + 1)):
        for guess in guesses_at(tokens, start):
            if (label := _label(tokens[:start], tokens[start], guess)) is not None:
                ways += _ways_with(label, guess, folded, tokens, start)
    if not any(way.reply and not way.rare for way in ways):
        ways += _with_the_reply_first(folded, tokens)
    plain = any(way.form not in (None, ReplyForm.ONE_NUMBER) and not way.runs_on for way in ways)
    return [way for way in ways if not (plain and way.runs_on)]


def guesses_at(tokens: list[Token], start: int) -> Iterator[Guess]:
    word = tokens[start].text
    following = tokens[start + 1 : start + LONGEST_GUESS]
    # GREEN by itself is a word, and so it is before ⚪ or "white: 1, black: 0".
    after = following[0].text if following else ""
    names_a_count = len(following) > 2 and following[1].gap == ":" and following[2].text.isalpha()
    among_colours = colour_of(word) and after.isalpha() and _peg(after) and not names_a_count
    if not among_colours and (whole := _pegs_in(word)):
        yield Guess(whole, start + 1)
    elif not among_colours and _word_shape(word):
        yield Guess(tuple(word), start + 1, rare=True)
    if not following:
        return
    gap, group = following[0].gap, following[0].text
    close = following[0].end - tokens[start].end == len(group) + 1
    if gap in THOUSANDS and close and re.fullmatch(r"\d{1,3} \d{3}", f"{word} {group}"):
        yield Guess(tuple(word + group), start + 2, assumed=True)
    pegs = [_peg(word)]
    for end, token in enumerate(following, start + 2):
        pegs.append(_peg(token.text))
        # Pegs are of one kind and evenly spaced, which tells them from what stands around them.
        if not all(pegs) or token.gap != gap or _kind(token.text) != _kind(word):
            return
        yield Guess(tuple(pegs), end, gap)


def is_label_word(word: str) -> bool:
    return may_mean(word, Meaning.ROW, Meaning.CODE)


@cache
def _initials() -> list[set[str]]:
    """Returns the colours' initials in each language, with K for black."""
    return [{name[0] for name in names} | {"k"} for names in colour_names()] + [set(ALPHABET)]


def could_be_initials(letters: set[str]) -> bool:
    return any(letters <= initials for initials in _initials())


@cache
def _short_names() -> set[str]:
    return {name[:end] for names in colour_names() for name in names for end in (2, 3)}


def _kind(word: str) -> tuple[bool, bool]:
    return word.isdecimal(), word.isalpha()


def _peg(word: str) -> str:
    if colour := colour_of(word):
        return colour
    return word if (len(word) == 1 and word.isalnum()) or word in _short_names() else ""


def _word_shape(word: str) -> WordShape | None:
    shape = WordShape(len(word), word.isascii())
    script = LATIN if shape.latin else CYRILLIC
    return shape if shape in WORD_SHAPES and script.fullmatch(word) else None


def _pegs_in(word: str) -> Pegs:
    if len(word) < min(LENGTHS):
        return ()
    if word.isdecimal() or _word_shape(word) == USUAL_SHAPE:
        return tuple(word)
    if len(names := colours_run_together(word)) > 1:
        return tuple(map(_peg, names))
    return tuple(word) if len(word) in LENGTHS and could_be_initials(set(word)) else ()


def _label(tokens: list[Token], first_peg: Token, guess: Guess) -> Label | None:
    number, unknown, before = None, [], ""
    in_digits = guess.pegs[0].isdecimal()
    # "My" and "the" belong to a label, but by themselves begin a title.
    labelled = in_digits or any(is_label_word(token.text) for token in tokens)
    for word, gap, _ in tokens:
        if word.isdecimal():
            if number is not None or len(word) > 2:
                return None
            number = int(word)
        elif word in ORDINAL_ENDINGS and before.isdecimal() and not gap:
            pass
        elif not (word == "#" or is_label_word(word) or (labelled and _is_ignored(word))):
            unknown.append(word)
        before = word
    if tokens and (not first_peg.gap or before == "#"):
        return None
    # Before letters or colours, a strange word may well be the first peg.
    set_apart = first_peg.gap == ":" or (before[:1].isdecimal() and not before.isdecimal())
    if unknown and not in_digits and not set_apart:
        return None
    names_the_code = any(may_mean(token.text, Meaning.CODE) for token in tokens)
    return Label(number, names_the_code, tuple(unknown))


def _is_ignored(word: str) -> bool:
    return may_mean(word, Meaning.IGNORED) and not _peg(word)


def _ways_with(
    label: Label, guess: Guess, folded: str, tokens: list[Token], start: int
) -> Iterator[Way]:
    rest = folded[tokens[guess.end - 1].end :]
    runs_on = guess.end < len(tokens) and tokens[guess.end].gap == guess.gap
    reply = read_reply(rest, len(guess.pegs))
    if NOTHING_MORE.fullmatch(rest):
        reply, rest = None, ""
    elif reply and runs_on and _begins_with_a_peg(reply, tokens[guess.end].text, rest):
        reply = None
    if reply and reply.form is ReplyForm.SIGNS:
        runs_on |= _ends_in_its_reply(guess, tokens)
    bare_number = label.number is not None and _is_bare(
        folded, tokens[:start], tokens[start], guess
    )
    way = Way(guess.pegs, reply, label, rest, bare_number, runs_on, guess.assumed, guess.rare)
    yield way
    if not rest and way.in_digits and guess.gap is None and len(way.pegs) > min(LENGTHS) + 2:
        *pegs, first, second = way.pegs  # 112210, as it is typed on the board
        joined = Reply({FIRST: int(first), SECOND: int(second)}, ReplyForm.JOINED_PAIR)
        yield way._replace(pegs=tuple(pegs), reply=joined, runs_on=True)


def _begins_with_a_peg(reply: Reply, first: str, rest: str) -> bool:
    """Whether what was taken for the start of a reply is more likely the end of the guess."""
    if LAST_LETTER_AND_PAIR.fullmatch(rest):
        return True
    if reply.form is ReplyForm.SIGNS:
        return bool(_peg(first)) and len(set(map(_kind, reply.counts))) > 1
    return reply.form is ReplyForm.ONE_NUMBER or first in filter(_peg, reply.passed_over)


def _ends_in_its_reply(guess: Guess, tokens: list[Token]) -> bool:
    """Whether its last peg is black or white, and is nearer to the signs than to the other pegs."""
    if not guess.gap or guess.pegs[-1] not in SMALL_PEGS or guess.end == len(tokens):
        return False
    return tokens[guess.end].gap in ("", " ")


def _is_bare(folded: str, label: list[Token], first_peg: Token, guess: Guess) -> bool:
    if not label[-1].text.isdecimal() or (len(label) > 1 and label[-2].text == "#"):
        return False
    marked = len(label) > 1 or re.match(r"[.):\]]+\s", folded[label[-1].end :])
    return first_peg.gap == guess.gap or not marked


def _with_the_reply_first(folded: str, tokens: list[Token]) -> Iterator[Way]:
    for start in range(max(1, len(tokens) - max(LENGTHS)), len(tokens)):
        if not tokens[start].text.isdecimal() or tokens[start - 1].text.isdecimal():
            continue
        for guess in guesses_at(tokens, start):
            reply = read_reply(folded[: tokens[start - 1].end], len(guess.pegs))
            if guess.end == len(tokens) and reply and reply.form is ReplyForm.LABELLED:
                yield Way(guess.pegs, reply, assumed=True)
