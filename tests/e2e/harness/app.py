"""One run of Hunch: real key and pointer events go in, and accessible names come out."""

import os
import re
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable

from .accessibility import Gone, State, Widget
from .desktop import Desktop
from .waiting import PATIENCE_SECONDS, Result, wait_until

SOURCE_DIR = Path(__file__).resolve().parents[3]
BUILD_DIR = Path(os.environ.get("HUNCH_BUILD_DIR", SOURCE_DIR / "_build")).resolve()
PROGRAM = BUILD_DIR / "src" / "hunch"
PROGRAM_ENV = {
    "G_DEBUG": "fatal-warnings",
    "G_SLICE": "always-malloc",
    "GSETTINGS_SCHEMA_DIR": str(BUILD_DIR / "data"),
    "HUNCH_LOCALEDIR": str(BUILD_DIR / "po"),
    "LSAN_OPTIONS": f"suppressions={Path(__file__).with_name('leaks.supp')}:print_suppressions=0",
}
# A busy machine must not turn a click or a drag into a long press.
GTK_SETTINGS = {"gtk-enable-animations": "false", "gtk-long-press-time": "600000"}

LEFT, MIDDLE, RIGHT = 1, 2, 3
FRAME_SECONDS = 0.02
# GTK starts no drag in the first 100 ms of a press, and drops nothing without motion on the way.
DRAG_HOLD_SECONDS = 0.15
DRAG_STEPS = 8

Point = tuple[int, int]


def matches(pattern: str, name: str) -> bool:
    """A "*" in the pattern stands for any text."""
    return bool(re.fullmatch(re.escape(pattern).replace(r"\*", ".*"), name, re.DOTALL))


