"""What the parts of a screen or a dialog are given to work with."""

from typing import NamedTuple

from mastermind_qt.controllers.session import Session
from mastermind_qt.ui.actions.actions import Actions
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.scale import Scale


class Context(NamedTuple):
    session: Session
    actions: Actions
    appearance: Appearance
    scale: Scale
