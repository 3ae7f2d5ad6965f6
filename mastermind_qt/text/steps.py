"""The coach's steps, in sentences that can be checked by looking at the board."""

from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication

from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol.deductions import Argument, Deduction, Fact, Form
from mastermind_qt.text import facts, inline
from mastermind_qt.text.board import code_in_prose
from mastermind_qt.text.numbers import all_of, either_of, numbers_from_one, times
from mastermind_qt.text.sentences import Sentence, Words, fill, paragraph

translate = QCoreApplication.translate
# The sentences of these lean on their premises without stating them.
TACIT = (
    *(Argument.PEGS_USED_UP, Argument.TOO_MANY_PEGS, Argument.TOO_MANY_MISPLACED),
    *(Argument.PLACES_USED_UP, Argument.REST_IN_PLACE, Argument.SPARE_PEG),
    *(Argument.TOO_MANY_IN_PLACE, Argument.TOO_FEW_IN_PLACE, Argument.SLOTS_CLOSED),
)


def step_in_words(step: Deduction, rules: Rules, clues: Sequence[Clue]) -> Sentence:
    """A supposition takes a line for each of its parts."""
    if step.supposed:
        return _supposition(step, rules, clues)
    if step.argument.technique == "list":
        return _from_the_list(step, rules)
    return _line(step, rules, clues, ())


def _line(step: Deduction, rules: Rules, clues: Sequence[Clue], said: Sequence[Fact]) -> Sentence:
    conclusion = facts.conclusion(step.facts, rules) if step.facts else ""
    return paragraph([*_Reason(step, rules, clues, said).sentences(), conclusion])


def _supposition(step: Deduction, rules: Rules, clues: Sequence[Clue]) -> Sentence:
    lines = [paragraph(facts.supposition(fact, rules) for fact in step.supposed)]
    supposed = {*step.supposed, *(fact for line in step.lines for fact in line.facts)}
    just_said = step.supposed
    for line in step.lines:
        reminder = _reminder(line, [f for f in line.given if f not in supposed], rules)
        # A premise that follows the row's own sentence is too far from the line before.
        spared = (
            just_said
            if not line.facts or line.argument.technique not in ("count", "add-up")
            else ()
        )
        lines.append(paragraph([reminder, _line(line, rules, clues, spared)]))
        just_said = line.facts
    conclusion = facts.conclusion(step.facts, rules) if step.facts else ""
    return paragraph([*lines, paragraph([translate("Step", "That cannot be."), conclusion])], "\n")


def _reminder(line: Deduction, known: list[Fact], rules: Rules) -> Words:
    """What a line takes from before the supposition, unless its own sentences say it."""
    if known and line.argument in (Argument.ONE_SYMBOL_LEFT, Argument.EMPTY_SLOT):
        out = {fact.symbols[0] for fact in known}
        left = tuple(symbol for symbol in range(rules.symbols) if symbol not in out)
        known = [Fact(left, line.premises[0].slots, 1, 1)]
    elif line.argument not in TACIT:
        return ""
    #: A whole sentence follows.
    lead = translate("Step", "Remember:")
    return paragraph([lead, facts.statements(known, rules)]) if known else ""


def _from_the_list(step: Deduction, rules: Rules) -> Sentence:
    said: list[Words] = [
        translate("Step", "No short chain of steps shows this, so I tried every code."),
        translate("Step", "%Ln code(s) fit(s) the rows.", None, step.listed),
    ]
    if step.argument is Argument.EVERY_WORD:
        words = all_of(code_in_prose(word, rules.alphabet) for word in step.examples)
        #: {words} is a list, such as "CRANE, PLANT and SHAME".
        some = translate("Step", "They include {words}.")
        every = translate("Step", "They are {words}.")
        said = [
            translate("Step", "I tried all the game’s everyday words against the rows."),
            translate("Step", "%Ln word(s) fit(s).", None, step.listed),
            words and fill(some if len(step.examples) < step.listed else every, words=words),
        ]
    if not step.facts:
        return paragraph(
            [*said, translate("Step", "Nothing that fits agrees with all you marked.")]
        )
    #: A whole sentence follows.
    each = translate("Step", "This is true of every one:")
    one = translate("Step", "This is true of it:")
    return paragraph([*said, each if step.listed > 1 else one, facts.statements(step.facts, rules)])


def no_pegs() -> str:
    return translate("Step", "Row {row} earned no small pegs.")


