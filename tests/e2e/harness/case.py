"""The base of every test, and a runner that reports in TAP."""

import sys
import tempfile
import unittest
from pathlib import Path

from .app import App
from .desktop import Desktop


class TestCase(unittest.TestCase):
    """A class has one desktop, and each test a new home folder. Hunch must end cleanly."""

    @classmethod
    def setUpClass(cls) -> None:
        cls.desktop = cls.enterClassContext(Desktop())

    def setUp(self) -> None:
        self.home = Path(tempfile.mkdtemp(dir=self.desktop.folder))
        self.app: App | None = None
        # GTK 4.8 leaks a stream when it starts up and finds that the clipboard has an owner.
        self.desktop.clear_clipboard()

    def launch(self, *arguments: str, **options: dict[str, str]) -> App:
        self.app = App(self.desktop, self.home, *arguments, **options)
        self.addCleanup(self.app.close)
        return self.app


class TapResult(unittest.TestResult):
    n_reported = 0

    def _report(self, verdict: str, test: unittest.TestCase) -> None:
        self.n_reported += 1
        print(verdict, self.n_reported, test.id().removeprefix("__main__."), flush=True)

    def addSuccess(self, test):
        self._report("ok", test)

    def addError(self, test, error):
        super().addError(test, error)
        self._report("not ok", test)
        print(self.errors[-1][1], file=sys.stderr)
        app = getattr(test, "app", None)
        if app is not None and app.process.poll() is None:
            print("On screen:", app.describe_screen(), file=sys.stderr, flush=True)

    addFailure = addError


class TapRunner:
    def run(self, suite: unittest.TestSuite) -> TapResult:
        result = TapResult()
        suite.run(result)
        print(f"1..{result.n_reported}")
        return result


def main() -> None:
    """Runs the tests of the main module; "-k WORD" chooses among them."""
    unittest.main(testRunner=TapRunner())
