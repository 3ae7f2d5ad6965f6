"""The titles of the lessons, and which of them fits a guess."""

from mastermind_qt.engine.misfit import Breach
from mastermind_qt.protocol.answers import Cause, Verdict
from mastermind_qt.text import translate

FOR_A_CAUSE = {
    Cause.MISFIT: "keep-move-drop",
    Cause.CODE_KNOWN: "suppose-and-see",
    Cause.UNEVEN: "split-evenly",
    Cause.PROBE_BETTER: "cannot-win",
    Cause.PROBE: "cannot-win",
    Cause.LOST_CHANCE: "keep-move-drop",
    Cause.NO_CHANCE: "check-before-you-guess",
    Cause.ONE_COLOUR: "split-evenly",
    Cause.DROPPED: "keep-a-notebook",
    Cause.RULED_OUT: "count-the-colours",
}
FOR_A_BREACH = {Breach.HAS_ABSENT: "no-pegs", Breach.KEEPS_WRONG: "none-in-place"}


def lesson_title(name: str) -> str:
    return {
        "read-a-reply": translate("Lesson", "Read a reply"),
        "repeated-colours": translate("Lesson", "Repeated colours"),
        "no-pegs": translate("Lesson", "A reply with no pegs"),
        "none-in-place": translate("Lesson", "None in place"),
        "keep-a-notebook": translate("Lesson", "Keep a notebook"),
        "count-the-colours": translate("Lesson", "Count the colours"),
        "compare-two-rows": translate("Lesson", "Compare two rows"),
        "suppose-and-see": translate("Lesson", "Suppose, and see"),
        "check-before-you-guess": translate("Lesson", "Check before you guess"),
        "keep-move-drop": translate("Lesson", "Keep, move, drop"),
        "when-a-choice-fails": translate("Lesson", "When a choice fails"),
        "a-whole-game": translate("Lesson", "A whole game"),
        "open-well": translate("Lesson", "Open well"),
        "second-guess": translate("Lesson", "The second guess"),
        "split-evenly": translate("Lesson", "Split the codes evenly"),
        "cannot-win": translate("Lesson", "A guess that cannot win"),
        "five-guesses": translate("Lesson", "Five guesses, always"),
    }[name]


def lesson_link(name: str) -> str:
    return translate("Lesson", "Lesson: {title}").format(title=lesson_title(name))


def lesson_for(row: int, verdict: Verdict) -> str | None:
    if verdict.cause in (Cause.UNEVEN, Cause.ONE_COLOUR) and not row:
        return "open-well"
    if verdict.cause is Cause.UNEVEN and row == 1:
        return "second-guess"
    lesson = FOR_A_CAUSE.get(verdict.cause)
    if verdict.cause in (Cause.MISFIT, Cause.RULED_OUT) and verdict.misfit:
        return FOR_A_BREACH.get(verdict.misfit.breach, lesson)
    return lesson
