"""Keys that stay down, on a desktop where they repeat."""

import time

from harness import Desktop, TestCase, main
from playing import PEGS

# The X server repeats a key after 660 ms, and GTK takes 250 ms to press a button.
REPEATING_SECONDS = 1.2


class HeldKeys(TestCase):
    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop(key_repeat=True))

    def test_the_key_that_brings_a_question_up_does_not_answer_it(self):
        app = self.launch("--puzzle", PEGS)
        app.press("b b b b Return F10")
        app.find("Give Up*")
        while not app.focused().name.startswith("Give Up"):
            app.press("Down")

        app.xdotool("keydown", "Return")
        app.expect("Give Up?")
        time.sleep(REPEATING_SECONDS)
        app.xdotool("keyup", "Return")
        app.expect("Give Up?")

        app.press("Return")
        app.expect("Submit guess 2")


if __name__ == "__main__":
    main()
