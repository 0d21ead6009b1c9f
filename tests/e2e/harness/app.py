"""One run of Hunch: real key and pointer events go in, and accessible names come out."""

import contextlib
import os
import re
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Callable

from .accessibility import Box, Gone, State, Widget
from .desktop import Desktop
from .waiting import PATIENCE_SECONDS, Result, wait_until

SOURCE_DIR = Path(__file__).resolve().parents[3]
BUILD_DIR = Path(os.environ.get("HUNCH_BUILD_DIR", SOURCE_DIR / "_build")).resolve()
PROGRAM = BUILD_DIR / "src" / "hunch"
SOUND_DIR = BUILD_DIR / "data" / "sounds" / "sounds"
PROGRAM_ENV = {
    "G_DEBUG": "fatal-warnings",
    "G_SLICE": "always-malloc",
    "GSETTINGS_SCHEMA_DIR": str(BUILD_DIR / "data"),
    "HUNCH_LOCALEDIR": str(BUILD_DIR / "po"),
    "HUNCH_SOUNDDIR": str(SOUND_DIR),
    "LSAN_OPTIONS": f"suppressions={Path(__file__).with_name('leaks.supp')}:print_suppressions=0",
}
# A busy machine must not turn a click or a drag into a long press.
GTK_SETTINGS = {"gtk-enable-animations": "false", "gtk-long-press-time": "600000"}
# GTK logs this whenever Orca asks where a widget is.
ORCA_WARNING = re.compile(r"\n.*Gtk-WARNING.*Screen coordinates not supported.*\n")

# GLib leaves its first table of quarks behind on purpose, once there are more than 2,048. It has no
# frame pointers, so no suppression can name that block alone.
QUARK_TABLE_LEAK = re.compile(
    r"\s*=+\n==\d+==ERROR: LeakSanitizer.*\n\nDirect leak of 16384 byte\(s\) in 1 object.*\n"
    r"( +#\d.*\n)+\nSUMMARY: AddressSanitizer: 16384 byte\(s\) leaked in 1 allocation\(s\).\n")

