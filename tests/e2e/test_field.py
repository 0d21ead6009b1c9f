"""Minehunter's field under the pointer: the classic mouse, panning, and the editor."""

from harness import TestCase, main
from harness.accessibility import State
from harness.app import LEFT, RIGHT
from harness.puzzles import minehunter_code
from playing import MINES, SWEEP, cell, tab_to


def empty_field(width, height):
    """The one mine is in the last cell."""
    cells = "o" + "." * (width * height - 2) + "*"
    return " ".join(cells[start:start + width] for start in range(0, len(cells), width))


class Field(TestCase):
    def test_the_classic_mouse(self):
        app = self.launch("--puzzle", SWEEP, gtk={"gtk-long-press-time": "1"})
        mine, number, safe, other_mine = app.locate_all(
            *map(cell, [MINES[0], (1, 2), (1, 5), MINES[1]]))

        # The 1.5 click, after which the left button is spent.
        app.xdotool("mousemove", *mine, "mousedown", RIGHT, "mousemove", *number, "mousedown", LEFT)
        app.expect(cell(MINES[0], "flagged"), cell((2, 3), "covered"))
        app.xdotool("mouseup", RIGHT, "mousemove", *other_mine, "mouseup", LEFT)
        app.expect(cell((2, 3), "1 mine nearby"), cell(MINES[1], "covered"))

        # A press that is held and slides opens where it ends.
        app.xdotool("mousedown", LEFT)
        app.settle()
        app.xdotool("mousemove", *safe, "mouseup", LEFT)
        app.expect(cell(MINES[1], "covered"), cell((1, 5), "0 mines nearby"))

        # A flag stays where it is when the press slides off it.
        app.click(other_mine, RIGHT)
        app.drag(cell(MINES[1]), cell((5, 1)))
        app.expect("You won*", "Clicks: 5", "3BV: 3", "Efficiency: 60%", "Time: 0:*.*")

        app.press("F2")
        app.expect("Reveal a cell to start.", cell((1, 1), "covered"))
        app.click(cell((3, 3)))
        app.click_after_a_look("Next Field")
        app.expect("Reveal a cell to start.", cell((3, 3), "covered"))

    def test_no_quick_click_is_lost_while_the_hunter_walks(self):
        app = self.launch("--puzzle", minehunter_code(empty_field(8, 8)),
                          gtk={"gtk-enable-animations": "true"})
        places = [(row, column) for column in range(2, 8) for row in (1, 7, 2, 6, 3, 8)]

        for index, point in enumerate(app.locate_all(*map(cell, places))):
            app.xdotool("mousemove", *point, "click", "--repeat", 2, "--delay", 60, LEFT)
        app.expect(*(cell(place, "*nearby*") if place == places[-1] else cell(place, "revealed*")
                     for place in places))

    def test_a_field_is_whole_or_can_be_dragged(self):
        app = self.launch("--puzzle", minehunter_code(empty_field(30, 16)))
        first, last = app.find_on_screen(app.find(cell((1, 1))), app.find(cell((16, 30))))
        window = app.geometry()
        self.assertGreater(first.x, window["X"])
        self.assertLess(last.x + last.width, window["X"] + window["WIDTH"])
        self.assertGreaterEqual(first.width, 24)

        app.launch_again("--puzzle", minehunter_code(empty_field(40, 40)))
        end = app.locate(cell((3, 3)))
        app.drag(cell((9, 12)), cell((3, 3)))
        self.assertEqual(app.locate(cell((9, 12))), end)
        self.assertEqual(app.focused().name, cell((1, 1), "0 mines nearby"))
        app.press("ctrl+0")
        app.click(cell((40, 40)), RIGHT)
        app.expect("You won*")

    def test_the_board_says_that_only_flags_are_left(self):
        app = self.launch("--puzzle", "HUNCH1-D004H4Q8TGWC45FHH5QT12")
        app.press("Right Right Right Down Down Down space")
        app.expect("Every safe cell is revealed. Flag the 14 mines to win.")

    def test_a_field_is_laid_out_and_played(self):
        app = self.launch("--game", "minehunter")
        app.click("Field Editor")
        app.expect("Click cells to lay mines")
        app.press("Right space")
        app.click(cell((7, 7)))
        app.expect("This field needs a guess", cell((1, 2), "mine"))
        app.click(cell((9, 1)), RIGHT)
        app.expect("Logic alone solves this field")

        app.press("alt+Left")
        app.click_after_a_look("Field Editor")
        app.expect("Logic alone solves this field", cell((1, 2), "mine"))
        app.click("Play")
        app.expect("*Assisted", cell((9, 1), "0 mines nearby"))
        app.click(cell((1, 2)), RIGHT)
        app.click(cell((7, 7)), RIGHT)
        app.expect("You won*")

    def test_a_typed_size_takes_effect_as_the_focus_moves_to_the_field(self):
        app = self.launch("--game", "minehunter")
        app.click("Field Editor")
        for width in 7, 5, 8, 4:
            tab_to(app, "Width")
            app.press(f"ctrl+a {width} shift+Tab")
            app.expect(cell((1, width)))
            app.expect_no(cell((1, width + 1)))
            app.find(cell((1, 1)), State.FOCUSED)
        app.press("Right space")
        app.find(cell((1, 2), "mine"), State.FOCUSED)

        # An empty box keeps its size, and Play takes one that was only typed.
        tab_to(app, "Height")
        app.press("ctrl+a BackSpace shift+Tab ctrl+a 6")
        app.click("Play")
        app.expect("Hunt · 6×9 · 1 mine*")


if __name__ == "__main__":
    main()
