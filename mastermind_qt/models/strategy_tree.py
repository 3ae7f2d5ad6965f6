"""A strategy's tree. A node has children only once the solver has named its guess."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import cast

from PySide6.QtCore import QAbstractItemModel, QModelIndex, Qt

from mastermind_qt.engine import score
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.sheet import Clues
from mastermind_qt.models.codes import ROOT, Index
from mastermind_qt.protocol.answers import Candidate

Role = Qt.ItemDataRole


@dataclass(eq=False)
class Node:
    """The position after `clues`, and the strategy's `choice` there."""

    clues: Clues
    codes: int
    parent: "Node | None" = None
    choice: Candidate | None = None
    children: "list[Node]" = field(default_factory=list)
    expanded: bool = False

    @property
    def reply(self) -> Feedback | None:
        """The root has no reply that led to it."""
        return self.clues[-1].feedback if self.parent else None

    @property
    def won(self) -> bool:
        return bool(self.clues) and self.clues[-1].won

    def on_view(self) -> "Iterator[Node]":
        yield self
        for child in self.children if self.expanded else ():
            yield from child.on_view()

    def path_to(self, code: Code) -> "list[Node]":
        """Returns the path as far as it is known. It is empty if the code does not fit."""
        if any(score(code, guess) != reply for guess, reply in self.clues):
            return []
        if self.choice is None or self.choice.guess == code:
            return [self]
        return [self, *(node for child in self.children for node in child.path_to(code))]


class TreeModel(QAbstractItemModel):
    """The first column is drawn by a delegate, so its text is only spoken."""

    def __init__(self, texts: Sequence[Callable[[Node], str]]) -> None:
        super().__init__()
        self._texts = texts
        self.root: Node | None = None

    def plant(self, root: Node | None) -> None:
        self.beginResetModel()
        self.root = root
        self.endResetModel()

    def grow(self, node: Node, choice: Candidate) -> None:
        node.choice, index = choice, self.index_of(node)
        if node.codes > 1:
            self.beginInsertRows(index, 0, len(choice.split) - 1)
            node.children = [
                Node((*node.clues, Clue(choice.guess, reply)), codes, node)
                for reply, codes in choice.split.items()
            ]
            self.endInsertRows()
        self.dataChanged.emit(index, index.siblingAtColumn(len(self._texts) - 1))

    def node(self, index: Index) -> Node:
        return cast("Node", index.internalPointer())

    def index_of(self, node: Node) -> QModelIndex:
        return self.createIndex(node.parent.children.index(node) if node.parent else 0, 0, node)

    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        if not self.hasIndex(row, column, parent):
            return ROOT
        node = self.node(parent).children[row] if parent.isValid() else self.root
        return self.createIndex(row, column, node)

    def parent(self, index: Index = ROOT) -> QModelIndex:  # type: ignore[override]
        above = self.node(index).parent if index.isValid() else None
        return ROOT if above is None else self.index_of(above)

    def hasChildren(self, parent: Index = ROOT) -> bool:
        if not parent.isValid():
            return self.root is not None
        return not parent.column() and self.node(parent).codes > 1

    def rowCount(self, parent: Index = ROOT) -> int:
        if not parent.isValid():
            return int(self.root is not None)
        return 0 if parent.column() else len(self.node(parent).children)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self._texts)

    def data(self, index: Index, role: int = 0) -> object:
        if role == Role.AccessibleTextRole or (role == Role.DisplayRole and index.column()):
            return self._texts[index.column()](self.node(index))
        if role == Role.TextAlignmentRole:
            return int(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return None
