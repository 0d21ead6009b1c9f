"""The command line, the window's commands, and moving between the games."""

import subprocess

from harness import TestCase, main
from harness.accessibility import State
from harness.app import BACK, PROGRAM, PROGRAM_ENV, WHEEL_DOWN
from harness.puzzles import read_secret
from playing import HUNT, MINES, PEGS, flag_all, guess


def run_without_display(*arguments):
    return subprocess.run([PROGRAM, *arguments], env=PROGRAM_ENV | {"LC_ALL": "C.UTF-8"},
                          capture_output=True, text=True)


class Application(TestCase):
    def test_help_and_version_need_no_display(self):
        for option, pattern in [("--help", r"--game=mastermind\|minehunter"),
                                ("--version", r"^hunch \d+\.\d+\.\d+\n$")]:
            result = run_without_display(option)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            self.assertRegex(result.stdout, pattern)

    def test_bad_options_name_the_cause_without_a_display(self):
        for arguments, cause in [(["--frobnicate"], "--frobnicate"),
                                 (["--game", "chess"], "no game “chess”"),
                                 (["--puzzle", PEGS[:-2]], "cut off"),
                                 (["stray"], "“stray”")]:
            result = run_without_display(*arguments)
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn(cause, result.stderr)

    def test_switching_games_keeps_both(self):
        app = self.launch("--game", "mastermind")
        app.click("Begin!")
        app.press("r g alt+Left")
        app.expect("Continue Mastermind")
        app.expect_no("Guess 1, *")
        app.click("Minehunter")
        app.click("Begin!")
        app.press("Right Down f")
        app.expect("Row 2, column 2: flagged")

        app.launch_again("--game", "mastermind")
        app.expect("Guess 1, peg 1: red", "Guess 1, peg 2: green")
        app.click("Back")
        app.click("Continue Minehunter")
        app.find("Row 2, column 2: flagged", State.FOCUSED)
        app.press("ctrl+w")
        app.expect_exit()

    def test_the_back_button_does_not_also_work_the_control_under_the_pointer(self):
        app = self.launch("--game", "mastermind")
        app.resize(800, 900)
        app.click("Custom")
        [spin] = app.find_on_screen(app.wait_until(lambda: next(
            (each for each in app.window().walk() if each.role == "spin button"), None), "Pegs"))
        plus = (spin.x + spin.width - spin.height // 2, spin.y + spin.height // 2)
        app.click(plus, BACK)
        app.find("Mastermind", State.FOCUSED)

    def test_about_survives_scrolling_and_resizing(self):
        app = self.launch()
        app.choose_from_menu("About Hunch")
        version = run_without_display("--version").stdout.split()[1]
        app.expect(f"Hunch {version}", "The Hunch contributors")
        place = app.geometry()
        # A scrolled About window that grows would make libadwaita 1.2 warn.
        for height in (250, 700):
            app.xdotool("windowsize", place["WINDOW"], place["WIDTH"], height)
            app.settle()
            app.click((place["X"] + 50, place["Y"] + 150), WHEEL_DOWN, times=8)
        app.press("Escape")
        app.expect_no("The Hunch contributors")

    def test_new_game_asks_first(self):
        app = self.launch("--game", "mastermind")
        app.click("Begin!")
        app.press("b b ctrl+n")
        app.expect("Start a New Game?")
        app.press("Escape")
        app.expect("Guess 1, peg 2: blue")
        app.press("ctrl+n")
        app.click("New Game")
        app.click("Begin!")
        app.expect("Guess 1, peg 1: empty", "Submit guess 1")

    def test_settings_are_remembered(self):
        app = self.launch("--game", "mastermind")
        app.resize(700, 640)
        app.click("Difficult")
        app.click("Classic")
        app.find("Classic", State.PRESSED)
        app.press("ctrl+q")
        app.expect_exit()

        app = self.launch("--game", "mastermind")
        app.click("Begin!")
        app.expect("Difficult · Classic pins", "Blank")
        self.assertEqual((app.geometry()["WIDTH"], app.geometry()["HEIGHT"]), (700, 640))

    def test_german(self):
        app = self.launch("--game", "mastermind", env={"LANGUAGE": "de"})
        app.click("Los!")
        app.expect("Grün", "Gelb")
        # Gelb cannot have the G of Grün.
        app.press("g e")
        app.expect("Versuch 1, Stecker 1: grün", "Versuch 1, Stecker 2: gelb")
        app.press("1")
        guess(app, read_secret(app).replace("y", "e"))
        app.expect("Gewonnen!")

        app.launch_again("--puzzle", HUNT)
        app.expect("Punkte: 12")
        flag_all(app, (1, 1), MINES)
        app.expect("Gewonnen!", "Zeile 1, Spalte 3: mit Flagge")


if __name__ == "__main__":
    main()
