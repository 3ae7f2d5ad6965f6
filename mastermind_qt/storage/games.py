"""The stored games."""

import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from mastermind_qt.engine.alphabets import WordList
from mastermind_qt.engine.encoding import write_pegs
from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import Shared, tag_of
from mastermind_qt.play.achievement import Achievement
from mastermind_qt.play.saved import Record, Summary
from mastermind_qt.protocol.answers import Grading
from mastermind_qt.storage import gradings, learning, writing
from mastermind_qt.storage.checks import stored_rules, summaries, summarise
from mastermind_qt.storage.contents import BoardRow, Spoiled
from mastermind_qt.storage.database import Database
from mastermind_qt.storage.errors import ImpossibleRecordError
from mastermind_qt.storage.records import Records, records_of
from mastermind_qt.storage.rows import GameRow, to_record, to_row
from mastermind_qt.storage.writing import SELECT, Merged


class GameListing(NamedTuple):
    games: list[Summary]
    impossible: int


class GameStore:
    """Every method may raise StorageError."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.path = database.path

    def save(
        self,
        records: Iterable[Record],
        on_board: str | None,
        achievements: Iterable[Achievement] = (),
        spoiled: Iterable[Spoiled] = (),
    ) -> dict[str, str]:
        """Also notes which game to resume. Returns the id that each game is kept under."""
        rows = [to_row(record) for record in records]

        def work(connection: sqlite3.Connection) -> dict[str, str]:
            ids = {row.id: writing.merge(connection, row, live=True)[0] for row in rows}
            learning.keep(connection, achievements)
            writing.spoil(connection, spoiled)
            resume = on_board and ids.get(on_board, on_board)
            if connection.execute("SELECT id FROM on_board").fetchone() != (resume,):
                connection.execute("REPLACE INTO on_board VALUES (1, ?)", (resume,))
            return ids

        return self._database.write(work)

    def merge(
        self,
        rows: Iterable[GameRow],
        achievements: Iterable[Achievement] = (),
        spoiled: Iterable[Spoiled] = (),
        board_rows: Iterable[BoardRow] = (),
    ) -> Counter[Merged]:
        from mastermind_qt.storage import boards  # late, for a quick start

        def work(connection: sqlite3.Connection) -> Counter[Merged]:
            merged = Counter(writing.merge(connection, row, live=False)[1] for row in rows)
            # After the games, which may have brought an unfinished one up to its mark.
            writing.merge_marks(connection, spoiled)
            merged[Merged.LEARNT] = learning.keep(connection, achievements)
            merged[Merged.BOARD] = boards.merge(connection, board_rows)
            return +merged

        return self._database.write(work)

    def achievements(self) -> list[Achievement]:
        return self._database.read(learning.read)

    def discard(self, game_id: str) -> None:
        self._database.write(lambda connection: writing.discard(connection, game_id))

    def delete(self, ids: list[str]) -> None:
        def work(connection: sqlite3.Connection) -> None:
            for game_id in ids:
                writing.delete(connection, game_id)

        self._database.write(work)

    def spoiled(self) -> list[Spoiled]:
        return self._database.read(writing.read_marks)

    def is_spoiled(self, game_id: str) -> bool:
        return bool(self._database.select("SELECT 1 FROM spoiled WHERE id = ?", game_id))

    def gradings(self, games: Collection[str]) -> dict[str, Grading]:
        """Returns those of these games' gradings that have been kept."""
        return self._database.read(lambda connection: gradings.read(connection, games))

    def keep_gradings(self, graded: dict[str, Grading]) -> None:
        self._database.write(lambda connection: gradings.keep(connection, graded))

    def load(self, game_id: str) -> Record | None:
        """May raise ImpossibleRecordError."""
        row = self._database.read(lambda connection: writing.fetch(connection, game_id))
        return None if row is None else to_record(row, summarise(row).rules)

    def on_board(self) -> str | None:
        found = self._database.select("SELECT id FROM on_board")
        return found[0][0] if found else None

    def rows(self) -> list[GameRow]:
        return self._database.read(
            lambda connection: list(map(GameRow._make, connection.execute(SELECT)))
        )

    def find(self, shared: Shared) -> str | None:
        """The id of the game that has this game code."""
        secret = write_pegs(shared.secret, shared.rules)
        games = summaries(self._database.select(f"{SELECT} WHERE secret = ?", secret))
        alike = (game.id for game in games if game.rules == shared.rules)
        return next((game_id for game_id in alike if tag_of(game_id) == shared.tag), None)

    def unaided_and_unfinished(self) -> list[str]:
        """Returns the ids of such games that have a guess and a code."""
        unsolved = "guesses != '' AND NOT instr(guesses, secret) AND NOT gave_up AND help = ''"
        games = summaries(self._database.select(f"{SELECT} WHERE {unsolved}"))
        return [game.id for game in games if game.outcome is Outcome.UNFINISHED]

    def has_fewer_than(self, games: int) -> bool:
        return len(self._database.select(f"SELECT 1 FROM games LIMIT {games:d}")) < games

    def has_games_in(self, words: WordList) -> bool:
        # Only rules that hold the number of its letters are worth reading.
        query = "SELECT DISTINCT rules FROM games WHERE instr(rules, ?)"
        found = (
            stored_rules(text) for (text,) in self._database.select(query, str(len(words.keys)))
        )
        return any(rules is not None and rules.alphabet == words for rules in found)

    def records(self, game_id: str) -> Records:
        query = f"{SELECT} WHERE updated < ? AND length(secret) = ? ORDER BY updated DESC"

        def work(connection: sqlite3.Connection) -> Records:
            row = writing.fetch(connection, game_id)
            game = row and next(summaries([row]), None)
            if not game:
                return Records()
            rows = connection.execute(query, (game.updated, game.rules.length))
            return records_of(game, summaries(rows))

        return self._database.read(work)

    def recent(self, count: int) -> list[str]:
        """The ids of the last games that count and have a guess, the oldest first."""

        def work(connection: sqlite3.Connection) -> list[str]:
            games = summaries(connection.execute(f"{SELECT} ORDER BY updated DESC"))
            return [*islice((game.id for game in games if game.counted and game.guesses), count)]

        return self._database.read(work)[::-1]

    def unaided(self, rules: Rules, first: int, last: int) -> list[Summary]:
        """Returns the `first` and the `last` games with these rules that count and had no help,
        the oldest first. It does not check the games between them, and so stays quick."""
        query = "SELECT id, rules FROM games WHERE help = '' AND NOT practice ORDER BY updated, id"

        def work(connection: sqlite3.Connection) -> list[Summary]:
            def counted(ids: Iterable[str], count: int) -> list[Summary]:
                games = summaries(filter(None, (writing.fetch(connection, each) for each in ids)))
                return [*islice((game for game in games if game.counted), count)]

            found = connection.execute(query).fetchall()
            texts = {text for text in {text for _, text in found} if stored_rules(text) == rules}
            ids = [game_id for game_id, text in found if text in texts]
            ends = counted(ids, first) + counted(reversed(ids), last)[::-1]
            return list({game.id: game for game in ends}.values())

        return self._database.read(work)

    def listing(self, marker: str | None = None) -> GameListing:
        """With a `marker`, it lists only games whose details hold it, which is much quicker."""
        query = f"{SELECT} WHERE :marker IS NULL OR instr(details, :marker)", {"marker": marker}

        def work(connection: sqlite3.Connection) -> GameListing:
            games, total = [], 0
            for values in connection.execute(*query):
                total += 1
                try:
                    games.append(summarise(values))
                except ImpossibleRecordError:
                    continue
            return GameListing(games, total - len(games))

        def quickly(connection: sqlite3.Connection) -> GameListing:
            """Strict decoding is much faster, and fails only if some text is garbled."""
            lenient, connection.text_factory = connection.text_factory, str
            with suppress(sqlite3.OperationalError):
                return work(connection)
            connection.text_factory = lenient
            return work(connection)

        return self._database.read(quickly)
