"""The few keys worth knowing, drawn as key caps."""

from PySide6.QtWidgets import QGridLayout, QWidget

from mastermind_qt.engine.rules import Rules
from mastermind_qt.text.board import key_range, labelled, sentence
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.actions.actions import Actions
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.labels import Text


class KeyGuide(QWidget):
    def __init__(self, actions: Actions, scale: Scale) -> None:
        super().__init__()
        self._scale, self._grid = scale, QGridLayout(self)
        self._grid.setColumnStretch(1, 1)
        # One Tab stop reads them all.
        self._caption = Text(self.tr("Keys"), "caption")
        self._lines: list[tuple[Text, str]] = []
        self._grid.addWidget(self._caption, 0, 0, 1, 2)
        self._digits = self._add("", self.tr("Place a peg"))
        self._add(self.tr("Enter"), self.tr("Check the row"))
        self._add(actions.key_name(commands.REMOVE), self.tr("Remove the last peg"))
        self._actions = actions
        self._caps = {
            commands.HOLD: self._add("", self.tr("Hold it for the next row")),
            commands.NOTE: self._add("", self.tr("Note it as ruled out or certain")),
        }
        scale.follow(self._fit)

    def _fit(self) -> None:
        self._grid.setContentsMargins(0, self._scale.px(1), 0, 0)
        self._grid.setHorizontalSpacing(self._scale.px(0.8))
        self._grid.setVerticalSpacing(self._scale.px(0.5))

    def show_rules(self, rules: Rules) -> None:
        self._digits.setText("{first} – {last}".format(**key_range(rules)))
        for command, cap in self._caps.items():
            cap.setText(self._actions.key_name(command))
        lines = (sentence(labelled(cap.text(), meaning)) for cap, meaning in self._lines)
        self._caption.setAccessibleName(" ".join([sentence(self._caption.text()), *lines]))

    def _add(self, key: str, meaning: str) -> Text:
        cap = Text(key, "key", wrap=False, stop=False, centred=True)
        row = self._grid.rowCount()
        self._grid.addWidget(cap, row, 0)
        self._grid.addWidget(Text(meaning, stop=False), row, 1)
        self._lines.append((cap, meaning))
        return cap
