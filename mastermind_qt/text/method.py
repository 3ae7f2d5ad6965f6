"""The words of the method card, on the screen and on paper."""

from typing import NamedTuple

from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.learn import method
from mastermind_qt.learn.method import CLASSIC, OPENING, SECOND_GUESSES, Part
from mastermind_qt.models.board import Update
from mastermind_qt.text import inline, translate
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import sentence
from mastermind_qt.text.numbers import decimal
from mastermind_qt.text.sentences import Sentence, Words, fill, paragraph


class PartInWords(NamedTuple):
    heading: str
    words: Words


def card_title() -> str:
    return translate("Method", "The method on one card")


def promise() -> str:
    return translate(
        "Method",
        "In Classic, this method needs {average} guesses a game on average. Knuth’s method, which "
        "takes a computer, needs {knuth}.",
    ).format(average=decimal(method.AVERAGE, 2), knuth=decimal(method.KNUTHS_AVERAGE, 2))


def other_board() -> str:
    return translate(
        "Method",
        "The card’s opening and second guesses are for Classic with repeats. Here, use the rest "
        "of it from your first guess.",
    )


def price() -> str:
    return translate("Method", "Playing with the card open counts as help.")


def parts_in_words(rules: Rules) -> dict[Part, PartInWords]:
    """Only the parts that hold on this board, in order."""
    parts = {}
    if method.is_made_for(rules):
        parts[Part.OPENING] = PartInWords(
            translate("Method", "Open with a pair and two singles"),
            fill(translate("Method", "Play {code}."), code=inline.code(OPENING, CLASSIC)),
        )
        parts[Part.SECOND_GUESS] = PartInWords(
            translate("Method", "Look up your second guess"),
            translate("Method", "Find the reply to that opening, and play the guess beside it."),
        )
    fit = translate(
        "Method",
        "Play a guess that fits: if it were the code, every row would get the reply that it got.",
    )
    how = translate(
        "Method",
        "To find such a guess, go through the rows: keep as many pegs as were in place, move as "
        "many as were misplaced, and drop the rest.",
    )
    variety = wording(rules.alphabet).most_different() if rules.repeats else ""
    parts[Part.MAKE_IT_FIT] = PartInWords(
        translate("Method", "Make it fit"), paragraph([fit, variety, how])
    )
    parts[Part.FEW_CODES] = PartInWords(
        translate("Method", "With six codes or fewer, tell them apart"),
        translate(
            "Method",
            "List the codes that fit. Take one, and work out the reply that it would get from each "
            "of the others. If those all differ, play it. If not, try the rest, and play one that "
            "gets the most different replies.",
        ),
    )
    return parts


def second_guess(reply: Feedback) -> Sentence:
    #: {reply} is such as "1 in place, 2 misplaced".
    text = translate("Method", "After {reply}, play {code}.")
    guess = inline.code(SECOND_GUESSES[reply], CLASSIC)
    return fill(text, reply=inline.reply(reply, CLASSIC), code=guess)


def part_in_play(update: Update) -> Part | None:
    """None until the codes have been counted."""
    snapshot, tally = update.snapshot, update.findings.tally
    return method.part_for(snapshot.rules, snapshot.clues, tally and tally.left)


def this_turn(update: Update) -> Words:
    """Why the part in play is the one, or what it comes to."""
    part, tally = part_in_play(update), update.findings.tally
    if part is Part.SECOND_GUESS:
        return second_guess(update.snapshot.clues[0].feedback)
    if part is Part.OPENING or not (tally and tally.left):
        return ""
    if tally.left == 1:
        return translate("Method", "Only one code fits now. Find it, and play it.")
    if tally.left == 2:
        return translate("Method", "Two codes fit now. Find either, and play it.")
    return translate("Method", "%Ln code(s) fit(s) now.", None, tally.left)


def spoken_card(update: Update) -> str:
    """What a screen reader is told of the open card at each turn."""
    if (part := part_in_play(update)) is None:
        return ""
    snapshot = update.snapshot
    heading, words = parts_in_words(snapshot.rules)[part]
    lead = translate("Method", "Method card: {part}").format(part=heading)
    warning = "" if snapshot.help.assisted else price()
    return paragraph([sentence(lead), this_turn(update) or words, warning]).spoken