class _Reason:
    """All of a step but its conclusion. It does not repeat what has just been `said`."""

    def __init__(
        self, step: Deduction, rules: Rules, clues: Sequence[Clue], said: Sequence[Fact]
    ) -> None:
        self._step, self._rules, self._said = step, rules, said
        self._clues = [clues[row] for row in step.rows]
        self._earned = sum(sum(clue.feedback) for clue in self._clues)
        self._about = [fact.symbols[0] for fact in step.facts]

    def sentences(self) -> list[Sentence]:
        said = {
            "count": self._count,
            "place": self._place,
            "only-choice": self._only_choice,
            "compare": self._compare,
            "add-up": self._add_up,
            "either-or": self._either_or,
            "read-off": self._read_off,
        }.get(self._step.argument.technique, self._at_a_glance)()
        return [self._fill(text) for text in said]

    def _fill(self, text: Words, **values: Words) -> Sentence:
        rows, peg = self._step.rows, inline.pegs(self._about[:1], self._rules)
        if len(rows) == 1:
            values["row"] = inline.row_with_reply(rows[0], self._clues[0].feedback, self._rules)
        elif rows:
            values |= {"row": inline.row(rows[0]), "other": inline.row(rows[-1])}
        about = inline.pegs(self._about, self._rules)
        return fill(text, peg=peg, pegs=self._pegs(), about=about, **values)

    def _pegs(self) -> Sentence:
        """The premises, as a list of pegs."""
        step, rules = self._step, self._rules
        if step.argument is Argument.TOO_MANY_MISPLACED:
            return inline.pegs((f.symbols[0] for f in step.premises if f.least), rules)
        if step.argument.technique == "place":
            return all_of(facts.pegs_in_slots(step.premises, rules))
        if step.argument is Argument.PEGS_USED_UP and not step.premises:
            return inline.pegs((s for s in self._clues[0].guess if s in self._about), rules)
        return inline.pegs((f.symbols[0] for f in step.premises for _ in range(f.least)), rules)

    def _premises(self, premises: Sequence[Fact] | None = None) -> list[Words]:
        """What the rules say needs one sentence at most."""
        rules, premises = self._rules, self._step.premises if premises is None else premises
        allowed = rules.length if rules.repeats else 1
        learnt = [fact for fact in premises if fact.least or fact.most < allowed]
        by_rule = len(learnt) < len(premises) and not rules.repeats
        rule = _no_repeats() if by_rule else ""
        # How few there are of a symbol may only have been read off its slots, one by one.
        counted = {f.symbols for f in self._step.given if _is_limit(f, rules)}
        read_off = [f for f in learnt if _is_limit(f, rules) and f.symbols not in counted]
        names = inline.pegs((fact.symbols[0] for fact in read_off if not fact.most), rules)
        no_slot = names and fill(translate("Step", "No slot is left for {pegs}."), pegs=names)
        room = translate("Step", "The slots that are left have room for {peg} only {times}.")
        cramped = (
            fill(room, peg=inline.pegs(fact.symbols, rules), times=times(fact.most))
            for fact in read_off
            if fact.most
        )
        stated = (fact for fact in learnt if fact not in read_off and fact not in self._said)
        return [rule, facts.statements(stated, rules), no_slot, *cramped]

    def _at_a_glance(self) -> list[Words]:
        step = self._step
        if step.argument is Argument.UNCOVERED:
            text = translate("Step", "You uncovered slot {slot}.")
            return [text.format(slot=step.facts[0].slots[0] + 1)]
        none_in_place = translate("Step", "Row {row} has no peg in place.")
        return [no_pegs() if step.argument is Argument.NO_PEGS else none_in_place]

    def _read_off(self) -> list[Words]:
        step = self._step
        if step.argument is Argument.SLOT_TAKEN:
            slots = step.premises[0].slots
            text = translate("Step", "Slot(s) {slots} is/are taken.", None, len(slots))
            return [fill(text, slots=numbers_from_one(slots))]
        if step.argument is Argument.PLACED_COPIES:
            return self._premises()
        if any(fact.most for fact in step.facts):
            #: {about} is a list of colours, digits or letters.
            return [translate("Step", "Count the slots that are left for {about}.")]
        return [translate("Step", "That leaves no slot for {about}.")]

    def _either_or(self) -> list[Words]:
        step, [fact], (guess, reply) = self._step, self._step.facts, self._clues[0]
        if step.argument is Argument.PLACE_FOR_EITHER:
            total = translate("Step", "Row {row} has %n peg(s) in place.", None, reply.exact)
            return [total, *self._premises()]
        total = translate("Step", "Row {row} earned %n small peg(s).", None, self._earned)
        #: {either} is a choice, such as "red, blue or green".
        left = translate("Step", "That leaves %n small peg(s) for {either}.", None, fact.least)
        settled = [each for each in step.premises if each.symbols[0] not in fact.symbols]
        if not settled:
            left = translate("Step", "It/They must be for {either}.", None, fact.least)
        spare = fact.least == fact.most and any(guess.count(s) > fact.least for s in fact.symbols)
        return [
            total,
            *self._premises(settled),
            fill(left, either=facts.either_peg(fact.symbols, self._rules)),
            *self._premises([each for each in step.premises if each not in settled]),
            translate("Step", "If the code had more of those, the row would have earned more.")
            if spare
            else "",
        ]

    def _count(self) -> list[Words]:
        step, earned = self._step, self._earned
        #: In all of these, {peg} is a colour, a digit or a letter, and {pegs} is a list of them.
        total = translate("Step", "Row {row} earned %n small peg(s).", None, earned)
        match step.argument:
            case Argument.PEGS_USED_UP if step.premises:
                claimed = sum(fact.least for fact in step.premises)
                if claimed == earned:
                    return [
                        translate(
                            "Step",
                            "Row {row} earned only %n small peg(s), and it/they must be for "
                            "{pegs}.",
                            None,
                            earned,
                        )
                    ]
                return [
                    total,
                    translate("Step", "We know what earned %n of them: {pegs}.", None, claimed),
                ]
            case Argument.PEGS_USED_UP:
                return [
                    translate(
                        "Step",
                        "Row {row} has {pegs}, but earned only %n small peg(s).",
                        None,
                        earned,
                    )
                ]
            case Argument.EVERY_PEG_NEEDED if step.premises:
                return [
                    total,
                    *self._premises(),
                    translate(
                        "Step",
                        "That leaves just %n peg(s) of the row to earn it/them.",
                        None,
                        earned,
                    ),
                ]
            case Argument.EVERY_PEG_NEEDED:
                return [translate("Step", "Every peg of row {row} earned a small peg.")]
            case Argument.OTHERS_FALL_SHORT:
                rest = earned - step.facts[0].least
                others = translate(
                    "Step", "Without {peg}, that row could earn only %n.", None, rest
                )
                none = translate("Step", "Without {peg}, that row could earn none.")
                return [total, *self._premises(), others if rest else none]
            case Argument.TOO_MANY_PEGS:
                return [
                    translate(
                        "Step",
                        "But row {row} earned only %n small peg(s), and {pegs} would earn more.",
                        None,
                        earned,
                    )
                ]
        return [
            *self._premises(),
            translate(
                "Step",
                "But then row {row} could not have earned its %n small peg(s).",
                None,
                earned,
            ),
        ]

    def _place(self) -> list[Words]:
        step, (guess, (exact, misplaced)) = self._step, self._clues[0]
        match step.argument:
            case Argument.PLACES_USED_UP:
                return [
                    translate("Step", "Row {row} has only %n peg(s) in place: {pegs}.", None, exact)
                ]
            case Argument.REST_IN_PLACE if len(step.premises) > 1:
                #: "Neither red (slot 1) nor blue (slot 3)".
                text = translate(
                    "Step",
                    "Row {row} has %n peg(s) in place, and it/they cannot be {others} or {last}.",
                    None,
                    exact,
                )
                #: Joins the pegs in "cannot be red, blue or green", such as "{others}, nor {next}".
                comma = translate("Step", "{others}, {next}")
                names = facts.denied(facts.pegs_in_slots(step.premises, self._rules), comma)
                return [self._fill(text, **names)]
            case Argument.REST_IN_PLACE if step.premises:
                return [
                    translate(
                        "Step",
                        "Row {row} has %n peg(s) in place, and it/they cannot be {pegs}.",
                        None,
                        exact,
                    )
                ]
            case Argument.REST_IN_PLACE:
                return [translate("Step", "Row {row} has every peg in place.")]
            case Argument.NOT_MISPLACED | Argument.NONE_MISPLACED:
                return [
                    *(self._premises() if step.premises else [_no_repeats()]),
                    translate(
                        "Step",
                        "Row {row} has no misplaced pegs: whatever it shares with the code is in "
                        "place.",
                    ),
                ]
            case Argument.SPARE_PEG:
                #: Here {pegs} is one, with its slot or slots: "red (slots 1 and 3)".
                spare = translate("Step", "In row {row}, {pegs} is not in place.")
                if not step.premises:
                    spare = translate(
                        "Step",
                        "Row {row} has {peg} {times}, but only %n peg(s) in place.",
                        None,
                        exact,
                    )
                    spare = spare.replace("{times}", times(guess.count(self._about[0])))
                return [
                    spare,
                    translate(
                        "Step",
                        "With {peg} anywhere else in the code, the row would have a misplaced "
                        "peg, and it has none.",
                    ),
                ]
            case Argument.TOO_MANY_IN_PLACE:
                return [
                    translate(
                        "Step",
                        "But row {row} has only %n peg(s) in place, and {pegs} would make more.",
                        None,
                        exact,
                    )
                ]
            case Argument.TOO_FEW_IN_PLACE:
                return [
                    translate(
                        "Step",
                        "Then these pegs of row {row} are all wrong: {pegs}. But that leaves too "
                        "few to have %n in place.",
                        None,
                        exact,
                    )
                ]
        if not misplaced:
            return [
                translate(
                    "Step",
                    "But then {pegs} would be misplaced in row {row}, which has no misplaced pegs.",
                )
            ]
        return [
            translate(
                "Step",
                "But then {pegs} would earn row {row} more than its %n misplaced peg(s).",
                None,
                misplaced,
            )
        ]

    def _only_choice(self) -> list[Words]:
        step, length = self._step, self._rules.length
        match step.argument:
            case Argument.ONE_SYMBOL_LEFT | Argument.EMPTY_SLOT:
                text = translate("Step", "But then nothing is left for slot {slot}.")
                if step.facts:
                    text = translate("Step", "Everything else is ruled out for slot {slot}.")
                return [text.format(slot=(step.facts or step.premises)[0].slots[0] + 1)]
            case Argument.CODE_FULL:
                return [*self._premises(), _code_is_full()]
            case Argument.CODE_TOO_LONG:
                return [*self._premises(), _code_is_too_long()]
            case Argument.NO_ROOM if _is_limit(step.premises[-1], self._rules):
                text = translate("Step", "But {peg} has to be somewhere in the code.")
                return [fill(text, peg=inline.pegs(step.premises[0].symbols, self._rules))]
            case Argument.NO_ROOM:
                return [*self._premises(), translate("Step", "But that leaves it no room.")]
            case Argument.SLOTS_TO_FILL | Argument.CODE_TOO_SHORT:
                left = self._still_possible()
                count = facts.one_or_several(left)
                only = translate("Step", "Only {pegs} can still be in the code.", None, count)
                some = 0 < len(left) < self._rules.symbols
                said: list[Words] = [
                    fill(only, pegs=inline.pegs(left, self._rules)) if some else ""
                ]
                said += self._premises([f for f in step.premises if f.symbols[0] in left])
                if step.facts:
                    return [
                        *said,
                        translate("Step", "There is/are %n slot(s) to fill.", None, length),
                    ]
                return [
                    *said,
                    translate("Step", "But that is too little to fill %n slot(s).", None, length),
                ]
        return self._premises()

    def _compare(self) -> list[Words]:
        first, second = self._clues
        if self._step.argument is Argument.COMPARE_PLACES:
            slots = [slot for slot, peg in enumerate(first.guess) if peg != second.guess[slot]]
            differ = translate(
                "Step", "Rows {row} and {other} differ only in slot(s) {slots}.", None, len(slots)
            )
            said = self._fill(differ, slots=numbers_from_one(slots))
            gain = first.feedback.exact - second.feedback.exact
            more = translate("Step", "Row {ahead} has %n more peg(s) in place.", None, abs(gain))
            same = translate("Step", "They have the same number of pegs in place.")
        else:
            ours, theirs = Counter(first.guess), Counter(second.guess)
            differ = translate(
                "Step",
                "Rows {row} and {other} have the same pegs in some order, except for {first} in "
                "row {row} and {second} in row {other}.",
            )
            extra = [inline.pegs(c.elements(), self._rules) for c in (ours - theirs, theirs - ours)]
            said = self._fill(differ, first=extra[0], second=extra[1])
            gain = sum(first.feedback) - sum(second.feedback)
            more = translate("Step", "Row {ahead} earned %n more small peg(s).", None, abs(gain))
            same = translate("Step", "They earned the same number of small pegs.")
        outcome = fill(more, ahead=inline.row(self._step.rows[gain < 0])) if gain else same
        return [said, outcome, *self._premises(), self._overtaking(), *self._shares()]

    def _overtaking(self) -> Words:
        """Why a row cannot be right in one of the two slots where it differs from the other."""
        step, first = self._step, self._clues[0]
        if step.argument is not Argument.COMPARE_PLACES or any(fact.least for fact in step.facts):
            return ""
        [symbol], [slot, *_], *_ = step.facts[0]
        slots = sorted(slot for fact in step.facts for slot in fact.slots)
        #: {any_slot} is a number or a choice, such as "1 or 2".
        text = translate(
            "Step",
            "If row {row} were right in slot {any_slot}, row {other} would be wrong there, and "
            "would have too few pegs in place.",
        )
        row, other = map(inline.row, step.rows[:: 1 if first.guess[slot] == symbol else -1])
        return fill(text, row=row, other=other, any_slot=either_of(str(s + 1) for s in slots))

    def _shares(self) -> list[Words]:
        """What each of two rows earned with the pegs that the other lacks."""
        step = self._step
        if step.argument is Argument.GAIN_FOR_EITHER:
            [gain] = step.facts
            text = translate("Step", "It/They must be for {either}.", None, gain.least)
            return [fill(text, either=facts.either_peg(gain.symbols, self._rules))]
        if step.argument is not Argument.COMPARE_SYMBOLS:
            return []
        rows = [Counter(clue.guess) for clue in self._clues]
        extra, fact = [rows[0] - rows[1], rows[1] - rows[0]], step.facts[0]
        # One of the rows earns all that it can.
        full = int((fact.symbols[0] in extra[0]) != bool(fact.least))
        limits = {each.symbols[0]: each.most for each in step.premises if not each.least}
        most = sum(limits.get(s, rows[full][s]) - rows[1 - full][s] for s in extra[full])
        said: list[Words] = [translate("Step", "There is only one way to explain that.")]
        for index in (full, 1 - full):
            share = most + sum(self._clues[index].feedback) - sum(self._clues[full].feedback)
            text = translate("Step", "Row {row} got %n small peg(s) for {pegs}.", None, share)
            text = text if share else translate("Step", "Row {row} got nothing for {pegs}.")
            pegs = inline.pegs(extra[index].elements(), self._rules)
            said.append(fill(text, row=inline.row(step.rows[index]), pegs=pegs))
        return said

    def _add_up(self) -> list[Words]:
        step, earned = self._step, self._earned
        total = translate(
            "Step",
            "Row {row} earned %n small peg(s), so %n of its pegs is/are in the code.",
            None,
            earned,
        )
        shared: set[int] = set()
        if len(self._clues) > 1:
            shared = set(self._clues[0].guess) & set(self._clues[1].guess)
            total = translate(
                "Step",
                "Rows {row} and {other} have nothing in common, and earned %n small peg(s) "
                "between them.",
                None,
                earned,
            )
        if shared:
            total = translate(
                "Step",
                "Rows {row} and {other} share only what is not in the code, and earned %n small "
                "peg(s) between them.",
                None,
                earned,
            )
        premises = [fact for fact in step.premises if fact.symbols[0] not in shared]
        room = self._rules.length - earned
        rest = translate(
            "Step", "That leaves %n peg(s) of the code to be something else.", None, room
        )
        if step.argument in (Argument.ROWS_LEAVE_ROOM, Argument.ROOM_FOR_EITHER):
            tried = {symbol for clue in self._clues for symbol in clue.guess}
            left = [s for s in self._still_possible() if s not in tried]
            count = facts.one_or_several(left)
            only = translate("Step", "Only {pegs} is/are left for that.", None, count)
            limits = self._premises(
                [fact for fact in premises if fact.most or fact.symbols[0] in tried]
            )
            return [total, *limits, rest, fill(only, pegs=inline.pegs(left, self._rules))]
        if not step.facts:
            return [total, *self._premises(premises), _code_is_too_long()]
        return [total, rest if room > 0 else _code_is_full(), *self._premises(premises)]

    def _still_possible(self) -> list[int]:
        length = self._rules.length
        out = {f.symbols[0] for f in self._step.premises if Form.of(f, length) is Form.ABSENT}
        return [symbol for symbol in range(self._rules.symbols) if symbol not in out]


def _is_limit(fact: Fact, rules: Rules) -> bool:
    return Form.of(fact, rules.length) in (Form.ABSENT, Form.AT_MOST)


def _no_repeats() -> str:
    return translate("Step", "Nothing is in the code twice.")


def _code_is_full() -> str:
    return translate("Step", "That accounts for every peg of the code.")


def _code_is_too_long() -> str:
    return translate("Step", "But that makes more pegs than the code has.")
