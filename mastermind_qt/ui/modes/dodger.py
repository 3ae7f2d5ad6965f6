"""The Dodger, and where a perfect game against it slipped away."""

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.limits import MOST_CODES
from mastermind_qt.engine.rules import Rules
from mastermind_qt.modes.dodger import Dodger, DodgerFindings
from mastermind_qt.text import translate
from mastermind_qt.ui.modes.description import Description, InHistory, Tile
from mastermind_qt.ui.paint.emblems import cluster
from mastermind_qt.ui.paint.rows import HIDDEN
from mastermind_qt.ui.presenter import PanelContents, Presenter, Result, Status


class DodgerPresenter(Presenter):
    dodged = True

    def name(self) -> str:
        return translate("Dodger", "The Dodger")

    def status(self) -> Status:
        usual, caveat = super().status(), _caveat(self.snapshot.rules)
        if self.snapshot.clues:
            return usual._replace(detail=caveat or usual.detail)
        lead = translate("Dodger", "Leave the Dodger only one code, and play it")
        return Status(usual.caption, lead, caveat or describe().goal)

    def panel(self) -> PanelContents:
        to_tell = not self.snapshot.clues and bool(_caveat(self.snapshot.rules))
        return super().panel()._replace(needs_status=to_tell)

    def result(self) -> Result:
        count, found = len(self.snapshot.clues), self.findings.as_kind(DodgerFindings)
        won, line = self.snapshot.outcome is Outcome.WON, ""
        graded = found.graded or {}
        if found.slip is not None:
            row, more = found.slip
            #: {perfect} and %n are numbers of guesses.
            line = translate(
                "Dodger",
                "A win in {perfect} slipped away at guess {row}: after it, the Dodger could force"
                " %n more.",
                None,
                more,
            )
            line = line.format(perfect=found.perfect, row=row + 1)
            if row in graded and not graded[row].poor:
                line += " " + translate(
                    "Dodger",
                    "That guess is good on average, which is what its grade says, but the Dodger "
                    "gives you the worst case.",
                )
        elif found.perfect is not None and won:
            line = translate("Dodger", "A perfect game: nobody can do it in fewer.")
            if any(verdict.poor for verdict in graded.values()):
                line += " " + translate(
                    "Dodger", "The grades say how your guesses would do if the code stayed put."
                )
        elif won:
            line = translate("Dodger", "You left it no other code to run to.")
        #: The number of guesses.
        caught = translate("Dodger", "Cornered in %n!", None, count)
        headline = caught if won else translate("Dodger", "The Dodger got away")
        return Result(headline, line, waits=found.perfect is None or not graded)


def _caveat(rules: Rules) -> str:
    if rules.secret_count <= MOST_CODES:
        return ""
    return translate(
        "Dodger", "With so many codes the Dodger cannot look ahead. It only keeps plenty in play."
    )


def describe() -> Description:
    line = translate("Dodger", "It keeps changing its code")
    return Description(
        Dodger,
        DodgerPresenter,
        Tile(translate("Dodger", "The Dodger"), line, cluster(2, HIDDEN, 1, 0, HIDDEN)),
        goal=translate(
            "Dodger",
            "The Dodger never lies, but it keeps changing its code. It picks at random among "
            "the replies that help you least.",
        ),
        caveat=_caveat,
        history=InHistory(translate("Dodger", "{variant}, Dodger")),
    )
