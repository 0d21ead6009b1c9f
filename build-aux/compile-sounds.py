#!/usr/bin/env python3
"""Compiles the scores of data/sounds into a folder of WAV files. docs/sound.md describes them."""

import argparse
import math
import re
import struct
import sys
import wave
from pathlib import Path
from typing import NamedTuple

from source_lines import SourceError, read_lines
from synthesizer import RATE, WAVES, Layer, Note, Samples, render

NOTE_NAMES = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
# Three sounds at their peaks still do not clip.
MAX_PEAK = 1 / 3
MAX_MS = 3000
# The filter that colours noise is stable up to here.
MAX_NOISE_HZ = 7000
MAX_TONE_HZ = 16000
# High notes seem louder, so each sound of a series is this much softer than the last.
DB_PER_STEP = 0.3


class Sound(NamedTuple):
    place: str
    loudness_db: float
    # How many notes of the key it lies above what is written.
    n_steps: int
    notes: list[Note]


def parse_number(place: str, text: str, least: float, most: float) -> float:
    if not re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", text) or not least <= float(text) <= most:
        raise SourceError(f"{place}: '{text}' is not a number from {least} to {most}")
    return float(text)


class Score:
    """All that has been read. A line of figures adds to the last instrument or sound."""

    def __init__(self) -> None:
        self.sounds: dict[str, Sound] = {}
        self._instruments: dict[str, list[Layer]] = {}
        # Each note of the key, from the lowest up, with its frequency.
        self._scale: dict[str, float] = {}
        self._open_instrument: list[Layer] | None = None
        self._open_sounds: list[Sound] = []

    def read(self, path: Path) -> None:
        for place, words in read_lines(path):
            match words:
                case ["key", *names] if names and set(names) <= set(NOTE_NAMES):
                    self._set_key(names)
                case ["instrument", name]:
                    self._begin_instrument(place, name)
                case ["sound", name, loudness]:
                    self._begin_sounds(place, [name], loudness)
                case ["series", name, loudness, first, last]:
                    numbers = range(int(parse_number(place, first, 0, 20)),
                                    int(parse_number(place, last, float(first), 20)) + 1)
                    self._begin_sounds(place, [f"{name}-{n}" for n in numbers], loudness)
                case [_, _, _, _, _] if self._open_instrument is not None:
                    self._open_instrument.append(self._parse_layer(place, *words))
                case [_, _, _, _, _] if self._open_sounds:
                    for sound in self._open_sounds:
                        sound.notes.append(self._parse_note(place, sound.n_steps, *words))
                case _:
                    raise SourceError(f"{place}: expected a key, an instrument, a sound, a series, "
                                      "or the five words of a layer or a note")

    def _set_key(self, names: list[str]) -> None:
        self._scale = {f"{name}{octave}": 440 * 2 ** (octave - 4 + (semitone - 9) / 12)
                       for octave in range(1, 9) for semitone, name in enumerate(NOTE_NAMES)
                       if name in names}

    def _begin_instrument(self, place: str, name: str) -> None:
        if name in self._instruments:
            raise SourceError(f"{place}: '{name}' is defined twice")
        self._open_instrument = self._instruments[name] = []

    def _begin_sounds(self, place: str, names: list[str], loudness: str) -> None:
        loudness_db = parse_number(place, loudness, -60, 0)
        self._open_instrument, self._open_sounds = None, []
        for step, name in enumerate(names):
            if name in self.sounds:
                raise SourceError(f"{place}: '{name}' is defined twice")
            if not re.fullmatch(r"[a-z0-9-]+", name):
                raise SourceError(f"{place}: '{name}' is not made of a to z, digits and hyphens")
            self.sounds[name] = Sound(place, loudness_db - step * DB_PER_STEP, step, [])
            self._open_sounds.append(self.sounds[name])

    def _parse_layer(self, place: str, shape: str, ratio: str, level: str, attack: str,
                     half_life: str) -> Layer:
        if shape not in WAVES:
            raise SourceError(f"{place}: '{shape}' is none of {', '.join(WAVES)}")
        return Layer(shape, parse_number(place, ratio, 0.1, 50),
                     parse_number(place, level, 0.01, 10), parse_number(place, attack, 0.1, MAX_MS),
                     parse_number(place, half_life, 1, MAX_MS))

    def _find_frequency(self, place: str, name: str, n_steps: int) -> float:
        if name not in self._scale:
            raise SourceError(f"{place}: '{name}' is not a note of the key")
        from_there = [hz for hz in self._scale.values() if hz >= self._scale[name]]
        return from_there[n_steps] if n_steps < len(from_there) else math.inf

    def _parse_note(self, place: str, n_steps: int, start: str, length: str, instrument: str,
                    pitch: str, level: str) -> Note:
        layers = self._instruments.get(instrument)
        if not layers:
            raise SourceError(f"{place}: no instrument '{instrument}' comes before this line")
        path = [self._find_frequency(place, name, n_steps) for name in pitch.split(">", 1)]
        for layer in layers:
            limit = MAX_NOISE_HZ if layer.wave in ("noise", "crunch") else MAX_TONE_HZ
            if max(path) * layer.ratio > limit:
                raise SourceError(f"{place}: the {layer.wave} of '{instrument}' passes {limit} Hz")
        return Note(parse_number(place, start, 0, MAX_MS), parse_number(place, length, 5, MAX_MS),
                    layers, path[0], path[-1], parse_number(place, level, 0.01, 10))


def perform(name: str, sound: Sound) -> Samples:
    if not sound.notes:
        raise SourceError(f"{sound.place}: '{name}' has no notes")
    samples = render(sound.notes, sound.loudness_db)
    if (peak := max(abs(value) for value in samples)) > MAX_PEAK:
        raise SourceError(f"{sound.place}: '{name}' is {20 * math.log10(peak / MAX_PEAK):.1f} dB "
                          "too loud to overlap with others")
    return samples


def write_wav(path: Path, samples: Samples) -> None:
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        # The wave module takes the machine's byte order.
        file.writeframes(struct.pack(f"={len(samples)}h", *(round(x * 32767) for x in samples)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Compile scores into WAV files.")
    parser.add_argument("folder", type=Path, help="whose WAV files are replaced")
    parser.add_argument("scores", type=Path, nargs="+")
    arguments = parser.parse_args()

    score = Score()
    try:
        for path in arguments.scores:
            score.read(path)
        sounds = {name: perform(name, sound) for name, sound in score.sounds.items()}
    except SourceError as error:
        sys.exit(str(error))

    arguments.folder.mkdir(exist_ok=True)
    for path in arguments.folder.glob("*.wav"):
        path.unlink()
    for name, samples in sounds.items():
        write_wav(arguments.folder / f"{name}.wav", samples)


if __name__ == "__main__":
    main()
