"""Minehunter, by each of its inputs."""

from harness import TestCase, main
from harness.accessibility import State
from harness.app import LEFT, MIDDLE, RIGHT
from harness.puzzles import minehunter_code, read_mines
from playing import HUNT, MINES, SWEEP, cell, flag_all, tab_to, walk

START = (1, 1)


class Minehunter(TestCase):
    def test_win_and_lose_by_mouse_alone(self):
        app = self.launch(gtk={"gtk-enable-animations": "true"})
        app.click("Minehunter")
        app.click("Begin!")
        app.expect("Score: 10", cell((8, 8), "covered"))
        app.click(cell(START))
        app.expect("Score: 12", cell(START, "* nearby"))
        for point in app.locate_all(*map(cell, read_mines(app))):
            app.click(point, RIGHT)
        app.expect("You won*", "Score: 12", "Play Again")

        app.launch_again("--puzzle", HUNT)
        app.click(cell(MINES[0], "covered"))
        app.find(cell(MINES[0], "covered"), State.FOCUSED)
        app.click(cell(MINES[1]), times=2)
        app.expect("You lost*", cell(MINES[1], "exploded mine"), cell(MINES[0], "mine"),
                   cell((2, 2), "1 mine nearby"))

    def test_win_and_lose_by_keyboard_alone(self):
        app = self.launch()
        tab_to(app, "Minehunter")
        app.press("Return")
        app.find("Begin!", State.FOCUSED)
        app.press("Return")
        app.find(cell(START), State.FOCUSED)
        app.press("Up Left space")
        flag_all(app, START, read_mines(app))
        app.expect("You won*", "Score: 12")

        tab_to(app, "Play Again")
        app.press("Return")
        app.expect("Score: 10")
        app.launch_again("--puzzle", HUNT)
        app.expect("3 flags left")
        # The keys of a player who has not yet noticed the loss must not skip it.
        app.press("Down f Up Right Right space Down Down Down Down Down Right Right space Return")
        app.settle()
        app.expect("You lost*", cell((1, 3), "exploded mine"), cell((2, 1), "wrong flag"))

    def test_a_number_vanishes_when_the_hunter_leaves(self):
        app = self.launch("--puzzle", HUNT)
        app.expect(cell(START, "0 mines nearby"), cell((1, 2), "covered"))
        app.press("Right space")
        app.expect(cell((1, 2), "1 mine nearby"), cell(START, "revealed"))
        app.press("Down")
        app.expect(cell((1, 2), "revealed"))
        self.assertEqual([widget.name for widget in app.window().walk()
                          if "nearby" in widget.name + widget.description], [])
        app.press("Up")
        app.expect(cell((1, 2), "1 mine nearby"))

    def test_refusals_say_why(self):
        app = self.launch("--puzzle", HUNT)
        for keys, refusal in [("f", "A revealed cell takes no flag."),
                              ("Down f space", "Take the flag off*"),
                              ("Right f Right f", "No flags left, and not all*"),
                              ("Right f", "No flags left. Take one back*"),
                              ("h h", "A hint costs 10 points.")]:
            app.press(keys)
            app.expect(refusal)
        self.assertFalse(app.find("Hint").has(State.SENSITIVE))

    def test_space_and_return_never_land_on_hint(self):
        app = self.launch("--puzzle", HUNT)
        # Points for a second hint, and then on to a mine, where no hint can go.
        app.press("Down space Down space Right space Up space Up space Right")
        app.click("Hint")
        app.expect("Score: 12")
        app.press("Return")
        app.expect("Score: 12", cell(MINES[0], "covered"))
        app.press("space")
        app.expect("You lost*", "Score: 12", cell(MINES[0], "exploded mine"))

    def test_dragged_flags_and_the_flag_switch(self):
        app = self.launch("--puzzle", HUNT)
        app.click("3 flags left")
        app.drag("3 flags left", cell((3, 3)))
        app.expect(cell((3, 3), "flagged"), "2 flags left")
        app.drag(cell((3, 3)), cell(MINES[0]))
        app.expect(cell((3, 3), "covered"), cell(MINES[0], "flagged"))
        app.carry(cell(MINES[0]), cell((4, 4)))
        app.press("Escape")
        app.let_go()
        app.expect(cell((4, 4), "covered"), cell(MINES[0], "flagged"))
        app.drag(cell(MINES[0]), "Score: *")
        app.expect(cell(MINES[0], "covered"), "3 flags left")

        app.click("Click to Flag")
        for point in app.locate_all(*map(cell, MINES)):
            app.click(point)
        app.expect("You won*")

    def test_a_long_press_flags(self):
        app = self.launch("--puzzle", HUNT, gtk={"gtk-long-press-time": "500"})
        app.xdotool("mousemove", *app.locate(cell(MINES[0])), "mousedown", LEFT)
        self.addCleanup(app.xdotool, "mouseup", LEFT)
        app.find(cell(MINES[0], "flagged"), State.FOCUSED)

    def test_sweep_floods_and_chords(self):
        app = self.launch("--puzzle", SWEEP)
        app.expect(cell((2, 2), "1 mine nearby"), cell((2, 3), "covered"))
        app.expect_no("Score: *")
        app.click(cell(MINES[0]), RIGHT)
        app.click(cell((1, 2)), MIDDLE)
        app.expect(cell((2, 3), "1 mine nearby"), cell((3, 3), "covered"))
        app.xdotool("mousemove", *app.locate(cell((2, 3))), "mousedown", LEFT, "mousedown", RIGHT,
                    "mouseup", RIGHT, "mouseup", LEFT)
        app.expect(cell((5, 3), "0 mines nearby"), cell((5, 1), "covered"))
        app.click(cell((4, 1)), RIGHT)
        app.click(cell((4, 2)), MIDDLE)
        app.expect("You won*", "Time: *")

    def test_take_back_and_retry(self):
        app = self.launch("--puzzle", HUNT)
        app.press("Right space Right space")
        app.click_after_a_look("Take Back")
        app.expect(cell((1, 2), "revealed"), cell((1, 3), "covered"))
        self.assertEqual(app.find(cell((1, 3))).description, "")
        app.press("space")
        app.click_after_a_look("Retry")
        app.expect(cell((1, 2), "covered"))
        flag_all(app, START, MINES)
        app.expect("You won*")

        app.press("ctrl+t")
        app.expect("Played: 1", "Won (0%): 0", "*Assisted")

    def test_a_large_field_follows_the_hunter(self):
        app = self.launch("--puzzle", minehunter_code(
            " ".join(["o" + "." * 99, *["." * 100] * 98, "." * 99 + "*"])))
        app.press(walk(START, (100, 100)))
        app.find(cell((100, 100)), State.FOCUSED)
        app.click(cell((100, 100)), RIGHT)
        app.expect("You won*")


if __name__ == "__main__":
    main()
