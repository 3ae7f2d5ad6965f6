"""A notebook as text. The format is in docs/developer/data.md."""

import re
from functools import lru_cache

from mastermind_qt.engine.rules import Rules
from mastermind_qt.play.notebook import Count, Notebook, count_mark
from mastermind_qt.protocol.deductions import Fact

PENCIL = "|"
LONGEST = 20_000
MARK = re.compile(r"(\w+):([1-9]+):([0-9])([0-9])")


def write_notebook(notebook: Notebook, rules: Rules) -> str:
    signs, words = ["."] * rules.symbols, []
    for mark in notebook.ink:
        symbol = mark.symbols[0]
        if sign := {each: sign for sign, each in _signs(symbol, rules).items()}.get(mark):
            signs[symbol] = sign
        else:
            words.append(_write_mark(mark, rules))
    if notebook.pencil is not None:
        words += [PENCIL, *(_write_mark(mark, rules) for mark in notebook.pencil)]
    return " ".join(["".join(signs).rstrip("."), *words]).strip()


def read_notebook(text: str, rules: Rules) -> Notebook:
    """Raises ValueError, whatever is wrong with the text."""
    ink, supposing, pencil = text.partition(PENCIL)
    rest = ink.lstrip(".-+")
    signs = ink.removesuffix(rest)
    if len(signs) > rules.symbols or len(text) > LONGEST:
        raise ValueError("more notes than the board has room for")
    signed = (_signs(symbol, rules)[sign] for symbol, sign in enumerate(signs) if sign != ".")
    inked, pencilled = (
        [_read_mark(word, rules) for word in each.split()] for each in (rest, pencil)
    )
    return Notebook(tuple(sorted({*signed, *inked})), tuple(pencilled) if supposing else None)


@lru_cache(maxsize=256)
def _signs(symbol: int, rules: Rules) -> dict[str, Fact]:
    counts = {"-": Count(0, 0), "+": Count(1, rules.length)}
    return {sign: count_mark(symbol, count, rules) for sign, count in counts.items()}


def _write_mark(mark: Fact, rules: Rules) -> str:
    slots = "".join(str(slot + 1) for slot in mark.slots)
    return f"{rules.alphabet.write(mark.symbols)}:{slots}:{mark.least}{mark.most}"


@lru_cache(maxsize=4096)  # History reads the same few marks in thousands of games
def _read_mark(word: str, rules: Rules) -> Fact:
    if (found := MARK.fullmatch(word)) is None:
        raise ValueError("not a mark")
    symbols, slots = rules.alphabet.read(found[1]), tuple(int(each) - 1 for each in found[2])
    least, most = int(found[3]), int(found[4])
    distinct = all(len(set(each)) == len(each) for each in (symbols, slots))
    on_the_board = max(symbols) < rules.symbols and max(slots) < rules.length
    says_something = least <= most <= len(slots) and (least, most) != (0, len(slots))
    if not (distinct and on_the_board and says_something):
        raise ValueError("an impossible mark")
    return Fact(symbols, slots, least, most)
