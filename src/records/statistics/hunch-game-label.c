#include "records/statistics/hunch-game-label.h"

#include <glib/gi18n.h>
#include <locale.h>

#define MS_PER_SECOND 1000
#define MS_PER_HUNDREDTH 10
#define SECONDS_PER_MINUTE 60
#define MINUTES_PER_HOUR 60

const char *
hunch_game_kind_get_title (HunchGameKind kind)
{
  return kind == HUNCH_GAME_KIND_MASTERMIND ? _ ("Mastermind") : _ ("Minehunter");
}

/* A label is a list of facts, each whole in itself. */
G_GNUC_PRINTF (2, 3)
static void
add_fact (GString *label, const char *format, ...)
{
  va_list arguments;

  if (label->len > 0)
    g_string_append (label, HUNCH_LABEL_SEPARATOR);

  va_start (arguments, format);
  g_string_append_vprintf (label, format, arguments);
  va_end (arguments);
}

const char *
hunch_pin_rule_get_title (HunchPinRule rule)
{
  /* Translators: the two rules by which a guess earns its pins. Classic is the board game's. */
  return rule == HUNCH_PIN_RULE_ORIGINAL ? _ ("Original pins") : _ ("Classic pins");
}

static void
describe_mastermind (const HunchMastermindSettings *settings, GString *label)
{
  const char *const levels[] = {
    [HUNCH_LEVEL_EASY] = _ ("Easy"),
    [HUNCH_LEVEL_REGULAR] = _ ("Regular"),
    [HUNCH_LEVEL_DIFFICULT] = _ ("Difficult"),
  };
  const HunchCodeRules *rules = &settings->rules;
  HunchLevel level = hunch_mastermind_settings_get_level (settings);

  if (level != HUNCH_LEVEL_CUSTOM)
    {
      add_fact (label, "%s", levels[level]);
    }
  else
    {
      /* Translators: the length of a Mastermind code. */
      add_fact (label, ngettext ("%u peg", "%u pegs", rules->n_pegs), rules->n_pegs);
      /* Translators: how many colours a Mastermind game has. */
      add_fact (label, ngettext ("%u colour", "%u colours", rules->n_colors), rules->n_colors);
      /* Translators: how many guesses the player may make. */
      add_fact (label, ngettext ("%u try", "%u tries", settings->n_tries), settings->n_tries);
    }

  if (!rules->repeats)
    /* Translators: no colour comes twice in the code. */
    add_fact (label, _ ("No repeats"));

  add_fact (label, "%s", hunch_pin_rule_get_title (rules->pin_rule));

  if (settings->player_hides)
    add_fact (label, _ ("You hide the code"));
}

static void
describe_minehunter (const HunchMinehunterSettings *settings, GString *label)
{
  const HunchFieldSize *size = &settings->size;

  /* Translators: the two styles of Minehunter. Hunt is the walking game, Sweep the traditional one.
   */
  add_fact (label, "%s", settings->style == HUNCH_STYLE_HUNT ? _ ("Hunt") : _ ("Sweep"));
  /* Translators: the width and the height of a minefield. */
  add_fact (label, _ ("%u×%u"), size->width, size->height);
  /* Translators: how many mines a field has. */
  add_fact (label, ngettext ("%u mine", "%u mines", size->n_mines), size->n_mines);
  if (settings->no_guess)
    /* Translators: the field can be cleared by deduction alone. */
    add_fact (label, _ ("No guessing"));
}

char *
hunch_setup_describe (const HunchSetup *setup)
{
  GString *label = g_string_new (NULL);

  if (setup->kind == HUNCH_GAME_KIND_MASTERMIND)
    describe_mastermind (&setup->mastermind, label);
  else
    describe_minehunter (&setup->minehunter, label);

  return g_string_free (label, FALSE);
}

