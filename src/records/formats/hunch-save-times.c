#include "records/formats/hunch-save-times.h"

#include "records/formats/hunch-format.h"

void
hunch_save_write_move_time (HunchGame *game, guint move, GString *text)
{
  guint64 time_ms = hunch_game_get_move_time (game, move);
  char word[sizeof "@18446744073709551615"];

  if (time_ms == HUNCH_NO_TIME)
    return;

  g_snprintf (word, sizeof word, "@%" G_GUINT64_FORMAT, MIN (time_ms, HUNCH_MAX_ELAPSED_MS));
  g_string_append (text, word);
}

gboolean
hunch_save_read_move_time (HunchGame *game, HunchScanner *scanner)
{
  guint move = hunch_game_get_n_moves (game) - 1;
  guint64 earlier_ms = move > 0 ? hunch_game_get_move_time (game, move - 1) : HUNCH_NO_TIME;
  guint64 time_ms = HUNCH_NO_TIME;

  if (hunch_scanner_take (scanner, "@") &&
      !hunch_scanner_take_uint64 (scanner, HUNCH_MAX_ELAPSED_MS, &time_ms))
    return FALSE;

  hunch_game_set_move_time (game, move, time_ms);
  return earlier_ms == HUNCH_NO_TIME || earlier_ms <= time_ms;
}
