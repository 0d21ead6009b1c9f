"""A game pad on the screens that lead to the games."""

from harness import main
from harness.accessibility import State
from harness.app import matches
from harness.puzzles import COLOR_KEYS, read_secret
from test_pad import PadCase


class Screens(PadCase):
    def launch_with_pad(self, *arguments):
        self.pad.plug_in()
        app = self.launch(*arguments, env=self.pad.env)
        app.wait_until(lambda: self.pad.is_open_in(app), "Hunch to open the pad")
        return app

    def choose(self, name, control="RB"):
        for _ in range(30):
            if matches(name, self.app.focused().name):
                return self.push("A")
            self.push(control)
        self.fail(f"the pad never reaches “{name}”")

    def test_from_the_home_page_through_mastermind(self):
        app = self.launch_with_pad()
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

    def test_a_match(self):
        app = self.launch_with_pad("--game", "mastermind")
        self.arrive_at("Begin!")
        self.choose("Two Players", "LB")
        self.choose("Begin!")
        self.arrive_at("Rounds")
        self.choose("Begin!", "Down")
        self.arrive_at("Player 1, hide a code*")
        self.push("Up Right Up Up Right Down Right Up A")
        app.expect("Submit guess 1")
        self.assertEqual(read_secret(app, "mastermind-match"), "rbcr")

    def test_the_trail(self):
        app = self.launch_with_pad()
        self.arrive_at("Trail and Lessons")
        self.choose("Trail and Lessons")
        self.arrive_at("Crossroads")
        self.choose("Crossroads", "Right")
        app.expect("Row 4, column 4: 0 mines nearby")


if __name__ == "__main__":
    main()
