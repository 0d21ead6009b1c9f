"""The real Orca, heard through its log."""

import re
from pathlib import Path

from .desktop import Desktop
from .waiting import wait_until

CUSTOMIZATIONS = """
import orca.debug, orca.settings
orca.debug.debugFile = open({log!r}, "w", buffering=1)
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.enableBraille = False
orca.settings.enableKeyEcho = False
"""
UTTERANCE = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{.*?\})?$", re.M | re.S)


class Orca:
    """Orca will not start while the same user runs another."""

    def __init__(self, desktop: Desktop) -> None:
        self._log = desktop.folder / "orca.log"
        self._log.touch()
        self._n_heard = 0
        folder = Path(desktop.env["HOME"]) / ".local" / "share" / "orca"
        folder.mkdir(parents=True)
        (folder / "orca-customizations.py").write_text(CUSTOMIZATIONS.format(log=str(self._log)))

        # With no speech server it makes no sound.
        process = desktop.start("env", "SPEECHD_CMD=/bin/false", "orca")
        desktop.callback(process.kill)
        self.hear("Screen reader on")

    def _read(self) -> list[str]:
        return [" ".join(text.split()) for text in UTTERANCE.findall(self._log.read_text())]

    def hear(self, last_words: str) -> str:
        """Waits for these words, and returns all that was said since the last call."""
        def listen() -> list[str] | None:
            utterances = self._read()[self._n_heard:]
            return utterances if last_words in " ".join(utterances) else None

        try:
            utterances = wait_until(listen, f"Orca to say “{last_words}”")
        except AssertionError as error:
            raise AssertionError(f"{error}; it said {self._read()[self._n_heard:]}") from None
        self._n_heard += len(utterances)
        return " ".join(utterances)
