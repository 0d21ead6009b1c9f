"""Usage: test_nearest.py HUNCH-SOLVE

A language that has no catalogue of its own finds the nearest one.
"""

import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from catalogue import run

PROGRAM = sys.argv.pop(1)


class Nearest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        """Each catalogue calls a command by the name of its language."""
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        for language in ("de", "pt", "pt_BR", "zh_CN", "zh_TW"):
            path = cls.folder / language / "LC_MESSAGES" / "hunch.mo"
            path.parent.mkdir(parents=True)
            run("msgfmt", "--output-file", path, "-", text=f'msgid "COMMAND"\nmsgstr "{language}"')

    def find_catalogue(self, **variables):
        env = os.environ | {"HUNCH_LOCALEDIR": str(self.folder), "LC_ALL": "C.UTF-8"} | variables
        usage = subprocess.check_output([PROGRAM, "--help"], env=env, text=True)
        return usage.splitlines()[1].split()[-1]

    def test_by_the_list_of_languages(self):
        for chosen, found in [("pt_PT", "pt"), ("pt_BR", "pt_BR"), ("zh_SG", "zh_CN"),
                              ("zh_HK", "zh_TW"), ("zh_MO.UTF-8", "zh_TW"), ("de:zh_SG", "de"),
                              ("sv:zh_HK:de", "zh_TW"), ("sv", "COMMAND")]:
            with self.subTest(chosen):
                self.assertEqual(self.find_catalogue(LANGUAGE=chosen), found)

    def test_by_the_locale(self):
        # Only the locale's name matters, and this one is quick to make.
        run("localedef", "-i", "C", "-f", "ANSI_X3.4-1968", self.folder / "zh_SG")
        self.assertEqual(
            self.find_catalogue(LANGUAGE="", LC_ALL="zh_SG", LOCPATH=str(self.folder)), "zh_CN")


if __name__ == "__main__":
    unittest.main()
