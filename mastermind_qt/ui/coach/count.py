"""How many codes still fit, and whether the solver is keeping the player waiting."""

from PySide6.QtWidgets import QProgressBar, QWidget

from mastermind_qt.engine.rules import Rules
from mastermind_qt.models.board import BoardModel
from mastermind_qt.protocol.answers import Tally
from mastermind_qt.text.numbers import number
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import grow, hbox, vbox


class CodesLeft(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._count = Text(role="heading", wrap=False, identifier="codes-left")
        self._of = Text(role="muted", stop=False)  # alone it is half a sentence
        hbox(self._count, grow(self._of), on=self)

    def show_count(self, tally: Tally | None, rules: Rules) -> None:
        left, total = (None, rules.secret_count) if tally is None else tally[:2]
        self._count.setText("…" if left is None else number(left))
        #: These follow a number in bold, which %n stands for.
        whole = self.tr("possible code(s)", None, total)
        part = self.tr("of {total} codes still fit(s)", None, 2 if left is None else left)
        self._of.setText(whole if left == total else part.format(total=number(total)))
        self._count.setAccessibleDescription(self._of.text())
        counted = self.tr("Codes left: {count}").format(count=left)
        self._count.setAccessibleName(self.tr("Counting the codes") if left is None else counted)


class Waiting(QWidget):
    def __init__(self, model: BoardModel) -> None:
        super().__init__()
        self._model = model
        self._bar = QProgressBar(textVisible=False)
        identify(self._bar, "thinking", self.tr("The coach is thinking"))
        self._apology = Text(
            self.tr("The coach could not work this out."),
            "muted",
            centred=True,
            identifier="coach-failed",
        )
        vbox(self._bar, self._apology, on=self)
        self._show_progress(None)
        model.progressed.connect(self._show_progress)
        model.updated.connect(self._show_state)

    def _show_progress(self, share: float | None) -> None:
        self._share = share
        if share is not None:  # or a screen reader would call out a return to the start
            self._bar.setValue(max(3, round(share * 100)))
        self._show_state()

    def _show_state(self) -> None:
        share, failed = self._share, self._model.update.findings.failed
        self._bar.setVisible(share is not None)
        self._apology.setVisible(failed)
        self.setVisible(failed or share is not None)
