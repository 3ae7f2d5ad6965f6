"""A game's replies as the signs that players send to each other."""

import re
from collections.abc import Iterable

from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback

BLACK, GREEN, WHITE, BLANK = "⚫", "🟢", "⚪", "➖"  # noqa: RUF001
AS_EMOJI = "\ufe0f"  # which some chat programs add


def write_replies(replies: Iterable[Feedback], length: int, in_place: str) -> list[str]:
    return [(in_place * exact + WHITE * near).ljust(length, BLANK) for exact, near in replies]


def read_replies(message: str, rules: Rules) -> list[Feedback] | None:
    """Those of the first whole game in `message`, up to its win or its last row."""
    signs = f"[{BLACK}{GREEN}{WHITE}{BLANK}]+"
    replies = []
    for line in re.findall(signs, message.replace(AS_EMOJI, "")):
        if len(line) != rules.length:
            return None
        replies.append(Feedback(line.count(BLACK) + line.count(GREEN), line.count(WHITE)))
        if replies[-1].exact == rules.length or len(replies) == rules.rows:
            break
    return replies or None
