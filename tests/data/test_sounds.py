"""Usage: test_sounds.py FOLDER

Measures the sounds that were built, and gives their compiler faulty scores.
"""

import array
import cmath
import functools
import math
import operator
import subprocess
import sys
import tempfile
import unittest
import wave
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FOLDER = Path(sys.argv.pop(1))
RATE = 48000
# Pitch is measured on every eighth sample, over the first 100 ms, from C3 to C7.
STRIDE = 8
N_MEASURED = RATE // 10 // STRIDE
MIDI_NOTES = range(48, 97)
KEY = {0, 2, 4, 7, 9}
# Noise and slides, which have no one pitch.
UNPITCHED = ("blast", "bump", "cover", "dig", "flood", "step")
ENDINGS = {"blast", "fanfare", "field-best", "field-loss", "peg-best", "peg-loss", "peg-win"}


def read(path):
    with wave.open(str(path)) as file:
        assert file.getparams()[:3] == (1, 2, RATE)
        return [value / 32768 for value in array.array("h", file.readframes(file.getnframes()))]


@functools.cache
def tuning_fork(note):
    turn = 2j * math.pi * 440 * 2 ** ((note - 69) / 12) * STRIDE / RATE
    return [cmath.exp(turn * i) for i in range(N_MEASURED)]


def find_note(samples):
    return max(MIDI_NOTES,
               key=lambda note: abs(sum(map(operator.mul, samples[::STRIDE], tuning_fork(note)))))


SOUNDS = {path.stem: read(path) for path in FOLDER.glob("*.wav")}


class Sounds(unittest.TestCase):
    def test_each_is_soft_and_short_and_has_no_click(self):
        self.assertLess(ENDINGS, SOUNDS.keys())
        for name, samples in SOUNDS.items():
            with self.subTest(name):
                self.assertTrue(0.02 < max(map(abs, samples)) <= 1 / 3)
                self.assertLessEqual(len(samples) / RATE, 1.25 if name in ENDINGS else 0.4)
                self.assertEqual((samples[0], samples[-1]), (0, 0))
                self.assertLess(abs(sum(samples)) / len(samples), 0.002)

    def test_each_is_heard_within_3_ms(self):
        for name, samples in SOUNDS.items():
            with self.subTest(name):
                self.assertGreater(max(map(abs, samples[:RATE * 3 // 1000])), 0.0001)

    def test_all_are_in_one_key(self):
        for name, samples in SOUNDS.items():
            if not name.startswith(UNPITCHED):
                with self.subTest(name):
                    self.assertIn(find_note(samples) % 12, KEY)

    def test_the_numbers_climb_the_scale(self):
        self.assertEqual([find_note(SOUNDS[f"number-{n}"]) for n in range(9)],
                         [60, 62, 64, 67, 69, 72, 74, 76, 79])


class Compiler(unittest.TestCase):
    def test_a_mistake_is_named_with_its_line(self):
        for score, line, cause in [
            ("sound a -30\n0 50 tone F4 1", 5, "'F4' is not a note of the key"),
            ("sound a -30\n0 50 harp C4 1", 5, "no instrument 'harp'"),
            ("sound a -30\n0 soon tone C4 1", 5, "'soon' is not a number"),
            ("sound a -3\n0 50 tone C4 1", 4, "too loud"),
            ("sound a -30", 4, "'a' has no notes"),
            ("sound a-1 -30\nseries a -30 0 2", 5, "'a-1' is defined twice"),
            ("series a -30 0 9\n0 50 tone C8 1", 5, "passes 16000 Hz"),
        ]:
            with self.subTest(cause), tempfile.TemporaryDirectory() as folder:
                path = Path(folder) / "score.txt"
                path.write_text(f"key C D E\ninstrument tone\nsine 1 1 1 50\n{score}\n")
                result = subprocess.run(
                    [sys.executable, "-B", ROOT / "build-aux/compile-sounds.py", folder, path],
                    capture_output=True, text=True)
                self.assertEqual(result.returncode, 1)
                self.assertRegex(result.stderr, rf"^\S+score.txt:{line}: .*{cause}.*\n$")


if __name__ == "__main__":
    unittest.main()
