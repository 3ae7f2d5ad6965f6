"""What the rules dialog says."""

from PySide6.QtWidgets import QWidget

from mastermind_qt.controllers.example import ScoringExample, example_board
from mastermind_qt.engine.alphabets import COLOURS
from mastermind_qt.engine.books import booked_average
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import explain, score
from mastermind_qt.text import translate
from mastermind_qt.text.alphabets import wording
from mastermind_qt.text.board import key_range
from mastermind_qt.text.numbers import decimal
from mastermind_qt.text.replies import passes
from mastermind_qt.text.result import what_stars_mean
from mastermind_qt.text.variants import knows_best_opening, opening
from mastermind_qt.ui.actions import commands
from mastermind_qt.ui.actions.actions import Actions
from mastermind_qt.ui.actions.command import Command
from mastermind_qt.ui.coach.lesson_link import LessonLink
from mastermind_qt.ui.dialogs.page import ReadingPage
from mastermind_qt.ui.dialogs.scoring_board import ScoringBoard
from mastermind_qt.ui.paint.appearance import Appearance
from mastermind_qt.ui.paint.scale import Scale
from mastermind_qt.ui.widgets.buttons import ButtonRow
from mastermind_qt.ui.widgets.labels import Text
from mastermind_qt.ui.widgets.legend import Legend
from mastermind_qt.ui.widgets.picture import PegStrip


def _lesson(actions: Actions, name: str) -> QWidget:
    return ButtonRow(LessonLink(actions, name), stretch=False)


def how_to_play(rules: Rules, goal: str, actions: Actions, appearance: Appearance) -> ReadingPage:
    page, legend = ReadingPage(appearance), Legend(Scale(appearance))
    alphabet = example_board(rules).alphabet
    code, near, far = map(alphabet.read, wording(alphabet).example)

    def strip(pegs: Code, scored: bool = False) -> PegStrip:
        strip = PegStrip(Scale(appearance))
        return strip.show_pegs(pegs, alphabet, score(code, pegs) if scored else None)

    page.section(
        translate("Rules", "Find the hidden code"), goal, wording(rules.alphabet).the_code(rules)
    )
    if alphabet.coloured:
        page.add(PegStrip(Scale(appearance)).show_pegs(tuple(range(rules.symbols)), rules.alphabet))
    if rules.hard:
        page.add(Text(translate("Rules", "In hard mode, each guess must fit every reply so far.")))
    legend.show_words(alphabet)
    page.section(
        translate("Rules", "Guess, and read the reply"),
        translate("Rules", "Fill the row and press Check. Small pegs tell you how close you came."),
        legend,
        translate(
            "Rules",
            "The order of the small pegs means nothing: they never say which of your pegs earned "
            "them. You win when every peg is in place.",
        ),
    )
    scoring = " ".join(passes(explain(code, near), alphabet, appearance.reply_style))
    nothing = translate("Rules", "No small pegs at all: nothing in this guess is in the code.")
    page.section(
        translate("Rules", "For example"),
        page.table(
            (strip(code), translate("Rules", "Say this is the code.")),
            (strip(near, scored=True), scoring),
            (strip(far, scored=True), nothing),
        ),
    )
    page.add(_lesson(actions, "read-a-reply"))
    page.section(
        translate("Rules", "Stars and help"),
        what_stars_mean(),
        translate(
            "Rules",
            "Ask for a hint whenever you like. A win with help still counts, but sets no record.",
        ),
    )
    page.section(
        translate("Rules", "Where it comes from"),
        translate(
            "Rules",
            "Mastermind descends from Bulls and Cows, a pencil-and-paper game of guessing digits. "
            "Mordecai Meirowitz gave it coloured pegs and a board in 1970.",
        ),
    )
    return page


def repeats(
    rules: Rules, example: ScoringExample, actions: Actions, appearance: Appearance
) -> ReadingPage:
    page = ReadingPage(appearance)
    page.section(
        translate("Rules", "No peg is counted twice"),
        translate(
            "Rules",
            "Each peg of the code can be matched only once. Pegs in the right place are matched "
            "first. Each of the others then looks for a spare peg like itself in the code, and "
            "earns nothing if there is none. Click a peg to change it.",
        ),
        ScoringBoard(example, appearance),
        _lesson(actions, "repeated-colours"),
    )
    if not rules.repeats and rules.guess_repeats and not rules.hard:
        page.section(translate("Rules", "In this game"), wording(rules.alphabet).earns_one_at_most)
    return page


