"""A notebook with its undo, and the ways to mark it."""

from collections.abc import Iterable
from typing import NamedTuple, Self

from mastermind_qt.engine.rules import Rules
from mastermind_qt.play import intents
from mastermind_qt.play.draft import Draft
from mastermind_qt.play.editor import UNDO_DEPTH
from mastermind_qt.play.intents import open_if
from mastermind_qt.play.notebook import (
    Count,
    Marks,
    Note,
    Notebook,
    cell_mark,
    count_mark,
    grid_of,
    is_cell,
    is_count,
    opposite,
    plain_marks,
)
from mastermind_qt.play.refusal import Reason, Refusal
from mastermind_qt.protocol.deductions import Fact


class NotebookEditor(NamedTuple):
    now: Notebook = Notebook()
    past: tuple[Notebook, ...] = ()
    offer: Fact | None = None  # the opposite of the first pencil mark, just after rubbing out

    @property
    def open_intents(self) -> tuple[type[intents.Intent], ...]:
        supposing = self.now.pencil is not None
        return (
            intents.Mark,
            *((intents.KeepPencil, intents.RubOutPencil) if supposing else (intents.Suppose,)),
            *open_if(self.offer, intents.TakeOffer),
            *open_if(self.past, intents.UndoMark),
        )

    def apply(self, intent: intents.InNotebook, rules: Rules) -> Self:
        ink, pencil = self.now
        match intent:
            case intents.MarkCell(symbol, slot, note):
                return self._mark_cell(symbol, slot, note, rules)
            case intents.CrossOut(cells, continued):
                return self._cross_out(cells, rules, continued=continued)
            case intents.StepCount(symbol, clear):
                counts = [] if clear else _counts(rules)
                return self._step_count(symbol, counts, rules)
            case intents.CycleNote(int(symbol)):
                return self._step_count(symbol, [Count(0, 0), Count(1, rules.length)], rules)
            case intents.RubOutLine(line):
                return self._changed(
                    Notebook(_without(ink, line), pencil and _without(pencil, line))
                )
            case intents.Suppose():
                return self._changed(Notebook(ink, ()))
            case intents.KeepPencil():
                return self._changed(Notebook(_written(ink, pencil or (), rules)))
            case intents.RubOutPencil():
                offer = opposite(pencil[0], rules) if pencil else None
                return self._changed(Notebook(ink))._replace(offer=offer)
            case intents.TakeOffer() if self.offer is not None:
                return self.write([self.offer], rules)
            case intents.UndoMark():
                return type(self)(self.past[-1], self.past[:-1])
        return self

    def write(self, facts: Iterable[Fact], rules: Rules, rub_out: Marks = ()) -> Self:
        """Adds the facts in ink, as one step to undo."""
        kept = _without(self.now.ink, *rub_out)
        return self._changed(self.now._replace(ink=_written(kept, facts, rules)))

    def _mark_cell(self, symbol: int, slot: int, note: Note, rules: Rules) -> Self:
        ink, pencil = self.now
        if note is grid_of(self.now.marks, rules).cell(symbol, slot):
            return self
        if pencil is not None and grid_of(ink, rules).cell(symbol, slot) is not Note.OPEN:
            raise Refusal(Reason.IN_INK)
        return self._edited(
            _with_cell(ink if pencil is None else pencil, symbol, slot, note, rules)
        )

    def _cross_out(
        self, cells: Iterable[tuple[int, int]], rules: Rules, *, continued: bool
    ) -> Self:
        """Only open cells are crossed. A drag that is `continued` stays one step to undo."""
        editor = self
        for symbol, slot in cells:
            if grid_of(editor.now.marks, rules).cell(symbol, slot) is Note.OPEN:
                editor = editor._mark_cell(symbol, slot, Note.RULED_OUT, rules)
        return self._replace(now=editor.now) if continued else self._changed(editor.now)

    def _step_count(self, symbol: int, counts: list[Count], rules: Rules) -> Self:
        """Goes on to the next of the `counts` that the cells allow and that looks different."""
        ink, pencil = self.now
        marks = ink if pencil is None else pencil
        others = tuple(each for each in marks if not _counts_of(each, symbol, rules))
        rest = grid_of(others if pencil is None else ink + others, rules)
        least, most = rest.count(symbol)
        marked = grid_of(marks, rules).marked_counts.get(symbol)
        looks = (grid_of(self.now.marks, rules).count(symbol), (least, most))
        later = counts[counts.index(marked) + 1 :] if marked in counts else [] if marked else counts
        for count in later:
            shown = Count(max(least, count.least), min(most, count.most))
            if shown.least <= shown.most and shown not in looks:
                return self._edited(_replacing(marks, others, count_mark(symbol, count, rules)))
        return self._edited(others)

    def _edited(self, marks: Marks) -> Self:
        ink, pencil = self.now
        return self._changed(Notebook(marks) if pencil is None else Notebook(ink, marks))

    def _changed(self, notebook: Notebook) -> Self:
        notebook = notebook._replace(ink=tuple(sorted(notebook.ink)))
        if notebook == self.now:
            return self
        return type(self)(notebook, (*self.past, self.now)[-UNDO_DEPTH:])


