"""The puzzle of each day. The method is in docs/developer/data.md, and must never change."""

import hashlib
from datetime import date

from mastermind_qt.engine import words
from mastermind_qt.engine.rules import Code, Rules

FIRST_DAY = date(2026, 1, 1)


def daily_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def digest(*parts: object) -> int:
    text = " ".join(map(str, ("mastermind", *parts)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest())


def daily_secret(rules: Rules, day: date) -> Code:
    if not rules.words:
        number = digest("classic", day)
        return tuple(number // rules.symbols**slot % rules.symbols for slot in range(rules.length))
    cycle, secrets = words.daily_cycle(), set(words.secrets())
    word = cycle[(daily_number(day) - 1) % len(cycle)]
    if word not in secrets:
        word = min(secrets - set(cycle), key=lambda spare: digest(word, spare))
    return words.to_code(word)
