"""What the coach says at each step of learn/examples.py. The tests check the facts in it."""

import re
from string import Formatter
from typing import NamedTuple

from mastermind_qt.engine.encoding import read_reply
from mastermind_qt.learn.method import CLASSIC
from mastermind_qt.text import inline, translate
from mastermind_qt.text.sentences import Sentence, fill

# A placeholder names a symbol by its usual colour, and is drawn and spoken in the player's.
COLOURS = ("red", "blue", "green", "yellow", "purple", "orange")


class Script(NamedTuple):
    example: list[str]
    together: list[str]


def script(lesson: str) -> Script:
    return (_read_the_replies() | _work_it_out() | _make_a_guess() | _beat_knuth())[lesson]


def drawn(text: str) -> Sentence:
    """A placeholder's name says what is drawn: {red}, {code1123}, {reply10}, {row1}, {rows12}."""
    names = (name for _, name, _, _ in Formatter().parse(text) if name)
    return fill(text, **{name: _picture(name) for name in names})


def _picture(name: str) -> Sentence:
    match re.split(r"(\d+)", name):
        case "code", keys, _:
            return inline.code(CLASSIC.alphabet.read(keys), CLASSIC)
        case "reply", counts, _:
            return inline.reply(read_reply(counts), CLASSIC)
        case "row" | "rows", numbers, _:
            return inline.row(*(int(number) - 1 for number in numbers))
    return inline.peg(COLOURS.index(name), CLASSIC)


def _read_the_replies() -> dict[str, Script]:
    return {
        "read-a-reply": Script(
            [
                translate(
                    "Lesson",
                    "In Mastermind you guess a hidden row of pegs, called the code. Each guess "
                    "gets a reply of small pegs: one for each of your pegs that has a partner in "
                    "the code.",
                ),
                translate(
                    "Lesson",
                    "Here you can see the code, at the top, and a guess under it. Let us work out "
                    "the reply. The four places in a row are called slots, and slot 1 is on the "
                    "left.",
                ),
                #: In all of these, a placeholder is drawn as what it names: a peg, a code, a
                #: reply or the number of a row.
                translate(
                    "Lesson",
                    "The guess has {red} in slot 1, and so has the code. That peg is in place, "
                    "and it earns one small peg: {reply10}.",
                ),
                translate(
                    "Lesson",
                    "The code has {green} and {blue} too, but in other slots. They are misplaced, "
                    "and each earns a small peg of the other kind: {reply02}.",
                ),
                translate(
                    "Lesson",
                    "The code does not have {purple}, so that peg earns nothing. The whole reply "
                    "is {reply12}. It says how many pegs are right, but never which.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "First count the pegs that are in place: those with the same colour straight "
                    "above them, in the code. Choose that number under the board, on the left.",
                ),
                translate(
                    "Lesson",
                    "Yes: {blue} and {yellow}. Now look at the other two pegs. How many of them "
                    "does the code have in another slot? Choose that number on the right.",
                ),
            ],
        ),
        "repeated-colours": Script(
            [
                translate(
                    "Lesson",
                    "A guess or a code can have a colour more than once. But each peg of the code "
                    "is matched only once, and pegs in the right place are matched first.",
                ),
                translate(
                    "Lesson",
                    "First the pegs in place. Both rows have {red} in slot 1, so those two are "
                    "partners: {reply10}.",
                ),
                translate(
                    "Lesson",
                    "The guess has {red} again, in slot 2. But the code has only one, and that "
                    "has its partner. So this peg earns nothing.",
                ),
                translate(
                    "Lesson",
                    "The guess has {blue} twice, and the code has it once, in another slot. So "
                    "just one of the two is misplaced. The reply is {reply11}.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "Begin with the pegs that are in place. How many slots have the same colour "
                    "in the guess and in the code? Choose that number on the left.",
                ),
                translate(
                    "Lesson",
                    "Yes, only slot 2. Leave it out. The code still has {code455}, and the guess "
                    "{code544}. How many of them can you pair up by colour? Choose that number on "
                    "the right.",
                ),
            ],
        ),
        "no-pegs": Script(
            [
                translate(
                    "Lesson",
                    "From now on the code is hidden, as in a real game. Each row shows a guess, "
                    "and on its right the reply that it got. The replies are your clues.",
                ),
                translate(
                    "Lesson",
                    "Row {row1} earned no small pegs at all. That is good news: none of its "
                    "colours is in the code. So I cross out {red} and {blue}.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} earned two small pegs, but it does not say for which pegs. Any of "
                    "its colours might be in the code, so I cross out none of them.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "Row {row2} earned nothing. Cross out each of its three colours: click them "
                    "among the six pegs by the board, or type their numbers.",
                ),
            ],
        ),
        "none-in-place": Script(
            [
                translate(
                    "Lesson",
                    "A reply can also tell you where a colour is not. Let us see what cannot be "
                    "in slot 1, on the left.",
                ),
                translate(
                    "Lesson",
                    "Row {row1} got {reply02}. None of its pegs is in place, so I cross out each "
                    "of them in its slot. The code may still have {red} somewhere, but not in "
                    "slot 1.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} got {reply11}. One of its pegs is in place, and that might be "
                    "{green} in slot 1. So this row crosses out nothing.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "Row {row1} has no peg in place. Which colour does it have in slot 3? Click "
                    "that colour among the six pegs by the board.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} has no peg in place either. Mark the colour that it has in slot 3 "
                    "too.",
                ),
            ],
        ),
    }


