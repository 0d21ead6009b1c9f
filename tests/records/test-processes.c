/* Real processes that play, side by side or until they are killed. With the arguments
 * "play FOLDER SEED GAMES" this program is such a player, and prints "EVENT TIME ID STATE" lines.
 */

#include "sample-games.h"

#include "records/formats/hunch-save.h"

#include <stdio.h>

#define SAVED_WITHIN_US (200 * G_TIME_SPAN_MILLISECOND)
#define ACTION_INTERVAL_US (2 * G_TIME_SPAN_MILLISECOND)
#define MAX_EVENTS_BEFORE_KILL 150
#define FOREVER G_MAXINT

enum
{
  EVENT,
  TIME,
  ID,
  STATE,
};

static const char *program;
static const char *shared_folder;

static HunchGameKind
kind_for_seed (guint64 seed)
{
  return seed % HUNCH_N_GAME_KINDS;
}

/* A click that does nothing is counted, but is no change: it is saved with the next one. */
static char *
digest_state (HunchGame *game)
{
  g_autoptr (GRegex) idle_parts = g_regex_new ("^(clicks|check) .*", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *save = NULL;
  g_autofree char *state = NULL;

  if (game == NULL || hunch_game_is_over (game))
    return g_strdup ("none");

  save = hunch_save_write (game);
  state = g_regex_replace_literal (idle_parts, save, -1, 0, "", 0, NULL);
  return g_compute_checksum_for_string (G_CHECKSUM_MD5, state, -1);
}

static void
report (HunchGame *game, const char *event)
{
  g_autofree char *state = digest_state (game);

  printf ("%s %" G_GINT64_FORMAT " %s %s\n", event, g_get_monotonic_time (),
          game != NULL ? hunch_game_get_id (game) : "none", state);
  fflush (stdout);
}

static int
play (const char *folder, guint64 seed, guint64 n_games)
{
  g_autoptr (HunchRecords) records = hunch_records_new (folder);
  HunchGame *game = hunch_records_load_game (records, kind_for_seed (seed), HUNCH_ORIGIN_FREE);
  HunchRandom random = hunch_random_from_seed (seed);

  report (game, "launched");
  for (guint64 i = 0; i < n_games; i++)
    {
      if (game == NULL)
        game = sample_game_new (kind_for_seed (seed), &random);

      /* A change is told before the records see it, and an end after they have. */
      report (game, "changed");
      g_signal_connect (game, "changed", G_CALLBACK (report), (gpointer) "changed");
      g_signal_connect_after (game, "finished", G_CALLBACK (report), (gpointer) "finished");
      hunch_records_track (records, game);

      while (!hunch_game_is_over (game))
        {
          sample_game_act (game, &random);
          g_main_context_iteration (NULL, FALSE);
          if (n_games == FOREVER)
            g_usleep (ACTION_INTERVAL_US);
        }

      g_clear_object (&game);
    }

  return 0;
}

static GSubprocess *
launch (guint seed, guint n_games)
{
  g_autofree char *seed_text = g_strdup_printf ("%u", seed);
  g_autofree char *games_text = g_strdup_printf ("%u", n_games);

  return g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, program, "play", shared_folder,
                           seed_text, games_text, NULL);
}

static GDataInputStream *
listen_to (GSubprocess *player)
{
  return g_data_input_stream_new (g_subprocess_get_stdout_pipe (player));
}

static gboolean
read_event (GDataInputStream *output, GPtrArray *events)
{
  g_autofree char *line = g_data_input_stream_read_line (output, NULL, NULL, NULL);

  if (line != NULL)
    g_ptr_array_add (events, g_strsplit (line, " ", -1));

  return line != NULL;
}

static void
fail_on_notice (HunchRecords *records, const char *text)
{
  g_test_fail_printf ("%s", text);
}

static HunchRecords *
open_records (void)
{
  HunchRecords *records = hunch_records_new (shared_folder);

  g_signal_connect (records, "notice", G_CALLBACK (fail_on_notice), NULL);
  return records;
}

