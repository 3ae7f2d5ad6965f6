"""The spoken names of things on the board. Assistive tools rely on the English forms."""

from dataclasses import replace

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.modes.snapshot import Note

translate = QCoreApplication.translate


def symbol_name(symbol: int) -> str:
    return (
        translate("Colour", "red"),
        translate("Colour", "blue"),
        translate("Colour", "green"),
        translate("Colour", "yellow"),
        translate("Colour", "purple"),
        translate("Colour", "orange"),
        translate("Colour", "cyan"),
        translate("Colour", "pink"),
        translate("Colour", "brown"),
        translate("Colour", "grey"),
    )[symbol]


def symbol_key(symbol: int) -> str:
    """The digit that places a symbol: 1 to 9, then 0, as on the keyboard."""
    return str((symbol + 1) % 10)


def pegs_name(code: Code) -> str:
    return translate("Board", ", ").join(map(symbol_name, code))


def slot_name(slot: int, peg: int | None) -> str:
    content = translate("Board", "empty") if peg is None else symbol_name(peg)
    return translate("Board", "Slot {number}: {peg}").format(number=slot + 1, peg=content)


def row_name(row: int, clue: Clue | None) -> str:
    if clue is None:
        return translate("Board", "Guess {number}: not played").format(number=row + 1)
    return translate(
        "Board", "Guess {number}: {pegs}. {exact} in place, {misplaced} misplaced."
    ).format(number=row + 1, pegs=pegs_name(clue.guess), **clue.feedback._asdict())


def code_name(code: Code | None) -> str:
    if code is None:
        return translate("Board", "Code: hidden")
    return translate("Board", "Code: {pegs}").format(pegs=pegs_name(code))


def note_name(note: Note) -> str:
    return {
        Note.UNMARKED: translate("Board", "unmarked"),
        Note.RULED_OUT: translate("Board", "ruled out"),
        Note.CERTAIN: translate("Board", "certain"),
    }[note]


def family_name(rules: Rules) -> str:
    """The variant's name, leaving aside whether colours repeat."""
    if rules.guess_repeats and replace(rules, repeats=True, hard=False) == Rules():
        return translate("Variant", "Classic")
    return translate("Variant", "Custom {length}×{symbols}, {rows} rows").format(
        length=rules.length, symbols=rules.symbols, rows=rules.rows
    )


def variant_name(rules: Rules) -> str:
    name = family_name(rules)
    if not rules.repeats:
        name = translate("Variant", "{name}, no repeats").format(name=name)
    return translate("Variant", "{name}, hard").format(name=name) if rules.hard else name


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def number(value: int) -> str:
    """Grouped as the text around it is, which a translation can change."""
    return f"{value:,}".replace(",", translate("Number", ",", "between thousands"))
