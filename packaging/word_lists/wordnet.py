"""Reads the senses of words from Debian's `wordnet-base` package."""

import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path("/usr/share/wordnet")
PARTS = ("noun", "verb", "adj", "adv")
PART_IN_KEY = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
# The usages that mark a sense as an obscenity, a slur, or disparaging.
COARSE = re.compile(r" ;u (07124340|06718862|06717170) n ")


class Sense(NamedTuple):
    headword: str
    definition: str  # without the examples
    uses: int  # how often the sense was tagged in WordNet's corpus


def _rows(name: str) -> Iterator[list[str]]:
    lines = (FOLDER / name).read_text(encoding="ascii").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))  # the licence is indented


def notice() -> str:
    """The licence, as it stands in numbered lines at the top of every file."""
    lines = (FOLDER / "data.adv").read_text(encoding="ascii").splitlines()
    return "".join(f"{line.strip().partition(' ')[2]}\n" for line in lines if line.startswith(" "))


class WordNet:
    def __init__(self) -> None:
        self._data = {part: (FOLDER / f"data.{part}").read_text(encoding="ascii") for part in PARTS}
        self._offsets = {
            (part, row[0]): [int(offset) for offset in row[-int(row[2]) :]]
            for part in PARTS
            for row in _rows(f"index.{part}")
        }
        self._uses = {}
        for key, number, uses in _rows("cntlist.rev"):
            word, _, rest = key.partition("%")
            self._uses[PART_IN_KEY[rest[0]], word, int(number)] = int(uses)
        self._bases: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for part in PARTS:
            for form, *bases in _rows(f"{part}.exc"):
                self._bases[form] += [(part, base) for base in bases if base != form]

    def senses(self, word: str) -> list[Sense]:
        """Returns the word's own, and then those of any word that it is an irregular form of."""
        entries = [(part, word) for part in PARTS] + self._bases[word]
        return [sense for part, headword in entries for sense in self._entry(part, headword)]

    def _entry(self, part: str, word: str) -> Iterator[Sense]:
        """Leaves out coarse senses, and names, which have capitals."""
        data = self._data[part]
        for number, offset in enumerate(self._offsets.get((part, word), ()), start=1):
            head, _, gloss = data[offset : data.index("\n", offset)].partition(" | ")
            if re.search(rf" {word}(\(\w+\))? ", head) and not COARSE.search(head):
                definition = gloss.partition('"')[0].strip(" ;:,")
                yield Sense(word, definition, self._uses.get((part, word, number), 0))
