"""Why an intent was turned down. The interface puts the reason into words."""

from enum import Enum, auto

from mastermind_qt.engine.game import Game
from mastermind_qt.engine.misfit import Misfit, find_misfit
from mastermind_qt.engine.rules import Code


class Reason(Enum):
    ROW_INCOMPLETE = auto()
    ROW_FULL = auto()
    REPEATS_FORBIDDEN = auto()
    CODE_REPEATS = auto()
    ALREADY_PLAYED = auto()
    ALREADY_GIVEN = auto()
    NOT_A_WORD = auto()
    NOT_A_SECRET_WORD = auto()
    NEVER_GUESSED = auto()
    NO_SUCH_SYMBOL = auto()
    NO_PEG = auto()
    IN_INK = auto()
    NOTHING_MARKED = auto()
    NOTHING_COUNTED = auto()
    ONLY_HELD_PEGS = auto()
    HELD_PEG_IN_THE_WAY = auto()
    CANNOT_BE_THE_CODE = auto()
    TOO_MANY_REPLY_PEGS = auto()
    ONE_MISPLACED = auto()
    IMPOSSIBLE_REPLY = auto()


class Refusal(Exception):
    def __init__(self, reason: Reason, misfit: Misfit | None = None) -> None:
        super().__init__(reason.name)
        self.reason, self.misfit = reason, misfit


def require_legal(game: Game, guess: Code) -> Code:
    if not game.rules.guess_repeats and len(set(guess)) < len(guess):
        raise Refusal(Reason.REPEATS_FORBIDDEN)
    if guess != game.secret and not game.rules.alphabet.is_guess(guess):
        raise Refusal(Reason.NOT_A_WORD)
    if game.rules.hard and (misfit := find_misfit(game.rules, game.clues, guess)):
        raise Refusal(Reason.CANNOT_BE_THE_CODE, misfit)
    return guess


def require_new(game: Game, guess: Code, reason: Reason = Reason.ALREADY_PLAYED) -> Code:
    if any(clue.guess == guess for clue in game.clues):
        raise Refusal(reason)
    return guess


def require_secret(game: Game, code: Code, *, any_word: bool = False) -> Code:
    if not game.rules.repeats and len(set(code)) < len(code):
        raise Refusal(Reason.CODE_REPEATS)
    if any_word and not game.rules.alphabet.is_suggestible(code):
        raise Refusal(Reason.NEVER_GUESSED)
    if not any_word and not game.rules.alphabet.is_secret(code):
        raise Refusal(Reason.NOT_A_SECRET_WORD)
    return code
