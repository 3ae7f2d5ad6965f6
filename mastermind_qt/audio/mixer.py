"""Adds up the sounds under way. One thread feeds it while the device's own takes from it."""

import threading
import time
import wave
from array import array
from collections.abc import Sequence
from operator import add

from mastermind_qt.assets import resource
from mastermind_qt.audio.speaker import RATE, Cue, Sound

LOUDEST = 2**15 - 1
FADE = RATE // 200  # in samples; a sound that is simply cut off ends in a click


def samples_of(sound: Sound) -> "array[int]":
    with wave.open(str(resource("sounds", f"{sound}.wav"))) as file:
        return array("h", file.readframes(file.getnframes()))


def _silence(count: int) -> "array[int]":
    return array("h", [0]) * count


class Mixer:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._voices: list[memoryview] = []  # what is left of each
        self.last_taken = 0.0  # by `time.monotonic`

    def add(self, cues: Sequence[Cue]) -> None:
        voices = [_silence(cue.delay_ms * RATE // 1000) + samples_of(cue.sound) for cue in cues]
        with self._lock:
            self._voices += map(memoryview, voices)

    def fade_out(self) -> None:
        with self._lock:
            self._voices = [
                memoryview(array("h", (s * (FADE - n) // FADE for n, s in enumerate(voice[:FADE]))))
                for voice in self._voices
            ]

    def take(self, count: int) -> "array[int]":
        """The next samples, which are zeros once every sound has ended."""
        self.last_taken = time.monotonic()
        with self._lock:
            parts = [voice[:count] for voice in self._voices]
            self._voices = [voice[count:] for voice in self._voices if len(voice) > count]
        total = [0] * count
        for part in parts:
            total[: len(part)] = map(add, total, part)
        try:
            return array("h", total)
        except OverflowError:
            return array("h", (max(-LOUDEST, min(LOUDEST, sample)) for sample in total))
