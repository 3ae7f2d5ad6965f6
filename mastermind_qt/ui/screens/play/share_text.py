"""The message that a player sends: replies and a game code, and no peg of any guess."""

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.results import BLACK, GREEN, write_replies
from mastermind_qt.play.stars import MOST_STARS
from mastermind_qt.text import translate
from mastermind_qt.ui.presenter import Presenter

IN_PLACE = {ReplyStyle.BLACK_WHITE: BLACK, ReplyStyle.GREEN_SILVER: GREEN}
EARNED, MISSED = "★", "☆"


def share_text(presenter: Presenter, game_code: str, style: ReplyStyle) -> str:
    snapshot = presenter.snapshot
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
    if snapshot.over and presenter.result().starred and (stars := presenter.findings.stars):
        lines[0] += " " + (EARNED * stars).ljust(MOST_STARS, MISSED)
    replies = (clue.feedback for clue in snapshot.clues)
    lines += write_replies(replies, snapshot.rules.length, IN_PLACE[style])
    how = translate("Share", "To play it, copy this message and paste it into Mastermind: {code}")
    return "\n".join([*lines, how.format(code=game_code)])
