"""What must hold on every screen: names, the smallest size, and translation."""

import re
import sys

from harness import TestCase, main
from harness.accessibility import State
from harness.app import SOURCE_DIR
from playing import HUNT, PEGS, SWEEP

SMALLEST = (360, 600)
DROP_DOWN_ROLES = ("button", "combo box", "toggle button")
# What GTK calls a widget that has no name.
TYPE_NAME = re.compile(r"(Gtk|Adw|Hunch)[A-Z]\w+")
# The window's buttons and the names of keys are in GTK's own catalogues, or on a game pad.
TOOLKIT_TEXT = re.compile(r"(Minimize|Maximize|Close)( the window)?|"
                          r"(Ctrl|Shift|Alt|Left|Right|Up|Down|Return|Escape|Space|Back[Ss]pace|"
                          r"Page Up|Page Down|LB/RB|Select|Start|F\d|[A-Z]\b|[^A-Za-z])+")


def tour(app):
    """Stops at each screen, once a text of it is shown. It needs keys only, in any language."""
    def visit(keys, text):
        if keys:
            app.press(keys)
        app.expect(f"*{text}*")
        app.settle()
        return text

    def open_puzzle(code, text):
        app.launch_again("--puzzle", code)
        return visit("", text)

    yield visit("", "Crack the hidden code")
    yield visit("ctrl+t", "No Games Yet")
    yield visit("F1", "Instructions")
    yield visit("Escape F10", "About Hunch")
    app.press("Escape")
    app.expect_no("*About Hunch*")
    yield visit("ctrl+question", "Move the dot")
    app.press("Escape")
    app.expect_no("*Move the dot*")
    yield visit("alt+Left", "Crack the hidden code")
    yield visit("ctrl+comma", "Follow System")
    app.press("Escape")
    app.expect_no("*Follow System*")
    yield visit("ctrl+o", "Puzzle code")
    yield visit("x Return", "Cannot Open")
    app.press("Escape")
    app.expect("*Crack the hidden code*")

    app.launch_again("--game", "mastermind")
    yield visit("", "More Options")
    yield visit("shift+Tab shift+Tab shift+Tab space", "Tries")
    yield open_puzzle(PEGS, "Submit guess 1")
    yield visit("b b y y Return r Return", "The row is not full")
    yield visit("ctrl+e", "Look at guess")
    yield visit("ctrl+e", "earned no pins")
    yield visit("ctrl+e", "codes are possible")
    yield visit("ctrl+e", "A Good Guess")
    yield visit("ctrl+p", "Paused")
    yield visit("ctrl+p g g g Return", "You won")
    app.click_after_a_look("*Review*")
    yield visit("", "Possible codes")
    yield visit("Escape ctrl+t", "Guesses Needed")

    app.launch_again("--game", "minehunter")
    yield visit("", "8 mines")
    yield visit("shift+Tab space", "Height")
    yield open_puzzle(HUNT, "Score: 12")
    yield visit("Down space", "Score: 14")
    app.launch_again("--puzzle", SWEEP)
    yield visit("", "Start a New Game?")
    app.press("Escape")
    app.expect("*Score: 14*")
    yield visit("ctrl+e", "Look at")
    yield visit("ctrl+e", "A 0 touches")
    yield visit("Down Down space", "You lost")
    app.click_after_a_look("*Review*")
    yield visit("", "avoidable")
    yield open_puzzle(SWEEP, "Sweep")
    yield visit("o", "chance of a mine")

    for level, text in [("lesson-no-pins", "No Pins"), ("logic-1", "Puzzle 1"),
                        ("trail-1", "Garden Gate")]:
        app.launch_again("--level", level)
        yield visit("", text)


def remove_translated(text):
    while (rest := re.sub(r"⟦[^⟦⟧]*⟧", "", text)) != text:
        text = rest
    return text


def is_misnamed(control):
    if not control.name or TYPE_NAME.fullmatch(control.name):
        return control.find_all(State.FOCUSABLE) == [control]
    return "_" in control.name or re.fullmatch(r"(.+) \1", control.name)


def find_faults(app):
    window, size = app.window(), app.geometry()
    if size["WIDTH"] > SMALLEST[0] or size["HEIGHT"] > SMALLEST[1]:
        yield f"the window is {size['WIDTH']}×{size['HEIGHT']}"

    controls = window.find_all(State.FOCUSABLE)
    # What shows a drop-down's choice claims to take the focus, but never gets it.
    faces = [part for control in controls if control.role in DROP_DOWN_ROLES
             for part in control.walk()[1:]]
    for control in filter(is_misnamed, (each for each in controls if each not in faces)):
        yield f"a {control.role} is named “{control.name}”"

    # A menu may reach past the window.
    if not any(control.name == "About Hunch" for control in controls):
        for control, box in zip(controls, app.find_on_screen(*controls)):
            if box.x < size["X"] or box.x + box.width > size["X"] + size["WIDTH"]:
                yield f"“{control.name}” sticks out, at {box}"


class Screens(TestCase):
    def test_every_control_has_one_name_and_fits_the_smallest_window(self):
        app = self.launch()
        app.resize(*SMALLEST)
        self.assertFalse([f"{screen}: {fault}" for screen in tour(app)
                          for fault in find_faults(app)])

    def test_no_text_bypasses_gettext(self):
        self.desktop.run(sys.executable, "-B", SOURCE_DIR / "tests/po/make_pseudo_locale.py",
                         self.home)
        app = self.launch(env={"HUNCH_LOCALEDIR": str(self.home), "LANGUAGE": "en_XA"})
        texts = {text for _ in tour(app) for text in app.window().read_all_texts()}
        self.assertIn("⟦Main Menu⟧", texts)
        self.assertFalse([text for text in texts if not TOOLKIT_TEXT.fullmatch(text)
                          and re.search("[A-Za-z]", TYPE_NAME.sub("", remove_translated(text)))])


if __name__ == "__main__":
    main()
