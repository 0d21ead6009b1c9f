"""A game pad that comes and goes in the middle of a game."""

import time

from harness import TestCase, main
from harness.accessibility import State
from harness.pad import Pad
from playing import HUNT, MINES, cell, walk

# Hunch takes a press this soon after a change of screen for a stray.
STRAY_SECONDS = 0.45


class PadCase(TestCase):
    def setUp(self):
        super().setUp()
        self.pad = Pad(self.desktop)

    def push(self, controls):
        for control in controls.split():
            self.pad.tap(control)
        self.app.settle()

    def arrive_at(self, name):
        self.app.expect(name)
        time.sleep(STRAY_SECONDS)


class GamePad(PadCase):
    def test_plugged_in_and_pulled_out_during_a_hunt(self):
        app = self.launch("--puzzle", HUNT, env=self.pad.env)
        self.arrive_at("Score: 12")
        self.assertFalse(app.has_loaded("libmanette"))
        self.pad.plug_in()
        app.wait_until(lambda: self.pad.is_open_in(app), "Hunch to open the pad")
        self.push("StickDown A Start")
        app.expect("Paused")
        self.push("Start")
        app.expect(cell((2, 1), "0 mines nearby"), "Score: 14")

        # Were the cross still thought to be held, the next press of it would do nothing.
        self.pad.hold("Right")
        app.find(cell((2, 5)), State.FOCUSED)
        self.pad.pull_out()
        app.wait_until(lambda: not self.pad.is_open_in(app), "Hunch to close the pad")
        app.press("Left Left Left")
        self.pad.plug_in()
        app.wait_until(lambda: self.pad.is_open_in(app), "Hunch to open the pad")
        self.push("Right")
        app.find(cell((2, 3)), State.FOCUSED)
        self.push(" ".join(f"{walk(*leg)} X" for leg in zip([(2, 3), *MINES], MINES)))
        app.expect("You won*")


if __name__ == "__main__":
    main()
