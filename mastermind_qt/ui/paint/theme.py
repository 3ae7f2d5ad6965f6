"""The light and dark colours, each also in high contrast."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette


class Theme(NamedTuple):
    dark: bool
    window: str
    card: str
    edge: str
    well: str  # sunk into a card: behind the code and the tray
    socket: str
    raised: str
    active: str  # behind the row in play
    border: str
    text: str
    muted: str
    accent: str
    on_accent: str
    good: str
    warning: str
    plate: str  # behind black and white reply pegs
    flat: bool = False  # then pegs have no shine and no shadow, which a printer would smear

    def palette(self) -> QPalette:
        role = QPalette.ColorRole
        palette = QPalette(QColor(self.card), QColor(self.window))
        for roles, colour in (
            ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), self.text),
            ((role.Base, role.ToolTipBase), self.card),
            ((role.AlternateBase,), self.well),
            ((role.PlaceholderText,), self.muted),
            ((role.Highlight, role.Accent, role.Link), self.accent),
            ((role.HighlightedText,), self.on_accent),
        ):
            for each in roles:
                palette.setColor(each, QColor(colour))
        for each in (role.WindowText, role.Text, role.ButtonText):
            palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(self.border))
        return palette


DARK = Theme(
    dark=True,
    window="#14171f",
    card="#1e232f",
    edge="#2a3142",
    well="#171b25",
    socket="#0c0e13",
    raised="#2f384e",
    active="#28314a",
    border="#6b7694",
    text="#f1f3f8",
    muted="#a9b2c5",
    accent="#80b0ff",
    on_accent="#0d1424",
    good="#5fdc9a",
    warning="#ffc466",
    plate="#9aa4ba",
)

LIGHT = Theme(
    dark=False,
    window="#f2f0ea",
    card="#ffffff",
    edge="#e2dfd5",
    well="#f5f3ee",
    socket="#dedad0",
    raised="#e9e6de",
    active="#e8effd",
    border="#8b8a86",
    text="#1b1f2a",
    muted="#555e70",
    accent="#2255c8",
    on_accent="#ffffff",
    good="#15703f",
    warning="#855400",
    plate="#d9d5ca",
)

# Sockets and plates stay as they are: their pictures are cached by `dark` alone.
STARK_DARK = DARK._replace(
    window="#000000",
    edge="#c3cadb",
    border="#c3cadb",
    text="#ffffff",
    muted="#ffffff",
    accent="#b3d1ff",
    on_accent="#000000",
    good="#7df0b2",
)

STARK_LIGHT = LIGHT._replace(
    window="#ffffff",
    edge="#3c3f47",
    border="#3c3f47",
    text="#000000",
    muted="#000000",
    accent="#0b3a9e",
    good="#064d27",
    warning="#5e3a00",
)


def tint(colour: str, opacity: float) -> QColor:
    tinted = QColor(colour)
    tinted.setAlphaF(opacity)
    return tinted
