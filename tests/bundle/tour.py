"""Plays every variant in every way, and opens every dialog, with a picture of each step.

    /usr/bin/python3 -m tests.bundle.tour FOLDER mouse|keyboard light|dark small|double PROGRAM

It takes several minutes and needs ImageMagick, so it is run by hand. It fails on a control that
the chosen hand cannot reach, a control with no name, or a reply that is not announced.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.bundle.desktop import Desktop, xdotool
from tests.sound_server import NO_DEVICE

SCREENS = {"small": ("640x480", 1), "double": ("1920x1080", 2)}
# Two codes of each variant, and the keys of its tray in order.
VARIANTS = {
    "starter": ("312", "112", "12345"),
    "classic": ("3632", "1122", "123456"),
    "word": ("plant", "crane", "abcdefghijklmnopqrstuvwxyz"),
    "super": ("81745", "11223", "12345678"),
    "bulls-and-cows": ("0472", "1234", "0123456789"),
    "number-lock": ("042", "682", "0123456789"),
    "custom": ("8127", "3456", "12345678"),
}
MOST_TABS = 80


class Mouse:
    def __init__(self, desktop):
        self.desktop = desktop

    def press(self, identifier):
        self.desktop.wait_to_see(identifier)
        self.desktop.scroll_to(identifier)
        self.desktop.click(identifier)

    choose = press

    def command(self, identifier, keys):
        if self.desktop.find(identifier) is None:
            self.press("panel")
        self.press(identifier)

    def more_help(self, name, keys):
        # Not by the More button: Qt does not list its menu among its children.
        self.menu(("Coach", ""), ("More help", ""), (name, ""))

    def menu(self, *entries):
        for name, _ in entries:
            self.desktop.click_named(name)

    def fill(self, code, tray):
        for slot, key in enumerate(code, start=1):
            if slot % 2:
                self.desktop.drag(f"tray-{tray.index(key) + 1}", f"slot-{slot}")
            else:
                self.press(f"tray-{tray.index(key) + 1}")

    def turn_page(self, name):
        self.desktop.click_named(name)


class Keyboard:
    def __init__(self, desktop):
        self.desktop = desktop

    def reach(self, identifier):
        self._repeat("Tab", self.desktop.wait_to_see(identifier))

    def press(self, identifier):
        self.reach(identifier)
        xdotool("key", "space")

    def choose(self, identifier):
        tile = self.desktop.wait_to_see(identifier)
        self._repeat("Tab", *tile.parent)
        current = next(each for each in tile.parent if self.desktop.has_focus(each))
        self._repeat("Down" if current.getIndexInParent() < tile.getIndexInParent() else "Up", tile)

    def command(self, identifier, keys):
        xdotool("key", keys)

    more_help = command

    def menu(self, *entries):
        xdotool("key", "--delay", "150", *(key for _, key in entries))

    def fill(self, code, tray):
        xdotool("type", code)

    def turn_page(self, name):
        xdotool("key", "ctrl+Tab")

    def _repeat(self, key, *targets):
        for _ in range(MOST_TABS):
            if any(map(self.desktop.has_focus, targets)):
                return
            xdotool("key", key, "sleep", "0.03")
        raise AssertionError(f"{key} never reaches {targets[-1].name}")


class Tour:
    def __init__(self, desktop, hand, folder, backup):
        self.desktop, self.hand, self.folder, self.backup = desktop, hand, folder, backup
        self.pictures = 0

    def look(self, name):
        self.pictures += 1
        xdotool("sleep", "0.4")
        picture = self.folder / f"{self.pictures:03}-{name}.png"
        subprocess.run(["import", "-window", "root", picture], check=True)
        assert self.desktop.unnamed_controls() == []

    def check(self, row):
        """Submits a row, and hears its reply. Returns whether the game goes on."""
        desktop = self.desktop
        desktop.announcements.clear()
        self.hand.command("check", "Return")
        desktop.wait_for_name(f"row-{row}", "in place")
        reply = desktop.name(f"row-{row}")
        desktop.wait_for(lambda: any(reply in said for said in desktop.announcements), reply)
        return desktop.find("check") is not None

    def set_code(self, code, tray):
        self.desktop.wait_for_name("check", "Set")
        self.hand.fill(code, tray)
        self.hand.command("check", "Return")

    def breaking(self, name, secret, guess, tray):
        self.hand.fill(guess, tray)
        row = 1
        while self.check(row):
            row += 1
            self.hand.command("hint", "F2")
            self.desktop.wait_to_see("where-to-look")
            if row == 2:
                self.look(f"{name}-hint")
            self.hand.more_help("Best guess", "shift+F2")
            self.desktop.wait_to_see("use-hint")
            self.hand.command("use-hint", "ctrl+u")
        self.desktop.wait_for_name("review-1", "cost")
        self.hand.press("review-1")

    def daily(self, variant):
        self.hand.command("nav-daily", "ctrl+2")
        self.look(f"{variant}-daily")
        self.hand.press(f"daily-{variant}")
        self.desktop.wait_to_see("check")
        self.hand.command("hint", "F2")
        self.look(f"{variant}-daily-asking")
        self.hand.press("confirm")
        self.desktop.wait_to_see("where-to-look")  # a hint that never showed is asked about again
        self.breaking(f"{variant}-daily", *VARIANTS[variant])

    def puzzle(self, name, secret, guess, tray):
        self.desktop.wait_to_see("draft")
        self.hand.fill(guess, tray)
        self.look(f"{name}-posed")
        self.hand.command("check", "Return")
        # By chance the guess may be the code, or one of the rows.
        outcomes = ("wrong-answer", "result", "message")
        self.desktop.wait_for(lambda: any(map(self.desktop.find, outcomes)), "a verdict")
        self.look(f"{name}-answered")
        if self.desktop.find("give-up"):
            self.hand.press("give-up")
            self.hand.press("confirm")
        ending = ("steps-end", "leaves only") if name.startswith("word") else ("step-1", "So ")
        self.desktop.wait_for_name(*ending)

    def making(self, name, secret, guess, tray):
        self.set_code(secret, tray)
        self.hand.command("pause", "ctrl+p")
        self.look(f"{name}-paused")
        self.hand.command("pause", "ctrl+p")
        self.desktop.wait_for(lambda: self.desktop.find("result"), "the end", seconds=40)

    def match(self, name, secret, guess, tray):
        for codes in ((guess, secret), (secret,)):
            self.set_code(secret, tray)
            self.hand.press("ready")
            for row, code in enumerate(codes, start=1):
                self.desktop.wait_for_name("slot-1", "empty")
                self.hand.fill(code, tray)
                self.check(row)
            if len(codes) == 2:
                self.look(f"{name}-scored")
                self.hand.press("next-round")
        self.desktop.wait_for_name("review-1", "cost")

    def challenge(self, name, secret, guess, tray):
        self.set_code(secret, tray)
        self.hand.press("send")
        self.look(f"{name}-copied")
        self.hand.menu(("Game", "alt+g"), ("Open a friend’s code…", "d"))
        self.desktop.wait_to_see("code-dialog")
        self.look(f"{name}-pasted")
        self.hand.press("play-code")
        self.desktop.wait_for_name("slot-1", "empty")
        self.hand.fill(secret, tray)
        assert not self.check(1)

    def dodger(self, name, secret, guess, tray):
        self.breaking(name, secret, guess, tray)

    def learn(self):
        desktop, hand, tray = self.desktop, self.hand, VARIANTS["classic"][2]
        hand.command("nav-learn", "ctrl+3")
        self.look("learn")
        self.lesson()
        hand.press("drills")
        desktop.wait_to_see("check")
        self.look("drills")
        hand.fill("1111", tray)
        hand.command("check", "Return")
        desktop.wait_to_see("reason")
        self.look("drills-answered")
        hand.press("back")
        hand.press("puzzles")
        desktop.wait_to_see("puzzle-chooser")
        self.look("puzzles")
        hand.press("practise-puzzles")
        desktop.wait_to_lose("puzzle-chooser")
        hand.command("nav-play", "ctrl+1")

    def lesson(self):
        """Its example, the one that is done together with a miss on the way, and its round."""
        desktop, hand, tray = self.desktop, self.hand, VARIANTS["classic"][2]
        hand.press("lesson-10")
        for step in range(1, 6):
            desktop.wait_for_name("subtitle", f"step {step} of 5")
            self.look(f"lesson-example-{step}")
            hand.command("onward", "Return")
        for answer, verdict in (("1111", "Not quite"), ("1263", "Right!")):
            desktop.wait_to_see("task")
            xdotool("key", "ctrl+BackSpace")
            hand.fill(answer, tray)
            hand.command("check", "Return")
            desktop.wait_for_name("task", verdict)
            self.look(f"lesson-together-{answer}")
        hand.command("check", "Return")
        desktop.wait_for_name("subtitle", "exercise 1 of 5")
        self.look("lesson-exercise")
        hand.press("back")

    def analyse(self):
        desktop, hand = self.desktop, self.hand
        hand.command("nav-analyse", "ctrl+4")
        desktop.wait_to_see("guesses")
        for guess, exact in (("1122", "1"), ("3344", "2")):
            hand.fill(guess, VARIANTS["classic"][2])
            hand.command(f"exact-{exact}", exact)
            hand.command("check", "Return")
        desktop.wait_for_name("codes-left", "Codes left: 28")
        self.look("analyse")
        hand.command("nav-play", "ctrl+1")

    def play(self, variant, way):
        name = f"{variant}-{way}"
        self.hand.command("choose-game", "ctrl+shift+n")
        self.hand.choose(f"choose-{variant}")
        self.hand.choose(f"choose-{way}")
        if variant == "classic" or way == "match":
            self.look(f"{name}-chooser")
        self.hand.press("start")
        self.desktop.wait_to_lose("chooser")
        getattr(self, way)(name, *VARIANTS[variant])
        self.look(f"{name}-end")

    def players(self):
        """A second player begins afresh, and the first finds their game as they left it."""
        desktop, hand = self.desktop, self.hand
        left = desktop.name("row-1")
        hand.command("player", "ctrl+shift+p")
        self.look("players")
        xdotool("key", "a")
        desktop.wait_to_see("name-dialog")
        xdotool("type", "Ada")
        hand.press("keep-name")
        desktop.wait_for_name("player", "Ada")
        self.look("second-player")
        assert "in place" not in desktop.name("row-1")
        hand.command("player", "ctrl+shift+p")
        xdotool("sleep", "0.4", "key", "Down", "Return")
        desktop.wait_for_name("player", "Player 1")
        desktop.wait_for_name("row-1", left)

    def largest(self):
        """Eight pegs of ten colours, won with the coach."""
        self.hand.command("choose-game", "ctrl+shift+n")
        self.hand.choose("choose-custom")
        self.hand.choose("choose-breaking")
        for option in ("pegs", "colours", "rows"):
            Keyboard(self.desktop).reach(f"option-{option}")
            xdotool("key", "End")
        self.look("largest-chooser")
        self.hand.press("start")
        self.desktop.wait_to_lose("chooser")
        self.breaking("largest", None, "11223344", "1234567890")
        assert any("8 in place" in said for said in self.desktop.announcements)
        self.look("largest-end")

    def open_dialogs(self):
        self.hand.command("rules", "F1")
        self.desktop.wait_to_see("rules-dialog")
        self.look("rules")
        for page in ("Repeats", "Strategy", "Controls"):
            self.hand.turn_page(page)
            self.look(f"rules-{page}")
        self.close("rules-dialog")
        for menu, entry, dialog in (
            (("View", "alt+v"), ("Settings…", "s"), "settings-dialog"),
            (("Help", "alt+h"), ("About Mastermind", "a"), "about-dialog"),
        ):
            self.hand.menu(menu, entry)
            self.desktop.wait_to_see(dialog)
            self.look(dialog)
            self.close(dialog)
        self.hand.command("nav-progress", "ctrl+5")
        self.desktop.wait_to_see("level")
        self.look("overview")
        for entry in (("Statistics", "s"), ("History", "h")):
            self.hand.menu(("Game", "alt+g"), entry)
            self.look(entry[0])
        self.hand.press("delete-games")
        self.look("delete")
        self.hand.press("confirm")
        self.desktop.wait_to_lose("confirm")
        self.move_history(("Export history…", "e"), "Games exported")
        self.move_history(("Import history…", "i"), "Already here")
        for menu in ("Game", "Row", "Coach", "View"):
            self.hand.menu((menu, f"alt+{menu[0].lower()}"))
            self.look(f"menu-{menu}")
            xdotool("key", "Escape", "Escape")

    def move_history(self, entry, report):
        """Either hand types the file's name."""
        self.hand.menu(("Game", "alt+g"), entry)
        xdotool("sleep", "1")
        self.look(entry[0].split()[0])
        xdotool("type", self.backup)
        xdotool("key", "Return")
        self.desktop.wait_for_name("report", report)
        self.look(f"{entry[0].split()[0]}-done")

    def close(self, dialog):
        self.hand.press("close")
        self.desktop.wait_to_lose(dialog)


