"""Takes a text to the analysis board: at once if it is beyond doubt, or else through a preview."""

import codecs
from collections.abc import Hashable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from mastermind_qt.controllers.analysis import AnalysisController
from mastermind_qt.controllers.jobs import Urgency
from mastermind_qt.controllers.setting_table import PALETTE
from mastermind_qt.controllers.words import chosen_words
from mastermind_qt.engine.notation.doubts import Doubt
from mastermind_qt.engine.notation.errors import NotationError, NotationErrorKind
from mastermind_qt.engine.notation.reading import Reading
from mastermind_qt.engine.notation.transcript import LARGEST_BYTES, Transcript
from mastermind_qt.modes.analysis.intents import Load
from mastermind_qt.protocol.questions import Count


def text_in(path: Path) -> str:
    """Raises NotationError if the file holds no text of a size that can be read."""
    try:
        if not path.is_file():  # a pipe or a device might never answer
            raise NotationError(NotationErrorKind.UNREADABLE)
        with path.open("rb") as file:
            data = file.read(LARGEST_BYTES + 1)
        if len(data) > LARGEST_BYTES:
            raise NotationError(NotationErrorKind.TOO_LARGE)
        marked = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        text = data.decode("utf-16" if marked else "utf-8")
    except OSError:
        raise NotationError(NotationErrorKind.UNREADABLE) from None
    except UnicodeError:
        raise NotationError(NotationErrorKind.NOT_UTF8) from None
    if "\0" in text:
        raise NotationError(NotationErrorKind.NOT_UTF8)
    return text


class PasteController(QObject):
    changed = Signal()
    loaded = Signal(object)
    """Carries the Rules of the board that was replaced."""

    def __init__(self, analysis: AnalysisController) -> None:
        super().__init__(analysis)
        self._analysis, self._jobs = analysis, analysis.session.services.jobs
        self.transcript: Transcript | None = None
        self.previewing = False
        self.second_best = False
        """No code fits the likeliest reading, so another is on offer."""
        self._untouched = self._would_help = False
        self._jobs.answered.connect(self._follow_counts)
        self._settings = analysis.session.services.settings
        self._settings.changed.connect(self._follow_palette)

    def take(self, text: str) -> None:
        """May raise NotationError, and then nothing has changed."""
        own = chosen_words(self._analysis.session.services)
        on_show = self._analysis.detail.editor.sheet
        transcript = Transcript.of(text, on_show, own, self._settings[PALETTE])
        self.cancel()
        self.transcript = transcript
        self.previewing, self.second_best = not transcript.reading.sure, False
        self._untouched = True
        self._jobs.try_again()
        self._follow_counts()

    def correct(self, line: int, text: str) -> None:
        if self.transcript is not None:
            self._change(self.transcript.corrected(line, text))

    def skip(self, line: int, skipped: bool) -> None:
        if self.transcript is not None:
            self._change(self.transcript.skipping(line, skipped))

    def answer(self, doubt: Doubt, option: Hashable) -> None:
        if self.transcript is not None:
            self._change(self.transcript.answering(doubt, option))

    def codes_left(self, reading: Reading) -> int | None:
        question = self._question(reading)
        tally = question and self._jobs.answer(question)
        return tally.left if tally else None

    def use(self) -> None:
        if self.transcript is not None and (sheet := self.transcript.reading.sheet) is not None:
            before = self._analysis.detail.editor.sheet.rules
            # Rows that no code fits may be a puzzle with a slip that is still to be put right.
            left = self.codes_left(self.transcript.reading)
            puzzle = left == 1 or (self.previewing and not left and not self._would_help)
            self._analysis.send(Load(sheet._replace(veiled=puzzle and sheet.may_be_a_puzzle)))
            self.cancel()
            self.loaded.emit(before)

    def cancel(self) -> None:
        self.transcript, self.previewing = None, False
        self._jobs.want(self, Urgency.FIRST, [])
        self.changed.emit()

    def _change(self, transcript: Transcript) -> None:
        self.transcript, self._untouched, self.second_best = transcript, False, False
        self._follow_counts()

    def _follow_palette(self) -> None:
        palette = self._settings[PALETTE]
        if self.transcript is not None and self.transcript.into.palette != palette:
            self._change(self.transcript.in_palette(palette))

    def _question(self, reading: Reading) -> Count | None:
        if reading.sheet is None or self._would_help:
            return None
        return Count(reading.sheet.rules, reading.sheet.clues, any_word=True)

    def _awaits(self, reading: Reading) -> bool:
        question = self._question(reading)
        return not (question is None or self._jobs.has(question) or self._jobs.failed(question))

    def _follow_counts(self) -> None:
        if self.transcript is None:
            return
        reading = self.transcript.reading
        # A count would help with an unfinished game, and only the board may ask about that.
        sheets = (each.sheet for each in (reading, *self.transcript.alternatives.values()))
        self._would_help = any(map(self._analysis.would_help, filter(None, sheets)))
        if not self.previewing:
            copied = reading.copied and not self._awaits(reading)
            if copied or self._would_help or self.codes_left(reading):
                self.use()
                return
            self.previewing = not self._awaits(reading)
        if self.previewing and self._untouched:
            self._offer_what_fits(self.transcript)
        others = self.transcript.alternatives.values() if self.previewing else ()
        questions = map(self._question, (self.transcript.reading, *others))
        self._jobs.want(self, Urgency.FIRST, [each for each in questions if each])
        self.changed.emit()

    def _offer_what_fits(self, transcript: Transcript) -> None:
        if self.codes_left(transcript.reading) == 0 or transcript.reading.has_impossible_reply:
            for choice in transcript.second_guesses():
                reading = transcript.alternatives[choice]
                if self._awaits(reading):
                    return
                if self.codes_left(reading):
                    self.transcript = transcript.answering(*choice)
                    self._untouched, self.second_best = False, True
                    return
