"""The names of the notebook's cells and counts."""

from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.play.notebook import Count, Note
from mastermind_qt.text import translate
from mastermind_qt.text.board import note_name, symbol_name


def cell_name(symbol: int, slot: int, note: Note, alphabet: Alphabet) -> str:
    #: {note} is "open", "ruled out" or "certain".
    text = translate("Notebook", "{peg}, slot {slot}: {note}")
    return text.format(peg=symbol_name(symbol, alphabet), slot=slot + 1, note=note_name(note))


def count_name(symbol: int, count: Count, unknown: Count, alphabet: Alphabet) -> str:
    text = translate("Notebook", "{peg}, how many: from {least} to {most}")
    if count == unknown:
        text = translate("Notebook", "{peg}, how many: not known")
    elif count.least == count.most:
        text = translate("Notebook", "{peg}, how many: {least}")
    elif count.most == unknown.most:
        text = translate("Notebook", "{peg}, how many: at least {least}")
    elif not count.least:
        text = translate("Notebook", "{peg}, how many: at most {most}")
    return text.format(peg=symbol_name(symbol, alphabet), **count._asdict())


def count_in_brief(count: Count, unknown: Count) -> str:
    if count == unknown:
        return ""
    if count.least == count.most:
        return str(count.least)
    return f"{count.least}+" if count.most == unknown.most else f"{count.least}–{count.most}"
