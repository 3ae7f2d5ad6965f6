"""The message that a player sends: replies and a game code, and no peg of any guess."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.game import Outcome
from mastermind_qt.ui.modes.presenter import Presenter

translate = QCoreApplication.translate
SIGNS = {ReplyStyle.BLACK_WHITE: ("⚫", "⚪"), ReplyStyle.GREEN_SILVER: ("🟢", "⚪")}


def share_text(presenter: Presenter, game_code: str, style: ReplyStyle) -> str:
    snapshot, (exact, misplaced) = presenter.snapshot, SIGNS[style]
    #: {name} is that of a variant, such as Classic.
    heading = translate("Share", "Can you crack my Mastermind code? ({name})")
    if snapshot.over:
        heading = {
            (True, False): translate("Share", "Mastermind, {name}: {count}/{rows}"),
            (True, True): translate("Share", "Mastermind, {name}: {count}/{rows}, with help"),
            (False, False): translate("Share", "Mastermind, {name}: not cracked"),
            (False, True): translate("Share", "Mastermind, {name}: not cracked, with help"),
        }[snapshot.outcome is Outcome.WON, snapshot.help.assisted]
    name = presenter.name() if snapshot.over else presenter.family
    lines = [heading.format(name=name, count=len(snapshot.clues), rows=snapshot.rules.rows)]
    for _, reply in snapshot.clues:
        blanks = "➖" * (snapshot.rules.length - sum(reply))  # noqa: RUF001
        lines.append(exact * reply.exact + misplaced * reply.misplaced + blanks)
    return "\n".join([*lines, translate("Share", "Play it: {code}").format(code=game_code)])
