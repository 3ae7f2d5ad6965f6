"""The puzzles that were skipped or missed, each to be tried again."""

from itertools import islice

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.riddle import Riddle
from mastermind_qt.modes.puzzle.dealing import Dealer
from mastermind_qt.modes.puzzle.rating import rating_of
from mastermind_qt.text.numbers import number
from mastermind_qt.text.puzzles import board_puzzle, numbered_puzzle
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox, vbox
from mastermind_qt.ui.widgets.picture import PegStrip

MOST_LISTED = 50


class FailedPage(QWidget):
    chosen = Signal(object)

    def __init__(self, known: Dealer, appearance: Appearance) -> None:
        super().__init__()
        self._scale = Scale(appearance) * 0.8
        riddles, page = list(islice(known.failed(), MOST_LISTED)), QWidget()
        about = self.tr("Solve one without help, and it leaves this list.")
        if not riddles:
            about = self.tr("There are none. A puzzle that you miss or skip is kept here.")
        rows = (self._row(place, each, known) for place, each in enumerate(riddles, start=1))
        vbox(*rows, STRETCH, on=page, spacing=round(appearance.em * 0.6))
        heading = Text(about, "muted", identifier="failed-about")
        vbox(heading, grow(Scroller(page)), on=self, spacing=appearance.em)

    def _row(self, place: int, riddle: Riddle, known: Dealer) -> QWidget:
        numbered = known.number_of(riddle)
        name = numbered_puzzle(numbered) if numbered else board_puzzle(riddle.rules)
        if riddle.effort:
            #: {name} is that of a puzzle, such as "Puzzle 12".
            text = self.tr("{name}, rated {rating}")
            name = text.format(name=name, rating=number(rating_of(riddle.effort)))
        state = self.tr("Missed. Another go does not change your rating.")
        if known.still_counts(riddle):
            state = self.tr("Skipped. Your first answer still counts.")
        button, row = Button(self.tr("Try again"), f"try-again-{place}"), QWidget()
        button.setAccessibleDescription(f"{name}. {state}")
        button.clicked.connect(lambda: self.chosen.emit(riddle))
        words = vbox(Text(name, "heading", stop=False), Text(state, "small", stop=False), spacing=0)
        # Its first row tells it from the others.
        (guess, reply), strip = riddle.clues[0], PegStrip(self._scale)
        strip.show_pegs(guess, riddle.rules.alphabet, reply)
        hbox(grow(words), strip, button, on=row)
        return row
