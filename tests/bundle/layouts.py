# ruff: noqa: RUF001
"""Plays a word game in each language by the key codes of its layout. It runs as desktop.py does.

python3 -m tests.bundle.layouts REPORT PROGRAM...
"""

import json
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from tests.bundle.desktop import Desktop, xdotool

WORDS = Path(__file__).parents[2] / "resources" / "words"
# X11's codes, which say where a key is and not what is printed on it.
LINE_STARTS = (24, 38, 52)
ENTER, CTRL, ALT_GR, COMPOSE, CAPS_LOCK = "36", "37", "108", "135", "66"
LETTERS = {
    "de": ("qwertzuiopü", "asdfghjklöä", "yxcvbnm"),
    "es": ("qwertyuiop", "asdfghjklñ", "zxcvbnm"),
    "fr": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "ru": ("йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"),
}
# A game begins with words that take more than the letter keys. Any other item is letters.
OPENINGS = {
    "de": (["gro", "20"], ["b", f"{ALT_GR}+34", "aren"]),  # ß; a dead diaeresis
    "es": (["ca", f"{ALT_GR}+47", "n", "48", "on"], [CAPS_LOCK, "sueño", CAPS_LOCK]),  # dead keys
    "fr": (["c", COMPOSE, "oeur"], ["f", "34", "et", "11", "e"]),  # œ; a dead circumflex and é
    "ru": (["акт", "49", "р"], [CAPS_LOCK, "чайка", CAPS_LOCK]),  # ё
}


def keys_for(layout, *items):
    lines = zip(LINE_STARTS, LETTERS[layout], strict=True)
    codes = {letter: str(code) for start, line in lines for code, letter in enumerate(line, start)}
    return [key for item in items for key in (map(codes.get, item) if item.isalpha() else [item])]


def reply(secret, guess):
    exact = sum(a == b for a, b in zip(secret, guess, strict=True))
    return exact, sum(min(secret.count(each), guess.count(each)) for each in set(guess)) - exact


def most_telling(secrets):
    return min(
        secrets[:40], key=lambda word: max(Counter(reply(s, word) for s in secrets).values())
    )


def play_row(desktop, node, keys):
    def played():
        node.clear_cache()
        return re.search(r": (.*)\. (\d) in place, (\d)", node.name)

    xdotool("key", "--delay", "15", *keys, ENTER)
    try:
        desktop.wait_for(played, f"a reply to {keys}", seconds=5)
    except TimeoutError as error:
        error.add_note(", ".join(desktop.name(f"slot-{slot}") for slot in range(1, 6)))
        error.add_note(desktop.name("message"))
        raise
    letters, exact, misplaced = played().groups()
    return letters.replace(", ", "").lower(), (int(exact), int(misplaced))


def play_game(desktop, layout):
    secrets = (WORDS / layout / "secrets.txt").read_text(encoding="utf-8").split()
    nodes = {node.get_accessible_id(): node for node in desktop.nodes()}
    openings, seen = list(OPENINGS[layout]), {"meant": [], "played": []}
    for row in range(1, 11):
        if not openings:
            seen["meant"].append(most_telling(secrets))
        items = openings.pop(0) if openings else seen["meant"][-1:]
        word, earned = play_row(desktop, nodes[f"row-{row}"], keys_for(layout, *items))
        seen["played"].append(word)
        secrets = [secret for secret in secrets if reply(secret, word) == earned]
        if earned == (5, 0):
            break
    return seen | {"result": desktop.wait_to_see("result").name}


def visit(program, layout, words, errand):
    desktop = Desktop([*program, "--variant", "word", "--words", words])
    try:
        subprocess.run(["setxkbmap", layout, "-option", "compose:menu"], check=True)
        desktop.click("board")
        seen = errand(desktop, layout)
        xdotool("key", f"{CTRL}+{38 if layout == 'fr' else 24}")  # Ctrl+Q
        return seen | {"exit": desktop.process.wait(15)}
    finally:
        desktop.process.kill()


def type_english(desktop, layout):
    """The keys of P, L, A, N, K, Ctrl+Z and T, and then those of Ctrl+comma."""
    keys = keys_for(layout, "здфтл", f"{CTRL}+52", "е")
    word, _ = play_row(desktop, desktop.find("row-1"), keys)
    xdotool("key", f"{CTRL}+59")
    desktop.wait_to_see("settings-dialog")
    desktop.click("close")
    desktop.wait_to_lose("settings-dialog")
    desktop.click("board")
    return {"played": [word]}


if __name__ == "__main__":
    report, *program = sys.argv[1:]
    with subprocess.Popen(["openbox"]) as manager:
        try:
            games = {layout: visit(program, layout, layout, play_game) for layout in LETTERS}
            games["en"] = visit(program, "ru", "en", type_english)
            Path(report).write_text(json.dumps(games))
        finally:
            manager.terminate()
