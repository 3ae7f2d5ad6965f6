"""Photographs the real window: `python -m tests.screenshots` renews the manual's pictures.

With a folder as its argument, it saves every scene there instead, in both themes, and
three sizes. SCENE_LANGUAGE names another language than English. Run it on a desktop, or under
xvfb-run with a window manager.
"""

import os
import sys
import tempfile
from pathlib import Path

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from mastermind_qt.startup import create_application
from mastermind_qt.ui.board.confetti import Confetti
from mastermind_qt.ui.paint.appearance import dress_application
from tests.player import Player
from tests.scenes import SCENES, SECRET

LANGUAGE = os.environ.get("SCENE_LANGUAGE", "en")
SIZES = {"small": (640, 480), "usual": (1080, 688), "maximised": None}
MANUAL = {
    "play": ("notebook", "light"),
    "build": ("build", "dark"),
    "review": ("review", "light"),
    "why": ("why", "dark"),
    "word": ("word", "light"),
    "win": ("win", "light"),
    "learn": ("learn", "light"),
    "analyse": ("analyse-guesses", "dark"),
    "preview": ("analyse-preview", "light"),
    "overview": ("overview", "light"),
    "statistics": ("statistics", "dark"),
}


def photograph(scene, theme, size, path):
    with tempfile.TemporaryDirectory() as folder:
        player = Player(Path(folder), [SECRET], size, language=LANGUAGE)
        if size is None:
            player.window.showMaximized()
            QTest.qWait(300)
        player.prefer(theme=theme)
        subject = SCENES[scene](player)
        QTest.qWait(200)  # Statistics begins its grading a moment after it opens
        player.wait_for_coach()
        QTest.qWait(1500 if player.ending else 250)
        confetti = player.window.findChildren(Confetti)
        player.wait_until(lambda: not any(each.isVisible() for each in confetti))
        subject.grab().save(str(path))
        player.let_go(QPoint(1, 1))
        player.quit()


def main(arguments):
    dress_application(create_application())
    if not arguments:
        for name, (scene, theme) in MANUAL.items():
            path = Path(__file__).parent.parent / "docs" / "images" / f"{name}.png"
            photograph(scene, theme, (1080, 740), path)
        return
    folder, *only = arguments
    Path(folder).mkdir(parents=True, exist_ok=True)
    for scene in only or SCENES:
        for theme in ("light", "dark"):
            for label, size in SIZES.items():
                photograph(scene, theme, size, Path(folder, f"{scene}-{theme}-{label}.png"))


if __name__ == "__main__":
    main(sys.argv[1:])
