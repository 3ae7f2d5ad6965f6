"""How large a board may be."""

from mastermind_qt.engine.rules import Rules

# What the game shows, stores, shares and reads. An alphabet with more symbols is played whole.
LENGTHS, SYMBOLS, ROWS = range(2, 9), range(2, 11), range(1, 21)
# What the solver takes through the Python API, as it lists every code.
LONGEST_CODE, MOST_CODES = 20, 1_000_000


def fits_the_board(rules: Rules) -> bool:
    keys = len(rules.alphabet.keys)
    has_keys = rules.symbols <= keys and rules.symbols in (*SYMBOLS, keys)
    return has_keys and rules.length in LENGTHS and rules.rows in ROWS


def check_listable(rules: Rules) -> None:
    if rules.length > LONGEST_CODE or rules.symbols**rules.length > MOST_CODES:
        raise ValueError(
            f"{rules.length} pegs of {rules.symbols} symbols are too many: the solver handles "
            f"up to {LONGEST_CODE} pegs and {MOST_CODES:,} codes"
        )