def with_peg_in_hand(intent: intents.InNotebook, draft: Draft) -> intents.InNotebook:
    return intents.CycleNote(draft.pegs[draft.in_hand]) if intent == intents.CycleNote() else intent


def _counts(rules: Rules) -> list[Count]:
    """Those that a click steps through: 0, at least 1, 1, at least 2, 2 and so on."""
    some = (Count(n, most) for n in range(1, rules.length) for most in (rules.length, n))
    return [Count(0, 0), *some, Count(rules.length, rules.length)]


def _counts_of(mark: Fact, symbol: int, rules: Rules) -> bool:
    return mark.symbols == (symbol,) and is_count(mark, rules)


def _without(marks: Marks, *gone: Fact) -> Marks:
    return tuple(mark for mark in marks if mark not in gone)


def _replacing(marks: Marks, kept: Marks, new: Fact) -> Marks:
    """The new mark stands where the first of those that it replaces stood, so that a supposition
    keeps its first mark."""
    place = next((n for n, mark in enumerate(marks) if mark not in kept), len(marks))
    return (*kept[:place], new, *kept[place:])


def _with_cell(marks: Marks, symbol: int, slot: int, note: Note, rules: Rules) -> Marks:
    absent = count_mark(symbol, Count(0, 0), rules)
    if absent in marks and note is not Note.RULED_OUT:  # its other cells stay crossed out
        crosses = (cell_mark(symbol, each, Note.RULED_OUT) for each in range(rules.length))
        marks = tuple(dict.fromkeys((*_without(marks, absent), *crosses)))
    own = (cell_mark(symbol, slot, each) for each in (Note.CERTAIN, Note.RULED_OUT))
    rivals = (cell_mark(each, slot, note) for each in range(rules.symbols))
    kept = _without(marks, *own, *(rivals if note is Note.CERTAIN else ()))
    return kept if note is Note.OPEN else _replacing(marks, kept, cell_mark(symbol, slot, note))


def _written(marks: Marks, facts: Iterable[Fact], rules: Rules) -> Marks:
    for mark in plain_marks(facts, rules):
        symbol = mark.symbols[0]
        if is_cell(mark):
            note = Note.CERTAIN if mark.least else Note.RULED_OUT
            marks = _with_cell(marks, symbol, mark.slots[0], note, rules)
        elif is_count(mark, rules):
            old = grid_of(marks, rules).marked_counts.get(symbol, Count(0, rules.length))
            both = Count(max(old.least, mark.least), min(old.most, mark.most))
            new = count_mark(symbol, both, rules) if both.least <= both.most else mark
            marks = (*(each for each in marks if not _counts_of(each, symbol, rules)), new)
        elif mark not in marks:
            marks = (*marks, mark)
    return marks
