"""Why a text could not be read as a game, in sentences."""

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.notation.errors import NotationError, NotationErrorKind
from mastermind_qt.engine.variants import Face
from mastermind_qt.text.board import symbol_name

translate = QCoreApplication.translate
Kind = NotationErrorKind


def colour_keys() -> dict[str, str]:
    """The key of each colour, by its name in the player's language."""
    keys = Face.COLOURS.value
    return {symbol_name(symbol, Face.COLOURS).casefold(): key for symbol, key in enumerate(keys)}


def misreading(error: NotationError) -> str:
    example = "1122 1 0"
    cause = {
        Kind.TOO_LARGE: translate("Notation", "That is over 100 kB, far more than any game."),
        Kind.UNREADABLE: translate("Notation", "That file cannot be opened."),
        #: {example} is "1122 1 0". {text} is what was written on a line, or a part of it.
        Kind.NO_ROWS: translate(
            "Notation", "I found no rows. Write each guess with its reply, like {example}."
        ),
        Kind.NOT_A_ROW: translate(
            "Notation", "Line {line}: “{text}” is not a guess with its reply, like {example}."
        ),
        Kind.NO_REPLY: translate(
            "Notation", "Line {line}: “{text}” needs a reply after its guess, like {example}."
        ),
        Kind.UNCLEAR_REPLY: translate(
            "Notation",
            "Line {line}: in “{text}” I cannot make out one guess and one reply. Write the guess,"
            " the pegs in place and the misplaced ones, like {example}.",
        ),
        Kind.UNKNOWN_PEG: translate(
            "Notation",
            "Line {line}: “{text}” is not digits, one of this game’s colours or a five-letter "
            "word.",
        ),
        Kind.INITIALS: translate(
            "Notation",
            "Line {line}: “{text}” looks like initials, which several colours share. Write their "
            "names in full, or use digits.",
        ),
        Kind.NUMBER_OR_PEG: translate(
            "Notation",
            "Line {line}: “{text}” may begin with a row’s number or with a peg. Put a full stop "
            "after each number, or write each guess without spaces.",
        ),
        Kind.MIXED_PEGS: translate(
            "Notation", "Line {line}: “{text}” and the first row are not both words."
        ),
        Kind.OTHER_LENGTH: translate(
            "Notation", "Line {line}: “{text}” does not have as many pegs as the first row."
        ),
        Kind.NO_SUCH_LENGTH: translate(
            "Notation", "Line {line}: “{text}” fits no board, as a guess has from 2 to 6 pegs."
        ),
        Kind.IMPOSSIBLE_REPLY: translate(
            "Notation", "Line {line}: no code would give the reply in “{text}” to that guess."
        ),
        Kind.AFTER_THE_WIN: translate(
            "Notation",
            "Line {line}: “{text}” comes after the winning row. Bring one game at a time.",
        ),
        Kind.TOO_MANY_ROWS: translate(
            "Notation", "Line {line}: “{text}” is one row too many, as a board has 20 at most."
        ),
        Kind.SECOND_CODE: translate(
            "Notation", "Line {line}: “{text}” gives the code a second time."
        ),
    }[error.kind].format(line=error.line, text=error.text, example=example)
    #: {cause} is one or two whole sentences.
    return translate("Notation", "{cause} The board is as it was.").format(cause=cause)
