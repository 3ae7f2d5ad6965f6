"""A worksheet: puzzles with a notebook each, and their worked solutions on later pages."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.services import Services
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.protocol.deductions import Solution
from mastermind_qt.protocol.questions import Ask, ListCodes, Solve
from mastermind_qt.text import inline, translate
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.hints import solution_ending
from mastermind_qt.text.sentences import fill
from mastermind_qt.text.steps import step_in_words
from mastermind_qt.ui.paint.drawing import Align, write
from mastermind_qt.ui.paint.pegs import paint_empty_place
from mastermind_qt.ui.paint.rows import USUAL, paint_row
from mastermind_qt.ui.printing.blocks import INDENT, numbered, reply_legend, title
from mastermind_qt.ui.printing.notebook_grid import notebook_grid
from mastermind_qt.ui.printing.paper import (
    BLACK,
    EM,
    GREY,
    STYLE,
    Block,
    beside,
    gap,
    page_width,
    stack,
    text,
)
from mastermind_qt.ui.printing.saving import Document, print_document

CELL, SMALL_CELL = 2.3 * EM, 1.7 * EM
ROW_NUMBER = 1.4 * EM


class SheetPuzzle(NamedTuple):
    """Just one code fits its `clues`."""

    title: str
    rules: Rules
    clues: tuple[Clue, ...]


class Solved(NamedTuple):
    puzzle: SheetPuzzle
    solution: Solution
    code: Code


def print_worksheet(services: Services, parent: QWidget, puzzles: Sequence[SheetPuzzle]) -> None:
    """Asks where to save it, writes it, and says how that went. `parent` must outlive that."""
    print_document(services, parent, worksheet(puzzles))


def worksheet(puzzles: Sequence[SheetPuzzle]) -> Document:
    name = translate("Printing", "Mastermind puzzles")
    return Document(name, "mastermind-puzzles.pdf", partial(_compose, name, tuple(puzzles)))


def _compose(name: str, puzzles: Sequence[SheetPuzzle], ask: Ask) -> Iterable[Block] | None:
    solved = []
    for puzzle in puzzles:
        solution = ask(Solve(puzzle.rules, puzzle.clues))
        codes = ask(ListCodes(puzzle.rules, puzzle.clues))
        if solution is not None and codes is not None:
            solved.append(Solved(puzzle, solution, tuple(codes)))
    return _blocks(name, solved) if len(solved) == len(puzzles) else None


def _blocks(name: str, solved: Sequence[Solved]) -> Iterator[Block]:
    width, puzzles = page_width(), [each.puzzle for each in solved]
    task = translate(
        "Printing",
        "In each puzzle, just one code fits all the rows. Work it out, and write it in the empty "
        "row. The small pegs do not say which pegs earned them. Use the grid as your notebook: it "
        "has a column for each slot, so cross out what cannot be there.",
    )
    yield stack(title(name, width), text(task, width), gap(0.3))
    alphabets = (puzzle.rules.alphabet for puzzle in puzzles)
    for alphabet in {wording(each).legend: each for each in alphabets}.values():
        if alphabet.coloured:
            yield text(
                translate("Printing", "Each colour has its own digit, so write digits."), width
            )
        yield reply_legend(alphabet, width)
    for puzzle in puzzles:
        yield _puzzle(puzzle, width)
    yield title(translate("Printing", "Solutions"), width)._replace(new_page=True)
    for each in solved:
        yield from _solution(each, width)


def _puzzle(puzzle: SheetPuzzle, width: int) -> Block:
    rules = puzzle.rules
    board = " · ".join(wording(rules.alphabet).subtitle(rules))
    rows = stack(gap(0.4), _rows(puzzle, CELL), _answer_row(rules))
    left = max(width * 0.4, ROW_NUMBER + CELL * USUAL.cells(rules.length, reply=True) + EM)
    return stack(
        gap(1.2),
        text(puzzle.title, width, 1.2, bold=True),
        text(board, width, 0.9, ink=GREY),
        beside((0, rows), (left, notebook_grid(rules, width - left))),
    )


def _rows(puzzle: SheetPuzzle, cell: float) -> Block:
    def paint(painter: QPainter) -> None:
        for row, (guess, reply) in enumerate(puzzle.clues):
            box = QRectF(0, row * cell, ROW_NUMBER, cell)
            write(painter, box, str(row + 1), GREY, EM * 0.9, align=Align.AlignLeft)
            left = QPointF(box.right(), box.center().y())
            paint_row(painter, left, cell, guess, puzzle.rules.alphabet, STYLE, reply)

    return Block(len(puzzle.clues) * cell, paint)


def _answer_row(rules: Rules) -> Block:
    def paint(painter: QPainter) -> None:
        box = QRectF(0, CELL * 0.2, ROW_NUMBER, CELL)
        write(painter, box, "?", BLACK, EM, bold=True, align=Align.AlignLeft)
        for slot in range(rules.length):
            centre = QPointF(ROW_NUMBER + (slot + 0.5) * CELL, box.center().y())
            paint_empty_place(painter, centre, CELL * 0.42, None, rules.alphabet, BLACK, 4)

    return Block(CELL * 1.2, paint)


def _solution(solved: Solved, width: int) -> Iterator[Block]:
    """The rows are printed again, so that the steps can be checked without turning back."""
    (name, rules, clues), solution = solved.puzzle, solved.solution
    left = ROW_NUMBER + SMALL_CELL * USUAL.cells(rules.length, reply=True) + 1.5 * EM
    room = round(width - left)
    code = inline.code(solved.code, rules)
    answer = fill(translate("Printing", "The code is {code}."), code=code)
    lines = [
        numbered(number, step_in_words(step, rules, clues), room)
        for number, step in enumerate(solution.steps, start=1)
    ]
    if ending := solution_ending(solution, rules):
        lines.append(beside((INDENT, text(ending, room - INDENT))))
    lines = [stack(line, gap(0.25)) for line in lines]
    lines[-1:] = [stack(*lines[-1:], beside((INDENT, text(answer, room - INDENT, bold=True))))]
    rows, first = _rows(solved.puzzle, SMALL_CELL), [lines.pop(0)]
    while lines and stack(*first).height < rows.height:
        first.append(lines.pop(0))
    yield stack(gap(1), text(name, width, 1.2, bold=True), beside((0, rows), (left, stack(*first))))
    yield from (beside((left, line)) for line in lines)
