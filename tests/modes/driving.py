"""Plays a mode with no Qt, and with the solver in the same process."""

import json
import random
from datetime import date

from mastermind_qt.engine import Rules
from mastermind_qt.modes.catalogue import restore
from mastermind_qt.play import intents
from mastermind_qt.play.findings import Inquiry
from mastermind_qt.play.mode import GameSetup
from mastermind_qt.play.saved import Record
from mastermind_qt.play.setting import Choices
from mastermind_qt.solver import Monitor
from mastermind_qt.solver.answering import Answerer
from mastermind_qt.storage.checks import summarise
from mastermind_qt.storage.rows import GameRow, to_record, to_row
from tests.player import code

TODAY = date(2026, 12, 23)
COACH = Answerer()


def dealt(mode, rules=None, choices=None, seed=0):
    setup = GameSetup(rules or Rules(), choices or Choices(), random.Random(seed), TODAY)
    return answered(mode.deal(setup).mode)


def ask(question):
    return COACH.answer(question, Monitor())


def answered(state):
    return state.informed(ask)


def found(state, ask=ask):
    return state.find(Inquiry(state.snapshot(), ask))


def after(state, *moves):
    """A move is an intent, or digits to fill in and submit; with none it only submits."""
    for move in moves:
        if isinstance(move, str):
            state = state.after(intents.Fill(code(move))) if move else state
            move = intents.Submit()
        state = answered(state.after(move))
    return state


def row_of(state):
    """As it is stored, after a journey through JSON."""
    return GameRow(*json.loads(json.dumps(to_row(Record("0" * 32, state.saved(), 1, 2, 3)))))


def reopened(state):
    row = row_of(state)
    return answered(restore(to_record(row, summarise(row).rules).saved))
