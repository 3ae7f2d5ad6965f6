"""What the board, the narrator and the steps are told of an analysis."""

from collections.abc import Mapping

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.models.coach import Coaching
from mastermind_qt.models.evidence import Evidence, of_misfit, of_step
from mastermind_qt.modes.analysis.intents import Tab
from mastermind_qt.modes.analysis.mode import Analysis, AnalysisDetail
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.deductions import Deduction
from mastermind_qt.text import analysis as words
from mastermind_qt.text.board import pegs_name
from mastermind_qt.text.review import shown_misfit
from mastermind_qt.ui.modes.presenter import Presenter

translate = QCoreApplication.translate


class AnalysisPresenter(Presenter):
    mode = Analysis

    def __init__(self, snapshot: Snapshot, coaching: Coaching) -> None:
        super().__init__(snapshot, coaching)
        self.detail = snapshot.detail_as(AnalysisDetail)
        self.editor, self.found = self.detail.editor, self.detail.findings

    def name(self) -> str:
        return translate("Analysis", "Analyse")

    def subtitle(self) -> list[str]:
        return [words.board_name(self.snapshot.rules)]

    def headline(self) -> str:
        editor = self.editor
        if editor.setting_code:
            return translate("Analysis", "Fill in the code, and new rows will score themselves.")
        if editor.open_row is not None:
            text = translate(
                "Analysis", "This is the moment before row {row}. Enter keeps a change to it."
            )
            return text.format(row=editor.open_row + 1)
        if editor.sheet.won:
            return translate("Analysis", "This game is won. Click any row to look into it.")
        if not editor.has_room:
            return translate("Analysis", "The board is full. Click any row to look into it.")
        if editor.guess is not None:
            return translate(
                "Analysis", "Set its reply below, or type both numbers, and press Enter."
            )
        if not editor.sheet.clues:
            return translate(
                "Analysis", "Enter or paste any game, from a real board or another app."
            )
        return translate("Analysis", "Fill the next row, or click a row to change it.")

    def trouble(self) -> str:
        """What is wrong with the rows, if anything is."""
        sheet = self.editor.sheet
        if wrong := sheet.true_replies:
            return words.wrong_replies(wrong)
        return words.conflict_in_words(self.found.conflict, sheet) if self.found.conflict else ""

    def before_help(self) -> str:
        return translate(
            "Analysis",
            "These rows are from a game that you have not finished. Analysing them counts as "
            "help, and a win with help sets no record.",
        )

    def finding(self) -> str:
        found = self.found
        if self.detail.helped:
            return self.before_help()
        if self.editor.sheet.true_replies or (
            found.conflict and found.conflict.replies is not None
        ):
            return self.trouble()
        if found.only_code is not None:
            code = pegs_name(found.only_code, self.snapshot.alphabet)
            return translate("Analysis", "Only one code fits: {pegs}.").format(pegs=code)
        if found.tally is None or found.tally.left < 2:
            return ""
        return translate("Analysis", "%Ln code(s) fit(s).", None, found.tally.left)

    def steps(self) -> tuple[Deduction, ...]:
        return self.found.solution.steps if self.found.solution else ()

    def chosen_step(self) -> int | None:
        chosen = self.coaching.reading.step
        return chosen if chosen is not None and chosen < len(self.steps()) else None

    def counts(self) -> tuple[int | None, ...]:
        return self.found.counts

    def true_replies(self) -> Mapping[int, Feedback]:
        return self.editor.sheet.true_replies

    def evidence(self) -> Evidence:
        row, clues = self.editor.open_row, self.snapshot.clues
        if (step := self.chosen_step()) is not None:
            return of_step(self.steps()[step], clues)
        if rows := self.true_replies() or (self.found.conflict and self.found.conflict.rows):
            return Evidence(frozenset(rows))
        if row is not None and self.editor.guess == clues[row].guess:
            verdict = self.found.verdicts.get(row)
            if self.detail.page is Tab.GRADES and verdict and (misfit := shown_misfit(verdict)):
                return of_misfit(misfit, row, clues)
        return Evidence()
