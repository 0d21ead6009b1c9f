#include "coached-play.h"
#include "mine-checks.h"
#include "usual-hunt.h"

#include "minehunter/rules/hunch-3bv.h"

#define SMALL_CELLS 20

static void
test_board_value (void)
{
  /* Two regions of zeros, and the numbers at the top and bottom of the middle column. */
  g_autoptr (HunchMinehunterGame) game =
      game_from_picture (HUNCH_STYLE_SWEEP, "......./...*.../...*.../......./");
  const HunchField *field = hunch_minehunter_game_get_field (game);
  g_autoptr (HunchMineReview) review = NULL;

  g_assert_cmpuint (hunch_3bv_count (field, NULL), ==, 4);

  play_move (game, HUNCH_MINE_MOVE_REVEAL, 0);
  play_move (game, HUNCH_MINE_MOVE_REVEAL, 3);
  play_move (game, HUNCH_MINE_MOVE_REVEAL, 4);
  hunch_game_give_up (HUNCH_GAME (game));
  hunch_game_set_elapsed_ms (HUNCH_GAME (game), 4000);

  review = review_game (game);
  g_assert_cmpint (review->headline, ==, HUNCH_MINE_HEADLINE_GAVE_UP);
  g_assert_cmpuint (review->total_3bv, ==, 4);
  g_assert_cmpuint (review->cleared_3bv, ==, 2);
  g_assert_cmpfloat (review->speed_3bv, ==, 0.5);
}

static void
test_hunt_figures (void)
{
  g_autoptr (HunchMinehunterGame) game =
      game_from_picture (HUNCH_STYLE_HUNT, "..../..../..../...*/");
  g_autoptr (HunchMineReview) review = NULL;

  play_move (game, HUNCH_MINE_MOVE_REVEAL, 0);
  for (guint i = 0; i < 3; i++)
    hunch_minehunter_game_walk (game, 1, 0);
  play_move (game, HUNCH_MINE_MOVE_HINT, 1);
  play_move (game, HUNCH_MINE_MOVE_FLAG, 15);

  review = review_game (game);
  g_assert_cmpint (review->headline, ==, HUNCH_MINE_HEADLINE_WON_WITH_LUCKY_FLAGS);
  g_assert_cmpuint (review->n_steps, ==, 2);
  g_assert_cmpint (review->steps[0].verdict, ==, HUNCH_MINE_VERDICT_OPENING);
  g_assert_cmpint (review->steps[1].verdict, ==, HUNCH_MINE_VERDICT_HINT);
  g_assert_cmpuint (review->steps_walked, ==, 3);
  g_assert_cmpuint (review->points_left_behind, ==, 26);
}

static void
test_no_moves (void)
{
  HunchMinehunterSettings settings = USUAL_HUNT;
  g_autoptr (HunchMinehunterGame) game = hunch_minehunter_game_new (&settings, 1);
  g_autoptr (HunchMineReview) review = NULL;

  hunch_game_give_up (HUNCH_GAME (game));
  review = review_game (game);
  g_assert_cmpuint (review->n_steps, ==, 0);
  g_assert_cmpint (review->headline, ==, HUNCH_MINE_HEADLINE_GAVE_UP);
}

/* The layouts that fit @position and have no mine in @cells: those of all the numbers they show. */
static guint
count_sparing (HunchPosition *position, const guint *cells, guint n_cells)
{
  double chances[SMALL_CELLS];
  guint n_layouts = brute_force (position, chances);
  guint n_sparing = 0;

  if (n_cells == 0 || n_layouts == 0)
    return n_layouts;

  for (guint number = 0; number <= position->size.n_mines; number++)
    {
      position->clues[cells[0]] = (gint8) number;
      n_sparing += count_sparing (position, cells + 1, n_cells - 1);
    }

  position->clues[cells[0]] = HUNCH_COVERED;
  return n_sparing;
}

static guint
list_cells_of_move (HunchMinehunterGame *before, HunchMineMove move, guint *cells)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (before)->size;
  guint n_neighbors = hunch_field_size_list_neighbors (size, move.cell, cells);
  guint n_cells = 0;

  for (guint i = 0; i < n_neighbors && move.kind == HUNCH_MINE_MOVE_CHORD; i++)
    if (hunch_minehunter_game_get_cell (before, cells[i]).state == HUNCH_CELL_COVERED)
      cells[n_cells++] = cells[i];
  if (move.kind != HUNCH_MINE_MOVE_CHORD)
    cells[n_cells++] = move.cell;

  return n_cells;
}

