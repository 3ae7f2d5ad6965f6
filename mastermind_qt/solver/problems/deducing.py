"""Problems that need one technique: it is enough, and those that are taught before it are not."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import combinations

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Argument, Deduction, Fact, at, not_at
from mastermind_qt.protocol.problems import Problem, Topic
from mastermind_qt.solver.deduction import one_row, two_rows
from mastermind_qt.solver.deduction.chains import chain_to
from mastermind_qt.solver.deduction.knowledge import Knowledge
from mastermind_qt.solver.deduction.only_choice import only_choice
from mastermind_qt.solver.problems.draw import Draw, require

# What each lesson adds, in the order of the course.
NO_PEGS = frozenset([Argument.NO_PEGS])
NONE_IN_PLACE = frozenset([Argument.NONE_IN_PLACE])
NOTEBOOK = frozenset([Argument.ONE_SYMBOL_LEFT])
COUNT = frozenset([
    Argument.PEGS_USED_UP, Argument.EVERY_PEG_NEEDED, Argument.OTHERS_FALL_SHORT,
    Argument.PLACES_USED_UP, Argument.REST_IN_PLACE, Argument.ROWS_FILL_THE_CODE,
    Argument.JUST_ENOUGH_SLOTS, Argument.COPIES_USED_UP, Argument.CODE_FULL,
])  # fmt: skip
COMPARE = frozenset([Argument.COMPARE_PLACES, Argument.COMPARE_SYMBOLS])
SUPPOSE = frozenset([Argument.SUPPOSE])
TAUGHT = (NO_PEGS, NONE_IN_PLACE, NOTEBOOK, COUNT, COMPARE, SUPPOSE)

SOME_IN_PLACE, NOT_IN_PLACE = "10 11 12 20 21", "01 02 03"


def reach(rules: Rules, clues: Sequence[Clue], techniques: Collection[str]) -> Knowledge:
    """Returns all that these techniques can show, with no supposing."""
    known, rows = Knowledge(rules), [one_row.OneRow(*each) for each in enumerate(clues)]

    def steps() -> Iterator[Deduction]:
        yield from only_choice(known)
        for row in rows:
            for technique in (one_row.at_a_glance, one_row.count, one_row.place, two_rows.add_up):
                yield from technique(known, row)
        for pair in combinations(rows, 2):
            yield from two_rows.add_up(known, *pair)
            yield from two_rows.compare(known, *pair)

    while news := [
        fact
        for step in steps()
        if step.argument.technique in techniques
        for fact in step.facts
        if not known.knows(fact)
    ]:
        for fact in news:
            known.learn(fact)
    return known


def _steps(
    draw: Draw, goals: Sequence[Fact], lesson: frozenset[Argument], most: int
) -> tuple[Deduction, ...]:
    """Returns the coach's own steps to the goals, as those are what a wrong answer is shown."""
    require(goals)
    before = frozenset[Argument]().union(*TAUGHT[: TAUGHT.index(lesson)])
    earlier = {argument.technique for argument in before}
    require(not all(map(reach(draw.rules, draw.clues, earlier).knows, goals)))
    if lesson is not SUPPOSE:  # this is much quicker than the coach, who goes on to suppose
        known = reach(draw.rules, draw.clues, earlier | {each.technique for each in lesson})
        require(all(map(known.knows, goals)))
    steps = chain_to(goals, draw.position.deduce((), None), Knowledge(draw.rules))
    require(0 < len(steps) <= most and {step.argument for step in steps} <= before | lesson)
    return steps


def _absent(draw: Draw, slot: int | None = None) -> list[Fact]:
    slots = list(range(draw.rules.length)) if slot is None else [slot]
    seen = set(draw.position.pegs[slots].flat)
    return [not_at(symbol, slots) for symbol in range(draw.rules.symbols) if symbol not in seen]


