"""The player's rating in puzzles, and the ways to one."""

from PySide6.QtCore import Signal

from mastermind_qt.controllers.puzzles import dealer, play_puzzle
from mastermind_qt.text.puzzles import board_puzzle, your_rating
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.buttons import Button, ButtonRow
from mastermind_qt.ui.widgets.cards import Card
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH


class PuzzlesCard(Card):
    board_wanted = Signal()
    """It has put a puzzle on the main board, which is to be shown."""

    slim, spacing = True, 0.35

    def __init__(self, context: Context) -> None:
        super().__init__(context.scale)
        self._context = context
        self._rating = Text(role="lead", identifier="puzzle-rating")
        self._line = Text(role="muted", identifier="puzzle-line")
        following = Button(self.tr("Next puzzle"), "next-puzzle")
        choose = Button(self.tr("Choose…"), "puzzles", "link")
        to_print = Button(self.tr("Print…"), "print-puzzles", "link")
        choose.setAccessibleDescription(self.tr("Practice, numbered puzzles, or one to try again"))
        to_print.setAccessibleDescription(self.tr("A sheet of puzzles, with their solutions"))
        self.add(Text(self.tr("Puzzles"), "caption"), self._rating, self._line, STRETCH)
        self.add(ButtonRow(following, choose, to_print))
        following.clicked.connect(self._play_the_next)
        choose.clicked.connect(self._choose)
        to_print.clicked.connect(self._print)

    def refresh(self) -> None:
        known = dealer(self._context.session)
        line = self.tr("Each one is chosen to stretch you a little.")
        if known.waiting is not None:
            line = self.tr("One is waiting for your answer.")
        self._rating.setText(your_rating(known.results.rating.value))
        self._line.setText(line)

    def _play_the_next(self) -> None:
        play_puzzle(self._context.session, lambda known: known.next())
        self.board_wanted.emit()

    def _choose(self) -> None:
        from mastermind_qt.ui.screens.learn.puzzle_chooser import PuzzleChooser

        chooser = PuzzleChooser(self._context, self.window())
        chooser.accepted.connect(self.board_wanted)
        chooser.open()

    def _print(self) -> None:
        from mastermind_qt.ui.printing.worksheet import SheetPuzzle, print_worksheet

        session = self._context.session
        sheet = [
            SheetPuzzle(f"{place}. {board_puzzle(riddle.rules)}", riddle.rules, riddle.clues)
            for place, riddle in enumerate(dealer(session).worksheet(), start=1)
        ]
        print_worksheet(session.services, self.window(), sheet)
