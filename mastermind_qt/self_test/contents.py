"""Loads every resource and every module."""

import importlib
import pkgutil

from PySide6.QtCore import QTranslator
from PySide6.QtGui import QFontDatabase, QIcon

import mastermind_qt
from mastermind_qt.assets import resource
from mastermind_qt.engine.books import BOOKS
from mastermind_qt.languages import LANGUAGES
from mastermind_qt.self_test.checks import require
from mastermind_qt.solver.book import open_book
from mastermind_qt.ui.paint.appearance import FAMILY
from mastermind_qt.ui.paint.icons import LINE_ICONS
from mastermind_qt.ui.paint.style import ICONS


def check_resources() -> None:
    for name in ("mastermind", *ICONS, *LINE_ICONS):
        icon = QIcon(str(resource("icons", f"{name}.svg")))
        require(not icon.pixmap(32).isNull(), f"the icon {name} loads")
    for weight in ("Regular", "SemiBold"):
        font = QFontDatabase.addApplicationFont(str(resource("fonts", f"{FAMILY}-{weight}.otf")))
        require(font >= 0, f"the font {weight} loads")
    for code in LANGUAGES:
        translation = str(resource("translations", f"mastermind_{code}.qm"))
        require(QTranslator().load(translation), f"the translation {code} loads")
    require(resource("fonts", "OFL.txt").read_bytes(), "the font has its licence")
    require(all(map(open_book, BOOKS.values())), "the books load")


def import_every_module() -> None:
    for module in pkgutil.walk_packages(mastermind_qt.__path__, "mastermind_qt."):
        importlib.import_module(module.name)
