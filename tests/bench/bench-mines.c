/* Times the mine solvers, in processor time. Arguments are position files to time the odds on. */

#include "../minehunter/coached-play.h"

#include "minehunter/solver/hunch-generator.h"
#include "minehunter/solver/hunch-position-text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define N_GAMES 100
#define NO_TARGET 0

static gboolean missed_a_target;

static double
now_ms (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static void
note_time_since (GArray *times, double start)
{
  double time = now_ms () - start;

  g_array_append_val (times, time);
}

static void
report (const char *work, const char *measure, double ms, double target_ms)
{
  printf ("%-36s %-7s %9.3f ms", work, measure, ms);
  if (target_ms != NO_TARGET)
    printf ("  target %.3f ms%s", target_ms, ms > target_ms ? "  MISSED" : "");
  putchar ('\n');
  missed_a_target |= target_ms != NO_TARGET && ms > target_ms;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
report_spread (const char *work, GArray *times, double median_target, double worst_target)
{
  g_array_sort (times, compare_times);
  report (work, "median", g_array_index (times, double, times->len / 2), median_target);
  report (work, "worst", g_array_index (times, double, times->len - 1), worst_target);
}

/* The mean of the times that Simon Tatham's Mines prints, or 0 if it is not installed. */
static double
time_peer (const HunchFieldSize *size, guint n_fields)
{
  g_autofree char *found = g_find_program_in_path ("sgt-mines");
  g_autofree char *count = g_strdup_printf ("%u", n_fields);
  g_autofree char *id = g_strdup_printf ("%ux%un%u", size->width, size->height, size->n_mines);
  g_autoptr (GSubprocess) peer = g_subprocess_new (
      G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, found ? found : "/usr/games/sgt-mines", "--generate",
      count, "--time-generation", id, NULL);
  g_autofree char *output = NULL;
  double seconds = 0;

  if (peer == NULL || !g_subprocess_communicate_utf8 (peer, NULL, NULL, &output, NULL, NULL))
    return 0;

  for (const char *at = strstr (output, ": "); at != NULL; at = strstr (at + 1, ": "))
    seconds += g_ascii_strtod (at + 1, NULL);

  return 1000 * seconds / n_fields;
}

/* Returns the mean time, which counts attempts that were given up. */
static double
time_generator (const HunchFieldSize *size, guint n_fields, guint *n_made)
{
  HunchRandom random = hunch_random_from_seed (1);
  double start = now_ms ();

  *n_made = 0;
  for (guint i = 0; i < n_fields; i++)
    {
      guint first = hunch_random_below (&random, hunch_field_size_count_cells (size));
      g_autoptr (HunchField) field = hunch_generate_no_guess (size, first, &random, NULL, NULL);

      *n_made += field != NULL;
    }

  return (now_ms () - start) / n_fields;
}

static void
bench_generator (HunchFieldSize size, guint n_fields)
{
  g_autofree char *work =
      g_strdup_printf ("no-guess field, %ux%u/%u", size.width, size.height, size.n_mines);
  double peer_ms = time_peer (&size, n_fields);
  guint n_made;
  double ms = time_generator (&size, n_fields, &n_made);

  g_assert_cmpuint (n_made, ==, n_fields);
  report (work, "mean", ms, peer_ms / 3);
  if (peer_ms > 0)
    printf ("  sgt-mines takes %.3f ms, %.0f times as long\n", peer_ms, peer_ms / ms);
  else
    printf ("  sgt-mines is not installed, so there is nothing to compare with\n");
}

static void
bench_giving_up (void)
{
  guint n_made;

  report ("giving up, 100x100/5000", "mean",
          time_generator (&(HunchFieldSize){ 100, 100, 5000 }, 3, &n_made), 1000);
  g_assert_cmpuint (n_made, ==, 0);
}

static void
time_odds (const HunchPosition *position, GArray *times)
{
  double start = now_ms ();
  g_autoptr (HunchOdds) odds = hunch_odds_new (position, NULL, NULL);

  note_time_since (times, start);
  g_assert_true (odds != NULL && odds->exact);
}

static void
bench_files (char **paths)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));

  for (; *paths != NULL; paths++)
    {
      g_autoptr (HunchPosition) position = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *text = NULL;
      gsize length;

      if (g_file_get_contents (*paths, &text, &length, &error))
        position = hunch_position_parse (text, length, &error);
      g_assert_no_error (error);
      time_odds (position, times);
    }

  report_spread ("odds, the files given", times, NO_TARGET, 8);
}

