"""The chapters of the course, and the tip beside each exercise. A tip is true of every exercise
of its topic, which the tests check."""

from collections.abc import Sequence

from mastermind_qt.engine.rules import Code
from mastermind_qt.learn.exercises import (
    Exercise,
    FitTheRows,
    FollowTheCard,
    GiveReply,
    OpenWell,
)
from mastermind_qt.learn.method import Part
from mastermind_qt.protocol.problems import Topic
from mastermind_qt.text import inline, translate
from mastermind_qt.text.numbers import either_of
from mastermind_qt.text.sentences import Sentence, Words, fill


def chapter_titles() -> list[str]:
    return [
        translate("Lesson", "Read the replies"),
        translate("Lesson", "Work it out"),
        translate("Lesson", "Make a guess"),
        translate("Lesson", "Beat Knuth"),
    ]


def tip(exercise: Exercise, fitting: Sequence[Code], part: Part | None) -> Words:
    """The codes that are `fitting` and the card's `part` come from the solver, a moment late."""
    match exercise:
        case GiveReply(guess=guess) if len(set(guess)) < len(guess):
            return translate(
                "Lesson",
                "Match the pegs in place first. Each peg of the code is matched only once.",
            )
        case GiveReply():
            return translate(
                "Lesson",
                "For each peg of the guess, look for its colour in the code: straight above it, "
                "or in another slot.",
            )
        case OpenWell() if exercise.clues:
            return translate(
                "Lesson", "Three colours are out. Open again, with those that are left."
            )
        case OpenWell():
            return translate("Lesson", "The best opening is a pair and two single colours.")
        case FollowTheCard():
            return _by_the_card(part, len(fitting))
        case Exercise(topic=Topic.ALIKE_CODES, slot=int(slot)):
            return _alike(exercise, slot, fitting)
        case Exercise(topic=topic) if topic is not None:
            rows = inline.row(*exercise.rows) if exercise.rows else ""
            return fill(_for_a_topic(topic), rows=rows, row=rows, slot=(exercise.slot or 0) + 1)
        case FitTheRows():
            return _in_a_game(exercise)
    return ""


def _for_a_topic(topic: Topic) -> str:
    check = translate(
        "Lesson",
        "Only one of these fits. Pretend that each is the code: would every row get its real "
        "reply?",
    )
    go_back = translate(
        "Lesson",
        "Start with row {row}. Some choices there will fail on another row: then go back, and "
        "choose again.",
    )
    return {
        Topic.NO_PEGS: translate("Lesson", "Look for the row that earned nothing."),
        Topic.NO_PEGS_FIT: translate(
            "Lesson",
            "A code fits if it would have given every reply on the board. Use only the colours "
            "that are left.",
        ),
        Topic.NONE_IN_PLACE: translate(
            "Lesson", "Use only the rows with no peg in place. What do they have in slot {slot}?"
        ),
        Topic.ALL_MISPLACED: translate(
            "Lesson",
            "All four pegs are misplaced. Use the same four, so that no slot has the colour that "
            "it had.",
        ),
        Topic.NOTEBOOK_SLOT: translate(
            "Lesson", "Cross out what each row rules out, until slot {slot} has one colour left."
        ),
        Topic.NOTEBOOK_CODE: translate(
            "Lesson", "Cross out what each row rules out, until every slot has one colour left."
        ),
        Topic.COUNT_COLOURS: translate(
            "Lesson", "One row earned nothing. So what is left to earn the small pegs of row {row}?"
        ),
        Topic.COUNT_SLOT: translate(
            "Lesson", "Which pegs of row {row} can still be in place? The other row rules some out."
        ),
        Topic.ADD_UP: translate(
            "Lesson",
            "These rows share no colour, so add up their small pegs. Is there room in the code "
            "for any other colour?",
        ),
        Topic.COUNT_CODE: translate("Lesson", "Begin with the row that earned nothing."),
        Topic.COMPARE_SLOT: translate(
            "Lesson", "Rows {rows} differ in only one slot. Which of them has more pegs in place?"
        ),
        Topic.COMPARE_COLOURS: translate(
            "Lesson", "Rows {rows} differ in only one slot. Which of them earned more small pegs?"
        ),
        Topic.COMPARE_CODE: translate(
            "Lesson", "Look for rows that differ in only one slot, such as rows {rows}."
        ),
        Topic.SUPPOSE_SLOT: translate(
            "Lesson",
            "Take a colour that a row has in slot {slot}, and suppose that it is not there. If "
            "that leads to a clash, you have found it.",
        ),
        Topic.SUPPOSE_COLOURS: translate(
            "Lesson",
            "Take one colour at a time, and suppose that it is not in the code. Could the rows "
            "still earn their replies? Just one colour leads to a clash.",
        ),
        Topic.CHECK_ONE_ROW: check,
        Topic.CHECK_TWO_ROWS: check,
        Topic.CHECK_THREE_ROWS: check,
        Topic.SORT_ONE_ROW: translate(
            "Lesson",
            "Keep as many pegs as are in place, and move as many as are misplaced. Fill the gaps "
            "with new colours.",
        ),
        Topic.SORT_TWO_ROWS: translate(
            "Lesson",
            "Start with row {row}, which has more small pegs. Then count what your guess shares "
            "with the other row already.",
        ),
        Topic.GO_BACK_TWO_ROWS: go_back,
        Topic.GO_BACK_THREE_ROWS: go_back,
        Topic.MAKE_SURE: translate(
            "Lesson",
            "Only these codes fit. If each would give your guess a different reply, guess 5 "
            "cannot miss.",
        ),
    }[topic]


def _in_a_game(turn: Exercise) -> Words:
    earned = [sum(clue.feedback) for clue in turn.clues]
    if not earned:
        return translate("Lesson", "There are no rows yet, so any guess fits.")
    if not any(earned):
        return translate("Lesson", "Use only the colours that you have not played yet.")
    text = translate(
        "Lesson", "Keep, move and drop. Start with row {row}, as no row has more small pegs."
    )
    latest = max(range(len(earned)), key=lambda row: (earned[row], row))
    return fill(text, row=inline.row(latest))


def _by_the_card(part: Part | None, left: int) -> str:
    match part:
        case Part.OPENING:
            return translate("Lesson", "Begin with the card’s opening.")
        case Part.SECOND_GUESS:
            return translate(
                "Lesson", "Do you remember the card’s guess for this reply? If not, open the card."
            )
        case Part.MAKE_IT_FIT:
            return translate(
                "Lesson",
                "More than six codes fit. So make it fit, with as many different colours as you "
                "can.",
            )
        case Part.FEW_CODES if left > 2:
            return translate(
                "Lesson",
                "Only these codes fit. Imagine playing each: which one tells most of them apart?",
            )
        case Part.FEW_CODES:
            return translate("Lesson", "No more than two codes are left, so just make it fit.")
    return ""


def _alike(exercise: Exercise, slot: int, fitting: Sequence[Code]) -> Sentence:
    if not fitting:
        return Sentence()
    rules, colours = exercise.rules, sorted({code[slot] for code in fitting})
    settled = {peg for place, peg in enumerate(fitting[0]) if place != slot}
    text = translate(
        "Lesson",
        "Only slot {slot} is unknown: it is {either}. Put {new} in another slot, and one of the "
        "others in slot {slot}. Fill the rest with one colour that cannot be there.",
    )
    return fill(
        text,
        slot=slot + 1,
        either=either_of(inline.peg(peg, rules) for peg in colours),
        new=either_of(inline.peg(peg, rules) for peg in colours if peg not in settled),
    )
