"""Keeps the real program's sound away from the developer's speakers, on Linux."""

import os
import time
from contextlib import contextmanager

from tests.processes import running

# For the environment of a program that is to find no audio device.
NO_DEVICE = {
    "PULSE_SERVER": f"unix:{os.devnull}",
    "ALSA_CONFIG_PATH": os.devnull,
}


@contextmanager
def null_sink(folder):
    """Runs a PulseAudio of its own, and yields the variables that lead to it and nowhere else."""
    socket = folder / "pulse.socket"
    modules = (
        "module-null-sink sink_name=nowhere format=s16le rate=48000 channels=1",
        f"module-native-protocol-unix socket={socket} auth-anonymous=1",
    )
    server = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={each}" for each in modules)]
    own = {"PATH": os.defpath, "HOME": str(folder), "XDG_RUNTIME_DIR": str(folder)}
    own["DBUS_SESSION_BUS_ADDRESS"] = own["DBUS_SYSTEM_BUS_ADDRESS"] = f"unix:path={os.devnull}"
    with (
        (log := folder / "pulse.log").open("w") as output,
        running(*server, env=own, stderr=output) as process,
    ):
        while not socket.exists():
            assert process.poll() is None, log.read_text()
            time.sleep(0.02)
        yield NO_DEVICE | {"PULSE_SERVER": f"unix:{socket}"}


@contextmanager
def recording(file, environment):
    """Writes what the sink plays to the file, as 16-bit samples."""
    shape = ("--raw", "--format=s16le", "--rate=48000", "--channels=1", "--latency-msec=10")
    with (
        file.open("wb") as output,
        running("parec", "-d", "nowhere.monitor", *shape, env=environment, stdout=output) as parec,
    ):
        while not file.stat().st_size:
            assert parec.poll() is None, "parec ended"
            time.sleep(0.02)
        yield
