"""What each day's puzzle is derived from. It must never change: see docs/developer/data.md."""

import hashlib
from datetime import date

FIRST_DAY = date(2026, 1, 1)


def daily_number(day: date) -> int:
    return (day - FIRST_DAY).days + 1


def digest(*parts: object) -> int:
    text = " ".join(map(str, ("mastermind", *parts)))
    return int.from_bytes(hashlib.sha256(text.encode()).digest())
