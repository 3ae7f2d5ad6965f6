"""The method card where no game is being guessed. It is modal, so none is played beside it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from mastermind_qt.learn.method import CLASSIC
from mastermind_qt.modes.catalogue import USUAL
from mastermind_qt.play.intents import OpenCard
from mastermind_qt.play.mode import GameSetup
from mastermind_qt.text.method import card_title, price, promise
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.method.parts import PartsView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button, button_box
from mastermind_qt.ui.widgets.cards import Scroller, fitted
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STYLE_MARGINS, grow, vbox

SIZE = QSize(42, 44)  # in ems


class MethodDialog(QDialog):
    """It is accepted when it has dealt a game on the main board."""

    def __init__(self, context: Context, window: QWidget) -> None:
        super().__init__(window)
        self._session, self._actions = context.session, context.actions
        self.setWindowTitle(card_title())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "method-dialog")
        page, parts = QWidget(), PartsView(context.scale)
        vbox(Text(promise(), identifier="method-promise"), grow(parts), on=page, spacing=8)
        parts.show_rules(CLASSIC)
        buttons, role = button_box(self), QDialogButtonBox.ButtonRole
        print_it = Button(self.tr("Print…"), "print-card")
        play = Button(self.tr("Play with it"), "play-with-card", "primary")
        buttons.addButton(print_it, role.ActionRole)
        buttons.addButton(play, role.AcceptRole)
        print_it.clicked.connect(self._print)
        play.clicked.connect(self._play)
        scroller = Scroller(page, card_title())
        vbox(grow(scroller), Text(price(), "muted"), buttons, on=self, margins=STYLE_MARGINS)
        self.resize(fitted(SIZE * context.appearance.em, window))

    def _print(self) -> None:
        self.reject()
        self._actions[commands.PRINT_CARD].trigger()

    def _play(self) -> None:
        services = self._session.services
        setup = GameSetup(CLASSIC, services.settings.choices, services.rng, services.clock.today())
        self._session.play.take(USUAL.deal(setup))
        self._session.send(OpenCard())
        self.accept()
