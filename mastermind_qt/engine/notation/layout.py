"""Picks one way to read each line: the way on which most of the lines agree."""

from collections.abc import Mapping
from typing import NamedTuple

from mastermind_qt.engine.limits import LENGTHS
from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind, Doubts
from mastermind_qt.engine.notation.errors import Fault
from mastermind_qt.engine.notation.replies import Reply, ReplyForm
from mastermind_qt.engine.notation.rows import Way, is_label_word

COMMONEST_LENGTHS = (4, 5, 3, 6, 2, 8, 7)


class RowShape(NamedTuple):
    in_digits: bool
    length: int
    bare_numbers: bool


class Layout(NamedTuple):
    """Each is keyed by line. A line that is in none of them is passed over."""

    rows: dict[int, Way]
    codes: dict[int, Way]
    faults: dict[int, Fault]


def lay_out(ways: Mapping[int, list[Way]], length_on_show: int, doubts: Doubts) -> Layout:
    candidates = _candidates(ways, length_on_show)
    shape = _agreed_shape(candidates, length_on_show, doubts)
    rows = {
        index: min(fitting, key=lambda way: (len(way.passed_over), way.assumed, way.runs_on))
        for index, each in candidates.items()
        if (fitting := [way for way in each if _shape(way) == shape])
    }
    layout = Layout(rows, {}, {})
    replies = [way.reply for way in rows.values() if way.reply]
    # Where replies are small pegs and nothing fills the gaps, a guess alone has earned none.
    alone_is_nothing = all(reply.form is ReplyForm.SIGNS for reply in replies) and any(
        shape and sum(reply.counts.values()) < shape.length for reply in replies
    )
    rows_say_code = any(way.label.names_the_code for way in rows.values())
    first, last = min(rows, default=0), max(rows, default=0)
    for index in sorted(ways.keys() - rows.keys()):
        alike = [way for way in ways[index] if shape is None or _shape(way)[:2] == shape[:2]]
        alone = next((way for way in alike if not way.reply and not way.rest), None)
        if alone and alone.label.names_the_code and not rows_say_code:
            layout.codes[index] = alone
        elif _is_a_title(ways[index], shape, among_the_rows=first < index < last):
            continue
        elif alone and alone_is_nothing and _shape(alone) == shape:
            rows[index] = alone._replace(reply=Reply({}, ReplyForm.SIGNS), assumed=True)
        else:
            layout.faults[index] = _fault(ways[index], alike, shape)
    if shape and shape.length not in LENGTHS:
        return Layout({}, {}, dict.fromkeys(rows, Fault.NO_SUCH_LENGTH) | layout.faults)
    return layout._replace(rows=_in_order(rows, length_on_show, ways, doubts))


def _shape(way: Way) -> RowShape:
    return RowShape(way.in_digits, len(way.pegs), way.bare_number)


def _candidates(ways: Mapping[int, list[Way]], length_on_show: int) -> dict[int, list[Way]]:
    def is_whole(way: Way) -> bool:
        typed = way.runs_on and not way.rest  # 112210 could as well be six pegs
        return way.reply is not None and (not typed or len(way.pegs) == length_on_show)

    whole = {index: list(filter(is_whole, each)) for index, each in ways.items()}
    sure = {index: [way for way in each if not way.like_a_title] for index, each in whole.items()}
    if 2 * sum(map(bool, sure.values())) >= sum(map(bool, whole.values())):
        return sure
    first = min(index for index, each in whole.items() if each)
    return whole | {first: [way for way in whole[first] if not is_label_word("".join(way.pegs))]}


