"""One code a day, the same for everyone."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any, NamedTuple, Self

from mastermind_qt.engine.alphabets import ENGLISH, WordList
from mastermind_qt.engine.daily import FIRST_DAY, digest
from mastermind_qt.engine.game import Game, Outcome
from mastermind_qt.engine.rules import Rules
from mastermind_qt.engine.share import Shared, tag_of
from mastermind_qt.engine.variants import NAMED, WORD_GAMES, Variant, variant_of
from mastermind_qt.play.guessing import Guessing, GuessingMode
from mastermind_qt.play.mode import Deal, GameSetup, Spec
from mastermind_qt.play.saved import Saved, Summary
from mastermind_qt.play.snapshot import Detail, Snapshot


@dataclass(frozen=True)
class DailyDetail(Detail):
    day: date


class Streak(NamedTuple):
    current: int
    best: int
    today: bool  # whether today's has been played


@dataclass(frozen=True)
class Daily(GuessingMode):
    spec = Spec(
        "daily",
        stored_as="breaking",
        marker="day",
        variants=(Variant.CLASSIC, Variant.WORD),
        may_forbid_repeats=False,
        may_be_hard=False,
        once=True,
        counted=True,
    )
    day: date

    @classmethod
    def deal(cls, setup: GameSetup) -> Deal:
        return cls.of(daily_rules(setup.rules), setup.today, setup.today)

    @classmethod
    def recognise(cls, shared: Shared, today: date) -> Deal | None:
        rules = shared.rules
        if variant_of(rules) not in cls.spec.variants or rules != daily_rules(rules):
            return None
        # For a friend further east it may be tomorrow already. And every code is some day's, so
        # that of any day but today must have that day's tag too.
        others = (today + timedelta(1), *days_before(today))
        for day in (today, *(d for d in others if tag_of(daily_id(rules, d)) == shared.tag)):
            if rules.daily_secret(day) == shared.secret:
                return cls.of(rules, day, today)
        return None

    @classmethod
    def restore(cls, saved: Saved) -> Self | None:
        day = _read_day(saved.details)
        return None if day is None else cls(Guessing.restore(saved), day)

    def snapshot(self) -> Snapshot:
        inner = super().snapshot()
        guarded = inner.help._replace(guarded=not (inner.help.assisted or inner.help.practice))
        return inner._replace(detail=DailyDetail(self.day), help=guarded)

    def saved(self) -> Saved:
        return super().saved().with_details(day=self.day.isoformat())

    @classmethod
    def of(cls, rules: Rules, day: date, today: date) -> Deal:
        """The daily of a past day is practice."""
        play = Guessing.start(Game(rules, rules.daily_secret(day)), practice=day < today)
        return Deal(cls(play, day), None if day < today else daily_id(rules, day))


def daily_rules(like: Rules) -> Rules:
    """A language has one daily word, of its usual length, whichever of its lists is played."""
    if isinstance(like.alphabet, WordList):
        return WORD_GAMES[like.alphabet.language]
    return NAMED[variant_of(like)]


def days_before(today: date) -> list[date]:
    """Lists the earlier days that had a daily, the latest first."""
    return [today - timedelta(back) for back in range(1, (today - FIRST_DAY).days + 1)]


def by_day(games: Iterable[Summary]) -> dict[date, Summary]:
    """For each day the game that counts, or else the best go at it."""

    def merit(game: Summary) -> tuple[bool, bool, int]:
        return not game.practice, game.outcome is Outcome.WON, game.updated

    return {day: game for game in sorted(games, key=merit) if (day := _read_day(game.details))}


def streak(games: Iterable[Summary], today: date) -> Streak:
    """Days in a row with an unaided win. An assisted win bridges a day without counting, and
    today breaks nothing until it is lost."""
    days = {
        day.toordinal(): game for game in games if game.counted and (day := _read_day(game.details))
    }
    run = best = last = 0
    for number, game in sorted(days.items()):
        if number != last + 1 or game.outcome is not Outcome.WON:
            run = 0
        if game.outcome is Outcome.WON and not game.assisted:
            run += 1
        best, last = max(best, run), number
    return Streak(run if last >= today.toordinal() - 1 else 0, best, today.toordinal() in days)


def daily_id(rules: Rules, day: date) -> str:
    words = rules.alphabet
    # The English dailies had their ids before there were other languages.
    name = words.name if isinstance(words, WordList) and words != ENGLISH else variant_of(rules)
    return f"{digest('daily', name, day) >> 128:032x}"


def _read_day(details: Mapping[str, Any]) -> date | None:
    try:
        return date.fromisoformat(details["day"])
    except (KeyError, TypeError, ValueError):
        return None