def _work_it_out() -> dict[str, Script]:
    return {
        "keep-a-notebook": Script(
            [
                translate(
                    "Lesson",
                    "Nobody can keep every clue in their head, so you have a notebook. It has a "
                    "line for each colour, and a box for each slot. The last box says how many "
                    "pegs of that colour the code has.",
                ),
                translate(
                    "Lesson",
                    "Row {row1} earned nothing. So I write 0 for {red}, {blue} and {green}, which "
                    "crosses out their whole lines.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} has no peg in place. So I cross out a box for each of its pegs: "
                    "{yellow} in slots 1 and 2, {purple} in slot 3 and {orange} in slot 4.",
                ),
                translate(
                    "Lesson", "If you are stuck, press Hint. First it only says where to look:"
                ),
                translate("Lesson", "Press it again, and it writes the fact in your notebook:"),
                translate(
                    "Lesson",
                    "Now each slot has only one box left, so that must be its colour. The code is "
                    "{code6564}.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "Row {row1} earned nothing. In the notebook, find the lines of {blue}, "
                    "{purple} and {orange}. Click the last box of each once, to write 0.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} has no peg in place. Click one box for each of its pegs, to cross "
                    "it out: {red} in slots 1 and 4, {green} in slot 2 and {yellow} in slot 3.",
                ),
                translate(
                    "Lesson",
                    "Row {row3} has no peg in place either. Cross out its four boxes in the same "
                    "way.",
                ),
                translate(
                    "Lesson",
                    "Each slot has one box left. Fill the empty row with those colours, from the "
                    "left: click the pegs by the board, or type their numbers.",
                ),
            ],
        ),
        "count-the-colours": Script(
            [
                translate(
                    "Lesson",
                    "Count a reply’s small pegs, of both kinds together. That is how many pegs "
                    "the row shares with the code.",
                ),
                translate(
                    "Lesson",
                    "Begin with what is easy. Row {row1} earned nothing, so {red} and {blue} are "
                    "out.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} earned two small pegs. They cannot be for {red}, which is out. "
                    "That leaves only {green} and {yellow}, so both are in the code.",
                ),
                translate(
                    "Lesson",
                    "Count the pegs in place in the same way. Row {row3} has three. Its {red} is "
                    "out, so the other three must be the ones in place.",
                ),
                translate(
                    "Lesson",
                    "We know that {green} is in the code, and only slot 2 is left for it. The "
                    "code is {code4356}.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "You can add rows up, if they share no colour. Rows {rows12} earned two small "
                    "pegs each, which makes four: the whole code! So the two colours in neither "
                    "row are out. Click them by the board.",
                ),
            ],
        ),
        "compare-two-rows": Script(
            [
                translate(
                    "Lesson",
                    "When two rows differ in only one slot, any change in their replies comes "
                    "from that slot.",
                ),
                translate(
                    "Lesson",
                    "Rows {rows12} are the same but for slot 1, where {red} became {purple}.",
                ),
                translate(
                    "Lesson",
                    "And the pegs in place went up, from one to two. Only the new peg can have "
                    "done that, so {purple} is in slot 1.",
                ),
                translate(
                    "Lesson",
                    "It works both ways. Had they gone down, the old peg would have been right. "
                    "Had they stayed the same, neither colour could be in that slot.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "These rows differ only in their last peg. Row {row2} earned three small "
                    "pegs, and row {row1} only two. Which new peg earned the extra one? Click its "
                    "colour by the board.",
                ),
            ],
        ),
        "suppose-and-see": Script(
            [
                translate(
                    "Lesson",
                    "When nothing is plain to see, suppose something, and follow it through. If "
                    "it clashes with a reply, then the opposite must be true.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} has three in place, so just one of its pegs is wrong. Suppose "
                    "that it is the first. I press Suppose in the notebook, and cross that box "
                    "out in pencil.",
                ),
                translate(
                    "Lesson",
                    "Then the other three pegs of row {row2} must be in place. I pencil them in.",
                ),
                translate(
                    "Lesson",
                    "Now look at row {row1}. It has one peg in place. But the pencil marks cross "
                    "out all four of its pegs. That is a clash!",
                ),
                translate(
                    "Lesson",
                    "So what I supposed was wrong. I rub out the pencil, and write the opposite "
                    "in ink: {red} is in slot 1.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "Suppose that {yellow} is not in slot 4. Press Suppose in the notebook, and "
                    "then click that box once.",
                ),
                translate(
                    "Lesson",
                    "Then the other three pegs of row {row2} are in place. Click each of their "
                    "boxes twice, to pencil them in.",
                ),
                translate(
                    "Lesson",
                    "Now no peg of row {row1} can be in place, but its reply says that one is. A "
                    "clash! Press Rub out, and then Write it in.",
                ),
            ],
        ),
    }


