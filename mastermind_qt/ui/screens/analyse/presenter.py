"""What the board, the narrator and the steps are told of an analysis."""

from mastermind_qt.models.board import Update
from mastermind_qt.modes.analysis.findings import AnalysisFindings
from mastermind_qt.modes.analysis.mode import AnalysisDetail
from mastermind_qt.text import analysis as words
from mastermind_qt.text import translate
from mastermind_qt.text.board import pegs_name
from mastermind_qt.text.variants import variant_name
from mastermind_qt.ui.presenter import Presenter


class AnalysisPresenter(Presenter):
    def __init__(self, update: Update) -> None:
        super().__init__(update)
        self.findings: AnalysisFindings = update.findings.as_kind(AnalysisFindings)
        self.detail = self.snapshot.detail_as(AnalysisDetail)
        self.editor = self.detail.editor

    def name(self) -> str:
        return translate("Analysis", "Analyse")

    def subtitle(self) -> list[str]:
        return [variant_name(self.snapshot.rules)]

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
        rows, possible = self.findings.conflict, self.findings.possible_replies
        return words.conflict_in_words(rows, possible, sheet) if rows else ""

    def before_help(self) -> str:
        return translate(
            "Analysis",
            "These rows are from a game that you have not finished. Analysing them counts as "
            "help, and a win with help sets no record.",
        )

    def offer(self) -> str:
        return translate("Analysis", "Just one code fits these rows. Would you like to find it?")

    def finding(self) -> str:
        found = self.findings
        if found.helped:
            return self.before_help()
        if found.veiled:
            return self.offer() if found.tally else ""
        if self.snapshot.true_replies or found.possible_replies is not None:
            return self.trouble()
        if found.only_code is not None:
            code = pegs_name(found.only_code, self.snapshot.alphabet)
            return translate("Analysis", "Only one code fits: {pegs}.").format(pegs=code)
        if found.tally is None or found.tally.left < 2:
            return ""
        return translate("Analysis", "%Ln code(s) fit(s).", None, found.tally.left)
