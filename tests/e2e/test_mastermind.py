"""Mastermind, by each of its inputs."""

from harness import TestCase, main
from harness.accessibility import State
from harness.app import RIGHT
from harness.puzzles import mastermind_code, read_secret
from playing import HUNT, PEGS, guess, tab_to

COLORS = {"r": "red", "b": "blue", "g": "green", "y": "yellow", "m": "magenta", "c": "cyan",
          "_": "blank", ".": "empty"}


def hole(row, peg, key=None):
    return f"Guess {row}, peg {peg}: {COLORS.get(key, '*')}"


def row_of(row, keys):
    return [hole(row, peg, key) for peg, key in enumerate(keys, 1)]


class Mastermind(TestCase):
    def test_win_by_mouse_alone(self):
        app = self.launch(gtk={"gtk-enable-animations": "true"})
        for name in ["Mastermind", "Easy", "Begin!"]:
            app.click(name)
        app.expect("The code, covered", "Magenta")
        app.expect_no("Cyan")
        for peg, key in enumerate(read_secret(app), 1):
            app.click(COLORS[key].title())
            app.click(hole(1, peg))
        app.click("Submit guess 1")
        app.expect("You won*", "Guess 1 pins: 4 black, 0 white")
        app.expect_no("The code, covered")
        app.click_after_a_look("Play Again")
        app.expect("The code, covered", *row_of(1, "...."))

    def test_lose_by_mouse_alone(self):
        # No two of these quick clicks are meant as a double click.
        app = self.launch("--puzzle", PEGS, gtk={"gtk-double-click-time": "1"})
        app.click("Red")
        for row in range(1, 9):
            for point in app.locate_all(*row_of(row, "....")):
                app.click(point)
            app.click(f"Submit guess {row}")
            if row > 1:
                app.expect("That is guess 1 again*")
                app.click(f"Submit guess {row}")
            app.expect(f"Guess {row} pins: 1 black, 3 white")
        app.expect("You lost*", "The code was: red, green, green, green.")

    def test_win_and_lose_by_keyboard_alone(self):
        app = self.launch()
        app.find("Mastermind", State.FOCUSED)
        app.press("Return")
        app.find("Begin!", State.FOCUSED)
        app.press("Return")
        secret = read_secret(app)
        guess(app, *["bbbb" if secret == "rrrr" else "rrrr"] * 7, secret.upper())
        app.expect("You won*", "You cracked the code in 8 guesses.")

        app.launch_again("--puzzle", mastermind_code("rggg", classic=True))
        app.expect("Submit guess 1")
        guess(app, "ccgr", *["rrrr"] * 7)
        app.expect("You lost*", "Guess 1 pins: 1 black, 1 white", "Guess 8 pins: 1 black, 0 white")
        tab_to(app, "Play Again")
        app.press("Return")
        app.expect("Submit guess 1", "Regular · Classic pins")

    def test_drags(self):
        app = self.launch("--puzzle", PEGS)
        guess(app, "ymcc")
        app.click("Red")
        app.drag("Red", hole(2, 1))
        app.expect(*row_of(2, "r..."))

        app.drag(hole(1, 1), hole(2, 3))
        app.expect(*row_of(1, "ymcc"), *row_of(2, "r.y."))
        app.drag(hole(2, 1), hole(2, 3))
        app.expect(*row_of(2, "y.r."))
        app.drag(hole(2, 1), hole(6, 1), hole(2, 1))
        app.drag("Blue", hole(2, 1), "The code, covered")
        app.drag(hole(2, 3), hole(6, 3))
        app.expect(*row_of(2, "y..."), *row_of(6, "...."))
        app.click(hole(2, 1), RIGHT)
        app.expect(*row_of(2, "...."))

    def test_escape_cancels_a_drag(self):
        app = self.launch("--puzzle", PEGS)
        app.press("r")
        for route in [("Blue", hole(1, 2)), (hole(1, 1), hole(6, 1))]:
            app.carry(*route)
            app.press("Escape")
            app.let_go()
            app.expect(*row_of(1, "r..."))
        app.drag("Blue", hole(1, 3))
        app.press("4 g")
        app.expect(*row_of(1, "r.bg"))

    def test_three_ways_to_submit(self):
        app = self.launch("--puzzle", PEGS)
        app.press("c c g Return")
        app.expect("The row is not full: peg 4 is missing.", "Submit guess 1")
        app.press("r")
        app.expect(*row_of(1, "ccgr"), "Submit guess 1")
        app.press("Return r r r r")
        app.expect("Guess 1 pins: 1 black, 1 white", *row_of(2, "rrrr"))
        app.click("Submit guess 2")
        app.expect("Guess 2 pins: 1 black, 3 white")
        app.press("b b b b")
        app.click("Green")
        app.click(hole(4, 2))
        app.expect("Guess 3 pins: 0 black, 0 white", *row_of(4, ".g.."))

    def test_keys_of_the_row(self):
        app = self.launch("--puzzle", mastermind_code("r_gg", n_colors=7))
        for keys, row in [("3 y Left Left space", "._y."), ("1 r Right Right m", "r_ym"),
                          ("BackSpace", "r_y."), ("ctrl+z", "r_ym"), ("ctrl+shift+z", "r_y.")]:
            app.press(keys)
            app.expect(*row_of(1, row))
        app.press("4 g 1 Up Return")
        app.expect("Guess 1 pins: 3 black, 0 white", *row_of(2, "r..."))
        app.press("Down")
        app.expect(*row_of(2, "r_yg"))

    def test_return_submits_after_a_click_on_hint(self):
        app = self.launch("--puzzle", PEGS)
        app.click("Hint")
        app.expect_no(hole(1, 4, "."))
        app.press("1 space")
        app.expect(hole(1, 1, "."))
        app.press("1 b Return")
        app.expect("Guess 1 pins: *", hole(1, 1, "b"))

    def test_a_peg_let_go_after_the_board_has_gone_leaves_dragging_intact(self):
        app = self.launch("--puzzle", PEGS)
        app.carry("Red", hole(1, 1))
        app.launch_again("--game", "minehunter")
        app.wait_until(lambda: "Begin!" in app.describe_screen(), "the other game")
        app.let_go()
        app.launch_again("--game", "mastermind")
        app.drag("Blue", hole(1, 2))
        app.expect(*row_of(1, ".b.."))

    def test_a_question_in_the_middle_of_a_drag_leaves_dragging_intact(self):
        app = self.launch("--puzzle", PEGS)
        guess(app, "bbbb")
        route = app.locate_all(hole(2, 1), hole(8, 4), "Back", "Red")
        app.carry("Red", hole(2, 1))
        app.launch_again("--puzzle", mastermind_code("yyyy"))
        app.wait_until(lambda: "Start a New Game?" in app.describe_screen(), "the question")
        app.move_along(*route)
        app.let_go()
        app.click("Cancel")
        app.drag("Blue", hole(2, 2))
        app.expect(*row_of(2, ".b.."))

    def test_the_start_screen_shows_the_values_in_force(self):
        app = self.launch("--game", "mastermind")
        app.expect("625 codes", "1296 codes", "2401 codes", "Regular · Original pins")
        app.click("More Options")
        for level, values in [("Difficult", [4, 7, 8]), ("Custom", [5, 8, 10]),
                              ("Easy", [4, 5, 8]), ("Custom", [5, 8, 10])]:
            app.click(level)
            self.assertEqual([option.value for option in app.window().walk()
                              if option.role == "spin button"], values)

    def test_custom_game_paused_and_given_up(self):
        app = self.launch("--game", "mastermind")
        app.click("Custom")
        tab_to(app, "Pegs")
        app.press("3 Tab 4 Tab 5 Tab")
        app.click("Begin!")
        app.expect("3 pegs · 4 colours · 5 tries*", hole(5, 3), "Yellow")
        for name in [hole(1, 4), hole(6, 1), "Magenta"]:
            app.expect_no(name)

        app.press("r ctrl+p")
        app.expect("Paused")
        app.expect_no("Guess *")
        app.press("b space g")
        app.expect(*row_of(1, "rg."))

        colors = ", ".join(COLORS[key] for key in read_secret(app))
        app.choose_from_menu("Give Up")
        app.expect("Give Up?")
        app.click("Give Up")
        app.expect("You lost*", f"The code was: {colors}.")

    def read_row(self, row):
        names = self.app.names()
        return [key for peg in range(1, 5) for key in COLORS if hole(row, peg, key) in names]

    def answer(self, row, secret):
        """Sets the pins of the computer's guess by the Original rule."""
        self.app.expect(f"Submit guess {row}", "Set the pins for this guess")
        keys = self.read_row(row)
        pins = ["1" if key == hidden else "2" for key, hidden in zip(keys, secret) if key in secret]
        self.app.press(" ".join([*pins, "Return"]))
        self.app.expect(f"Guess {row} pins: {pins.count('1')} black, {pins.count('2')} white")
        return pins == ["1"] * 4

    def test_you_hide_the_code(self):
        app = self.launch("--game", "mastermind")
        app.click("You Hide the Code")
        app.click("Begin!")

        # No code can go on earning no pins.
        row = 0
        while "Set" in app.find_any("Set the pins*", "These pins contradict*").name:
            row += 1
            self.answer(row, "")
        app.press("r g g g")
        app.expect("*Guess * was scored wrongly. It should have: *")

        for row in range(row, 0, -1):
            app.click_after_a_look("Take Back")
            app.expect(f"Submit guess {row}")
        while not self.answer(row, "rggg"):
            row += 1
        app.expect("Code cracked", f"The computer cracked your code in {row} guess*")

    def test_a_double_click_does_not_insist_on_a_repeated_guess(self):
        app = self.launch("--puzzle", PEGS, gtk={"gtk-double-click-time": "600000"})
        app.press("b b b b Return Down")
        app.click("Submit guess 2", times=2)
        app.expect_no("Submit guess 3")
        app.press("Return")
        app.expect("Submit guess 3")

    def test_a_code_set_first_has_its_pins_checked(self):
        app = self.launch("--game", "mastermind")
        app.click("You Hide the Code")
        app.click("Begin!")
        app.expect("Set the pins*", "Code, peg 1: empty")

        # A first guess repeats a colour, which this code has once: there the rules differ.
        asked = self.read_row(1)
        twice = max(asked, key=asked.count)
        unasked = next(key for key in "rbgymc" if key not in asked)
        code = [twice if peg == asked.index(twice) else unasked for peg in range(4)]
        app.press(" ".join([*code, "Return"]))
        app.expect("Your code gives this guess: 1 black, *", "Submit guess 1")
        app.press("1 Return")
        app.expect("These pins would be right under the Classic rule.")
        app.click("Use Classic Pins")
        app.expect("Guess 1 pins: 1 black, 0 white", "Regular · Classic pins*")

    def test_tools_in_hand(self):
        app = self.launch("--puzzle", PEGS)
        red, first = app.locate_all("Red", hole(1, 1))
        app.xdotool("mousemove", *red, "click", 1, "mousemove", *first, "click", 1,
                    "mousemove", *red, "click", 1)
        app.expect(*row_of(1, "r..."), "Click a hole · 8 tries left")
        app.click("Blue", times=2)
        app.expect(*row_of(1, "rbbb"), "Submit · 8 tries left")
        app.click("Undo")
        app.expect(*row_of(1, "r..."))

        app.click("Hold*")
        app.expect("Choose pegs to hold")
        app.click(hole(1, 1))
        app.press("g ctrl+f Return")
        app.expect("You won*")

    def test_the_first_game_has_tips_until_they_are_hidden(self):
        app = self.launch("--puzzle", PEGS)
        app.expect("Drag a peg here*")
        # The bubble lies over the second row, and lets the click through.
        app.click("Red")
        app.click(app.locate("Drag a peg here*"))
        app.expect("The row is not full*")
        app.press("r r r r")
        app.expect("Click here, or press Return, to submit.")
        app.press("Return")
        app.expect("A black pin*A white pin*")
        app.click("Hide Tips")
        app.expect_no("A black pin*")
        app.expect_no("Assisted")

        app.launch_again("--puzzle", HUNT)
        app.expect("Score: 12")
        app.expect_no("The number counts*")

    def test_the_instructions_can_be_tried(self):
        app = self.launch()
        app.press("F1")
        app.click("Red", times=2)
        app.expect("1 black, 3 white", "1 black, 0 white")
        app.click("Minehunter")
        app.click("Row 2, column 3: *", RIGHT)
        app.press("Down Down Right f")
        app.expect("You won!")

    def test_two_players(self):
        app = self.launch("--game", "mastermind")
        app.click("Two Players")
        app.click("Begin!")
        app.expect("Rounds")
        app.press("A less b greater Tab B e n Return")
        app.expect("A<b>, hide a code. Ben, look away!")
        app.press("r g g Return")
        app.expect("Fill every hole first.")
        app.press("b Return")
        app.expect("Ben is guessing", "The code, covered")
        app.expect_no("Code, peg*")
        guess(app, "rrrr", "rggb")
        app.expect("Ben cracked the code", "A<b>: 2, Ben: 0")

        app.close()
        app = self.launch()
        app.click("Continue Match*")
        app.expect("Round 2 of 2")
        app.press("y ctrl+f Return")
        app.expect("Submit guess 1")
        guess(app, "yyyy")
        app.expect("A<b> wins the match!", "A<b>: 2, Ben: 1")

        app.click_after_a_look("New Match")
        app.drag("Cyan", "Code, peg 1: empty")
        app.press("m ctrl+f")
        app.click("Copy Puzzle Code")
        app.expect("Copied to the clipboard.")
        app.press("alt+Left ctrl+v")
        app.expect("Submit guess 1")
        guess(app, "cmmm")
        app.expect("You won*")


if __name__ == "__main__":
    main()
