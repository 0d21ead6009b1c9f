"""Waiting on a condition."""

import os
import time
from typing import Callable, TypeVar

# Only a failing test waits this long.
PATIENCE_SECONDS = int(os.environ.get("HUNCH_TEST_PATIENCE", 60))
POLL_SECONDS = 0.01

Result = TypeVar("Result")


def wait_until(probe: Callable[[], Result | None], what: str) -> Result:
    """The first true value that the probe returns."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(POLL_SECONDS)
    return result
