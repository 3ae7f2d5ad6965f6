"""`python packaging/make_sounds.py` writes resources/sounds. Each is wood, struck softly."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mastermind_qt.audio.speaker import RATE, Sound

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
Samples = NDArray[np.float64]
# The ways in which a thing rings: a multiple of its pitch, a level, and a share of its length.
Partials = tuple[tuple[float, float, float], ...]
BLOCK: Partials = ((1, 1, 1), (1.58, 0.55, 0.7), (2.71, 0.3, 0.45), (4.2, 0.12, 0.3))
MARIMBA: Partials = ((1, 1, 1), (3.98, 0.22, 0.3), (9.2, 0.03, 0.1))
FELT: Partials = ((1, 1, 1), (2, 0.3, 0.6), (3, 0.08, 0.35))
# All from one pentatonic scale, so that sounds which overlap agree.
A3, C4, D4, E4, G4, A4, C5, E5, G5, C6 = (
    440 * 2 ** (semitones / 12) for semitones in (-12, -9, -7, -5, -2, 0, 3, 7, 10, 15)
)


def strike(partials: Partials, pitch: float, seconds: float, attack: float = 0.002) -> Samples:
    """It rises from zero and is brought back to zero, so that neither end clicks."""
    time = np.arange(round(seconds * RATE)) / RATE
    ring = np.zeros_like(time)
    for multiple, level, life in partials:
        decay = np.exp(-5 * time / (seconds * life))
        ring += level * decay * np.sin(2 * np.pi * pitch * multiple * time)
    edges = np.minimum(time / attack, (time[-1] - time) / (seconds / 4))
    ring *= np.sin(np.pi / 2 * np.minimum(edges, 1)) ** 2
    return ring


def phrase(*notes: tuple[float, Samples]) -> Samples:
    """Each note comes with the second at which it starts."""
    placed = [np.pad(note, (round(start * RATE), 0)) for start, note in notes]
    total = np.zeros(max(map(len, placed)))
    for note in placed:
        total[: len(note)] += note
    return total


def at_peak(decibels: float, samples: Samples) -> NDArray[np.int16]:
    scale = 2**15 * 10 ** (decibels / 20) / np.abs(samples).max()
    scaled: NDArray[np.int16] = np.rint(samples * scale).astype(np.int16)
    return scaled


def sounds() -> dict[Sound, NDArray[np.int16]]:
    settling = phrase((0, strike(BLOCK, G5, 0.05, 0.001)), (0, 0.6 * strike(FELT, C4, 0.07)))
    shrug = phrase((0, strike(FELT, D4, 0.14, 0.008)), (0.1, strike(FELT, A3, 0.2, 0.008)))
    rising = phrase(
        (0.05, 0.7 * strike(MARIMBA, C4, 0.7)),
        (0.15, 0.7 * strike(MARIMBA, G4, 0.7)),
        (0.25, 0.75 * strike(MARIMBA, C5, 0.7)),
        (0.35, 0.8 * strike(MARIMBA, E5, 0.7)),
        (0.47, strike(MARIMBA, G5, 0.9)),
        (0.47, 0.5 * strike(MARIMBA, C4, 0.9)),
        (0.49, 0.4 * strike(MARIMBA, C6, 0.8)),
    )
    # It falls, but comes to rest on a major chord.
    resting = phrase(
        (0.08, 0.8 * strike(FELT, A4, 0.5, 0.01)),
        (0.28, 0.8 * strike(FELT, G4, 0.5, 0.01)),
        (0.5, 0.7 * strike(FELT, E4, 0.65, 0.01)),
        (0.5, 0.6 * strike(FELT, C4, 0.65, 0.01)),
    )
    return {
        Sound.PLACED: at_peak(-18, settling),
        Sound.REMOVED: at_peak(-22, strike(BLOCK, A4, 0.06, 0.004)),
        Sound.EXACT: at_peak(-19, strike(MARIMBA, G5, 0.13)),
        Sound.MISPLACED: at_peak(-21, strike(BLOCK, C5, 0.09)),
        Sound.EMPTY_REPLY: at_peak(-21, strike(FELT, C4, 0.16, 0.008)),
        Sound.REFUSED: at_peak(-20, shrug),
        Sound.WON: at_peak(-18, rising),
        Sound.LOST: at_peak(-20, resting),
    }


def write_sounds(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for sound, samples in sounds().items():
        with wave.open(str(folder / f"{sound}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, len(samples), "NONE", ""))
            file.writeframes(samples.tobytes())


if __name__ == "__main__":
    write_sounds(FOLDER)
