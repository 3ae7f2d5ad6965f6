"""What to point at on the board, so that a reason can be checked by eye."""

from collections.abc import Sequence
from typing import NamedTuple

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.misfit import Breach, Misfit, shared_slots
from mastermind_qt.models.board import Update
from mastermind_qt.protocol.answers import Overlooked
from mastermind_qt.protocol.deductions import Argument, Deduction, Fact


class Evidence(NamedTuple):
    rows: frozenset[int] = frozenset()
    pegs: frozenset[tuple[int, int]] = frozenset()  # rows and slots
    ghosts: frozenset[tuple[int, int]] = frozenset()  # slots, and the symbols that belong there


def of_update(update: Update) -> Evidence:
    snapshot, found = update.snapshot, update.findings
    if update.chosen_step is not None:
        return of_step(found.steps[update.chosen_step], snapshot.clues)
    if found.hint is not None and found.hint.rows:
        told = found.hint.facts if snapshot.help.told else ()
        return Evidence(frozenset(found.hint.rows), ghosts=ghosts(told))
    if (line := update.build_line) is not None and line.row is not None:
        return Evidence(frozenset([line.row]))
    if rows := snapshot.true_replies or found.conflict:
        return Evidence(frozenset(rows))
    if found.misfit is not None:
        return of_misfit(*found.misfit, snapshot.clues)
    if found.reviewed_row is not None and found.verdict and not found.scoring:
        return _of_overlooked(found.verdict.overlooked, found.reviewed_row, snapshot.clues)
    return Evidence(found.lit_rows, found.lit_pegs)


def of_step(step: Deduction, clues: Sequence[Clue]) -> Evidence:
    pegs = frozenset(
        (row, slot)
        for line in step.lines or [step]
        for row in line.rows
        for slot, symbol in enumerate(clues[row].guess)
        if any(_speaks_of(fact, symbol, slot, line) for fact in line.facts or line.premises)
    )
    return Evidence(frozenset(step.rows), pegs, ghosts(step.facts))


def of_misfit(misfit: Misfit, row: int, clues: Sequence[Clue]) -> Evidence:
    """`row` is that of the guess which cannot be the code."""
    pegs = frozenset((row, slot) for slot in misfit.slots)
    if misfit.row is None:
        return Evidence(pegs=pegs)
    partners = misfit.slots
    if misfit.breach not in (Breach.KEEPS_WRONG, Breach.KEEPS_TOO_MANY, Breach.KEEPS_TOO_FEW):
        partners = shared_slots(clues[misfit.row].guess, misfit.guess)
    return Evidence(frozenset([misfit.row]), pegs | {(misfit.row, slot) for slot in partners})


def _of_overlooked(seen: Overlooked | None, row: int, clues: Sequence[Clue]) -> Evidence:
    """The peg in the rows that settle it, and the slots of the guess that go against it."""
    if seen is None:
        return Evidence()
    (symbol,), slots, placed, _ = seen.fact
    earlier = {(n, slot) for n in seen.rows for slot in slots if clues[n].guess[slot] == symbol}
    wrong = {(row, slot) for slot in slots if placed or clues[row].guess[slot] == symbol}
    return Evidence(frozenset(seen.rows), frozenset(earlier | wrong))


def ghosts(facts: Sequence[Fact]) -> frozenset[tuple[int, int]]:
    placed = (fact for fact in facts if fact.least == len(fact.slots) and len(fact.symbols) == 1)
    return frozenset((slot, fact.symbols[0]) for fact in placed for slot in fact.slots)


def _speaks_of(fact: Fact, symbol: int, slot: int, line: Deduction) -> bool:
    of_other_slots = line.argument in (Argument.SPARE_PEG, Argument.NONE_MISPLACED)
    return symbol in fact.symbols and (slot in fact.slots or of_other_slots)
