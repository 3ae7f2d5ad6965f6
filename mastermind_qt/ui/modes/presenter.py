"""What the header and the status card say. Each way to play changes only what it must."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from mastermind_qt.engine.game import Outcome
from mastermind_qt.engine.variants import Face, face_of, variant_of
from mastermind_qt.models.coach import Coaching
from mastermind_qt.models.names import code_in_prose, family_name, key_range
from mastermind_qt.play import intents
from mastermind_qt.play.occasions import Challenge, Daily, Riddle, Standing
from mastermind_qt.play.snapshot import Snapshot, Task
from mastermind_qt.protocol.questions import Difficulty
from mastermind_qt.ui.wording import reply_sentence

translate = QCoreApplication.translate


class Status(NamedTuple):
    caption: str
    lead: str
    detail: str


def difficulty_name(difficulty: Difficulty) -> str:
    return {
        Difficulty.EASY: translate("Status", "Easy"),
        Difficulty.MEDIUM: translate("Status", "Medium"),
        Difficulty.HARD: translate("Status", "Hard"),
    }[difficulty]


class Presenter:
    """Of the player who breaks the computer's code."""

    def __init__(self, snapshot: Snapshot, coaching: Coaching) -> None:
        self.snapshot, self.coaching = snapshot, coaching
        self.face = face_of(snapshot.rules)
        self.family = family_name(variant_of(snapshot.rules))
        self.code = code_in_prose(snapshot.code or (), self.face)

    def name(self) -> str:
        practice = translate("Status", "{name} practice").format(name=self.family)
        return practice if self.snapshot.practice else self.family

    def title(self) -> str:
        count = len(self.snapshot.clues)
        return {
            Outcome.UNFINISHED: self.name(),
            Outcome.WON: translate("Status", "Cracked in {count}").format(count=count),
            Outcome.LOST: translate("Status", "Out of rows"),
            Outcome.GAVE_UP: translate("Status", "Code uncovered"),
        }[self.snapshot.outcome]

    def subtitle(self) -> str:
        rules, parts = self.snapshot.rules, []
        if self.face is Face.LETTERS:
            parts.append(translate("Status", "five-letter words"))
        elif self.face is Face.DIGITS:
            parts.append(translate("Status", "{length} different digits"))
        else:
            if not self.snapshot.over:
                parts.append(translate("Status", "{length} pegs · {symbols} colours"))
            allowed = translate("Status", "repeats allowed")
            parts.append(allowed if rules.repeats else translate("Status", "no repeats"))
        parts += [translate("Status", "hard")] * rules.hard
        text = " · ".join(parts).format(length=rules.length, symbols=rules.symbols)
        return " · ".join(filter(None, (self.name() * self.snapshot.over, text, self.progress())))

    def progress(self) -> str:
        rows, row = self.snapshot.rules.rows, self.snapshot.active_row + 1
        if self.snapshot.over or self.snapshot.task is Task.SET_CODE or row > rows:
            return ""
        return translate("Status", "guess {row} of {rows}").format(row=row, rows=rows)

    def status(self) -> Status:
        snapshot = self.snapshot
        if snapshot.over:
            code = translate("Status", "The code was {pegs}.").format(pegs=self.code)
            return Status(translate("Status", "Result"), self.ending(), code)
        if snapshot.clues:
            feedback = snapshot.clues[-1].feedback
            detail = (
                translate("Status", "A reply with no pegs tells you a lot."),
                translate("Status", "The small peg does not say which one."),
                translate("Status", "The order of the small pegs means nothing."),
            )[min(sum(feedback), 2)]
            reply = reply_sentence(feedback, self.face)
            return Status(translate("Status", "Last reply"), reply, detail)
        lead = translate("Status", "Fill the row, then press Check")
        detail = translate("Status", "Click or drag the pegs, or type {first} to {last}.")
        if self.face is Face.LETTERS:
            lead = translate("Status", "Type a word, then press Check")
            detail = translate("Status", "The reply counts your letters, but does not say which.")
        return Status(
            translate("Status", "Your turn"), lead, detail.format(**key_range(snapshot.rules))
        )

    def goal(self) -> str:
        """How the rules begin."""
        if self.snapshot.rules.rows == 1:
            return translate("Rules", "The computer has hidden a code. You have one guess.")
        text = translate("Rules", "The computer has hidden a code. You have {rows} guesses.")
        return text.format(rows=self.snapshot.rules.rows)

    def before_giving_up(self) -> str:
        return translate("Status", "Give up, and see the code?")

    def ending(self) -> str:
        count = len(self.snapshot.clues)
        if self.snapshot.outcome is Outcome.GAVE_UP:
            return translate("Status", "There is always another code")
        if self.snapshot.outcome is Outcome.LOST:
            return translate("Status", "This one got away")
        if count == 1:
            return translate("Status", "You won with your first guess!")
        return translate("Status", "You won in {count} guesses!").format(count=count)


