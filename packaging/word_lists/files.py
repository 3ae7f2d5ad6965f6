"""Reads a list's choices and writes its files."""

import hashlib
import tomllib
from collections.abc import Iterable
from pathlib import Path

from mastermind_qt.engine.alphabets import WordList

HERE = Path(__file__).resolve().parent


def choices(words: WordList) -> dict[str, set[str]]:
    """What the list's .toml file adds to its sources, and takes from them."""
    table = tomllib.loads((HERE / f"{words.code}.toml").read_text(encoding="utf-8"))
    return {name: set(chosen.split()) for name, chosen in table.items()}


def write(words: WordList, name: str, lines: Iterable[str]) -> None:
    words.folder.mkdir(exist_ok=True)
    text = "".join(f"{line}\n" for line in lines)
    (words.folder / f"{name}.txt").write_text(text, encoding="utf-8", newline="\n")


def write_parts(
    words: WordList, *, secrets: set[str], familiar: set[str], guesses: set[str], never: set[str]
) -> None:
    """Each part takes in the one before it."""
    familiar = familiar | secrets
    guesses = guesses | familiar
    parts = {"secrets": secrets, "familiar": familiar, "guesses": guesses}
    for name, part in (parts | {"never-suggested": never & guesses}).items():
        write(words, name, sorted(part, key=words.read))
    print(f"{words.code}:", ", ".join(f"{len(part):,} {name}" for name, part in parts.items()))


def write_daily(words: WordList, secrets: set[str], days: int) -> None:
    """Players have this order once it is written, so it is never made again."""
    if not (words.folder / "daily.txt").exists():
        shuffled = sorted(secrets, key=lambda word: hashlib.sha256(word.encode()).digest())
        write(words, "daily", shuffled[:days])
