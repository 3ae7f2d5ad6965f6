"""The 17 lessons. Their words are in text/lessons.py, and their names are stored.

Pegs are written as their keys, and a row as its guess, a colon and its reply.
"""

from typing import NamedTuple

from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.learn.exercises import (
    ChooseGuess,
    Exercise,
    FindTheCode,
    FitTheRows,
    FollowKnuth,
    GiveReply,
    MarkColours,
    OpenWell,
)
from mastermind_qt.learn.notation import read_code, read_rows
from mastermind_qt.play.achievement import Achievements, level_of

CLASSIC = NAMED[Variant.CLASSIC]
ROUND = 5  # exercises
FIRST_TRY = 2  # the level of an exercise that was right at once; 1 is right in the end


class Lesson(NamedTuple):
    name: str
    picture: str  # pegs, or a colon and a reply
    exercises: tuple[Exercise, ...]

    def achievement(self, index: int) -> str:
        return f"lesson {self.name} {index + 1}"

    def levels(self, achieved: Achievements) -> list[int]:
        ids = map(self.achievement, range(len(self.exercises)))
        return [min(level_of(each, achieved), FIRST_TRY) for each in ids]

    def practised(self, achieved: Achievements) -> int:
        """When the player last finished its exercises, or 0."""
        ids = map(self.achievement, range(len(self.exercises)))
        return max(achieved[each].reached for each in ids) if self.stars(achieved) else 0

    def stars(self, achieved: Achievements) -> int:
        """Finishing earns one; it is two if half were right at once, and three if all were."""
        levels = self.levels(achieved)
        at_once = levels.count(FIRST_TRY) / len(levels)
        return 1 + (at_once >= 0.5) + (at_once == 1) if all(levels) else 0


def _reply(secret: str, guess: str) -> Exercise:
    return GiveReply(secret=read_code(secret, CLASSIC), guess=read_code(guess, CLASSIC))


def _mark(rows: str, *, certain: bool = False, slot: int | None = None) -> Exercise:
    """`slot` counts from 1."""
    return MarkColours(read_rows(rows, CLASSIC), certain=certain, slot=slot and slot - 1)


def _play(kind: type[Exercise], rows: str, offers: str = "") -> Exercise:
    codes = tuple(read_code(each, CLASSIC) for each in offers.split())
    return kind(read_rows(rows, CLASSIC), offers=codes)


READ_THE_REPLIES = (
    Lesson(
        "read-a-reply",
        ":21",
        (
            _reply("1234", "1556"),
            _reply("1234", "5516"),
            _reply("3526", "3264"),
            _reply("2461", "2416"),
        ),
    ),
    Lesson(
        "repeated-colours",
        "11",
        (
            _reply("1234", "1111"),
            _reply("1234", "5115"),
            _reply("4455", "5546"),
            _reply("3632", "2333"),
        ),
    ),
    Lesson(
        "no-pegs",
        ":00",
        (
            _mark("1122:00"),
            _mark("1344:00 1255:11"),
            _play(FitTheRows, "1122:00 3344:00"),
            _play(FindTheCode, "1223:00 3445:00"),
        ),
    ),
    Lesson(
        "none-in-place",
        ":02",
        (
            _mark("1234:02", slot=1),
            _mark("1234:02 3456:02", slot=2),
            _play(FitTheRows, "1234:04"),
            _play(FindTheCode, "1234:04 2143:04 3412:04"),
        ),
    ),
)
WORK_IT_OUT = (
    Lesson(
        "keep-a-notebook",
        "24",
        (_play(FindTheCode, "1123:00 4456:03 5645:03"),),
    ),
    Lesson(
        "count-the-colours",
        "135",
        (
            _mark("1133:00 1122:02", certain=True),
            _mark("1122:11 3344:02"),
            _play(FitTheRows, "1111:10 2222:30"),
            _play(FindTheCode, "2413:30 6363:00 2212:30"),
        ),
    ),
    Lesson(
        "compare-two-rows",
        "24",
        (
            _mark("1234:10 5234:20", certain=True, slot=1),
            _mark("3456:20 3426:10", certain=True, slot=3),
            _play(FindTheCode, "1655:30 5655:20 5635:30"),
        ),
    ),
    Lesson(
        "suppose-and-see",
        "6",
        (
            _mark("1253:11 1131:30", certain=True, slot=1),
            _play(FindTheCode, "1662:12 6364:30 4234:20"),
            _play(FindTheCode, "3232:20 1156:20 6354:01"),
        ),
    ),
)
MAKE_A_GUESS = (
    Lesson(
        "check-before-you-guess",
        ":11",
        (
            _play(FitTheRows, "1122:10", "1342 1344 3456"),
            _play(FitTheRows, "1122:10 1344:01", "1356 3526 5566"),
            _play(FitTheRows, "1234:11 5566:10", "1325 5214 1316"),
            _play(FitTheRows, "2345:12 1122:01"),
        ),
    ),
    Lesson(
        "keep-move-drop",
        "63",
        (_play(FitTheRows, "1234:21 5566:10"),),
    ),
    Lesson(
        "when-a-choice-fails",
        "36",
        (_play(FitTheRows, "3456:21 3412:11"),),
    ),
    Lesson(
        "a-whole-game",
        ":40",
        (_play(FitTheRows, "1123:11 1452:02"),),
    ),
)
BEAT_KNUTH = (
    Lesson(
        "open-well",
        "1123",
        (
            _play(OpenWell, "", "1111 1123"),
            _play(OpenWell, ""),
            _play(OpenWell, "1123:00", "1144 4444 4456"),
        ),
    ),
    Lesson(
        "second-guess",
        "2445",
        (_play(ChooseGuess, "1123:01"),),
    ),
    Lesson(
        "split-evenly",
        "36",
        (
            _play(ChooseGuess, "1123:20 1361:01 5245:02", "3423 2124 3523"),
            _play(ChooseGuess, "1123:01 5314:02 6141:20", "4441 6245 6561"),
            _play(ChooseGuess, "1123:01 4534:00"),
        ),
    ),
    Lesson(
        "cannot-win",
        "1462",
        (
            _play(ChooseGuess, "1123:30 3343:00", "1121 1125 1152"),
            _play(ChooseGuess, "1123:01 2251:30", "2254 2245 2256"),
            _play(ChooseGuess, "1123:10 2363:12 2631:20"),
        ),
    ),
    Lesson(
        "five-guesses",
        ":40",
        (
            _play(FollowKnuth, "", "1111 1234 1122"),
            _play(FollowKnuth, "1122:10", "1344 1333 3456"),
            _play(FollowKnuth, "1122:10 1344:01", "5566 3526 3456"),
            _play(FollowKnuth, "1122:10 1344:01 3526:12", "3632 1466 1462"),
            _play(FindTheCode, "1122:10 1344:01 3526:12 1462:11"),
        ),
    ),
)
CHAPTERS = (READ_THE_REPLIES, WORK_IT_OUT, MAKE_A_GUESS, BEAT_KNUTH)
LESSONS = {lesson.name: lesson for chapter in CHAPTERS for lesson in chapter}


def up_next(achieved: Achievements) -> Lesson | None:
    return next((each for each in LESSONS.values() if not each.stars(achieved)), None)
