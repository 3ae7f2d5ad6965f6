"""The New Game chooser: a variant, a mode, and their settings."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QDialog, QGroupBox, QWidget

from mastermind_qt.controllers.session import Session
from mastermind_qt.controllers.setting_table import (
    MODE,
    VARIANT,
    chosen_mode,
    chosen_rules,
    may_forbid_repeats,
)
from mastermind_qt.controllers.words import chosen_words
from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.engine.limits import SYMBOLS
from mastermind_qt.engine.variants import Variant
from mastermind_qt.modes import catalogue
from mastermind_qt.play.setting import Choices
from mastermind_qt.text.alphabets import list_wording, wording
from mastermind_qt.text.variants import family_name
from mastermind_qt.ui.dialogs.options import ChooserOptions
from mastermind_qt.ui.modes.catalogue import description_of, descriptions
from mastermind_qt.ui.modes.description import Tile
from mastermind_qt.ui.modes.tiles import TileButton
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.emblems import VARIANT_EMBLEMS, word_emblem
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button, button_box
from mastermind_qt.ui.widgets.cards import Scroller, fitted
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STYLE_MARGINS, grow, hbox, vbox


class Chooser(QDialog):
    code_wanted = Signal()

    def __init__(self, session: Session, appearance: Appearance, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, choices = session, session.services.settings.choices
        self.setWindowTitle(self.tr("Choose a game"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "chooser")
        words = chosen_words(session.services)
        self._variants = {
            each: TileButton(each, Tile(family_name(each), line, VARIANT_EMBLEMS[each]), appearance)
            for each, line in self._describe_variants(words).items()
        }
        self._modes = {
            each.mode: TileButton(each.mode.spec.name, each.tile, appearance)
            for each in descriptions()
            if each.tile
        }
        self._options = ChooserOptions(
            choices, words, session.services.repository, session.services.players.names
        )
        self._summary = Text(role="muted", identifier="chooser-summary")
        self._lay_out()
        self._variants[choices[VARIANT]].setChecked(True)
        self._modes.get(chosen_mode(choices), self._modes[catalogue.USUAL]).setChecked(True)
        for tile in (*self._variants.values(), *self._modes.values()):
            tile.toggled.connect(self._follow_tile)
        self._options.changed.connect(self._follow)
        self._follow()
        self._variants[choices[VARIANT]].setFocus()
        self.resize(fitted(QSize(50, 44) * appearance.em, parent))

    def _describe_variants(self, words: WordList) -> dict[Variant, str]:
        return {
            Variant.STARTER: self.tr("3 pegs, 5 colours: a gentle start"),
            Variant.CLASSIC: self.tr("4 pegs, 6 colours, 10 rows"),
            Variant.WORD: list_wording(words).one_word,
            Variant.SUPER: self.tr("5 pegs, 8 colours, 12 rows"),
            Variant.BULLS_AND_COWS: self.tr("Four different digits: the original"),
            Variant.NUMBER_LOCK: self.tr("Three digits, as in the newspaper"),
            Variant.CUSTOM: self.tr("Up to 8 pegs; holes or digits"),
        }

    def _lay_out(self) -> None:
        page = QWidget()
        lists = hbox(on=page, spacing=12)
        for caption, tiles in (
            (self.tr("Variant"), self._variants),
            (self.tr("Way to play"), self._modes),
        ):
            group = QGroupBox()
            group.setAccessibleName(caption)
            heading = Text(caption, "caption", stop=False)
            stack = vbox(heading, *map(grow, tiles.values()), on=group, spacing=4)
            lists.addWidget(group, 1)
        open_code = Button(self.tr("Open a friend’s code…"), "open-code")
        open_code.clicked.connect(self.reject)
        open_code.clicked.connect(self.code_wanted)
        stack.addWidget(open_code, 1)
        scroller = Scroller(page)
        start = Button(self.tr("Start"), "start", "primary")
        start.clicked.connect(self._start)
        buttons = hbox(grow(self._summary), button_box(self, start))
        vbox(grow(scroller), self._options, buttons, on=self, spacing=8, margins=STYLE_MARGINS)
        # Room for all the rows of settings, so that the tiles do not move under the pointer.
        self._options.setFixedHeight(3 * start.sizeHint().height() + 6)

    def _choices(self) -> Choices:
        variant = next(each for each, tile in self._variants.items() if tile.isChecked())
        mode = next(each for each, tile in self._modes.items() if tile.isChecked())
        choices = self._options.applied_to(self._session.services.settings.choices)
        return choices.having(VARIANT, variant).having(MODE, mode.spec.name)

    def _follow_tile(self, checked: bool) -> None:
        if checked:
            self._follow()

    def _follow(self) -> None:
        choices, policy = self._choices(), Qt.FocusPolicy
        only = self.tr("Not available for {name}").format(name=family_name(choices[VARIANT]))
        for mode, button in self._modes.items():
            button.setEnabled(choices[VARIANT] in mode.spec.variants)
            button.setAccessibleDescription(button.tile.line if button.isEnabled() else only)
        self._modes[chosen_mode(choices)].setChecked(True)
        for tile in (*self._variants.values(), *self._modes.values()):
            tile.setFocusPolicy(policy.StrongFocus if tile.isChecked() else policy.ClickFocus)
        self._options.show_for(choices)
        words = chosen_words(self._session.services, choices)
        self._variants[Variant.WORD].describe(list_wording(words).one_word, word_emblem(words))
        self._summary.setText(self._count(choices, words))

    def _count(self, choices: Choices, words: WordList) -> str:
        rules = chosen_rules(choices, words)
        said = [self.tr("%Ln possible code(s).", None, rules.secret_count)]
        if choices[VARIANT] is Variant.CUSTOM and not may_forbid_repeats(choices):
            said.append(wording(rules.alphabet).must_repeat)
        elif rules.holes and rules.symbols == max(SYMBOLS):
            said.append(self.tr("The hole takes the place of the tenth colour."))
        if described := description_of(chosen_mode(choices).spec.name):
            said.append(described.caveat(rules))
        return " ".join(filter(None, said))

    def _start(self) -> None:
        self._session.play.start(self._choices())
        self.accept()
