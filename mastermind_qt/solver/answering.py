"""Answers the questions in `protocol.questions`."""

import random
from functools import lru_cache
from itertools import combinations
from typing import Any

import numpy as np

from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.limits import can_be_listed
from mastermind_qt.engine.rules import Rules
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import (
    Candidate,
    Comparison,
    Grade,
    GradedGuess,
    Grading,
    Strategy,
    Suggestion,
    Tally,
    Verdict,
)
from mastermind_qt.protocol.deductions import Deduction
from mastermind_qt.protocol.questions import Question
from mastermind_qt.solver import word_lists
from mastermind_qt.solver.building.lines import build_guess
from mastermind_qt.solver.comparing import Comparer
from mastermind_qt.solver.conflicts import smallest_conflict, smallest_conflict_of_any
from mastermind_qt.solver.deduction.chains import chain_to
from mastermind_qt.solver.deduction.knowledge import Knowledge
from mastermind_qt.solver.deduction.solution import solve
from mastermind_qt.solver.hinting.filling import fill_notebook
from mastermind_qt.solver.hinting.hints import find_hint
from mastermind_qt.solver.monitor import Meter, Monitor
from mastermind_qt.solver.position import Position
from mastermind_qt.solver.problems import make_problem
from mastermind_qt.solver.review import judge
from mastermind_qt.solver.riddles import make_riddle
from mastermind_qt.solver.trees import game_lengths

POSITIONS_KEPT = 32
# When no code fits, these are answered with None.
NEED_A_CODE = (
    *(questions.Suggest, questions.BuildGuess, questions.NextGuess, questions.GuessesAtWorst),
    *(questions.Judge, questions.GradeGame, questions.Assess, questions.Weigh),
)


