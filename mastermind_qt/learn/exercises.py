"""The kinds of exercise. The engine and the solver judge them, so any right answer is accepted."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import filterfalse, permutations
from typing import NamedTuple

from mastermind_qt.engine import score
from mastermind_qt.engine.game import Clue
from mastermind_qt.engine.misfit import Misfit, find_misfit
from mastermind_qt.engine.rules import Code, Rules
from mastermind_qt.engine.scoring import Feedback
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.learn import method
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import Grade, Verdict
from mastermind_qt.protocol.deductions import Deduction, Fact, not_at
from mastermind_qt.protocol.problems import Topic
from mastermind_qt.protocol.questions import Ask


class Answer(NamedTuple):
    """All that the player has put on the board. Each kind of exercise reads its own part."""

    guess: Code
    reply: Feedback
    marked: frozenset[int]


class Attempt(NamedTuple):
    """An answer, and the evidence for or against it."""

    answer: Answer
    right: bool
    misfit: Misfit | None = None
    verdict: Verdict | None = None
    codes: tuple[Code, ...] = ()  # those that fit, to be shown in their groups
    allowed: method.Allowed | None = None  # by the method card
    symbol: int | None = None  # one that was wrongly marked, or missed
    witness: Code | None = None  # a code that shows the mark to be wrong
    contrary: Fact | None = None  # if the rows prove the opposite of that mark
    steps: tuple[Deduction, ...] = ()


@dataclass(frozen=True)
class Exercise:
    clues: tuple[Clue, ...] = ()
    _: KW_ONLY
    rules: Rules = NAMED[Variant.CLASSIC]
    offers: tuple[Code, ...] = ()  # guesses to pick from; any other is judged as well
    slot: int | None = None  # the one that it asks about
    # The tip is made from these two.
    topic: Topic | None = None
    rows: tuple[int, ...] = ()
    # In a whole game, each right answer is played against this code. No snapshot holds it.
    hidden: Code | None = field(default=None, repr=False)

    def codes(self, ask: Ask) -> tuple[Code, ...] | None:
        """Those that fit the rows, or None while it waits for the solver."""
        pegs, length = ask(questions.ListCodes(self.rules, self.clues)), self.rules.length
        if pegs is None:
            return None
        return tuple(tuple(pegs[start : start + length]) for start in range(0, len(pegs), length))

    def judge(self, answer: Answer, ask: Ask) -> Attempt | None:
        """None while it waits for the solver."""
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class GiveReply(Exercise):
    secret: Code
    guess: Code

    def judge(self, answer: Answer, ask: Ask) -> Attempt:
        return Attempt(answer, answer.reply == score(self.secret, self.guess))


@dataclass(frozen=True, kw_only=True)
class MarkColours(Exercise):
    """Mark the colours that are `certain`, or else those ruled out: for one slot, or the code."""

    certain: bool = False

    def fact(self, symbol: int) -> Fact:
        slots = tuple(range(self.rules.length)) if self.slot is None else (self.slot,)
        return Fact((symbol,), slots, 1, len(slots)) if self.certain else not_at(symbol, slots)

    def contrary(self, symbol: int) -> Fact:
        return replace(self, certain=not self.certain).fact(symbol)

    def judge(self, answer: Answer, ask: Ask) -> Attempt | None:
        if (codes := self.codes(ask)) is None:
            return None
        against = {
            symbol: next(filterfalse(self.fact(symbol).holds_for, codes), None)
            for symbol in range(self.rules.symbols)
        }
        true = {symbol for symbol, witness in against.items() if witness is None}
        if wrong := answer.marked - true:
            contrary = self.contrary(min(wrong))
            if not all(map(contrary.holds_for, codes)):
                return Attempt(answer, False, symbol=min(wrong), witness=against[min(wrong)])
            steps = ask(questions.Derive(self.rules, self.clues, (), (contrary,)))
            refuted = Attempt(answer, False, symbol=min(wrong), contrary=contrary)
            return None if steps is None else refuted._replace(steps=steps)
        missed = min(true - answer.marked, default=None)
        facts = tuple(map(self.fact, sorted(true) if missed is None else [missed]))
        steps = ask(questions.Derive(self.rules, self.clues, (), facts))
        return (
            None if steps is None else Attempt(answer, missed is None, symbol=missed, steps=steps)
        )


class FitTheRows(Exercise):
    def judge(self, answer: Answer, ask: Ask) -> Attempt | None:
        misfit = find_misfit(self.rules, self.clues, answer.guess)
        return Attempt(answer, misfit is None, misfit)


class FindTheCode(FitTheRows):
    """Only one code fits the rows."""

    def judge(self, answer: Answer, ask: Ask) -> Attempt | None:
        attempt = super().judge(answer, ask)
        if attempt is None or not attempt.right:
            return attempt
        solution = ask(questions.Solve(self.rules, self.clues))
        return None if solution is None else attempt._replace(steps=solution.steps)


class ChooseGuess(Exercise):
    def assess(self, guess: Code) -> questions.Assess:
        return questions.Assess(self.rules, self.clues, (), guess)

    def judge(self, answer: Answer, ask: Ask) -> Attempt | None:
        verdict = ask(self.assess(answer.guess))
        return None if verdict is None else Attempt(answer, not verdict.poor, verdict=verdict)


class OpenWell(ChooseGuess):
    """Most openings are nearly as good as the best, which is the one that the lesson teaches."""

    def judge(self, answer: Answer, ask: Ask) -> Attempt | None:
        verdict = ask(self.assess(answer.guess))
        if verdict is None:
            return None
        return Attempt(answer, verdict.grade is Grade.BEST, verdict=verdict)


class FollowTheCard(Exercise):
    """Any guess that the method card allows is right."""

    def judge(self, answer: Answer, ask: Ask) -> Attempt | None:
        if (codes := self.codes(ask)) is None:
            return None
        allowed = method.allowed(self.clues, codes)
        attempt = Attempt(answer, answer.guess in allowed.guesses, allowed=allowed)
        if allowed.part is method.Part.SECOND_GUESS:
            return attempt._replace(right=answer.guess in _twins(allowed.guesses[0]))
        if misfit := find_misfit(self.rules, self.clues, answer.guess):
            return attempt._replace(misfit=misfit)
        return attempt._replace(codes=codes if 2 < len(codes) <= method.FEW else ())


def _twins(guess: Code) -> Iterator[Code]:
    """The guesses that are just as good after the opening: the same but for which new colours
    they use, and for swapping the opening's pair, or its singles with their slots."""
    pair, _, *singles = method.OPENING
    new = sorted(set(range(method.CLASSIC.symbols)).difference(method.OPENING))
    for first, second in permutations((0, 1)):
        for last in permutations((2, 3)):
            for others in permutations(new):
                colours = (pair, *(method.OPENING[slot] for slot in last), *others)
                renamed = dict(zip((pair, *singles, *new), colours, strict=True))
                yield tuple(renamed[guess[slot]] for slot in (first, second, *last))


@dataclass(frozen=True, kw_only=True)
class TellApart(Exercise):
    """Split the codes into so many `groups` or more, or else give each a reply of its own."""

    groups: int | None = None

    def judge(self, answer: Answer, ask: Ask) -> Attempt | None:
        if (codes := self.codes(ask)) is None:
            return None
        enough = method.groups(answer.guess, codes) >= (self.groups or len(codes))
        return Attempt(answer, enough, codes=codes)
