"""Slots, questions and the stage: what holds as one screen follows another."""

from harness import TestCase, main
from harness.accessibility import State
from harness.app import LEFT
from harness.puzzles import minehunter_code
from playing import HUNT, PEGS, SWEEP, cell, guess

# Every cell but the first is a mine, or beside one, so that a stray click cannot go unnoticed.
CROWDED = minehunter_code("""
    *****
    *****
    *****
    *****
    o.***
""", sweep=True)
DOUBLE_CLICK_MS = 120
SLOW_DOUBLE_CLICK_MS = 250
WIDEST_FRAME = 48


class Sittings(TestCase):
    def double_click(self, point, delay_ms=DOUBLE_CLICK_MS):
        self.app.xdotool("mousemove", *point, "click", "--repeat", 2, "--delay", delay_ms, LEFT)
        self.app.settle()

    def find_in_frame(self, button):
        """Current GTK reports a place that leaves out the frames around a widget, so this goes down
        from there until the button lights up."""
        app = self.app
        x, top = app.locate(button)
        window = app.geometry()
        app.xdotool("mousemove", 0, 0)
        unlit = app.screenshot()
        for y in range(top, top + WIDEST_FRAME, 4):
            app.xdotool("mousemove", x, y)
            pixel = (x - window["X"], y - window["Y"])
            if app.screenshot().getpixel(pixel) != unlit.getpixel(pixel):
                return x, y
        self.fail(f"“{button}” never lit up")

    def test_each_kind_of_sitting_keeps_its_game(self):
        app = self.launch("--game", "mastermind")
        app.click("Begin!")
        app.press("y alt+Left")
        app.click("Daily puzzle: Mastermind")
        app.press("c ctrl+e")
        app.click("Take Help")
        app.expect("Assisted")
        app.launch_again("--puzzle", PEGS)
        app.expect("Guess 1, peg 1: empty")
        app.press("m")
        app.close()

        app = self.launch("--game", "mastermind")
        app.expect("Guess 1, peg 1: magenta")
        app.press("alt+Left")
        app.click("Continue Mastermind")
        app.expect("Guess 1, peg 1: yellow")
        app.press("alt+Left")
        app.click("Daily puzzle: Mastermind")
        app.expect("Guess 1, peg 1: cyan", "Assisted")
        app.press("alt+Left")
        app.click("Continue Puzzle")
        app.expect("Guess 1, peg 1: magenta")

    def test_a_question_goes_with_its_game(self):
        app = self.launch("--puzzle", HUNT)
        app.choose_from_menu("Give Up")
        app.expect("Give Up?")
        app.launch_again("--puzzle", SWEEP)
        app.expect("Sweep*")
        app.expect_no("Give Up?")
        app.expect_no("You lost*")

    def test_the_second_half_of_a_double_click_is_dropped(self):
        app = self.launch("--puzzle", CROWDED)
        mine = app.locate(cell((2, 5)))
        app.press("alt+Left")
        app.expect("Continue Minehunter")
        self.double_click(mine)
        app.expect(cell((2, 5), "covered"))

        app.press("ctrl+p")
        self.double_click(self.find_in_frame("Resume"))
        app.expect(cell((3, 3), "covered"))
        app.expect_no("You lost*")

    def test_a_double_click_in_a_dialog_does_not_reach_the_field(self):
        app = self.launch("--puzzle", CROWDED)
        for delay_ms in DOUBLE_CLICK_MS, SLOW_DOUBLE_CLICK_MS:
            app.click(cell((5, 1)))
            app.choose_from_menu("Give Up")
            self.double_click(self.find_in_frame("Cancel"), delay_ms)
            app.expect(cell((3, 3), "covered"))
            app.expect_no("You lost*")

    def test_the_field_is_covered_while_the_clock_is_stopped(self):
        app = self.launch("--puzzle", HUNT)
        window = app.window()
        app.press("Right space ctrl+o")
        app.expect("Puzzle code")
        app.wait_until(lambda: not any(each.name.startswith("Row ") for each in window.walk()),
                       "the cover")
        app.press("Escape")
        app.find(cell((1, 2), "1 mine nearby"), State.FOCUSED)

    def assert_board_stays(self, corners, *changes):
        places = self.app.locate_all(*corners)
        for change, sign in changes:
            change()
            self.app.expect(sign)
            self.assertEqual(self.app.locate_all(*corners), places, f"moved at “{sign}”")

    def test_the_board_never_moves(self):
        app = self.launch()
        for size in [(940, 720), (360, 600)]:
            app.resize(*size)
            app.launch_again("--puzzle", PEGS)
            app.expect("Submit guess 1")
            self.assert_board_stays(
                ["Guess 1, peg 1*", "Guess 8, peg 4*"],
                (lambda: app.press("Return"), "The row is not full*"),
                (lambda: app.press("ctrl+e"), "Close"),
                (lambda: guess(app, "bbyy", "rggg"), "You won*"),
                (self.review, "Next Move"))

            app.launch_again("--puzzle", HUNT)
            app.expect("Score: 12")
            self.assert_board_stays(
                [cell((1, 1)), cell((5, 5))],
                (lambda: app.press("ctrl+e"), "Close"),
                (lambda: app.press("Right Right space"), "You lost*"),
                (self.review, "Next Move"))

    def review(self):
        self.app.click_after_a_look("Review")


if __name__ == "__main__":
    main()
