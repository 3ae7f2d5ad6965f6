"""The card beside the analysis board: how many codes fit, and the pages about them."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSizePolicy, QTabBar, QWidget

from mastermind_qt.modes.analysis.findings import Tab
from mastermind_qt.modes.analysis.intents import CorrectReplies, Unveil
from mastermind_qt.ui.coach.count import CodesLeft
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.paint.drawing import Align
from mastermind_qt.ui.paint.metrics import Metrics
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.screens.analyse.codes_page import CodesPage
from mastermind_qt.ui.screens.analyse.conflict_page import ConflictPage
from mastermind_qt.ui.screens.analyse.deductions_page import DeductionsPage
from mastermind_qt.ui.screens.analyse.grades_page import GradesPage
from mastermind_qt.ui.screens.analyse.guesses_page import GuessesPage
from mastermind_qt.ui.screens.analyse.help_guard import HelpGuard
from mastermind_qt.ui.screens.analyse.notebook_page import NotebookPage
from mastermind_qt.ui.screens.analyse.page import PanelPage
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.screens.analyse.puzzle_offer import PuzzleOffer
from mastermind_qt.ui.screens.analyse.tree_page import TreePage
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.cards import Card
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.labels import Badge, Text
from mastermind_qt.ui.widgets.layouts import grow, hbox, vbox
from mastermind_qt.ui.widgets.picture import PegStrip
from mastermind_qt.ui.widgets.roles import Pages

PAGES: dict[Tab, Callable[[Context], PanelPage]] = {
    Tab.GUESSES: GuessesPage,
    Tab.CODES: CodesPage,
    Tab.DEDUCTIONS: DeductionsPage,
    Tab.TREE: TreePage,
    Tab.GRADES: GradesPage,
    Tab.NOTEBOOK: NotebookPage,
}


def _padding_em(metrics: Metrics) -> float:
    return metrics.analysis_em * (0.65 if metrics.small else 1)


def _answer_em(metrics: Metrics) -> float:
    return metrics.analysis_em * (0.9 if metrics.small else 1.1)


class AnalysisPanel(Card):
    intended = Signal(object)
    page_chosen = Signal(object)
    help_taken = Signal()
    help_declined = Signal()
    puzzle_wanted = Signal()

    def __init__(self, context: Context) -> None:
        super().__init__(Scale(context.appearance, _padding_em))
        titles = {
            Tab.GUESSES: self.tr("Guesses"),
            Tab.CODES: self.tr("Codes"),
            Tab.DEDUCTIONS: self.tr("Deductions"),
            Tab.TREE: self.tr("Tree"),
            Tab.GRADES: self.tr("Grades"),
            Tab.NOTEBOOK: self.tr("Notebook"),
        }
        self._count, self._accuracy = CodesLeft(), Badge()
        self._tabs = QTabBar(drawBase=False, expanding=True)
        self._tabs.setProperty("snug", True)
        for title in titles.values():
            self._tabs.addTab(title)
        identify(self._tabs, "analysis-tabs", self.tr("Pages"))
        # It stands in for the tabs where they have no room.
        self._menu = Choice(self.tr("Pages"), "analysis-pages", titles)
        self._trouble = Text(role="warning", identifier="conflict")
        self._answer = PegStrip(Scale(context.appearance, _answer_em))
        self._correct = Button(self.tr("Correct the replies"), "correct-replies")
        self._why = Button(self.tr("Why?"), "why", "link")
        self._pages = {page: kind(context) for page, kind in PAGES.items()}
        self._conflict = ConflictPage(context)
        self._stack, self._findings = Pages(), QWidget()
        self._guard, self._offer = HelpGuard(), PuzzleOffer()
        self._veiled = False
        identify(self._answer, "only-code")
        identify(self._accuracy, "accuracy")
        self._lay_out()
        self._connect()
        self.scale.follow(self._fit)

    @property
    def page(self) -> Tab:
        return Tab(self._tabs.currentIndex())

    def turn_to(self, page: int) -> None:
        self._tabs.setCurrentIndex(page)

    def _lay_out(self) -> None:
        top = hbox(grow(self._count), self._accuracy, self._menu)
        answer = hbox(grow(self._answer), self._why)
        self._inner = vbox(top, self._tabs, answer, self._trouble, on=self._findings)
        self._inner.addWidget(self._correct, alignment=Align.AlignLeft)
        self._inner.addWidget(self._stack, 1)
        self._inner.addWidget(self._offer, 1)
        for page in (*self._pages.values(), self._conflict):
            self._stack.addWidget(page)
        self._stack.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._accuracy.setWordWrap(False)
        self.add(self._findings, self._guard)

    def _connect(self) -> None:
        for chooser in (self._tabs, self._menu):
            chooser.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._menu.currentIndexChanged.connect(self.turn_to)
        self._tabs.currentChanged.connect(self._menu.setCurrentIndex)
        self._tabs.currentChanged.connect(lambda: self.page_chosen.emit(self.page))
        self._why.clicked.connect(lambda: self.turn_to(Tab.DEDUCTIONS))
        self._correct.clicked.connect(lambda: self.intended.emit(CorrectReplies()))
        self._offer.solve.clicked.connect(self.puzzle_wanted)
        self._offer.reveal.clicked.connect(lambda: self.intended.emit(Unveil()))
        self._guard.accepted.connect(self.help_taken)
        self._guard.declined.connect(self.help_declined)
        for page in (*self._pages.values(), self._conflict):
            page.intended.connect(self.intended)

    def _fit(self) -> None:
        metrics = self.scale.metrics
        self.slim = metrics.small
        self.pad()
        self._inner.setSpacing(round(metrics.analysis_em * (0.3 if metrics.small else 0.55)))
        self._offer_pages()

    def _offer_pages(self) -> None:
        narrow = self.scale.metrics.analysis_narrow
        self._tabs.setVisible(not narrow and not self._veiled)
        self._menu.setVisible(narrow and not self._veiled)

    def show_state(self, presenter: AnalysisPresenter) -> None:
        found, snapshot = presenter.findings, presenter.snapshot
        guarded = bool(found.helped)
        self._findings.setVisible(not guarded)
        self._guard.ask(presenter.before_help() if guarded else "")
        self._count.show_count(found.tally, snapshot.rules)
        self._veiled = found.veiled
        self._offer_pages()
        self._offer.show_state(presenter)
        self._stack.setVisible(not found.veiled)
        exact = all(each.exact for each in found.candidates)
        self._accuracy.setText(self.tr("Exact") if exact else self.tr("Estimates"))
        self._accuracy.setVisible(bool(found.candidates) and self._menu.isHidden())
        solved = found.only_code is not None and not presenter.editor.sheet.won
        self._answer.show_pegs(found.only_code or (), snapshot.alphabet)
        self._answer.setVisible(solved)
        self._why.setVisible(solved and self.page is not Tab.DEDUCTIONS)
        failure = self.tr("The coach could not work this out.") if presenter.findings.failed else ""
        self._trouble.show_text(presenter.trouble() or failure)
        self._correct.setVisible(snapshot.allows(CorrectReplies))
        if found.veiled:
            return
        at_a_loss = found.tally is not None and not found.tally.left and self.page < Tab.GRADES
        page = self._conflict if at_a_loss else self._pages[self.page]
        self._stack.setCurrentWidget(page)
        page.show_state(presenter)
