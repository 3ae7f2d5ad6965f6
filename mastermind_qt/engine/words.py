"""The word lists. packaging/make_words.py writes them."""

from functools import cache

from mastermind_qt.assets import resource

LETTERS = "abcdefghijklmnopqrstuvwxyz"


@cache
def _listed(name: str) -> tuple[str, ...]:
    return tuple(resource("words", f"{name}.txt").read_text(encoding="ascii").split())


def secrets() -> tuple[str, ...]:
    return _listed("secrets")


def guesses() -> tuple[str, ...]:
    return _listed("guesses")


def familiar() -> tuple[str, ...]:
    """The words that hints are drawn from: the secrets, and the commonest of the other guesses."""
    return _listed("familiar")


def suggestible() -> list[str]:
    """The words that the computer can crack: every guess that is not offensive."""
    never = set(_listed("never-suggested"))
    return [word for word in guesses() if word not in never]


def daily_cycle() -> tuple[str, ...]:
    return _listed("daily")


def to_code(word: str) -> tuple[int, ...]:
    return tuple(map(LETTERS.index, word))


def to_word(code: tuple[int, ...]) -> str:
    return "".join(LETTERS[symbol] for symbol in code)