/* Every game that finished is in the history, with its moves, and none is there twice. */
static void
assert_counted_once (HunchRecords *records, GPtrArray *events)
{
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GListModel) history = load_history (records);
  g_autoptr (HunchStatistics) any = g_list_model_get_item (history, 0);
  GArray *results = any != NULL ? hunch_statistics_get_all_results (any) : NULL;

  for (guint i = 0; results != NULL && i < results->len; i++)
    g_assert_true (g_hash_table_add (ids, g_array_index (results, HunchResult, i).id));

  for (guint i = 0; i < events->len; i++)
    {
      GStrv event = g_ptr_array_index (events, i);
      g_autoptr (HunchGame) game = NULL;

      if (!g_str_equal (event[EVENT], "finished"))
        continue;

      g_assert_true (g_hash_table_contains (ids, event[ID]));
      game = hunch_records_load_finished_game (records, event[ID], NULL);
      g_assert_nonnull (game);
    }
}

/* When the first change that @game lacks was made, or @killed_at if it lacks none. */
static gint64
find_oldest_loss (HunchGame *game, GPtrArray *events, gint64 killed_at)
{
  g_autofree char *state = digest_state (game);
  gint64 lost_at = killed_at;

  for (guint i = events->len; i-- > 0;)
    {
      GStrv event = g_ptr_array_index (events, i);

      if (g_str_equal (event[STATE], state))
        return lost_at;

      g_assert_cmpstr (event[EVENT], !=, "finished");
      lost_at = g_ascii_strtoll (event[TIME], NULL, 10);
    }

  g_assert_not_reached ();
}

/* Returns the age of the oldest change that was lost. */
static gint64
kill_during_play (guint seed, HunchRandom *random)
{
  g_autoptr (GPtrArray) events = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GSubprocess) player = launch (seed, FOREVER);
  g_autoptr (GDataInputStream) output = listen_to (player);
  g_autoptr (HunchRecords) records = open_records ();
  g_autoptr (HunchGame) game = NULL;
  guint n_events = 1 + hunch_random_below (random, MAX_EVENTS_BEFORE_KILL);
  gint64 killed_at;

  while (events->len < n_events)
    g_assert_true (read_event (output, events));

  g_usleep (hunch_random_below (random, ACTION_INTERVAL_US));
  killed_at = g_get_monotonic_time ();
  g_subprocess_force_exit (player);
  g_assert_true (g_subprocess_wait (player, NULL, NULL));
  while (read_event (output, events))
    continue;

  game = hunch_records_load_game (records, kind_for_seed (seed), HUNCH_ORIGIN_FREE);
  assert_counted_once (records, events);
  return killed_at - find_oldest_loss (game, events, killed_at);
}

static void
test_kills (void)
{
  HunchRandom random = hunch_random_from_seed (9);
  guint n_kills = g_test_slow () ? 200 : 10;
  gint64 oldest_loss_us = 0;

  shared_folder = make_folder ();
  for (guint seed = 0; seed < n_kills; seed++)
    {
      gint64 loss_us = kill_during_play (seed, &random);

      oldest_loss_us = MAX (oldest_loss_us, loss_us);
    }

  /* This depends on the disk and on the load, so it is left out of the quick run. */
  g_test_message ("The oldest change lost was %" G_GINT64_FORMAT " µs old", oldest_loss_us);
  if (g_test_slow ())
    g_assert_cmpint (oldest_loss_us, <=, SAVED_WITHIN_US);
}

static void
test_two_writers (void)
{
  const guint n_games = 25;
  g_autoptr (GPtrArray) events = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (HunchRecords) records = NULL;
  GSubprocess *players[2];

  shared_folder = make_folder ();
  records = open_records ();
  players[0] = launch (1, n_games);
  players[1] = launch (3, n_games);
  for (guint i = 0; i < G_N_ELEMENTS (players); i++)
    {
      g_autoptr (GSubprocess) player = players[i];
      g_autoptr (GDataInputStream) output = listen_to (player);

      while (read_event (output, events))
        continue;
      g_assert_true (g_subprocess_wait_check (player, NULL, NULL));
    }

  assert_counted_once (records, events);
  /* The later one may have resumed a game of the earlier, which is still one game. */
  g_assert_cmpuint (count_games (records), >=, 2 * n_games - 1);
}

int
main (int argc, char **argv)
{
  if (argc == 5 && g_str_equal (argv[1], "play"))
    return play (argv[2], g_ascii_strtoull (argv[3], NULL, 10),
                 g_ascii_strtoull (argv[4], NULL, 10));

  program = argv[0];
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/processes/kills", test_kills);
  g_test_add_func ("/processes/two-writers", test_two_writers);

  return g_test_run ();
}