static void
note_hard_case (const HunchDeduction *deduction, GArray *trial_lengths, guint *n_untold)
{
  if (deduction == NULL || deduction->reason < HUNCH_REASON_CLUE_GROUP || deduction->is_plain_sum)
    return;

  if (deduction->trial != NULL)
    g_array_append_vals (trial_lengths, &(double){ deduction->trial->n_steps }, 1);
  else
    (*n_untold)++;
}

static void
bench_coach (void)
{
  HunchFieldSize size = hunch_field_preset_get_size (HUNCH_FIELD_PRESET_EXPERT);
  g_autoptr (GArray) odds_times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) advice_times = g_array_new (FALSE, FALSE, sizeof (double));
  g_autoptr (GArray) trial_lengths = g_array_new (FALSE, FALSE, sizeof (double));
  HunchRandom random = hunch_random_from_seed (2);
  guint n_untold = 0;

  for (guint i = 0; i < N_GAMES; i++)
    {
      g_autoptr (HunchMinehunterGame) game =
          game_at_random (i % 2 ? HUNCH_STYLE_HUNT : HUNCH_STYLE_SWEEP, size, FALSE, &random);

      while (!hunch_game_is_over (HUNCH_GAME (game)))
        {
          g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (game);
          double start = now_ms ();
          g_autoptr (HunchMineAdvice) advice = ask_coach (game);

          note_time_since (advice_times, start);
          time_odds (position, odds_times);
          note_hard_case (hunch_mine_advice_get_deduction (advice, 0), trial_lengths, &n_untold);
          follow_advice (game, advice);
        }
    }

  report_spread ("odds, 30x16/99", odds_times, NO_TARGET, 8);
  report_spread ("advice, 30x16/99", advice_times, 100, NO_TARGET);

  g_array_sort (trial_lengths, compare_times);
  printf ("  of %u suppositions, %u cannot be played out; %.0f steps at the median, %.0f at most\n",
          trial_lengths->len + n_untold, n_untold,
          g_array_index (trial_lengths, double, trial_lengths->len / 2),
          g_array_index (trial_lengths, double, trial_lengths->len - 1));
  missed_a_target |= n_untold > 0;
}

static void
bench_review (const char *work, gboolean by_luck, double target_ms)
{
  HunchFieldSize size = hunch_field_preset_get_size (HUNCH_FIELD_PRESET_EXPERT);
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (double));
  HunchRandom random = hunch_random_from_seed (3);

  for (guint i = 0; i < N_GAMES; i++)
    {
      g_autoptr (HunchMinehunterGame) game =
          game_at_random (HUNCH_STYLE_SWEEP, size, FALSE, &random);
      double start;

      if (by_luck)
        play_by_luck (game, G_MAXUINT, &random);
      else
        follow_coach_to_the_end (game);

      start = now_ms ();
      hunch_mine_review_unref (review_game (game));
      note_time_since (times, start);
    }

  report_spread (work, times, NO_TARGET, target_ms);
}

static void
bench_long_review (HunchStyle style, const char *work)
{
  HunchRandom random = hunch_random_from_seed (4);
  g_autoptr (HunchMinehunterGame) game =
      game_at_random (style, (HunchFieldSize){ 100, 100, 2000 }, FALSE, &random);
  g_autoptr (HunchMineTranscript) transcript = NULL;
  HunchMineRating rating;
  double start;

  play_by_luck (game, 3000, &random);
  start = now_ms ();
  transcript = hunch_mine_transcript_new (game);
  hunch_mine_review_unref (hunch_mine_review_new (transcript, NULL, NULL));
  report (work, "picture", now_ms () - start, 1000);

  start = now_ms ();
  hunch_mine_rate_game (transcript, NULL, &rating, NULL);
  report (work, "rating", now_ms () - start, NO_TARGET);

  start = now_ms ();
  hunch_mine_review_unref (review_game (game));
  report (work, "whole", now_ms () - start, NO_TARGET);
}

int
main (int argc, char **argv)
{
  if (argc > 1)
    bench_files (argv + 1);
  else
    {
      bench_generator ((HunchFieldSize){ 30, 16, 99 }, 200);
      bench_generator ((HunchFieldSize){ 30, 16, 170 }, 50);
      bench_generator ((HunchFieldSize){ 100, 100, 2000 }, 20);
      bench_giving_up ();
      bench_coach ();
      bench_review ("review, 30x16/99, played by logic", FALSE, 1000);
      bench_review ("review, 30x16/99, played by luck", TRUE, 1000);
      bench_long_review (HUNCH_STYLE_HUNT, "review, Hunt 100x100, 3000 by luck");
      bench_long_review (HUNCH_STYLE_SWEEP, "review, Sweep 100x100, 3000 by luck");
    }

  return missed_a_target ? EXIT_FAILURE : EXIT_SUCCESS;
}
