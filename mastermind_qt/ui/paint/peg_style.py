"""All that the drawing of a peg depends on."""

from typing import Protocol

from mastermind_qt.controllers.setting_table import Marks, ReplyStyle
from mastermind_qt.ui.paint.theme import Theme


class PegStyle(Protocol):
    """On the screen it is the window's `Appearance`. Paper has one of its own."""

    @property
    def theme(self) -> Theme: ...
    @property
    def marks(self) -> Marks: ...
    @property
    def reply_style(self) -> ReplyStyle: ...
