"""Turns replies as they were written into pegs in place and misplaced pegs."""

from collections import Counter
from collections.abc import Mapping

from mastermind_qt.engine.notation.captions import Captions
from mastermind_qt.engine.notation.doubts import Doubt, DoubtKind, Doubts
from mastermind_qt.engine.notation.errors import Fault
from mastermind_qt.engine.notation.replies import FIRST, SECOND, Reply, ReplyForm
from mastermind_qt.engine.notation.sentences import PLACED, Counted
from mastermind_qt.engine.results import BLACK, BLANK, GREEN, WHITE
from mastermind_qt.engine.scoring import Feedback

IN_PLACE, MISPLACED, RIGHT, WRONG = Counted
# What signs usually mean. Where two would mean the same, the earlier does and the later gives way.
USUAL: dict[str, tuple[Counted, ...]] = {
    sign: meanings
    for signs, meanings in (
        (("green", *f"{GREEN}🟩💚✅✔✓🐂+agsnчб"), PLACED),  # noqa: RUF001
        (("black", *f"{BLACK}●•■★*!"), (IN_PLACE, WRONG)),
        (("red", *"🔴🟥r"), (IN_PLACE, WRONG)),
        (("b",), PLACED),
        (("x",), (IN_PLACE, WRONG)),
        (("yellow", "silver", *"🟡🟨💛🟠🟧🐄🐮ycк~"), PLACED[::-1]),
        (("white", *f"{WHITE}○◯□☆wo-"), (MISPLACED, WRONG)),
        (("grey", *f"{BLANK}⬛⬜❌✗✘._·"), (WRONG,)),
    )
    for sign in signs
}
CUSTOMARY = (
    *({BLACK, WHITE, BLANK}, {GREEN, WHITE, BLANK}, {"●", "○"}),
    *({"black", "white"}, {"green", "silver"}, {"red", "white"}),
)
CUSTOMARY_LETTERS = ({"a", "b"}, {"b", "w"}, {"b", "c"}, {"б", "к"})  # noqa: RUF001

Counts = Counter[str]


def settle_replies(
    replies: Mapping[int, Reply], length: int, captions: Captions, doubts: Doubts
) -> dict[int, Feedback | Fault]:
    doubts.assumed |= any(reply.assumed for reply in replies.values())
    named = _name_bare_numbers(replies, captions, doubts)
    meanings = _meanings_of_signs(named, replies, length, captions, doubts)
    counted: dict[int, Counts] = {}
    for index, counts in named.items():
        if all(meanings.get(key, key) for key in counts):
            counted[index] = Counts()
            for key, number in counts.items():
                counted[index][meanings.get(key) or key] += number
    # A game that tells only the pegs in place cannot be put on this board.
    in_words = [each for each in named.values() if set(each) <= set(Counted)]
    doubts.assumed |= len(in_words) > 1 and all(set(each) == {IN_PLACE} for each in named.values())
    settled = _settle_right(counted, doubts)
    return {index: settled.get(index, Fault.UNKNOWN_SIGN) for index in replies}


def _name_bare_numbers(
    replies: Mapping[int, Reply], captions: Captions, doubts: Doubts
) -> dict[int, Mapping[str, int]]:
    columns = captions.columns
    if not columns and any(FIRST in reply.counts for reply in replies.values()):
        told = captions.first_named or IN_PLACE
        meaning = captions.legend.get(told) or USUAL.get(told, (told,))[0]
        likeliest = MISPLACED if meaning == MISPLACED else IN_PLACE
        first = doubts.settle(Doubt(DoubtKind.ORDER), PLACED, likeliest, slight=True)
        columns = PLACED if first is IN_PLACE else PLACED[::-1]
    names = dict(zip((FIRST, SECOND), columns, strict=False))
    return {
        index: {names.get(key, key): number for key, number in reply.counts.items()}
        for index, reply in replies.items()
    }


def _meanings_of_signs(
    named: Mapping[int, Mapping[str, int]],
    replies: Mapping[int, Reply],
    length: int,
    captions: Captions,
    doubts: Doubts,
) -> dict[str, Counted | None]:
    signs = {key for counts in named.values() for key in counts} - set(Counted)
    runs = [reply.counts for reply in replies.values() if reply.form is ReplyForm.SIGNS]
    # If every reply has a sign for every peg, one of the signs may stand for nothing.
    padded = len(runs) > 1 and BLANK not in signs and all(sum(e.values()) == length for e in runs)
    customary = signs in CUSTOMARY_LETTERS or any(signs <= each for each in CUSTOMARY)
    told = {
        sign: answer if isinstance(answer, Counted) else captions.legend.get(sign)
        for sign in signs
        for answer in [doubts.answers.get(Doubt(DoubtKind.SIGN, sign))]
    }
    as_usual = all(
        captions.legend.get(sign) in (None, USUAL.get(sign, PLACED)[0]) for sign in signs
    )
    only_dashes = signs == {"-"} and len(runs) < len(replies)
    meanings: dict[str, Counted | None] = {}
    for sign in sorted(signs, key=lambda sign: ([*USUAL, sign].index(sign), sign)):
        taken = {*meanings.values(), *told.values()} - {WRONG}
        usual = (WRONG,) if only_dashes else USUAL.get(sign, ())
        if any(told.values()) and usual[:1] != (WRONG,):
            usual = usual and (usual[0], *PLACED)
        free = next((each for each in usual if each not in taken), WRONG) if usual else None
        meanings[sign] = told[sign] or free
        if padded or not (customary and as_usual):
            doubts.ask(Doubt(DoubtKind.SIGN, sign), (*PLACED, WRONG), meanings[sign])
    return meanings


def _settle_right(counted: Mapping[int, Counts], doubts: Doubts) -> dict[int, Feedback | Fault]:
    """Beside one placed count, "right" is either the other one or the sum of both."""
    paired = {
        index: (counts[RIGHT], next(each for each in PLACED if each in counts))
        for index, counts in counted.items()
        if RIGHT in counts and any(each in counts for each in PLACED)
    }
    parts = [(right, counted[index][part], part) for index, (right, part) in paired.items()]
    is_total = all(right >= number for right, number, _ in parts)
    if is_total and any(number for _, number, _ in parts):
        likeliest = all(part is IN_PLACE for *_, part in parts)
        is_total = doubts.settle(Doubt(DoubtKind.TOTAL), (True, False), likeliest)
    alone = None
    if any(counts[RIGHT] and index not in paired for index, counts in counted.items()):
        means_in_place = not is_total and any(part is MISPLACED for *_, part in parts)
        alone = doubts.ask(Doubt(DoubtKind.RIGHT), PLACED, IN_PLACE if means_in_place else None)
    settled: dict[int, Feedback | Fault] = {}
    for index, counts in counted.items():
        placed = {each: counts[each] for each in PLACED}
        if index in paired:
            right, part = paired[index]
            placed[MISPLACED if part is IN_PLACE else IN_PLACE] = right - is_total * placed[part]
        elif counts[RIGHT] and alone is None:
            settled[index] = Fault.ONE_COUNT
            continue
        elif alone is not None:
            placed[alone] += counts[RIGHT]
        settled[index] = Feedback(*placed.values())
    return settled
