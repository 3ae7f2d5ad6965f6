"""Replies and their scoring, in the words of the style and the symbols on show."""

from collections.abc import Iterable

from mastermind_qt.controllers.setting_table import ReplyStyle
from mastermind_qt.engine.alphabets import Alphabet
from mastermind_qt.engine.scoring import Explanation, Feedback
from mastermind_qt.text import translate
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import sentence, symbol_name
from mastermind_qt.text.numbers import all_of


def reply_counts(feedback: Feedback) -> str:
    text = translate("Reply", "{exact} in place, {misplaced} misplaced.")
    return text.format(**feedback._asdict())


def reply_sentence(feedback: Feedback, alphabet: Alphabet) -> str:
    return wording(alphabet).reply(feedback)


def legend(alphabet: Alphabet, style: ReplyStyle) -> list[str]:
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
    lines = wording(alphabet).legend
    return [line.format(peg=peg) for line, peg in zip(lines, pegs, strict=True)]


def reply_explained(row: int, feedback: Feedback, alphabet: Alphabet, style: ReplyStyle) -> str:
    """For someone who has never seen one."""
    exact, misplaced = feedback
    if not exact + misplaced:
        none = translate("Reply", "Guess {row} earned no small pegs, which is good to know.")
        return f"{none.format(row=row + 1)} {sentence(reply_sentence(feedback, alphabet))}"
    first, second = _small_pegs(feedback, style)
    #: {pegs} is such as "2 small black pegs", and "yours" are the pegs of a guess.
    in_place = translate("Reply", "{pegs}: %n of yours is/are in the right place.", None, exact)
    elsewhere = translate(
        "Reply", "{pegs}: %n of yours is/are in the code, but in another place.", None, misplaced
    )
    said = [
        text.format(pegs=pegs)
        for text, pegs, count in ((in_place, first, exact), (elsewhere, second, misplaced))
        if count
    ]
    return "\n".join([*said, translate("Reply", "The reply does not say which of yours.")])


def _small_pegs(feedback: Feedback, style: ReplyStyle) -> tuple[str, str]:
    #: These four begin a sentence. They must not be taken for pegs of the guess.
    if style is ReplyStyle.GREEN_SILVER:
        return (
            translate("Reply", "%n small green peg(s)", None, feedback.exact),
            translate("Reply", "%n small silver peg(s)", None, feedback.misplaced),
        )
    return (
        translate("Reply", "%n small black peg(s)", None, feedback.exact),
        translate("Reply", "%n small white peg(s)", None, feedback.misplaced),
    )


def passes(explanation: Explanation, alphabet: Alphabet, style: ReplyStyle) -> list[str]:
    """Which pegs of a guess were in place, which were misplaced, and which were one too many."""
    exact, misplaced = explanation.pairing.exact, [s for s, _ in explanation.pairing.misplaced]
    first, second = _small_pegs(Feedback(len(exact), len(misplaced)), style)

    def listed(slots: Iterable[int]) -> str:
        text, guess = translate("Passes", "{peg} in slot {slot}"), explanation.guess
        pegs = (text.format(peg=symbol_name(guess[s], alphabet), slot=s + 1) for s in slots)
        return all_of(pegs).spoken

    #: {earned} is such as "2 small black pegs", and {pegs} a list such as "red in slot 1".
    in_place = translate("Passes", "{earned}, for what is in the right place: {pegs}.")
    elsewhere = translate("Passes", "{earned}, for what belongs in another place: {pegs}.")
    unpaid = translate("Passes", "Nothing for {pegs}: each peg of the code is matched only once.")
    spare = [
        slot
        for slot, symbol in enumerate(explanation.guess)
        if symbol in explanation.secret and slot not in (*exact, *misplaced)
    ]
    return [
        in_place.format(earned=first, pegs=listed(exact))
        if exact
        else translate("Passes", "Nothing is in the right place."),
        elsewhere.format(earned=second, pegs=listed(misplaced))
        if misplaced
        else translate("Passes", "Nothing belongs in another place."),
        *([unpaid.format(pegs=listed(spare))] if spare else []),
    ]
