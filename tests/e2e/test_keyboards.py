"""The same physical keys, under other layouts and locks."""

from harness import TestCase, main
from playing import HUNT, PEGS, cell

# X's codes for the keys that a US keyboard labels so. xdotool presses these whatever they type.
KEYCODES = {
    "1": 10, "2": 11, "3": 12, "4": 13, "5": 14, "6": 15, "q": 24, "w": 25, "shift": 50,
    "super": 133, "r": 27, "y": 29, "f": 41, "g": 42, "h": 43, ";": 47,
    "b": 56, "n": 57, "m": 58, "ctrl": 37, "space": 65, "caps": 66, "num": 77, "pad8": 80,
    "pad4": 83, "pad5": 84, "pad6": 85, "pad1": 87, "pad2": 88, "pad3": 89, "enter": 104,
}


class Keyboards(TestCase):
    def use_layout(self, layout):
        # The server keeps a layout for each keyboard, and xdotool's exists from its first key.
        self.desktop.run("xdotool", "key", "Shift_L")
        self.desktop.run("setxkbmap", layout)

    def strike(self, keys):
        self.app.press(" ".join("+".join(str(KEYCODES[key]) for key in chord.split("+"))
                                for chord in keys.split()))

    def lock(self, key):
        self.desktop.run("xdotool", "key", KEYCODES[key])
        self.addCleanup(self.desktop.run, "xdotool", "key", KEYCODES[key])

    def play_both_games(self, magenta="m"):
        app = self.launch("--puzzle", HUNT)
        self.strike("pad6 space pad6 f h")
        app.expect(cell((1, 3), "flagged"), "Score: 4")

        app.launch_again("--puzzle", PEGS)
        app.expect("Submit guess 1")
        self.strike(f"4 g 3 {magenta} 2 y 1 r enter")
        app.expect("Guess 1, peg 2: yellow", "Guess 1, peg 3: magenta",
                   "Guess 1 pins: 2 black, 0 white")
        self.strike("ctrl+n")
        app.expect("Begin!")

    def test_caps_lock(self):
        self.use_layout("us")
        self.lock("caps")
        self.play_both_games()

    def test_french(self):
        self.use_layout("fr")
        self.play_both_games(magenta=";")

    def test_russian_only(self):
        self.use_layout("ru")
        self.play_both_games()

    def test_signs_and_super_make_no_move(self):
        self.use_layout("us")
        app = self.launch("--puzzle", HUNT)
        self.strike("pad2 shift+5 super+h super+space shift+6 f")
        app.expect(cell((2, 1), "flagged"), "Score: 12")
        self.use_layout("fr")
        self.strike("6 f shift+6 f")
        app.expect(cell((2, 1), "covered"), cell((2, 2), "flagged"))

    def test_quitting_where_q_and_w_are_signs(self):
        for layout, keys in [("il", "ctrl+q"), ("il", "ctrl+w"), ("gr", "ctrl+q")]:
            self.use_layout(layout)
            app = self.launch()
            self.strike(keys)
            app.expect_exit()

    def test_dvorak_keeps_its_signs(self):
        self.use_layout("dvorak")
        app = self.launch()
        self.strike("ctrl+q ctrl+w")
        app.expect("Follow System")

    def test_keypad_with_num_lock(self):
        self.use_layout("us")
        self.lock("num")
        app = self.launch("--puzzle", HUNT)
        self.strike("pad2 pad2 pad6 pad6 pad8 pad4 pad5")
        app.expect(cell((2, 2), "1 mine nearby"))

        app.launch_again("--puzzle", PEGS)
        app.expect("Submit guess 1")
        self.strike("pad4 g pad3 g pad2 g pad1 r enter")
        app.expect("You won*")


if __name__ == "__main__":
    main()
