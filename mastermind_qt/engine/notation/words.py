"""Tells whether guesses are words, and from which list."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mastermind_qt.engine.alphabets import COLOURS, ENGLISH, WORD_LISTS, Alphabet, WordList
from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind, Doubts
from mastermind_qt.engine.notation.rows import Way, could_be_initials
from mastermind_qt.engine.notation.tokens import fold
from mastermind_qt.engine.palette import Palette
from mastermind_qt.engine.sheet import Sheet

# Every list folds any accent away, but one that its language never writes tells against it.
ACCENTED = {"es": "áéíóúü", "fr": "àâçéèêëîïôùûüÿ", "ru": "ё"}
TOTALS = ("total", "totals", "summe", "итого", "всего")
ACCENTS = "\u0300-\u036f"


class Destination(NamedTuple):
    """What a text is pasted into."""

    on_show: Sheet  # the board that its rows are to replace
    own: WordList  # the words that the player usually plays
    palette: Palette


class Likeness(NamedTuple):
    """How well some words suit a list. The greater is the likelier."""

    spelt: int  # in its letters
    known: int
    native: bool  # no accent is foreign to it
    on_show: bool
    familiar: int
    own: bool


def settle_words(
    written: Mapping[int, Way],
    lines: Mapping[int, str],
    named: Alphabet | None,
    into: Destination,
    doubts: Doubts,
) -> tuple[WordList, dict[int, str]] | None:
    """The list, and the keys of each guess that it can spell. None if the pegs are colours."""
    if any(len(peg) > 1 for way in written.values() for peg in way.pegs):
        return None
    spelt = {index: _as_spelt(way.pegs, lines[index]) for index, way in written.items()}
    words = list(spelt.values())
    if isinstance(named, WordList) and all(_spells(named, word) for word in words):
        chosen: Alphabet = named
    else:
        chosen = _choose(words, into, doubts)
    if not isinstance(chosen, WordList):
        return None
    return chosen, {i: chosen.fold(word) for i, word in spelt.items() if _spells(chosen, word)}


def _as_spelt(pegs: Sequence[str], line: str) -> str:
    """Finds the accents again that were dropped to read the line: Ä, Ñ and Й are letters."""
    letters = r"[\W_]*?".join(f"{re.escape(peg)}[{ACCENTS}]*+" for peg in pegs)
    found = re.search(rf"(?<![^\W\d_]){letters}(?![^\W\d_])", fold(line, accents=True))
    apart = re.sub(rf"[^\w{ACCENTS}]|_", "", found[0]) if found else "".join(pegs)
    return unicodedata.normalize("NFC", apart)


def _spells(listed: WordList, word: str) -> bool:
    keys = listed.fold(word)
    return len(keys) == listed.length and set(keys) <= set(listed.keys)


def _choose(words: list[str], into: Destination, doubts: Doubts) -> Alphabet:
    able = [each for each in WORD_LISTS.values() if any(_spells(each, word) for word in words)]
    if not able:
        return COLOURS
    likeness = {each: _likeness(each, words, into) for each in able}
    ranked = sorted(able, key=likeness.__getitem__, reverse=True)
    fitting = [each for each in ranked if likeness[each].known == len(words)]
    # An empty board was chosen for these rows. One with rows may be left from another game.
    meant = [each for each in able if likeness[each].on_show and not into.on_show.clues]
    # Few colours spell a word of five letters by chance, but many spell one of four, such as GROW.
    initials = could_be_initials(set(fold("".join(words))))
    by_chance = initials and ranked[0].length < ENGLISH.length
    known = likeness[ranked[0]].known
    options: list[Alphabet]
    if fitting:
        rivals = [each for each in fitting if likeness[each].native] or fitting
        options = [*rivals, *meant, *[COLOURS] * initials]
        settled = rivals[:1] == meant or (len({*rivals, *meant}) == 1 and not by_chance)
    elif initials or (not known and ranked[0].length != ENGLISH.length and not meant):
        options, settled = [COLOURS, *(ranked if known else meant)], False
    else:
        options, settled = [*ranked], False
    doubts.assumed |= not fitting or words[-1] in TOTALS  # which may add up a table's columns
    return doubts.settle(Doubt(DoubtKind.WORDS), options, options[0], slight=settled)


def _likeness(listed: WordList, words: list[str], into: Destination) -> Likeness:
    keys = [listed.fold(word) for word in words]
    known, familiar = (set(keys).intersection(of) for of in (listed.guesses(), listed.familiar()))
    return Likeness(
        sum(_spells(listed, word) for word in words),
        sum(word in known for word in keys),
        set("".join(words)) <= set(listed.keys + ACCENTED.get(listed.language, "")),
        listed == into.on_show.rules.alphabet,
        sum(word in familiar for word in keys),
        listed == into.own,
    )
