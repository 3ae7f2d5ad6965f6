"""The hint or the build that is under way, and what it does to the row and the notebook."""

from typing import NamedTuple, Self

from mastermind_qt.play.draft import Draft
from mastermind_qt.play.notebook import plain_marks
from mastermind_qt.play.notebook_editor import NotebookEditor
from mastermind_qt.protocol.building import Build
from mastermind_qt.protocol.questions import BuildGuess, FindHint


class Hinting(NamedTuple):
    """The question keeps the marks that it was asked with, so the hint stays once it is written."""

    question: FindHint
    told: bool = False
    written: bool = False


class Building(NamedTuple):
    """The coach borrows the pencil. The notebook goes back to how it was `before` afterwards."""

    question: BuildGuess
    before: NotebookEditor
    line: int = 0  # the last that is on show
    drawn: int | None = None  # the line up to which the row and the notebook are pencilled

    def stepped(self, offset: int) -> Self:
        return self._replace(line=max(0, self.line + offset))

    def following(self, notebook: NotebookEditor) -> Self:
        """What the player changes outlasts the build, unless it is in the borrowed pencil."""
        if self.drawn is None:
            return self._replace(before=notebook)
        own = self.before.now._replace(ink=notebook.now.ink)
        return self._replace(before=self.before._replace(now=own))

    def notebook(self, build: Build) -> NotebookEditor:
        facts = (mark for line in build.lines[: self.line + 1] for mark in line.marks)
        pencil = tuple(plain_marks(facts, self.question.rules))
        return NotebookEditor(self.before.now._replace(pencil=pencil))

    def draft(self, build: Build, draft: Draft) -> Draft:
        return draft.filled_with(build.lines[self.line].pegs)
