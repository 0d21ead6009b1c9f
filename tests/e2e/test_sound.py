"""What Hunch plays on a real sound server, and when it is silent."""

import signal

from harness import TestCase, main
from harness.accessibility import State
from harness.recorder import Recorder
from playing import HUNT, PEGS, cell, guess


class Sound(TestCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.recorder = Recorder(cls.desktop)

    def hear(self, keys, *sounds):
        self.app.press(keys)
        self.recorder.expect(*sounds)

    def test_both_games_and_the_switch(self):
        app = self.launch("--puzzle", HUNT)
        app.expect(cell((1, 1)))
        app.settle()
        self.assertFalse(app.has_loaded("libgsound"))
        self.hear("Right", "step-1")
        self.assertTrue(app.has_loaded("libgsound"))
        self.hear("f", "flag")
        self.hear("Left", "number-0")

        app.press("ctrl+m Up Down f")
        app.expect(cell((2, 1), "flagged"))
        self.hear("ctrl+m", "sound-on")
        self.hear("f", "unflag")

        app.launch_again("--puzzle", PEGS)
        self.recorder.expect("cover-close")
        self.hear("g", "peg-drop-2")
        self.hear("Return", "peg-refused")

    def test_continuing_a_game_connects_before_its_first_sound(self):
        app = self.launch("--puzzle", PEGS)
        app.expect("Submit guess 1")
        app.settle()
        self.hear("r", "peg-drop-0")
        app.close()
        app = self.launch()
        app.click("Continue*")
        app.wait_until(lambda: app.has_loaded("libcanberra-pulse"), "the connection")
        self.hear("b", "peg-drop-1")

    def test_the_desktop_can_turn_it_off(self):
        app = self.launch("--puzzle", PEGS, gtk={"gtk-enable-event-sounds": "false"})
        guess(app, "rrbb")
        app.press("ctrl+m r ctrl+comma")
        self.assertTrue(app.find("Event sounds are off*").has(State.VISIBLE))
        self.assertFalse(any(each.has(State.CHECKED) for each in app.window().walk()
                             if each.name == "Sound"))
        self.assertFalse(app.has_loaded("libgsound"))

    def test_a_server_that_hangs_holds_nothing_up(self):
        self.recorder.server.send_signal(signal.SIGSTOP)
        self.addCleanup(self.recorder.server.send_signal, signal.SIGCONT)
        app = self.launch("--puzzle", PEGS)
        guess(app, "rrbb", "rggg")
        app.expect("You won*")
        app.close()


if __name__ == "__main__":
    main()
