"""The small board on which the reader changes a code and a guess and watches the scoring."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.example import ScoringExample
from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import symbol_name
from mastermind_qt.text.replies import passes
from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.drawing import disc, painting
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.keys import keys_for
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import vbox
from mastermind_qt.ui.widgets.passes import PassesDiagram

STEPS = {Qt.Key.Key_Up: 1, Qt.Key.Key_Down: -1}


class ExamplePeg(BoardButton):
    """Lies over a peg of the diagram, and changes its colour."""

    steps_with = (Qt.Key.Key_Left, Qt.Key.Key_Right)

    def __init__(
        self, example: ScoringExample, in_secret: bool, slot: int, diagram: PassesDiagram
    ) -> None:
        super().__init__(diagram.appearance, diagram)
        self._example = example
        self.place = (in_secret, slot)
        identify(self, f"example-{'code' if in_secret else 'guess'}-{slot + 1}")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.clicked.connect(lambda: self._change_to(self._symbol + 1))

    @property
    def typed_alphabet(self) -> Alphabet:
        return self._example.alphabet

    @property
    def _symbol(self) -> int:
        (in_secret, slot), (secret, guess, _) = self.place, self._example.explanation
        return (secret if in_secret else guess)[slot]

    def show_name(self) -> None:
        in_secret, slot = self.place
        name = (
            self.tr("Code peg {slot}: {peg}") if in_secret else self.tr("Guess peg {slot}: {peg}")
        )
        self.setAccessibleName(
            name.format(slot=slot + 1, peg=symbol_name(self._symbol, self._example.alphabet))
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.RightButton:
            self._change_to(self._symbol - 1)
        else:
            super().mousePressEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = keys_for(event, self.typed_alphabet)[:1]
        if typed and typed in self.typed_alphabet.keys[: self._example.symbols]:
            self._change_to(self.typed_alphabet.keys.index(typed))
        elif event.key() in STEPS:
            self._change_to(self._symbol + STEPS[Qt.Key(event.key())])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.shows_focus or self.hovered:
            ring = self.appearance.theme.text if self.shows_focus else self.appearance.theme.accent
            with painting(self) as painter:
                disc(painter, QRectF(self.rect()).center(), self.width() * 0.46, None, ring, 2)

    def _change_to(self, symbol: int) -> None:
        self._example.set_peg(*self.place, symbol)


class EditableDiagram(PassesDiagram):
    def __init__(self, example: ScoringExample, appearance: Appearance) -> None:
        super().__init__(Scale(appearance) * 1.3)
        self.pegs = [
            ExamplePeg(example, in_secret, slot, self)
            for in_secret in (True, False)
            for slot in range(len(example.explanation.guess))
        ]

    def resizeEvent(self, event: QResizeEvent) -> None:
        for peg in self.pegs:
            peg.setGeometry(self.cell(*peg.place).toRect())


class ScoringBoard(QWidget):
    def __init__(self, example: ScoringExample, appearance: Appearance) -> None:
        super().__init__()
        self._example = example
        self._appearance = appearance
        self._diagram = EditableDiagram(example, appearance)
        self._reply = Text(role="heading", identifier="example-reply")
        self._passes = Text(identifier="example-passes")
        vbox(self._diagram, self._reply, self._passes, on=self)
        self._show_example()
        example.changed.connect(self._follow_edit)

    def _show_example(self) -> None:
        explanation = self._example.explanation
        self._diagram.show_explanation(explanation, self._example.alphabet)
        for peg in self._diagram.pegs:
            peg.show_name()
        said = wording(self._example.alphabet)
        self._reply.setText(said.short_reply(explanation.pairing.feedback))
        self._passes.setText(
            "\n".join(passes(explanation, self._example.alphabet, self._appearance.reply_style))
        )

    def _follow_edit(self) -> None:
        self._show_example()
        announce(self, self._reply.text())