class DailyPresenter(Presenter):
    def name(self) -> str:
        daily = self.snapshot.occasion
        assert isinstance(daily, Daily)
        return translate("Status", "Daily {name} {day}").format(
            name=super().name(), day=daily.number
        )

    def before_giving_up(self) -> str:
        if self.snapshot.practice:
            return super().before_giving_up()
        return translate("Status", "Give up? A daily has one try, and a streak would end here.")


class MakingPresenter(Presenter):
    def title(self) -> str:
        return super().title() if self.snapshot.over else translate("Status", "Your code")

    def status(self) -> Status:
        return Status(translate("Status", "The computer guesses"), *self._lines())

    def goal(self) -> str:
        return translate(
            "Rules", "You hide a code, and the computer tries to find it before the rows run out."
        )

    def _lines(self) -> tuple[str, str]:
        snapshot, conflict = self.snapshot, self.coaching.conflict
        if snapshot.task is Task.SET_CODE:
            detail = translate("Status", "The computer is never shown it. Or keep it in your head.")
            return translate("Status", "Fill in your code"), detail
        if snapshot.opponent is not None and snapshot.task is Task.FIX_REPLIES:
            row, true = snapshot.opponent.wrong_replies[0]
            detail = translate("Status", "For your code it should be {0} in place, {1} misplaced.")
            lead = translate("Status", "The reply to guess {row} was wrong")
            if (count := len(snapshot.opponent.wrong_replies)) > 1:
                lead = translate("Status", "{count} replies were wrong")
                detail = translate("Status", "Each marked row shows what it should have been.")
            return lead.format(row=row + 1, count=count), detail.format(*true)
        if snapshot.task is Task.AMEND:
            lead = translate("Status", "Reply to guess {row} again")
            detail = translate(
                "Status", "Set the reply, then press Check. Esc leaves it as it was."
            )
            return lead.format(row=snapshot.active_row + 1), detail
        if conflict:
            rows = QLocale(QLocale.Language.English).createSeparatedList(
                [str(r + 1) for r in conflict]
            )
            detail = translate(
                "Status", "Click one to correct it, or enter your code to find the slip."
            )
            lead = translate("Status", "No code fits replies {rows}")
            if self.face is Face.LETTERS:
                lead = translate("Status", "No word that I know fits replies {rows}")
            return lead.format(rows=rows), detail
        if snapshot.outcome is Outcome.WON:
            detail = translate("Status", "It was {pegs}.").format(pegs=self.code)
            return translate("Status", "The computer found your code"), detail
        if snapshot.over:
            detail = translate("Status", "The computer ran out of rows.")
            return translate("Status", "Your code held out"), detail
        if snapshot.task is Task.WATCH:
            detail = translate("Status", "You may change the guess first.")
            return translate("Status", "Press Check to score its guess"), detail
        if snapshot.allows(intents.BackToReply):
            detail = translate("Status", "Keys now place pegs. Esc goes back to the reply.")
            return translate("Status", "Change the guess, or press Esc"), detail
        detail = translate(
            "Status",
            "Use the numbers below the board, or type both. To change the guess, click it.",
        )
        return translate("Status", "Set the reply, then press Check"), detail


