#include "coached-play.h"
#include "mine-checks.h"
#include "usual-hunt.h"

#include "minehunter/rules/hunch-3bv.h"
#include "minehunter/solver/hunch-gamble-chooser.h"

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
  g_assert_cmpuint (review->transcript->steps_walked, ==, 3);
  g_assert_cmpuint (review->points_left_behind, ==, 26);
  /* The 0 had safe cells round it, so the flag was a needless guess that came off. */
  g_assert_cmpint (review->rating.skill, ==, 0);
  g_assert_cmpint (review->rating.luck, >, 90);
}

static void
test_given_cells_are_not_moves (void)
{
  g_autoptr (HunchMinehunterGame) game =
      game_from_picture (HUNCH_STYLE_HUNT, "..../..../..../...*/");
  g_autoptr (HunchMineReview) review = NULL;

  play_move (game, HUNCH_MINE_MOVE_GIVEN, 0);
  play_move (game, HUNCH_MINE_MOVE_REVEAL, 2);
  play_move (game, HUNCH_MINE_MOVE_REVEAL, 15);

  review = review_game (game);
  g_assert_cmpuint (review->key_move, ==, 2);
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

static void
test_mine_under_the_first_click (void)
{
  g_autoptr (HunchMinehunterGame) game =
      game_from_picture (HUNCH_STYLE_SWEEP, "..../..../..../...*/");
  g_autoptr (HunchMineReview) review = NULL;

  play_move (game, HUNCH_MINE_MOVE_REVEAL, 15);
  review = review_game (game);
  g_assert_cmpint (review->headline, ==, HUNCH_MINE_HEADLINE_LOST_TO_BEST_GUESS);
  g_assert_cmpfloat_with_epsilon (review->steps[0].chance, 1.0 / 16, 1e-9);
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

/* Whether another cell is as likely a mine as @cell, and all that may be safe touch both or
 * neither. */
static gboolean
has_twin (const HunchPosition *position, const double *chances, guint cell)
{
  for (guint twin = 0; twin < SMALL_CELLS; twin++)
    {
      gboolean alike = twin != cell && G_APPROX_VALUE (chances[twin], chances[cell], 1e-9);

      for (guint other = 0; other < SMALL_CELLS; other++)
        if (other != cell && other != twin && chances[other] < 1)
          alike &= (hunch_field_size_measure_distance (&position->size, other, cell) == 1) ==
                   (hunch_field_size_measure_distance (&position->size, other, twin) == 1);
      if (alike)
        return TRUE;
    }

  return FALSE;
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

  /* Whether a riskier guess was as good is for the tests of the ratings. */
  if (verdict == HUNCH_MINE_VERDICT_FORCED_GUESS && risk > least + 0.01 &&
      step->verdict == HUNCH_MINE_VERDICT_RISKY_GUESS)
    verdict = HUNCH_MINE_VERDICT_RISKY_GUESS;
  if (verdict == HUNCH_MINE_VERDICT_NEEDLESS_GUESS && n_cells == 1 &&
      step->verdict == HUNCH_MINE_VERDICT_FORCED_GUESS && has_twin (position, chances, cells[0]))
    verdict = HUNCH_MINE_VERDICT_FORCED_GUESS;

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

/* Takes what is proven, and otherwise the solver's best guess, which need not be the safest. */
static guint
choose_perfectly (HunchMinehunterGame *game, HunchRandom *random)
{
  g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (game);
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new_for_position (position);
  g_autoptr (HunchOdds) odds = hunch_odds_new_for_grid (grid, NULL, NULL);
  guint cell;

  hunch_odds_settle_certain (odds->chances, grid);
  cell = hunch_clue_grid_next_safe (grid);
  return cell != HUNCH_NO_CELL ? cell : hunch_choose_best_gamble (grid, odds, NULL);
}

static guint
choose_at_random (HunchMinehunterGame *game, HunchRandom *random)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;
  guint cell;

  do
    cell = hunch_random_below (random, hunch_field_size_count_cells (size));
  while (hunch_minehunter_game_get_cell (game, cell).state == HUNCH_CELL_REVEALED);

  return cell;
}

typedef struct
{
  int least_skill;
  double mean_skill;
  double mean_luck;
} Record;

static Record
rate_player (guint (*choose) (HunchMinehunterGame *, HunchRandom *), HunchFieldSize size)
{
  HunchRandom random = hunch_random_from_seed (2);
  Record record = { G_MAXINT };
  const guint n_games = g_test_slow () ? 2000 : 300;

  for (guint n_rated = 0; n_rated < n_games;)
    {
      g_autoptr (HunchMinehunterGame) game =
          game_at_random (HUNCH_STYLE_SWEEP, size, FALSE, &random);
      g_autoptr (HunchMineTranscript) transcript = NULL;
      HunchMineRating rating;

      while (!hunch_game_is_over (HUNCH_GAME (game)))
        play_move (game, HUNCH_MINE_MOVE_REVEAL, choose (game, &random));

      transcript = hunch_mine_transcript_new (game);
      g_assert_true (hunch_mine_rate_game (transcript, NULL, &rating, NULL));
      if (rating.skill < 0)
        continue;

      record.least_skill = MIN (record.least_skill, rating.skill);
      record.mean_skill += (double) rating.skill / n_games;
      record.mean_luck += (double) rating.luck / n_games;
      n_rated++;
    }

  g_test_message ("skill %.1f, luck %.1f", record.mean_skill, record.mean_luck);
  return record;
}

static void
test_skill_and_luck (void)
{
  HunchFieldSize size =
      g_test_slow () ? (HunchFieldSize){ 30, 16, 99 } : (HunchFieldSize){ 7, 7, 11 };
  Record perfect = rate_player (choose_perfectly, size);
  Record random = rate_player (choose_at_random, size);

  g_assert_cmpint (perfect.least_skill, ==, 99);
  g_assert_cmpfloat (random.mean_skill, <, 25);
  g_assert_cmpfloat_with_epsilon (perfect.mean_luck, 50, 4);
  g_assert_cmpfloat_with_epsilon (random.mean_luck, 50, 4);
}

static void
test_ratings (void)
{
  const HunchMineReviewStep safe = { .verdict = HUNCH_MINE_VERDICT_PROVEN_SAFE };
  const HunchMineReviewStep won = { .verdict = HUNCH_MINE_VERDICT_FORCED_GUESS, 0.5 };
  const HunchMineReviewStep lost = { .exploded = TRUE, HUNCH_MINE_VERDICT_FORCED_GUESS, 0.5 };
  const HunchMineReviewStep needless = { .verdict = HUNCH_MINE_VERDICT_NEEDLESS_GUESS, 0.2 };
  const HunchMineReviewStep mine = { .exploded = TRUE, HUNCH_MINE_VERDICT_PROVABLE_MINE, 1 };
  const struct
  {
    HunchMineReviewStep steps[3];
    int skill;
    int luck;
  } games[] = {
    { { { .verdict = HUNCH_MINE_VERDICT_HINT } }, -1, -1 },
    { { safe }, 99, 50 },
    { { won }, 99, 75 },
    { { lost }, 99, 25 },
    { { won, won, lost }, 99, 40 },
    { { safe, safe, needless }, 28, 60 },
    { { safe, safe, mine }, 7, 50 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (games); i++)
    {
      HunchMineRating rating = hunch_mine_rating_from_steps (games[i].steps, 3);

      g_assert_cmpint (rating.skill, ==, games[i].skill);
      g_assert_cmpint (rating.luck, ==, games[i].luck);
    }
}

/* The two 1s show the cell under the third safe, and a cell far away is dug instead. */
static void
test_names_what_was_missed (void)
{
  g_autoptr (HunchMinehunterGame) game =
      game_from_picture (HUNCH_STYLE_HUNT, "...../*..../...../...**/");
  g_autoptr (HunchMineReview) review = NULL;

  play_move (game, HUNCH_MINE_MOVE_REVEAL, 0);
  play_move (game, HUNCH_MINE_MOVE_HINT, 1);
  play_move (game, HUNCH_MINE_MOVE_REVEAL, 19);

  review = review_game (game);
  g_assert_cmpuint (review->steps[2].key_cell, ==, 7);
  for (guint pattern = 0; pattern < HUNCH_N_PATTERNS; pattern++)
    g_assert_cmpuint (review->rating.n_missed[pattern], ==, pattern == HUNCH_PATTERN_1_1);
}

static void
test_fills_in (void)
{
  HunchRandom random = hunch_random_from_seed (3);
  HunchMinehunterGame *game =
      game_at_random (HUNCH_STYLE_HUNT, (HunchFieldSize){ 100, 100, 1000 }, FALSE, &random);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (HunchMineTranscript) transcript = NULL;
  g_autoptr (HunchMineReview) rough = NULL;
  g_autoptr (HunchMineReview) finer = NULL;
  g_autoptr (GError) error = NULL;

  play_by_luck (game, 20, &random);
  transcript = hunch_mine_transcript_new (game);
  g_assert_finalize_object (game);

  rough = hunch_mine_review_new (transcript, NULL, NULL);
  g_assert_cmpuint (rough->n_pending, ==, 20);
  finer = hunch_mine_review_refine (rough, 16, NULL, NULL);
  g_assert_cmpuint (finer->n_pending, ==, 15);
  for (guint i = 16; i < finer->n_steps; i++)
    {
      g_assert_true (finer->steps[i].exact);
      g_assert_nonnull (finer->steps[i].deduction);
      g_assert_cmpint (rough->steps[i].verdict, ==, finer->steps[i].verdict);
      g_assert_cmpfloat_with_epsilon (rough->steps[i].chance, finer->steps[i].chance, 0.001);
    }

  g_cancellable_cancel (cancellable);
  g_assert_null (hunch_mine_review_refine (finer, 0, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mine-review/board-value", test_board_value);
  g_test_add_func ("/mine-review/hunt-figures", test_hunt_figures);
  g_test_add_func ("/mine-review/given-cells-are-not-moves", test_given_cells_are_not_moves);
  g_test_add_func ("/mine-review/no-moves", test_no_moves);
  g_test_add_func ("/mine-review/mine-under-the-first-click", test_mine_under_the_first_click);
  g_test_add_func ("/mine-review/verdicts-match-brute-force", test_verdicts_match_brute_force);
  g_test_add_func ("/mine-review/skill-and-luck", test_skill_and_luck);
  g_test_add_func ("/mine-review/ratings", test_ratings);
  g_test_add_func ("/mine-review/names-what-was-missed", test_names_what_was_missed);
  g_test_add_func ("/mine-review/fills-in", test_fills_in);
  return g_test_run ();
}
