"""Why something cannot be done, in sentences."""

from mastermind_qt.play.draft import Draft
from mastermind_qt.play.refusal import Reason, Refusal
from mastermind_qt.play.snapshot import Snapshot
from mastermind_qt.text import translate
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import code_in_prose, key_range
from mastermind_qt.text.misfits import misfit


def refusal(refused: Refusal, snapshot: Snapshot) -> str:
    draft, said = snapshot.draft or Draft(()), wording(snapshot.alphabet)
    unfilled = translate("Refusal", "%n slot(s) are still empty.", None, len(draft.gaps))
    if len(draft.gaps) == 1:
        unfilled = translate("Refusal", "Slot {slot} is still empty.")
    text = {
        Reason.IN_INK: translate("Refusal", "That mark is in ink. Stop supposing to change it."),
        Reason.NOTHING_MARKED: translate("Refusal", "Mark a colour first."),
        Reason.NOTHING_COUNTED: translate("Refusal", "This guess earns at least one small peg."),
        Reason.ALREADY_PLAYED: translate("Refusal", "You played that in row {row}."),
        Reason.ALREADY_GIVEN: translate(
            "Refusal", "That is row {row}, and its reply shows that it is not the code."
        ),
        Reason.NOT_A_WORD: said.not_a_word,
        Reason.NOT_A_SECRET_WORD: said.not_a_secret,
        Reason.NEVER_GUESSED: translate(
            "Refusal", "The computer would never guess {word}. Try another."
        ),
        Reason.ROW_INCOMPLETE: f"{unfilled} {said.how_to_fill}".rstrip(),
        Reason.ROW_FULL: translate("Refusal", "The row is full. Check it, or choose a slot."),
        Reason.REPEATS_FORBIDDEN: said.guess_repeats,
        Reason.CODE_REPEATS: said.code_repeats,
        Reason.NO_SUCH_SYMBOL: said.no_such_key,
        Reason.NO_PEG: translate("Refusal", "Place a peg first."),
        Reason.ONLY_HELD_PEGS: translate("Refusal", "Only held pegs are left. Release one first."),
        Reason.HELD_PEG_IN_THE_WAY: translate(
            "Refusal", "That would replace a held peg. Release it first."
        ),
        #: {reason} is some whole sentences.
        Reason.CANNOT_BE_THE_CODE: translate(
            "Refusal", "This cannot be the code, so hard mode does not allow it. {reason}"
        ),
        Reason.TOO_MANY_REPLY_PEGS: translate(
            "Refusal", "A reply has %n peg(s) at most.", None, snapshot.rules.length
        ),
        Reason.ONE_MISPLACED: translate(
            "Refusal", "If all the others are in place, the last peg has nowhere else to go."
        ),
        Reason.IMPOSSIBLE_REPLY: translate(
            "Refusal", "No code would give that reply to this guess."
        ),
    }[refused.reason]
    return text.format(
        row=next((n for n, clue in enumerate(snapshot.clues, 1) if clue.guess == draft.pegs), 0),
        slot=min(draft.gaps, default=0) + 1,
        reason=refused.misfit and misfit(refused.misfit, snapshot.rules, snapshot.clues).spoken,
        word=code_in_prose(tuple(peg or 0 for peg in draft.pegs), snapshot.alphabet),
        **key_range(snapshot.rules),
    )
