"""Positions as one line of text, such as "4 6 10 1100 1122:10 1344:01". This format is stored."""

from collections.abc import Sequence

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.variants import face_of, fits_the_board

FLAGS = ("repeats", "guess_repeats", "hard", "words")


def read_code(text: str, rules: Rules) -> Code:
    return rules.check_guess(face_of(rules).read(text))


def read_rows(text: str, rules: Rules) -> tuple[Clue, ...]:
    clues = []
    for row in text.split():
        guess, reply = row.split(":")
        clues.append(Clue(read_code(guess, rules), Feedback(*divmod(int(reply), 10))))
    return tuple(clues)


def write_position(rules: Rules, clues: Sequence[Clue]) -> str:
    flags = "".join(str(int(getattr(rules, flag))) for flag in FLAGS)
    rows = (f"{face_of(rules).write(guess)}:{a}{b}" for guess, (a, b) in clues)
    return " ".join([f"{rules.length} {rules.symbols} {rules.rows} {flags}", *rows])


def read_position(text: str) -> tuple[Rules, tuple[Clue, ...]]:
    """May raise ValueError."""
    length, symbols, rows, flags, *rest = text.split()
    switches = {name: flag == "1" for name, flag in zip(FLAGS, flags, strict=True)}
    rules = Rules(int(length), int(symbols), int(rows), **switches)
    clues = read_rows(" ".join(rest), rules) if fits_the_board(rules) else None
    if (
        clues is None
        or len(clues) >= rules.rows
        or any(
            reply.exact == rules.length or not 0 <= reply.exact <= sum(reply) <= rules.length
            for _, reply in clues
        )
    ):
        raise ValueError(f"no turn of a game is {text!r}")
    return rules, clues
