"""Finds the reply at the end of a line, which is in lower case and has single spaces."""

import re
from typing import NamedTuple

from mastermind_qt.engine.results import BLACK, BLANK, GREEN, WHITE
from mastermind_qt.engine.scoring import Feedback

NUMBERS = {"no": 0, "zero": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
COUNT = rf"([0-9]|{'|'.join(NUMBERS)})"
EXACT = r"(?:blacks?|bulls?|exact|in place|well placed|right place)"
MISPLACED = r"(?:whites?|cows?|misplaced|(?:in the )?wrong place)"
IN_PLACE_SIGNS, MISPLACED_SIGNS = f"{BLACK}{GREEN}●", f"{WHITE}○"

_PEGS, _AND = r"(?: pegs?)?", r" ?(?:and )?"
_CORRECT = (
    rf"{COUNT} (?:(?:number|digit)s? )?(?:is |are )?(?:correct|right) (?:and |but )?(?:both )?"
)
_PLACED = r"(?:ly)? (?:placed?|position(?:ed)?|spot)s?"
# Each form, and whether its first number is that of the misplaced pegs.
FORMS = [
    (re.compile(rf"(?:^| ){form}$"), swapped)
    for form, swapped in (
        (rf"{COUNT} ?a ?{COUNT} ?b", False),
        (rf"{COUNT} ?(?:{EXACT}|reds?|b){_PEGS}{_AND}{COUNT} ?(?:{MISPLACED}|w|c){_PEGS}", False),
        (rf"{COUNT} ?(?:{MISPLACED}|w){_PEGS}{_AND}{COUNT} ?(?:{EXACT}|b){_PEGS}", True),
        (rf"(?:{EXACT}|b) ?{COUNT} ?(?:{MISPLACED}|w|c) ?{COUNT}", False),
        (rf"(?:{MISPLACED}|w) ?{COUNT} ?(?:{EXACT}|b) ?{COUNT}", True),
        (rf"{_CORRECT}(?:in (?:the )?)?(?:well|right|correct){_PLACED}()", False),
        (rf"{_CORRECT}(?:(?:in (?:the )?)?(?:wrong|incorrect){_PLACED}|misplaced)()", True),
        (rf"{COUNT} ?{EXACT}{_PEGS}()", False),
        (rf"{COUNT} ?{MISPLACED}{_PEGS}()", True),
        (r"(?:nothing|none|no pegs)(?: (?:is |are )?(?:correct|right))?()()", False),
    )
]
SIGNS = re.compile(rf"[{IN_PLACE_SIGNS}{MISPLACED_SIGNS}{BLANK} ]+$")
BARE = re.compile(r"(?:^| )([0-9]) ?([0-9])$")
MISPLACED_FIRST = re.compile(rf"\b{MISPLACED}{_PEGS} {EXACT}{_PEGS}$")


class Ending(NamedTuple):
    """`bare` is true of two numbers with no word to say what they count."""

    before: str
    reply: Feedback
    bare: bool = False


def find_reply(line: str) -> Ending | None:
    for form, swapped in FORMS:
        if found := form.search(line):
            counts = [
                NUMBERS.get(each) or int(each if each.isdigit() else 0) for each in found.groups()
            ]
            return Ending(line[: found.start()], Feedback(*counts[:: -1 if swapped else 1]))
    if found := SIGNS.search(line):
        exact, near = (sum(map(found[0].count, s)) for s in (IN_PLACE_SIGNS, MISPLACED_SIGNS))
        return Ending(line[: found.start()], Feedback(exact, near))
    if found := BARE.search(line):
        return Ending(line[: found.start()], Feedback(int(found[1]), int(found[2])), bare=True)
    return None
