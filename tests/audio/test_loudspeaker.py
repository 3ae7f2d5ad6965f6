"""Mostly with miniaudio's null back end, which takes samples as a device would and plays none."""

import ctypes
import os
import shutil
import sys
import threading
import time
from contextlib import closing, contextmanager

import pytest

from mastermind_qt.audio import device, loudspeaker
from mastermind_qt.audio.loudspeaker import Loudspeaker
from mastermind_qt.audio.mixer import samples_of
from mastermind_qt.audio.speaker import Cue, Sound
from tests.sound_server import NO_DEVICE, null_sink, recording

CLICK = [Cue(Sound.PLACED)]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.002)


class Tap:
    """Listens at the device, and can hold up its opening or closing."""

    def __init__(self):
        self.samples, self.states, self._playing = [], [], device.playing
        self.opening, self.closing = threading.Lock(), threading.Lock()

    @contextmanager
    def playing(self, take, back_ends):
        def listen(count):
            self.samples += (samples := take(count))
            return samples

        with self.opening:
            self.states.append("open")
        with self._playing(listen, back_ends) as started:
            yield started
            self.states.append("closing")
            with self.closing:
                pass
        self.states.append("closed")

    def heard(self, sound):
        return [each for each in self.samples if each] == [s for s in samples_of(sound) if s]


@pytest.fixture
def tap(monkeypatch):
    tap = Tap()
    monkeypatch.setattr(device, "playing", tap.playing)
    monkeypatch.setattr(loudspeaker, "STALE_SECONDS", 60)
    monkeypatch.setattr(loudspeaker, "STALL_SECONDS", 60)
    monkeypatch.setattr(loudspeaker, "LINGER_SECONDS", 60)
    return tap


@pytest.fixture
def speaker(tap):
    with closing(Loudspeaker(["null"])) as speaker:
        yield speaker


def test_the_caller_does_not_wait_for_the_device(speaker, tap):
    with tap.opening:
        speaker.play(CLICK)
        assert tap.states == []
    wait_until(lambda: tap.heard(Sound.PLACED))


def test_the_device_and_the_thread_go_when_idle_and_come_back(speaker, tap, monkeypatch):
    monkeypatch.setattr(loudspeaker, "LINGER_SECONDS", 0.01)
    before = set(threading.enumerate())
    for visits in (1, 2):
        speaker.play(CLICK)
        wait_until(lambda: set(threading.enumerate()) <= before)
        assert tap.states == ["open", "closing", "closed"] * visits


def test_a_sound_that_comes_as_the_device_closes_is_not_lost(speaker, tap, monkeypatch):
    monkeypatch.setattr(loudspeaker, "LINGER_SECONDS", 0.01)
    with tap.closing:
        speaker.play([])
        wait_until(lambda: "closing" in tap.states)
        monkeypatch.setattr(loudspeaker, "LINGER_SECONDS", 60)
        speaker.play(CLICK)
    wait_until(lambda: tap.heard(Sound.PLACED))


def test_a_sound_that_waited_too_long_for_the_device_is_dropped(speaker, tap, monkeypatch):
    with tap.opening, monkeypatch.context() as earlier:
        earlier.setattr(time, "monotonic", lambda now=time.monotonic: now() - 61)
        speaker.play([Cue(Sound.REFUSED)])
    speaker.play(CLICK)
    wait_until(lambda: tap.heard(Sound.PLACED))


def test_hushing_stops_a_sound_under_way(speaker, tap):
    speaker.play([Cue(Sound.WON)])
    wait_until(lambda: any(tap.samples))
    speaker.hush()
    whole = samples_of(Sound.WON)
    enough = len(tap.samples) + len(whole)
    wait_until(lambda: len(tap.samples) > enough)
    assert sum(map(bool, tap.samples)) < sum(map(bool, whole))


def test_closing_in_the_middle_of_a_sound_closes_the_device(speaker, tap):
    speaker.play([Cue(Sound.WON)])
    wait_until(lambda: any(tap.samples))
    speaker.close()
    assert tap.states == ["open", "closing", "closed"]


def test_a_device_that_works_is_kept_from_one_sound_to_the_next(speaker, tap):
    for sound in (Sound.PLACED, Sound.REMOVED):
        tap.samples.clear()
        speaker.play([Cue(sound)])
        wait_until(lambda sound=sound: tap.heard(sound))
    assert tap.states == ["open"]


@pytest.mark.skipif(not all(map(shutil.which, ("pulseaudio", "parec"))), reason="needs PulseAudio")
@pytest.mark.parametrize("keys_while_down", [0, 1])
def test_the_first_sound_after_the_sound_server_restarts_is_heard(
    tap, monkeypatch, tmp_path_factory, keys_while_down
):
    """The speaker is never idle here, as for someone who keeps playing."""
    monkeypatch.setattr(loudspeaker, "STALL_SECONDS", 0.05)
    with closing(Loudspeaker(["pulseaudio"])) as speaker:
        for _ in range(2):
            file = tmp_path_factory.mktemp("pulse") / "heard.raw"
            with null_sink(file.parent) as variables, recording(file, os.environ | variables):
                monkeypatch.setenv("PULSE_SERVER", variables["PULSE_SERVER"])
                time.sleep(loudspeaker.STALL_SECONDS)
                speaker.play([Cue(Sound.WON)])
                wait_until(lambda file=file: any(file.read_bytes()))
            for _ in range(keys_while_down):
                time.sleep(loudspeaker.STALL_SECONDS)
                searches = tap.states.count("open")
                speaker.play(CLICK)
                wait_until(lambda before=searches: tap.states.count("open") > before)


@pytest.mark.skipif(sys.platform != "linux", reason="it counts glibc's thread keys")
def test_looking_for_a_device_again_and_again_uses_up_no_thread_keys(qapp, monkeypatch):
    """A process has 1,024 of them. A library can leak only once Qt has loaded what it needs."""

    def first_free_key_after_a_search():
        with device.playing(None, loudspeaker.BACK_ENDS) as started:
            assert not started
        libc, key = ctypes.CDLL(None), ctypes.c_uint()
        assert libc.pthread_key_create(ctypes.byref(key), None) == 0
        libc.pthread_key_delete(key)
        return key.value

    for name, value in NO_DEVICE.items():
        monkeypatch.setenv(name, value)
    keys = [first_free_key_after_a_search() for _ in range(10)]
    assert keys[-1] == keys[0]
