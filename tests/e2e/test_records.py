"""Resuming, puzzle codes and the statistics."""

import csv
import resource

from harness import TestCase, main
from harness.accessibility import State
from harness.puzzles import data_folder, mastermind_code, read_save, wait_for_save
from playing import CHOOSING_FILES, COPYING, HUNT, MINES, PEGS, cell, flag_all, guess


class Records(TestCase):
    def test_both_games_resume_after_a_kill(self):
        app = self.launch("--puzzle", PEGS)
        app.press("c c g r Return y m")
        app.expect("Guess 2, peg 2: magenta")
        app.launch_again("--puzzle", HUNT)
        app.expect("Score: 12")
        app.press("Right space Right f")
        wait_for_save(app, "mastermind-puzzle", r"^draft 45\.\.")
        wait_for_save(app, "minehunter-puzzle", r"^moves .* F2@\d+$")
        app.kill()

        app = self.launch()
        app.expect("Continue Minehunter")
        app.click("Continue Mastermind")
        app.press("b")
        app.expect("Guess 1 pins: 1 black, 1 white", "Guess 2, peg 2: magenta",
                   "Guess 2, peg 3: blue")
        app.launch_again("--game", "minehunter")
        app.find(cell((1, 3), "flagged"), State.FOCUSED)
        app.expect("Score: 14")
        app.press("f space")
        app.expect("You lost*")
        app.kill()

        app = self.launch("--game", "minehunter")
        app.expect("Begin!")
        app.press("ctrl+t")
        app.expect("Played: 1", "Won (0%): 0")

    def test_a_damaged_save_is_set_aside(self):
        app = self.launch("--puzzle", PEGS)
        app.close()
        folder = data_folder(self.home)
        damaged = read_save(self.home, "mastermind-puzzle")[:-20]
        (folder / "mastermind-puzzle.game").write_text(damaged)

        app = self.launch()
        app.expect("A damaged file has been set aside as *mastermind-puzzle.game.damaged-1*")
        app.press("Return")
        app.find("Mastermind", State.FOCUSED)
        self.assertEqual((folder / "mastermind-puzzle.game.damaged-1").read_text(), damaged)

    def test_a_limit_on_file_size_is_a_failed_write(self):
        # libpulse would print its own complaint about the limit.
        app = self.launch("--puzzle", PEGS, gtk={"gtk-enable-event-sounds": "false"})
        wait_for_save(app, "mastermind-puzzle", "^state ready")
        resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (100, 100))
        app.press("r")
        app.expect("Games cannot be saved*")
        app.press("Return")
        app.expect("Guess 1, peg 1: red")
        guess(app, "ggg")
        app.expect("You won*")

    def test_codes_are_copied_and_pasted(self):
        app = self.launch("--puzzle", HUNT, env=COPYING)
        app.press("Right space ctrl+shift+c")
        app.expect("Copied to the clipboard.")
        code = self.desktop.read_clipboard()
        self.assertEqual(code.replace("-", ""), HUNT.replace("-", ""))

        self.desktop.write_clipboard(f"<b>Try `{code[:-3]}")
        app.press("ctrl+o")
        app.find("Puzzle code")
        app.press("ctrl+v")
        app.wait_until(lambda: app.find("Puzzle code").text_length, "the paste")
        app.press("Return")
        app.expect("*cut off*")
        app.press("Escape")
        app.expect(cell((1, 2), "1 mine nearby"))

        self.desktop.write_clipboard(f"Try “{code[:12].lower()}\n{code[12:]}”.")
        app.press("alt+Left ctrl+v")
        app.click("New Game")
        app.expect(cell((1, 2), "covered"))
        flag_all(app, (1, 1), MINES)
        app.expect("You won*")

        self.desktop.write_clipboard("7x5:6,2,me3fe62424")
        app.press("alt+Left ctrl+v")
        app.expect("Sweep · 7×5*", cell((3, 7), "0 mines nearby"))

    def test_statistics(self):
        app = self.launch("--puzzle", PEGS)
        guess(app, "bbbb", "rggg")
        app.expect("You won*")
        app.launch_again("--puzzle", mastermind_code("yyyy"))
        app.expect("Submit guess 1")
        guess(app, *["bbbb"] * 8)
        app.press("ctrl+t")
        app.expect("Played: 2", "Won (50%): 1", "Current Streak: 0", "Best Streak: 1")
        chart = app.find("Guesses Needed").description.splitlines()
        self.assertEqual([bar for bar in chart if not bar.endswith(" 0 games")],
                         ["2 guesses · 1 game", "Not cracked · 1 game"])

        # The page grows as the games are rated.
        app.wait_until(lambda: app.find("Skill over Time").description.count("Skill:") == 2,
                       "both ratings")
        app.expect("Most often missed: No Pins")

        app.scroll_down_to("Clear Statistics…")
        place = app.locate("Clear Statistics…")
        app.click("Review Lost*")
        app.expect("Graph of the game, with * mistakes", "Guess 1 pins: 0 black, 0 white")
        app.press("Escape")
        self.assertEqual(app.locate("Clear Statistics…"), place)
        app.click("Clear Statistics…")
        app.expect("Clear All Statistics?")
        app.press("Return")
        app.expect("Played: 2")
        app.click_after_a_look("Clear Statistics…")
        app.click("Clear")
        app.expect("No Games Yet")

    def test_long_pages_scroll_by_key_while_the_focus_is_above_them(self):
        def assert_keys_move(landmark):
            top = app.locate(landmark)
            for down, up in [("Page_Down", "Page_Up"), ("End", "Home")]:
                app.press(down)
                app.wait_until(lambda: app.locate(landmark)[1] < top[1], f"{down} to scroll")
                app.press(up)
                app.wait_until(lambda: app.locate(landmark)[1] == top[1], f"{up} to scroll back")

        app = self.launch("--puzzle", PEGS)
        app.resize(360, 600)
        guess(app, "rggg")
        app.press("ctrl+t")
        app.expect("Played: 1", "Skill over Time")
        assert_keys_move("Guesses Needed")

        app.press("F1")
        app.click("Mastermind")
        assert_keys_move("The Goal")

    def test_statistics_are_exported(self):
        app = self.launch("--puzzle", PEGS, env=CHOOSING_FILES)
        guess(app, "rggg")
        app.press("ctrl+t")
        app.expect("Skill over Time")
        app.scroll_down_to("Export as CSV…")
        app.click("Export as CSV…")
        app.find("Save")
        app.wait_until(lambda: app.focused().text_length == len("hunch.csv"), "the name")
        table = self.home / "games.csv"
        app.press("ctrl+a")
        app.xdotool("type", table)
        app.settle()
        app.press("Return")
        text = app.wait_until(lambda: table.exists() and table.read_text(), "the table")
        row, = csv.DictReader(text.splitlines())
        self.assertEqual((row["game"], row["outcome"], row["guesses"]), ("mastermind", "won", "1"))


if __name__ == "__main__":
    main()
