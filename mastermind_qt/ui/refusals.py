"""Why something cannot be done, in sentences."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.models.board import Misfit, Reason, Refusal, Snapshot
from mastermind_qt.models.names import symbol_key

translate = QCoreApplication.translate


def misfit(why: Misfit) -> str:
    if why.row is None:
        return translate("Refusal", "This cannot be the code, which has no repeats.")
    return translate(
        "Refusal",
        "This cannot be the code: guess {row} would have had {0} in place, {1} misplaced.",
    ).format(*why.would_be, row=why.row + 1)


def refusal(refused: Refusal, snapshot: Snapshot) -> str:
    gaps = snapshot.draft.gaps if snapshot.draft else []
    text = {
        Reason.ROW_INCOMPLETE: (
            translate("Refusal", "Slot {slot} is still empty.")
            if len(gaps) == 1
            else translate("Refusal", "{gaps} slots are still empty.")
        ),
        Reason.ROW_FULL: translate("Refusal", "The row is full. Check it, or choose a slot."),
        Reason.REPEATS_FORBIDDEN: translate("Refusal", "In this game a guess may not repeat."),
        Reason.CODE_REPEATS: translate("Refusal", "In this game the code may not repeat."),
        Reason.NO_SUCH_SYMBOL: translate("Refusal", "The colours are on keys {first} to {last}."),
        Reason.NO_PEG: translate("Refusal", "Place a peg first."),
        Reason.ONLY_HELD_PEGS: translate("Refusal", "Only held pegs are left. Release one first."),
        Reason.HELD_PEG_IN_THE_WAY: translate(
            "Refusal", "That would replace a held peg. Release it first."
        ),
        Reason.CANNOT_BE_THE_CODE: translate("Refusal", "Hard mode. {misfit}"),
        Reason.TOO_MANY_REPLY_PEGS: translate("Refusal", "A reply has {length} pegs at most."),
        Reason.ONE_MISPLACED: translate(
            "Refusal", "If all the others are in place, the last peg has nowhere else to go."
        ),
        Reason.IMPOSSIBLE_REPLY: translate(
            "Refusal", "No code would give that reply to this guess."
        ),
    }[refused.reason]
    return text.format(
        gaps=len(gaps),
        slot=gaps[0] + 1 if gaps else 0,
        first=symbol_key(0),
        last=symbol_key(snapshot.rules.symbols - 1),
        length=snapshot.rules.length,
        misfit=refused.misfit and misfit(refused.misfit),
    )