def _make_a_guess() -> dict[str, Script]:
    return {
        "check-before-you-guess": Script(
            [
                translate(
                    "Lesson",
                    "Only a guess that fits every row can be the code. To check one, pretend that "
                    "it is the code. Would each row have got the reply that it did?",
                ),
                translate(
                    "Lesson",
                    "Could the code be {code1356}? Then row {row1} would have {red} in place, and "
                    "nothing else: {reply10}. That is just what it got.",
                ),
                translate(
                    "Lesson",
                    "But row {row2} would have {red} and {green} in place: {reply20}. It really "
                    "got {reply01}. So this cannot be the code.",
                ),
                translate(
                    "Lesson",
                    "With {code3526}, both rows would get their real replies, so it fits. “Try my "
                    "row against the others” does this check for you, and shows it beside each "
                    "row.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "Pick {code1325}. Then pretend that it is the code: what would row {row1} get?",
                ),
                translate(
                    "Lesson",
                    "It would get {reply12}, but it really got {reply11}. So this one does not "
                    "fit. Pick the other.",
                ),
                translate(
                    "Lesson",
                    "Now row {row1} would have {red} in place and {green} misplaced, and row "
                    "{row2} would have {orange} in place. Both match their replies, so check your "
                    "answer.",
                ),
            ],
        ),
        "keep-move-drop": Script(
            [
                translate(
                    "Lesson",
                    "You need not hunt for a guess that fits: you can build one. Take a row. Keep "
                    "as many of its pegs as are in place, move as many as are misplaced, and drop "
                    "the rest.",
                ),
                translate(
                    "Lesson",
                    "The reply does not say which pegs those are, so you just choose. Start with "
                    "the row that has the most small pegs.",
                ),
                translate("Lesson", "“Build a guess” shows how:"),
                translate(
                    "Lesson",
                    "Then take the next row. First count what your guess already shares with it.",
                ),
                translate("Lesson", "Last, fill the gaps."),
            ],
            [
                translate(
                    "Lesson",
                    "Start with row {row1}. It has two in place, so keep any two. Let us keep the "
                    "first two: put {red} in slot 1 and {blue} in slot 2.",
                ),
                translate(
                    "Lesson",
                    "It has one misplaced, so move one of the others. Let us move {green} to slot "
                    "4, and drop {yellow}. Click slot 4 first, and then the colour.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} needs one in place, and you have none of its pegs yet. Only slot "
                    "3 is free, so keep its {orange} there.",
                ),
            ],
        ),
        "when-a-choice-fails": Script(
            [
                translate(
                    "Lesson",
                    "A choice that suits one row may not suit the next. That is no mistake: go "
                    "back to your last choice, and choose again.",
                ),
                translate("Lesson", "Row {row1} has two in place. I choose to keep the first two."),
                translate(
                    "Lesson",
                    "But row {row2} has those same two pegs, and only one in place. No way of "
                    "filling the gaps can mend that, so my choice has failed.",
                ),
                translate(
                    "Lesson",
                    "I go back to row {row1}, and choose again. This time I keep {red} and "
                    "{green}, and drop {blue} and {yellow}.",
                ),
                translate(
                    "Lesson",
                    "Now row {row2} has its one in place, so I drop its other colours too. That "
                    "leaves {red} and {green} to fill the gaps. It fits! If you are ever stuck, "
                    "“Build a guess” finds a way.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "Row {row1} has two in place. Try keeping the first two: put {green} in slot "
                    "1 and {yellow} in slot 2.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} would now have two in place, but it has only one. Go back: take "
                    "{yellow} out with Backspace, or drag it away. Keep {purple} in slot 3 "
                    "instead.",
                ),
                translate(
                    "Lesson",
                    "Row {row1} also has one to move. Move {yellow} to slot 4, and drop {orange}.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} now has {green} in place and {yellow} misplaced, which is just "
                    "right. Fill the gap with a colour that changes neither reply: use {purple} "
                    "again.",
                ),
            ],
        ),
        "a-whole-game": Script(
            [
                translate(
                    "Lesson",
                    "Now for a whole game, with one rule: every guess must fit all the rows "
                    "before it. Players who do just that need fewer than five guesses on average.",
                ),
                translate("Lesson", "There are no rows yet, so any guess fits. I play {code1123}."),
                translate(
                    "Lesson",
                    "Row {row1} has one in place and one to move. I keep {red} in slot 1, move "
                    "{blue}, and drop {green}. New colours fill the gaps.",
                ),
                translate(
                    "Lesson",
                    "Row {row2} has none in place, so that {red} was wrong. From row {row1} I now "
                    "keep {green} and move {blue}. Row {row2} needs one more, so I move {purple}. "
                    "The last gap gets {orange}.",
                ),
                translate(
                    "Lesson",
                    "Row {row3} has two in place and two to move. I keep {orange} and {green}, "
                    "and swap the other two. That fits rows {rows12} as well.",
                ),
                translate(
                    "Lesson",
                    "Cracked in four! When it is your turn, “Build a guess” and “Try my row "
                    "against the others” are there if you need them.",
                ),
            ],
            [],
        ),
    }


