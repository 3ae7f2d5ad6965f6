"""Setting a code for a friend."""

from PySide6.QtCore import Qt

from mastermind_qt.modes.challenge import Challenge
from mastermind_qt.play.snapshot import Task
from mastermind_qt.text import translate
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.modes.description import Description, Tile
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.paint.rows import HIDDEN
from mastermind_qt.ui.presenter import NextStep, PanelContents, Presenter, StateCard, Status
from mastermind_qt.ui.widgets.labels import Text


class GameCodeCard(StateCard):
    share = 0

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._code = Text(role="lead", identifier="game-code")
        self._code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.add(Text(self.tr("Game code"), "caption"), self._code)

    def show_state(self, presenter: Presenter) -> None:
        self._code.setText(self.context.session.sharing.hand_out_code() or "")


class ChallengePresenter(Presenter):
    def name(self) -> str:
        return translate("Challenge", "A code for a friend")

    def progress(self) -> str:
        return ""

    def status(self) -> Status:
        lead = translate("Challenge", "Fill in the code that they must crack")
        if self.snapshot.task is Task.GO_ON:
            lead = translate("Challenge", "Send them the game code")
        detail = translate(
            "Challenge", "Your friend copies your message, and pastes it into Mastermind."
        )
        return Status(self.family, lead, detail)

    def panel(self) -> PanelContents:
        if self.snapshot.task is not Task.GO_ON:
            return super().panel()
        return super().panel()._replace(cards=(GameCodeCard,), needed=True)

    def next_steps(self) -> list[NextStep]:
        send = NextStep(commands.SHARE, "send", translate("Challenge", "Copy the game code"))
        return [send] if self.snapshot.task is Task.GO_ON else []


def describe() -> Description:
    return Description(
        Challenge,
        ChallengePresenter,
        Tile(
            translate("Challenge", "Set a code for a friend"),
            translate("Challenge", "Send it as a short game code"),
            cluster(2, 2, HIDDEN),
        ),
        goal=translate(
            "Challenge", "You hide a code, and a friend tries to find it before the rows run out."
        ),
    )
