"""Both games by ear: all that the real Orca says in answer to each key."""

from harness import TestCase, main
from harness.app import matches
from harness.orca import Orca
from playing import HUNT, PEGS

WARNING = ("The coach is free, but this game will count as assisted. "
           "Choose Explain again to go on.")

MASTERMIND = [
    ("b", "Peg 1: blue"),
    ("Return", "The row is not full: pegs 2, 3, 4 are missing."),
    ("b", "Peg 2: blue"),
    ("y", "Peg 3: yellow"),
    ("y", "Peg 4: yellow"),
    ("Return", "Guess 1 pins: 0 black, 0 white"),
    ("ctrl+r", "Guess 1: blue, blue, yellow, yellow. Pins: 0 black, 0 white. "
               "Guess 2: empty, empty, empty, empty."),
    ("ctrl+n", "Start a New Game? dialog The game under way will count as lost. "
               "Cancel push button."),
    ("Escape", "Board panel."),
    ("ctrl+e", WARNING),
    ("ctrl+e", "*Look at guess 1."),
    ("ctrl+e", "*Guess 1 earned no pins, * Not in the code: blue, yellow."),
    ("ctrl+p", "Resume push button."),
    ("space", "Board panel."),
    ("r", "Peg 1: red"),
    ("g", "Peg 2: green"),
    ("g", "Peg 3: green"),
    ("g", "Peg 4: green"),
    ("Return", "Guess 2 pins: 4 black, 0 white You won! You cracked the code in 2 guesses."),
    ("Tab", "Play Again push button."),
    ("Tab", "Review push button."),
    ("Return", "Board panel. You made no mistake. * on a 1 in 256 chance."),
    ("Right", "* You found the code on a 1 in 256 chance."),
    ("ctrl+t", "Statistics panel. Mastermind push button."),
    ("Tab", "Minehunter push button."),
    ("Tab", "Game Settings combo box Regular · Original pins push button."),
    ("Tab", "Ranked push button."),
    # Under GTK 4.8 a tooltip is read twice when its button first gets the focus.
    ("Tab", "Assisted push button. Assisted games and retries. Assisted games and retries"),
    ("Tab", "Played: 1."),
    ("Tab", "Won (100%): 1."),
]

MINEHUNTER = [
    ("Up", "Edge of the field"),
    ("Up", "Edge of the field"),
    ("Right", "Row 1, column 2: covered."),
    ("space", "1 mine nearby"),
    ("f", "A revealed cell takes no flag."),
    ("Right", "Row 1, column 3: covered."),
    ("f", "Flagged, 2 left"),
    ("space", "Take the flag off to reveal this cell."),
    ("f", "Mark removed"),
    ("a", "Row 1, column 3: covered Left: revealed. Right: covered. Down left: covered. "
          "Down: covered. Down right: covered."),
    ("ctrl+e", WARNING),
    ("ctrl+e", "Look at the circled 0."),
    ("ctrl+e", "A 0 touches no mines, so every cell around it is safe."),
    ("space", "You lost 14 points in *"),
    ("Tab", "Play Again push button."),
    ("Tab", "Review push button."),
    ("Return", "* was avoidable. * every cell around it is safe."),
    ("Left", "Row 1, column 2: * The numbers proved this move safe."),
]


class ByEar(TestCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.orca = Orca(cls.desktop)

    def play(self, game, puzzle, greeting, script):
        # Warnings cannot be fatal, as Orca causes one. Any other still fails the test.
        # Leaks are left to the other tests, as some come only with Orca's questions to GTK.
        app = self.launch(env={"G_DEBUG": "", "ASAN_OPTIONS": "detect_leaks=0"})
        app.press("Tab")
        self.orca.hear("Daily puzzle: Mastermind push button.")
        app.launch_again("--puzzle", puzzle)
        self.assertIn(game, self.orca.hear(greeting))

        for key, expected in script:
            app.press(key)
            parts = [part.strip() for part in expected.split("*") if part]
            heard = self.orca.hear(parts[-1])
            self.assertTrue(matches(expected, heard), f"after {key}: “{heard}”, not “{expected}”")
            if len(parts[-1]) < len(expected):
                self.assertEqual(heard.count(parts[-1]), 1, heard)

        # Whatever was said twice would come before the answer to the next key.
        app.press("F10")
        self.assertRegex(self.orca.hear("Main Menu"), "^(expanded )?Main Menu")

    def test_mastermind(self):
        self.play("Mastermind", PEGS, "Board panel.", MASTERMIND)

    def test_minehunter(self):
        self.play("Minehunter", HUNT, "Row 1, column 1: 0 mines nearby.", MINEHUNTER)


if __name__ == "__main__":
    main()
