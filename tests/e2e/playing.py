"""Moves and layouts that several tests share."""

from harness.app import matches
from harness.puzzles import mastermind_code, minehunter_code

# On X11, GTK 4.8 leaks a stream whenever it reads the clipboard, or asks what a new owner has.
COPYING = {"ASAN_OPTIONS": "detect_leaks=0"}
# GTK's file chooser leaks in libcloudproviders and in GIO.
CHOOSING_FILES = COPYING

# The secret of the rules' examples: red, green, green, green.
PEGS = mastermind_code("rggg")

FIELD = """
    o.*..
    .....
    .....
    *....
    ....*
"""
MINES = [(1, 3), (4, 1), (5, 5)]
HUNT = minehunter_code(FIELD)
SWEEP = minehunter_code(FIELD, sweep=True)


def guess(app, *codes):
    """A code that is repeated in one call is submitted twice, as it is held back once."""
    app.press(" ".join(" ".join(code) + " Return" * (1 + (code in codes[:index]))
                       for index, code in enumerate(codes)))


def cell(place, state="*"):
    return f"Row {place[0]}, column {place[1]}: {state}"


def walk(start, end):
    """The arrow keys that lead from one cell to another."""
    down, right = end[0] - start[0], end[1] - start[1]
    return " ".join(["Down"] * down + ["Up"] * -down + ["Right"] * right + ["Left"] * -right)


def flag_all(app, start, mines):
    app.press(" ".join(f"{walk(*leg)} f" for leg in zip([start, *mines], mines)))


def tab_to(app, pattern):
    visited = []
    while not matches(pattern, (widget := app.focused()).name):
        assert widget not in visited, f"Tab never reaches “{pattern}”"
        visited.append(widget)
        app.press("Tab")
