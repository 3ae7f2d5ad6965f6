"""Plays sounds aloud, from a thread that lasts only as long as there are any."""

import sys
import threading
import time
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple

from mastermind_qt.audio.speaker import Cue, Speaker

# miniaudio's names. It passes over those of other systems. JACK is left out: each loading of its
# library uses up three of the process's 1,024 thread keys, and it crashes when none is left.
BACK_ENDS = ("wasapi", "dsound", "winmm", "coreaudio", "pulseaudio", "alsa")
REPAINT_SECONDS = 0.025  # importing holds Python's lock, so the first peg is painted before it
LINGER_SECONDS = 2.5  # from the last request; longer than the longest reply and a win
STALE_SECONDS = 1.0  # after which a sound would belong to nothing on the screen
STALL_SECONDS = 0.25  # a device that has taken no samples for so long is taken to be gone
QUIT_SECONDS = 2.0  # a sound server that hangs must not keep the game from quitting


class _Request(NamedTuple):
    cues: Sequence[Cue] | None  # None to hush
    made: float


class Loudspeaker(Speaker):
    """Close it before Python exits, or the device would call into an interpreter that has gone."""

    def __init__(self, back_ends: Sequence[str] = BACK_ENDS) -> None:
        self._back_ends = back_ends
        self._changed = threading.Condition()
        self._requests: deque[_Request] = deque()
        self._thread: threading.Thread | None = None
        self._closed = False

    def play(self, cues: Sequence[Cue]) -> None:
        with self._changed:
            self._requests.append(_Request(cues, time.monotonic()))
            self._changed.notify()
            if self._thread is None and not self._closed:
                self._thread = threading.Thread(target=self._run, name="sound", daemon=True)
                self._thread.start()

    def hush(self) -> None:
        with self._changed:
            if self._thread is not None:
                self._requests.clear()
                self._requests.append(_Request(None, time.monotonic()))
                self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed, thread = True, self._thread
            self._changed.notify()
        if thread is not None:
            thread.join(QUIT_SECONDS)

    def _run(self) -> None:
        if "_miniaudio" not in sys.modules:
            time.sleep(REPAINT_SECONDS)
        while True:
            self._play_until_idle()
            with self._changed:
                # A request may have come while the device was closing.
                if self._closed or not self._requests:
                    self._thread = None
                    return

    def _play_until_idle(self) -> None:
        # Here, so that neither the launch nor the interface's thread pays for them.
        from mastermind_qt.audio.device import playing
        from mastermind_qt.audio.mixer import Mixer

        mixer = Mixer()
        with playing(mixer.take, self._back_ends) as started:
            opened = time.monotonic()
            while request := self._next_request():
                now = time.monotonic()
                if request.cues is None:
                    mixer.fade_out()
                elif now - request.made >= STALE_SECONDS:
                    continue
                elif now - max(opened, mixer.last_taken) >= STALL_SECONDS:
                    # miniaudio does not notice a sound server go or come, so open it anew.
                    with self._changed:
                        self._requests.appendleft(request)
                    return
                elif started:
                    mixer.add(request.cues)

    def _next_request(self) -> _Request | None:
        with self._changed:
            self._changed.wait_for(lambda: self._requests or self._closed, LINGER_SECONDS)
            return self._requests.popleft() if self._requests and not self._closed else None
