"""The optional clock. It ticks only while it is shown and the game is being timed."""

from PySide6.QtCore import Qt, QTimer

from mastermind_qt.controllers.autosave import Autosave
from mastermind_qt.controllers.setting_table import CLOCK
from mastermind_qt.controllers.settings import Settings
from mastermind_qt.text.numbers import duration
from mastermind_qt.ui.widgets.labels import Text


class ClockFace(Text):
    def __init__(self, autosave: Autosave, settings: Settings) -> None:
        super().__init__(role="lead", identifier="clock", wrap=False)
        self._autosave, self._settings = autosave, settings
        self.setContentsMargins(4, 0, 6, 0)
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        for signal in (self._timer.timeout, autosave.clock_changed, settings.changed):
            signal.connect(self.show_time)

    def show_time(self) -> None:
        stopwatch, wanted = self._autosave.stopwatch, self._settings[CLOCK]
        self.setVisible(wanted)
        self.setText(duration(stopwatch.elapsed))
        self.setAccessibleName(self.tr("Time: {time}").format(time=self.text()))
        self._timer.stop()
        if wanted and stopwatch.running:
            self._timer.start(1000 - stopwatch.elapsed % 1000)
