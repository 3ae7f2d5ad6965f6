"""Drives a running Mastermind from outside: AT-SPI to see it, xdotool to touch it.

This runs under the system's Python, which has pyatspi, in an X and D-Bus session of its own.
"""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from itertools import product

SCALE = int(os.environ.get("QT_SCALE_FACTOR", "1"))  # Qt reports places in unscaled pixels
COLOURS = ["red", "blue", "green", "yellow", "purple", "orange"]
DIALOGS = {
    "ctrl+shift+n": "chooser",
    "ctrl+comma": "settings-dialog",
    "ctrl+v": "code-dialog",
    "alt+h a": "about-dialog",
}


class Desktop:
    def __init__(self, command):
        import pyatspi

        self._atspi = pyatspi
        self.announcements = []
        pyatspi.Registry.registerEventListener(self._hear, "object:state-changed:showing")
        self.process = subprocess.Popen(command, stdout=sys.stderr)
        self.wait_for(lambda: self.find("check"), "the board", seconds=40)

    def _hear(self, event):
        from gi.repository import GLib

        with suppress(GLib.Error):  # a widget may be gone by the time its event arrives
            if event.detail1 and event.source.getRoleName() == "notification":
                self.announcements.append(event.source[0].name)

    def _walk(self, node):
        yield node
        for child in [] if node.getRoleName() == "table" else node:
            if child is not None and child.getState().contains(self._atspi.STATE_SHOWING):
                yield from self._walk(child)

    def nodes(self):
        for application in self._atspi.Registry.getDesktop(0):
            if application is not None:
                application.clear_cache()
                yield from self._walk(application)

    def find(self, identifier):
        return next((node for node in self.nodes() if node.get_accessible_id() == identifier), None)

    def name(self, identifier):
        node = self.find(identifier)
        return "" if node is None else node.name

    def wait_for(self, condition, what, seconds=15):
        from gi.repository import GLib

        deadline = time.monotonic() + seconds
        while True:
            while GLib.MainContext.default().iteration(False):
                pass
            if condition() not in (None, False):
                return
            ended = self.process is not None and self.process.poll() is not None
            if time.monotonic() > deadline or ended:
                raise TimeoutError(f"never saw {what}")
            time.sleep(0.05)

    def wait_for_name(self, identifier, part):
        self.wait_for(lambda: part in self.name(identifier), f"{part!r} in {identifier}")

    def wait_to_see(self, identifier):
        self.wait_for(lambda: self.find(identifier), identifier)
        return self.find(identifier)

    def wait_to_lose(self, identifier):
        self.wait_for(lambda: self.find(identifier) is None, f"{identifier} close")

    def has_focus(self, node):
        node.clear_cache()
        return node.getState().contains(self._atspi.STATE_FOCUSED)

    def _box(self, node):
        return node.queryComponent().getExtents(self._atspi.DESKTOP_COORDS)

    def _move_over(self, node):
        box = self._box(node)
        centre = (box.x + box.width // 2, box.y + box.height // 2)
        return ["mousemove", *(str(length * SCALE) for length in centre)]

    def move_to(self, identifier):
        return self._move_over(self.find(identifier))

    def scroll_to(self, identifier):
        """Turns the wheel over whatever holds the control and cuts it off."""
        node = holder = self.find(identifier)
        while (holder := holder.parent).getRoleName() != "application":
            for _ in range(30):
                box, frame = self._box(node), self._box(holder)
                depth = box.y + box.height // 2 - frame.y
                if 4 < depth < frame.height - 4:
                    break
                xdotool(*self._move_over(holder), "click", "4" if depth <= 4 else "5")

    def click_named(self, name):
        def named():
            entries = (n for n in self.nodes() if n.getRoleName() in ("menu item", "page tab"))
            return next((node for node in entries if node.name == name), None)

        self.wait_for(named, name)
        xdotool(*self._move_over(named()), "click", "1", "sleep", "0.4")

    def drag(self, source, target):
        nudge = ["mousemove_relative", "--", "4", "-25"]
        start, end = self.move_to(source), self.move_to(target)
        xdotool(*start, "mousedown", "1", *nudge, "sleep", "0.03", *end, "mouseup", "1")

    def click(self, identifier):
        xdotool(*self.move_to(identifier), "click", "1")

    def unnamed_controls(self):
        focusable = self._atspi.STATE_FOCUSABLE
        controls = (node for node in self.nodes() if node.getState().contains(focusable))
        return [f"{node.getRoleName()} in {node.parent.name}" for node in controls if not node.name]

    def quit(self):
        xdotool("key", "ctrl+q")
        return self.process.wait(15)


def xdotool(*arguments):
    subprocess.run(["xdotool", *arguments], check=True)


def reply_in_words(secret, guess):
    exact = sum(a == b for a, b in zip(secret, guess, strict=True))
    common = sum(min(secret.count(colour), guess.count(colour)) for colour in COLOURS)
    return f"{exact} in place, {common - exact} misplaced."


def win_by_dragging(desktop):
    """Always playing the first code that fits needs at most nine rows."""
    codes = list(product(COLOURS, repeat=4))
    for row in range(1, 11):
        guess = codes[0]
        for slot, colour in enumerate(guess, start=1):
            desktop.drag(f"tray-{COLOURS.index(colour) + 1}", f"slot-{slot}")
            desktop.wait_for_name(f"slot-{slot}", colour)
        desktop.click("check")
        desktop.wait_for_name(f"row-{row}", "in place")
        name = desktop.name(f"row-{row}")
        yield name
        if "4 in place" in name:
            return
        codes = [code for code in codes if name.endswith(reply_in_words(code, guess))]


def visit(command):
    desktop = Desktop(command)
    try:
        seen = {"pointer": desktop.name("pointer")}
        seen |= {"hidden": desktop.name("code"), "rows": list(win_by_dragging(desktop))}
        seen |= {"code": desktop.name("code"), "title": desktop.name("result")}
        desktop.wait_for_name("review-1", "cost")
        unnamed_in_review = desktop.unnamed_controls()
        seen["review"] = desktop.name("review-1")
        desktop.click("play-again")
        desktop.wait_for_name("slot-1", "empty")
        subprocess.run(["setxkbmap", "fr"], check=True)
        xdotool("key", "ampersand", "eacute", "Caps_Lock", "parenleft", "minus", "KP_Enter")
        desktop.wait_for_name("row-1", "in place")
        xdotool("key", "Caps_Lock")
        seen["typed"] = desktop.name("row-1")
        desktop.click("rules")
        desktop.wait_to_see("rules-dialog")
        seen["unnamed"] = unnamed_in_review + desktop.unnamed_controls()
        desktop.click("close")
        desktop.wait_to_lose("rules-dialog")
        desktop.click("board")
        seen["announced"] = list(desktop.announcements)
        desktop.process.kill()
        desktop.process.wait()
        desktop = Desktop(command)
        seen["resumed"] = desktop.name("row-1")
        # Half of the replies to that row give no fact, but each reply to one colour does.
        for name in ("tray-3",) * 4 + ("check",):
            desktop.click(name)
        desktop.wait_for_name("row-2", "in place")
        desktop.click("hint")
        desktop.wait_to_see("where-to-look")
        desktop.click("tell")
        desktop.wait_to_see("fact")
        xdotool("key", "shift+F2")
        desktop.wait_to_see("hint-guess")
        seen["coach"] = [desktop.name("codes-left"), desktop.name("hint-reason")]
        desktop.click("nav-daily")
        desktop.wait_to_see("daily-word")
        seen["unnamed"] += desktop.unnamed_controls()
        xdotool("key", "ctrl+shift+h")
        desktop.wait_for_name("game-count", "2")
        seen["unnamed"] += desktop.unnamed_controls()
        desktop.click("nav-play")
        desktop.wait_to_see("board")
        for keys, dialog in DIALOGS.items():
            desktop.click("board")
            xdotool("key", *keys.split())
            desktop.wait_to_see(dialog)
            seen["unnamed"] += desktop.unnamed_controls()
            xdotool("key", "Escape")
            desktop.wait_to_lose(dialog)
        desktop.click("board")
        return seen | {"exit": desktop.quit()}
    finally:
        desktop.process.kill()


if __name__ == "__main__":
    report, *program = sys.argv[1:]
    manager = subprocess.Popen(["openbox"])
    try:
        with open(report, "w") as file:  # noqa: PTH123
            json.dump(visit(program), file)
    finally:
        manager.terminate()
