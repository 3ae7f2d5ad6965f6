"""Walks a strategy's tree from the position on the board, and sums up its games."""

from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QHideEvent

from mastermind_qt.controllers.strategy_tree import Subject, TreeController
from mastermind_qt.engine.limits import MOST_CODES
from mastermind_qt.engine.notation.writing import write_code
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.analysis.intents import Follow
from mastermind_qt.play import intents
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.text import analysis as words
from mastermind_qt.text.board import in_a_list
from mastermind_qt.text.numbers import number
from mastermind_qt.ui.context import Context
from mastermind_qt.ui.screens.analyse.page import PanelPage
from mastermind_qt.ui.screens.analyse.presenter import AnalysisPresenter
from mastermind_qt.ui.screens.analyse.tree_view import StrategyTree
from mastermind_qt.ui.widgets.access import identify
from mastermind_qt.ui.widgets.buttons import Button
from mastermind_qt.ui.widgets.charts import Bar, BarChart
from mastermind_qt.ui.widgets.item_views import Choice
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.layouts import STRETCH, fill, grow, hbox, keep_room

KNUTHS_EXAMPLE = (2, 5, 2, 1)  # the code that his paper cracks


class TreePage(PanelPage):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._presenter: AnalysisPresenter | None = None
        self._too_many = False
        self._strategy = Choice(self.tr("Strategy"), "tree-method", words.tree_strategy_names())
        self._strategy.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._follow = Button(self.tr("Put on the board"), "tree-follow", "link")
        self._meaning, self._line = Text(role="muted"), Text(role="small", identifier="tree-line")
        self._open_line = Button(self.tr("Show"), "tree-show-line", "link")
        self._view = StrategyTree(self.scale)
        self._tree = TreeController(self._view.nodes, context.session.services.jobs, self)
        self._total = Text(role="small", identifier="tree-total")
        self._chart = BarChart(self.appearance)
        identify(self._chart, "tree-lengths")
        self._lay_out()
        self.scale.follow(self._fit)
        self._strategy.currentIndexChanged.connect(self._ask)
        self._tree.changed.connect(self._show_tree)
        self._view.expanded.connect(self._note_expansion)
        self._view.collapsed.connect(self._note_expansion)
        self._view.selectionModel().currentChanged.connect(self._offer_to_follow)
        self._view.enter_pressed.connect(self._follow.click)
        self._follow.clicked.connect(self._put_on_the_board)
        self._open_line.clicked.connect(self._expand_line)

    def _lay_out(self) -> None:
        top = hbox(self._strategy, STRETCH, self._follow)
        line = hbox(grow(self._line), self._open_line)
        fill(self.column, top, self._meaning, line, grow(self._view), self._total, self._chart)
        self.column.addStretch()  # for when there is no tree
        keep_room(self._chart)

    def _fit(self) -> None:
        compact = self.scale.metrics.analysis_compact
        self._meaning.setVisible(not compact)
        self._chart.setFixedHeight(self.scale.px(4.4 if compact else 6))

    def show_state(self, presenter: AnalysisPresenter) -> None:
        self._presenter = presenter
        self._ask()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._tree.show(None, None, watched=False)

    def _ask(self) -> None:
        if self._presenter is None:
            return
        editor, tally = self._presenter.editor, self._presenter.findings.tally
        rules, strategy = editor.sheet.rules, Strategy(self._strategy.currentData())
        left = tally.left if tally else 0
        self._too_many = left > MOST_CODES
        subject = Subject(rules, editor.before, left, strategy) if 0 < left <= MOST_CODES else None
        example = (rules, editor.before, strategy) == (Rules(), (), Strategy.KNUTH)
        code = editor.sheet.code or (KNUTHS_EXAMPLE if example else None)
        self._view.rules, root = rules, self._view.nodes.root
        self._tree.show(subject, code, watched=self.isVisible())
        if self._view.nodes.root is not root:
            self._view.expand(self._view.nodes.index(0, 0))

    def _show_tree(self) -> None:
        root, lengths = self._view.nodes.root, self._tree.lengths
        exact = all(node.choice.exact for node in root.on_view() if node.choice) if root else True
        self._meaning.setText(words.strategy_meaning(Strategy(self._strategy.currentData()), exact))
        self._strategy.setToolTip(self._meaning.text())
        self._show_line()
        self._offer_to_follow()
        self._chart.setVisible(bool(lengths))
        self._view.setVisible(not self._too_many)
        if lengths:
            self._total.setText(words.lengths_in_words(lengths))
            self._show_lengths(lengths)
        elif self._too_many:
            text = self.tr(
                "Too many codes fit to work out a tree. Put replies on the board until at most "
                "{most} are left."
            )
            self._total.setText(text.format(most=number(MOST_CODES)))
        elif self._tree.failed:
            self._total.setText(self.tr("The coach could not work this out."))
        elif lengths is None:
            self._total.setText(self.tr("Playing it against every code…"))
        else:
            self._total.setText(
                self.tr(
                    "There are too many codes to play them all. Put a reply on the board to see "
                    "how long its games are."
                )
            )

    def _show_lengths(self, lengths: dict[int, int]) -> None:
        rows = range(min(lengths), max(lengths) + 1)
        #: Under a bar that counts the codes which are cracked in so many guesses.
        bars = [Bar(self.tr("in %n", None, row), lengths.get(row, 0)) for row in rows]
        said = (
            self.tr("Cracked in {row}: %Ln code(s).", None, wins).format(row=row)
            for row, wins in lengths.items()
        )
        self._chart.show_bars(bars, (), " ".join(said))

    def _show_line(self) -> None:
        path, rules = self._tree.path, self._view.rules
        guesses = in_a_list(write_code(node.choice.guess, rules) for node in path if node.choice)
        #: {guesses} is such as "1122, 1344, 3526".
        text = self.tr("Knuth’s own example: {guesses}.")
        if self._presenter is not None and self._presenter.editor.sheet.code is not None:
            text = self.tr("Its way to your code: {guesses}.")
        self._line.setText(text.format(guesses=guesses) if path else "")
        for part in (self._line, self._open_line):
            part.setVisible(bool(path))

    def _expand_line(self) -> None:
        indexes = list(map(self._view.nodes.index_of, self._tree.path))
        for index in indexes[:-1]:
            self._view.expand(index)
        self._view.setCurrentIndex(indexes[-1])
        self._view.scrollTo(indexes[-1], StrategyTree.ScrollHint.PositionAtCenter)

    def _note_expansion(self, index: QModelIndex) -> None:
        self._tree.set_expanded(self._view.nodes.node(index), self._view.isExpanded(index))

    def _offer_to_follow(self) -> None:
        is_open = self._presenter is not None and self._presenter.snapshot.allows(Follow)
        self._follow.setEnabled(is_open and self._view.currentIndex().isValid())

    def _put_on_the_board(self) -> None:
        """The rows that lead to a node, with its guess as the row in play."""
        node, root = self._view.nodes.node(self._view.currentIndex()), self._view.nodes.root
        if root is not None and node is not root:
            self.intended.emit(Follow(node.clues[len(root.clues) :]))
        if node.choice is not None:
            self.intended.emit(intents.Fill(node.choice.guess))
