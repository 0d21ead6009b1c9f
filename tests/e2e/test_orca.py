"""Both games and their levels by ear: all that the real Orca says in answer to each key."""

from harness import TestCase, main
from harness.app import matches
from harness.orca import Orca
from playing import HUNT, PEGS

TYPE_NAME = r"\b(Adw|Gtk|Hunch)[A-Z]"

# Each line is the keys to press, or the options to open a game with, and all that is then said.
MASTERMIND = [
    (["--puzzle", PEGS], "*Mastermind panel. Board panel. Drag a peg here, or type its letter."),
    ("b", "Peg 1: blue Fill the row. Colours may repeat."),
    ("Return", "The row is not full: pegs 2, 3, 4 are missing."),
    ("b", "Peg 2: blue"),
    ("y", "Peg 3: yellow"),
    ("y", "Peg 4: yellow Click here, or press Return, to submit."),
    ("Return", "Guess 1 pins: 0 black, 0 white No pins: none of these colours is in the code."),
    ("ctrl+r", "Guess 1: blue, blue, yellow, yellow. Pins: 0 black, 0 white. "
               "Guess 2: empty, empty, empty, empty."),
    ("ctrl+e", "No Pins Look at guess 1."),
    ("ctrl+e", "Guess 1 earned no pins, so none of its colours is in the code. "
               "Not in the code: blue, yellow."),
    ("ctrl+p", "Resume push button."),
    ("space", "Board panel."),
    ("r", "Peg 1: red"),
    ("g", "Peg 2: green"),
    ("g", "Peg 3: green"),
    ("g", "Peg 4: green"),
    ("Return", "Guess 2 pins: 4 black, 0 white You won! You cracked the code in 2 guesses."),
    ("Tab", "Play Again push button."),
    ("Tab", "Review push button."),
    ("Return", "Board panel. Guess 1 was your weakest. Skill: 59 Luck: 99 "
               "Guess 1: blue, blue, yellow, yellow. Pins: 0 black, 0 white. "
               "Possible codes: 1296 before this guess, 256 after. "
               "On average, yours takes 0.25 guesses longer to win than the best."),
    ("Right", "Guess 2: red, green, green, green. Pins: 4 black, 0 white. "
              "You found the code on a 1 in 256 chance."),
    ("ctrl+t", "Statistics panel. Mastermind push button."),
    ("Tab", "Minehunter push button."),
    ("Tab", "Game Settings combo box Regular · Original pins push button."),
    ("Tab", "Ranked push button."),
    # Under GTK 4.8 a tooltip is read twice when its button first gets the focus.
    ("Tab", "Assisted push button. Assisted games and retries. Assisted games and retries"),
    ("Tab", "Played: 1."),
    ("Tab", "Won (100%): 1."),
    ("alt+Left", "*Board panel."),
    ("ctrl+n", "*Begin! push button."),
    ("Return", "*Board panel."),
    ("b", "Peg 1: blue"),
    ("ctrl+n", "Start a New Game? dialog The game under way will count as lost. "
               "Cancel push button."),
    ("Escape", "Board panel."),
]

MINEHUNTER = [
    (["--puzzle", HUNT], "*Minehunter panel. Minefield panel. Row 1, column 1: 0 mines nearby. "
                         "The number counts the mines in the eight cells around. Now walk on."),
    ("Up", "Edge of the field"),
    ("Up", "Edge of the field"),
    ("Right", "Row 1, column 2: covered. The number has gone! Walk back to see it again."),
    ("space", "1 mine nearby"),
    ("f", "A revealed cell takes no flag."),
    ("Right", "Row 1, column 3: covered. Flag every mine to win: press F, or right-click."),
    ("f", "Flagged, 2 left"),
    ("space", "Take the flag off to reveal this cell."),
    ("f", "Mark removed"),
    ("a", "Row 1, column 3: covered Left: revealed. Right: covered. Down left: covered. "
          "Down: covered. Down right: covered."),
    ("ctrl+e", "A Full Number Look at the circled 0. Circled: the 0 in row 1, column 1."),
    ("ctrl+e", "A 0 touches no mines, so every cell around it is safe. "
               "Circled: the 0 in row 1, column 1."),
    ("space", "You lost 14 points in *"),
    ("Tab", "Play Again push button."),
    ("Tab", "Review push button."),
    ("Return", "Row 1, column 3: * was avoidable. Skill: * A needless guess: the chance of a mine "
               "was 50%. Every ticked cell was certainly safe. Missed: A Full Number "
               "Framed: row 1, column 3. Ticked: row 2, column 1; row 2, column 2."),
    ("Left", "Row 1, column 2: * The numbers proved this move safe. Framed: row 1, column 2."),
]

