"""Reads a text as a game, and says how it took each line and what it had to assume."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from mastermind_qt.engine.alphabets import COLOURS, HOLE_KEY, Alphabet, WordList
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.limits import ROWS
from mastermind_qt.engine.notation.boards import Rows, choose_board
from mastermind_qt.engine.notation.colours import settle_colours
from mastermind_qt.engine.notation.counts import settle_replies
from mastermind_qt.engine.notation.doubts import Answers, Doubts, Switch
from mastermind_qt.engine.notation.errors import Fault
from mastermind_qt.engine.notation.holes import AMONG_COLOURS, may_hide_holes
from mastermind_qt.engine.notation.layout import Layout, lay_out
from mastermind_qt.engine.notation.replies import FIRST
from mastermind_qt.engine.notation.rows import Way
from mastermind_qt.engine.notation.survey import Survey
from mastermind_qt.engine.notation.tokens import fold
from mastermind_qt.engine.notation.words import Destination, settle_words
from mastermind_qt.engine.replies import possible_replies
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.sheet import Sheet
from mastermind_qt.engine.variants import word_rules


class Taken(NamedTuple):
    """How a line was taken: as a row, as the code if it has no reply, or as a fault."""

    pegs: Code = ()
    reply: Feedback | None = None
    fault: Fault | None = None
    passed_over: tuple[str, ...] = ()


class Reading(NamedTuple):
    lines: dict[int, Taken]  # by index; the others are headings, or were passed over
    rules: Rules
    sheet: Sheet | None  # None while a line has a fault, or no line is a row
    switches: tuple[Switch, ...]
    sure: bool  # nothing was assumed or passed over
    copied: bool  # under the game's own heading

    @property
    def has_impossible_reply(self) -> bool:
        return any(line.fault is Fault.IMPOSSIBLE_REPLY for line in self.lines.values())


def read(text: Survey, into: Destination, answers: Answers) -> Reading:
    doubts, captions, on_show = Doubts(answers), text.captions, into.on_show
    layout = lay_out(text.ways, (captions.board or on_show.rules).length, doubts)
    lines = {index: Taken(fault=fault) for index, fault in layout.faults.items()}
    if not layout.rows:
        return Reading(lines, on_show.rules, None, (), False, False)
    written = layout.rows | layout.codes
    replies = {index: way.reply for index, way in layout.rows.items() if way.reply}
    feedback = settle_replies(replies, len(written[min(replies)].pegs), captions, doubts)
    holes = any(index in text.holed or AMONG_COLOURS in way.pegs for index, way in written.items())
    alphabet, keys = _keys(written, text, into, doubts, holes=holes)
    words = alphabet if isinstance(alphabet, WordList) else None
    lacking = Fault.OTHER_LETTERS if words else Fault.TOO_MANY_COLOURS
    lines |= {index: Taken(fault=lacking) for index in written.keys() - keys.keys()}
    rows = Rows(
        [
            (keys[i], each if isinstance(each, Feedback) else None)
            for i, each in feedback.items()
            if i in keys
        ],
        [keys[index] for index in layout.codes if index in keys],
        alphabet,
        bare=all(FIRST in reply.counts for reply in replies.values()) and not text.prose,
        board=word_rules(words) if words else None,
        holes=holes,
    )
    rules = choose_board(rows, captions, on_show, doubts) if keys else on_show.rules
    if not (captions.board or words):
        doubts.assumed |= _may_have_missed_holes([text.lines[i] for i in written], rules, on_show)
    rules = replace(rules, rows=min(max(rules.rows, len(replies)), max(ROWS)))
    lines |= _checked(layout, keys, feedback, rules)
    clues = tuple(Clue(row.pegs, row.reply) for index in layout.rows if (row := lines[index]).reply)
    code = next((lines[index].pegs for index in layout.codes), None)
    sound = not any(line.fault for line in lines.values())
    passed_over = text.prose or text.has_spare_columns or text.ways.keys() - lines.keys()
    unsure = doubts.assumed or any(way.assumed or way.passed_over for way in written.values())
    return Reading(
        dict(sorted(lines.items())),
        rules,
        Sheet(rules, clues, code) if sound else None,
        tuple(doubts.switches),
        sure=sound and not passed_over and not unsure,
        copied=captions.board is not None,
    )


def _may_have_missed_holes(lines: list[str], rules: Rules, on_show: Sheet) -> bool:
    if on_show.rules.holes and not rules.holes:
        return True
    length = on_show.rules.length
    return rules.length < length and any(may_hide_holes(fold(line), length) for line in lines)


def _keys(
    written: Mapping[int, Way], text: Survey, into: Destination, doubts: Doubts, *, holes: bool
) -> tuple[Alphabet | None, dict[int, str]]:
    if all(way.in_digits for way in written.values()):
        return None, {index: "".join(way.pegs) for index, way in written.items()}
    named = text.captions.board.alphabet if text.captions.board else None
    if not holes and (words := settle_words(written, text.lines, named, into, doubts)):
        return words
    pegs = [peg for way in written.values() for peg in way.pegs if peg != AMONG_COLOURS]
    symbols = settle_colours(pegs, into.palette, doubts)
    if holes:
        tenth = COLOURS.keys.index(HOLE_KEY)
        symbols = {peg: each for peg, each in symbols.items() if each != tenth}
        symbols[AMONG_COLOURS] = tenth
    return COLOURS, {
        index: COLOURS.write(tuple(symbols[peg] for peg in way.pegs))
        for index, way in written.items()
        if set(way.pegs) <= symbols.keys()
    }


def _checked(
    layout: Layout, keys: Mapping[int, str], feedback: Mapping[int, Feedback | Fault], rules: Rules
) -> Iterator[tuple[int, Taken]]:
    won, read_keys = False, rules.alphabet.read
    for row, index in enumerate(index for index in layout.rows if index in keys):
        pegs, reply = read_keys(keys[index]), feedback[index]
        if isinstance(reply, Fault):
            yield index, Taken(fault=reply)
        elif won or row >= rules.rows:
            yield index, Taken(fault=Fault.AFTER_THE_WIN if won else Fault.TOO_MANY_ROWS)
        elif reply not in possible_replies(rules, pegs):
            yield index, Taken(fault=Fault.IMPOSSIBLE_REPLY)
        else:
            yield index, Taken(pegs, reply, passed_over=layout.rows[index].passed_over)
            won = reply.exact == rules.length
    for count, index in enumerate(index for index in layout.codes if index in keys):
        yield index, Taken(fault=Fault.SECOND_CODE) if count else Taken(read_keys(keys[index]))
