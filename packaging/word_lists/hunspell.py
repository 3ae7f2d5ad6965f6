"""Lists the short words of a Hunspell dictionary, which holds them as stems and affixes."""

from collections.abc import Iterator
from typing import Any, NamedTuple

FOLDER = "/usr/share/hunspell"
LONGEST_STEM = 10  # no affix shortens a longer one to five letters


class Form(NamedTuple):
    word: str
    stem: str
    flags: set[str]  # the stem's, which name the affixes that it takes
    tags: list[str]  # the stem's parts of speech, if the dictionary gives them


def dictionary(name: str) -> Any:  # noqa: ANN401
    from spylls.hunspell import Dictionary  # only those who make the lists install it

    return Dictionary.from_files(f"{FOLDER}/{name}")


def forms(name: str, length: int) -> Iterator[Form]:
    """Yields every form in small letters that has at most `length` of them."""
    source = dictionary(name)
    aff = source.aff

    def suffixed(word: str, flags: set[str]) -> Iterator[tuple[str, set[str]]]:
        for suffix in (suffix for flag in flags for suffix in aff.SFX.get(flag, ())):
            fits = len(word) - len(suffix.strip) + len(suffix.add) <= length
            if fits and word.endswith(suffix.strip) and suffix.cond_regexp.search(word):
                yield word.removesuffix(suffix.strip) + suffix.add, suffix.flags

    def prefixed(word: str, flags: set[str]) -> Iterator[str]:
        for prefix in (prefix for flag in flags for prefix in aff.PFX.get(flag, ())):
            if word.startswith(prefix.strip) and prefix.cond_regexp.search(word):
                yield prefix.add + word.removeprefix(prefix.strip)

    for entry in source.dic.words:
        if len(entry.stem) > LONGEST_STEM or not (entry.stem.isalpha() and entry.stem.islower()):
            continue
        once = list(suffixed(entry.stem, entry.flags))
        found = {entry.stem, *(word for word, _ in once)}
        found |= {word for each in once for word, _ in suffixed(*each)}
        found |= {
            new for word in found if len(word) < length for new in prefixed(word, entry.flags)
        }
        for word in found:
            if len(word) <= length and word.isalpha() and source.lookup(word):
                yield Form(word, entry.stem, entry.flags, entry.data.get("po", []))
