"""What is said when a game ends: praise that is true of it, or how near the player came."""

from collections.abc import Sequence
from itertools import groupby

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.answers import Cause, Grade, Verdict
from mastermind_qt.storage.records import Records
from mastermind_qt.text import translate
from mastermind_qt.text.numbers import number
from mastermind_qt.text.variants import variant_name


def praise(verdicts: Sequence[Verdict]) -> str:
    """Praises a win. It needs the verdict of every guess."""
    *earlier, last = verdicts
    if last.cause is Cause.LONG_SHOT:
        return translate(
            "Result", "What a shot! You picked the right code out of %Ln.", None, last.before
        )
    if all(
        each.cause is not Cause.ADVISED and each.exact and each.grade is Grade.BEST
        for each in verdicts
    ):
        return translate("Result", "Every guess was the best there was.")
    # An uncovered peg ends a run, because no guess ruled out what it did.
    groups = groupby(earlier, lambda each: (each.poor, each.uncovered))
    runs = [list(run) for (poor, _), run in groups if not poor]
    useful = [run for run in runs if run[-1].after < run[0].before]
    if best := max(useful, key=lambda run: run[0].before / run[-1].after, default=None):
        #: {before} and {after} are numbers of codes.
        text = translate(
            "Result", "%n good guess(es) took {before} codes down to {after}.", None, len(best)
        )
        return text.format(before=number(best[0].before), after=number(best[-1].after))
    if verdicts[0].before == 1 or len(verdicts) == 1:
        return translate("Result", "You found the code.")
    return translate(
        "Result", "You kept at it, and found the one code in %Ln.", None, verdicts[0].before
    )


def how_near(clues: Sequence[Clue], verdicts: Sequence[Verdict]) -> str:
    """Says how near a lost game came. `verdicts` is empty until all have come."""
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


def records_in_words(records: Records, rules: Rules) -> list[str]:
    """Each variant has records of its own, and they count only wins without help."""
    said = []
    if records.first:
        #: In these four, {variant} is a name such as Classic.
        said.append(translate("Result", "{variant}: your first win without help"))
    elif records.fewest and records.streak > 1:
        text = translate(
            "Result", "{variant}: a new record, and a streak of %Ln", None, records.streak
        )
        said.append(text)
    elif records.fewest:
        said.append(translate("Result", "{variant}: a new record"))
    elif records.streak > 1:
        said.append(translate("Result", "{variant}: a streak of %Ln", None, records.streak))
    return [text.format(variant=variant_name(rules)) for text in said]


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
