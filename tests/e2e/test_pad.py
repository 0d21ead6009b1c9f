"""A game pad, from the home page to the end of both games."""

import time

from harness import TestCase, main
from harness.accessibility import State
from harness.app import matches
from harness.pad import Pad
from harness.puzzles import COLOR_KEYS, read_secret
from playing import HUNT, MINES, cell, walk

# Hunch takes a press this soon after a change of screen for a stray.
STRAY_SECONDS = 0.45


class GamePad(TestCase):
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

    def choose(self, name, control="RB"):
        for _ in range(30):
            if matches(name, self.app.focused().name):
                return self.push("A")
            self.push(control)
        self.fail(f"the pad never reaches “{name}”")

    def test_from_the_home_page_through_mastermind(self):
        self.pad.plug_in()
        app = self.launch(env=self.pad.env)
        app.wait_until(lambda: self.pad.is_open_in(app), "Hunch to open the pad")
        self.arrive_at("Mastermind")
        self.choose("Mastermind")
        self.arrive_at("Begin!")
        self.choose("Easy", "LB")
        app.find("Easy", State.PRESSED)
        self.choose("Begin!")
        self.arrive_at("Submit guess 1")

        self.push("Up Right Up Up Right Down")
        app.expect("Guess 1, peg 1: red", "Guess 1, peg 2: blue", "Guess 1, peg 3: magenta")
        self.push("Left Left")
        for color, shown in zip(read_secret(app), (0, 1, 4, -1)):
            self.push("Up " * ((COLOR_KEYS.index(color) - shown - 1) % 5 + 1) + "Right")
        self.push("A")
        self.arrive_at("You won*")

        self.push("Down")
        self.choose("Play Again")
        self.arrive_at("Guess 1, peg 1: empty")
        self.push("Select")
        app.expect("Preferences")
        self.choose("Preferences", "Down")
        app.expect("Follow System")
        self.push("B")
        app.expect("Submit guess 1")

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
