"""The daily puzzles: the home page's row, sharing, the calendar and midnight."""

import datetime

from harness import TestCase, main
from harness.accessibility import State
from harness.puzzles import read_mines, read_secret
from playing import COPYING, guess

DAY = datetime.timedelta(days=1)


def zone_at(time_of_day):
    """A time zone in which it is now that time, and the date there."""
    now = datetime.datetime.now(datetime.timezone.utc)
    ahead = time_of_day - datetime.timedelta(hours=now.hour, minutes=now.minute, seconds=now.second)
    return {"TZ": f"ZONE{'-' if ahead.days >= 0 else '+'}{abs(ahead)}"}, now.date()


def name(day, today):
    return f"{day.day} {day:%b}" + ("" if day.year == today.year else f" {day.year}")


class Daily(TestCase):
    def test_a_finished_daily_is_shared_and_reopened(self):
        zone, today = zone_at(DAY / 2)
        date = name(today, today)
        app = self.launch(env=COPYING | zone)
        self.assertEqual(app.find("Daily puzzle: Mastermind").description, f"{date} · To play")
        app.click("Daily puzzle: Mastermind")
        app.expect(f"*Daily Puzzle · {date}")
        guess(app, read_secret(app, "mastermind-daily"))
        app.expect("New best!", "*1 day in a row")
        app.click_after_a_look("Share")
        app.expect("Copied to the clipboard.")
        result = self.desktop.read_clipboard()
        self.assertRegex(result, f"^Hunch daily puzzle: Mastermind, {today}")
        self.assertNotRegex(result, "red|blue|green|yellow|magenta|cyan|HUNCH1")

        app.press("alt+Left")
        self.assertEqual(app.find("Daily puzzle: Mastermind").description,
                         f"{date} · Won · 1 day in a row")
        app.launch_again("--puzzle", result)
        app.expect("You won*", "Share", "Review", "*1 day in a row*Best: 1 guess*")
        app.expect_no("New best!")

    def test_the_calendar_opens_a_past_day(self):
        zone, today = zone_at(DAY / 2)
        yesterday = name(today - DAY, today)
        app = self.launch(env=zone)
        app.click("Daily puzzle: Minehunter")
        app.expect("Hunt · 9×9 · 10 mines · No guessing*")
        self.assertEqual(len(read_mines(app, "minehunter-daily")), 10)
        app.press("alt+Left")

        app.click_after_a_look("Calendar")
        app.find(f"{name(today, today)} · Mastermind: To play · Minehunter: To play", State.FOCUSED)
        app.press("Left Return Return")
        app.expect(f"*Daily Puzzle · {yesterday}")
        app.press("r alt+Left")
        app.expect(f"{yesterday} · Mastermind: Under way · Minehunter: To play")
        app.press("alt+Left")
        app.click_after_a_look(f"Daily Puzzle · {yesterday}*")
        app.expect("Guess 1, peg 1: red")
        app.press("BackSpace")
        guess(app, read_secret(app, "mastermind-daily"))
        app.expect("You won*")
        app.press("alt+Left")
        app.expect("Daily puzzle: Mastermind")
        app.expect_no("*in a row")

    def test_the_home_page_follows_midnight(self):
        zone, today = zone_at(DAY - datetime.timedelta(seconds=3))
        app = self.launch(env=zone)
        app.expect(f"{name(today + DAY, today + DAY)} · To play")


if __name__ == "__main__":
    main()
