"""Puts a language in force. Even English has a translation, which holds its plural forms."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mastermind_qt.assets import resource
from mastermind_qt.controllers.language import language_for
from mastermind_qt.text.region import numbers_for

OURS, QTS = "mastermind", "qtbase"


def use_language(chosen: str | None = None) -> None:
    code = language_for(chosen)
    if code != language_in_use():
        QLocale.setDefault(numbers_for(code))
        _install(QTS, code, QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
        _install(OURS, code, str(resource("translations")))


def language_in_use() -> str:
    translator = _application().findChild(QTranslator, OURS)
    return translator.language().partition("_")[0] if translator else ""


def _install(catalogue: str, code: str, folder: str) -> None:
    app = _application()
    translator = app.findChild(QTranslator, catalogue) or QTranslator(app)
    translator.setObjectName(catalogue)
    app.removeTranslator(translator)
    if not translator.load(f"{catalogue}_{code}.qm", folder):
        raise FileNotFoundError(f"the translation {catalogue}_{code}.qm is missing from {folder}")
    app.installTranslator(translator)


def _application() -> QCoreApplication:
    app = QCoreApplication.instance()
    assert app is not None
    return app