static void
assert_step_is_fair (HunchMinehunterGame *game, const HunchMineReviewStep *step)
{
  g_autoptr (HunchMinehunterGame) before =
      HUNCH_MINEHUNTER_GAME (hunch_game_replay (HUNCH_GAME (game), step->n_moves_before));
  g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (before);
  guint cells[HUNCH_MAX_NEIGHBORS];
  guint n_cells = list_cells_of_move (before, step->move, cells);
  double chances[SMALL_CELLS];
  double n_layouts = brute_force (position, chances);
  double risk = 1 - count_sparing (position, cells, n_cells) / n_layouts;
  HunchMineVerdict verdict = HUNCH_MINE_VERDICT_PROVEN_SAFE;
  double least = 1;

  for (guint cell = 0; cell < SMALL_CELLS; cell++)
    if (position->clues[cell] == HUNCH_COVERED)
      least = MIN (least, chances[cell]);

  if (risk > 0)
    verdict = least == 0 ? HUNCH_MINE_VERDICT_NEEDLESS_GUESS : HUNCH_MINE_VERDICT_FORCED_GUESS;
  for (guint i = 0; i < n_cells; i++)
    if (chances[cells[i]] == 1)
      verdict = HUNCH_MINE_VERDICT_PROVABLE_MINE;

  g_assert_cmpint (step->verdict, ==, verdict);
  g_assert_cmpfloat_with_epsilon (step->chance, risk, 1e-9);
  g_assert_cmpint (step->deduction != NULL, ==, verdict >= HUNCH_MINE_VERDICT_NEEDLESS_GUESS);
  if (verdict == HUNCH_MINE_VERDICT_PROVEN_SAFE)
    return;

  g_assert_cmpfloat_with_epsilon (chances[step->key_cell],
                                  verdict == HUNCH_MINE_VERDICT_PROVABLE_MINE ? 1 : least, 1e-9);
  g_assert_cmpfloat_with_epsilon (step->key_chance, chances[step->key_cell], 1e-9);
  if (step->deduction != NULL)
    assert_deduction_follows (step->deduction, position);
}

static void
test_verdicts_match_brute_force (void)
{
  const HunchMineMoveKind kinds[] = { HUNCH_MINE_MOVE_REVEAL, HUNCH_MINE_MOVE_FLAG,
                                      HUNCH_MINE_MOVE_CHORD, HUNCH_MINE_MOVE_CHORD };
  guint n_seen[2][HUNCH_MINE_VERDICT_PROVABLE_MINE + 1] = { 0 };
  HunchRandom random = hunch_random_from_seed (1);

  for (guint i = 0; i < 1000; i++)
    {
      g_autoptr (HunchMinehunterGame) game =
          game_at_random (i % 4 ? HUNCH_STYLE_SWEEP : HUNCH_STYLE_HUNT, (HunchFieldSize){ 5, 4, 4 },
                          FALSE, &random);
      g_autoptr (HunchMineReview) review = NULL;

      for (guint j = 0; j < 100; j++)
        {
          HunchMineMove move = { kinds[j % 4], hunch_random_below (&random, SMALL_CELLS) };

          hunch_minehunter_game_play (game, move);
        }
      if (!hunch_game_is_over (HUNCH_GAME (game)))
        hunch_game_give_up (HUNCH_GAME (game));

      review = review_game (game);
      for (guint j = 1; j < review->n_steps; j++)
        {
          assert_step_is_fair (game, &review->steps[j]);
          n_seen[review->steps[j].move.kind == HUNCH_MINE_MOVE_CHORD][review->steps[j].verdict]++;
        }
    }

  for (guint verdict = HUNCH_MINE_VERDICT_PROVEN_SAFE; verdict < G_N_ELEMENTS (n_seen[0]);
       verdict++)
    g_assert_cmpuint (MIN (n_seen[FALSE][verdict], n_seen[TRUE][verdict]), >, 0);
}

static void
note_progress (double fraction, gpointer data)
{
  double *last = data;

  g_assert_cmpfloat (fraction, >, *last);
  *last = fraction;
}

static void
cancel_midway (double fraction, gpointer cancellable)
{
  if (fraction > 0.5)
    g_cancellable_cancel (cancellable);
}

static void
test_progress_and_cancelling (void)
{
  HunchRandom random = hunch_random_from_seed (2);
  HunchMinehunterGame *game =
      game_at_random (HUNCH_STYLE_SWEEP, (HunchFieldSize){ 16, 16, 40 }, TRUE, &random);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (HunchMineTranscript) transcript = NULL;
  g_autoptr (HunchMineReview) review = NULL;
  g_autoptr (GError) error = NULL;
  double fraction = 0;

  follow_coach_to_the_end (game);
  transcript = hunch_mine_transcript_new (game);
  g_assert_finalize_object (game);

  review = hunch_mine_review_new (transcript, note_progress, &fraction, NULL, NULL);
  g_assert_cmpfloat (fraction, ==, 1);
  g_assert_cmpint (review->headline, ==, HUNCH_MINE_HEADLINE_WON_BY_LOGIC);
  g_assert_cmpuint (review->cleared_3bv, ==, review->total_3bv);

  g_assert_null (
      hunch_mine_review_new (transcript, cancel_midway, cancellable, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mine-review/board-value", test_board_value);
  g_test_add_func ("/mine-review/hunt-figures", test_hunt_figures);
  g_test_add_func ("/mine-review/no-moves", test_no_moves);
  g_test_add_func ("/mine-review/verdicts-match-brute-force", test_verdicts_match_brute_force);
  g_test_add_func ("/mine-review/progress-and-cancelling", test_progress_and_cancelling);
  return g_test_run ();
}
