"""The lines of a built guess, in sentences."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.assistance import Pegs
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.protocol.building import Build, Cross, Filling, Forced, Line, Sorting, Start
from mastermind_qt.text import inline
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.facts import one_or_several
from mastermind_qt.text.numbers import all_of, either_of, numbers_from_one
from mastermind_qt.text.sentences import RowName, Sentence, Words, fill, paragraph

translate = QCoreApplication.translate


def line_in_words(build: Build, number: int, rules: Rules, clues: Sequence[Clue]) -> Sentence:
    """Lines are numbered from 0. Whether a line is a choice is left to its label."""
    line = build.lines[number]
    match line.work:
        case Start() as start:
            sentences = [*_start(start, line.choice, rules, clues)]
        case Filling(pegs):
            sentences = [*_filling(pegs, line.choice, build.guess, rules, clues)]
        case Sorting() as sorting:
            assert line.row is not None
            sentences = [*_sorting(sorting, line, line.row, rules, clues)]
    unsorted = sorted(set(range(len(clues))) - {each.row for each in build.lines})
    if unsorted and number == len(build.lines) - 1:
        count = one_or_several(unsorted)
        text = translate("Build", "Your row is full, and it fits row(s) {rows} too.", None, count)
        sentences.append(fill(text, rows=inline.row(*unsorted)))
    return paragraph(sentences)


def _start(start: Start, choice: bool, rules: Rules, clues: Sequence[Clue]) -> Iterator[Words]:
    if start.uncovered:
        #: In all of these, {placed} is a list such as "red in slot 1 and blue in slot 3".
        text = translate("Build", "Start with what you uncovered: {placed}.")
        yield fill(text, placed=_placed(start.uncovered, rules))
    if start.held:
        text = translate("Build", "Keep what you are holding: {placed}.")
        yield fill(text, placed=_placed(start.held, rules))
        yield "" if choice else wording(rules.alphabet).must_hold()
    for row in sorted({each.row for each in start.released if each.row is not None}):
        text = translate("Build", "Row {row} earned nothing, so let go of {placed}.")
        if any(clues[row].feedback):
            text = translate("Build", "Row {row} has none in place, so let go of {placed}.")
        pegs = [(each.slot, each.symbol) for each in start.released if each.row == row]
        yield fill(text, row=_row(row, rules, clues), placed=_placed(pegs, rules))
    for slot, symbol, alone, _ in (each for each in start.released if each.row is None):
        text = wording(rules.alphabet).cannot_hold(alone)
        yield fill(text, placed=_placed([(slot, symbol)], rules))


def _filling(
    pegs: Pegs, choice: bool, guess: Code, rules: Rules, clues: Sequence[Clue]
) -> Iterator[Words]:
    code = inline.code(guess, rules)
    if not clues:
        yield translate("Build", "No row has been played, so there is nothing to fit yet.")
        yield fill(translate("Build", "Try {code}, which is a good start."), code=code)
        return
    yield translate("Build", "Every row now has what it needs.")
    if whole := wording(rules.alphabet).finished_guess(choice):
        yield fill(whole, code=code)
        return
    played = {symbol for clue in clues for symbol in clue.guess}
    symbols = dict.fromkeys(symbol for _, symbol in pegs)
    if new := [symbol for symbol in symbols if symbol not in played]:
        count = one_or_several(new)
        text = translate(
            "Build", "{pegs} is/are in no played row, so every row will still fit.", None, count
        )
        yield fill(text, pegs=inline.pegs(new, rules))
    if again := [symbol for symbol in symbols if symbol in played]:
        text = translate("Build", "You can use {pegs} again, and every row will still fit.")
        yield fill(text, pegs=inline.pegs(again, rules))
    only = translate("Build", "Nothing else would fit, so put {placed}.")
    yield fill(_try() if choice else only, placed=_placed(pegs, rules))


def _sorting(
    sorting: Sorting, line: Line, row: int, rules: Rules, clues: Sequence[Clue]
) -> Iterator[Words]:
    guess, (exact, misplaced) = clues[row]
    values: dict[str, Words] = {
        "row": _row(row, rules, clues),
        "exact": _count(exact),
        "misplaced": _count(misplaced),
        "same": _staying(sorting.in_place, guess, rules),
        "elsewhere": inline.pegs(sorting.elsewhere, rules),
        "outranked": inline.pegs(sorting.outranked, rules),
        "kept": _staying(sorting.kept, guess, rules),
        "moving": inline.pegs((symbol for _, symbol in sorting.moved), rules),
        #: One of the {moves} that follow "move".
        "moves": _each(translate("Build", "{peg} to slot {slot}"), sorting.moved, rules),
        "placed": _placed(sorting.moved, rules),
        "slot": numbers_from_one(slot for slot, _ in sorting.moved),
        "dropped": inline.pegs(sorting.dropped, rules),
        "used_up": inline.pegs(sorting.used_up, rules),
        "rows": _either_row(line.clashes),
    }
    texts: list[Words] = [_needs(exact, misplaced, sorting), _has_already(sorting)]
    if sorting.kept or sorting.moved:
        texts += _actions(sorting, line.choice, guess, rules, clues)
    elif exact or misplaced:
        texts.append(_enough(sorting))
    if not line.choice and sorting.forced < Forced.SLOTS:
        texts.append(wording(rules.alphabet).no_other_way(len(line.clashes)))
    if sorting.outranked:
        texts.append(
            translate(
                "Build",
                "You have {outranked} elsewhere too, but each peg of this row counts only once.",
            )
        )
    return (fill(text, **values) for text in texts)


def _needs(exact: int, misplaced: int, sorting: Sorting) -> str:
    if exact and misplaced:
        #: {exact} and {misplaced} are the words for numbers of pegs, such as "one" and "two".
        return translate("Build", "Row {row} has {exact} in place and {misplaced} to move.")
    if exact:
        return translate("Build", "Row {row} has {exact} in place.")
    if misplaced:
        return translate("Build", "Row {row} has {misplaced} to move.")
    if sorting.dropped:
        return translate("Build", "Row {row} earned nothing, so drop {dropped}.")
    return translate("Build", "Row {row} earned nothing, and all its pegs are dropped already.")


def _has_already(sorting: Sorting) -> str:
    same, elsewhere = one_or_several(sorting.in_place), one_or_several(sorting.elsewhere)
    if same and elsewhere:
        return translate("Build", "You already have {same} in place, and {elsewhere} elsewhere.")
    if same:
        return translate("Build", "You already have {same} in the same slot(s).", None, same)
    if elsewhere:
        return translate("Build", "You already have {elsewhere} in other slot(s).", None, elsewhere)
    return ""


def _enough(sorting: Sorting) -> str:
    return {
        (False, False): translate("Build", "That is just right."),
        (False, True): translate("Build", "That is enough, so do not use {used_up} again."),
        (True, False): translate("Build", "That is enough, so drop {dropped}."),
        (True, True): translate(
            "Build", "That is enough, so drop {dropped}, and do not use {used_up} again."
        ),
    }[bool(sorting.dropped), bool(sorting.used_up)]


def _actions(
    sorting: Sorting, choice: bool, guess: Code, rules: Rules, clues: Sequence[Clue]
) -> Iterator[Words]:
    """What is forced comes with its reason, and the rest is simply told."""
    keep, move, forced = bool(sorting.kept), bool(sorting.moved), sorting.forced
    # The crosses of a repeated peg may be why only some of its copies move, so they come first.
    moving = {symbol for _, symbol in sorting.moved if guess.count(symbol) == 1}
    in_the_way = [c for c in sorting.crosses if c.symbol in moving and guess[c.slot] != c.symbol]
    if gone := sorting.dropped_before:
        yield fill(translate("Build", "You have dropped {pegs}."), pegs=inline.pegs(gone, rules))
    if spent := sorting.used_up_before:
        text = translate("Build", "You cannot use {pegs} again.")
        yield fill(text, pegs=inline.pegs(spent, rules))
    yield from _crosses([c for c in sorting.crosses if c not in in_the_way], rules, clues)
    if keep and forced >= Forced.KEEPS:
        keep, count = False, one_or_several(sorting.kept)
        yield translate(
            "Build", "Only {kept} can still stay in place, so keep it/them.", None, count
        )
    if move and forced >= Forced.MOVES:
        move = False
        yield translate("Build", "That leaves {moving} to move.")
        yield from _crosses(in_the_way, rules, clues)
        if forced < Forced.SLOTS:
            yield _try() if choice else translate("Build", "Put {placed}.")
        elif len(sorting.moved) == 1:
            yield translate("Build", "It can only go in slot {slot}.")
        else:
            yield translate("Build", "There is only one way: {placed}.")
    yield {
        (False, False, False): "",
        #: To drop a colour is to leave it out of the guess.
        (False, False, True): translate("Build", "Drop {dropped}."),
        (False, True, False): translate("Build", "Move {moves}."),
        (False, True, True): translate("Build", "Move {moves}, and drop {dropped}."),
        (True, False, False): translate("Build", "Keep {kept}."),
        (True, False, True): translate("Build", "Keep {kept}, and drop {dropped}."),
        (True, True, False): translate("Build", "Keep {kept}, and move {moves}."),
        (True, True, True): translate("Build", "Keep {kept}, move {moves}, and drop {dropped}."),
    }[keep, move, bool(sorting.dropped)]
    if sorting.used_up:
        yield translate("Build", "Do not use {used_up} again.")


def _crosses(crosses: Sequence[Cross], rules: Rules, clues: Sequence[Clue]) -> Iterator[Sentence]:
    for row in sorted({cross.row for cross in crosses}):
        text = translate("Build", "Row {row} has none in place, which rules out {placed}.")
        if clues[row].feedback.exact:
            text = translate("Build", "Row {row} has enough in place, which rules out {placed}.")
        pegs = sorted((cross.slot, cross.symbol) for cross in crosses if cross.row == row)
        yield fill(text, row=inline.row(row), placed=_placed(pegs, rules))


def _try() -> str:
    return translate("Build", "Try {placed}.")


def _count(pegs: int) -> str:
    """In words, because a figure could be taken for one of the code's digits."""
    names = (
        #: A number of pegs, without the noun.
        translate("Build", "one"),
        translate("Build", "two"),
        translate("Build", "three"),
        translate("Build", "four"),
        translate("Build", "five"),
        translate("Build", "six"),
        translate("Build", "seven"),
        translate("Build", "eight"),
    )
    return names[pegs - 1] if 0 < pegs <= len(names) else str(pegs)


