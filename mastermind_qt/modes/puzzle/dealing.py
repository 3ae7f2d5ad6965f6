"""Chooses a puzzle for the player, and decides whether it is rated."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cached_property
from itertools import count

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.limits import ROWS
from mastermind_qt.engine.riddle import Riddle, Technique, position_in
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.variants import NAMED, NUMBER_LOCK, Variant
from mastermind_qt.modes.puzzle import stock
from mastermind_qt.modes.puzzle.mode import DIFFICULTY, Puzzle, Series, daily_id, go_id
from mastermind_qt.modes.puzzle.rating import rating_of
from mastermind_qt.modes.puzzle.results import Results, Solved, Source, readable
from mastermind_qt.play.mode import Deal, GameSetup
from mastermind_qt.protocol.questions import MakeRiddle

USUAL_BOARDS = (NAMED[Variant.STARTER], NAMED[Variant.CLASSIC], NAMED[Variant.SUPER])
BOARDS = (*USUAL_BOARDS, NAMED[Variant.BULLS_AND_COWS], NUMBER_LOCK, NAMED[Variant.WORD])
BEFORE_SUPER = 5  # rated puzzles, as the course never shows that board
NEAR = 30  # how far a puzzle's rating may be from the aim, while there are enough such
FEWEST = 12  # to choose among
SHUFFLES = 200  # that are tried, before a puzzle that the player has met is dealt again
ON_A_SHEET = (-150, -75, 0, 0, 75, 150)  # from the aim


class Dealer:
    """It knows the player as they were when it was made."""

    def __init__(self, setup: GameSetup) -> None:
        self._rng, self._past, self._today = setup.rng, setup.past, setup.today
        self.results = Results(setup.past.achievements(), setup.choices[DIFFICULTY])

    @property
    def waiting(self) -> Riddle | None:
        """The last that `next` dealt, if it still waits for its first answer."""
        last = self.results.waiting.get(Source.NEXT)
        riddle = readable(last.text) if last else None
        return riddle if riddle and self.still_counts(riddle) else None

    def next(self, board: Rules | None = None, *, skipping: Riddle | None = None) -> Deal:
        """Leads back to a puzzle that is waiting, unless that is the one to skip."""
        board = board and replace(board, hard=False)
        entries = stock.on_board(board) if board else ()
        if board and not entries and board.alphabet.symmetric:
            return self._made_for(board)
        series, riddle = Series.BOARD if entries else Series.NEXT, self.waiting
        if riddle in (None, skipping) or (riddle and entries and riddle.rules != board):
            riddle = None
        return self._deal(riddle or self._pick(entries or self._usual), series)

    def practice(self, technique: Technique | None, board: Rules) -> Deal:
        entries = stock.on_board(board) or self._usual
        suitable = [entry for entry in entries if entry.technique is technique]
        riddle = self._pick(suitable or entries)
        return self._deal(riddle, Series.PRACTICE, technique if suitable else None)

    def numbered(self, number: int) -> Deal:
        return self._deal(stock.numbered()[number].riddle, Series.NUMBERED)

    def unsolved(self, after: int = 0) -> int | None:
        """Finds the next number that is not solved, going round to the first if need be."""
        numbers = sorted(stock.numbered(), key=lambda number: number <= after)
        return next((number for number in numbers if not self.results.solved(number)), None)

    def again(self, riddle: Riddle) -> Deal:
        return self._deal(riddle, Series.AGAIN)

    def pasted(self, riddle: Riddle) -> Deal:
        return self._deal(riddle, Series.PASTED)

    def daily(self, day: date) -> Deal:
        """The daily of a past day is practice."""
        riddle, past = stock.of_the_day(day), day < self._today
        puzzle = Puzzle.of(riddle, Series.DAILY, self.results.difficulty, practice=past)
        return Deal(replace(puzzle, day=day), None if past else daily_id(day))

    def after(self, puzzle: Puzzle) -> Deal:
        """Goes on with the puzzle's series, or with the next puzzle when that has ended."""
        series, riddle = puzzle.series, puzzle.riddle
        if series is Series.PRACTICE:
            return self.practice(puzzle.technique, riddle.rules)
        if series is Series.NUMBERED and (number := self.unsolved(puzzle.number)):
            return self.numbered(number)
        if series is Series.AGAIN:
            failed = list(self.failed())
            later = failed[failed.index(riddle) + 1 :] if riddle in failed else failed
            if later:
                return self.again(later[0])
        return self.next(riddle.rules if series is Series.BOARD else None, skipping=riddle)

    def failed(self) -> Iterator[Riddle]:
        """Yields those that were skipped or missed and are not yet put right, but no daily."""
        missed = (n for n in stock.numbered() if self.results.solved(n) is Solved.NOT_YET)
        texts = [*self.results.failed(), *(stock.numbered()[n].text for n in missed)]
        done = self.results.put_right() | set(map(position_in, stock.dailies()))
        for text in (*texts, *self._missed_in_version_1()):
            if position_in(text) not in done and (riddle := readable(text)):
                done.add(position_in(text))
                yield riddle

    def worksheet(self) -> list[Riddle]:
        """Chooses some around the player's rating, the easiest first."""
        entries, chosen = list(self._usual), []
        for offset in ON_A_SHEET:
            entry = self._rng.choice(_nearest(entries, self.results.rating.aim + offset))
            entries.remove(entry)
            chosen.append(entry.riddle.shuffled(self._rng))
        return sorted(chosen, key=lambda riddle: riddle.effort)

    def still_counts(self, riddle: Riddle) -> bool:
        """Whether it was seen and left, and its game is there to go on with."""
        return self.results.is_open(riddle.position) and not self._was_played(riddle)

    def number_of(self, riddle: Riddle) -> int:
        """Returns 0 unless it is one of the numbered ones."""
        return self._numbers.get(riddle.position, 0)

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {entry.position: number for number, entry in stock.numbered().items()}

    @cached_property
    def _usual(self) -> list[stock.Entry]:
        boards = USUAL_BOARDS if len(self.results.rated) >= BEFORE_SUPER else USUAL_BOARDS[:-1]
        return [entry for board in boards for entry in stock.on_board(board)]

    def _pick(self, entries: Sequence[stock.Entry]) -> Riddle:
        near = _nearest(entries, self.results.rating.aim)
        for _ in range(SHUFFLES):
            riddle = self._rng.choice(near).riddle.shuffled(self._rng)
            if riddle.position not in self.results.rated and not self._was_played(riddle):
                break
        return riddle

    def _made_for(self, board: Rules) -> Deal:
        """The solver makes a puzzle where there is no stock. It may need every row."""
        rules = replace(board, rows=max(ROWS))
        blank = Riddle(rules, (), rules.draw_secret(self._rng))
        puzzle = Puzzle.of(blank, Series.BOARD, self.results.difficulty)
        return Deal(replace(puzzle, awaited=MakeRiddle(rules, (), seed=self._rng.getrandbits(32))))

    def _was_played(self, riddle: Riddle) -> bool:
        return self._past.is_over(go_id(riddle, 0))

    def _deal(self, riddle: Riddle, series: Series, technique: Technique | None = None) -> Deal:
        """Only a first go can be rated."""
        position, number, results = riddle.position, self.number_of(riddle), self.results
        ids = (go_id(riddle, go) for go in count())
        game_id = next(each for each in ids if not self._past.is_over(each))
        answered = position in results.rated and not results.is_open(position)
        met = answered or self._was_played(riddle) or results.solved(number) is not None
        practice = met or series in (Series.PRACTICE, Series.AGAIN)
        puzzle = Puzzle.of(riddle, series, results.difficulty, practice=practice)
        return Deal(replace(puzzle, number=number, technique=technique), game_id)

    def _missed_in_version_1(self) -> Iterator[str]:
        """It kept them only as games."""
        for game in self._past.summaries("given"):
            old = game.mode == Puzzle.spec.name and "series" not in game.details
            record = self._past.load(game.id) if old and game.result is Outcome.LOST else None
            if record and (puzzle := Puzzle.restore(record.saved)):
                yield puzzle.riddle.text


def _nearest(entries: Sequence[stock.Entry], aim: float) -> Sequence[stock.Entry]:
    """Words have no rating, so any of them will do."""
    if not entries[0].effort:
        return entries
    by_effort = {effort: abs(rating_of(effort) - aim) for effort in {e.effort for e in entries}}
    gaps = [by_effort[entry.effort] for entry in entries]
    widest = max(NEAR, sorted(gaps)[:FEWEST][-1])
    return [entry for entry, gap in zip(entries, gaps, strict=True) if gap <= widest]