class App:
    """Widgets are found by name in the active window, and each method waits for its widget."""

    def __init__(self, desktop: Desktop, home: Path, *arguments: str,
                 env: dict[str, str] | None = None, gtk: dict[str, str] | None = None) -> None:
        settings = home / ".config" / "gtk-4.0" / "settings.ini"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Settings]\n" + "".join(
            f"{key}={value}\n" for key, value in (GTK_SETTINGS | (gtk or {})).items()))

        self.desktop = desktop
        self.home = home
        self.env = desktop.env | PROGRAM_ENV | {"HOME": str(home)} | (env or {})
        self._log = tempfile.TemporaryFile("w+")
        self.process = subprocess.Popen([PROGRAM, *arguments], env=self.env, stderr=self._log)
        try:
            self._root = self.wait_until(
                lambda: desktop.accessibility.find_application(self.process.pid), "Hunch to start")
            self.window()
        except BaseException:
            self.kill()
            raise

    # The process

    def _read_log(self) -> str:
        self._log.seek(0)
        return self._log.read()

    def launch_again(self, *arguments: str) -> None:
        """Starts a second process, which hands its options to this one."""
        subprocess.run([PROGRAM, *arguments], env=self.env, check=True, timeout=PATIENCE_SECONDS)

    def expect_exit(self) -> None:
        status = self.process.wait(PATIENCE_SECONDS)
        log = self._read_log()
        self._log.close()
        assert status == 0 and not log, f"Hunch ended with status {status}:\n{log}"

    def close(self) -> None:
        """Ends it as logging out does, and fails on a crash, a warning or a leak."""
        if not self._log.closed:
            self.process.terminate()
            self.expect_exit()

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()
        self._log.close()

    # Reading

    def wait_until(self, probe: Callable[[], Result | None], what: str) -> Result:
        def probe_while_alive() -> Result | None:
            assert self.process.poll() is None, f"Hunch has ended:\n{self._read_log()}"
            try:
                return probe()
            except Gone:
                return None

        return wait_until(probe_while_alive, what)

    def settle(self) -> None:
        """Waits until Hunch has dealt with all input so far, and has laid out the next frame."""
        stat = Path(f"/proc/{self.process.pid}/stat")

        def is_idle() -> bool:
            # An answer shows that it sleeps in its main loop, not in a call to the X server.
            return bool(self._root.role) and stat.read_text().rpartition(") ")[2][0] == "S"

        self.wait_until(is_idle, "Hunch to be idle")
        time.sleep(FRAME_SECONDS)
        self.wait_until(is_idle, "Hunch to be idle")

    def window(self) -> Widget:
        """The newest window, once keys go to it."""
        def find_active() -> Widget | None:
            # GTK 4.8 never calls a dialog active, but only an active window has a focused widget.
            return next((window for window in self._root.children[-1:] if window.has(State.ACTIVE)
                         or any(widget.has(State.FOCUSED) for widget in window.walk())), None)

        return self.wait_until(find_active, "an active window")

    def names(self) -> list[str]:
        return self.wait_until(lambda: [widget.name for widget in self.window().walk()], "names")

    def describe_screen(self) -> str:
        """For the report of a failure."""
        try:
            return " | ".join(dict.fromkeys(widget.name for widget in self._root.walk()))
        except Gone as error:
            return str(error)

    def find(self, pattern: str, state: State | None = None) -> Widget:
        """The first widget of that name, once there is one in that state."""
        return self.wait_until(
            lambda: next((widget for widget in self.window().walk() if matches(pattern, widget.name)
                          and (state is None or widget.has(state))), None),
            f"“{pattern}”" + (f" to be {state.name}" if state else ""))

    def expect(self, *patterns: str) -> None:
        """Waits until all of these are shown."""
        def are_shown() -> bool:
            names = self.names()
            return all(any(matches(pattern, name) for name in names) for pattern in patterns)

        self.wait_until(are_shown, str(patterns))

    def expect_no(self, pattern: str) -> None:
        self.settle()
        self.wait_until(lambda: not any(matches(pattern, name) for name in self.names()),
                        f"“{pattern}” to go")

    def geometry(self) -> dict[str, int]:
        """WINDOW, X, Y, WIDTH and HEIGHT of the active window."""
        lines = self.xdotool("getactivewindow", "getwindowgeometry", "--shell").split()
        return {key: int(value) for key, value in (line.split("=") for line in lines)}

    def screenshot(self):  # type: ignore[no-untyped-def]
        """The active window, as a PIL image."""
        from PIL import ImageGrab

        self.settle()
        place = self.geometry()
        return ImageGrab.grab((place["X"], place["Y"], place["X"] + place["WIDTH"],
                               place["Y"] + place["HEIGHT"]), xdisplay=self.env["DISPLAY"])

    # Input

    def xdotool(self, *arguments: object) -> str:
        return self.desktop.run("xdotool", *arguments)

    def press(self, keys: str) -> None:
        """Keys as xdotool names them, with spaces between: "r g Return ctrl+n"."""
        self.window()
        self.xdotool("key", "--delay", 0, *keys.split())

    def locate(self, target: str | Widget | Point) -> Point:
        """Where the middle of a widget is on the screen."""
        if isinstance(target, tuple):
            return target

        self.settle()
        widget = self.find(target) if isinstance(target, str) else target
        self.settle()
        box, frame, place = widget.box, self.window().box, self.geometry()
        border = (place["WIDTH"] - frame.width) // 2
        return (place["X"] + border + box.x + box.width // 2,
                place["Y"] + border + box.y + box.height // 2)

    def click(self, target: str | Widget | Point, button: int = LEFT, times: int = 1) -> None:
        self.xdotool("mousemove", *self.locate(target), "click", "--delay", 0, "--repeat", times,
                     button)

    def drag(self, source: str | Point, target: str | Point, cancel: bool = False) -> None:
        (x, y), (end_x, end_y) = self.locate(source), self.locate(target)
        self.xdotool("mousemove", x, y, "mousedown", LEFT)
        self.settle()
        time.sleep(DRAG_HOLD_SECONDS)
        for step in range(1, DRAG_STEPS + 1):
            self.xdotool("mousemove", x + (end_x - x) * step // DRAG_STEPS,
                         y + (end_y - y) * step // DRAG_STEPS)
            self.settle()
        if cancel:
            self.xdotool("key", "Escape")
        self.settle()
        self.xdotool("mouseup", LEFT)
        self.settle()

    def resize(self, width: int, height: int) -> None:
        self.xdotool("getactivewindow", "windowsize", width, height)
        self.wait_until(lambda: (width, height) == tuple(
            self.geometry()[side] for side in ("WIDTH", "HEIGHT")), f"a window of {width}×{height}")
        self.settle()
