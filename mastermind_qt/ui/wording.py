"""The game's state, in sentences."""

from typing import NamedTuple

from PySide6.QtCore import QCoreApplication, QLocale

from mastermind_qt.controllers.preferences import ReplyStyle
from mastermind_qt.models.board import Explanation, Feedback, Outcome, Snapshot, Task
from mastermind_qt.models.coach import Coaching
from mastermind_qt.models.names import family_name, pegs_name, symbol_key, symbol_name

translate = QCoreApplication.translate


class Status(NamedTuple):
    caption: str
    lead: str
    detail: str


def exact_word(style: ReplyStyle) -> str:
    if style is ReplyStyle.BLACK_WHITE:
        return translate("Reply", "black")
    return translate("Reply", "green")


def misplaced_word(style: ReplyStyle) -> str:
    if style is ReplyStyle.BLACK_WHITE:
        return translate("Reply", "white")
    return translate("Reply", "silver")


def reply_words(style: ReplyStyle) -> dict[str, str]:
    """The values of {black} and {white} in a text about reply pegs."""
    return {"black": exact_word(style), "white": misplaced_word(style)}


def reply_sentence(feedback: Feedback) -> str:
    match feedback:
        case (0, 0):
            text = translate("Reply", "None of those colours is in the code")
        case (0, _):
            text = translate("Reply", "None in place, {misplaced} in the wrong place")
        case (_, 0):
            text = translate("Reply", "{exact} in place, none in the wrong place")
        case _:
            text = translate("Reply", "{exact} in place, {misplaced} in the wrong place")
    return text.format(**feedback._asdict())


def game_name(snapshot: Snapshot) -> str:
    name = family_name(snapshot.rules)
    return translate("Status", "{name} practice").format(name=name) if snapshot.practice else name


def title(snapshot: Snapshot) -> str:
    if snapshot.opponent is not None and snapshot.outcome is Outcome.UNFINISHED:
        return translate("Status", "Your code")
    return {
        Outcome.UNFINISHED: game_name(snapshot),
        Outcome.WON: translate("Status", "Cracked in {count}").format(count=len(snapshot.clues)),
        Outcome.LOST: translate("Status", "Out of rows"),
        Outcome.GAVE_UP: translate("Status", "Code uncovered"),
    }[snapshot.outcome]


def subtitle(snapshot: Snapshot) -> str:
    rules = snapshot.rules
    if snapshot.over:
        text = translate("Status", "{name} · {repeats}")
    else:
        text = translate(
            "Status", "{length} pegs · {symbols} colours · {repeats} · guess {row} of {rows}"
        )
    hard = translate("Status", " · hard")
    allowed, forbidden = translate("Status", "repeats allowed"), translate("Status", "no repeats")
    return text.format(
        name=game_name(snapshot),
        length=rules.length,
        symbols=rules.symbols,
        repeats=(allowed if rules.repeats else forbidden) + hard * rules.hard,
        row=min(snapshot.active_row + 1, rules.rows),
        rows=rules.rows,
    )


def status(snapshot: Snapshot, coaching: Coaching) -> Status:
    if snapshot.opponent is not None:
        return _status_against_computer(snapshot, coaching)
    if snapshot.code is not None:
        code = translate("Status", "The code was {pegs}.").format(pegs=pegs_name(snapshot.code))
        return Status(translate("Status", "Result"), _ending(snapshot), code)
    if snapshot.clues:
        return Status(
            translate("Status", "Last reply"),
            reply_sentence(snapshot.clues[-1].feedback),
            translate("Status", "The order of the small pegs means nothing."),
        )
    return Status(
        translate("Status", "Your turn"),
        translate("Status", "Fill the row, then press Check"),
        translate("Status", "Click or drag the pegs, or type {first} to {last}.").format(
            first=symbol_key(0), last=symbol_key(snapshot.rules.symbols - 1)
        ),
    )


def _status_against_computer(snapshot: Snapshot, coaching: Coaching) -> Status:
    if snapshot.task is Task.SET_CODE:
        lead = translate("Status", "Fill in your code")
        detail = translate("Status", "The computer is never shown it. Or keep it in your head.")
    elif snapshot.opponent is not None and snapshot.task is Task.FIX_REPLIES:
        row, true = snapshot.opponent.wrong_replies[0]
        lead = translate("Status", "The reply to guess {row} was wrong").format(row=row + 1)
        detail = translate("Status", "For your code it should be {0} in place, {1} misplaced.")
        detail = detail.format(*true)
    elif snapshot.task is Task.AMEND:
        lead = translate("Status", "Reply to guess {row} again").format(row=snapshot.active_row + 1)
        detail = translate("Status", "Set the reply below the board, then press Check.")
    elif coaching.conflict:
        rows = QLocale(QLocale.Language.English).createSeparatedList(
            [str(row + 1) for row in coaching.conflict]
        )
        lead = translate("Status", "No code fits replies {rows}").format(rows=rows)
        detail = translate(
            "Status", "Click one to correct it, or enter your code to find the slip."
        )
    elif snapshot.outcome is Outcome.WON:
        lead = translate("Status", "The computer found your code")
        detail = translate("Status", "It was {pegs}.").format(pegs=pegs_name(snapshot.code or ()))
    elif snapshot.over:
        lead = translate("Status", "Your code held out")
        detail = translate("Status", "The computer ran out of rows.")
    elif snapshot.task is Task.WATCH:
        lead = translate("Status", "Press Check to score its guess")
        detail = translate("Status", "You may change the guess first.")
    else:
        lead = translate("Status", "Set the reply, then press Check")
        detail = translate(
            "Status",
            "Use the numbers below the board, or type both. To change the guess, click it.",
        )
    return Status(translate("Status", "The computer guesses"), lead, detail)


def _ending(snapshot: Snapshot) -> str:
    if snapshot.outcome is Outcome.GAVE_UP:
        return translate("Status", "There is always another code")
    if snapshot.outcome is Outcome.LOST:
        return translate("Status", "This one got away")
    if len(snapshot.clues) == 1:
        return translate("Status", "You won with your first guess!")
    return translate("Status", "You won in {count} guesses!").format(count=len(snapshot.clues))


def passes(explanation: Explanation, style: ReplyStyle) -> tuple[str, str]:
    """What each of the two passes of the scoring found."""
    guess, pairing = explanation.guess, explanation.pairing
    in_slot = translate("Passes", "{colour} in slot {slot}")

    def found(slots: list[int], kind: str) -> str:
        if not slots:
            return translate("Passes", "no {kind} peg").format(kind=kind)
        pegs = [in_slot.format(colour=symbol_name(guess[slot]), slot=slot + 1) for slot in slots]
        return translate("Passes", "{count} {kind}, for {pegs}").format(
            count=len(slots), kind=kind, pegs=translate("Passes", ", ").join(pegs)
        )

    exact = found(list(pairing.exact), exact_word(style))
    misplaced = found([slot for slot, _ in pairing.misplaced], misplaced_word(style))
    return (
        translate("Passes", "First pass: {found}.").format(found=exact),
        translate("Passes", "Second pass: {found}.").format(found=misplaced),
    )
