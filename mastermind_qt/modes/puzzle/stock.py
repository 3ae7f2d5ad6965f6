"""The puzzles that come with the game. packaging/make_puzzles.py made and measured them, so
dealing one never waits for the solver."""

from datetime import date, timedelta
from functools import cache
from typing import NamedTuple

from mastermind_qt.assets import resource
from mastermind_qt.engine.alphabets import ENGLISH, WORD_LISTS
from mastermind_qt.engine.daily import FIRST_DAY
from mastermind_qt.engine.encoding import write_position
from mastermind_qt.engine.riddle import Riddle, Technique, position_in
from mastermind_qt.engine.rules import Rules

FIRST_MONDAY = FIRST_DAY - timedelta(FIRST_DAY.weekday())
NO_TECHNIQUE = "-"  # of a word


class Entry(NamedTuple):
    """Only the one that is chosen is read as a riddle."""

    technique: Technique | None
    effort: int
    text: str

    @property
    def position(self) -> str:
        return position_in(self.text)

    @property
    def riddle(self) -> Riddle:
        return Riddle.read(self.text)


def _lines(*parts: str) -> list[str]:
    return resource(*parts).read_text("utf-8").splitlines()


def _entry(technique: Technique | None, text: str) -> Entry:
    return Entry(technique, int(text.partition(" ")[0]), text)


def file_for(rules: Rules) -> str:
    """Each word list but the first has a file of its own, which is read only when it is played."""
    words = rules.alphabet
    return words.name if words in WORD_LISTS.values() and words != ENGLISH else "stock"


@cache
def stock(name: str = "stock") -> tuple[Entry, ...]:
    lines = (line.split(maxsplit=1) for line in _lines("puzzles", f"{name}.txt"))
    return tuple(_entry(None if t == NO_TECHNIQUE else Technique(t), text) for t, text in lines)


@cache
def on_board(rules: Rules) -> tuple[Entry, ...]:
    board = f"{write_position(rules, ())} "
    return tuple(entry for entry in stock(file_for(rules)) if entry.position.startswith(board))


@cache
def numbered() -> dict[int, Entry]:
    """The 120 of ladder.txt, which never changes."""
    techniques, entries = list(Technique), []
    for line, found in zip(_lines("ladder.txt"), _lines("puzzles", "numbered.txt"), strict=True):
        grade, position = line.split(maxsplit=1)
        entries.append(_entry(techniques[int(grade)], f"{found} {position}"))
    return dict(enumerate(entries, start=1))


@cache
def dailies() -> tuple[str, ...]:
    return tuple(_lines("puzzles", "daily.txt"))


def of_the_day(day: date) -> Riddle:
    return Riddle.read(dailies()[(day - FIRST_MONDAY).days % len(dailies())])