def _agreed_shape(
    candidates: Mapping[int, list[Way]], length_on_show: int, doubts: Doubts
) -> RowShape | None:
    lines: dict[RowShape, dict[int, Way]] = {}
    for index, ways in candidates.items():
        for way in ways:
            lines.setdefault(_shape(way), {})[index] = way

    def numbered_rows(shape: RowShape) -> int:
        numbers = [way.label.number for way in lines[shape].values()]
        return len(numbers) if _counts_from_one(numbers) else 0

    def support(shape: RowShape) -> tuple[int, bool]:
        enough = 1 if shape.length == length_on_show else 2
        return len(lines[shape]), not shape.bare_numbers or numbered_rows(shape) >= enough

    def preference(shape: RowShape) -> tuple[bool, bool, bool, int]:
        by_chance = numbered_rows(shape) < 3
        order = (*COMMONEST_LENGTHS, shape.length).index(shape.length)
        return not shape.in_digits, by_chance, shape.length != length_on_show, order

    if not lines:
        return None
    best = max(sorted(lines, key=preference), key=support)
    # Only two readings of the same lines are rivals. Lines that differ are faults.
    rivals = [
        shape
        for shape in sorted(lines, key=preference)
        if lines[shape].keys() == lines[best].keys() and shape.length in LENGTHS
        if not shape.bare_numbers or numbered_rows(shape)
    ]
    slight = [support(shape) for shape in rivals].count(support(best)) < 2
    lengths = sorted({best.length, *(shape.length for shape in rivals)})
    length = doubts.settle(Doubt(DoubtKind.LENGTH), lengths, best.length, slight=slight)
    return next(each for each in (best, *rivals) if each.length == length)


def _counts_from_one(numbers: list[int | None]) -> bool:
    """The count may run upwards or downwards, and may begin at 0."""
    series = (list(range(first, first + len(numbers))) for first in (0, 1))
    return any(numbers in (each, each[::-1]) for each in series)


def _is_a_title(ways: list[Way], shape: RowShape | None, among_the_rows: bool) -> bool:
    def could_be_one(way: Way) -> bool:
        word = "".join(way.pegs)
        if way.in_digits:
            near_enough = shape is None or (shape.in_digits and len(word) == shape.length > 2)
            prose = way.label.passed_over or any(map(str.isalpha, way.rest)) or not way.rest
            may_be_one = way.like_a_title if way.reply else not near_enough
            return may_be_one and bool(prose) and not (among_the_rows and len(word) > 2)
        if way.reply and not way.like_a_title:
            return False
        of_letters = len(word) == len(way.pegs)
        foreign = of_letters and (shape is None or shape[:2] != (False, len(word)))
        return foreign or is_label_word(word) or (bool(way.rest) and of_letters > among_the_rows)

    return bool(ways) and all(map(could_be_one, ways))


def _fault(ways: list[Way], alike: list[Way], shape: RowShape | None) -> Fault:
    if any(not way.reply and not way.rest for way in alike):
        return Fault.NO_REPLY
    whole = [way for way in ways if way.reply and not way.label.passed_over]
    if shape and any(way.in_digits == shape.in_digits for way in whole):
        return Fault.OTHER_LENGTH
    if shape and whole:
        return Fault.OTHER_PEGS
    return Fault.UNCLEAR_REPLY if any(not way.reply for way in alike) else Fault.UNCLEAR_GUESS


def _in_order(
    rows: dict[int, Way], length_on_show: int, ways: Mapping[int, list[Way]], doubts: Doubts
) -> dict[int, Way]:
    """Puts the oldest row first. Rows that are not all written alike are worth a look."""
    rows = dict(sorted(rows.items()))
    numbers = [way.label.number for way in rows.values() if way.label.number is not None]
    forms = {way.form for way in rows.values()}
    also_a_guess = all(
        any(len(way.pegs) == length_on_show > len(row.pegs) and not way.rest for way in ways[index])
        for index, row in rows.items()
    )
    doubts.assumed |= (
        len(numbers) not in (0, len(rows))
        or not _counts_from_one([*numbers])
        or (len(forms) > 1 and ReplyForm.JOINED_PAIR in forms)
        or forms >= {ReplyForm.SIGNS, ReplyForm.PAIR}
        or any(way.like_a_title for way in rows.values())
        or also_a_guess
    )
    newest_first = len(numbers) == len(rows) and numbers == sorted(set(numbers), reverse=True)
    return dict(reversed(rows.items())) if newest_first else rows
