"""How many of a language's commonest real words its list accepts. The target is 99%.

    PYTHONPATH=packaging python -m tests.benchmarks.word_coverage [CODE…]

`wordfreq` says which words are common, and the language's Hunspell dictionary which are real.
docs/developer/word-lists.md says how to install them.
"""

import sys
from itertools import islice

from word_lists.hunspell import dictionary
from wordfreq import iter_wordlist

from mastermind_qt.engine.alphabets import WORD_LISTS

DICTIONARIES = {"en": "en_US", "de": "de_DE", "es": "es_ES", "fr": "fr", "ru": "ru_RU"}
SIZES = (1000, 3000)
# German nouns have capitals too, so the dictionary cannot tell its names. These are model-labelled.
GERMAN_NAMES = """
abels achim adams adolf adria alice allah amrum anden andre anita annes annie antje anton anwar
apple arndt arosa artus asien atari athen aurel bambi basel bernd berns berta betty billy björn
blair boris bosch bozen brest bruno bryan burda burma canon carlo carol cathy celle chile cisco
dakar dalai dante david davis davos delhi dhabi diana dirks dolly donau doris dover dubai dürer
ebert edeka edgar edith eifel elias eliza emmas erich erwin esser eupen excel felix fords forsa
franz freud fulda fürth gabun georg gerda ghana gizeh gorki gotha grace grete guido haifa haiti
hamed hanau hanne hanoi harry hauff havel haydn heike heiko heine heino heinz helga herta heuss
hilde homer honda husum huthi indus intel iraks irans isaac isaak jacks jacob jaffa jakob jalta
james japan jemen jesus johns jones josef judas judäa juist julia jutta kabul kafka kairo kants
karin karla karls katia kenia kirch kleve kodak korea kreta kubas kölns lagos lanka leica lenin
lille linne linus lisas liszt lloyd loire lotte louis mainz malmö malta marne marys mazda memel
meran merck meyer miami midas minsk moses nepal neuss niger nikon nizza nokia obama oskar osram
otmar ottos pablo paula pauls pavia pedro peggy pepsi perus peter petra pippi plato pluto prado
putin rabat ralph rhein rhone robin roger rolex santa seoul shell silke simon sinai sodom sofia
sonja sonys spree steve sudan tanja tegel texas tiber tirol tokio trier troja trump tunis turin
verdi vista volvo weser wiens willy worms wotan xerox yahoo yorks zorro
"""


def spellings(word, language):
    """wordfreq drops capitals and ß. Elsewhere than in German, a capital means a name."""
    if language != "de":
        return [word]
    small = [word, word.replace("ss", "ß")]
    return small + [each.capitalize() for each in small]


def real_words(words):
    """Yields them in the list's keys, the commonest first."""
    judge, seen = dictionary(DICTIONARIES[words.language]), set()
    for word in iter_wordlist(words.language):
        folded = words.fold(word)
        fits = len(folded) == words.length and set(folded) <= set(words.keys)
        if fits and folded not in seen and any(map(judge.lookup, spellings(word, words.language))):
            seen.add(folded)
            yield folded


def report(title, real, guesses):
    refused = [word for word in real if word not in guesses]
    print(f"{title}: {1 - len(refused) / len(real):.1%} of {len(real):,}; refused:", *refused)


def main():
    for words in (WORD_LISTS[code] for code in sys.argv[1:] or WORD_LISTS):
        names = set(GERMAN_NAMES.split() if words.language == "de" else ())
        real = list(islice(real_words(words), max(SIZES) + len(names)))
        ordinary = [word for word in real if word not in names]
        for size in SIZES:
            report(words.code, ordinary[:size], set(words.guesses()))
        if names:
            report(f"{words.code}, counting names", real[: SIZES[0]], set(words.guesses()))


if __name__ == "__main__":
    main()
