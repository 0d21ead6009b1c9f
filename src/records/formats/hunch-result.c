#include "records/formats/hunch-result.h"

/* Early in the year 9999, the last that a GDateTime can hold. */
#define MAX_FINISHED_AT G_GUINT64_CONSTANT (253370851200)

static const char *const outcome_names[] = {
  [HUNCH_OUTCOME_WON] = "won",
  [HUNCH_OUTCOME_LOST] = "lost",
  [HUNCH_OUTCOME_ABANDONED] = "abandoned",
};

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

HunchResult
hunch_result_for_game (HunchGame *game)
{
  gboolean won = hunch_game_get_state (game) == HUNCH_GAME_STATE_WON;
  gboolean daily =
      hunch_game_get_origin (game) == HUNCH_ORIGIN_DAILY && !hunch_game_get_retry (game);
  HunchResult self = {
    .setup = hunch_setup_for_game (game),
    .outcome = won ? HUNCH_OUTCOME_WON : HUNCH_OUTCOME_LOST,
    .ranked = hunch_game_is_ranked (game),
    .elapsed_ms = MIN (hunch_game_get_elapsed_ms (game), HUNCH_MAX_ELAPSED_MS),
    .finished_at = MAX (g_get_real_time (), 0) / G_USEC_PER_SEC,
    .day = hunch_format_parse_date (daily ? hunch_game_get_day (game) : NULL),
  };

  g_strlcpy (self.id, hunch_game_get_id (game), sizeof self.id);
  if (self.setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    self.score = count_cracking_guesses (HUNCH_MASTERMIND_GAME (game));
  else
    self.score = hunch_minehunter_game_get_score (HUNCH_MINEHUNTER_GAME (game));

  return self;
}

void
hunch_result_write (const HunchResult *self, GString *text)
{
  gsize start = text->len;

  g_string_append_printf (text, "%s %" G_GUINT64_FORMAT " ", self->id, self->finished_at);
  hunch_setup_write (&self->setup, text);
  g_string_append_printf (text, " %s %u %" G_GUINT64_FORMAT, outcome_names[self->outcome],
                          self->score, self->elapsed_ms);
  if (!self->ranked)
    g_string_append (text, " unranked");
  if (g_date_valid (&self->day))
    {
      g_autofree char *day = hunch_format_date (&self->day);

      g_string_append_printf (text, " daily %s", day);
    }

  hunch_format_seal (text, start);
}

gboolean
hunch_result_read (HunchResult *self, HunchScanner line)
{
  guint outcome;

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

  self->outcome = outcome;
  self->ranked = !hunch_scanner_take (&line, "unranked");
  g_date_clear (&self->day, 1);
  if (hunch_scanner_take (&line, "daily") && !hunch_format_take_date (&line, &self->day))
    return FALSE;

  return hunch_scanner_is_done (&line);
}
