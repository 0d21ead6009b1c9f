#include "config.h"

#include "ui/feedback/hunch-standing-text.h"

#include "records/statistics/hunch-daily-text.h"
#include "records/statistics/hunch-game-label.h"

#include <glib/gi18n.h>

char *
hunch_standing_describe (const HunchStanding *standing, HunchGame *game)
{
  GDate day = hunch_format_parse_date (hunch_game_get_day (game));
  GString *text = g_string_new (NULL);

  if (g_date_valid (&day))
    {
      g_autofree char *title = hunch_day_describe_puzzle (&day);
      g_autofree char *streak = hunch_daily_describe_streak (standing->streak);

      g_string_append (text, title);
      if (streak != NULL)
        g_string_append_printf (text, HUNCH_LABEL_SEPARATOR "%s", streak);
    }

  if (standing->bests.has_any && standing->record != HUNCH_RECORD_BEST)
    {
      g_autofree char *best = hunch_result_describe_figures (&standing->bests.best);

      g_string_append (text, text->len > 0 ? "\n" : "");
      /* Translators: %s is the player's best result, such as "4 guesses · 0:32". */
      g_string_append_printf (text, _ ("Best: %s"), best);
    }

  return g_string_free (text, FALSE);
}

const char *
hunch_record_announce (HunchRecord record)
{
  if (record == HUNCH_RECORD_NONE)
    return NULL;

  /* Translators: the player has just set a personal record. */
  return record == HUNCH_RECORD_BEST ? _ ("New best!") : _ ("New best time!");
}
