#include "records/statistics/hunch-daily-text.h"

#include "records/formats/hunch-daily.h"
#include "records/statistics/hunch-game-label.h"

#include <glib/gi18n.h>

#define PROGRESS_SQUARES 10

static gboolean
has_result (const HunchDailyStatus *status)
{
  return status->state == HUNCH_DAILY_STATE_WON || status->state == HUNCH_DAILY_STATE_LOST;
}

static char *
add_assisted (const char *text, gboolean assisted)
{
  /* Translators: said of a game in which the player had help, or knew the layout. */
  return g_strjoin (HUNCH_LABEL_SEPARATOR, text, assisted ? _ ("Assisted") : NULL, NULL);
}

char *
hunch_daily_describe_state (const HunchDailyStatus *status)
{
  const char *const states[] = {
    /* Translators: the state of a daily puzzle that has not been begun. */
    [HUNCH_DAILY_STATE_TO_PLAY] = _ ("To play"),
    /* Translators: the state of a daily puzzle that has been begun. */
    [HUNCH_DAILY_STATE_UNDER_WAY] = _ ("Under way"),
    [HUNCH_DAILY_STATE_WON] = C_ ("outcome of one game", "Won"),
    [HUNCH_DAILY_STATE_LOST] = C_ ("outcome of one game", "Lost"),
  };

  return add_assisted (states[status->state], status->assisted);
}

char *
hunch_daily_describe_streak (guint n_days)
{
  if (n_days == 0)
    return NULL;

  return g_strdup_printf (ngettext ("%u day in a row", "%u days in a row", n_days), n_days);
}

static char *
describe_result (const HunchResult *result, guint streak)
{
  g_autofree char *figures = hunch_result_describe (result);
  g_autofree char *text = add_assisted (figures, result->attempt != HUNCH_ATTEMPT_UNAIDED);
  g_autofree char *days = hunch_daily_describe_streak (streak);

  return g_strjoin (HUNCH_LABEL_SEPARATOR, text, days, NULL);
}

char *
hunch_daily_describe_fully (const HunchDailyStatus *status, gboolean is_today)
{
  guint streak = is_today ? status->streak : 0;
  g_autofree char *state = NULL;
  g_autofree char *days = NULL;

  if (has_result (status))
    return describe_result (&status->result, streak);

  state = hunch_daily_describe_state (status);
  days = hunch_daily_describe_streak (streak);
  return g_strjoin (HUNCH_LABEL_SEPARATOR, state, days, NULL);
}

/* Pins say nothing of the code to someone who does not know the guesses. */
static void
draw_pins (HunchMastermindGame *game, GString *text)
{
  guint n_pegs = hunch_mastermind_game_get_settings (game)->rules.n_pegs;
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game, &n_turns);

  for (guint turn = 0; turn < n_turns; turn++)
    {
      guint black = turns[turn].pins.black;
      guint pins = black + turns[turn].pins.white;

      g_string_append_c (text, '\n');
      for (guint i = 0; i < n_pegs; i++)
        g_string_append (text, i < black ? "⚫" : i < pins ? "⚪" : "➖");
    }
}

/* How much was dug, never where. */
static void
draw_progress (HunchMinehunterGame *game, GString *text)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;
  gboolean won = hunch_game_get_state (HUNCH_GAME (game)) == HUNCH_GAME_STATE_WON;
  guint dug = PROGRESS_SQUARES * hunch_minehunter_game_get_n_revealed (game) /
              (hunch_field_size_count_cells (size) - size->n_mines);

  g_string_append_c (text, '\n');
  for (guint i = 0; i < PROGRESS_SQUARES; i++)
    g_string_append (text, i < dug ? "🟫" : "🟩");
  g_string_append (text, won ? "🚩" : "💥");
}

char *
hunch_daily_describe_result (HunchGame *game, guint streak)
{
  g_autofree char *summary = NULL;
  g_autofree char *tag = NULL;
  HunchResult result;
  GString *text;

  g_return_val_if_fail (hunch_game_is_over (game) && hunch_game_get_day (game) != NULL, NULL);

  result = hunch_result_for_game (game);
  summary = describe_result (&result, streak);
  tag = hunch_daily_write_tag (result.setup.kind, hunch_game_get_day (game));
  text = g_string_new (NULL);
  /* Translators: the first line of a result to share. The first %s is the name of the game, the
   * second a date such as 2027-01-31. */
  g_string_printf (text, _ ("Hunch daily puzzle: %s, %s"),
                   hunch_game_kind_get_title (result.setup.kind), hunch_game_get_day (game));
  g_string_append_printf (text, "\n%s", summary);

  if (result.setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    draw_pins (HUNCH_MASTERMIND_GAME (game), text);
  else
    draw_progress (HUNCH_MINEHUNTER_GAME (game), text);

  g_string_append_printf (text, "\n%s", tag);
  return g_string_free (text, FALSE);
}
