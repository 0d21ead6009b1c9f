"""The trail: its map, a field from start to stars, and a loss. Also the medal of a Hunt."""

from harness import TestCase, main
from harness.accessibility import State
from playing import HUNT, MINES, cell, flag_all

FLAG_FIRST_FIELD = "Right f Left Down f Down Right Right Right Right f Down Left Down f"


class Trail(TestCase):
    def test_from_the_home_page_to_stars_and_back(self):
        app = self.launch()
        app.click("Trail and Lessons")
        app.expect("Signpost Meadow", "Garden Gate", "The Summit", "0 of 120 stars")
        app.press("End")
        app.find("Country Lane", State.FOCUSED)
        app.press("Home Up Down Return")
        app.expect(cell((1, 5), "no ground"), cell((2, 4), "1 mine nearby, signpost"))
        app.press(FLAG_FIRST_FIELD)
        app.expect("You won*", "3 of 3 stars", "*✓ Within par")
        app.press("space Return")
        app.expect("Crossroads", "Steps: 0, par: *")
        app.press("alt+Left")
        app.expect("3 of 120 stars")
        app.press("alt+Left")
        app.expect("3 stars")

    def test_a_loss_keeps_the_field_hidden(self):
        app = self.launch("--level", "trail-1")
        app.expect("Garden Gate")
        app.press("Right space")
        app.expect("You lost*", cell((1, 2), "exploded mine*"), cell((5, 4), "covered"))
        app.expect("*Missed: *")
        app.expect_no("Take Back")
        app.expect_no("*par: *")
        app.click_after_a_look("Try Again")
        app.expect(cell((1, 2), "covered"))

    def test_home_offers_a_field_that_was_left_before_another_ended(self):
        app = self.launch("--level", "trail-2")
        app.expect("Crossroads")
        app.press("Down f")
        app.expect("Steps: 1, par: *")
        app.launch_again("--level", "trail-1")
        app.expect("Garden Gate")
        app.press("Right space")
        app.expect("You lost*")
        app.close()
        app = self.launch()
        app.click("Continue Level*")
        app.expect("Crossroads", "Steps: 1, par: *")

    def test_a_short_walk_earns_a_medal(self):
        app = self.launch("--puzzle", HUNT)
        app.expect("Score: *")
        flag_all(app, (1, 1), MINES)
        app.expect("You won*", "*Steps: *, par: *Gold medal")

    def test_a_lost_walk_has_no_par(self):
        app = self.launch("--puzzle", HUNT)
        app.expect("Score: *")
        app.press("Right Right space")
        app.expect("You lost*", "Play Again")
        app.expect_no("*par: *")


if __name__ == "__main__":
    main()
