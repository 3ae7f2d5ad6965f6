"""Problems about making a guess: one that fits, and then one that tells the codes apart."""

from collections.abc import Callable, Sequence
from functools import partial

from mastermind_qt.engine.misfit import Breach, find_misfit, shared_slots
from mastermind_qt.engine.rules import Code
from mastermind_qt.engine.scoring import score
from mastermind_qt.protocol.problems import Problem, Topic
from mastermind_qt.solver.problems.draw import Draw, require

TELLING = "02 10 11 12 20 21"
PLAINLY_WRONG = (Breach.HAS_ABSENT, Breach.KEEPS_WRONG)
MANY = 10  # well above the six codes at which the method changes
TRIES = 40


def _near_miss(draw: Draw, wanted: Callable[[Code], bool] = bool) -> Code:
    """Returns a guess that fits all rows but one, and that no cross in a notebook rules out."""
    others = draw.start
    for clue in draw.shuffled(draw.clues)[1:]:
        others = others.after(*clue)
    played, found = [clue.guess for clue in draw.clues], []
    for guess in (draw.pick(others.codes) for _ in range(TRIES)):
        misfit = wanted(guess) and find_misfit(draw.rules, draw.clues, guess)
        if misfit and misfit.breach not in PLAINLY_WRONG and guess not in played:
            found.append(guess)
            break
    return draw.pick(found)


def _offers(draw: Draw, *guesses: Code) -> Problem:
    require(len(set(guesses)) == len(guesses))
    return Problem(draw.clues, offers=draw.shuffled(guesses))


def _check(rows: int, draw: Draw) -> Problem:
    draw.add_rows(*[TELLING] * rows)
    return _offers(draw, draw.secret, _near_miss(draw), _near_miss(draw))


def _sorting(code: Code, guess: Code) -> object:
    """Which pegs of a row this code keeps, and which it shares with it at all."""
    kept = tuple(slot for slot, peg in enumerate(guess) if code[slot] == peg)
    return kept, tuple(sorted(guess[slot] for slot in shared_slots(guess, code)))


def _begin(draw: Draw) -> tuple[int, float]:
    """Returns the row with the most small pegs, and the share of its sortings that fail."""
    earned = [sum(clue.feedback) for clue in draw.clues]
    require(earned.count(max(earned)) == 1)
    row = earned.index(max(earned))
    guess, reply = draw.clues[row]
    require(len(set(guess)) > 2)
    crosses = {peg for each, (exact, _) in draw.clues if not exact for peg in enumerate(each)}
    tried = (c for c in draw.start.after(guess, reply).codes if crosses.isdisjoint(enumerate(c)))
    working = {_sorting(code, guess) for code in draw.position.codes}
    return row, 1 - len(working) / len({_sorting(code, guess) for code in tried})


def _sort(replies: Sequence[str], draw: Draw) -> Problem:
    draw.add_rows(*replies)
    row, failing = _begin(draw)
    require(not failing and len(set(draw.clues[row].guess)) == draw.rules.length)
    return Problem(draw.clues, rows=(row,))


def _go_back(rows: int, draw: Draw) -> Problem:
    draw.add_rows("12 20 21", *["01 02 10 11"] * (rows - 1))
    require(draw.position.count > 2)
    row, failing = _begin(draw)
    require(0.5 <= failing <= 0.75)
    return Problem(draw.clues, rows=(row,))


def _many_codes(draw: Draw) -> Problem:
    draw.play_as_a_person(until=lambda position: len(position.clues) == 2)
    require(draw.position.count >= MANY)
    codes = list(draw.position.codes)
    most = max(len(set(code)) for code in codes)
    best = draw.pick([code for code in codes if len(set(code)) == most])
    duller = draw.pick([code for code in codes if len(set(code)) < most])
    return _offers(draw, best, duller, _near_miss(draw, lambda guess: len(set(guess)) >= most))


def _groups(guess: Code, codes: Sequence[Code]) -> int:
    return len({score(code, guess) for code in codes})


def _few_codes(draw: Draw, rows: Sequence[int] = (2, 3)) -> Problem:
    """Some of them give each code a reply of its own, and the others do not."""
    draw.play_as_a_person(until=lambda position: position.count <= 4)
    codes = tuple(draw.position.codes)
    require(len(draw.clues) in rows and len(codes) > 2)
    require(0 < [_groups(code, codes) for code in codes].count(len(codes)) <= len(codes) // 2)
    return Problem(draw.clues, offers=codes)


def _alike_codes(draw: Draw) -> Problem:
    draw.add_row("30")
    draw.add_row("00 01 02 10 11")
    codes = list(draw.position.codes)
    slots = [slot for slot, pegs in enumerate(draw.position.pegs) if pegs.min() < pegs.max()]
    require(len(codes) > 3 and len(slots) == 1)
    [slot], colours = slots, {code[slots[0]] for code in codes}
    settled = [peg for place, peg in enumerate(draw.secret) if place != slot]
    elsewhere = draw.pick(sorted(colours.difference(settled)))
    there = draw.pick(sorted(colours - {elsewhere}))
    filler = draw.pick(sorted(set(range(draw.rules.symbols)) - colours))

    def test(*pegs: int) -> Code:
        """The first of the pegs goes in the open slot."""
        rest = draw.shuffled([*pegs[1:], *[filler] * (draw.rules.length - len(pegs))])
        return (*rest[:slot], pegs[0], *rest[slot:])

    offers = _offers(draw, draw.secret, test(there), test(there, elsewhere)).offers
    require(not {clue.guess for clue in draw.clues}.intersection(offers))
    return Problem(draw.clues, slot, offers)


MAKERS: dict[Topic, Callable[[Draw], Problem]] = {
    Topic.CHECK_ONE_ROW: partial(_check, 1),
    Topic.CHECK_TWO_ROWS: partial(_check, 2),
    Topic.CHECK_THREE_ROWS: partial(_check, 3),
    Topic.SORT_ONE_ROW: partial(_sort, ["11 12 21"]),
    Topic.SORT_TWO_ROWS: partial(_sort, ["11 12 20 21", "01 10 11"]),
    Topic.GO_BACK_TWO_ROWS: partial(_go_back, 2),
    Topic.GO_BACK_THREE_ROWS: partial(_go_back, 3),
    Topic.MANY_CODES: _many_codes,
    Topic.FEW_CODES: _few_codes,
    Topic.ALIKE_CODES: _alike_codes,
    Topic.MAKE_SURE: partial(_few_codes, rows=[3]),
}
