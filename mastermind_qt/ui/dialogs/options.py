"""The chooser's settings, each shown only with the variant or the way that it belongs to."""

from datetime import date, timedelta
from typing import Any

from PySide6.QtCore import QDate, QLocale, Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from mastermind_qt.controllers.settings import RANGES, Choices, default_name
from mastermind_qt.engine.daily import FIRST_DAY
from mastermind_qt.engine.variants import Variant
from mastermind_qt.modes.catalogue import Way
from mastermind_qt.play.occasions import LONGEST_NAME
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.protocol.questions import Difficulty
from mastermind_qt.ui.coach.wording import strategy_name
from mastermind_qt.ui.modes.presenter import difficulty_name
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.labels import Text


class Options(QWidget):
    changed = Signal()

    def __init__(self, choices: Choices, today: date) -> None:
        super().__init__()
        self._pickers: dict[str, tuple[Choice, list[Any]]] = {}
        self._labels: dict[QWidget, Text] = {}
        self._rows = (QHBoxLayout(), QHBoxLayout())
        for name, label in (
            ("pegs", self.tr("Pegs")),
            ("colours", self.tr("Colours")),
            ("rows", self.tr("Rows")),
        ):
            self._add_picker(0, name, label, {value: str(value) for value in RANGES[name]}, choices)
        self._repeats, self._hard = (
            QCheckBox(self.tr("Repeat colours")),
            QCheckBox(self.tr("Hard mode")),
        )
        for name, box in (("repeats", self._repeats), ("hard", self._hard)):
            identify(box, f"option-{name}")
            box.setChecked(getattr(choices, name))
            box.toggled.connect(self.changed)
            self._rows[0].addWidget(box)
        self._add_picker(
            1, "opponent", self.tr("Opponent"), {s: strategy_name(s) for s in Strategy}, choices
        )
        levels = {level: difficulty_name(level) for level in Difficulty}
        self._add_picker(1, "difficulty", self.tr("Difficulty"), levels, choices)
        self._players = [
            self._add_player(1, choices.first_player),
            self._add_player(2, choices.second_player),
        ]
        self._add_picker(
            1, "rounds", self.tr("Rounds"), {n: str(n) for n in RANGES["rounds"]}, choices
        )
        self._today = today
        past = (today - timedelta(back) for back in range(1, (today - FIRST_DAY).days + 1))
        days = (QLocale().toString(QDate(d.year, d.month, d.day), "d MMMM yyyy") for d in past)
        self._day = Choice(self.tr("Day"), "day", [self.tr("Today"), *days])
        self._day.currentIndexChanged.connect(self.changed)
        self._add(1, "day", self.tr("Day"), self._day)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        for row in self._rows:
            row.addStretch()
            column.addLayout(row)

    @property
    def day(self) -> date:
        return self._today - timedelta(self._day.currentIndex())

    def values(self) -> dict[str, Any]:
        picked = {
            name: options[box.currentIndex()] for name, (box, options) in self._pickers.items()
        }
        first, second = (" ".join(each.text().split()) for each in self._players)
        switches = {"repeats": self._repeats.isChecked(), "hard": self._hard.isChecked()}
        return picked | switches | {"first_player": first, "second_player": second}

    def show_for(self, choices: Choices) -> None:
        way, custom = choices.way, choices.variant is Variant.CUSTOM
        owners = {"opponent": Way.MAKING, "difficulty": Way.PUZZLE, "rounds": Way.MATCH}
        wanted: dict[QWidget, bool] = {
            box: way is owners[name] if name in owners else custom
            for name, (box, _) in self._pickers.items()
        }
        wanted |= dict.fromkeys(self._players, way is Way.MATCH) | {self._day: way is Way.DAILY}
        wanted[self._repeats] = way is not Way.DAILY and (custom or choices.may_forbid_repeats)
        wanted[self._hard] = way not in (Way.DAILY, Way.PUZZLE)
        for widget, shown in wanted.items():
            widget.setVisible(shown)
            self._labels.get(widget, widget).setVisible(shown)
        forced = custom and not choices.may_forbid_repeats
        self._repeats.setEnabled(not forced)
        if forced:
            self._repeats.setChecked(True)

    def _add(self, row: int, name: str, label: str, widget: QWidget) -> None:
        identify(widget, f"option-{name}", label)
        self._labels[widget] = Text(label, "muted", wrap=False)
        self._rows[row].addWidget(self._labels[widget])
        self._rows[row].addWidget(widget)

    def _add_picker(
        self, row: int, name: str, label: str, options: dict[Any, str], choices: Choices
    ) -> None:
        box = Choice(label, name, options.values())
        box.setCurrentIndex(list(options).index(getattr(choices, name)))
        box.currentIndexChanged.connect(self.changed)
        self._pickers[name] = (box, list(options))
        self._add(row, name, label, box)

    def _add_player(self, number: int, name: str) -> QLineEdit:
        label = default_name(number)
        # Older preferences hold the placeholder as a name.
        field = QLineEdit(
            "" if name == label else name, maxLength=LONGEST_NAME, placeholderText=label
        )
        identify(field, f"option-player-{number}", label)
        self._rows[1].addWidget(field, 1)
        return field