NO_PINS = "Guess 1 earned no pins, so none of its colours is in the code. "
LESSON = [
    (["--level", "lesson-no-pins"],
     "*Board panel. No Pins A guess that earns no pins is good news: none of its colours is in "
     f"the code. 1 of 3 {NO_PINS}Not in the code: red, blue. Make a guess that fits all the pins. "
     "Guess 1: red, blue, red, blue. Pins: 0 black, 0 white. Guess 2: empty, empty, empty, empty."),
    ("g g g r", "Peg 1: green Peg 2: green Peg 3: green Peg 4: red"),
    ("Return", f"{NO_PINS}But your row has at least one of them."),
    ("BackSpace", f"Peg 4: empty {NO_PINS}Not in the code: red, blue. "
                  "Make a guess that fits all the pins."),
    ("g", "Peg 4: green"),
    ("Return", "Guess 2 pins: 4 black, 0 white Right!"),
    ("Tab", "Next push button."),
    ("Return", "Board panel. No Pins 2 of 3 Make a guess that fits all the pins. "
               "Guess 1: red, blue, green, red. Pins: 0 black, 0 white. "
               "Guess 2: yellow, yellow, red, yellow. Pins: 0 black, 0 white. "
               "Guess 3: empty, empty, empty, empty."),
]

LOGIC_PUZZLE = [
    (["--level", "logic-1"],
     "*Puzzle 1 Exactly one code fits, and you have one guess. "
     "Guess 1: magenta, yellow, red, yellow. Pins: 2 black, 1 white. "
     "Guess 2: red, green, blue, blue. Pins: 2 black, 0 white. "
     "Guess 3: green, green, yellow, red. Pins: 1 black, 3 white. "
     "Guess 4: empty, empty, empty, empty."),
    ("ctrl+k", "Notes panel. Peg 1, red: possible."),
    ("space", "Peg 1, red: ruled out"),
    ("Down", "Peg 1, blue: possible."),
    ("space", "Peg 1, blue: ruled out"),
    ("Left", "Whole code, blue: possible."),
    ("ctrl+e", "Board panel. Check this mark in your notes. Peg 1, red: ruled out*"),
    ("Escape r", "Peg 1: red"),
    ("g r y", "Peg 2: green Peg 3: red Peg 4: yellow"),
    ("Return", "Guess 4 pins: 4 black, 0 white You won! 2 of 3 stars "
               "Won Not met: No help At the first try"),
]

TRAIL_FIELD = [
    (["--level", "trail-1"],
     "*Row 1, column 1: 2 mines nearby. Garden Gate A signpost keeps its number in view, wherever "
     "you walk. Walk to the signpost with the 0, and dig around it. Steps: 0, par: 27*"),
    ("Right", "Row 1, column 2: covered."),
    ("f", "Flagged, 3 left"),
    ("Down", "Row 2, column 2: covered."),
    ("Left", "Row 2, column 1: covered."),
    ("f", "Flagged, 2 left"),
    ("Right", "Row 2, column 2: covered."),
    ("Right", "Row 2, column 3: covered."),
    ("Right", "Row 2, column 4: 1 mine nearby, signpost."),
    ("Right", "Row 2, column 5: covered."),
    ("Up", "Edge of the field"),
    ("Down", "Row 3, column 5: covered."),
    ("f", "Flagged, 1 left"),
    ("Down", "Row 4, column 5: covered."),
    ("Down", "Row 5, column 5: covered."),
    ("Left", "Row 5, column 4: covered."),
    ("f", "Flagged, 0 left You won! 3 of 3 stars Won No help and no wrong flag Within par"),
    ("Tab", "Next push button."),
]


class ByEar(TestCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.orca = Orca(cls.desktop)

    def play(self, script):
        # Warnings cannot be fatal, as Orca causes one. Any other still fails the test.
        # Leaks are left to the other tests, as some come only with Orca's questions to GTK.
        app = self.launch(env={"G_DEBUG": "", "ASAN_OPTIONS": "detect_leaks=0"})
        app.press("Tab")
        self.orca.hear("Lessons and Puzzles push button.")

        for key, expected in script:
            if isinstance(key, list):
                app.launch_again(*key)
            else:
                app.press(key)
            parts = [part.strip() for part in expected.split("*") if part]
            heard = self.orca.hear(parts[-1])
            self.assertTrue(matches(expected, heard), f"after {key}: “{heard}”, not “{expected}”")
            self.assertNotRegex(heard, TYPE_NAME)
            if len(parts[-1]) < len(expected):
                self.assertEqual(heard.count(parts[-1]), 1, heard)

        # Whatever was said twice would come before the answer to the next key.
        app.press("F10")
        self.assertRegex(self.orca.hear("Main Menu"), "^(expanded )?Main Menu")

    def test_mastermind(self):
        self.play(MASTERMIND)

    def test_minehunter(self):
        self.play(MINEHUNTER)

    def test_levels(self):
        self.play(LESSON + LOGIC_PUZZLE + TRAIL_FIELD)


if __name__ == "__main__":
    main()
