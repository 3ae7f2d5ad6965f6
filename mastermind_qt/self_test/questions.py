"""Asks the solver's process every kind of question, under every kind of rules."""

import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import fields, replace
from enum import EnumType
from itertools import product
from typing import Any

from mastermind_qt.controllers.jobs import Jobs, Urgency
from mastermind_qt.engine.game import Clue, Game
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.scoring import Feedback, score
from mastermind_qt.engine.variants import NAMED, Variant
from mastermind_qt.protocol import questions
from mastermind_qt.protocol.answers import Strategy
from mastermind_qt.protocol.deductions import at
from mastermind_qt.protocol.questions import Question
from mastermind_qt.self_test.checks import require, wait

CUSTOM = Rules(3, 7, 8)
ROWS_PLAYED = 3


def ask_everything() -> None:
    jobs = Jobs()
    try:
        for question in every_question():
            jobs.want(jobs, Urgency.AWAITED, [question])
            wait(lambda: jobs.idle, f"the solver gets through {question}")
            require(jobs.has(question), f"the solver answers {question}")
    finally:
        jobs.close()


def every_question() -> Iterator[Question[Any]]:
    """The kinds are found, not listed, so that a new one cannot be forgotten."""
    for rules in _every_rules():
        game = _begun(rules)
        for kind in _kinds(Question):
            yield from _forms(kind, game)
        # The solver chooses and grades in other ways on the last three rows.
        for left, kind in product((3, 2, 1), (questions.Suggest, questions.Judge)):
            yield from _forms(kind, replace(game, rules=replace(rules, rows=ROWS_PLAYED + left)))


def _every_rules() -> Iterator[Rules]:
    for rules in (*NAMED.values(), CUSTOM):
        yield rules
        hard = replace(rules, hard=True)
        with suppress(ValueError):  # not every alphabet can do without repeats
            hard = replace(hard, repeats=False)
        yield hard


def _begun(rules: Rules) -> Game:
    """Plays guesses that fit, as hard mode demands, and that do not win."""
    rng = random.Random(1)
    while True:
        game = Game(rules, rules.draw_secret(rng))
        while not game.over and len(game.clues) < ROWS_PLAYED:
            guess = rules.draw_secret(rng)
            if all(score(guess, old) == reply for old, reply in game.clues):
                game = game.play(guess)
        if not game.over:
            return game


def _kinds(base: type[Question[Any]]) -> Iterator[type[Question[Any]]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _kinds(kind)


def _forms(kind: type[Question[Any]], game: Game) -> Iterator[Question[Any]]:
    """Yields the question with every value of its choices, such as a strategy."""
    rules, clues = game.rules, game.clues
    choices: dict[str, list[Any]] = {
        field.name: [*field.type.__members__.values()]
        for field in fields(kind)
        if isinstance(field.type, EnumType)
    }
    if kind is questions.FindConflict:
        clues += (Clue(clues[0].guess, Feedback(rules.length, 0)),)
    elif kind in (questions.Assess, questions.Dodge, questions.SplitBy, questions.Weigh):
        choices = {"guess": [game.secret]}
    elif kind is questions.MakeProblem:
        if rules != NAMED[Variant.CLASSIC]:
            return
        clues = ()
    elif kind is questions.MakeRiddle:
        if not rules.alphabet.symmetric:
            return
        clues = ()
    elif kind is questions.Derive:
        choices = {"facts": [(at(0, [0]),)]}
    elif kind in (questions.NextGuess, questions.PlayOut):
        choices["strategy"].remove(Strategy.CASUAL)  # it guesses at random, so it has no tree
    elif kind is questions.FindHint:
        choices = {"marks": [(), (at(clues[0].guess[0], range(rules.length)),)]}
    elif kind is questions.Rival:
        choices = {"secret": [game.secret], "strategy": [Strategy.PERFECT, Strategy.KNUTH]}
    for values in product(*choices.values()):
        yield kind(rules, clues, **dict(zip(choices, values, strict=True)))
