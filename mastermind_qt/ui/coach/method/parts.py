"""The parts of the card, one under another. One of them can be lit."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.rules import Rules
from mastermind_qt.learn.method import Part, is_made_for
from mastermind_qt.text.method import PartInWords, other_board, parts_in_words
from mastermind_qt.text.sentences import Words
from mastermind_qt.ui.coach.method.second_guesses import SecondGuesses
from mastermind_qt.ui.paint.drawing import disc, painting, slab, write
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, vbox
from mastermind_qt.ui.widgets.sentence_text import SentenceText

MARGIN, NUMBER = 0.45, 1.9  # in ems


class PartView(QWidget):
    def __init__(self, part: Part, scale: Scale) -> None:
        super().__init__()
        self._scale, self._number, self._lit = scale, 0, False
        self.heading = Text(role="heading", identifier=f"method-heading-{part.value}")
        self._turn = SentenceText(
            scale.appearance, "heading" if part is Part.SECOND_GUESS else "key-best"
        )
        self._words = SentenceText(scale.appearance)
        identify(self._turn, "method-turn")
        identify(self._words, f"method-{part.value}")
        self.column = vbox(self.heading, self._turn, self._words, on=self, spacing=2)
        self._turn.hide()
        scale.follow(self._fit)

    def _fit(self) -> None:
        self.column.setContentsMargins(*[self._scale.px(MARGIN)] * 4)
        self.heading.setContentsMargins(self._scale.px(NUMBER), 0, 0, 0)

    def show_words(self, number: int, said: PartInWords) -> None:
        self._number = number
        self.heading.setText(said.heading)
        self._words.setText(said.words)
        self.update()

    def light(self, lit: bool, turn: Words) -> None:
        self._lit = lit
        self._turn.setText(turn if lit else "")
        self._turn.setVisible(lit and bool(turn))
        self.heading.setAccessibleDescription(self.tr("This is the step to take now.") * lit)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, em = self._scale.appearance.theme, self._scale.em
        centre = QPointF(MARGIN + 0.72, MARGIN + 0.68) * em
        with painting(self) as painter:
            slab(painter, self.rect(), em * 0.6, theme.active if self._lit else None)
            disc(painter, centre, em * 0.72, theme.accent if self._lit else theme.raised)
            ink = theme.on_accent if self._lit else theme.muted
            write(painter, QRectF(centre, centre), str(self._number), ink, em * 0.85, bold=True)


class PartsView(QWidget):
    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self._rules: Rules | None = None
        self._note = Text(other_board(), "muted", identifier="method-note")
        self.parts = {part: PartView(part, scale) for part in Part}
        self.second_guesses = SecondGuesses(scale)
        fill(self.parts[Part.SECOND_GUESS].column, self.second_guesses)
        vbox(self._note, *self.parts.values(), STRETCH, on=self, spacing=2)

    def show_rules(self, rules: Rules) -> None:
        if rules == self._rules:
            return
        self._rules, said = rules, parts_in_words(rules)
        self._note.setVisible(not is_made_for(rules))
        for part, view in self.parts.items():
            view.setVisible(part in said)
        for number, (part, words) in enumerate(said.items(), start=1):
            self.parts[part].show_words(number, words)