def _row(row: int, rules: Rules, clues: Sequence[Clue]) -> Sentence:
    return inline.row_with_reply(row, clues[row].feedback, rules)


def _either_row(rows: Sequence[int]) -> Sentence:
    numbers = either_of(str(row + 1) for row in rows).spoken
    return Sentence((RowName(numbers),) if rows else ())


def _staying(pegs: Pegs, guess: Code, rules: Rules) -> Sentence:
    """Slots are named only where the played row has one of the pegs twice."""
    symbols = [symbol for _, symbol in pegs]
    if all(guess.count(symbol) == symbols.count(symbol) for symbol in symbols):
        return inline.pegs(symbols, rules)
    return _each(translate("Build", "{peg} (slot {slot})"), pegs, rules)


def _placed(pegs: Iterable[tuple[int, int]], rules: Rules) -> Sentence:
    slots: dict[int, list[int]] = {}
    for slot, symbol in pegs:
        slots.setdefault(symbol, []).append(slot)
    return all_of(
        fill(
            translate("Build", "{peg} in slot(s) {slots}", None, one_or_several(places)),
            peg=inline.peg(symbol, rules),
            slots=numbers_from_one(places),
        )
        for symbol, places in slots.items()
    )


def _each(text: str, pegs: Iterable[tuple[int, int]], rules: Rules) -> Sentence:
    return all_of(fill(text, peg=inline.peg(symbol, rules), slot=slot + 1) for slot, symbol in pegs)


def kind_of_line(choice: bool) -> tuple[str, str]:
    """Returns its label, and what a screen reader is told of it."""
    if choice:
        #: A label of about six letters, on a line in which the coach chooses among several ways.
        return translate("Build", "Choose"), translate("Build", "This is a choice.")
    #: A label of about six letters, on a line that follows from those before it.
    return translate("Build", "So"), translate("Build", "This follows.")
