"""Stored games for tests, benchmarks and screenshots."""

import random
import sqlite3
from contextlib import closing

from mastermind_qt.engine import Rules
from mastermind_qt.engine.game import Game
from mastermind_qt.modes.breaking import Breaking
from mastermind_qt.play.saved import Record
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.games import GameStore
from mastermind_qt.storage.rows import to_row
from tests.player import code

DATABASE = "games.sqlite3"
START = 1_790_000_000_000


def store_in(folder, on_set_aside=None):
    def unexpected(path):
        raise AssertionError(f"the database was set aside as {path}")

    return GameStore(Database(folder / DATABASE, on_set_aside or unexpected))


def sql(folder, statement, *values):
    with closing(sqlite3.connect(folder / DATABASE)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def record(number, secret, guesses, *, gave_up=False, seconds=60, rules=None, **facts):
    game = Game(rules or Rules(), code(secret))
    for guess in guesses:
        game = game.play(code(guess))
    saved = Breaking.start(game.give_up() if gave_up else game).saved()._replace(**facts)
    started = START + number * 3_000_000
    return Record(f"{number * 1000:032x}", saved, started, started + seconds * 1000, seconds * 1000)


def invented_games(count):
    """A player who slowly improves. Only the lengths of the games are lifelike."""
    rng = random.Random(count)
    for number in range(count):
        rules = Rules(repeats=rng.random() < 0.9)
        secret = "".join(str(peg + 1) for peg in rules.draw_secret(rng))
        length = max(2, round(rng.gauss(7.2 - 2.2 * number / count, 1.2)))
        tries = ("".join(rng.choices("123456", k=4)) for _ in range(min(length, 10) - 1))
        guesses = [guess for guess in tries if guess != secret]
        fate = rng.random()
        yield record(
            number,
            secret,
            guesses + [secret] * (fate > 0.1),
            gave_up=fate < 0.07,
            seconds=rng.randrange(50, 400),
            rules=rules,
            help=frozenset(["hint"] * (fate > 0.88)),
        )


def fill(folder, count):
    store_in(folder).merge([to_row(game) for game in invented_games(count)])