def _present(draw: Draw) -> list[Fact]:
    pegs, known = draw.position.pegs, Knowledge(draw.rules)
    return [known.at_least(s, 1) for s in sorted(set(draw.secret)) if (pegs == s).any(0).all()]


def _settled_slot(draw: Draw) -> tuple[int, list[Fact]]:
    same = [slot for slot, pegs in enumerate(draw.position.pegs) if pegs.min() == pegs.max()]
    slot = draw.pick(same)
    return slot, [at(draw.secret[slot], [slot])]


def _the_code(draw: Draw, lesson: frozenset[Argument], most: int) -> tuple[Deduction, ...]:
    require(draw.position.count == 1)
    steps = _steps(draw, [at(peg, [slot]) for slot, peg in enumerate(draw.secret)], lesson, most)
    require(len({row for step in steps for row in step.rows}) == len(draw.clues))
    return steps


def _no_pegs(draw: Draw) -> Problem:
    draw.add_rows("00", *["01 02 10 11"] * draw.rng.randint(1, 2))
    _steps(draw, _absent(draw), NO_PEGS, 1)
    return Problem(draw.clues)


def _no_pegs_fit(draw: Draw) -> Problem:
    draw.add_rows("00", "00")
    first, second = (set(clue.guess) for clue in draw.clues)
    require(first - second and second - first)
    return Problem(draw.clues)


def _none_in_place(draw: Draw) -> Problem:
    draw.add_rows("10 11", *[NOT_IN_PLACE] * draw.rng.randint(1, 2))
    slot = draw.rng.randrange(draw.rules.length)
    _steps(draw, _absent(draw, slot), NONE_IN_PLACE, 2)
    return Problem(draw.clues, slot)


def _all_misplaced(draw: Draw) -> Problem:
    draw.add_row("04")
    return Problem(draw.clues)


def _cross_out(draw: Draw) -> None:
    """The rows have none in place, and leave one colour for each slot."""
    left = set(draw.secret)
    require(len(left) == 3)
    gone = [symbol for symbol in range(draw.rules.symbols) if symbol not in left]
    wrong = [draw.shuffled(sorted(left - {peg})) for peg in draw.secret]
    for guess in draw.shuffled(
        [draw.shuffled([*gone, draw.pick(gone)]), *zip(*wrong, strict=True)]
    ):
        draw.play(guess)


def _notebook_slot(draw: Draw) -> Problem:
    _cross_out(draw)
    slot, goals = _settled_slot(draw)
    _steps(draw, goals, NOTEBOOK, 4)
    return Problem(draw.clues, slot)


def _notebook_code(draw: Draw) -> Problem:
    _cross_out(draw)
    _the_code(draw, NOTEBOOK, 7)
    return Problem(draw.clues)


def _count_colours(draw: Draw) -> Problem:
    draw.add_rows("00", "01 02 11 03 12")
    steps = _steps(draw, _present(draw), COUNT, 2)
    require(len(steps) == 2 and steps[0].argument is Argument.NO_PEGS)
    require(steps[1].argument.technique == "count")
    return Problem(draw.clues, rows=steps[1].rows)


def _count_slot(draw: Draw) -> Problem:
    draw.add_rows(f"00 {NOT_IN_PLACE}", "10 20 21 30")
    slot, goals = _settled_slot(draw)
    steps = _steps(draw, goals, COUNT, 2)
    require(len(steps) == 2 and steps[1].argument is Argument.REST_IN_PLACE)
    return Problem(draw.clues, slot, rows=steps[1].rows)


def _add_up(draw: Draw) -> Problem:
    colours, cut = draw.shuffled(range(draw.rules.symbols)), draw.rng.randint(2, 3)
    for own in (colours[:cut], colours[cut : cut + 2]):
        draw.play(draw.shuffled([*own, *own][: draw.rules.length]))
    [step] = _steps(draw, _absent(draw), COUNT, 1)
    require(step.argument is Argument.ROWS_FILL_THE_CODE and len(step.rows) == 2)
    return Problem(draw.clues)


