"""Version and credits."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QDialog, QLabel, QWidget

from mastermind_qt import __version__
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import button_box
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, hbox, vbox


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(self.tr("About Mastermind"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        identify(self, "about-dialog")
        icon = QLabel()
        icon.setPixmap(self.windowIcon().pixmap(72, 72))
        version = self.tr("Version {version}").format(version=__version__)
        credits = self.tr(
            "Made with Qt {qt} and PySide6, under the GNU LGPL version 3. The typeface is Inter, "
            "by The Inter Project Authors, under the SIL Open Font License 1.1."
        ).format(qt=qVersion())
        word_credits = self.tr(
            "The English words come from SCOWL, Copyright 2000–2018 Kevin Atkinson and others. It "
            "includes ENABLE, and the UK Advanced Cryptics Dictionary: Copyright (c) J Ross "
            "Beresford 1993-1999. All Rights Reserved. Their meanings come from WordNet 3.0, "
            "Copyright 2006 by Princeton University."
        )
        other_credits = self.tr(
            "The other words come from the German Wiktionary (CC BY-SA 4.0) and the dictionaries "
            "of Santiago Bosio (MPL 2.0), Dicollecte (MPL 2.0) and Alexander I. Lebedev (BSD). "
            "They were chosen with Robyn Speer’s wordfreq (CC BY-SA 4.0), which draws on the "
            "freely available SUBTLEX of Marc Brysbaert and others, and on OpenSubtitles."
        )
        title = Text(self.tr("Mastermind"), "title", wrap=False)
        names = vbox(STRETCH, title, Text(version, "muted", wrap=False), STRETCH, spacing=0)
        heading = hbox(STRETCH, icon, names, STRETCH, spacing=14)
        column = vbox(heading, on=self, spacing=10, margins=(28, 22, 28, 18))
        for label in (
            Text(self.tr("The code-breaking game. It works offline and sends nothing anywhere.")),
            Text(credits, "small"),
            Text(word_credits, "small"),
            Text(other_credits, "small"),
        ):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            column.addWidget(label)
        column.addWidget(button_box(self), alignment=Qt.AlignmentFlag.AlignCenter)
        self.resize(600, self.heightForWidth(600))
