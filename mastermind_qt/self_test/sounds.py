"""Plays every sound, through the back end of miniaudio's that nobody hears."""

from array import array

from mastermind_qt.audio.device import playing
from mastermind_qt.audio.mixer import Mixer, samples_of
from mastermind_qt.audio.speaker import Cue, Sound
from mastermind_qt.self_test.checks import require, wait


def play_every_sound() -> None:
    require(all(any(samples_of(sound)) for sound in Sound), "no sound is empty")
    longest = max(len(samples_of(sound)) for sound in Sound)
    mixer, played = Mixer(), array("h")
    mixer.add([Cue(sound) for sound in Sound])

    def take(count: int) -> "array[int]":
        played.extend(samples := mixer.take(count))
        return samples

    with playing(take, ["null"]) as started:
        require(started, "miniaudio starts")
        wait(lambda: len(played) >= longest, "the sounds are played")
    require(any(played), "the sounds reach the device")
