#include "records/formats/hunch-save.h"

#include "records/formats/hunch-save-private.h"

const HunchFormat hunch_save_format = { "game", 2 };

static const char *const origin_names[] = {
  [HUNCH_ORIGIN_FREE] = "random", [HUNCH_ORIGIN_PUZZLE] = "puzzle",
  [HUNCH_ORIGIN_DAILY] = "daily", [HUNCH_ORIGIN_LEVEL] = "level",
  [HUNCH_ORIGIN_MATCH] = "match", [HUNCH_ORIGIN_PRACTICE] = "practice",
};

static const char *const state_names[] = {
  [HUNCH_GAME_STATE_READY] = "ready",
  [HUNCH_GAME_STATE_PLAYING] = "playing",
  [HUNCH_GAME_STATE_WON] = "won",
  [HUNCH_GAME_STATE_LOST] = "lost",
};

static void
write_progress (HunchGame *game, GString *text)
{
  g_string_append_printf (text, "state %s\norigin %s\n", state_names[hunch_game_get_state (game)],
                          origin_names[hunch_game_get_origin (game)]);
  if (hunch_game_get_day (game) != NULL)
    g_string_append_printf (text, "day %s\n", hunch_game_get_day (game));
  if (hunch_game_get_level (game) != NULL)
    g_string_append_printf (text, "level %s position %u slips %u\n", hunch_game_get_level (game),
                            hunch_game_get_lesson_place (game).position,
                            hunch_game_get_lesson_place (game).n_slips);

  g_string_append_printf (text, "clock %" G_GUINT64_FORMAT "\n",
                          MIN (hunch_game_get_elapsed_ms (game), HUNCH_MAX_ELAPSED_MS));
  if (hunch_game_get_retry (game))
    g_string_append (text, "retry\n");
  if (hunch_game_get_assisted (game))
    g_string_append (text, "assisted\n");
  if (hunch_game_get_paused (game))
    g_string_append (text, "paused\n");
}

char *
hunch_save_write (HunchGame *game)
{
  HunchSetup setup = hunch_setup_for_game (game);
  GString *text = g_string_new (NULL);

  hunch_format_write_header (&hunch_save_format, text);
  g_string_append_printf (text, "id %s\nsetup ", hunch_game_get_id (game));
  hunch_setup_write (&setup, text);
  g_string_append_c (text, '\n');

  if (setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    hunch_save_write_mastermind (HUNCH_MASTERMIND_GAME (game), text);
  else
    hunch_save_write_minehunter (HUNCH_MINEHUNTER_GAME (game), text);

  write_progress (game, text);
  g_string_append (text, "check");
  hunch_format_seal (text, 0);
  return g_string_free (text, FALSE);
}

static gboolean
read_state (HunchGame *game, HunchScanner *scanner)
{
  guint state;

  if (!hunch_scanner_take (scanner, "state") ||
      !hunch_scanner_take_one_of (scanner, state_names, G_N_ELEMENTS (state_names), &state))
    return FALSE;

  /* A peg that was placed and taken away again starts a game, but leaves nothing to replay. */
  if (state == HUNCH_GAME_STATE_PLAYING && hunch_game_get_state (game) == HUNCH_GAME_STATE_READY)
    hunch_game_commit (game, HUNCH_GAME_STATE_PLAYING);

  return hunch_game_get_state (game) == state;
}

static gboolean
read_origin (HunchGame *game, HunchScanner *scanner)
{
  g_autofree char *day = NULL;
  guint origin = HUNCH_ORIGIN_FREE;
  GDate date;

  if (!hunch_scanner_take (scanner, "origin"))
    return FALSE;

  /* Version 1 gave a retry in place of its origin. */
  if (hunch_scanner_take (scanner, "retry"))
    hunch_game_mark_retry (game);
  else if (!hunch_scanner_take_one_of (scanner, origin_names, G_N_ELEMENTS (origin_names), &origin))
    return FALSE;

  hunch_game_set_origin (game, origin);
  if (!hunch_scanner_take (scanner, "day"))
    return origin != HUNCH_ORIGIN_DAILY;
  if (!hunch_format_take_date (scanner, &date))
    return FALSE;

  day = hunch_format_date (&date);
  hunch_game_set_origin (game, HUNCH_ORIGIN_DAILY);
  hunch_game_set_day (game, day);
  return TRUE;
}

/* The ID is safe in a file name. */
static gboolean
read_level (HunchGame *game, HunchScanner *scanner)
{
  char id[HUNCH_LEVEL_ID_SIZE];
  HunchLessonPlace place;

  if (!hunch_scanner_take (scanner, "level"))
    return TRUE;
  if (!hunch_scanner_take_word (scanner, id, sizeof id) ||
      id[strspn (id, G_CSET_a_2_z G_CSET_DIGITS "-")] != '\0' ||
      !hunch_scanner_take (scanner, "position") ||
      !hunch_scanner_take_uint (scanner, &place.position) ||
      !hunch_scanner_take (scanner, "slips") || !hunch_scanner_take_uint (scanner, &place.n_slips))
    return FALSE;

  hunch_game_set_level (game, id);
  hunch_game_set_lesson_place (game, place);
  return TRUE;
}

static gboolean
read_progress (HunchGame *game, HunchScanner *scanner)
{
  guint64 elapsed_ms;

  if (!read_state (game, scanner) || !read_origin (game, scanner) || !read_level (game, scanner) ||
      !hunch_scanner_take (scanner, "clock") ||
      !hunch_scanner_take_uint64 (scanner, HUNCH_MAX_ELAPSED_MS, &elapsed_ms))
    return FALSE;

  hunch_game_set_elapsed_ms (game, elapsed_ms);
  if (hunch_scanner_take (scanner, "retry"))
    hunch_game_mark_retry (game);
  if (hunch_scanner_take (scanner, "assisted"))
    hunch_game_mark_assisted (game);
  hunch_game_set_paused (game, hunch_scanner_take (scanner, "paused"));
  return TRUE;
}

static gboolean
read_id (HunchScanner *scanner, char id[HUNCH_ID_SIZE])
{
  return hunch_format_take_header (&hunch_save_format, scanner) != 0 &&
         hunch_scanner_take (scanner, "id") && hunch_format_take_id (scanner, id);
}

HunchGame *
hunch_save_read (const char *text, gsize length)
{
  HunchScanner scanner = hunch_scanner_for_text (text, length);
  g_autoptr (HunchGame) game = NULL;
  char id[HUNCH_ID_SIZE];
  HunchSetup setup;

  if (!hunch_format_unseal (&scanner) || !read_id (&scanner, id) ||
      !hunch_scanner_take (&scanner, "setup") || !hunch_setup_scan (&setup, &scanner))
    return NULL;

  if (setup.kind == HUNCH_GAME_KIND_MASTERMIND)
    game = hunch_save_read_mastermind (&setup.mastermind, &scanner);
  else
    game = hunch_save_read_minehunter (setup.minehunter, &scanner);

  if (game == NULL || !read_progress (game, &scanner) || !hunch_scanner_take (&scanner, "check") ||
      !hunch_scanner_is_done (&scanner))
    return NULL;

  hunch_game_set_id (game, id);
  return g_steal_pointer (&game);
}

gboolean
hunch_save_has_id (const char *text, gsize length, const char *id)
{
  HunchScanner scanner = hunch_scanner_for_text (text, length);
  char saved_id[HUNCH_ID_SIZE];

  return read_id (&scanner, saved_id) && g_str_equal (saved_id, id);
}
