"""A text on its way to the board, with what the player has corrected, skipped and answered."""

import re
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from typing import Self

from mastermind_qt.engine.alphabets import ENGLISH, WordList
from mastermind_qt.engine.notation.doubts import Answers, Doubt, DoubtKind
from mastermind_qt.engine.notation.errors import NotationError, NotationErrorKind
from mastermind_qt.engine.notation.reading import Reading, read
from mastermind_qt.engine.notation.rows import ways_to_read
from mastermind_qt.engine.notation.sentences import Counted
from mastermind_qt.engine.notation.survey import MOST_ROWS, Survey, survey
from mastermind_qt.engine.notation.tokens import fold
from mastermind_qt.engine.notation.words import Destination
from mastermind_qt.engine.palette import USUAL_PALETTE, Palette
from mastermind_qt.engine.sheet import Sheet

LARGEST_BYTES = 100_000
GUESS_IN_A_PARAGRAPH = re.compile(r"(?<![^\s(])\d{3,8}(?!\d)")
# A change of board would make nearly anything fit, and so hide a slip.
WORTH_A_SECOND_GUESS = (DoubtKind.ORDER, DoubtKind.TOTAL, DoubtKind.SIGN)

Choice = tuple[Doubt, Hashable]


@dataclass(frozen=True)
class Transcript:
    """
    >>> text = Transcript.of("Guess, white, black\\n1122, 0, 1", Sheet())
    >>> text.reading.sheet.clues, text.reading.sure
    ((Clue(guess=(0, 0, 1, 1), feedback=Feedback(exact=1, misplaced=0)),), True)
    """

    lines: Mapping[int, str]  # by index: the rows, and the prose near them
    far_off: tuple[int, ...]  # the other lines of prose
    into: Destination
    skipped: frozenset[int] = frozenset()
    answers: Answers = field(default_factory=dict)

    @classmethod
    def of(
        cls, text: str, on_show: Sheet, own: WordList = ENGLISH, palette: Palette = USUAL_PALETTE
    ) -> Self:
        """May raise NotationError. All but the text are as in a Destination."""
        if len(text) > LARGEST_BYTES or len(text.encode(errors="replace")) > LARGEST_BYTES:
            raise NotationError(NotationErrorKind.TOO_LARGE)
        lines = dict(enumerate(_lines_of(text)))
        whole = survey(lines)
        if whole.overfull:
            raise NotationError(NotationErrorKind.TOO_MANY_ROWS)
        kept = {*whole.ways, *whole.continued, *whole.headings, *whole.nearby}
        far_off = tuple(index for index in whole.prose if index not in kept)
        into = Destination(on_show, own, palette)
        transcript = cls({index: lines[index] for index in sorted(kept)}, far_off, into)
        if not transcript.reading.lines:
            raise NotationError(NotationErrorKind.NO_ROWS)
        return transcript

    @cached_property
    def survey(self) -> Survey:
        return survey({i: line for i, line in self.lines.items() if i not in self.skipped})

    @cached_property
    def reading(self) -> Reading:
        reading = read(self.survey, self.into, self.answers)
        return reading._replace(sure=reading.sure and not self.far_off)

    @cached_property
    def alternatives(self) -> dict[Choice, Reading]:
        """What each option of each switch would make of the text."""
        return {
            (doubt, option): read(self.survey, self.into, {**self.answers, doubt: option})
            for doubt, options, _ in self.reading.switches
            for option in options
        }

    def second_guesses(self) -> Iterator[Choice]:
        """The choices to try when no code fits, the likeliest first."""
        for kind in WORTH_A_SECOND_GUESS:
            for doubt, option in self.alternatives:
                if doubt.kind is kind and option is not Counted.WRONG:
                    yield doubt, option

    def corrected(self, index: int, line: str) -> Self:
        """It stays one line, even if several were pasted into it."""
        return replace(self, lines={**self.lines, index: " ".join(line.splitlines())})

    def skipping(self, index: int, skipped: bool) -> Self:
        """A reply on a line of its own goes with its guess."""
        continued = survey(self.lines).continued
        both = {index, *(reply for reply, guess in continued.items() if guess == index)}
        return replace(self, skipped=self.skipped | both if skipped else self.skipped - both)

    def answering(self, doubt: Doubt, option: Hashable) -> Self:
        return replace(self, answers={**self.answers, doubt: option})

    def in_palette(self, palette: Palette) -> Self:
        """An answer about a colour named a symbol, which may now have another."""
        kept = {doubt: a for doubt, a in self.answers.items() if doubt.kind is not DoubtKind.COLOUR}
        return replace(self, into=self.into._replace(palette=palette), answers=kept)


def _lines_of(text: str) -> list[str]:
    lines = text.removeprefix("\ufeff").splitlines()
    if len(lines) > MOST_ROWS:
        return lines
    return [piece for line in lines for piece in _rows_in_paragraph(line)]


def _rows_in_paragraph(line: str) -> list[str]:
    """Some sites run the lines of a post together."""
    starts = [found.start() for found in GUESS_IN_A_PARAGRAPH.finditer(line)]
    if not 2 < len(starts) <= MOST_ROWS:
        return [line]
    pieces = [line[start:end].strip() for start, end in pairwise([0, *starts, len(line)])]
    rows = (any(way.reply and way.rest for way in ways_to_read(fold(p))) for p in pieces[1:-1])
    return pieces if all(rows) else [line]
