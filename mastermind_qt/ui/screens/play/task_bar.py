"""Under the board: the next step when that is not a guess: giving a reply, say."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QSizePolicy, QWidget

from mastermind_qt.engine.limits import LENGTHS
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.play import intents
from mastermind_qt.ui.actions.actions import Actions
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.presenter import Presenter
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.layouts import hbox
from mastermind_qt.ui.widgets.legend import ReplyPegIcon

MOST_IN_LINE = 6  # with more pegs, each kind of key has a line of its own


class TaskBar(QFrame):
    intended = Signal(object)
    grown = Signal()

    def __init__(self, actions: Actions, scale: Scale) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._reply = Feedback(0, 0)
        self._pad = QWidget()
        icons = [ReplyPegIcon(exact, scale * 1.7) for exact in (True, False)]
        self._keys: dict[tuple[str, int], Button] = {}
        self._lines = hbox(on=self._pad)
        self._key_rows = [hbox(), hbox()]
        #: Buttons that give the small pegs of a reply.
        names = {"exact": self.tr("{count} in place"), "misplaced": self.tr("{count} misplaced")}
        for keys, icon, (kind, name) in zip(self._key_rows, icons, names.items(), strict=True):
            self._lines.addLayout(keys, 1)
            keys.addSpacing(6)
            keys.addWidget(icon)
            for count in range(max(LENGTHS) + 1):
                key = self._keys[kind, count] = Button(str(count), f"{kind}-{count}", "digit")
                key.setAccessibleName(name.format(count=count))
                key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                key.clicked.connect(partial(self._set, kind, count))
                keys.addWidget(key, 1)
        self._actions = actions
        self._buttons: dict[str, ActionButton] = {}
        self._row = hbox(self._pad, on=self, margins=(6, 6, 10, 6))

    def show_state(self, presenter: Presenter) -> None:
        snapshot, ways = presenter.snapshot, {way.identifier: way for way in presenter.next_steps()}
        for place, way in enumerate(ways.values()):
            if way.identifier not in self._buttons:
                button = self._buttons[way.identifier] = ActionButton(
                    self._actions[way.command], way.role
                )
                identify(button, way.identifier)
                later = (self._buttons.get(each) for each in list(ways)[place + 1 :])
                before = next((self._row.indexOf(each) for each in later if each), -1)
                self._row.insertWidget(before, button, 1)
                self.grown.emit()
            self._buttons[way.identifier].setText(way.text)
        for identifier, button in self._buttons.items():
            button.setVisible(identifier in ways)
        self._pad.setVisible(snapshot.reply is not None)
        self.setVisible(snapshot.reply is not None or bool(ways))
        if snapshot.reply is not None:
            self._reply = snapshot.reply
            self._arrange(snapshot.rules.length)
            for (kind, count), key in self._keys.items():
                key.setVisible(count <= snapshot.rules.length)
                key.show_lit(getattr(snapshot.reply, kind) == count)

    def _arrange(self, length: int) -> None:
        way = QBoxLayout.Direction
        self._lines.setDirection(way.TopToBottom if length > MOST_IN_LINE else way.LeftToRight)
        for layout in (self._lines, *self._key_rows):
            layout.setSpacing(1 if length == MOST_IN_LINE else 3)

    def _set(self, kind: str, count: int) -> None:
        self.intended.emit(intents.SetReply(self._reply._replace(**{kind: count})))
