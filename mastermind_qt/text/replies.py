"""Replies and their scoring, in the words of the style and the symbols on show."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.scoring import Explanation, Feedback
from mastermind_qt.engine.variants import Face
from mastermind_qt.text.board import in_a_list, symbol_name

translate = QCoreApplication.translate


def reply_counts(feedback: Feedback) -> str:
    text = translate("Reply", "{exact} in place, {misplaced} misplaced.")
    return text.format(**feedback._asdict())


def reply_sentence(feedback: Feedback, face: Face) -> str:
    if face is Face.DIGITS:
        bulls = translate("Reply", "%n bull(s)", None, feedback.exact)
        cows = translate("Reply", "%n cow(s)", None, feedback.misplaced)
        #: Such as "1 bull and 2 cows".
        return translate("Reply", "{bulls} and {cows}").format(bulls=bulls, cows=cows)
    match feedback:
        case (0, 0) if face is Face.LETTERS:
            text = translate("Reply", "None of those letters is in the code")
        case (0, 0):
            text = translate("Reply", "None of those colours is in the code")
        case (0, _):
            text = translate("Reply", "None in place, {misplaced} in the wrong place")
        case (_, 0):
            text = translate("Reply", "{exact} in place, none in the wrong place")
        case _:
            text = translate("Reply", "{exact} in place, {misplaced} in the wrong place")
    return text.format(**feedback._asdict())


def legend(face: Face, style: ReplyStyle) -> list[str]:
    """What a peg in place means, and a misplaced one."""
    pegs = {
        ReplyStyle.BLACK_WHITE: (
            translate("Legend", "Small black peg"),
            translate("Legend", "Small white peg"),
        ),
        ReplyStyle.GREEN_SILVER: (
            translate("Legend", "Small green peg"),
            translate("Legend", "Small silver peg"),
        ),
    }[style]
    lines = {
        Face.COLOURS: (
            #: {peg} is a label, such as "Small black peg", in all of these.
            translate("Legend", "{peg}: right colour, right place"),
            translate("Legend", "{peg}: right colour, wrong place"),
        ),
        Face.LETTERS: (
            translate("Legend", "{peg}: right letter, right place"),
            translate("Legend", "{peg}: right letter, wrong place"),
        ),
        Face.DIGITS: (
            translate("Legend", "{peg}, a bull: right digit, right place"),
            translate("Legend", "{peg}, a cow: right digit, wrong place"),
        ),
    }[face]
    return [line.format(peg=peg) for line, peg in zip(lines, pegs, strict=True)]


def passes(explanation: Explanation, face: Face, style: ReplyStyle) -> list[str]:
    """What each of the two passes of the scoring found."""
    exact, misplaced = explanation.pairing.exact, [s for s, _ in explanation.pairing.misplaced]
    #: {pegs} is a list such as "red in slot 1, blue in slot 3", in all of these.
    first = translate("Passes", "First pass: %n black, for {pegs}.", None, len(exact))
    second = translate("Passes", "Second pass: %n white, for {pegs}.", None, len(misplaced))
    if face is Face.DIGITS:
        first = translate("Passes", "First pass: %n bull(s), for {pegs}.", None, len(exact))
        second = translate("Passes", "Second pass: %n cow(s), for {pegs}.", None, len(misplaced))
    elif style is ReplyStyle.GREEN_SILVER:
        first = translate("Passes", "First pass: %n green, for {pegs}.", None, len(exact))
        second = translate("Passes", "Second pass: %n silver, for {pegs}.", None, len(misplaced))

    def listed(slots: Iterable[int]) -> str:
        text, guess = translate("Passes", "{peg} in slot {slot}"), explanation.guess
        return in_a_list(text.format(peg=symbol_name(guess[s], face), slot=s + 1) for s in slots)

    return [
        first.format(pegs=listed(exact))
        if exact
        else translate("Passes", "First pass: nothing is in place."),
        second.format(pegs=listed(misplaced))
        if misplaced
        else translate("Passes", "Second pass: nothing is misplaced."),
    ]
