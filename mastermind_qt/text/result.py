"""What is said when a game ends: praise that is true of it, or how near the player came."""

from collections.abc import Sequence
from itertools import groupby

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.game import Clue
from mastermind_qt.protocol.answers import Cause, Grade, Verdict
from mastermind_qt.storage.records import Records
from mastermind_qt.text.numbers import number

translate = QCoreApplication.translate


def praise(verdicts: Sequence[Verdict]) -> str:
    """For a win, with the verdict of every guess."""
    *earlier, last = verdicts
    if last.cause is Cause.LONG_SHOT:
        return translate(
            "Result", "What a shot! You picked the right code out of %Ln.", None, last.before
        )
    if all(each.grade is Grade.BEST and each.exact for each in verdicts):
        return translate("Result", "Every guess was the best there was.")
    runs = [list(run) for poor, run in groupby(earlier, lambda each: each.poor) if not poor]
    useful = [run for run in runs if run[-1].after < run[0].before]
    if best := max(useful, key=lambda run: run[0].before / run[-1].after, default=None):
        #: {before} and {after} are numbers of codes.
        text = translate(
            "Result", "%n good guess(es) took {before} codes down to {after}.", None, len(best)
        )
        return text.format(before=number(best[0].before), after=number(best[-1].after))
    return translate(
        "Result", "You kept at it, and found the one code in %Ln.", None, verdicts[0].before
    )


def how_near(clues: Sequence[Clue], verdicts: Sequence[Verdict]) -> str:
    """For a game that was not won. `verdicts` is empty until all have come."""
    if not clues:
        return translate("Result", "There is always another one.")
    row = max(range(len(clues)), key=lambda row: (clues[row].feedback.exact, row))
    said = []
    if exact := clues[row].feedback.exact:
        text = translate("Result", "Guess {row} had %n in place.", None, exact)
        said.append(text.format(row=row + 1))
    if verdicts and verdicts[-1].after < verdicts[0].before:
        text = translate(
            "Result", "You narrowed {codes} codes down to %Ln.", None, verdicts[-1].after
        )
        said.append(text.format(codes=number(verdicts[0].before)))
    return " ".join(said)


def stars_in_words(stars: int) -> str:
    return translate("Result", "%n of 3 stars.", None, stars)


def what_stars_mean() -> str:
    return translate(
        "Result",
        "A win earns one star. Well-chosen guesses earn a second and a third, whatever your luck.",
    )


def records_in_words(records: Records) -> list[str]:
    said = {
        translate("Result", "Your first win"): records.first,
        translate("Result", "Your best so far"): records.fewest,
        translate("Result", "%Ln win(s) in a row", None, records.streak): records.streak > 1,
    }
    return [words for words, true in said.items() if true]


def friends_score(guesses: int) -> str:
    if guesses:
        #: The number of guesses.
        return translate("Result", "Your friend took %n", None, guesses)
    return translate("Result", "Your friend did not crack it")


def against_friend(theirs: int, ours: int) -> str:
    """Each is a number of guesses, or 0 for a code that was not cracked."""
    if not theirs:
        beaten = translate("Result", "It beat your friend, but not you")
        return beaten if ours else translate("Result", "It beat your friend too")
    if ours == theirs:
        return translate("Result", "A draw with your friend")
    if 0 < ours < theirs:
        return translate("Result", "You beat your friend’s %n", None, theirs)
    return friends_score(theirs)
