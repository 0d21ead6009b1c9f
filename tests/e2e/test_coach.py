"""Explain and Review, in both games."""

import re

from harness import TestCase, main
from harness.accessibility import State
from playing import HUNT, PEGS, cell, guess, tab_to, walk


class Coach(TestCase):
    def test_mastermind(self):
        app = self.launch("--puzzle", PEGS)
        guess(app, "bbyy")
        self.assertEqual(app.find("Explain").description, "The game will count as Assisted.")
        app.expect_no("Assisted")
        app.press("b ctrl+e")
        app.expect("Assisted")
        app.expect("*256 codes are possible.*")
        app.click("Why?")
        app.expect("*Not in the code: blue, yellow.*", "*Guess 1 earned no black pin*")
        app.click("Show the Move")
        app.expect("*Best guess: *")
        app.press("Escape")
        app.expect_no("*Best guess: *")

        app.press("1")
        guess(app, "bbbb", "rggg")
        app.click_after_a_look("Review")
        app.expect("Guess 2 *")
        app.press("Home")
        app.expect("*Possible codes: 1296 before this guess, 256 after.*")
        app.click("Next Move")
        app.expect("*Its pins could tell you nothing new.*")
        app.press("Right")
        app.expect("*256 before this guess, 1 after.*")
        app.press("Escape")
        app.expect("You won*")

    def test_minehunter(self):
        app = self.launch("--puzzle", HUNT)
        app.press("Down ctrl+e")
        app.expect("Look at the circled 0.", cell((1, 1), "0 mines nearby"))
        app.click("Why?")
        app.expect("*A 0 touches no mines*")
        app.click("Next")
        app.expect("*Reveal every ticked cell.*")
        place = app.locate(cell((1, 1)))
        app.press("space")
        self.assertEqual(app.locate(cell((1, 1), "revealed")), place, "the board has moved")
        app.press("o")
        app.expect(cell((1, 2), "covered, 0% chance of a mine"))

        app.press("Down Down space")
        app.click_after_a_look("Review")
        app.expect("Move * was avoidable.", "*A needless guess*")
        app.press("End")
        app.expect("*Steps walked: 3*")
        app.press("Home Right")
        app.expect("*The numbers proved this move safe.*", cell((4, 1), "covered"))
        app.press("alt+Left")
        app.expect("You lost*")

    def test_the_coach_wins_a_field_with_no_guessing(self):
        app = self.launch("--game", "minehunter")
        self.assertEqual(app.find("Sweep").description, "Classic Minesweeper: numbers stay in view")
        app.click("Sweep")
        tab_to(app, "No Guessing")
        app.press("space")
        app.click("Begin!")
        app.expect("Sweep · 8×8 · 8 mines · No guessing")
        app.find(cell((1, 1)), State.FOCUSED)
        app.press("space")
        app.expect(cell((1, 1), "0 mines nearby"))
        if "You won!" not in app.names():
            app.press("o")

        hunter = (1, 1)
        while (name := app.find_any("*: covered, 0% chance*", "You won*").name) != "You won!":
            safe = tuple(map(int, re.findall(r"\d+", name)[:2]))
            app.press(f"{walk(hunter, safe)} space")
            app.expect(cell(hunter := safe, "* nearby"))
        app.click_after_a_look("Review")
        app.expect("You won by logic alone.")


if __name__ == "__main__":
    main()
