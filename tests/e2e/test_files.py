"""Boards, positions and replays from files, and playing a game back."""

import subprocess
import sys
import time
from pathlib import Path

from harness import TestCase, main
from harness.accessibility import State
from harness.app import DRAG_HOLD_SECONDS, LEFT
from playing import CHOOSING_FILES, cell

# Five by four, with mines second in the top row and last in the bottom one.
BOARD = bytes([5, 4, 0, 2, 1, 0, 4, 3])
POSITION = "4x4x2\nHHHH\n11HH\n01HH\n01HH\nGame created by some other program 1.0\n"


def write_replay(player, clicks):
    """An EVF of BOARD. A click is its time in milliseconds, its column and its row."""
    events = b"".join(bytes([kind]) + ms.to_bytes(3, "big") + bytes([0, column, 0, row])
                      for ms, column, row in clicks for kind in (2, 3))
    return (bytes([3, 0, 0, 4, 5, 0, 2, 1]) + bytes(7) + b"\0" + player.encode() + bytes(7)
            + bytes([0x40, 0, 0x10]) + events + b"\xff")


class Files(TestCase):
    def write(self, name, contents):
        self.home.mkdir(exist_ok=True)
        (self.home / name).write_bytes(contents)
        return str(self.home / name)

    @staticmethod
    def enter_path(app, path, button):
        # Typing would race with the chooser's completion of names.
        app.desktop.write_clipboard(str(path))
        app.press("ctrl+v")
        app.wait_until(lambda: app.focused().text_length == len(str(path)), "the path")
        # GTK enables it a moment later.
        app.wait_until(lambda: any(
            widget.name.endswith(button) and "button" in widget.role and widget.has(State.SENSITIVE)
            for widget in app.window().walk()), f"{button} to be enabled")
        app.press("Return")

    def test_a_replay_is_reviewed_and_played_back_but_not_counted(self):
        name = "<b>Ada</b> & %s"
        replay = write_replay(name, [(0, 0, 3), (3_600_000, 1, 0)])
        app = self.launch(self.write("lost.evf", replay))
        app.expect(name, "Retry from here")
        app.press("space s")
        app.expect("Pause", "Speed: 2×", cell((1, 2), "covered*"), cell((4, 1), "0 mines nearby*"))
        app.click("Pause")
        app.expect("Play Back")

        app.launch_again(self.write("cut.evf", replay[:-3]))
        app.expect("This file is cut off.")
        app.press("Escape")
        app.expect_no("This file is cut off.")
        app.launch_again(self.write("stuck.mine", POSITION.encode()))
        app.expect(cell((3, 1), "0 mines nearby*"), cell((1, 1), "covered*%*"), "If you play on*")
        app.press("ctrl+t")
        app.expect("No Games Yet")

    def test_a_dropped_board_is_played_saved_and_opened_again(self):
        app = self.launch(env=CHOOSING_FILES)
        source = self.desktop.start(
            sys.executable, str(Path(__file__).parent / "harness" / "file_source.py"),
            self.write("board.mbf", BOARD), stdout=subprocess.PIPE)
        self.addCleanup(source.terminate)
        target = app.locate("Daily puzzle: Mastermind*")
        window = app.xdotool("search", "--sync", "--onlyvisible", "--name", "^Files$").strip()
        app.xdotool("windowmove", "--sync", window, 1190, 0, "mousemove", 1230, 40)
        self.assertEqual(source.stdout.readline(), "entered\n")
        app.xdotool("mousedown", LEFT)
        self.assertEqual(source.stdout.readline(), "pressed\n")
        time.sleep(DRAG_HOLD_SECONDS)
        app.move_along((1230, 40), (1200, 70))
        self.assertEqual(source.stdout.readline(), "dragging\n")
        app.move_along((1200, 70), target, (target[0] - 20, target[1]))
        app.let_go()
        # The source keeps the keyboard for as long as it is there.
        app.wait_until(lambda: cell((4, 1), "covered") in app.describe_screen(), "the board")
        source.terminate()

        app.click_after_a_look(cell((4, 1)))
        app.click(cell((1, 1)))
        app.expect("You won*")
        app.choose_from_menu("Save Replay…")
        app.find("Save")
        app.wait_until(lambda: app.focused().text_length > 0, "the name")
        app.press("ctrl+a")
        saved = self.home / "won.evf"
        self.enter_path(app, saved, "Save")
        app.wait_until(lambda: saved.exists() and saved.read_bytes(), "the replay")

        app.expect("You won*")
        app.press("ctrl+o")
        app.click("Choose a File…")
        app.find("Minesweeper boards and replays")
        app.press("ctrl+l")
        self.enter_path(app, saved, "Open")
        app.expect("Play Back")


if __name__ == "__main__":
    main()
