"""The preferences, and what desktops ask of the window."""

import signal

from PIL import ImageStat

from harness import TestCase, main
from harness.accessibility import State
from playing import cell


def is_dark(app):
    return ImageStat.Stat(app.screenshot().convert("L")).median[0] < 100


class Desktops(TestCase):
    def test_preferences_take_effect_and_are_kept(self):
        app = self.launch()
        app.press("ctrl+comma")
        app.find("Sound", State.CHECKED)
        self.assertFalse(is_dark(app))
        app.click("Dark")
        app.wait_until(lambda: is_dark(app), "the dark style")
        app.click("Question Marks")
        app.find("Question Marks", State.CHECKED)
        app.close()

        app = self.launch("--game", "minehunter")
        app.click("Sweep*")
        app.click("Begin!")
        app.press("f f")
        app.expect(cell((1, 1), "question mark"))
        app.press("ctrl+comma")
        app.expect("Follow System")
        self.assertTrue(is_dark(app))

    def test_a_dark_gtk_theme_is_the_dark_style(self):
        pictures = []
        for env in {"GTK_THEME": "Adwaita:dark"}, {"ADW_DEBUG_COLOR_SCHEME": "prefer-dark"}:
            app = self.launch("--game", "mastermind", env=env)
            app.find("Begin!", State.FOCUSED)
            pictures.append(ImageStat.Stat(app.screenshot()).median)
            app.close()
        self.assertEqual(*pictures)

    def test_no_game_needs_the_svg_library(self):
        # The desktop's own icons may need it.
        app = self.launch(gtk={"gtk-icon-theme-name": "hicolor"})
        for game, move in ("Mastermind", "r"), ("Minehunter", "space"):
            app.click(game)
            app.click("Begin!")
            app.press(move)
            app.click("Back")
            app.find(f"Continue {game}")
        self.assertFalse(app.has_loaded("librsvg"))

    def test_size_and_maximising_outlast_a_hang_up(self):
        # Under nohup Hunch would inherit a deaf ear.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        app = self.launch()
        app.resize(700, 640)
        app.click("Maximize*")
        app.wait_until(lambda: app.geometry()["WIDTH"] == 1280, "a maximised window")
        app.settle()
        app.process.send_signal(signal.SIGHUP)
        app.expect_exit()

        app = self.launch()
        app.wait_until(lambda: app.geometry()["WIDTH"] == 1280, "a maximised window")
        app.click("Maximize*")
        app.wait_until(lambda: (app.geometry()["WIDTH"], app.geometry()["HEIGHT"]) == (700, 640),
                       "the earlier size")

    def test_the_size_is_saved_without_an_exit(self):
        app = self.launch()
        app.resize(720, 600)
        keys = self.home / ".config/glib-2.0/settings/keyfile"
        app.wait_until(lambda: keys.exists() and "window-width=720" in keys.read_text(), "a save")


if __name__ == "__main__":
    main()
