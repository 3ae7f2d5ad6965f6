"""What comes out of the bundle, recorded from a PulseAudio null sink."""

import os
import shutil
from array import array

import pytest

from tests.bundle.test_bundle import bare_environment, drive  # noqa: F401
from tests.sound_server import null_sink, recording

pytestmark = pytest.mark.bundle


@pytest.fixture
def peak_of(bare_environment, tmp_path):  # noqa: F811
    """Plays the keys, and gives the loudest sample as a share of the loudest possible."""
    if not all(map(shutil.which, ("pulseaudio", "parec"))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("needs pulseaudio and parec")

    def play(keys):
        with null_sink(tmp_path) as variables:
            environment = bare_environment | variables
            with recording(file := tmp_path / "heard.raw", environment):
                assert drive("keys", tmp_path, environment, keys) == {"exit": 0}
        return max(map(abs, array("h", file.read_bytes()))) / 2**15

    return play


def test_it_is_heard_and_is_quiet(peak_of):
    assert 0.05 < peak_of("1 1 2 2 Return") < 0.3


def test_it_is_silent_when_muted(peak_of):
    assert peak_of("F8 1 1 2 2 Return") == 0