LEFT, MIDDLE, RIGHT, WHEEL_DOWN, BACK = 1, 2, 3, 5, 8
FRAME_SECONDS = 0.02
# GTK starts no drag in the first 100 ms of a press, and drops nothing without motion on the way.
DRAG_HOLD_SECONDS = 0.15
DRAG_STEPS = 8
# Hunch takes a click for a stray if it comes this soon after a new screen.
STRAY_SECONDS = 0.4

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

    def has_loaded(self, library: str) -> bool:
        return library in Path(f"/proc/{self.process.pid}/maps").read_text()

    def expect_exit(self) -> None:
        status = self.process.wait(PATIENCE_SECONDS)
        log = ORCA_WARNING.sub("", self._read_log())
        self._log.close()
        assert (status == 0 and not log) or QUARK_TABLE_LEAK.fullmatch(log), (
            f"Hunch ended with status {status}:\n{log}")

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
            with contextlib.suppress(Gone):
                return bool(self._root.role) and stat.read_text().rpartition(") ")[2][0] == "S"
            return False

        def wait_until_idle() -> None:
            wait_until(lambda: self.process.poll() is not None or is_idle(), "Hunch to be idle")

        wait_until_idle()
        time.sleep(FRAME_SECONDS)
        wait_until_idle()

    def window(self) -> Widget:
        """The newest window, once keys go to it."""
        def find_active() -> Widget | None:
            # GTK 4.8 never calls a dialog active, but only an active window has a focused widget.
            return next((window for window in self._root.children[-1:]
                         if window.has(State.ACTIVE) or window.find_all(State.FOCUSED)), None)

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

    def find_any(self, *patterns: str) -> Widget:
        return self.wait_until(
            lambda: next((widget for widget in self.window().walk()
                          if any(matches(pattern, widget.name) for pattern in patterns)), None),
            f"one of {patterns}")

    def focused(self) -> Widget:
        return self.wait_until(lambda: self.window().find_all(State.FOCUSED), "the focus")[0]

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

    def _window_box(self) -> Box:
        place = self.geometry()
        return Box(place["X"], place["Y"], place["WIDTH"], place["HEIGHT"])

    def screenshot(self):  # type: ignore[no-untyped-def]
        """The active window, as a PIL image."""
        from PIL import ImageGrab

        self.settle()
        x, y, width, height = self._window_box()
        return ImageGrab.grab((x, y, x + width, y + height), xdisplay=self.env["DISPLAY"])

    # Input

    def xdotool(self, *arguments: object) -> str:
        return self.desktop.run("xdotool", *arguments)

    def press(self, keys: str) -> None:
        """Keys as xdotool names them, with spaces between: "r g Return ctrl+n"."""
        self.window()
        self.xdotool("key", "--delay", 0, *keys.split())
        self.settle()

    def locate_all(self, *patterns: str) -> list[Point]:
        """Where the middles of these widgets are on the screen."""
        def find_widgets() -> list[Widget] | None:
            widgets = self.window().walk()
            found = [next((widget for widget in widgets if matches(pattern, widget.name)), None)
                     for pattern in patterns]
            return found if all(found) else None

        return [box.middle
                for box in self.find_on_screen(*self.wait_until(find_widgets, str(patterns)))]

    def find_on_screen(self, *widgets: Widget) -> list[Box]:
        self.settle()
        place = self.geometry()
        # Whether positions include the window's frame depends on the version of GTK.
        content = self.window().children[0].box
        border = (place["WIDTH"] - content.width) // 2 - content.x
        return [box._replace(x=place["X"] + border + box.x, y=place["Y"] + border + box.y)
                for box in (widget.box for widget in widgets)]

    def locate(self, pattern: str) -> Point:
        return self.locate_all(pattern)[0]

    def click(self, target: str | Point, button: int = LEFT, times: int = 1) -> None:
        point = self._aim_at(target) if isinstance(target, str) else target
        self.xdotool("mousemove", *point, "click", "--delay", 0, "--repeat", times, button)
        self.settle()

    def _aim_at(self, pattern: str) -> Point:
        def locate_in_window() -> Point | None:
            point = self.locate(pattern)
            return point if self._window_box().contains(*point) else None

        return self.wait_until(locate_in_window, f"“{pattern}” to be within the window")

    def scroll_down_to(self, pattern: str) -> None:
        """No fixed number of turns will do, as a page may grow after it has been scrolled."""
        def turn_wheel_unless_in_view() -> bool:
            [box], window = self.find_on_screen(self.find(pattern)), self._window_box()
            if window.contains(box.x, box.y + box.height):
                return True
            self.click(window.middle, WHEEL_DOWN, times=2)
            return False

        self.wait_until(turn_wheel_unless_in_view, f"“{pattern}” to scroll into view")

    def click_after_a_look(self, pattern: str) -> None:
        """For a button of an ending, or whatever has just appeared under the pointer."""
        self.find(pattern)
        time.sleep(STRAY_SECONDS)
        self.click(pattern)

    def choose_from_menu(self, item: str) -> None:
        self.press("F10")
        self.find(item)
        while self.focused().name != item:
            self.press("Down")
        self.press("Return")

    def drag(self, *route: str) -> None:
        """From the first widget to the last, by way of any others."""
        self.carry(*route)
        self.let_go()

    def carry(self, *route: str) -> None:
        points = self.locate_all(*route)
        self.xdotool("mousemove", *points[0], "mousedown", LEFT)
        self.settle()
        time.sleep(DRAG_HOLD_SECONDS)
        self.move_along(*points)

    def move_along(self, *points: Point) -> None:
        for (x, y), (end_x, end_y) in zip(points, points[1:]):
            for step in range(1, DRAG_STEPS + 1):
                self.xdotool("mousemove", x + (end_x - x) * step // DRAG_STEPS,
                             y + (end_y - y) * step // DRAG_STEPS)
                self.settle()

    def let_go(self) -> None:
        self.xdotool("mouseup", LEFT)
        self.settle()

    def resize(self, width: int, height: int) -> None:
        self.xdotool("getactivewindow", "windowsize", width, height)
        self.wait_until(lambda: (width, height) == tuple(
            self.geometry()[side] for side in ("WIDTH", "HEIGHT")), f"a window of {width}×{height}")
        self.settle()