def _count_code(draw: Draw) -> Problem:
    draw.add_rows("00", "02 03 12 20", "21 30")
    _the_code(draw, COUNT, 5)
    return Problem(draw.clues)


def _change_one_peg(draw: Draw) -> None:
    *_, (guess, _) = draw.clues
    slot, symbol = draw.rng.randrange(draw.rules.length), draw.rng.randrange(draw.rules.symbols)
    if guess[slot] != draw.secret[slot]:  # or the reply would seldom change
        symbol = draw.pick([symbol, draw.secret[slot]])
    draw.play((*guess[:slot], symbol, *guess[slot + 1 :]))
    require(draw.clues[-1].feedback != draw.clues[-2].feedback)


def _compared(draw: Draw, steps: Sequence[Deduction], slot: int | None = None) -> Problem:
    """The lesson compares only rows that differ in one slot."""
    pairs = {step.rows for step in steps if step.argument in COMPARE}
    for first, second in pairs:
        pegs = zip(draw.clues[first].guess, draw.clues[second].guess, strict=True)
        require(sum(one != other for one, other in pegs) == 1)
    return Problem(draw.clues, slot, rows=min(pairs))


def _compare_slot(draw: Draw) -> Problem:
    draw.add_rows(*[f"{SOME_IN_PLACE} 02"] * draw.rng.randint(1, 2))
    _change_one_peg(draw)
    slot, goals = _settled_slot(draw)
    return _compared(draw, _steps(draw, goals, COMPARE, 1), slot)


def _compare_colours(draw: Draw) -> Problem:
    draw.add_row("01 02 11 12")
    _change_one_peg(draw)
    [step] = _steps(draw, _present(draw), COMPARE, 1)
    require(step.argument is Argument.COMPARE_SYMBOLS)
    return _compared(draw, [step])


def _compare_code(draw: Draw) -> Problem:
    draw.add_row("20 30")
    for _ in range(2):
        _change_one_peg(draw)
    return _compared(draw, _the_code(draw, COMPARE, 4))


def _supposing(draw: Draw, goals: Sequence[Fact], slot: int | None = None) -> Problem:
    """Supposing the opposite gives the answer. At most, a row must be read first."""
    *first, last = _steps(draw, goals, SUPPOSE, 2)
    [goal] = goals
    require(last.supposed == (not_at(goal.symbols[0], goal.slots),))
    require(not any(step.supposed for step in first))
    return Problem(draw.clues, slot)


def _suppose_slot(draw: Draw) -> Problem:
    draw.add_rows(*draw.pick([("11 12 21", "30"), ("02", "21 22")]))
    slot, goals = _settled_slot(draw)
    return _supposing(draw, goals, slot)


def _suppose_colours(draw: Draw) -> Problem:
    draw.add_rows("02 11 20 12", "02 11 20 12 21")
    goals = _present(draw)
    require(len(goals) == 1)
    return _supposing(draw, goals)


MAKERS: dict[Topic, Callable[[Draw], Problem]] = {
    Topic.NO_PEGS: _no_pegs,
    Topic.NO_PEGS_FIT: _no_pegs_fit,
    Topic.NONE_IN_PLACE: _none_in_place,
    Topic.ALL_MISPLACED: _all_misplaced,
    Topic.NOTEBOOK_SLOT: _notebook_slot,
    Topic.NOTEBOOK_CODE: _notebook_code,
    Topic.COUNT_COLOURS: _count_colours,
    Topic.COUNT_SLOT: _count_slot,
    Topic.ADD_UP: _add_up,
    Topic.COUNT_CODE: _count_code,
    Topic.COMPARE_SLOT: _compare_slot,
    Topic.COMPARE_COLOURS: _compare_colours,
    Topic.COMPARE_CODE: _compare_code,
    Topic.SUPPOSE_SLOT: _suppose_slot,
    Topic.SUPPOSE_COLOURS: _suppose_colours,
}
