"""How large a board may be."""

from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.engine.rules import Rules

# What the game shows, stores, shares and reads. An alphabet with more symbols is played whole.
LENGTHS, SYMBOLS, ROWS = range(2, 9), range(2, 11), range(1, 21)
# The solver takes those boards, and through the Python API any other whose codes it can list.
LONGEST_CODE, MOST_CODES = 20, 1_000_000


def fits_the_board(rules: Rules) -> bool:
    keys = len(rules.alphabet.keys)
    has_keys = rules.symbols <= keys and rules.symbols in (*SYMBOLS, keys)
    return has_keys and rules.length in LENGTHS and rules.rows in ROWS


def can_be_listed(rules: Rules) -> bool:
    """Whether the solver can write out every code. A word list is written out already."""
    small = rules.length <= LONGEST_CODE and rules.symbols**rules.length <= MOST_CODES
    return small or isinstance(rules.alphabet, WordList)


def check_size(rules: Rules) -> None:
    if not can_be_listed(rules) and (rules.length > LENGTHS[-1] or rules.symbols > SYMBOLS[-1]):
        raise ValueError(
            f"{rules.length} pegs of {rules.symbols} symbols are too many: the solver handles "
            f"up to {LENGTHS[-1]} pegs of {SYMBOLS[-1]} symbols, and other boards of up to "
            f"{LONGEST_CODE} pegs and {MOST_CODES:,} codes"
        )
