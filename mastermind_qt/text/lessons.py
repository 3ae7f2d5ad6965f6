"""What each lesson of learn/course.py teaches. The tests check every number in these words."""

from typing import NamedTuple

from mastermind_qt.text import translate


class Teaching(NamedTuple):
    idea: str
    tips: tuple[str, ...] = ()  # for its first exercises, in turn


def chapter_titles() -> list[str]:
    return [
        translate("Lesson", "Read the replies"),
        translate("Lesson", "Work it out"),
        translate("Lesson", "Make a guess"),
        translate("Lesson", "Beat Knuth"),
    ]


def teaching(name: str) -> Teaching:
    return (_read_the_replies() | _work_it_out() | _choose_the_best_guess()).get(name, Teaching(""))


def _read_the_replies() -> dict[str, Teaching]:
    return {
        "read-a-reply": Teaching(
            translate(
                "Lesson",
                "In Mastermind you guess a hidden row of pegs, called the code. Each guess gets a"
                " reply of small pegs: one for each of your pegs that has a partner in the code.",
            ),
            (
                translate(
                    "Lesson",
                    "Here you can see the code, at the top. For each peg of the guess, look for "
                    "its colour in the code: straight above it, or in another place.",
                ),
                translate(
                    "Lesson",
                    "A peg that is in the code, but in another place, is called misplaced.",
                ),
            ),
        ),
        "repeated-colours": Teaching(
            translate(
                "Lesson",
                "A colour can be in a code more than once. But each peg of the code is matched "
                "only once, and pegs in the right place are matched first.",
            ),
            (
                translate(
                    "Lesson",
                    "The code has one red, so only one red of the guess can earn a small peg.",
                ),
            ),
        ),
        "no-pegs": Teaching(
            translate(
                "Lesson",
                "From now on the code is hidden, as in a real game. A reply with no small pegs is"
                " good news: none of that row’s colours is in the code.",
            ),
            (
                translate("Lesson", "The reply is the small plate at the right of the row."),
                translate("Lesson", "Look for the row that earned nothing."),
                translate(
                    "Lesson",
                    "A code fits if it would have given every reply on the board. Use only the "
                    "colours that are left.",
                ),
            ),
        ),
        "none-in-place": Teaching(
            translate(
                "Lesson",
                "If a reply has no peg in place, then every peg of that row is in a wrong slot. "
                "You need not know which of them are in the code.",
            ),
            (
                translate("Lesson", "The places in a row are called slots. Slot 1 is on the left."),
                translate("Lesson", "Both rows have something to say about it."),
                translate("Lesson", "All four colours are in the code, and each must move."),
                translate("Lesson", "Take one colour at a time. Which slot is left for it?"),
            ),
        ),
    }


def _work_it_out() -> dict[str, Teaching]:
    return {
        "count-the-colours": Teaching(
            translate(
                "Lesson",
                "Count a reply’s small pegs, of both kinds together. That is how many pegs the "
                "row shares with the code.",
            ),
            (
                translate("Lesson", "Row 1 rules out red. So what earned the small pegs of row 2?"),
                translate(
                    "Lesson",
                    "These rows share no colour, and together they earned four small pegs. The "
                    "code has only four pegs.",
                ),
                translate("Lesson", "A row of one colour counts that colour."),
                translate("Lesson", "Begin with the row that earned nothing."),
            ),
        ),
        "compare-two-rows": Teaching(
            translate(
                "Lesson",
                "When two rows differ in only one slot, any change in their replies comes from "
                "that slot.",
            ),
            (
                translate("Lesson", "Row 2 has one more peg in place. What changed?"),
                translate("Lesson", "This time the change lost a peg in place."),
                translate("Lesson", "Compare rows 1 and 2 first."),
            ),
        ),
        "check-before-you-guess": Teaching(
            translate(
                "Lesson",
                "Most poor guesses go against an earlier row. So before you check, pretend that "
                "your guess is the code. Would every row have earned the reply that it got?",
            ),
            (
                translate(
                    "Lesson",
                    "Row 1 earned one small peg, and it is in place. So the code shares just one "
                    "peg with it, in the same slot.",
                ),
            ),
        ),
        "suppose-and-see": Teaching(
            translate(
                "Lesson",
                "When nothing is plain to see, suppose that a peg is right, and follow that "
                "through. If it goes against a reply, you know that the peg is wrong.",
            ),
            (
                translate(
                    "Lesson",
                    "Suppose that the one wrong peg of row 2 is its first. Could row 1 then have "
                    "a peg in place?",
                ),
                translate(
                    "Lesson",
                    "Suppose that blue is not in the code. How many pegs would rows 1 and 3 then "
                    "need?",
                ),
            ),
        ),
    }


def _choose_the_best_guess() -> dict[str, Teaching]:
    return {
        "open-well": Teaching(
            translate(
                "Lesson",
                "At the start, 1,296 codes fit. A good guess leaves few of them, whatever its "
                "reply. The best opening is a pair and two single colours.",
            ),
            (
                translate("Lesson", "A row of one colour can tell you about that colour only."),
                translate("Lesson", "Now make an opening of your own. Any colours will do."),
                translate("Lesson", "Three colours are out. Open again, with those that are left."),
            ),
        ),
        "split-evenly": Teaching(
            translate(
                "Lesson",
                "A guess splits the codes that fit into groups, one for each reply that it could "
                "get. The smaller the groups, the sooner you win.",
            ),
            (
                translate(
                    "Lesson",
                    "All of these fit the rows, but they are not equally good. Try one, and see "
                    "its groups.",
                ),
            ),
        ),
        "cannot-win": Teaching(
            translate(
                "Lesson",
                "When the codes that fit are very alike, trying them one by one is slow. A test "
                "that cannot win can tell more of them apart at once.",
            ),
            (
                translate(
                    "Lesson",
                    "Only the last peg is unknown, and it could be any of four colours. Test "
                    "several of them in one guess.",
                ),
                translate(
                    "Lesson",
                    "The code begins with blue, blue, purple. Which guess tests most of the "
                    "colours that could end it?",
                ),
                translate(
                    "Lesson",
                    "Only the first peg is unknown: green, yellow, purple or orange. Make a test "
                    "of your own.",
                ),
            ),
        ),
        "five-guesses": Teaching(
            translate(
                "Lesson",
                "The mathematician Donald Knuth found a rule that always wins in five. For each "
                "guess, imagine its worst reply. Then play the guess whose worst reply leaves the"
                " fewest codes.",
            ),
            (
                translate("Lesson", "The coach has counted the worst reply of each of these."),
                translate("Lesson", "This is the game that Knuth’s own choices lead to."),
            ),
        ),
    }
