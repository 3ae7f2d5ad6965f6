"""Derives resources/words: `python packaging/make_words.py [CODE…]`, by default every list.

docs/developer/word-lists.md says what must be installed.
"""

import argparse

from word_lists import english, meanings, others

from mastermind_qt.engine.alphabets import WORD_LISTS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help=", ".join(WORD_LISTS))
    codes = parser.parse_args().codes or list(WORD_LISTS)
    if unknown := [code for code in codes if code not in WORD_LISTS]:
        parser.error(f"there is no list {unknown[0]}: choose from {', '.join(WORD_LISTS)}")
    for words in (WORD_LISTS[code] for code in codes):
        (english if words.language == "en" else others).make(words)
    if any(WORD_LISTS[code].language == "en" for code in codes):
        meanings.make()


if __name__ == "__main__":
    main()
