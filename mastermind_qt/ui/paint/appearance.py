"""How things are drawn just now: the player's choices, resolved against the system's."""

from functools import lru_cache

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo, QGuiApplication, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from mastermind_qt.assets import resource
from mastermind_qt.controllers.setting_table import (
    CONTRAST,
    KEYBOARD,
    LANGUAGE,
    MARKS,
    MOTION,
    PALETTE,
    REPLY_STYLE,
    TEXT_SIZE,
    THEME,
    Contrast,
    Keyboard,
    Marks,
    Motion,
    ReplyStyle,
    ThemeChoice,
)
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.engine.alphabets import ENGLISH, Alphabet, WordList
from mastermind_qt.text.language import use_language
from mastermind_qt.text.palette import use_palette
from mastermind_qt.ui.paint.metrics import Metrics
from mastermind_qt.ui.paint.theme import DARK, LIGHT, STARK_DARK, STARK_LIGHT, Theme

FAMILY = "Inter"
SMALLEST_EM = 14
SCHEMES = {
    ThemeChoice.SYSTEM: Qt.ColorScheme.Unknown,
    ThemeChoice.LIGHT: Qt.ColorScheme.Light,
    ThemeChoice.DARK: Qt.ColorScheme.Dark,
}


def dress_application(app: QApplication, language: str | None = None) -> None:
    """Language, font, icon and Tab, once for each process."""
    use_language(language)
    # By default, Tab on macOS visits only text fields and lists.
    app.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
    system_size = QFontInfo(app.font()).pixelSize()
    for path in sorted(resource("fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))
    app.setFont(font(max(SMALLEST_EM, system_size)))
    app.setWindowIcon(QIcon(str(resource("icons", "mastermind.svg"))))


@lru_cache(maxsize=64)
def font(pixels: float, bold: bool = False) -> QFont:
    sized = QFont(FAMILY)
    sized.setPixelSize(max(1, round(pixels)))
    sized.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    sized.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return sized


class Appearance(QObject):
    changed = Signal()
    metrics_changed = Signal()

    def __init__(self, settings: Settings, window: QWidget) -> None:
        super().__init__(window)
        self._settings = settings
        self.theme: Theme = LIGHT
        self._system_em = QFontInfo(QApplication.font()).pixelSize()
        self.metrics = Metrics(window.width(), window.height(), 0, self.em)
        hints = QGuiApplication.styleHints()
        needs = hints.accessibility()
        self._contrast, self._motion = needs.contrastPreference(), needs.motionPreference()
        self._follow_settings()
        settings.changed.connect(self._follow_settings)
        hints.colorSchemeChanged.connect(self._follow_system)
        needs.contrastPreferenceChanged.connect(self._follow_contrast)
        needs.motionPreferenceChanged.connect(self._follow_motion)

    def set_metrics(self, metrics: Metrics) -> None:
        if metrics != self.metrics:
            self.metrics = metrics
            self.metrics_changed.emit()

    @property
    def em(self) -> int:
        """The height of body text, in pixels."""
        return round(self._system_em * self._settings[TEXT_SIZE] / 100)

    @property
    def marks(self) -> Marks:
        return self._settings[MARKS]

    @property
    def reply_style(self) -> ReplyStyle:
        return self._settings[REPLY_STYLE]

    def keyboard(self, alphabet: Alphabet) -> Keyboard:
        """English is typed on whatever keyboard the player has. Other words have their own."""
        english = isinstance(alphabet, WordList) and alphabet.language == ENGLISH.language
        if english and self._settings[KEYBOARD] is Keyboard.USUAL:
            #: The keyboard that most who speak this language use: qwerty, qwertz or azerty.
            return Keyboard(self.tr("qwerty"))
        return self._settings[KEYBOARD]

    @property
    def motion(self) -> bool:
        if self._settings[MOTION] is Motion.SYSTEM:
            return self._motion is not Qt.MotionPreference.ReducedMotion
        return self._settings[MOTION] is Motion.ALWAYS

    @property
    def _high_contrast(self) -> bool:
        if self._settings[CONTRAST] is Contrast.SYSTEM:
            return self._contrast is Qt.ContrastPreference.HighContrast
        return self._settings[CONTRAST] is Contrast.HIGH

    def _follow_motion(self, motion: Qt.MotionPreference) -> None:
        self._motion = motion

    def _follow_contrast(self, contrast: Qt.ContrastPreference) -> None:
        self._contrast = contrast
        self._follow_settings()

    def _follow_settings(self) -> None:
        use_language(self._settings[LANGUAGE])
        use_palette(self._settings[PALETTE])
        hints = QGuiApplication.styleHints()
        # This makes the title bar match, on the platforms that allow it.
        hints.setColorScheme(SCHEMES[self._settings[THEME]])
        self._follow_system(hints.colorScheme())

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        chosen = SCHEMES[self._settings[THEME]]
        in_force = scheme if chosen is Qt.ColorScheme.Unknown else chosen
        dark = in_force is Qt.ColorScheme.Dark
        if self._high_contrast:
            if in_force is Qt.ColorScheme.Unknown:
                # Windows names no scheme in high contrast. An empty palette uncovers its colours.
                QApplication.setPalette(QPalette())
                dark = QApplication.palette().window().color().lightnessF() < 0.5
            self.theme = STARK_DARK if dark else STARK_LIGHT
        else:
            self.theme = DARK if dark else LIGHT
        QApplication.setPalette(self.theme.palette())
        self.changed.emit()
