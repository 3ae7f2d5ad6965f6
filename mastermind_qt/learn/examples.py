"""Each lesson's worked example, and the one that is done together. Their words are in
text/lesson_examples.py, a sentence or two for each step.

Pegs are written as their keys, with a dot for a gap, and a row as its guess, a colon and its
reply. Rows and slots count from 1.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.learn.exercises import (
    Exercise,
    FindTheCode,
    FitTheRows,
    FollowTheCard,
    GiveReply,
    MarkColours,
    OpenWell,
    TellApart,
)
from mastermind_qt.learn.method import CLASSIC
from mastermind_qt.learn.notation import read_code, read_rows
from mastermind_qt.play import intents
from mastermind_qt.protocol.deductions import Fact, at, not_at

SLOTS = tuple(range(CLASSIC.length))


class Step(NamedTuple):
    """What the coach does on the board, in this order. Together, it waits for the player to."""

    does: tuple[intents.Intent, ...] = ()
    marks: tuple[Fact, ...] = ()
    row: str = ""  # the pegs of the row in play
    reply: Feedback | None = None
    rows: tuple[int, ...] = ()  # those to light
    slots: tuple[int, ...] = ()  # of the first row, to light
    split: bool = False  # whether to show how the row in play splits the codes
    table: bool = False  # whether to show the second guesses

    @property
    def pegs(self) -> list[int | None]:
        return _pegs(self.row)


class Example(NamedTuple):
    exercise: Exercise
    steps: tuple[Step, ...] = ()


def _pegs(keys: str) -> list[int | None]:
    return [None if key == "." else CLASSIC.alphabet.keys.index(key) for key in keys]


def _cells(mark: Callable[[int, list[int]], Fact], keys: str) -> tuple[Fact, ...]:
    return tuple(mark(peg, [slot]) for slot, peg in enumerate(_pegs(keys)) if peg is not None)


def _placed(keys: str) -> tuple[Fact, ...]:
    return _cells(at, keys)


def _crossed(keys: str) -> tuple[Fact, ...]:
    return _cells(not_at, keys)


def _absent(keys: str) -> tuple[Fact, ...]:
    return tuple(not_at(peg, SLOTS) for peg in CLASSIC.alphabet.read(keys))


def _present(keys: str) -> tuple[Fact, ...]:
    return tuple(Fact((peg,), SLOTS, 1, len(SLOTS)) for peg in CLASSIC.alphabet.read(keys))


def _reply(secret: str, guess: str) -> Exercise:
    return GiveReply(secret=read_code(secret, CLASSIC), guess=read_code(guess, CLASSIC))


def _mark(rows: str, *, certain: bool = False, slot: int | None = None) -> Exercise:
    return MarkColours(read_rows(rows, CLASSIC), certain=certain, slot=slot and slot - 1)


def _play(kind: type[Exercise], rows: str = "", offers: str = "", hidden: str = "") -> Exercise:
    codes = tuple(read_code(each, CLASSIC) for each in offers.split())
    secret = read_code(hidden, CLASSIC) if hidden else None
    return kind(read_rows(rows, CLASSIC), offers=codes, hidden=secret)


def _example(exercise: Exercise, *steps: Step) -> Example:
    return Example(exercise, steps)


PLAY, NEXT_LINE = (intents.Submit(),), (intents.StepBuild(1),)


def worked_example(lesson: str) -> Example:
    return _examples()[lesson][0]


def done_together(lesson: str) -> Example:
    return _examples()[lesson][1]


@cache
def _examples() -> dict[str, tuple[Example, Example]]:
    return _read_the_replies() | _work_it_out() | _make_a_guess() | _beat_knuth()


def _read_the_replies() -> dict[str, tuple[Example, Example]]:
    return {
        "read-a-reply": (
            _example(
                _reply("1234", "1352"),
                Step(),
                Step(),
                Step(reply=Feedback(1, 0), slots=(1,)),
                Step(reply=Feedback(1, 2), slots=(2, 4)),
                Step(slots=(3,)),
            ),
            _example(
                _reply("2461", "2413"), Step(reply=Feedback(2, 0)), Step(reply=Feedback(2, 1))
            ),
        ),
        "repeated-colours": (
            _example(
                _reply("1234", "1122"),
                Step(),
                Step(reply=Feedback(1, 0), slots=(1,)),
                Step(slots=(2,)),
                Step(reply=Feedback(1, 1), slots=(3, 4)),
            ),
            _example(
                _reply("4455", "5444"), Step(reply=Feedback(1, 0)), Step(reply=Feedback(1, 2))
            ),
        ),
        "no-pegs": (
            _example(
                _mark("1122:00 3345:11"),
                Step(),
                Step(marks=_absent("12"), rows=(1,)),
                Step(rows=(2,)),
            ),
            _example(_mark("1255:11 1344:00"), Step(marks=_absent("134"), rows=(2,))),
        ),
        "none-in-place": (
            _example(
                _mark("1234:02 3561:11", slot=1),
                Step(),
                Step(marks=_crossed("1234"), rows=(1,)),
                Step(rows=(2,)),
            ),
            _example(
                _mark("2345:01 6612:02", slot=3),
                Step(marks=_crossed("..4."), rows=(1,)),
                Step(marks=_crossed("..1."), rows=(2,)),
            ),
        ),
    }


def _work_it_out() -> dict[str, tuple[Example, Example]]:
    return {
        "keep-a-notebook": (
            _example(
                _play(FindTheCode, "1123:00 4456:03 5645:03"),
                Step(),
                Step(marks=_absent("123"), rows=(1,)),
                Step(marks=_crossed("4456"), rows=(2,)),
                Step((intents.AskForHint(),)),
                Step((intents.Tell(),)),
                Step((intents.CloseAid(),), _placed("6564"), "6564"),
            ),
            _example(
                _play(FindTheCode, "2256:00 1341:03 3413:03"),
                Step(marks=_absent("256"), rows=(1,)),
                Step(marks=_crossed("1341"), rows=(2,)),
                Step(marks=_crossed("3413"), rows=(3,)),
                Step(row="4134"),
            ),
        ),
        "count-the-colours": (
            _example(
                _play(FindTheCode, "1122:00 1134:02 4156:30"),
                Step(),
                Step(marks=_absent("12"), rows=(1,)),
                Step(marks=_present("34"), rows=(2,)),
                Step(marks=_placed("4.56"), rows=(3,)),
                Step(marks=_placed(".3.."), row="4356"),
            ),
            _example(_mark("1122:11 3344:02"), Step(marks=_absent("56"), rows=(1, 2))),
        ),
        "compare-two-rows": (
            _example(
                _mark("1234:10 5234:20", certain=True, slot=1),
                Step(),
                Step(rows=(1, 2), slots=(1,)),
                Step(marks=_placed("5..."), rows=(1, 2)),
                Step(),
            ),
            _example(
                _mark("2345:11 2346:12", certain=True), Step(marks=_present("6"), rows=(1, 2))
            ),
        ),
        "suppose-and-see": (
            _example(
                _mark("1253:11 1131:30", certain=True, slot=1),
                Step(),
                Step((intents.Suppose(),), _crossed("1...")),
                Step(marks=_placed(".131"), rows=(2,)),
                Step(rows=(1,)),
                Step((intents.RubOutPencil(), intents.TakeOffer())),
            ),
            _example(
                _mark("5264:11 4544:30", certain=True, slot=4),
                Step((intents.Suppose(),), _crossed("...4")),
                Step(marks=_placed("454."), rows=(2,)),
                Step((intents.RubOutPencil(),), _placed("...4"), rows=(1,)),
            ),
        ),
    }


def _make_a_guess() -> dict[str, tuple[Example, Example]]:
    return {
        "check-before-you-guess": (
            _example(
                _play(FitTheRows, "1122:10 1344:01"),
                Step(),
                Step(row="1356", rows=(1,)),
                Step(rows=(2,)),
                Step((intents.TryRow(),), row="3526"),
            ),
            _example(
                _play(FitTheRows, "1234:11 5566:10", "1325 1316"),
                Step(row="1325"),
                Step(row="1316", rows=(1,)),
                Step(rows=(1, 2)),
            ),
        ),
        "keep-move-drop": (
            _example(
                _play(FitTheRows, "1234:21 1556:10"),
                Step(),
                Step(),
                Step((intents.BuildAGuess(),)),
                Step(NEXT_LINE),
                Step(NEXT_LINE),
            ),
            _example(
                _play(FitTheRows, "1234:21 5566:10"),
                Step(row="12..", rows=(1,)),
                Step(row="12.3", rows=(1,)),
                Step(row="1263", rows=(2,)),
            ),
        ),
        "when-a-choice-fails": (
            _example(
                _play(FitTheRows, "1234:20 1256:10"),
                Step(),
                Step(row="12..", rows=(1,)),
                Step(rows=(2,)),
                Step(row="1.3.", rows=(1,)),
                Step(row="1133", rows=(2,)),
            ),
            _example(
                _play(FitTheRows, "3456:21 3412:11"),
                Step(row="34..", rows=(1,)),
                Step(row="3.5.", rows=(2,)),
                Step(row="3.54", rows=(1,)),
                Step(row="3554", rows=(2,)),
            ),
        ),
        "a-whole-game": (
            _example(
                _play(FitTheRows, hidden="5263"),
                Step(),
                Step(row="1123"),
                Step(PLAY, row="1452", rows=(1,)),
                Step(PLAY, row="2563", rows=(1, 2)),
                Step(PLAY, row="5263", rows=(3,)),
                Step(PLAY),
            ),
            _example(_play(FitTheRows, hidden="4125")),
        ),
    }


def _beat_knuth() -> dict[str, tuple[Example, Example]]:
    return {
        "open-well": (
            _example(
                _play(OpenWell),
                Step(),
                Step(row="1111", split=True),
                Step(row="1123", split=True),
                Step(),
            ),
            _example(_play(OpenWell), Step(row="11.."), Step(row="1123")),
        ),
        "second-guess": (
            _example(
                _play(FollowTheCard, "1123:01"),
                Step(),
                Step(row="2445", rows=(1,)),
                Step(row="2664"),
                Step(table=True),
            ),
            _example(_play(FollowTheCard, "1123:10"), Step(row="1445", rows=(1,))),
        ),
        "split-evenly": (
            _example(
                _play(FollowTheCard, "1123:02 2345:03", hidden="3234"),
                Step(),
                Step(row="3256"),
                Step(PLAY),
                Step(row="3234", split=True),
                Step(row="3451", split=True),
            ),
            _example(
                _play(FollowTheCard, "1123:20 1425:20 1463:10", "1222 1115 1155"),
                Step(row="1222"),
                Step(row="1115"),
                Step(),
            ),
        ),
        "cannot-win": (
            _example(
                _play(TellApart, "1123:30 3343:00"),
                Step(),
                Step(rows=(1, 2)),
                Step(row="1125", split=True),
                Step(row="6445", split=True),
                Step(),
            ),
            _example(
                TellApart(read_rows("1123:01 2251:30", CLASSIC), groups=3),
                Step(row="...4"),
                Step(row="6..4"),
                Step(row="6114"),
            ),
        ),
        "five-guesses": (
            _example(
                _play(FollowTheCard, hidden="6542"),
                Step(),
                Step(row="1123"),
                Step(PLAY, row="2445", rows=(1,)),
                Step(PLAY, row="2564"),
                Step(PLAY, row="4265", split=True),
                Step((*PLAY, intents.Fill(read_code("6542", CLASSIC)), *PLAY)),
            ),
            _example(_play(FollowTheCard, hidden="5331")),
        ),
    }
