import runpy
import wave
from pathlib import Path

import numpy as np
import pytest

from mastermind_qt.assets import resource
from mastermind_qt.audio.mixer import samples_of
from mastermind_qt.audio.speaker import RATE, Sound

SCRIPT = Path(__file__).parents[2] / "packaging" / "make_sounds.py"


def test_the_files_are_what_the_script_makes(tmp_path):
    runpy.run_path(str(SCRIPT))["write_sounds"](tmp_path)
    names = {f"{sound}.wav" for sound in Sound}
    for folder in (tmp_path, resource("sounds")):
        assert {file.name for file in folder.iterdir()} == names
    for name in names:
        with (
            wave.open(str(tmp_path / name)) as new,
            wave.open(str(resource("sounds", name))) as old,
        ):
            assert new.getparams() == old.getparams()
            made, kept = (np.frombuffer(f.readframes(f.getnframes()), "i2") for f in (new, old))
        # Sines differ in their last bit from one machine to another.
        assert np.abs(made - kept).max() <= 1, name


@pytest.mark.parametrize("sound", Sound)
def test_a_sound_is_quiet_and_short_with_no_click_at_either_end(sound):
    levels = np.abs(samples_of(sound)) / 2**15
    assert -24 < 20 * np.log10(levels.max()) < -17.9
    assert len(levels) / RATE <= (1.5 if sound in (Sound.WON, Sound.LOST) else 0.3)
    assert max(*levels[:3], *levels[-3:]) < levels.max() / 100