def strategy(rules: Rules, actions: Actions, appearance: Appearance) -> ReadingPage:
    page = ReadingPage(appearance)
    if knows_best_opening(rules):
        page.section(
            translate("Rules", "Open with a pair and two singles"),
            PegStrip(Scale(appearance)).show_pegs((0, 0, 1, 2), COLOURS),
            translate(
                "Rules",
                "No opening needs fewer guesses on average. Any colours will do, in any order.",
            ),
        )
    else:
        page.section(translate("Rules", "The first guess"), opening(rules))
    page.add(_lesson(actions, "open-well"))
    page.section(
        translate("Rules", "Keep only the codes that fit"),
        translate(
            "Rules",
            "Before you check, pretend that your guess is the code. Would every earlier row have "
            "earned the reply it got? If not, this guess cannot win.",
        ),
    )
    page.add(_lesson(actions, "check-before-you-guess"))
    if not rules.hard:
        page.section(
            translate("Rules", "Guess to learn"),
            translate(
                "Rules",
                "While you have rows to spare, a guess that cannot win may still be the best one, "
                "if its reply will tell the remaining codes apart.",
            ),
        )
        page.add(_lesson(actions, "cannot-win"))
    page.section(
        translate("Rules", "Plan for the worst reply"),
        translate(
            "Rules",
            "Think of the least helpful reply that a guess could get, and prefer the guess that "
            "would leave the fewest codes even then.",
        ),
    )
    page.add(_lesson(actions, "five-guesses"))
    page.section(
        translate("Rules", "Try untested pegs early"),
        translate("Rules", "Learn what is in the code before you fuss over the order."),
    )
    page.section(
        translate("Rules", "A misplaced peg says what, not where"),
        translate(
            "Rules",
            "One of your pegs is in the code, but you are not told which, or where it belongs. "
            "Only a reply with no pegs at all rules out everything in a guess.",
        ),
    )
    figures = translate(
        "Rules",
        "Most people take 6 to 8 guesses. In 1977 the mathematician Donald Knuth showed that 5 "
        "are always enough, if each guess makes the worst reply as good as it can be. Perfect "
        "play needs 4.34 on average.",
    )
    page.section(translate("Rules", "How good is good?"), figures)
    aside = [translate("Rules", "These figures are for the classic game, with repeats allowed.")]
    if average := booked_average(rules):
        here = translate("Rules", "In this one, the computer averages {average}.")
        aside.append(here.format(average=decimal(average)))
    if rules != Rules():
        page.add(Text(" ".join(aside)))
    return page


def controls(rules: Rules, actions: Actions, appearance: Appearance) -> ReadingPage:
    def keys(*these: Command) -> str:
        return " / ".join(map(actions.key_name, these))

    page = ReadingPage(appearance)
    pointer = page.table(
        (translate("Rules", "Click a tray peg"), translate("Rules", "Fill the next slot")),
        (translate("Rules", "Click a slot"), translate("Rules", "Choose where the next peg goes")),
        (
            translate("Rules", "Drag a peg"),
            translate("Rules", "Copy it from the tray or an earlier row, or swap two slots"),
        ),
        (translate("Rules", "Drag it off the row"), translate("Rules", "Clear the slot")),
        (
            translate("Rules", "Right-click, or touch and hold"),
            translate("Rules", "Clear a slot, or mark any other peg as ruled out or certain"),
        ),
        (
            translate("Rules", "Click a padlock"),
            translate("Rules", "Hold the peg for the next row"),
        ),
        (translate("Rules", "Click a row’s number"), translate("Rules", "Copy that guess")),
        (
            translate("Rules", "Drag across the notebook"),
            translate("Rules", "Cross out several boxes"),
        ),
    )
    symbols = translate("Rules", "{first} to {last}").format(**key_range(rules))
    if rules.alphabet.keyboards:
        symbols = translate("Rules", "A letter")
    keyboard = page.table(
        (symbols, translate("Rules", "Place a peg and move on")),
        (translate("Rules", "Enter"), translate("Rules", "Check the row")),
        (
            keys(commands.REMOVE, commands.CLEAR),
            translate("Rules", "Remove the last peg / clear the slot"),
        ),
        (translate("Rules", "Arrows, Tab"), translate("Rules", "Move; Space presses")),
        (
            keys(commands.MOVE_LEFT, commands.MOVE_RIGHT),
            translate("Rules", "Swap the peg with its neighbour"),
        ),
        (keys(commands.UNDO, commands.REDO), translate("Rules", "Undo / redo, within the row")),
        (keys(commands.HOLD), translate("Rules", "Hold the peg for the next row")),
        (keys(commands.NOTE), translate("Rules", "Note it as ruled out or certain")),
        (keys(commands.COPY), translate("Rules", "Copy the last guess")),
        (translate("Rules", "Esc"), translate("Rules", "Cancel a drag")),
        (keys(commands.EXPLAIN), translate("Rules", "After a game, see how each reply came about")),
        (keys(commands.GO_TO_NOTEBOOK), translate("Rules", "Go to the notebook; Esc leads back")),
        (keys(commands.HINT), translate("Rules", "A hint: where to look, and again for the fact")),
        (keys(commands.WHY), translate("Rules", "Why the hint is true")),
        (
            keys(commands.BUILD, commands.BUILD_NEXT),
            translate("Rules", "Build a guess / its next line"),
        ),
        (keys(commands.TRY_ROW), translate("Rules", "Try my row against the others")),
        (keys(commands.METHOD_CARD), translate("Rules", "Open or close the method card")),
        (keys(commands.CHOOSE_GAME), translate("Rules", "Choose another variant or way to play")),
        (keys(commands.NEW_GAME), translate("Rules", "New game")),
    )
    page.section(translate("Rules", "Mouse, touch and pen"), pointer)
    page.section(translate("Rules", "Keyboard"), keyboard)
    return page
