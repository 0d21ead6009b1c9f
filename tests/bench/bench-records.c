/* Times the records with a long history, in wall-clock time. */

#include "../records/sample-games.h"

#include <stdio.h>
#include <stdlib.h>

#define N_GAMES 100000
#define N_RUNS 9
#define FRAME_MS 16.0
#define OPENING_TARGET_MS 200.0

static int
compare_times (const void *a, const void *b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

/* Returns whether the median is within the target. */
static gboolean
measure (const char *name,
         gint64 (*work) (const char *folder),
         const char *folder,
         double target_ms)
{
  const guint middle = N_RUNS / 2;
  gint64 times[N_RUNS];
  double median_ms;

  for (guint i = 0; i < N_RUNS; i++)
    times[i] = work (folder);

  qsort (times, N_RUNS, sizeof times[0], compare_times);
  median_ms = (double) times[middle] / G_TIME_SPAN_MILLISECOND;
  printf ("%-44s %8.2f ms  target %.0f ms%s\n", name, median_ms, target_ms,
          median_ms > target_ms ? "  MISSED" : "");
  return median_ms <= target_ms;
}

static gint64
start_up (const char *folder)
{
  gint64 start = g_get_monotonic_time ();
  g_autoptr (HunchRecords) records = hunch_records_new (folder);
  GDate today = hunch_daily_get_today ();

  for (HunchGameKind kind = 0; kind < HUNCH_N_GAME_KINDS; kind++)
    {
      g_assert_null (hunch_records_load_last_game (records, kind));
      hunch_records_get_daily_status (records, kind, &today);
    }

  return g_get_monotonic_time () - start;
}

static gint64
look_up_bests (const char *folder)
{
  HunchSetup setup = { HUNCH_GAME_KIND_MASTERMIND,
                       .mastermind = hunch_mastermind_settings_for_level (
                           HUNCH_LEVEL_REGULAR, HUNCH_PIN_RULE_ORIGINAL) };
  g_autoptr (HunchRecords) records = hunch_records_new (folder);
  gint64 start = g_get_monotonic_time ();

  g_assert_true (hunch_records_get_bests (records, &setup).has_any);
  return g_get_monotonic_time () - start;
}

static gint64
open_history (const char *folder)
{
  g_autoptr (HunchRecords) records = hunch_records_new (folder);
  gint64 start = g_get_monotonic_time ();

  g_assert_cmpuint (count_games (records), ==, N_GAMES);
  return g_get_monotonic_time () - start;
}

/* The most that the records ever do in the main thread. */
static gint64
end_largest_game (const char *folder)
{
  HunchMinehunterSettings settings = { { HUNCH_MAX_SIDE, HUNCH_MAX_SIDE, 2000 }, HUNCH_STYLE_HUNT };
  g_autoptr (HunchMinehunterGame) game = hunch_minehunter_game_new (&settings, 1);
  g_autoptr (HunchRecords) records = hunch_records_new (folder);
  gint64 start;

  hunch_minehunter_game_reveal (game, 0);
  for (guint cell = 1; cell < hunch_field_size_count_cells (&settings.size); cell++)
    if (!hunch_field_has_mine (hunch_minehunter_game_get_field (game), cell))
      hunch_minehunter_game_reveal (game, cell);

  hunch_records_track (records, HUNCH_GAME (game));
  hunch_records_flush (records);
  start = g_get_monotonic_time ();
  hunch_game_give_up (HUNCH_GAME (game));
  return g_get_monotonic_time () - start;
}

static void
test_speed (void)
{
  const char *folder = make_folder ();
  gboolean met = measure ("start-up, no history", start_up, folder, FRAME_MS);

  write_sample_history (folder, N_GAMES);
  met &= measure ("start-up, 100,000 games", start_up, folder, FRAME_MS);
  met &= measure ("a setup's bests, 100,000 games", look_up_bests, folder, FRAME_MS);
  met &= measure ("reading 100,000 games", open_history, folder, OPENING_TARGET_MS);
  met &= measure ("ending a 100x100 game of 8,000 moves", end_largest_game, folder, FRAME_MS);
  g_assert_true (met);
}

int
main (int argc, char **argv)
{
  /* For a scratch folder that is removed afterwards. */
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/records/speed", test_speed);
  return g_test_run ();
}
