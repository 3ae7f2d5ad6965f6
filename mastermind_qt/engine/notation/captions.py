"""Reads what the lines around the rows say: headings, legends, and the rules of the game."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise

from mastermind_qt.engine.notation.replies import sign_of
from mastermind_qt.engine.notation.sentences import PLACED, Counted, phrase_with_commas, simplified
from mastermind_qt.engine.notation.tokens import Token, split
from mastermind_qt.engine.notation.vocabulary import (
    NUMBERS,
    Meaning,
    hole_words,
    may_mean,
    phrase_of,
)
from mastermind_qt.engine.notation.writing import read_heading
from mastermind_qt.engine.rules import Rules


@dataclass
class Captions:
    board: Rules | None = None  # from the game's own Copy
    columns: tuple[str, ...] = ()  # what the two bare numbers count, by a heading
    first_named: str | None = None  # the count that prose mentions first
    legend: dict[str, Counted] = field(default_factory=dict)
    lowest: int | None = None
    symbols: int | None = None
    repeats: bool | None = None
    of_digits: bool = False
    of_holes: bool = False
    headings: list[int] = field(default_factory=list)  # the lines that were understood in full
    heeded: list[int] = field(default_factory=list)  # those of which a part was


def read_captions(lines: Iterable[tuple[int, str]]) -> Captions:
    captions = Captions()
    for number, line in lines:
        tokens = split(line)
        named = counts_named_in(tokens)
        board = read_heading(line)
        columns = PLACED if board else tuple(named)
        if (board or _is_heading(tokens, named)) and captions.columns in ((), columns):
            captions.board, captions.columns = board or captions.board, columns
            captions.headings.append(number)
            continue
        before = replace(captions)
        captions.of_holes |= bool(hole_words().search(line))
        # One letter or emoji by itself is likelier an ornament than the name of a count.
        in_words = named and (len(named[0]) > 1 or named[0] in PLACED)
        if len(named) == 2 or (in_words and captions.first_named is None):
            captions.first_named = named[0]
        captions.legend = captions.legend | _legend(tokens)
        for sentence in re.split(r"[.;!?(),]", line):
            _read_rules(captions, split(sentence))
        if captions != before:
            captions.heeded.append(number)
        captions.of_digits |= not named and any(
            may_mean(each.text, Meaning.DIGIT) for each in tokens
        )
    return captions


def counts_named_in(tokens: list[Token]) -> list[str]:
    """The Counts and the signs that a heading names, in order."""
    named: list[str] = []
    for signs, run in groupby(tokens, lambda token: _is_sign(token, len(tokens) <= 4)):
        if signs:
            named += [sign_of(token.text) or "" for token in run]
        else:
            named += re.findall("[RXY]", simplified(phrase_with_commas(list(run))))
    # "Right colour, wrong place" and "black (in place)" each name one count twice.
    placed = [each for each in named if each in PLACED]
    return list(dict.fromkeys(placed if len(set(placed)) == 2 else named))


def _is_sign(token: Token, letters_too: bool) -> bool:
    letter = len(token.text) == 1 and token.text.isalpha()
    return sign_of(token.text) is not None and (letters_too or not letter)


def _is_heading(tokens: list[Token], named: list[str]) -> bool:
    words = [token.text for token in tokens if token.text != "#" and not _is_sign(token, True)]
    phrase = phrase_of(words)
    plain = re.fullmatch(r"[LFKRWPXYCDGIN, ]*", phrase) and not re.search("RPW|WPR", phrase)
    return len(named) == 2 and "".join(named).isalpha() and bool(plain) and not _legend(tokens)


def _legend(tokens: list[Token]) -> dict[str, Counted]:
    """Reads such as "X = right place, O = wrong place" and "a white peg means …"."""
    tokens = [token for token in tokens if not may_mean(token.text, Meaning.PEG)]
    starts = [
        index
        for index, (token, following) in enumerate(pairwise(tokens))
        if sign_of(token.text)
        if following.gap.strip("\"'") in ("=", ":", "-") or may_mean(following.text, Meaning.MEANS)
    ]
    legend = {}
    for start, end in pairwise([*starts, len(tokens)]):
        told = set(simplified(phrase_with_commas(tokens[start + 1 : end])))
        if len(counts := told & {*PLACED}) == 1:
            legend[sign_of(tokens[start].text) or ""] = Counted(counts.pop())
    return legend


def _read_rules(captions: Captions, tokens: list[Token]) -> None:
    meanings = zip(tokens, phrase_of([token.text for token in tokens]), strict=True)
    phrase = "".join("I" * (token.gap in ("-", "..")) + meaning for token, meaning in meanings)
    phrase = phrase.replace(Meaning.IGNORED, "").replace("a", "1")
    if found := re.search(r"([01])[I,]([2-9T])(?![DCG])", phrase):
        captions.lowest = int(found[1])
        captions.symbols = NUMBERS.index(found[2]) + 1 - captions.lowest
    elif found := re.search(r"([2-9T])[_U]?C|C([2-9T])$", phrase):
        captions.symbols = captions.symbols or NUMBERS.index(found[1] or found[2])
    negated = bool(re.search("[NZ]", phrase))
    if Meaning.REPEAT in phrase:
        captions.repeats = not negated
    elif Meaning.DIFFERENT in phrase and re.search("[ADG]", phrase) and "P" not in phrase:
        captions.repeats = negated
