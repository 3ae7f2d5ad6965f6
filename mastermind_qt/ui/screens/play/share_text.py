"""The message that a player sends: replies and a game code, and no peg of any guess."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.controllers.settings import ReplyStyle
from mastermind_qt.engine.game import Outcome
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.ui.modes.presenter import presenter_for

translate = QCoreApplication.translate
SIGNS = {ReplyStyle.BLACK_WHITE: ("⚫", "⚪"), ReplyStyle.GREEN_SILVER: ("🟢", "⚪")}


def share_text(snapshot: Snapshot, game_code: str, style: ReplyStyle) -> str:
    spoken, (exact, misplaced) = presenter_for(snapshot), SIGNS[style]
    if not snapshot.over:
        lines = [translate("Share", "Can you crack my Mastermind code? ({name})")]
    elif snapshot.outcome is Outcome.WON:
        lines = [translate("Share", "Mastermind, {name}: {count}/{rows}")]
    else:
        lines = [translate("Share", "Mastermind, {name}: not cracked")]
    name = spoken.name() if snapshot.over else spoken.family
    lines[0] = lines[0].format(name=name, count=len(snapshot.clues), rows=snapshot.rules.rows)
    if snapshot.assisted:
        lines[0] += translate("Share", ", with help")
    for _, reply in snapshot.clues:
        blanks = "➖" * (snapshot.rules.length - sum(reply))  # noqa: RUF001
        lines.append(exact * reply.exact + misplaced * reply.misplaced + blanks)
    return "\n".join([*lines, translate("Share", "Play it: {code}").format(code=game_code)])
