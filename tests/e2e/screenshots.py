"""Takes the README's screenshots; build-aux/take-screenshots runs it."""

import sys
from pathlib import Path

from harness import App, Desktop
from harness.puzzles import mastermind_code, minehunter_code
from playing import cell, guess, walk

FIELD = """
    o.....*.
    ...*....
    ........
    .*...*..
    ........
    ...*...*
    *.......
    .....*..
"""
REVEALS = [(1, 2), (1, 3), (2, 3), (2, 2), (2, 1), (3, 1), (3, 2), (3, 3), (3, 4), (4, 3), (4, 4),
           (1, 4), (1, 5), (2, 5), (2, 6), (3, 6), (5, 3), (5, 4), (5, 5), (3, 5)]
FLAGS = [(2, 4), (4, 2), (4, 6)]


def take(app: App, path: Path) -> None:
    app.xdotool("mousemove", 0, 0)
    window = app.screenshot()
    # Without a compositor, GTK draws a flat border where the shadow would be.
    border = (window.width - app.window().box.width) // 2
    picture = window.crop((border, border, window.width - border, window.height - border))
    picture.save(path, optimize=True)


def play_mastermind(app: App) -> None:
    app.launch_again("--puzzle", mastermind_code("gmcg"))
    app.expect("Submit guess 1")
    guess(app, "rrbg", "ymyc", "mgbc")
    for step in "Look at*", "*Next*":
        app.press("ctrl+e")
        app.expect(step)


def play_minehunter(app: App) -> None:
    app.launch_again("--puzzle", minehunter_code(FIELD))
    app.expect(cell((1, 1)))
    hunter = (1, 1)
    for key, places in [("f", FLAGS), ("space", REVEALS)]:
        for place in places:
            app.press(f"{walk(hunter, place)} {key}")
            hunter = place
    app.expect(cell(hunter, "2 mines nearby"))


def open_level(app: App, level: str, title: str) -> None:
    app.launch_again("--level", level)
    app.expect(f"*{title}*")


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with Desktop() as desktop:
        app = App(desktop, desktop.folder / "home",
                  gtk={"gtk-decoration-layout": ":close", "gtk-font-name": "Cantarell 11"})
        desktop.callback(app.close)
        app.expect("Mastermind")
        take(app, folder / "home.png")
        play_mastermind(app)
        take(app, folder / "mastermind.png")
        play_minehunter(app)
        take(app, folder / "minehunter.png")
        open_level(app, "logic-30", "Puzzle 30")
        take(app, folder / "logic-puzzle.png")
        open_level(app, "trail-12", "Lagoon")
        take(app, folder / "trail.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
