"""Shows how a text was read, in place of the board, until the player uses it or cancels."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGroupBox, QSizePolicy, QWidget

from mastermind_qt.controllers.paste import PasteController
from mastermind_qt.engine.notation.transcript import Transcript
from mastermind_qt.text.variants import variant_name
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.analyse.preview.lines import LinesCard
from mastermind_qt.ui.screens.analyse.preview.switches import SwitchesCard
from mastermind_qt.ui.widgets.access import chain_after, identify
from mastermind_qt.ui.widgets.announcements import announce
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Scroller
from mastermind_qt.ui.widgets.keys import is_enter
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox, set_horizontal, vbox

SWITCHES_WIDTH = 22  # in ems


class Preview(QGroupBox):
    """A new preview is built for each text."""

    def __init__(self, paste: PasteController, text: Transcript, scale: Scale) -> None:
        super().__init__()
        self._paste, self._scale = paste, scale
        self._title = Text(self.tr("Is this the game?"), "title", stop=False)
        self._guide = Text(role="muted", identifier="preview-guide")
        self._lines, self._switches = LinesCard(text, scale), SwitchesCard(scale)
        self._outcome = Text(role="heading", identifier="preview-outcome")
        self._cancel = Button(self.tr("Cancel"), "cancel-rows")
        self._use = Button(self.tr("Use these rows"), "use-rows", "primary")
        identify(self, "paste-preview", self._title.text())
        self._lay_out()
        scale.follow(self._fit)
        self._lines.corrected.connect(paste.correct)
        self._lines.skipped.connect(paste.skip)
        self._switches.answered.connect(paste.answer)
        self._switches.rearranged.connect(self._order_stops)
        self._cancel.clicked.connect(paste.cancel)
        self._use.clicked.connect(paste.use)
        self.show_state(text)

    def _fit(self) -> None:
        """In a narrow window the switches go under the lines."""
        px, narrow = self._scale.px, self._scale.metrics.analysis_narrow
        set_horizontal(self._cards, not narrow)
        self._switches.setMinimumWidth(0 if narrow else px(SWITCHES_WIDTH))
        self._cards.setSpacing(px(1))
        self._column.setSpacing(px(0.7))

    def take_focus(self) -> None:
        """Puts the focus on whatever is to be done next."""
        if (transcript := self._paste.transcript) is None:
            return
        reading, boxes = transcript.reading, self._switches.boxes
        unanswered = [boxes[e.doubt].buttons[0] for e in reading.switches if e.chosen is None]
        faulty = [self._lines.rows[i].field for i, line in reading.lines.items() if line.fault]
        first = (*unanswered, *faulty, self._use if reading.sheet else self._cancel)[0]
        first.setFocus(Qt.FocusReason.TabFocusReason)
        for layout in (self._column, self._page):
            layout.activate()
        self._scroller.ensureWidgetVisible(first)
        announce(self, " ".join(e.text() for e in (self._title, self._guide, self._outcome)))

    def show_state(self, transcript: Transcript) -> None:
        guide = self.tr("Check how I read each line. You can correct a line, or untick it.")
        if self._paste.second_best:
            guide = self.tr("No code fits the usual reading of this text, so here is another.")
        self._lines.show_reading(transcript)
        self._switches.show_switches(transcript, self._paste.codes_left)
        self._use.setEnabled(transcript.reading.sheet is not None)
        for label, words in ((self._guide, guide), (self._outcome, self._outcome_of(transcript))):
            if words != label.text() and self.isVisible():
                announce(self, words)
            label.setText(words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._paste.cancel()
        elif is_enter(event):
            self._paste.use()
        else:
            super().keyPressEvent(event)

    def _outcome_of(self, transcript: Transcript) -> str:
        reading = transcript.reading
        if faults := sum(bool(line.fault) for line in reading.lines.values()):
            return self.tr("%n line(s) cannot be read yet.", None, faults)
        if reading.sheet is None:
            return self.tr("No line is a row.")
        board, left = variant_name(reading.rules), self._paste.codes_left(reading)
        if left is None:
            return board
        #: {board} is the name of a board, such as Classic.
        fit = self.tr("{board}: %Ln code(s) fit(s).", None, left)
        return (fit if left else self.tr("{board}: no code fits.")).format(board=board)

    def _lay_out(self) -> None:
        page = QWidget()
        self._cards = hbox(grow(vbox(self._lines, STRETCH)), vbox(self._switches, STRETCH))
        self._page = vbox(self._cards, on=page)
        self._page.addStretch(1)
        self._scroller = Scroller(page)
        heading = vbox(self._title, self._guide, spacing=0)
        buttons = hbox(grow(self._outcome), self._cancel, self._use)
        self._column = vbox(heading, grow(self._scroller), buttons, on=self, margins=(2, 0, 0, 0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._order_stops()

    def _order_stops(self) -> None:
        last: QWidget = self._guide
        for part in (self._lines, *self._switches.boxes.values()):
            last = chain_after(last, part)
        for stop in (self._outcome, self._cancel, self._use):
            stop.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.setTabOrder(last, stop)
            last = stop
