"""A game's replies as the signs that players send to each other."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback

BLACK, GREEN, WHITE, BLANK = "⚫", "🟢", "⚪", "➖"  # noqa: RUF001
AS_EMOJI = "\ufe0f"  # which some chat programs add
# Every language keeps this form: "Mastermind, Classic: 5/10", or words for a game that was not won.
HEADING = re.compile(r"Mastermind, [^:\n]{1,80}:[^\S\n]*(?:(\d{1,2})/(\d{1,2})(?!\d)|[^\W\d])")


class SharedResult(NamedTuple):
    """`guesses` is 0 if the code was not cracked. A chat may have cut some of the `replies`."""

    guesses: int
    replies: list[Feedback]

    def could_be(self, replies: Sequence[Feedback], *, won: bool) -> bool:
        """Whether it could have been written of the game that has these replies."""
        rest = iter(replies)
        in_order = all(reply in rest for reply in self.replies)
        return in_order and self.guesses == (len(replies) if won else 0)


def write_replies(replies: Iterable[Feedback], length: int, in_place: str) -> list[str]:
    return [(in_place * exact + WHITE * near).ljust(length, BLANK) for exact, near in replies]


def read_result(message: str, rules: Rules) -> SharedResult | None:
    """The score of a message's heading. Signs alone give none, since rows may be missing from
    them, and neither does a heading that they contradict."""
    headings = HEADING.findall(message)
    if len(headings) != 1:
        return None
    [(count, rows)] = headings
    guesses, replies = int(count or 0), _read_replies(message, rules)
    won = any(reply.exact == rules.length for reply in replies)
    if count:
        sound = 0 < guesses <= int(rows) == rules.rows and len(replies) + (not won) <= guesses
    else:
        sound = not won
    return SharedResult(guesses, replies) if sound else None


def _read_replies(message: str, rules: Rules) -> list[Feedback]:
    lines = re.findall(f"[{BLACK}{GREEN}{WHITE}{BLANK}]+", message.replace(AS_EMOJI, ""))
    return [
        Feedback(line.count(BLACK) + line.count(GREEN), line.count(WHITE))
        for line in lines
        if len(line) == rules.length
    ]
