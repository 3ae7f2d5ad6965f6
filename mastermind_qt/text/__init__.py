"""Sentences that several widgets share, by subject. QtCore only."""

from PySide6.QtCore import QCoreApplication

translate = QCoreApplication.translate


def tr(text: str) -> str:
    """Marks the text of a command for translators. It is translated when its action is built."""
    return text