class PuzzlePresenter(Presenter):
    def name(self) -> str:
        return translate("Status", "{name} puzzle").format(name=self.family)

    def title(self) -> str:
        titles = {
            Outcome.WON: translate("Status", "Solved"),
            Outcome.LOST: translate("Status", "Not this time"),
        }
        return titles.get(self.snapshot.outcome) or super().title()

    def progress(self) -> str:
        assert isinstance(self.snapshot.occasion, Riddle)
        return difficulty_name(self.snapshot.occasion.difficulty).lower()

    def status(self) -> Status:
        if self.snapshot.over:
            return super().status()
        lead = translate("Status", "Exactly one code fits these rows")
        if self.snapshot.task is Task.WAIT:
            lead = translate("Status", "Making a puzzle…")
        detail = translate("Status", "You have one try, and you will need every row.")
        return Status(translate("Status", "One guess"), lead, detail)

    def goal(self) -> str:
        return translate(
            "Rules", "Exactly one code fits the rows on the board. You have one guess to name it."
        )

    def ending(self) -> str:
        won = self.snapshot.outcome is Outcome.WON
        return (
            translate("Status", "You worked it out!")
            if won
            else translate("Status", "Here is how it goes")
        )


class MatchPresenter(Presenter):
    @property
    def standing(self) -> Standing:
        assert isinstance(self.snapshot.occasion, Standing)
        return self.snapshot.occasion

    def name(self) -> str:
        name = translate("Status", "Round {round} of {rounds}")
        return name.format(round=self.standing.round + 1, rounds=self.standing.rounds)

    def progress(self) -> str:
        return "" if self.snapshot.task is Task.HAND_OVER else super().progress()

    def status(self) -> Status:
        caption, lead, detail = self._lines()
        standing = self.standing
        points = standing.points[standing.round] if self.snapshot.over else 0
        names = {"maker": standing.maker, "breaker": standing.breaker}
        winner = standing.names[standing.scores[1] > standing.scores[0]]
        values = {**names, "winner": winner, "points": points, "scores": sorted(standing.scores)}
        return Status(caption.format(**values), lead.format(**values), detail.format(**values))

    def goal(self) -> str:
        return translate(
            "Rules",
            "One player hides a code, and the other tries to find it before the rows run out. "
            "Then they swap.",
        )

    def _lines(self) -> tuple[str, str, str]:
        task, making = self.snapshot.task, translate("Status", "{maker} makes the code")
        if task is Task.SET_CODE:
            detail = translate("Status", "{breaker}, look away.")
            return making, translate("Status", "{maker}, set your code"), detail
        if task is Task.HAND_OVER:
            detail = translate("Status", "The code is set and hidden.")
            return making, translate("Status", "Over to {breaker}"), detail
        _, lead, detail = super().status()
        if not self.snapshot.over:
            return translate("Status", "{breaker} is guessing"), lead, detail
        lead = translate("Status", "{maker} scores {points}")
        if self.standing.finished:
            lead = translate("Status", "{winner} wins, {scores[1]} to {scores[0]}!")
            if len(set(self.standing.scores)) == 1:
                lead = translate("Status", "A draw, at {scores[0]} each")
        return translate("Status", "Result"), lead, detail


class ChallengePresenter(Presenter):
    def name(self) -> str:
        return translate("Status", "A code for a friend")

    def progress(self) -> str:
        return ""

    def status(self) -> Status:
        lead = translate("Status", "Fill in the code that they must crack")
        if self.snapshot.task is Task.SEND:
            lead = translate("Status", "Send them the game code")
        detail = translate("Status", "They paste it into Game ▸ Play a shared game.")
        return Status(self.family, lead, detail)

    def goal(self) -> str:
        return translate(
            "Rules", "You hide a code, and a friend tries to find it before the rows run out."
        )


PRESENTERS: dict[type, type[Presenter]] = {
    Daily: DailyPresenter,
    Riddle: PuzzlePresenter,
    Standing: MatchPresenter,
    Challenge: ChallengePresenter,
}


def presenter_for(snapshot: Snapshot, coaching: Coaching | None = None) -> Presenter:
    kind = (
        MakingPresenter if snapshot.opponent else PRESENTERS.get(type(snapshot.occasion), Presenter)
    )
    return kind(snapshot, coaching or Coaching())
