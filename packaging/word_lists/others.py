"""Derives the German, Spanish, French and Russian lists from sources.py and `wordfreq`."""

from collections.abc import Iterable

from mastermind_qt.engine.alphabets import WordList
from word_lists.files import choices, write, write_daily, write_parts
from word_lists.sources import SOURCES

# On the Zipf scale, where 3 is once in a million words and 4 is ten times.
EVERYDAY = {"de": 2.8, "es": 3.0, "fr": 3.0, "ru": 2.8}
COMMON = 4.2
DAILY_CYCLE = 1000  # days; the other secrets stand in for any that has to be withdrawn


def make(words: WordList) -> None:
    from wordfreq import zipf_frequency  # only those who make the lists install it

    def zipf(word: str) -> float:
        return float(zipf_frequency(word, words.language))

    def fitting(spellings: Iterable[str]) -> set[str]:
        folded = ((word, words.fold(word)) for word in spellings)
        keys = set(words.keys)
        return {word for word, plain in folded if len(plain) == words.length and {*plain} <= keys}

    def in_keys(spellings: Iterable[str]) -> set[str]:
        return set(map(words.fold, spellings))

    chosen, source = choices(words), SOURCES[words.language](words.length)
    if misfits := {word for part in chosen.values() for word in part - fitting(part)}:
        raise ValueError(f"{words.code}.toml has words that do not fit: {sorted(misfits)}")
    never = in_keys(chosen["offensive"])
    forms = fitting(source.every_form)
    everyday = {w for w in fitting(source.base_forms) if zipf(w) >= EVERYDAY[words.language]}
    # Of the spellings that fold alike, the last is shown: a chosen one, or else the commonest.
    ranked = sorted(everyday - chosen["not_secrets"], key=lambda word: (zipf(word), word))
    spelled = {words.fold(word): word for word in (*ranked, *sorted(chosen["more_secrets"]))}
    secrets = set(spelled) - never
    guesses = in_keys(forms | chosen["more_guesses"]) - in_keys(chosen["not_guesses"])
    common = in_keys(word for word in forms if zipf(word) >= COMMON) & guesses
    familiar = common - in_keys(chosen["not_familiar"]) - never
    write_parts(words, secrets=secrets, familiar=familiar, guesses=guesses | never, never=never)
    ordered = sorted(secrets, key=words.read)
    write(words, "spellings", (spelled[word] for word in ordered if spelled[word] != word))
    write_daily(words, secrets, DAILY_CYCLE)
