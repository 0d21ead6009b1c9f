#include "records/statistics/hunch-daily.h"

#include "minehunter/solver/hunch-generator.h"
#include "records/statistics/hunch-game-label.h"

#include <glib/gi18n.h>

#define PROGRESS_SQUARES 10

GDate
hunch_daily_get_today (void)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return hunch_date_from_time (now);
}

static HunchGame *
new_mastermind (HunchRandom *random)
{
  HunchMastermindSettings settings =
      hunch_mastermind_settings_for_level (HUNCH_LEVEL_REGULAR, HUNCH_PIN_RULE_ORIGINAL);
  HunchCode secret = hunch_code_random (&settings.rules, random);

  return HUNCH_GAME (hunch_mastermind_game_new (&settings, &secret));
}

static HunchGame *
new_minehunter (HunchRandom *random)
{
  HunchMinehunterSettings settings = {
    .size = hunch_field_preset_get_size (HUNCH_FIELD_PRESET_BEGINNER),
    .style = HUNCH_STYLE_HUNT,
    .no_guess = TRUE,
  };
  guint first_cell = hunch_random_below (random, hunch_field_size_count_cells (&settings.size));
  g_autoptr (HunchField) field = NULL;

  /* The generator bounds its work, which at this density is all but always enough. */
  while (field == NULL)
    field = hunch_generate_no_guess (&settings.size, first_cell, random, NULL, NULL);

  return HUNCH_GAME (hunch_minehunter_game_new_puzzle (&settings, field, first_cell));
}

HunchGame *
hunch_daily_new_game (HunchGameKind kind, const GDate *day)
{
  g_autofree char *date = hunch_format_date (day);
  g_autofree char *seed = g_strjoin (" ", hunch_game_kind_get_name (kind), date, NULL);
  HunchRandom random = hunch_random_from_text (seed);
  HunchGame *game =
      kind == HUNCH_GAME_KIND_MASTERMIND ? new_mastermind (&random) : new_minehunter (&random);

  hunch_game_set_origin (game, HUNCH_ORIGIN_DAILY);
  hunch_game_set_day (game, date);
  return game;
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
hunch_daily_describe_result (HunchGame *game)
{
  g_autofree char *summary = NULL;
  HunchResult result;
  GString *text;

  g_return_val_if_fail (hunch_game_is_over (game) && hunch_game_get_day (game) != NULL, NULL);

  result = hunch_result_for_game (game);
  summary = hunch_result_describe (&result);
  text = g_string_new (NULL);
  /* Translators: the first line of a result to share. The first %s is the name of the game, the
   * second a date such as 2027-01-31. */
  g_string_printf (text, _ ("Hunch daily puzzle: %s, %s"),
                   hunch_game_kind_get_title (result.setup.kind), hunch_game_get_day (game));
  g_string_append_printf (text, "\n%s", summary);
  if (result.attempt != HUNCH_ATTEMPT_UNAIDED)
    /* Translators: said of a game in which the player had help, or knew the layout. */
    g_string_append_printf (text, HUNCH_LABEL_SEPARATOR "%s", _ ("Assisted"));

  if (result.setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    draw_pins (HUNCH_MASTERMIND_GAME (game), text);
  else
    draw_progress (HUNCH_MINEHUNTER_GAME (game), text);

  return g_string_free (text, FALSE);
}
