"""Explain and Review, in both games."""

import re

from harness import TestCase, main
from harness.accessibility import State
from playing import HUNT, PEGS, cell, guess, tab_to, walk


class Coach(TestCase):
    def test_the_better_guess_waits_to_be_asked_for(self):
        app = self.launch("--puzzle", PEGS)
        app.click("Blue")
        app.expect("Click a hole · 8 tries left")
        guess(app, "bycr", "bbyy", "rggg")
        app.click_after_a_look("Review")
        app.expect("Retry from here", "Show the Move", "Graph of the game, with 1 mistake")
        app.expect_no("Better:")
        app.click_after_a_look("Show the Move")
        app.expect("Better:")
        app.press("Left Right")
        app.expect("Retry from here")
        app.expect_no("Better:")

    def test_mastermind(self):
        app = self.launch("--puzzle", PEGS)
        guess(app, "bbyy")
        self.assertEqual(app.find("Explain").description, "The game will count as Assisted.")
        app.expect_no("Assisted")
        app.press("b ctrl+e")
        app.expect("Assisted")
        app.expect("Your pegs cannot be the code. Compare them with guess 1.")
        app.press("BackSpace")
        app.expect("No Pins", "Look at guess 1.", "Take the Lesson")
        app.click("Why?")
        app.expect("Guess 1 earned no pins*", "Not in the code: blue, yellow.",
                   "Whole code, blue: possible")
        app.click("Next")
        app.expect("256 codes are possible.*", "Whole code, blue: ruled out")
        app.click("Show the Move")
        app.expect("A Good Guess", "Codes left after each reply*", "Guess 2, peg 1: empty")

        app.press("ctrl+k Down Down Right space")
        app.find("Peg 2, green: ruled out", State.FOCUSED)
        app.expect("Check this mark in your notes.")
        app.click("Why?")
        app.click("Rub Out")
        app.expect("Peg 2, green: possible")
        app.press("Escape")
        app.expect_no("256 codes*")

        app.press("1")
        guess(app, "bbbb", "rggg")
        app.click_after_a_look("Review")
        app.expect("Guess 2 *")
        app.press("Home")
        app.expect("*Possible codes: 1296 before this guess, 256 after.*")
        app.click("Next Move")
        app.expect("*It ignored the pins of guess 1.*", "The solver’s game")
        app.press("Right")
        app.expect("You found the code on a 1 in 256 chance.")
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
        app.expect(cell((2, 1), "* nearby"), "*Reveal every ticked cell.*")
        app.press("Escape")
        self.assertEqual(app.locate(cell((1, 1), "revealed")), place, "the board has moved")
        app.press("o")
        app.expect(cell((1, 2), "covered, 0% chance of a mine"), "*elsewhere: 16%")

        app.press("Down Down space")
        app.click_after_a_look("Review")
        app.expect("Move * was avoidable.", "*A needless guess*")
        app.press("End")
        app.expect("*Steps walked: 3*")
        app.press("Home Right")
        app.expect("*The numbers proved this move safe.*", cell((4, 1), "covered"))
        app.press("alt+Left")
        app.expect("You lost*")

    def test_a_minehunter_lesson_from_the_coach(self):
        app = self.launch("--puzzle", HUNT)
        app.press("ctrl+e")
        app.click("Take the Lesson")
        app.expect("*This 1 already has its mine*", "*the 2 cells that are certain.*")
        app.click(cell((2, 6)), times=2)
        app.expect("*That would be a guess*", cell((2, 6), "covered"))
        app.press("Left space")
        app.expect("*the 1 cell that is certain.*")
        app.press("Up space")
        app.expect("Next")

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
