"""An X server, a window manager and the two buses, all private."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

from .accessibility import Bus
from .waiting import wait_until

INHERITED = ["PATH", "LD_LIBRARY_PATH", "ASAN_OPTIONS", "UBSAN_OPTIONS", "XDG_DATA_DIRS"]

# With no bindings, it takes no key or click for itself.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
<keyboard/><mouse/></openbox_config>"""

# The usual session bus would start whatever the machine has installed, such as its portals, and
# tests and benchmarks would depend on that.
BUS_CONFIG = """<busconfig><type>session</type>
<listen>unix:dir={folder}</listen><servicedir>{folder}</servicedir>
<policy context="default">
<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
</policy></busconfig>"""
ACCESSIBILITY_SERVICE = Path("/usr/share/dbus-1/services/org.a11y.Bus.service")


class Desktop(contextlib.ExitStack):
    """Leaving it as a context ends all that it started."""

    def __init__(self, screen: str = "1280x960", key_repeat: bool = False) -> None:
        super().__init__()
        self.folder = Path(self.enter_context(
            tempfile.TemporaryDirectory(prefix="hunch-", ignore_cleanup_errors=True)))
        self.env = {name: os.environ[name] for name in INHERITED if name in os.environ} | {
            "ADW_DISABLE_PORTAL": "1",
            "GIO_USE_VFS": "local",
            "GSETTINGS_BACKEND": "keyfile",
            "HOME": str(self.folder),
            "LC_ALL": "C.UTF-8",
            # There is no sound server unless a Recorder starts one.
            "PULSE_SERVER": f"unix:{self.folder}/sound-server",
            "XDG_RUNTIME_DIR": str(self.folder),
        }
        self._clipboard_owner: subprocess.Popen | None = None
        try:
            self._start_session(screen, key_repeat)
        except BaseException:
            self.close()
            raise

    def _start_session(self, screen: str, key_repeat: bool) -> None:
        # "-r" turns key repeat off, lest a busy machine make two presses of one.
        self.env["DISPLAY"] = ":" + self._start_server(
            "Xvfb", "-displayfd", "1", "-screen", "0", f"{screen}x24", "-nolisten", "tcp",
            "-noreset", "r" if key_repeat else "-r")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._start_bus()

        config, ready = self.folder / "openbox.xml", self.folder / "openbox-ready"
        config.write_text(OPENBOX_CONFIG)
        self.start("openbox", "--config-file", str(config), "--startup", f"touch {ready}")
        self.accessibility = Bus(self.env["DBUS_SESSION_BUS_ADDRESS"])
        wait_until(ready.exists, "the window manager")

    def _start_bus(self) -> str:
        folder = self.folder / "session-bus"
        folder.mkdir()
        shutil.copy(ACCESSIBILITY_SERVICE, folder)
        config = folder / "config.xml"
        config.write_text(BUS_CONFIG.format(folder=folder))
        return self._start_server(
            "dbus-daemon", f"--config-file={config}", "--nofork", "--print-address")

    def _start_server(self, *command: str) -> str:
        """Returns the address that it prints once it is ready."""
        address = self.start(*command, stdout=subprocess.PIPE).stdout.readline().strip()
        assert address, f"{command[0]} did not start"
        return address

    def start(self, *command: str, stdout: int = subprocess.DEVNULL) -> subprocess.Popen:
        process = self.enter_context(subprocess.Popen(
            command, env=self.env, stdout=stdout, stderr=subprocess.DEVNULL, text=True))
        self.callback(process.terminate)
        return process

    def run(self, *command: object) -> str:
        return subprocess.run([str(word) for word in command], env=self.env, check=True,
                              stdout=subprocess.PIPE, text=True).stdout

    def read_clipboard(self) -> str:
        return self.run("xclip", "-selection", "clipboard", "-out")

    def clear_clipboard(self) -> None:
        if self._clipboard_owner is not None:
            self._clipboard_owner.terminate()
            self._clipboard_owner.wait()

    def write_clipboard(self, text: str) -> None:
        path = self.folder / "clipboard"
        path.write_text(text)
        self._clipboard_owner = self.start("xclip", "-selection", "clipboard", "-quiet", str(path))
        wait_until(lambda: text == subprocess.run(
            ["xclip", "-selection", "clipboard", "-out"], env=self.env, capture_output=True,
            text=True).stdout, "the clipboard")
