"""Loads the translation. Even English has one, which holds its plural forms."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from mastermind_qt.assets import resource


def install_language(app: QCoreApplication) -> None:
    if QLocale().language() is QLocale.Language.C:  # no locale is set, and C groups no digits
        QLocale.setDefault(QLocale("en_US"))
    translator = QTranslator(app)
    if not translator.load(str(resource("translations", "mastermind_en.qm"))):
        raise FileNotFoundError("the English translation is missing")
    app.installTranslator(translator)
