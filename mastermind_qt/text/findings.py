"""What the coach has found, as a screen reader is told it."""

from mastermind_qt.models.board import Update
from mastermind_qt.text import advice, review
from mastermind_qt.text.board import sentence
from mastermind_qt.text.hints import hint_in_words
from mastermind_qt.text.sentences import Words, paragraph
from mastermind_qt.text.steps import step_in_words


def spoken_findings(update: Update) -> str:
    snapshot, found, viewing, _ = update
    if found.suggestion is not None:
        return advice.spoken_advice(found.suggestion, snapshot.alphabet)
    said: list[Words] = (
        [] if found.hint is None else [hint_in_words(found.hint, snapshot, can_build=False)]
    )
    if viewing.unfolded:
        said += [step_in_words(step, snapshot.rules, snapshot.clues) for step in found.steps]
    elif viewing.row is not None and found.verdict is not None:
        heading, reason = review.reviewed(snapshot, found)
        said += [sentence(heading), reason]
    return paragraph(said).spoken
