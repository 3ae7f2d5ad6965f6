"""The choices that narrow the list of games."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QWidget

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.models.history import Filter
from mastermind_qt.models.names import variant_name
from mastermind_qt.ui.widgets.item_views import Choice


class Filters(QWidget):
    changed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._rules: list[Rules | None] = [None]
        self._outcomes = {
            self.tr("Any result"): None,
            self.tr("Won"): (Outcome.WON,),
            self.tr("Lost"): (Outcome.LOST, Outcome.GAVE_UP),
            self.tr("Unfinished"): (Outcome.UNFINISHED,),
        }
        self._kinds: dict[str, tuple[bool | None, bool | None]] = {
            self.tr("Any help"): (None, None),
            self.tr("Unaided"): (False, False),
            self.tr("Assisted"): (True, False),
            self.tr("Practice"): (None, True),
        }
        self._variant = Choice(self.tr("Variant"), "filter-variant")
        self._result = Choice(self.tr("Result"), "filter-result", self._outcomes)
        self._help = Choice(self.tr("Help"), "filter-help", self._kinds)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        for choice in (self._variant, self._result, self._help):
            choice.currentIndexChanged.connect(self._tell)
            row.addWidget(choice)

    def offer(self, variants: Iterable[Rules]) -> None:
        chosen, named = self._chosen_rules, sorted(variants, key=variant_name)
        self._rules = [None, *named]
        self._variant.blockSignals(True)
        self._variant.clear()
        self._variant.addItems([self.tr("Any variant"), *map(variant_name, named)])
        self._variant.setCurrentIndex(self._rules.index(chosen) if chosen in self._rules else 0)
        self._variant.blockSignals(False)
        self._tell()

    @property
    def _chosen_rules(self) -> Rules | None:
        return self._rules[max(0, self._variant.currentIndex())]

    def _tell(self) -> None:
        outcomes = self._outcomes[self._result.currentText()]
        self.changed.emit(
            Filter(self._chosen_rules, outcomes, *self._kinds[self._help.currentText()])
        )
