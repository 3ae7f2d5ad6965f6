"""The strip at the window's left that leads to each screen."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QAction, QFontMetrics, QKeySequence, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from mastermind_qt.controllers.players import Players
from mastermind_qt.text.board import labelled
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.actions.actions import Actions
from mastermind_qt.ui.actions.command import Command
from mastermind_qt.ui.board.buttons import BoardButton
from mastermind_qt.ui.paint.appearance import Appearance, font
from mastermind_qt.ui.paint.drawing import disc, painting, slab, text_width, write
from mastermind_qt.ui.paint.icons import paint_icon
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.paint.theme import tint
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.layouts import vbox


class RailButton(BoardButton):
    steps_with = (Qt.Key.Key_Up, Qt.Key.Key_Down)

    def __init__(self, action: QAction, icon: str, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(appearance, parent)
        self._action, self._icon = action, icon
        self._marked = False
        self.setText(action.iconText())
        identify(self, action.objectName())
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        self.setToolTip(labelled(self.text(), keys))
        self.clicked.connect(action.trigger)
        action.toggled.connect(self._follow_action)

    def show_mark(self, words: str) -> None:
        """Shows a dot whose meaning is `words`, or takes it away if they are empty."""
        self._marked = bool(words)
        self.setAccessibleName(labelled(self.text(), words) if words else self.text())
        self.update()

    def _follow_action(self) -> None:
        self.setAccessibleDescription(self.tr("Chosen") if self._action.isChecked() else "")
        self.update()

    @property
    def _lit(self) -> bool:
        return self._action.isChecked()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, metrics = self.appearance.theme, self.appearance.metrics
        em = metrics.rail_em
        ink = theme.accent if self._lit else theme.text if self.hovered else theme.muted
        fill = theme.active if self._lit else tint(theme.text, 0.06 * self.hovered)
        centre = QPointF(self.width() / 2, self.height() * (0.37 if metrics.rail_labelled else 0.5))
        with painting(self) as painter:
            slab(painter, self.rect(), em * 0.75, fill, theme.text if self.shows_focus else None, 2)
            paint_icon(painter, self._icon, centre, em * 1.7, ink)
            if self._marked:
                dot = centre + QPointF(em * 0.85, -em * 0.7)
                disc(painter, dot, em * 0.38, theme.accent, theme.card, 1.5)
            if metrics.rail_labelled:
                label = self._label(self.width() - 6)
                size = em * min(0.87, (self.width() - 6) / max(1, text_width(label, em, bold=True)))
                box = QRectF(0, self.height() * 0.62, self.width(), em * 1.2)
                write(painter, box, label, ink, size, bold=self._lit)

    def _label(self, room: int) -> str:
        return self.text()


class PlayerButton(RailButton):
    def __init__(
        self, action: QAction, players: Players, appearance: Appearance, parent: QWidget
    ) -> None:
        super().__init__(action, "player", appearance, parent)
        self._players, self._name = players, ""
        players.changed.connect(self._follow_players)
        self._follow_players()

    def _follow_players(self) -> None:
        player = self._players.current
        self._name = player.name or ""
        said = self.tr("Player: {name}").format(name=self._players.name_of(player))
        self.setAccessibleName(said)
        self.update()

    def _label(self, room: int) -> str:
        smallest = QFontMetrics(font(self.appearance.metrics.rail_em * 0.75, bold=True))
        return smallest.elidedText(self._name or self.text(), Qt.TextElideMode.ElideRight, room)


class SoundButton(RailButton):
    _lit = False

    def __init__(self, action: QAction, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(action, "sound", appearance, parent)
        self._follow_action()

    def _follow_action(self) -> None:
        on = self._action.isChecked()
        self._icon = "sound" if on else "muted"
        self.setText(self.tr("Sound") if on else self.tr("Muted"))
        self.setAccessibleName(self.tr("Sound: on") if on else self.tr("Sound: muted"))
        self.update()


class Rail(QFrame):
    def __init__(
        self,
        actions: Actions,
        screens: Mapping[Command, str],
        players: Players,
        appearance: Appearance,
    ) -> None:
        """`screens` gives the icon of each command that leads to one."""
        super().__init__()
        self._scale = Scale(appearance, lambda metrics: metrics.rail_em)
        self.setProperty("role", "rail")
        self.buttons = {
            command: RailButton(actions[command], icon, appearance, self)
            for command, icon in screens.items()
        }
        action = actions[commands.PLAYERS]
        self.buttons[commands.PLAYERS] = PlayerButton(action, players, appearance, self)
        self.buttons[commands.SOUND] = SoundButton(actions[commands.SOUND], appearance, self)
        for command in (commands.RULES, commands.SETTINGS):
            self.buttons[command] = RailButton(actions[command], command.name, appearance, self)
        self._column = vbox(*self.buttons.values(), on=self, spacing=2)
        self._column.insertStretch(len(screens))
        self._scale.follow(self._fit)

    def _fit(self) -> None:
        px, metrics = self._scale.px, self._scale.metrics
        margin = px(0.5 if metrics.rail_labelled else 0.25)
        self._column.setContentsMargins(margin, 2 * margin, margin, 2 * margin)
        for button in self.buttons.values():
            button.setFixedHeight(px(4 if metrics.rail_labelled else 2.7))
        self.setFixedWidth(metrics.rail_width)