def _beat_knuth() -> dict[str, Script]:
    return {
        "open-well": Script(
            [
                translate(
                    "Lesson",
                    "The mathematician Donald Knuth found a way for computers to crack the code. "
                    "In this chapter you learn a method that beats his average, and fits on one "
                    "card. It begins with the opening.",
                ),
                translate(
                    "Lesson",
                    "At the start, 1,296 codes fit. The bars show how many are left after each "
                    "reply. A row of one colour can get only five replies, and the worst leaves "
                    "625 codes.",
                ),
                translate(
                    "Lesson",
                    "A pair and two single colours can get 14 replies, and even the worst leaves "
                    "only 276 codes. No opening wins sooner on average.",
                ),
                translate(
                    "Lesson",
                    "Any colours will do, in any order. But the card always opens with "
                    "{code1123}, so that you can learn what comes next by heart.",
                ),
            ],
            [
                translate("Lesson", "Begin with the pair: put {red} in slots 1 and 2."),
                translate("Lesson", "Now two single colours: {blue}, and then {green}."),
            ],
        ),
        "second-guess": Script(
            [
                translate(
                    "Lesson",
                    "If {code1123} does not win, it gets one of 13 replies. The method card has a "
                    "good second guess for each, so you need not think.",
                ),
                translate(
                    "Lesson",
                    "This is the commonest reply: {reply01}. The card answers it with {code2445}. "
                    "That fits, since it moves {blue} and drops the rest. And it tries two new "
                    "colours.",
                ),
                translate(
                    "Lesson",
                    "It does not matter which new colours you try. So {code2664} is just as good: "
                    "remember the shape.",
                ),
                translate(
                    "Lesson",
                    "Here are all 13, each after its reply. Learn them a few at a time. Looking "
                    "at the card counts as help, but what you know by heart does not.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "Press “Method card”, and find the reply {reply10}. Fill the row with the "
                    "guess that stands beside it.",
                ),
            ],
        ),
        "split-evenly": Script(
            [
                translate(
                    "Lesson",
                    "A guess splits the codes that fit into groups, one for each reply that it "
                    "could get. More and smaller groups usually mean a quicker win. The card has "
                    "two rules for that.",
                ),
                translate(
                    "Lesson",
                    "While more than six codes fit, make your guess fit, with as many different "
                    "colours as you can. Here 30 fit, and I can use four colours.",
                ),
                translate(
                    "Lesson",
                    "With six codes or fewer, list them, and imagine playing each. Now three are "
                    "left: {code3234}; {code3451}; {code4251}.",
                ),
                translate(
                    "Lesson",
                    "If I play {code3234} and miss, both of the others give the same reply. I "
                    "would still have to guess between them.",
                ),
                translate(
                    "Lesson",
                    "If I play {code3451}, each code gives a different reply. So I win now, or "
                    "next time for sure. Play the code that tells most of them apart.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "Only these three codes fit. Pick {code1222}. What reply would it get from "
                    "each of the other two?",
                ),
                translate(
                    "Lesson",
                    "Both would give {reply10}, so it cannot tell them apart. Now pick "
                    "{code1115}, and ask the same.",
                ),
                translate(
                    "Lesson",
                    "It would get {reply30} from {code1155}, and {reply10} from {code1222}. That "
                    "tells them all apart, so check your answer.",
                ),
            ],
        ),
        "cannot-win": Script(
            [
                translate(
                    "Lesson",
                    "When the codes that fit are very alike, trying them one by one is slow. A "
                    "test that cannot win can tell more of them apart at once.",
                ),
                translate(
                    "Lesson",
                    "Here the code begins with {code112}. Only its last peg is unknown: it is "
                    "{red}, {blue}, {purple} or {orange}.",
                ),
                translate(
                    "Lesson",
                    "A guess that fits tries just one of the four. If it misses, three are still "
                    "left.",
                ),
                translate(
                    "Lesson",
                    "So I test two at once: {purple} in slot 4, and {orange} in another slot. The "
                    "rest is {yellow}, which is out. A peg in place means {purple}, and a "
                    "misplaced one means {orange}.",
                ),
                translate(
                    "Lesson",
                    "This trick is an extra: the card beats Knuth without it. Use it when one "
                    "slot is open, and four or more colours could fill it.",
                ),
            ],
            [
                translate(
                    "Lesson",
                    "The code begins with {code225}, and ends with {blue}, {yellow}, {purple} or "
                    "{orange}. Test one of them in its place: click slot 4, and put {yellow} "
                    "there.",
                ),
                translate("Lesson", "Test another in a different slot: put {orange} in slot 1."),
                translate(
                    "Lesson", "Fill the rest with {red}. It is out, so it cannot muddle the reply."
                ),
            ],
        ),
        "five-guesses": Script(
            [
                translate(
                    "Lesson",
                    "A computer can always win in five guesses. The card sometimes needs more, "
                    "but it is quicker on average than Knuth’s way. Watch its four parts in one "
                    "game.",
                ),
                translate("Lesson", "First, the opening: {code1123}."),
                translate(
                    "Lesson", "Second, the guess that I know by heart for {reply01}: {code2445}."
                ),
                translate(
                    "Lesson",
                    "Third, while more than six codes fit: make it fit, with as many different "
                    "colours as I can.",
                ),
                translate(
                    "Lesson",
                    "Fourth, with six codes or fewer: the one that tells most of them apart. Each "
                    "of these three would give a different reply, so guess 5 cannot miss.",
                ),
                translate("Lesson", "Cracked in five. That is the whole method!"),
            ],
            [],
        ),
    }
