"""A private sound server, and a record of what is played on it."""

import array
import subprocess
import threading
import time

from .app import SOUND_DIR
from .desktop import Desktop
from .waiting import wait_until

RATE = 48000
FORMAT = {"rate": RATE, "channels": 1, "format": "s16le"}
WAV_HEADER_BYTES = 44


class Recorder:
    """Hunch finds the server at the desktop's PULSE_SERVER."""

    def __init__(self, desktop: Desktop) -> None:
        socket = desktop.env["PULSE_SERVER"].removeprefix("unix:")
        sink = " ".join(f"{key}={value}" for key, value in FORMAT.items())
        self.server = desktop.start(
            "pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no",
            "--load", f"module-null-sink sink_name=speaker {sink} norewinds=1",
            "--load", f"module-native-protocol-unix socket={socket} auth-anonymous=1")
        wait_until(lambda: subprocess.run(["pactl", "info"], env=desktop.env,
                                          capture_output=True).returncode == 0, "the sound server")

        self._recording = bytearray()
        # When each piece that is not silence arrived.
        self.sound_times: list[float] = []
        source = desktop.start(
            "parec", "--device=speaker.monitor", "--raw", "--latency-msec=5",
            *(f"--{key}={value}" for key, value in FORMAT.items()), stdout=subprocess.PIPE)
        listener = threading.Thread(target=self._listen, args=[source.stdout.buffer])
        listener.start()
        desktop.callback(listener.join)
        desktop.callback(source.kill)
        wait_until(lambda: self._recording, "the recording to start")

    def _listen(self, pipe) -> None:
        while piece := pipe.read1():
            if any(piece):
                self.sound_times.append(time.monotonic())
            self._recording += piece

    def get_samples(self) -> array.array:
        recording = self._recording[:]
        return array.array("h", recording[:len(recording) // 2 * 2])

    def expect(self, *sounds: str) -> None:
        """Waits until these have been played, one after another, sample for sample. Only silence
        may come before and between them. Then the record starts afresh."""
        for sound in sounds:
            samples = (SOUND_DIR / f"{sound}.wav").read_bytes()[WAV_HEADER_BYTES:]
            wait_until(lambda: samples in self._recording, f"the sound “{sound}”")
            start = self._recording.index(samples)
            assert not any(self._recording[:start]), f"another sound came before “{sound}”"
            del self._recording[:start + len(samples)]
