"""The plain cards beside the board."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout

from mastermind_qt.ui.modes.presenter import Context, Presenter, StateCard
from mastermind_qt.ui.paint.appearance import SMALLEST_EM
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton
from mastermind_qt.ui.widgets.labels import Text


class StatusCard(StateCard):
    elastic = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._texts = (Text(role="caption"), Text(role="lead"), Text(role="muted"))
        identify(self._texts[1], "status")
        identify(self._texts[2], "status-detail")
        self.add(*self._texts)

    def show_state(self, presenter: Presenter) -> None:
        for text, words in zip(self._texts, presenter.status(), strict=True):
            text.setText(words)


class ShareCard(StateCard):
    slim, elastic = True, False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shown: object = None
        self._code, self._streak = Text(role="small", wrap=False), Text(role="heading")
        self._code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        identify(self._code, "game-code")
        self._copy = ActionButton(context.actions["share"])
        self._copy.setProperty("snug", True)
        row = QHBoxLayout()
        row.addWidget(self._code, 1)
        row.addWidget(self._copy)
        self.add(self._streak)
        self.column.addLayout(row)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, session = presenter.snapshot, self.context.session
        self._code.setText(session.sharing.hand_out_code() or "")
        brief = not snapshot.over or self.em < SMALLEST_EM
        self._copy.setText(self.tr("Copy") if brief else self.tr("Copy result"))
        if self._shown != (shown := (self._code.text(), snapshot.clues)):
            self._shown = shown
            identify(self._streak, f"{snapshot.mode}-streak")
            self._streak.setText(presenter.streak(session))
            self._streak.setVisible(bool(self._streak.text()))
