"""The word that was hidden, and what it means."""

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QFrame

from mastermind_qt.text.answer import Answer
from mastermind_qt.ui.paint.drawing import Align
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, hbox


class AnswerLine(QFrame):
    def __init__(self, scale: Scale) -> None:
        super().__init__()
        self.setProperty("role", "tile")
        self._scale = scale
        self._word = Text(role="lead", identifier="result-word", wrap=False)
        self._word.setAlignment(Align.AlignCenter)
        self._meaning = Text(identifier="result-meaning")
        self._row = hbox(self._word, grow(self._meaning), on=self)
        scale.follow(self._fit)

    def show_answer(self, answer: Answer | None) -> None:
        self.setVisible(answer is not None)
        self._word.setText(answer.word if answer else "")
        self._meaning.show_text(answer.meaning if answer else "")
        if answer is not None:
            self.setLocale(QLocale(answer.language))  # from which a screen reader picks its voice

    def _fit(self) -> None:
        across, down = round(self._scale.em * 0.8), round(self._scale.em * 0.3)
        self._row.setContentsMargins(across, down, across, down)
        self._row.setSpacing(across)
