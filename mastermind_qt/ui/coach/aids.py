"""The one aid that the player has asked for: a hint, the best guess or the list."""

from mastermind_qt.play.intents import Aid, CloseAid
from mastermind_qt.text.advice import part_listed
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.coach.advice import AdviceView
from mastermind_qt.ui.coach.code_list import CodeList
from mastermind_qt.ui.coach.count import Waiting
from mastermind_qt.ui.coach.hint import HintView
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.presenter import Presenter, StateCard
from mastermind_qt.ui.widgets.buttons import ActionButton, Button
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, grow, hbox


class AidCard(StateCard):
    slim, spacing = True, 0.3

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        session, actions, appearance, scale = context
        self._caption, self._hint = Text(role="caption"), HintView(context)
        self._advice = AdviceView(
            scale, "hint", ActionButton(actions[commands.USE_HINT], text=self.tr("Use"))
        )
        self._list = CodeList(appearance, takes_focus=True)
        self._list.intended.connect(actions.intended)
        self._extent = Text(role="small", identifier="codes-shown")
        close = Button("×", "close-aid", "link")
        close.setAccessibleName(self.tr("Close"))
        close.clicked.connect(lambda: actions.intended.emit(CloseAid()))
        self.add(hbox(grow(self._caption), close), Waiting(session.board))
        aids = (self._hint, self._advice, self._list)
        self.add(*map(grow, aids), self._extent, STRETCH)

    def show_state(self, presenter: Presenter) -> None:
        snapshot, findings = presenter.snapshot, presenter.findings
        aid, advice = snapshot.help.aid, findings.suggestion
        self.share = 3 if aid is not Aid.FACT or len(findings.steps) > 1 else 0
        captions = {
            Aid.GUESS: self.tr("Best guess"),
            Aid.LIST: self.tr("Codes that still fit. Choose one to fill the row."),
        }
        self._caption.setText(captions.get(aid or Aid.FACT, self.tr("Hint")))
        self._hint.show_state(presenter)
        self._advice.show_advice(advice, snapshot.alphabet)
        self._list.codes.show_codes(findings.codes, snapshot.rules)
        self._list.setVisible(aid is Aid.LIST)
        self._extent.setText(part_listed(findings, snapshot.rules))
        self._extent.setVisible(bool(self._extent.text()))
