"""Reads a reply that is put in words, such as "two are right, but only one is in its place".

Each word becomes the character of its Meaning. The rules of grammar below shorten that phrase
until it is counts, each with what it counts.
"""

import re
from collections import Counter
from enum import StrEnum
from typing import NamedTuple

from mastermind_qt.engine.notation.tokens import Token
from mastermind_qt.engine.notation.vocabulary import Meaning, phrase_of

MOST_UNKNOWN_WORDS = 3


class Counted(StrEnum):
    """What a number in a reply counts."""

    IN_PLACE = Meaning.IN_PLACE
    MISPLACED = Meaning.MISPLACED
    RIGHT = Meaning.RIGHT  # with no word of where
    WRONG = Meaning.WRONG


PLACED = (Counted.IN_PLACE, Counted.MISPLACED)


class Sentence(NamedTuple):
    counts: dict[Counted, int]
    unknown: tuple[str, ...]
    complete: bool  # False where a count had to be supplied


GRAMMAR = [
    (re.compile(pattern), shorter)
    for pattern, shorter in (
        (r"[ _F]|^[KL,]+", ""),
        (r"IK", "R"),  # in the code
        (r"(?<=I)a(?=[RWOU]?P)|(?<=\d)a", ""),  # in a wrong place; one is a right digit
        (r"a", "1"),
        (r"N1|NZ|Z1", "Z"),  # not one
        (r"(Z[DCGM]*)N", r"\1"),  # ни одна не на месте
        (r"(?<=I)([RW])(?![PDCG])", r"\1P"),  # one in the right place and one in the wrong
        (r"I", ""),
        (r"(?<![RW])(P[RW])(?=P[RW])", r"\1,"),  # posición incorrecta posición correcta
        (r"[OU](?=P)|(?<=P)U", "W"),  # in another place
        (r"[AO](?=\d)|(?<=\d)O|A(?=O)", ""),  # all three; the other two; one other
        (r"^B", "2"),
        (r"B", ""),
        (r"^([^\dZAO]*)N(?=[DCG]*R[DCG]*$)", r"Z\1"),  # pas de chiffre correct
    )
]
PLACE = re.compile(r"N?[RW]?P+(?:N?[RW](?![PDCG])|N$)?")
CLAUSE = re.compile(r"([\dZAO])([^\dZAO]*)")


def simplified(phrase: str) -> str:
    """The phrase with each mention of a place cut down to IN_PLACE or MISPLACED."""
    for pattern, shorter in GRAMMAR:
        phrase = pattern.sub(shorter, phrase)
    placed = PLACE.sub(lambda found: "XY"[("W" in found[0]) != ("N" in found[0])], phrase)
    return placed.replace("NR", "W")


def phrase_with_commas(tokens: list[Token]) -> str:
    meanings = zip(tokens, phrase_of([token.text for token in tokens]), strict=True)
    return "".join("," * bool(token.gap.strip(" -'")) + meaning for token, meaning in meanings)


def read_sentence(tokens: list[Token], length: int) -> Sentence | None:
    words = [token.text for token in tokens]
    meanings = zip(words, phrase_of(words), strict=True)
    unknown = tuple(word for word, meaning in meanings if meaning == Meaning.UNKNOWN)
    if len(unknown) > MOST_UNKNOWN_WORDS or not all(map(str.isalpha, unknown)):
        return None
    phrase = phrase_with_commas(tokens)
    # The word that is not known may be the one that says which place.
    if unknown and re.search(r"_[ _]*P|(?<![RW])P[ ]*_", phrase):
        return None
    phrase = simplified(phrase)
    if phrase in ("V", "R") and not unknown:
        return Sentence({Counted.IN_PLACE: length}, unknown, phrase == "V")
    counts = _counts(phrase, length)
    return Sentence(counts, unknown, counts != {Counted.IN_PLACE: 0}) if counts else None


def _counts(phrase: str, length: int) -> dict[Counted, int] | None:
    phrase = re.sub(r"^[DG,M]+", "", phrase)
    if re.fullmatch(r"[RWXYC].*[\dZ]", phrase):  # in place: 1, misplaced: 0
        phrase = re.sub(r"([^\dZ]+)([\dZ])", r"\2\1", phrase)
    if not re.fullmatch(r"[\dZAO][\dZAORWXYCDGMN,]*", phrase):
        return None
    counts: Counter[Counted] = Counter()
    for number, said in CLAUSE.findall(re.sub(r"(?<=.)A", "", phrase)):
        count = _what_is_counted(number, said, phrase)
        if count is None:
            return None
        placed = counts[Counted.IN_PLACE] + counts[Counted.MISPLACED]
        if number == Meaning.OTHER and count is Counted.WRONG:
            continue
        other = counts[Counted.RIGHT] - placed if counts[Counted.RIGHT] else 1
        counts[count] += int({"Z": 0, "A": length, "O": other}.get(number, number))
    return _reconciled(dict(counts), length, bool(re.search("R.*M", phrase)))


def _what_is_counted(number: str, said: str, phrase: str) -> Counted | None:
    told = set(said) & set("RWXYN")
    if told in ({"X"}, {"R", "X"}):
        return Counted.IN_PLACE
    if told in ({"Y"}, {"R", "Y"}) or (told == {"N"} and re.match(r"\d[DCG]*R.*X.*N$", phrase)):
        return Counted.MISPLACED
    if told == {"W"}:
        return Counted.WRONG
    nothing_at_all = number == Meaning.NONE and len(CLAUSE.findall(phrase)) == 1
    colour_but_not_place = "C" in said and "X" in phrase
    if told == {"R"} or (not told and (nothing_at_all or colour_but_not_place)):
        return Counted.RIGHT
    return None


def _reconciled(counts: dict[Counted, int], length: int, among: bool) -> dict[Counted, int] | None:
    """Works out what follows from a total, and checks the counts that were said twice over."""
    wrong = counts.pop(Counted.WRONG, None)
    if wrong is not None and not counts:
        counts[Counted.RIGHT] = length - wrong
    right = counts.get(Counted.RIGHT)
    placed = {each: counts[each] for each in PLACED if each in counts}
    if right is not None and len(placed) == 2:
        counts = placed if sum(placed.values()) == right else {}
    elif right is not None and placed and among and right >= sum(placed.values()):
        rest = right - sum(placed.values())
        counts = {Counted.IN_PLACE: rest, Counted.MISPLACED: rest} | placed
    elif right == 0 and not placed:
        counts = {Counted.IN_PLACE: 0, Counted.MISPLACED: 0}
    adds_up = wrong is None or wrong + sum(counts.values()) == length
    return counts if adds_up and min(counts.values(), default=-1) >= 0 else None
