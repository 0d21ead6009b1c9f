"""Turns notes into samples. The same notes always give the same samples."""

import functools
import itertools
import math
import random
from collections.abc import Callable
from typing import NamedTuple

RATE = 48000
TABLE_SIZE = 2048
# The chip waves are rounded off towards this, which keeps them from being shrill.
HIGHEST_HARMONIC_HZ = 6000
# The part of a note over which it fades out, so that it ends without a click.
RELEASE = 0.3
# The ear takes in loudness over about this long.
LOUDNESS_SAMPLES = RATE // 20

Samples = list[float]

# The strength of each harmonic.
TONES: dict[str, Callable[[int], float]] = {
    "sine": lambda n: n == 1,
    "triangle": lambda n: math.sin(n * math.pi / 2) / n**2,
    "square": lambda n: n % 2 / n,
    "pulse": lambda n: abs(math.sin(n * math.pi / 4)) / n,
}
WAVES = [*TONES, "noise", "crunch"]


class Layer(NamedTuple):
    wave: str
    # Of its frequency to the note's.
    ratio: float
    level: float
    attack_ms: float
    half_life_ms: float


class Note(NamedTuple):
    start_ms: float
    length_ms: float
    instrument: list[Layer]
    # It slides from one to the other.
    first_hz: float
    last_hz: float
    level: float


def count_samples(ms: float) -> int:
    return round(ms * RATE / 1000)


@functools.cache
def tabulate(wave: str, n_harmonics: int) -> Samples:
    table = [0.0] * TABLE_SIZE
    for n in range(1, n_harmonics + 1):
        if strength := TONES[wave](n) * math.cos((n - 1) / n_harmonics * math.pi / 2):
            turn = 2 * math.pi * n / TABLE_SIZE
            table = [value + strength * math.sin(turn * i) for i, value in enumerate(table)]
    return table


def make_tone(wave: str, frequencies: Samples) -> Samples:
    table = tabulate(wave, math.ceil(HIGHEST_HARMONIC_HZ / max(frequencies)))
    step = TABLE_SIZE / RATE
    return [table[int(phase * step) % TABLE_SIZE] for phase in itertools.accumulate(frequencies)]


def make_noise(wave: str, frequencies: Samples, dice: random.Random) -> Samples:
    """A band round the frequency. Crunch is made from one bit, as a sound chip's noise is."""
    samples = []
    source = low = band = soft = 0.0
    n_to_hold = 0
    for hz in frequencies:
        if wave == "noise":
            source = (dice.random() - 0.5) * math.sqrt(RATE / hz) * 2
        elif (n_to_hold := n_to_hold - 1) < 0:
            source, n_to_hold = math.copysign(1, dice.random() - 0.5), int(RATE / hz / 3)
        # A state-variable filter picks the band, and a low-pass takes off the hiss above it.
        gain = 2 * math.pi * hz / RATE
        low += gain * band
        band += gain * (source - low - band)
        soft += min(2 * gain, 1) * (band - soft)
        samples.append(soft)
    return samples


def shape(layer: Layer, n_samples: int) -> Samples:
    decay = math.log(0.5) / max(count_samples(layer.half_life_ms), 1)
    envelope = [math.exp(decay * i) for i in range(n_samples)]
    n_attack = count_samples(layer.attack_ms)
    n_release = int(n_samples * RELEASE)
    for i in range(min(n_attack, n_samples)):
        envelope[i] *= i / n_attack
    for i in range(n_release):
        envelope[-1 - i] *= i / n_release
    return envelope


def play(note: Note, layer: Layer, dice: random.Random) -> Samples:
    n_samples = count_samples(note.length_ms)
    # After twelve half-lives there is nothing left to hear.
    n_heard = min(n_samples, count_samples(layer.attack_ms + 12 * layer.half_life_ms))
    hz, slide = note.first_hz * layer.ratio, note.last_hz / note.first_hz
    frequencies = [hz * slide ** (i / n_samples) for i in range(n_heard)]
    wave = (make_tone(layer.wave, frequencies) if layer.wave in TONES
            else make_noise(layer.wave, frequencies, dice))
    level = note.level * layer.level
    return [level * value * height for value, height in zip(wave, shape(layer, n_heard))]


def render(notes: list[Note], loudness_db: float) -> Samples:
    """The loudness is the mean power of the loudest part, against full scale."""
    dice = random.Random(0)
    mix = [0.0] * max(count_samples(note.start_ms) + count_samples(note.length_ms)
                      for note in notes)
    for note in notes:
        start = count_samples(note.start_ms)
        for layer in note.instrument:
            for i, value in enumerate(play(note, layer, dice), start):
                mix[i] += value

    energy = [0.0] * LOUDNESS_SAMPLES + [*itertools.accumulate(value * value for value in mix)]
    loudest = max(late - early for early, late in zip(energy, energy[LOUDNESS_SAMPLES:]))
    gain = 10 ** (loudness_db / 20) / math.sqrt(loudest / LOUDNESS_SAMPLES)
    return [value * gain for value in mix]
