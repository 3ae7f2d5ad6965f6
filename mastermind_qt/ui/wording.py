"""Replies and their scoring, in the words of the style and the symbols on show."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.controllers.settings import ReplyStyle
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.variants import Face
from mastermind_qt.models.names import symbol_name
from mastermind_qt.play.snapshot import Explanation
from mastermind_qt.ui.paint.appearance import Appearance

translate = QCoreApplication.translate


def symbol_words(face: Face) -> dict[str, str]:
    """The values of {colour} and {colours}, for texts that serve letters and digits too."""
    one, many = {
        Face.COLOURS: (translate("Words", "colour"), translate("Words", "colours")),
        Face.DIGITS: (translate("Words", "digit"), translate("Words", "digits")),
        Face.LETTERS: (translate("Words", "letter"), translate("Words", "letters")),
    }[face]
    return {"colour": one, "colours": many}


def words(appearance: Appearance) -> dict[str, str]:
    """Those, and the values of {black} and {white}."""
    black, white = translate("Words", "black"), translate("Words", "white")
    if appearance.reply_style is ReplyStyle.GREEN_SILVER:
        black, white = translate("Words", "green"), translate("Words", "silver")
    return {"black": black, "white": white, **symbol_words(appearance.face)}


def knows_best_opening(rules: Rules) -> bool:
    """That is 1123, on the classic board, wherever it may be played."""
    return (rules.length, rules.symbols) == (4, 6) and rules.rows > 3 and _may_repeat(rules)


def opening(rules: Rules) -> str:
    if rules.words:
        return translate("Tip", "Open with five different, common letters.")
    if not _may_repeat(rules):
        return translate("Tip", "Every opening is as good as any other.")
    if knows_best_opening(rules):
        return translate("Tip", "The best opening is a pair and two singles: red red blue green.")
    return translate("Tip", "Opening with more than one colour usually tells you more.")


def _may_repeat(rules: Rules) -> bool:
    return rules.repeats or (rules.guess_repeats and not rules.hard)


def _cattle(feedback: Feedback) -> tuple[str, str]:
    bulls = translate("Reply", "1 bull") if feedback.exact == 1 else translate("Reply", "{0} bulls")
    cows = (
        translate("Reply", "1 cow") if feedback.misplaced == 1 else translate("Reply", "{1} cows")
    )
    return bulls.format(*feedback), cows.format(*feedback)


def reply_sentence(feedback: Feedback, face: Face) -> str:
    if face is Face.DIGITS:
        return translate("Reply", "{0} and {1}").format(*_cattle(feedback))
    match feedback:
        case (0, 0):
            text = translate("Reply", "None of those {colours} is in the code")
        case (0, _):
            text = translate("Reply", "None in place, {misplaced} in the wrong place")
        case (_, 0):
            text = translate("Reply", "{exact} in place, none in the wrong place")
        case _:
            text = translate("Reply", "{exact} in place, {misplaced} in the wrong place")
    return text.format(**feedback._asdict(), **symbol_words(face))


def passes(explanation: Explanation, appearance: Appearance) -> tuple[str, str]:
    """What each of the two passes of the scoring found."""
    guess, pairing, kinds = explanation.guess, explanation.pairing, words(appearance)
    in_slot = translate("Passes", "{peg} in slot {slot}")

    def found(slots: list[int], kind: str, as_cattle: str) -> str:
        earned = as_cattle if appearance.face is Face.DIGITS else f"{len(slots)} {kind}"
        if not slots:
            none = translate("Passes", "no {kind} peg").format(kind=kind)
            return earned if appearance.face is Face.DIGITS else none
        pegs = (
            in_slot.format(peg=symbol_name(guess[s], appearance.face), slot=s + 1) for s in slots
        )
        listed = translate("Passes", ", ").join(pegs)
        return translate("Passes", "{earned}, for {pegs}").format(earned=earned, pegs=listed)

    bulls, cows = _cattle(pairing.feedback)
    exact = found(list(pairing.exact), kinds["black"], bulls)
    misplaced = found([slot for slot, _ in pairing.misplaced], kinds["white"], cows)
    return (
        translate("Passes", "First pass: {found}.").format(found=exact),
        translate("Passes", "Second pass: {found}.").format(found=misplaced),
    )
