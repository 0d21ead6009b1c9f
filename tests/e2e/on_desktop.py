"""Usage: on_desktop.py WIDTHxHEIGHT COMMAND...

Runs a test or a benchmark that is written in C on a desktop of its own.
"""

import os
import subprocess
import sys

from harness import Desktop

with Desktop(sys.argv[1]) as desktop:
    inherited = {name: value for name, value in os.environ.items()
                 if not name.endswith("_HOME") and name != "WAYLAND_DISPLAY"}
    status = subprocess.run(sys.argv[2:], env=inherited | desktop.env).returncode

sys.exit(status)
