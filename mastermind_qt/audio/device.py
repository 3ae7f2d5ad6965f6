"""The system's audio output, through the compiled half of miniaudio.

Its Python half imports NumPy and urllib, which would add 25 MB to the window's process.
"""

import os
import sys
from array import array
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from _miniaudio import ffi, lib

from mastermind_qt.audio.speaker import RATE

# Shorter, and the sound breaks up while the interface has Python to itself; longer, and it lags.
PERIOD_MS = 20


@contextmanager
def _no_chatter() -> Iterator[None]:
    """ALSA and PulseAudio each write to stderr about whatever they cannot find."""
    if sys.platform != "linux" or sys.__stderr__ is None:
        yield
        return
    stderr, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
        os.close(nowhere)


def _fill(device: ffi.CData, output: ffi.CData, _input: ffi.CData, count: int) -> None:
    ffi.memmove(output, ffi.from_handle(device.pUserData)(count), 2 * count)


lib.init_miniaudio()
ffi.def_extern("_internal_data_callback")(_fill)


@contextmanager
def playing(take: "Callable[[int], array[int]]", back_ends: Sequence[str]) -> Iterator[bool]:
    """Opens the first back end that works, whose thread calls `take` for so many samples at a
    time. Yields whether there was one."""
    # These must outlive the device, which has only their addresses.
    name, handle = ffi.new("char[]", b"Mastermind"), ffi.new_handle(take)
    context = ffi.new("ma_context_config *", lib.ma_context_config_init())
    context.pulse.pApplicationName = name
    config = ffi.new("ma_device_config *", lib.ma_device_config_init(lib.ma_device_type_playback))
    config.playback.format, config.playback.channels = lib.ma_format_s16, 1
    config.sampleRate, config.periodSizeInMilliseconds = RATE, PERIOD_MS
    config.dataCallback, config.pUserData = lib._internal_data_callback, handle
    choices = [getattr(lib, f"ma_backend_{each}") for each in back_ends]
    device = ffi.new("ma_device *")
    with _no_chatter():
        result = lib.ma_device_init_ex(choices, len(choices), context, config, device)
        started = result == lib.MA_SUCCESS and lib.ma_device_start(device) == lib.MA_SUCCESS
    try:
        yield started
    finally:
        if result == lib.MA_SUCCESS:
            with _no_chatter():
                # Without this, it would wait for ever on a sound server that has gone.
                lib.ma_device_stop(device)
                lib.ma_device_uninit(device)
