/* No value can hold a comma, a quote or a line break, so none is quoted. */

#include "records/formats/hunch-csv.h"

#define HEADER                                                                                     \
  "finished,game,setup,outcome,assisted,guesses,points,seconds,daily,skill,luck,missed,id"
#define ROW_END "\r\n"
#define MS_PER_SECOND 1000

static void
add_number (GString *text, gboolean is_known, guint number)
{
  if (is_known)
    g_string_append_printf (text, "%u", number);
  g_string_append_c (text, ',');
}

static void
add_missed (GString *text, const HunchResult *result)
{
  const char *separator = "";

  for (guint kind = 0; kind < HUNCH_MAX_DEDUCTION_KINDS; kind++)
    {
      const char *name = hunch_deduction_kind_get_name (result->setup.kind, kind);

      if (name == NULL || result->rating.n_missed[kind] == 0)
        continue;

      g_string_append_printf (text, "%s%s=%u", separator, name, result->rating.n_missed[kind]);
      separator = " ";
    }
}

static void
add_row (GString *text, const HunchResult *result)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local ((gint64) result->finished_at);
  g_autofree char *finished = g_date_time_format (time, "%Y-%m-%dT%H:%M:%S%:z");
  g_autofree char *day = g_date_valid (&result->day) ? hunch_format_date (&result->day) : NULL;
  gboolean is_rated = result->rating.state == HUNCH_RATING_STATE_RATED;
  HunchGameKind kind = result->setup.kind;

  g_string_append_printf (text, "%s,%s,", finished, hunch_game_kind_get_name (kind));
  hunch_setup_write (&result->setup, text);
  g_string_append_printf (text, ",%s,%s,", hunch_outcome_get_name (result->outcome),
                          result->attempt == HUNCH_ATTEMPT_UNAIDED ? "no" : "yes");
  add_number (text, kind == HUNCH_GAME_KIND_MASTERMIND && result->score > 0, result->score);
  add_number (text, hunch_setup_keeps_score (&result->setup), result->score);
  g_string_append_printf (text, "%" G_GUINT64_FORMAT ".%03u,%s,",
                          result->elapsed_ms / MS_PER_SECOND,
                          (guint) (result->elapsed_ms % MS_PER_SECOND), day != NULL ? day : "");
  add_number (text, is_rated, result->rating.skill);
  add_number (text, is_rated, result->rating.luck);
  add_missed (text, result);
  g_string_append_printf (text, ",%s" ROW_END, result->id);
}

GBytes *
hunch_csv_from_results (GArray *results)
{
  GString *text = g_string_new (HEADER ROW_END);

  for (guint i = 0; i < results->len; i++)
    add_row (text, &g_array_index (results, HunchResult, i));

  return g_string_free_to_bytes (text);
}
