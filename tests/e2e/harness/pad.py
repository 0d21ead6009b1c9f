"""A game pad for a test to plug in, press and pull out."""

import os
import subprocess
import sys
from pathlib import Path

from .app import App
from .desktop import Desktop

PRELOAD = {"LD_PRELOAD": "libumockdev-preload.so.0"}
EV_KEY, EV_ABS = 1, 3
# The type, code and value of the event that each sends as it goes down.
CONTROLS = {
    "A": (EV_KEY, 0x130, 1), "B": (EV_KEY, 0x131, 1),
    "X": (EV_KEY, 0x133, 1), "Y": (EV_KEY, 0x134, 1),
    "LB": (EV_KEY, 0x136, 1), "RB": (EV_KEY, 0x137, 1),
    "Select": (EV_KEY, 0x13a, 1), "Start": (EV_KEY, 0x13b, 1),
    "Left": (EV_ABS, 0x10, -1), "Right": (EV_ABS, 0x10, 1),
    "Up": (EV_ABS, 0x11, -1), "Down": (EV_ABS, 0x11, 1),
    "StickDown": (EV_ABS, 1, 30000),
}


class Pad:
    """A program sees it if it is started with `env`."""

    def __init__(self, desktop: Desktop) -> None:
        self._device = desktop.enter_context(subprocess.Popen(
            [sys.executable, "-B", Path(__file__).with_name("pad_device.py")], text=True,
            env=desktop.env | PRELOAD | {"TMPDIR": str(desktop.folder)},
            stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        self.env = PRELOAD | {
            "UMOCKDEV_DIR": self._device.stdout.readline().strip(),
            "ASAN_OPTIONS": desktop.env.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0",
        }

    def _tell(self, *words: object) -> None:
        print(*words, file=self._device.stdin, flush=True)
        assert self._device.stdout.readline() == "done\n"

    def is_open_in(self, app: App) -> bool:
        """umockdev's devices are pseudo-terminals, and Hunch has no other."""
        return any(os.path.realpath(file).startswith("/dev/pts/") and int(file.name) > 2
                   for file in Path(f"/proc/{app.process.pid}/fd").iterdir())

    def plug_in(self) -> None:
        self._tell("plug")

    def pull_out(self) -> None:
        self._tell("pull")

    def hold(self, control: str) -> None:
        self._tell(*CONTROLS[control])

    def tap(self, control: str) -> None:
        self.hold(control)
        self._tell(*CONTROLS[control][:2], 0)
