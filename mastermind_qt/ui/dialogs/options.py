"""The chooser's settings, each shown only with the variant or the mode that it belongs to."""

from operator import itemgetter
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QWidget

from mastermind_qt.controllers.setting_table import (
    CUSTOM_ALPHABET,
    CUSTOM_COLOURS,
    CUSTOM_PEGS,
    CUSTOM_ROWS,
    HARD,
    REPEATS,
    VARIANT,
    WORDS,
    chosen_mode,
    custom_board,
    may_forbid_repeats,
)
from mastermind_qt.engine.alphabets import WORD_LISTS, WordList
from mastermind_qt.engine.limits import SYMBOLS
from mastermind_qt.engine.names import same_name
from mastermind_qt.engine.variants import Variant, most_kinds
from mastermind_qt.play.mode import Past
from mastermind_qt.play.setting import Choices, Setting
from mastermind_qt.text.alphabets import list_wording
from mastermind_qt.text.variants import custom_alphabet_names
from mastermind_qt.ui.modes.catalogue import descriptions
from mastermind_qt.ui.modes.description import Option
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, vbox
from mastermind_qt.ui.widgets.name_field import NameField


class ChooserOptions(QWidget):
    changed = Signal()

    def __init__(self, choices: Choices, words: WordList, past: Past, players: list[str]) -> None:
        super().__init__()
        self._players = players
        self._words_before = words.code
        self._fields: dict[Setting[Any], Choice | QLineEdit] = {}
        self._labels: dict[QWidget, Text] = {}
        board: dict[Setting[Any], str] = {
            CUSTOM_PEGS: self.tr("Pegs"),
            CUSTOM_COLOURS: self.tr("Kinds of peg"),
            CUSTOM_ALPHABET: self.tr("The pegs are"),
            CUSTOM_ROWS: self.tr("Rows"),
        }
        self._variants = dict.fromkeys(board, Variant.CUSTOM)
        self._variants[WORDS] = Variant.WORD
        switches, first, second = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        for setting, label in board.items():
            names = {value: str(value) for value in setting.options}
            if setting is CUSTOM_ALPHABET:
                names = custom_alphabet_names()
            self._add(first, Option(setting, setting.key, label, names), choices)
        # The first three read as one phrase: "4 × 6 colours and a hole".
        times = self._labels[self._fields[CUSTOM_COLOURS]]
        times.setText("×")
        times.setAccessibleName(board[CUSTOM_COLOURS])
        self._labels.pop(self._fields[CUSTOM_ALPHABET]).hide()
        lists = {code: list_wording(each).label for code, each in WORD_LISTS.items()}
        #: Before the list of the word game's languages.
        option = Option(WORDS, WORDS.key, self.tr("Words"), lists)
        self._add(first, option, choices.having(WORDS, words.code))
        self._switches = {
            REPEATS: QCheckBox(self.tr("Allow repeats")),
            HARD: QCheckBox(self.tr("Hard mode: every guess must fit the replies")),
        }
        for switch, box in self._switches.items():
            identify(box, f"option-{switch.key}")
            box.setChecked(choices[switch])
            box.toggled.connect(self.changed)
            switches.addWidget(box)
        for description in descriptions():
            for option in description.options:
                if option.spent is None or not option.spent(past):
                    self._add(second, option, choices)
        self._seat_players()
        for row in (switches, first, second):
            row.addStretch()
        vbox(switches, first, second, STRETCH, on=self, spacing=4)

    def applied_to(self, choices: Choices) -> Choices:
        for setting, field in self._fields.items():
            if not isinstance(field, Choice):
                choices = choices.having(setting, " ".join(field.text().split()))
            # Words that are left alone have not been chosen, and may still follow the language.
            elif setting is not WORDS or field.currentData() != self._words_before:
                choices = choices.having(setting, field.currentData())
        for switch, box in self._switches.items():
            choices = choices.having(switch, box.isChecked())
        return choices

    def show_for(self, choices: Choices) -> None:
        spec, custom = chosen_mode(choices).spec, choices[VARIANT] is Variant.CUSTOM
        wanted = {
            field: self._variants.get(setting) is choices[VARIANT] or setting in spec.options
            for setting, field in self._fields.items()
        }
        # Hiding comes first, or the dialog would widen to hold the old and the new together.
        for field, shown in sorted(wanted.items(), key=itemgetter(1)):
            field.setVisible(shown)
            self._labels.get(field, field).setVisible(shown)
        kinds = self._fields[CUSTOM_COLOURS]
        assert isinstance(kinds, Choice)
        kinds.offer_up_to(SYMBOLS, most_kinds(custom_board(choices).alphabet))
        repeats, free = self._switches[REPEATS], may_forbid_repeats(choices)
        repeats.setVisible(spec.may_forbid_repeats and (custom or free))
        self._switches[HARD].setVisible(spec.may_be_hard)
        repeats.setEnabled(free)
        if custom and not free:
            repeats.setChecked(True)

    def _seat_players(self) -> None:
        """Each side that has no name yet is offered one of the players who are left."""
        sides = [field for field in self._fields.values() if isinstance(field, NameField)]
        for player in self._players:
            free = [side for side in sides if not side.text()]
            if free and not any(same_name(side.text(), player) for side in sides):
                free[0].setText(player)

    def _add(self, row: QHBoxLayout, option: Option[Any], choices: Choices) -> None:
        field: Choice | QLineEdit
        value = choices[option.setting]
        if option.names is None:
            # Older preferences hold the placeholder as a name.
            name = "" if value == option.label else value
            field = NameField(name, self._players)
            field.setPlaceholderText(option.label)
            field.setMaxLength(option.setting.longest)
            row.addWidget(field, 1)
        else:
            field = Choice(option.label, option.identifier, option.names)
            field.choose(value)
            field.currentIndexChanged.connect(self.changed)
            if option.labelled:
                self._labels[field] = Text(option.label, "muted", wrap=False)
                row.addWidget(self._labels[field])
            row.addWidget(field)
        identify(field, f"option-{option.identifier}", option.label)
        self._fields[option.setting] = field
