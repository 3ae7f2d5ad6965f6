"""A switch for each doubt that the text has, with the codes that each choice leaves."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QGroupBox, QRadioButton

from mastermind_qt.engine.notation.doubts import Doubt, Switch
from mastermind_qt.engine.notation.reading import Reading
from mastermind_qt.engine.notation.transcript import Transcript
from mastermind_qt.text.board import labelled
from mastermind_qt.text.notation import doubt_in_words, option_in_words
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.cards import Card
from mastermind_qt.ui.widgets.labels import Text

CountCodes = Callable[[Reading], int | None]


class SwitchBox(QGroupBox):
    answered = Signal(object, object)

    def __init__(self, switch: Switch) -> None:
        super().__init__()
        doubt, self.options, _ = switch
        question = doubt_in_words(doubt)
        name = "-".join(filter(None, (doubt.kind.name.lower(), doubt.subject)))
        identify(self, f"doubt-{name}", question)
        self.buttons = [QRadioButton(option_in_words(doubt, each)) for each in self.options]
        self._counts = [Text(role="muted", wrap=False, stop=False) for _ in self.options]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(0)
        grid.setColumnStretch(0, 1)
        grid.addWidget(Text(question, "heading", stop=False), 0, 0, 1, 2)
        parts = zip(self.options, self.buttons, self._counts, strict=True)
        for row, (option, button, count) in enumerate(parts, start=1):
            identify(button, f"doubt-{name}-{row}")
            button.clicked.connect(lambda _=False, each=option: self.answered.emit(doubt, each))
            grid.addWidget(button, row, 0)
            grid.addWidget(count, row, 1, Qt.AlignmentFlag.AlignRight)

    def show_state(self, switch: Switch, transcript: Transcript, codes_left: CountCodes) -> None:
        for option, button, count in zip(self.options, self.buttons, self._counts, strict=True):
            reading = transcript.alternatives[switch.doubt, option]
            left = 0 if reading.has_impossible_reply else codes_left(reading)
            words = self.tr("%Ln code(s)", None, left) if left else self.tr("no code")
            count.setText("" if left is None else words)
            button.setAccessibleName("" if left is None else labelled(button.text(), words))
            if option == switch.chosen:
                button.setChecked(True)


class SwitchesCard(Card):
    spacing = 1
    answered = Signal(object, object)
    rearranged = Signal()

    def __init__(self, scale: Scale) -> None:
        super().__init__(scale)
        self.boxes: dict[Doubt, SwitchBox] = {}

    def show_switches(self, transcript: Transcript, codes_left: CountCodes) -> None:
        """A switch that is still wanted stays, and so keeps the focus."""
        old, self.boxes = self.boxes, {}
        before = list(old.values())
        for place, switch in enumerate(transcript.reading.switches):
            kept = switch.doubt in old and old[switch.doubt].options == switch.options
            box = self.boxes[switch.doubt] = old.pop(switch.doubt) if kept else SwitchBox(switch)
            if not kept:
                box.answered.connect(self.answered)
            if self.column.indexOf(box) != place:
                self.column.insertWidget(place, box)
            box.show_state(switch, transcript, codes_left)
        for box in old.values():
            self.column.removeWidget(box)
            box.hide()
            box.deleteLater()
        self.setVisible(bool(self.boxes))
        if before != list(self.boxes.values()):
            self.rearranged.emit()
