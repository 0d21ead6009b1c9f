"""Plays the real window on a private sound server, and measures what comes out of it."""

import math
import statistics
import subprocess
import sys
import time
from pathlib import Path

from harness.app import App
from harness.desktop import Desktop
from harness.pad import Pad
from harness.puzzles import minehunter_code
from harness.recorder import Recorder
from harness.waiting import wait_until
from playing import HUNT, PEGS

TARGET_MS = 30
N_PRESSES = 30
# Longer than any sound.
QUIET_SECONDS = 2.5
# GLib's idle threads end 15 seconds after their last job.
SETTLING_SECONDS = 17
# GLib looks for a missing file every four seconds.
REST_SECONDS = 10
# Faster than anyone types.
MASH_DELAY_MS = 25
BIG_HUNT = minehunter_code("o" + "." * 29 + (" " + "." * 30) * 14 + " " + "*" * 30)


class Bench:
    def __init__(self, desktop):
        self.recorder = Recorder(desktop)
        self.desktop = desktop
        self.all_met = True

    def launch(self, code, name, **env):
        app = App(self.desktop, self.desktop.folder / name, "--puzzle", code, env=env,
                  gtk={"gtk-enable-animations": "true"})
        self.desktop.callback(app.kill)
        time.sleep(1)
        return app

    def report(self, work, result, target="", met=True):
        print(f"| {work} | {result}{'' if met else ' MISSED'} | {target} |", flush=True)
        self.all_met &= met

    def time_key(self, key):
        """From telling xdotool, which is running already, until the recorder has the sound."""
        with subprocess.Popen(["xdotool", "-"], env=self.desktop.env,
                              stdin=subprocess.PIPE) as hand:
            time.sleep(0.4)
            self.recorder.sound_times.clear()
            start = time.monotonic()
            hand.stdin.write(f"key --delay 0 {key}\n".encode())
            hand.stdin.flush()
            return (wait_until(lambda: self.recorder.sound_times, "a sound")[0] - start) * 1000

    def time_keys(self, game, keys):
        first, *later = (self.time_key(keys[i % len(keys)]) for i in range(N_PRESSES + 1))
        self.report(f"key to sound, {game}",
                    f"median {statistics.median(later):.0f} ms, worst {max(later):.0f} ms",
                    f"under {TARGET_MS} ms", max(later) < TARGET_MS)
        self.report("the first sound, which loads GSound", f"{first:.0f} ms")

    def mash(self, app, keys, ending):
        app.xdotool("key", "--delay", MASH_DELAY_MS, *keys.split())
        time.sleep(QUIET_SECONDS)
        app.expect(ending)

    def count_wake_ups(self, app, work):
        def count():
            return sum(int(line.split()[1])
                       for path in Path(f"/proc/{app.process.pid}/task").glob("*/status")
                       for line in path.read_text().splitlines() if "ctxt_switches" in line)

        time.sleep(SETTLING_SECONDS)
        before = count()
        time.sleep(REST_SECONDS)
        n = count() - before
        self.report(f"wake-ups in {REST_SECONDS} s at rest, {work}", n, "none", n == 0)

    def run(self):
        print("| Work | Result | Target |\n|---|---|---|")
        app = self.launch(PEGS, "pegs")
        self.time_keys("Mastermind", "rbgym")
        self.mash(app, "1 g r b b Return g g r r Return r r r r Return r g g g Return", "You won*")
        self.count_wake_ups(app, "after sounds")
        app.close()

        app = self.launch(BIG_HUNT, "big")
        self.time_keys("Minehunter, 30×16", ["Right", "f", "f", "space"])
        self.mash(app, "Down space Right f " * 14 + "Down space", "You lost*")
        app.close()

        peak = max(map(abs, self.recorder.get_samples()))
        self.report(f"loudest sample, a key every {MASH_DELAY_MS} ms up to a win and a blast",
                    f"{20 * math.log10(peak / 32768):.1f} dB", "under 0 dB", peak < 32767)

        pad = Pad(self.desktop)
        pad.plug_in()
        app = self.launch(HUNT, "pad", **pad.env)
        app.wait_until(lambda: pad.is_open_in(app), "Hunch to open the pad")
        self.count_wake_ups(app, "with a game pad")
        return self.all_met


with Desktop() as desktop:
    sys.exit(not Bench(desktop).run())