class Answerer:
    def __init__(self) -> None:
        # A position remembers what has been worked out for it, and most are asked about often.
        self._after = lru_cache(POSITIONS_KEPT)(self._follow)
        self._comparer = lru_cache(2)(Comparer)
        self._rules: Rules | None = None
        self._steps: dict[object, tuple[Deduction, ...]] = {}

    def answer(self, question: Question[Any], monitor: Monitor) -> object:
        rules, clues = question.rules, question.clues
        if rules != self._rules:
            self._rules = rules
            self._after.cache_clear()
            self._comparer.cache_clear()
            self._steps.clear()
        position = self._position(question)
        if not position.count and isinstance(question, NEED_A_CODE):
            return None
        if not isinstance(question, questions.Count):
            position.write_out(monitor)
        match question:
            case questions.Count():
                listed = position.count <= self._after(rules, clues).count
                total = rules.secret_count if listed else len(position.space.guesses)
                return Tally(position.count, total)
            case questions.ListCodes():
                return position.pegs.T.astype(np.uint8).tobytes()
            case questions.FindHint(marks=marks):
                return find_hint(position, question.uncovered, marks, monitor)
            case questions.FillNotebook():
                return fill_notebook(position, monitor)
            case questions.MakeProblem(topic=topic, seed=seed):
                return make_problem(position, topic, seed, monitor)
            case questions.MakeRiddle(seed=seed):
                return make_riddle(position, seed, monitor)
            case questions.Solve():
                found = solve(rules, self._deduce(question, monitor) if position.count else ())
                if found.complete:
                    return found
                left = word_lists.words_left(
                    position,
                    lambda rows: self._position(Question(rules, clues[:rows], question.uncovered)),
                )
                return found._replace(words_left=left)
            case questions.BuildGuess(held=held):
                return build_guess(position, question.uncovered, held, monitor)
            case questions.Suggest(strategy=strategy, seed=seed):
                return _suggest(position, strategy, seed, monitor)
            case questions.Judge():
                return self._judge(question, monitor)
            case questions.GradeGame(assistance=assistance):
                verdicts = [
                    self._judge(questions.Judge.of(rules, clues[: row + 1], assistance), monitor)
                    for row in range(len(clues))
                ]
                return Grading(tuple(map(GradedGuess.of, verdicts)))
            case questions.Assess(guess=guess):
                # Any reply serves, but a lucky win would hide what was wrong with the guess.
                reply = min(position.split(guess), key=lambda reply: reply.exact)
                played = (*clues, Clue(guess, reply))
                return self._judge(questions.Judge(rules, played, question.uncovered), monitor)
            case questions.Derive(facts=facts):
                return chain_to(facts, self._deduce(question, monitor), Knowledge(rules))
            case questions.Dodge(guess=guess, seed=seed):
                worst = position.worst_replies(guess, monitor=monitor)
                return random.Random(f"{seed} {len(clues)}").choice(worst)
            case questions.GuessesAtWorst():
                return position.guesses_at_worst(monitor)
            case questions.FindConflict():
                if not can_be_listed(rules):
                    fits = self._after(rules, clues).count
                    return () if fits else smallest_conflict_of_any(rules, clues, Meter(monitor))
                space = position.space
                codes = space.choosable if question.any_word else space.secrets
                return smallest_conflict(space, codes, clues)
            case questions.SplitBy(guess=guess):
                return position.split(guess, monitor=monitor)
            case questions.PlayOut(strategy=strategy):
                return game_lengths(position, strategy, monitor)
            case questions.Compare() if not position.count:
                return Comparison((), 0)
            case questions.Compare(skip=skip):
                return self._comparer(position).compare(skip, monitor)
            case questions.Weigh(guess=guess):
                return self._comparer(position).weigh(guess, monitor)
            case questions.NextGuess(strategy=strategy):
                guess, exact = position.advise(strategy, monitor=monitor)
                return Candidate(guess, position.split(guess), exact=exact)
            case questions.Rival(secret=secret, strategy=strategy):
                game = Game(rules, secret)
                while not game.over:
                    position = self._after(rules, game.clues)
                    if not position.count:
                        return None
                    game = game.play(position.best_guess(strategy, monitor=monitor))
                return game.clues
        raise TypeError(f"no answer to {type(question).__name__}")

    def _follow(self, rules: Rules, clues: tuple[Clue, ...]) -> Position:
        return self._after(rules, clues[:-1]).after(*clues[-1]) if clues else Position(rules)

    def _position(self, question: Question[Any]) -> Position:
        position = self._after(question.rules, question.clues)
        if question.any_word and not position.count:
            position = position.among_choosable()
        for slot, symbol in question.uncovered:
            position = position.knowing(slot, symbol)
        return position

    def _deduce(self, question: Question[Any], monitor: Monitor) -> tuple[Deduction, ...]:
        key = (question.clues, question.uncovered)
        if key not in self._steps:
            if len(self._steps) >= POSITIONS_KEPT:
                self._steps.clear()
            self._steps[key] = self._position(question).deduce(question.uncovered, monitor)
        return self._steps[key]

    def _judge(self, question: questions.Judge, monitor: Monitor) -> Verdict:
        """Assumes the fewest of the doubtful pegs that give the guess its best grade."""
        rules, clues, doubtful = question.rules, question.clues, question.perhaps_uncovered
        verdicts = []
        for count in range(len(doubtful) + 1):
            for chosen in combinations(doubtful, count):
                pegs = tuple(sorted(question.uncovered + chosen))
                before = self._position(Question(rules, clues[:-1], pegs))
                after = self._position(Question(rules, clues, pegs))
                advised, built = question.advised, question.built
                verdicts.append(judge(before, after, monitor, pegs, advised=advised, built=built))
                if verdicts[-1].grade is Grade.BEST:
                    return verdicts[-1]
        return min(verdicts, key=lambda verdict: verdict.loss)


def _suggest(position: Position, strategy: Strategy, seed: int, monitor: Monitor) -> Suggestion:
    if strategy is Strategy.CASUAL:
        guess = random.Random(seed + len(position.clues)).choice(position.codes)
        return Suggestion(guess, strategy, True, position.split(guess))
    guess, exact = position.advise(strategy, monitor=monitor)
    suggestion = Suggestion(guess, strategy, exact, position.split(guess))
    if strategy is not Strategy.PERFECT:
        return suggestion
    winnable = position.winnable(guess, monitor=monitor)
    average = position.planned_average(guess, monitor)
    if winnable is not None and (winnable < position.count or average is None):
        return suggestion._replace(winnable=winnable)
    return suggestion._replace(average=average)
