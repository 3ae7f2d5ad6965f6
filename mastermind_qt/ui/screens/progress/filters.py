"""The choices that narrow the list of games."""

from collections.abc import Iterable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.models.history import Filter
from mastermind_qt.text.variants import variant_name
from mastermind_qt.ui.screens.progress.columns import help_level_names, outcome_names
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.layouts import hbox


class Filters(QWidget):
    changed = Signal(object)

    def __init__(self, wanted: Filter) -> None:
        super().__init__()
        results = {None: self.tr("Any result")} | outcome_names()
        del results[Outcome.GAVE_UP]  # it is a loss
        help_levels = {None: self.tr("Any help")} | help_level_names()
        self._boxes = (
            Choice(self.tr("Variant"), "filter-variant", {wanted.rules: ""}),
            Choice(self.tr("Result"), "filter-result", results),
            Choice(self.tr("Help"), "filter-help", help_levels),
        )
        hbox(*self._boxes, on=self)
        for box, value in zip(self._boxes, wanted, strict=True):
            box.choose(value)
            box.currentIndexChanged.connect(self._tell)

    def offer(self, variants: Iterable[Rules]) -> None:
        names = {rules: variant_name(rules) for rules in sorted(variants, key=variant_name)}
        self._boxes[0].offer({None: self.tr("Any variant")} | names)
        self._tell()

    def _tell(self) -> None:
        self.changed.emit(Filter(*(box.currentData() for box in self._boxes)))
