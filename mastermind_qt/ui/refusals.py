"""Why something cannot be done, in sentences."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.variants import face_of
from mastermind_qt.models.names import code_in_prose, key_range
from mastermind_qt.play.occasions import Riddle
from mastermind_qt.play.refusal import Misfit, Reason, Refusal
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.ui.wording import symbol_words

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
    pegs, face = snapshot.draft.pegs if snapshot.draft else (), face_of(snapshot.rules)
    text = {
        Reason.ALREADY_PLAYED: (
            translate("Refusal", "That is row {row}, and its reply shows that it is not the code.")
            if isinstance(snapshot.occasion, Riddle)
            else translate("Refusal", "You played that in row {row}.")
        ),
        Reason.NOT_A_WORD: translate("Refusal", "I do not know the word {word}. Try another."),
        Reason.NOT_A_SECRET_WORD: (
            translate("Refusal", "The computer would never guess {word}. Try another.")
            if snapshot.opponent
            else translate(
                "Refusal", "{word} is not one of the everyday words that can be the code."
            )
        ),
        Reason.ROW_INCOMPLETE: (
            translate("Refusal", "Slot {slot} is still empty.")
            if len(gaps) == 1
            else translate("Refusal", "{gaps} slots are still empty.")
        ),
        Reason.ROW_FULL: translate("Refusal", "The row is full. Check it, or choose a slot."),
        Reason.REPEATS_FORBIDDEN: translate(
            "Refusal", "In this game a guess may not repeat a {colour}."
        ),
        Reason.CODE_REPEATS: translate(
            "Refusal", "In this game the code may not repeat a {colour}."
        ),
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
        row=next((row for row, clue in enumerate(snapshot.clues, 1) if clue.guess == pegs), 0),
        slot=gaps[0] + 1 if gaps else 0,
        length=snapshot.rules.length,
        misfit=refused.misfit and misfit(refused.misfit),
        word=code_in_prose(tuple(peg or 0 for peg in pegs), face),
        **key_range(snapshot.rules),
        **symbol_words(face),
    )
