import numpy as np

from mastermind_qt.audio.mixer import FADE, LOUDEST, Mixer, samples_of
from mastermind_qt.audio.speaker import RATE, Cue, Sound


def alone(sound, start):
    """Within two seconds of silence."""
    samples = samples_of(sound)
    return np.pad(samples, (start, 2 * RATE - start - len(samples)))


def test_sounds_overlap_each_from_its_own_moment():
    mixer = Mixer()
    mixer.add([Cue(Sound.WON), Cue(Sound.EXACT, 250)])
    mixed = mixer.take(RATE // 5)
    mixer.add([Cue(Sound.PLACED)])
    while len(mixed) < 2 * RATE:
        mixed += mixer.take(960)
    parts = alone(Sound.WON, 0), alone(Sound.EXACT, RATE // 4), alone(Sound.PLACED, RATE // 5)
    assert np.array_equal(mixed, sum(parts))


def test_too_many_at_once_are_clipped():
    mixer = Mixer()
    mixer.add([Cue(Sound.PLACED)] * 20)
    assert max(mixer.take(RATE)) == LOUDEST


def test_fading_out_ends_a_sound_without_a_click_and_drops_those_to_come():
    mixer = Mixer()
    mixer.add([Cue(Sound.WON), Cue(Sound.EXACT, 700)])
    mixer.take(RATE // 2)
    mixer.fade_out()
    rest = np.abs(mixer.take(RATE))
    assert rest[FADE - 3 : FADE].max() < rest.max() / 20
    assert not rest[FADE:].any()
