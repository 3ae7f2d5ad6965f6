"""Each line of the text beside its reading."""

from bisect import bisect
from collections import Counter

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QLineEdit, QSizePolicy, QWidget

from mastermind_qt.engine.notation.transcript import Transcript
from mastermind_qt.text.board import code_name, in_a_list
from mastermind_qt.text.notation import fault_in_words
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.cards import Card
from mastermind_qt.ui.widgets.labels import Line, Text
from mastermind_qt.ui.widgets.layouts import keep_room
from mastermind_qt.ui.widgets.picture import PegStrip

LONGEST_SHOWN = 2000
READING_WIDTH = 14  # in ems


class LineRow(QWidget):
    corrected = Signal(int, str)
    skipped = Signal(int, bool)

    def __init__(self, index: int, text: str, scale: Scale) -> None:
        super().__init__()
        self._index, self._scale, number = index, scale, index + 1
        self._used, self.field = QCheckBox(), QLineEdit(text[:LONGEST_SHOWN])
        self._pegs, self._state = PegStrip(scale * 0.92), Line(role="muted")
        self._remark = Text(role="warning", stop=False, identifier=f"line-question-{number}")
        identify(self._used, f"use-line-{number}", self.tr("Use line {n}").format(n=number))
        identify(self.field, f"text-line-{number}", self.tr("Line {n}").format(n=number))
        # The field says all of this, so one Tab goes from line to line.
        for reading in (self._pegs, self._state):
            identify(reading, f"line-reading-{number}")
            reading.stop = False
            reading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.field.setCursorPosition(0)
        self._used.setToolTip(self._used.accessibleName())
        self._used.setProperty("role", "bare")
        keep_room(self._used)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(1, 1)
        for column, part in ((0, self._used), (1, self.field), (2, self._pegs), (2, self._state)):
            self._grid.addWidget(part, 0, column)
        self._grid.addWidget(self._remark, 1, 1, 1, 2)
        self.field.textChanged.connect(lambda text: self.corrected.emit(index, text))
        self._used.clicked.connect(lambda used: self.skipped.emit(index, not used))
        scale.follow(self._fit)

    def _fit(self) -> None:
        self._grid.setRowMinimumHeight(0, self._pegs.height())
        self._grid.setColumnMinimumWidth(2, self._scale.px(READING_WIDTH))
        self._grid.setHorizontalSpacing(self._scale.px(0.6))

    def show_reading(self, transcript: Transcript) -> None:
        taken = transcript.reading.lines.get(self._index)
        alphabet = transcript.reading.rules.alphabet
        skipped, pegs, remark = self._index in transcript.skipped, taken and taken.pegs, ""
        if taken and taken.fault:
            remark = fault_in_words(taken.fault)
        elif taken and taken.passed_over:
            remark = self.tr("I passed over “{words}”.").format(words=in_a_list(taken.passed_over))
        if taken and pegs:
            self._pegs.show_pegs(pegs, alphabet, taken.reply)
            if taken.reply is None:
                self._pegs.setAccessibleName(code_name(pegs, alphabet))
                remark = remark or self.tr("I took this for the code.")
        self._state.setText("" if pegs else self._state_in_words(transcript))
        self._remark.show_text(remark)
        heeded = self._index in (*transcript.survey.headings, *transcript.survey.captions.heeded)
        self._used.setChecked(not skipped)
        self._used.setVisible(bool(taken or skipped or heeded))
        self._pegs.setVisible(bool(pegs))
        self._state.setVisible(not pegs)
        self.field.setEnabled(not skipped)
        # Tab passes over a disabled field, and so over its description.
        self._used.setAccessibleDescription(self._state.text() if skipped else "")
        reading = self._pegs.accessibleName() if pegs else f"{self._state.text()}."
        self.field.setAccessibleDescription(f"{reading} {remark}".strip())

    def _state_in_words(self, transcript: Transcript) -> str:
        if self._index in transcript.skipped:
            return self.tr("Skipped")
        if self._index in transcript.reading.lines:
            return self.tr("Not read")
        if self._index in transcript.survey.continued:
            return self.tr("Its reply")
        if self._index in transcript.survey.headings:
            return self.tr("Heading")
        if self._index in transcript.survey.captions.heeded:
            #: A line that is no row, but says something about the rows, such as "No repeats".
            return self.tr("Noted")
        return self.tr("Passed over")


class LinesCard(Card):
    spacing = 0.35
    corrected = Signal(int, str)
    skipped = Signal(int, bool)

    def __init__(self, transcript: Transcript, scale: Scale) -> None:
        super().__init__(scale)
        self.rows = {i: LineRow(i, text, scale) for i, text in transcript.lines.items()}
        # Each line that is too far off to list is counted under the last one that is listed.
        listed = list(self.rows)
        left_out = Counter(listed[bisect(listed, index) - 1] for index in transcript.far_off)
        for index, row in self.rows.items():
            row.corrected.connect(self.corrected)
            row.skipped.connect(self.skipped)
            self.add(row)
            if left_out[index]:
                more = self.tr("%Ln more line(s) passed over", None, left_out[index])
                self.add(Text(more, "muted", centred=True))

    def show_reading(self, transcript: Transcript) -> None:
        for row in self.rows.values():
            row.show_reading(transcript)
