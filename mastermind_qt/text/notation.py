"""What is said about a pasted text: why it or a line cannot be read, and what is in doubt."""

from collections.abc import Hashable

from mastermind_qt.engine.alphabets import COLOURS, DIGITS, Alphabet, WordList
from mastermind_qt.engine.limits import LENGTHS, ROWS, SYMBOLS
from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind
from mastermind_qt.engine.notation.errors import Fault, NotationError, NotationErrorKind
from mastermind_qt.engine.notation.sentences import Counted
from mastermind_qt.engine.palette import PegColour
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import word_rules
from mastermind_qt.text import translate
from mastermind_qt.text.board import symbol_name
from mastermind_qt.text.palette import colour_name
from mastermind_qt.text.variants import variant_name

Kind = NotationErrorKind
EXAMPLE = "1122 1 0"


def refusal_of(error: NotationError) -> str:
    cause = {
        Kind.TOO_LARGE: translate("Notation", "That is over 100 kB, far more than any game."),
        Kind.UNREADABLE: translate("Notation", "That file cannot be opened."),
        Kind.NOT_UTF8: translate(
            "Notation", "That file’s encoding is not UTF-8. Paste its text, or save it as UTF-8."
        ),
        #: {example} is "1122 1 0".
        Kind.NO_ROWS: translate(
            "Notation", "I found no rows. Write each guess with its reply, like {example}."
        ),
        Kind.TOO_MANY_ROWS: translate(
            "Notation", "That has far more rows than a board’s {rows}. Bring one game at a time."
        ),
    }[error.kind].format(example=EXAMPLE, rows=max(ROWS))
    #: {cause} is one or two whole sentences.
    return translate("Notation", "{cause} The board is as it was.").format(cause=cause)


def fault_in_words(fault: Fault) -> str:
    return {
        Fault.NO_REPLY: translate("Notation", "This guess needs a reply, like {example}."),
        Fault.UNCLEAR_REPLY: translate(
            "Notation",
            "I cannot make out this reply. Write the pegs in place and then the misplaced ones, "
            "like {example}.",
        ),
        Fault.UNCLEAR_GUESS: translate(
            "Notation",
            "I cannot make out a guess here. Write digits, colours or a word.",
        ),
        Fault.UNKNOWN_SIGN: translate(
            "Notation", "This reply has a sign that I do not know. Choose what it stands for."
        ),
        Fault.ONE_COUNT: translate(
            "Notation", "This says how many are right, but not how many of them are in place."
        ),
        Fault.OTHER_PEGS: translate("Notation", "The other rows have another kind of peg."),
        Fault.OTHER_LETTERS: translate(
            "Notation", "This word has a letter that the other rows’ language lacks."
        ),
        Fault.OTHER_LENGTH: translate("Notation", "The other rows have another number of pegs."),
        Fault.NO_SUCH_LENGTH: translate(
            "Notation", "A guess has from {least} to {most} pegs."
        ).format(least=min(LENGTHS), most=max(LENGTHS)),
        Fault.TOO_MANY_COLOURS: translate("Notation", "A board has {most} colours at most.").format(
            most=max(SYMBOLS)
        ),
        Fault.IMPOSSIBLE_REPLY: translate("Notation", "No code would give this guess that reply."),
        Fault.AFTER_THE_WIN: translate(
            "Notation", "This comes after the winning row. Bring one game at a time."
        ),
        Fault.TOO_MANY_ROWS: translate("Notation", "A board has {most} rows at most.").format(
            most=max(ROWS)
        ),
        Fault.SECOND_CODE: translate("Notation", "This gives the code a second time."),
    }[fault].format(example=EXAMPLE)


def doubt_in_words(doubt: Doubt) -> str:
    names = {str(colour): colour_name(colour) for colour in PegColour}
    names["silver"] = translate("Colour", "silver")
    #: {name} is an initial, such as B.
    colour = translate("Notation", "Which colour is “{name}”?")
    if doubt.subject in names:
        #: {name} is a colour that no peg has, such as silver.
        colour = translate("Notation", "The board lacks the colour “{name}”. Which stands in?")
    return {
        DoubtKind.LENGTH: translate("Notation", "How many pegs has a guess?"),
        DoubtKind.ORDER: translate("Notation", "Which count comes first?"),
        #: {name} is a sign in a reply, such as + or "white".
        DoubtKind.SIGN: translate("Notation", "What does “{name}” stand for?"),
        DoubtKind.RIGHT: translate(
            "Notation", "Where there is only one count, what does it count?"
        ),
        DoubtKind.TOTAL: translate("Notation", "Do the “right” pegs include the other count?"),
        DoubtKind.COLOUR: colour,
        #: The answers are such as "Word (German)".
        DoubtKind.WORDS: translate("Notation", "Which words are these?"),
        DoubtKind.BOARD: translate("Notation", "What are the pegs?"),
        DoubtKind.REPEATS: translate("Notation", "May pegs repeat in the code?"),
    }[doubt.kind].format(name=names.get(doubt.subject, doubt.subject.capitalize()))


def option_in_words(doubt: Doubt, option: Hashable) -> str:
    match option:
        case bool():
            return translate("Notation", "Yes") if option else translate("Notation", "No")
        case int() if doubt.kind is DoubtKind.COLOUR:
            return symbol_name(option, COLOURS).capitalize()
        case int():
            return translate("Notation", "%n peg(s)", None, option)
        case WordList():
            return variant_name(word_rules(option))
        case Alphabet():
            return translate("Notation", "The initials of colours")
        case Rules():
            return _pegs_in_words(option, numbered=bool(doubt.subject))
        case Counted.IN_PLACE if doubt.kind is DoubtKind.RIGHT:
            return translate("Notation", "In place, none misplaced")
        case Counted.MISPLACED if doubt.kind is DoubtKind.RIGHT:
            return translate("Notation", "Misplaced, none in place")
        case Counted.IN_PLACE:
            return translate("Notation", "In place")
        case Counted.MISPLACED:
            return translate("Notation", "Misplaced")
    #: What a sign stands for, when it only fills a gap in the reply.
    return translate("Notation", "Nothing")


def _pegs_in_words(rules: Rules, numbered: bool) -> str:
    if rules.holes:
        return translate("Status", "%n colour(s) and a hole", None, rules.kinds_of_peg)
    digits = rules.alphabet == DIGITS
    if digits and rules.symbols == max(SYMBOLS):
        return translate("Notation", "Digits from 0 to 9")
    if not numbered:
        return translate("Notation", "%n colour(s)", None, rules.symbols)
    #: {first} is 0 or 1, the number of the first colour.
    words = translate("Notation", "%n colour(s), from {first}", None, rules.symbols)
    return words.format(first=int(not digits))
