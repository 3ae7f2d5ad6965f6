"""Finds the holes that a text writes as _ or as a word, and spells each as a peg."""

import re
from collections.abc import Mapping

from mastermind_qt.engine.alphabets import HOLE_KEY
from mastermind_qt.engine.limits import LENGTHS
from mastermind_qt.engine.notation.replies import ReplyForm
from mastermind_qt.engine.notation.rows import LONGEST_LINE, Way, ways_to_read
from mastermind_qt.engine.notation.vocabulary import hole_words

AMONG_COLOURS = "ø"  # a letter, and so a peg, but no colour's initial
AMONG_EMOJI = "🟤"
MARKS = re.compile("[-._]")
# As in _1122_ or 1_1_2_2, where the strokes set a guess off or part its pegs.
ORNAMENTS = re.compile(r"(?<!\w)(?:(_+)[^\W_](?: ?[^\W_]){2,}\1|[^\W_](?:_[^\W_]){3,})(?!\w)")
INITIALS_AND_HOLES = re.compile(rf"(?<!\w)(?=\w*{AMONG_COLOURS})\w\w+")
LINE_END = re.compile(r"[\W_]*$")


def spell_holes(folded: Mapping[int, str], *, most: int) -> dict[int, str]:
    """Returns the first `most` lines that have holes, spelt like the pegs of the other lines.

    >>> spell_holes({0: "1_23 1 0", 1: "1122 x_", 2: "4 empty 4 4: 0 0"}, most=9)
    {0: '1023 1 0', 2: '4 0 4 4: 0 0'}
    """
    sign = re.compile(rf"_|{hole_words().pattern}")
    short = (each for each in folded.items() if len(each[1]) <= LONGEST_LINE)
    suspects = dict([each for each in short if sign.search(each[1])][:most])
    in_digits, in_colours = (
        {index: new for index, line in suspects.items() if (new := _spelt(line, sign, peg))}
        for peg in (HOLE_KEY, AMONG_COLOURS)
    )
    if len(in_digits) != len(in_colours) or not in_digits:
        return max(in_digits, in_colours, key=len)
    # A row of nothing but holes could be of either kind.
    others = [line for index, line in folded.items() if index not in suspects][:most]
    rows = [way for line in others for way in ways_to_read(line) if _is_a_row(way)]
    return in_colours if rows and not any(way.in_digits for way in rows) else in_digits


def may_hide_holes(folded: str, length: int) -> bool:
    """Tells whether the line would be a row of that length, if its dashes and dots were holes.

    >>> may_hide_holes("-123 1 0", 4), may_hide_holes("1. 123 - 1 0", 4)
    (True, False)
    """
    spelt = {MARKS.sub(peg, folded) for peg in (HOLE_KEY, AMONG_COLOURS, AMONG_EMOJI)} - {folded}
    ways = (way for line in spelt for way in ways_to_read(line))
    return any(_is_a_row(way) and len(way.pegs) == length for way in ways)


def _spelt(line: str, sign: re.Pattern[str], peg: str) -> str | None:
    """The signs that come first are holes, as many as can stand in a guess."""
    plain = ways_to_read(line)
    if ORNAMENTS.search(line) or any(map(_plays_the_word, plain)):
        return None
    for count in range(min(len(sign.findall(line)), max(LENGTHS)), 0, -1):
        new = sign.sub(peg, line, count)
        new = INITIALS_AND_HOLES.sub(lambda found: " ".join(found[0]) + " |", new)
        # Strokes at the end of a row fill up its reply.
        before_the_end = count <= len(sign.findall(LINE_END.sub("", line)))
        for way in ways_to_read(new):
            whole = _is_a_row(way) if way.reply else way.label.names_the_code and not way.rest
            in_the_guess = way.pegs.count(peg) >= count and (before_the_end or not way.reply)
            is_new = all(way.pegs != each.pegs for each in plain)
            if whole and in_the_guess and is_new and not (way.assumed or way.label.passed_over):
                return new
    return None


def _is_a_row(way: Way) -> bool:
    return way.form not in (None, ReplyForm.ONE_NUMBER)


def _plays_the_word(way: Way) -> bool:
    """BLANK is also a guess in the word game."""
    return _is_a_row(way) and bool(hole_words().fullmatch("".join(way.pegs)))
