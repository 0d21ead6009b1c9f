"""Mastermind's lessons and logic puzzles, from their page."""

from harness import TestCase, main
from harness.accessibility import State
from harness.puzzles import read_secret
from playing import guess, tab_to


class PegCourse(TestCase):
    def test_a_lesson_and_a_puzzle(self):
        app = self.launch("--game", "mastermind")
        app.click("Lessons and Puzzles*")
        app.click_after_a_look("No Pins")
        app.expect("1 of 3", "Guess 1 earned no pins*", "Not in the code: red, blue.")
        guess(app, "gggr")
        app.expect("*But your row has at least one of them.", "Submit guess 2")
        app.press("BackSpace")

        for code in "g", "mmmm":
            guess(app, code)
            app.click_after_a_look("Next")
            app.expect("Make a guess that fits all the pins.")
        guess(app, "bbbb")
        app.expect("You won!", "3 of 3 stars")

        app.press("alt+Left")
        self.assertEqual(app.find("No Pins").description, "3 of 3 stars")
        app.click_after_a_look("Steady")
        app.click("One More: Classic Pins")
        app.expect("Classic pins", "Notes", "Exactly one code fits*")
        guess(app, read_secret(app, "mastermind-level"))
        app.expect("You won*")

    def test_the_arrow_keys_move_among_the_tiles_of_any_tab(self):
        app = self.launch("--game", "mastermind")
        app.click("Lessons and Puzzles*")
        app.find("No Pins", State.FOCUSED)
        app.press("Right")
        app.find("All Pins", State.FOCUSED)
        app.press("End")

        app.click_after_a_look("Steady")
        tab_to(app, "Puzzle 13")
        for key, number in [("Right", 14), ("Down", 18), ("Left", 17), ("Up", 13),
                            ("End", 24), ("Home", 13), ("Right", 14)]:
            app.press(key)
            app.find(f"Puzzle {number}", State.FOCUSED)

        app.press("Return")
        app.expect("Exactly one code fits*")
        app.press("alt+Left")
        app.find("Puzzle 14", State.FOCUSED)


if __name__ == "__main__":
    main()
