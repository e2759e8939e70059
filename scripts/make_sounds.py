"""Synthesise the exhibit's sounds: `python -m scripts.make_sounds`."""

import wave
from pathlib import Path

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

type Signal = NDArray[np.float64]

RATE = 22_050
FOLDER = Path(__file__).parent.parent / "resources" / "sounds"

# Resonances of a struck object: (hertz, strength, seconds to decay by 1/e).
type Modes = tuple[tuple[float, float, float], ...]
BONE: Modes = ((2150, 1, 0.007), (3320, 0.7, 0.005), (4900, 0.35, 0.003))
CLAY: Modes = ((410, 0.8, 0.026), (760, 0.7, 0.020), (1290, 0.5, 0.012))
DRUM: Modes = ((105, 1, 0.07), (185, 0.8, 0.05), (310, 0.6, 0.03))
BRONZE: Modes = ((392, 1, 0.13), (627, 0.7, 0.11), (1043, 0.5, 0.08), (1710, 0.25, 0.05))
BELL: Modes = ((1, 1, 0.17), (2.76, 0.2, 0.07), (5.4, 0.04, 0.03))
COIN: Modes = ((1, 1, 0.06), (1.73, 0.5, 0.04), (2.33, 0.25, 0.02))


def times(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def hertz(midi_note: int) -> float:
    return 440 * 2 ** ((midi_note - 69) / 12)


def ring(modes: Modes, pitch: float = 1, attack: float = 0.0004) -> Signal:
    """Strike an object and let it die away."""
    t = times(8 * max(decay for _, _, decay in modes))
    tone = np.zeros_like(t)
    for frequency, strength, decay in modes:
        tone += strength * np.sin(2 * np.pi * frequency * pitch * t) * np.exp(-t / decay)
    return tone * (1 - np.exp(-t / attack))


def rustle(rng: Generator, seconds: float, centre: float) -> Signal:
    """Noise around one frequency that swells and fades."""
    count = len(times(seconds))
    ratio = np.fft.rfftfreq(count, 1 / RATE) / centre
    noise = np.fft.irfft(np.fft.rfft(rng.normal(size=count)) * ratio / (1 + ratio**4), count)
    return np.asarray(noise / np.abs(noise).max() * np.hanning(count))


def pluck(midi_note: int) -> Signal:
    """A gut string plucked a fifth of the way along; high harmonics fade first."""
    harmonics = tuple((k, np.sin(k * np.pi / 5) / k**1.5, 0.4 / k**0.8) for k in range(1, 10))
    return ring(harmonics, hertz(midi_note), attack=0.002)


def mix(seconds: float, peak: float, *events: tuple[float, Signal]) -> Signal:
    """Add up (start, signal) events, fade to silence and scale to the peak."""
    t = times(seconds)
    track = np.zeros_like(t)
    for start, signal in events:
        rest = track[round(start * RATE) :]
        rest[: len(signal)] += signal[: len(rest)]
    track *= np.minimum(1, 4 * (1 - t / t[-1]))
    return np.asarray(track * peak / np.abs(track).max())


def dice(rng: Generator) -> Signal:
    """Three dice bounce three times, each a little after the one before, then rock to rest."""
    events = []
    for bounce, force in ((0, 1), (0.33, 0.6), (0.55, 0.35), (0.67, 0.12)):
        for die in range(3):
            start = bounce + die * rng.uniform(0.018, 0.028)
            for sound in (
                ring(BONE, rng.uniform(0.85, 1.15)),
                ring(CLAY, rng.uniform(0.95, 1.05)),
                rustle(rng, 0.008, 2500),
            ):
                events += [(start, force * 0.75**die * sound)]
    return mix(0.9, 0.5, *events)


def coins() -> Signal:
    """A handful of them falls on a heap."""
    notes = 100, 96, 103, 98, 101, 95, 104, 99, 102
    return mix(0.9, 0.25, *((0.065 * i, ring(COIN, hertz(n))) for i, n in enumerate(notes)))


def lyre(seconds: float, peak: float, *notes: tuple[float, int]) -> Signal:
    return mix(seconds, peak, *((start, pluck(note)) for start, note in notes))


def sounds(rng: Generator) -> dict[str, Signal]:
    chimes = [(0.08 * i, ring(BELL, hertz(n), 0.002)) for i, n in enumerate((81, 86, 90, 93))]
    rising = ((0, 62), (0.14, 66), (0.28, 69), (0.42, 74), (0.63, 71))
    strum = ((0.84, 62), (0.87, 69), (0.90, 74), (0.93, 78))
    return {
        "dice": dice(rng),
        "tile": mix(0.18, 0.35, (0, ring(CLAY, 1.4)), (0, 0.4 * ring(BONE, 0.8))),
        "tick": mix(0.05, 0.2, (0, ring(BONE, 0.7)), (0.006, 0.4 * ring(BONE))),
        "door": mix(
            1.0,
            0.35,
            (0, 0.4 * ring(CLAY, 0.8)),
            (0.03, rustle(rng, 0.75, 260)),
            (0.62, 0.4 * ring(DRUM, 1.1, 0.004)),
            (0.62, 0.15 * ring(BRONZE, 0.5, 0.004)),
        ),
        "blow": mix(
            0.5, 0.5, (0, rustle(rng, 0.05, 1100)), (0.02, ring(DRUM)), (0.02, 0.5 * ring(BRONZE))
        ),
        "prize": mix(0.9, 0.3, *chimes),
        "coins": coins(),
        "win": lyre(2.2, 0.45, *rising, *strum),
        "lose": lyre(2.2, 0.35, (0, 69), (0.28, 65), (0.56, 64), (0.92, 62), (0.96, 57)),
    }


def main() -> None:
    for name, signal in sounds(np.random.default_rng(1)).items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(np.round(signal * 32_767).astype(np.int16).tobytes())


if __name__ == "__main__":
    main()
