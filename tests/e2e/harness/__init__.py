"""Runs the real Hunch on a desktop of its own, and uses it as a player would."""

from .app import App
from .case import TestCase, main
from .desktop import Desktop
from .waiting import wait_until

__all__ = ["App", "Desktop", "TestCase", "main", "wait_until"]