char *
hunch_game_describe (HunchGame *game)
{
  HunchSetup setup = hunch_setup_for_game (game);
  g_autofree char *settings = hunch_setup_describe (&setup);
  GString *label = g_string_new (settings);
  GDate day = hunch_format_parse_date (hunch_game_get_day (game));

  /* Given rows make the number of tries meaningless, and the rule matter all the more. */
  if (HUNCH_IS_MASTERMIND_GAME (game) &&
      hunch_mastermind_game_get_n_given (HUNCH_MASTERMIND_GAME (game)) > 0)
    g_string_assign (label, hunch_pin_rule_get_title (setup.mastermind.rules.pin_rule));

  if (g_date_valid (&day))
    {
      g_autofree char *puzzle = hunch_day_describe_puzzle (&day);

      add_fact (label, "%s", puzzle);
    }

  return g_string_free (label, FALSE);
}

char *
hunch_result_describe_figures (const HunchResult *result)
{
  g_autofree char *time = hunch_setup_format_time (&result->setup, result->elapsed_ms);
  GString *label = g_string_new (NULL);
  guint score = result->score;

  if (result->setup.kind == HUNCH_GAME_KIND_MASTERMIND && score > 0)
    /* Translators: how many guesses it took to crack the code. */
    add_fact (label, ngettext ("%u guess", "%u guesses", score), score);
  else if (hunch_setup_keeps_score (&result->setup))
    /* Translators: the score of a game of Minehunter. */
    add_fact (label, ngettext ("%u point", "%u points", score), score);

  add_fact (label, "%s", time);
  return g_string_free (label, FALSE);
}

char *
hunch_result_describe (const HunchResult *result)
{
  g_autofree char *figures = hunch_result_describe_figures (result);
  GString *label = g_string_new (NULL);

  if (result->outcome == HUNCH_OUTCOME_WON)
    add_fact (label, "%s", C_ ("outcome of one game", "Won"));
  /* Only the computer cracks a code in a game that the player does not win. */
  else if (hunch_setup_is_hiding (&result->setup) && result->score > 0)
    add_fact (label, "%s", _ ("Code cracked"));
  else if (result->outcome == HUNCH_OUTCOME_LOST)
    add_fact (label, "%s", C_ ("outcome of one game", "Lost"));
  else
    /* Translators: the player started another game instead of finishing this one. */
    add_fact (label, "%s", C_ ("outcome of one game", "Abandoned"));

  add_fact (label, "%s", figures);
  return g_string_free (label, FALSE);
}

char *
hunch_format_duration (guint64 ms)
{
  guint64 all_minutes = ms / MS_PER_SECOND / SECONDS_PER_MINUTE;
  guint seconds = ms / MS_PER_SECOND % SECONDS_PER_MINUTE;
  guint minutes = all_minutes % MINUTES_PER_HOUR;
  guint64 hours = all_minutes / MINUTES_PER_HOUR;

  if (hours == 0)
    return g_strdup_printf ("%u:%02u", minutes, seconds);

  return g_strdup_printf ("%" G_GUINT64_FORMAT ":%02u:%02u", hours, minutes, seconds);
}

char *
hunch_setup_format_time (const HunchSetup *setup, guint64 ms)
{
  g_autofree char *whole = hunch_format_duration (ms);

  if (setup->kind != HUNCH_GAME_KIND_MINEHUNTER || hunch_setup_keeps_score (setup))
    return g_steal_pointer (&whole);

  return g_strdup_printf ("%s%s%02u", whole, localeconv ()->decimal_point,
                          (guint) (ms % MS_PER_SECOND / MS_PER_HUNDREDTH));
}

char *
hunch_day_format (const GDate *day, const char *format)
{
  g_autoptr (GDateTime) time = g_date_time_new_utc (g_date_get_year (day), g_date_get_month (day),
                                                    g_date_get_day (day), 0, 0, 0);

  return g_date_time_format (time, format);
}

char *
hunch_day_describe (const GDate *day)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  if (g_date_get_year (day) == g_date_time_get_year (now))
    /* Translators: a day of this year, such as "31 Jan", as for g_date_time_format().
     * xgettext:no-c-format */
    return hunch_day_format (day, _ ("%-d %b"));

  /* Translators: a date such as "31 Jan 2027", as for g_date_time_format().
   * xgettext:no-c-format */
  return hunch_day_format (day, _ ("%-d %b %Y"));
}

char *
hunch_day_describe_puzzle (const GDate *day)
{
  g_autofree char *date = hunch_day_describe (day);

  return g_strconcat (_ ("Daily Puzzle"), HUNCH_LABEL_SEPARATOR, date, NULL);
}