def main(folder, hand, theme, program):
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as data, tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = home  # where the file dialog opens
        Path(data, "preferences.ini").write_text(f"[General]\ntheme={theme}\n")
        desktop = Desktop([*program, "--language", "en", "--data-dir", data])
        hands = {"mouse": Mouse, "keyboard": Keyboard}
        tour = Tour(desktop, hands[hand](desktop), folder, Path(data, "backup.json"))
        try:
            tour.look("first")
            for variant in VARIANTS:
                for way in ("breaking", "puzzle", "dodger", "making", "match", "challenge"):
                    tour.play(variant, way)
            for variant in ("classic", "word"):
                tour.daily(variant)
            tour.largest()
            tour.players()
            tour.learn()
            tour.analyse()
            tour.open_dialogs()
            assert desktop.quit() == 0
            assert not Path(data, "errors.log").exists()
        except Exception:
            tour.look("failure")
            raise
        finally:
            desktop.process.kill()
    print(f"The tour passed, with {tour.pictures} pictures in {folder}")


if __name__ == "__main__":
    pictures, chosen_hand, chosen_theme, screen, *command = sys.argv[1:]
    if "TOUR_SESSION" not in os.environ:
        size, scale = SCREENS[screen]
        os.environ.update(
            TOUR_SESSION="1", QT_LINUX_ACCESSIBILITY_ALWAYS_ON="1", QT_SCALE_FACTOR=str(scale)
        )
        os.environ.update(NO_DEVICE)
        session = ["xvfb-run", "-a", "-s", f"-screen 0 {size}x24", "dbus-run-session"]
        os.execvp(session[0], [*session, sys.executable, "-m", __spec__.name, *sys.argv[1:]])
    with subprocess.Popen(["openbox"]) as manager:
        try:
            main(Path(pictures), chosen_hand, chosen_theme, command)
        finally:
            manager.terminate()
