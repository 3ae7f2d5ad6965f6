"""Saves what the window is about to print, and reads the result."""

import re

from PySide6.QtWidgets import QFileDialog, QLineEdit


def choose_file(player, path):
    """In the file dialog that is open."""
    [dialog] = [each for each in player.window.findChildren(QFileDialog) if each.isVisible()]
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    dialog.accept()
    player.wait_until(lambda: player.sees("print-dialog"))


def print_to(player, path, *, close=True):
    """Returns what the window says of it."""
    choose_file(player, path)
    player.wait_until(lambda: player.sees("open-pdf") or player.sees("print-again"))
    report = player.name("print-report")
    if close:
        player.click("close-print")
        player.activate(player.window)
    return report


def page_sizes(path):
    """The width and height of each page, in points."""
    boxes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", path.read_bytes())
    return [(round(float(width)), round(float(height))) for width, height in boxes]
