"""The one fact that a guess goes against, in sentences."""

from collections.abc import Sequence

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.misfit import Breach, Misfit
from mastermind_qt.engine.rules import Rules
from mastermind_qt.play.findings import Findings
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.protocol.deductions import Fact, not_at
from mastermind_qt.text import facts, inline, steps, translate
from mastermind_qt.text.numbers import all_of, either_of
from mastermind_qt.text.sentences import Sentence, Words, fill, paragraph


def misfit(why: Misfit, rules: Rules, clues: Sequence[Clue]) -> Sentence:
    """It speaks of the guess as "it"."""
    symbols = [why.guess[slot] for slot in why.slots]
    if why.breach is Breach.UNCOVERED:
        text = translate("Misfit", "It has {peg} in slot {slot}, where you uncovered another peg.")
        return fill(text, peg=inline.peg(symbols[0], rules), slot=why.slots[0] + 1)
    if why.row is None:
        #: In all of these, "it" is a guess, and {pegs} is a list of colours, digits or letters.
        text = translate("Misfit", "It has {pegs}, and nothing is in the code twice.")
        return fill(text, pegs=inline.pegs(symbols, rules))
    distinct = list(dict.fromkeys(symbols))
    kept = [not_at(s, (slot for slot in why.slots if why.guess[slot] == s)) for s in distinct]
    clue = clues[why.row]
    values = {
        "row": inline.row_with_reply(why.row, clue.feedback, rules),
        "pegs": inline.pegs(distinct if why.breach is Breach.HAS_ABSENT else symbols, rules),
        "either": either_of(inline.peg(symbol, rules) for symbol in distinct),
        "kept": all_of(facts.pegs_in_slots(kept, rules)),
    }
    return paragraph(fill(text, **values) for text in _sentences(why.breach, clue, kept, rules))


def _sentences(breach: Breach, clue: Clue, kept: list[Fact], rules: Rules) -> list[Words]:
    exact, earned = clue.feedback.exact, sum(clue.feedback)
    symbols = [fact.symbols[0] for fact in kept]
    has = translate("Misfit", "It has {pegs}.")
    #: {kept} is a list such as "red (slot 1) and blue (slot 3)".
    keeps = translate("Misfit", "It has {kept}, just as row {row} does.")
    match breach:
        case Breach.HAS_ABSENT:
            absent = (not_at(symbol, range(rules.length)) for symbol in symbols)
            return [has, steps.no_pegs(), facts.conclusion(absent, rules)]
        case Breach.KEEPS_WRONG:
            return [keeps, translate("Misfit", "But no peg of that row is in place.")]
        case Breach.KEEPS_TOO_MANY:
            return [
                keeps,
                translate("Misfit", "But only %n peg(s) of that row is/are in place.", None, exact),
            ]
        case Breach.SHARES_TOO_MANY if all(
            s in symbols and clue.guess.count(s) > earned for s in clue.guess
        ):
            return [
                has,
                translate(
                    "Misfit",
                    "Row {row} earned %n small peg(s), so only %n peg(s) of the code is/are "
                    "{either}.",
                    None,
                    earned,
                ),
            ]
        case Breach.SHARES_TOO_MANY:
            return [
                translate(
                    "Misfit",
                    "It shares {pegs} with row {row}. That row earned %n small peg(s), so the "
                    "code shares only %n peg(s) with it.",
                    None,
                    earned,
                )
            ]
        case Breach.SHARES_TOO_FEW:
            fact = translate(
                "Misfit",
                "Row {row} earned %n small peg(s), so the code shares %n peg(s) with it.",
                None,
                earned,
            )
            some = translate("Misfit", "This guess shares only {pegs}.")
            return [fact, some if kept else translate("Misfit", "This guess shares none.")]
    fact = translate(
        "Misfit",
        "Row {row} has %n peg(s) in place, so the code has %n of its pegs in the same slot(s).",
        None,
        exact,
    )
    some = translate("Misfit", "This guess keeps only {kept}.")
    return [fact, some if kept else translate("Misfit", "This guess keeps none in the same slot.")]


def trial_in_words(snapshot: Snapshot, found: Findings) -> Sentence:
    """How the row in play fares against the others. It is empty unless the row is being tried."""
    if not found.trial:
        return Sentence()
    if found.misfit is None:
        return paragraph(
            [translate("Misfit", "Your row fits every reply, so it could be the code.")]
        )
    why = misfit(found.misfit[0], snapshot.rules, snapshot.clues)
    return paragraph([translate("Misfit", "Your row cannot be the code."), why])
