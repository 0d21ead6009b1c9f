#include "records/formats/hunch-result.h"

/* Early in the year 9999, the last that a GDateTime can hold. */
#define MAX_FINISHED_AT G_GUINT64_CONSTANT (253370851200)

#define MAX_UTC_OFFSET (25 * 60)

/* A daily puzzle may be finished after midnight, until the end of the next day. */
#define GRACE_DAYS 1

static const char *const attempt_names[] = {
  [HUNCH_ATTEMPT_UNAIDED] = "unaided",
  [HUNCH_ATTEMPT_HELPED] = "helped",
  [HUNCH_ATTEMPT_RETRY] = "retry",
  [HUNCH_ATTEMPT_UNRANKED] = "unranked",
};

static const char *const outcome_names[] = {
  [HUNCH_OUTCOME_WON] = "won",
  [HUNCH_OUTCOME_LOST] = "lost",
  [HUNCH_OUTCOME_ABANDONED] = "abandoned",
};

const char *
hunch_outcome_get_name (HunchOutcome outcome)
{
  return outcome_names[outcome];
}

static guint
count_cracking_guesses (HunchMastermindGame *game)
{
  guint n_pegs = hunch_mastermind_game_get_settings (game)->rules.n_pegs;
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game, &n_turns);

  if (n_turns == 0 || hunch_mastermind_game_get_gave_up (game))
    return 0;

  return turns[n_turns - 1].pins.black == n_pegs ? n_turns : 0;
}

static HunchAttempt
classify_attempt (HunchGame *game)
{
  if (hunch_game_get_retry (game))
    return HUNCH_ATTEMPT_RETRY;

  return hunch_game_get_assisted (game) ? HUNCH_ATTEMPT_HELPED : HUNCH_ATTEMPT_UNAIDED;
}

HunchResult
hunch_result_for_game (HunchGame *game)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  return hunch_result_for_game_at (game, now);
}

HunchResult
hunch_result_for_game_at (HunchGame *game, GDateTime *finished)
{
  gboolean won = hunch_game_get_state (game) == HUNCH_GAME_STATE_WON;
  gboolean daily = hunch_game_get_origin (game) == HUNCH_ORIGIN_DAILY;
  GDate finished_on = hunch_date_from_time (finished);
  HunchResult self = {
    .setup = hunch_setup_for_game (game),
    .outcome = won ? HUNCH_OUTCOME_WON : HUNCH_OUTCOME_LOST,
    .attempt = classify_attempt (game),
    .elapsed_ms = MIN (hunch_game_get_elapsed_ms (game), HUNCH_MAX_ELAPSED_MS),
    .finished_at = CLAMP (g_date_time_to_unix (finished), 0, (gint64) MAX_FINISHED_AT),
    .day = hunch_format_parse_date (daily ? hunch_game_get_day (game) : NULL),
    .utc_offset = (int) (g_date_time_get_utc_offset (finished) / G_TIME_SPAN_MINUTE),
  };

  self.late =
      g_date_valid (&self.day) && g_date_days_between (&self.day, &finished_on) > GRACE_DAYS;
  g_strlcpy (self.id, hunch_game_get_id (game), sizeof self.id);
  if (self.setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    self.score = count_cracking_guesses (HUNCH_MASTERMIND_GAME (game));
  else
    {
      self.score = hunch_minehunter_game_get_score (HUNCH_MINEHUNTER_GAME (game));
      self.probed = hunch_minehunter_game_was_probed (HUNCH_MINEHUNTER_GAME (game));
    }

  return self;
}

int
hunch_result_compare_finish_times (gconstpointer result, gconstpointer other)
{
  guint64 time = ((const HunchResult *) result)->finished_at;
  guint64 other_time = ((const HunchResult *) other)->finished_at;

  return (time > other_time) - (time < other_time);
}

void
hunch_result_write (const HunchResult *self, GString *text)
{
  gsize start = text->len;

  g_string_append_printf (text, "%s %" G_GUINT64_FORMAT " ", self->id, self->finished_at);
  hunch_setup_write (&self->setup, text);
  g_string_append_printf (text, " %s %u %" G_GUINT64_FORMAT, outcome_names[self->outcome],
                          self->score, self->elapsed_ms);
  if (self->attempt != HUNCH_ATTEMPT_UNAIDED)
    g_string_append_printf (text, " %s", attempt_names[self->attempt]);
  if (self->probed)
    g_string_append (text, " probed");
  if (g_date_valid (&self->day))
    {
      g_autofree char *day = hunch_format_date (&self->day);

      g_string_append_printf (text, " daily %s%s", day, self->late ? " late" : "");
      if (self->utc_offset != HUNCH_UTC_OFFSET_UNKNOWN)
        g_string_append_printf (text, " utc%+d", self->utc_offset);
    }

  hunch_format_seal (text, start);
}

static gboolean
read_daily (HunchResult *self, HunchScanner *line)
{
  gboolean is_east;
  guint64 minutes;

  if (!hunch_format_take_date (line, &self->day))
    return FALSE;

  self->late = hunch_scanner_take (line, "late");
  is_east = hunch_scanner_take (line, "utc+");
  if (!is_east && !hunch_scanner_take (line, "utc-"))
    return TRUE;
  if (!hunch_scanner_take_uint64 (line, MAX_UTC_OFFSET, &minutes))
    return FALSE;

  self->utc_offset = is_east ? (int) minutes : -(int) minutes;
  return TRUE;
}

gboolean
hunch_result_read (HunchResult *self, HunchScanner line)
{
  guint attempt = HUNCH_ATTEMPT_UNAIDED;
  guint outcome;

  *self = (HunchResult){ .utc_offset = HUNCH_UTC_OFFSET_UNKNOWN };
  if (!hunch_format_unseal (&line) || !hunch_format_take_id (&line, self->id) ||
      !hunch_scanner_take_uint64 (&line, MAX_FINISHED_AT, &self->finished_at) ||
      !hunch_setup_scan (&self->setup, &line) ||
      !hunch_scanner_take_one_of (&line, outcome_names, G_N_ELEMENTS (outcome_names), &outcome) ||
      !hunch_scanner_take_uint (&line, &self->score) ||
      !hunch_scanner_take_uint64 (&line, HUNCH_MAX_ELAPSED_MS, &self->elapsed_ms))
    return FALSE;

  if (self->setup.kind == HUNCH_GAME_KIND_MASTERMIND &&
      self->score > self->setup.mastermind.n_tries)
    return FALSE;

  hunch_scanner_take_one_of (&line, attempt_names, G_N_ELEMENTS (attempt_names), &attempt);
  self->outcome = outcome;
  self->attempt = attempt;
  self->probed = hunch_scanner_take (&line, "probed");
  if (hunch_scanner_take (&line, "daily") && !read_daily (self, &line))
    return FALSE;

  return hunch_scanner_is_done (&line);
}
