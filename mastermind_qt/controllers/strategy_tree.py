"""Asks the solver for just those nodes of a strategy's tree that are on view."""

from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from mastermind_qt.controllers.jobs import Jobs, Urgency
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.sheet import Clues
from mastermind_qt.models.strategy_tree import Node, TreeModel
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.protocol.questions import NextGuess, PlayOut, Question


class Subject(NamedTuple):
    rules: Rules
    clues: Clues
    codes: int
    strategy: Strategy


class TreeController(QObject):
    changed = Signal()

    def __init__(self, model: TreeModel, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._jobs = model, jobs
        self.subject: Subject | None = None
        self._code: Code | None = None
        self._watched = False
        self.lengths: dict[int, int] | None = None
        self.failed = False
        jobs.answered.connect(self._refresh)

    @property
    def path(self) -> list[Node]:
        """Returns the nodes that lead to the traced code, once they are all known."""
        root, code = self._model.root, self._code
        path = root.path_to(code) if root and code else []
        return path if path and path[-1].choice and path[-1].choice.guess == code else []

    def show(self, subject: Subject | None, code: Code | None, *, watched: bool) -> None:
        """Unless it is `watched`, the tree stays as it is and asks for nothing."""
        self._code, self._watched = code, watched
        if watched and subject != self.subject:
            self.subject, self.lengths = subject, None
            self._model.plant(subject and Node(subject.clues, subject.codes))
        self._refresh()

    def set_expanded(self, node: Node, expanded: bool) -> None:
        node.expanded = expanded
        self._refresh()

    def _refresh(self) -> None:
        wanted: list[Question[Any]] = []
        if self._watched and self.subject is not None:
            rules, clues, _, strategy = self.subject
            asked = self._open_questions(rules, strategy)
            while self._take_answers(asked):
                asked = self._open_questions(rules, strategy)
            spread = PlayOut(rules, clues, (), strategy, any_word=True)
            self.lengths = self._jobs.answer(spread)
            wanted = [*asked.values(), spread]
        self._jobs.want(self, Urgency.AWAITED, wanted)
        self.failed = any(map(self._jobs.failed, wanted))
        if self._watched:
            self.changed.emit()

    def _open_questions(self, rules: Rules, strategy: Strategy) -> dict[Node, NextGuess]:
        root = self._model.root
        nodes = [*root.on_view(), *(root.path_to(self._code) if self._code else ())] if root else []
        return {
            node: NextGuess(rules, node.clues, (), strategy, any_word=True)
            for node in nodes
            if node.choice is None and not node.won
        }

    def _take_answers(self, asked: dict[Node, NextGuess]) -> bool:
        """Returns whether there were any."""
        answers = {node: self._jobs.answer(question) for node, question in asked.items()}
        for node, choice in answers.items():
            if choice is not None and node.choice is None:
                self._model.grow(node, choice)
        return any(answers.values())
