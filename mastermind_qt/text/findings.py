"""What the coach has found, as a screen reader is told it."""

from mastermind_qt.models.board import Update
from mastermind_qt.play.intents import BuildAGuess
from mastermind_qt.text import advice, review
from mastermind_qt.text.board import sentence
from mastermind_qt.text.building import kind_of_line, line_in_words
from mastermind_qt.text.hints import hint_in_words, where_to_look
from mastermind_qt.text.sentences import Words, paragraph
from mastermind_qt.text.steps import step_in_words


def spoken_findings(update: Update) -> str:
    snapshot, found, viewing, _ = update
    if found.suggestion is not None:
        return advice.spoken_advice(found.suggestion, snapshot.alphabet)
    said: list[Words] = []
    if found.hint is not None:
        rung = hint_in_words if snapshot.help.told else where_to_look
        said.append(rung(found.hint, snapshot, can_build=snapshot.allows(BuildAGuess)))
    if found.build is not None and (line := update.build_line) is not None:
        number = found.build.lines.index(line)
        words = line_in_words(found.build, number, snapshot.rules, snapshot.clues)
        said += [kind_of_line(line.choice)[1], words]
    if viewing.unfolded:
        said += [step_in_words(step, snapshot.rules, snapshot.clues) for step in found.steps]
    elif viewing.row is not None and found.verdict is not None:
        heading, reason = review.reviewed(snapshot, found, chosen=True)
        said += [sentence(heading), reason]
    return paragraph(said).spoken
