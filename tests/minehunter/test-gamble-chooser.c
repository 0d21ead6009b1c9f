#include "mine-checks.h"

#include "minehunter/solver/hunch-autoplay.h"
#include "minehunter/solver/hunch-gamble-chooser.h"
#include "minehunter/solver/hunch-lookahead.h"
#include "minehunter/solver/hunch-outlook.h"
#include "minehunter/solver/hunch-toss-up.h"

#define N_CELLS 12
#define PLENTY_OF_WORK ((HunchEffort){ G_MAXINT })
#define EPSILON 1e-9

/* A position, with what a solver knows of it. */
typedef struct
{
  HunchPosition *position;
  HunchClueGrid *grid;
  HunchOdds *odds;
} Study;

static Study
study_position (HunchPosition *position)
{
  Study self = { position, hunch_clue_grid_new_for_position (position) };

  self.odds = hunch_odds_new_for_grid (self.grid, NULL, NULL);
  hunch_odds_settle_certain (self.odds->chances, self.grid);
  return self;
}

static void
study_clear (Study *self)
{
  hunch_position_free (self->position);
  hunch_clue_grid_free (self->grid);
  hunch_odds_free (self->odds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Study, study_clear)

static Study
study_text (const char *text)
{
  return study_position (position_from_text (text));
}

/* A random position of N_CELLS cells that calls for a guess. */
static Study
study_small_gamble (HunchRandom *random)
{
  for (;;)
    {
      g_autoptr (HunchField) field =
          hunch_field_new_random (&(HunchFieldSize){ 4, 3, 4 }, HUNCH_NO_CELL, FALSE, random);
      Study self = study_position (position_at_random (field, 60, random));

      if (hunch_clue_grid_next_safe (self.grid) == HUNCH_NO_CELL && self.grid->n_unknown > 0 &&
          self.grid->n_unknown <= 8)
        return self;
      study_clear (&self);
    }
}

static guint count_wins (HunchPosition *position);

/* The layouts on which uncovering @cell, and playing perfectly afterwards, wins. */
static guint
count_wins_after (HunchPosition *position, guint cell)
{
  guint wins = 0;

  for (guint number = 0; number <= position->size.n_mines; number++)
    {
      position->clues[cell] = (gint8) number;
      wins += count_wins (position);
    }

  position->clues[cell] = HUNCH_COVERED;
  return wins;
}

static guint
count_wins (HunchPosition *position)
{
  double chances[N_CELLS];
  guint n_layouts = brute_force (position, chances);
  guint most = 0;

  if (n_layouts <= 1)
    return n_layouts;

  for (guint cell = 0; cell < N_CELLS; cell++)
    if (position->clues[cell] == HUNCH_COVERED && chances[cell] == 0)
      return count_wins_after (position, cell);

  for (guint cell = 0; cell < N_CELLS; cell++)
    if (position->clues[cell] == HUNCH_COVERED && chances[cell] < 1)
      {
        guint wins = count_wins_after (position, cell);

        most = MAX (most, wins);
      }

  return most;
}

static void
test_endgame_is_perfect (void)
{
  HunchRandom random = hunch_random_from_seed (1);

  for (guint i = 0; i < 60; i++)
    {
      g_auto (Study) study = study_small_gamble (&random);
      guint cell = hunch_choose_best_gamble (study.grid, study.odds, NULL);

      g_assert_cmpuint (count_wins_after (study.position, cell), ==, count_wins (study.position));
    }
}

static void
assert_relief (const char *text, const double *expected)
{
  g_auto (Study) study = study_text (text);
  g_autofree double *relief = hunch_toss_up_weigh_relief (study.grid, study.odds, &PLENTY_OF_WORK);

  for (guint cell = 0; cell < hunch_field_size_count_cells (&study.grid->size); cell++)
    if (hunch_clue_grid_is_unknown (study.grid, cell))
      g_assert_cmpfloat_with_epsilon (relief[cell], expected[cell], EPSILON);
}

static void
test_relief_of_certain_toss_ups (void)
{
  assert_relief ("3x2x1\n.10\n.10\n", (double[6]){ [0] = 1, [3] = 1 });
  assert_relief ("2x3x1\n..\n11\n00\n", (double[6]){ 1, 1 });
  assert_relief ("4x4x3\n..10\n..21\n12.1\n0111\n", (double[16]){ 1, 1, [4] = 1, 1 });
}

/* In two of the six layouts the third cell is a mine and the first two are a toss-up, which leaves
 * 5/6 of the chance to win. Given that the fifth is safe it is two in three, which leaves 4/6. */
static void
test_relief_of_hidden_toss_up (void)
{
  assert_relief ("6x1x3\n...1..\n", (double[]){ 0.2, 0.2, 0.2, 0, -0.2, 0.2 });
}

static HunchOutlook
survey_text (const char *text)
{
  g_auto (Study) study = study_text (text);

  return hunch_outlook_survey (study.grid, study.odds->chances);
}

static void
test_outlook (void)
{
  HunchOutlook solved = survey_text ("3x1x1\n1..\n");
  HunchOutlook going = survey_text ("6x1x1\n0.....\n");
  HunchOutlook stuck = survey_text ("7x1x2\n.1.....\n");
  HunchOutlook crowded = survey_text ("7x1x3\n.1.....\n");

  g_assert_cmpfloat (solved.rating, ==, 1);
  g_assert_cmpuint (solved.n_moves, ==, 0);

  g_assert_cmpfloat (going.rating, <, solved.rating);
  g_assert_cmpuint (going.n_safe, ==, 1);
  g_assert_cmpuint (going.n_moves, ==, 1);
  g_assert_cmpuint (going.moves[0], ==, 1);

  /* The cells that touch no clue are the safest, and the last has the fewest neighbours. */
  g_assert_cmpfloat (stuck.rating, <, going.rating);
  g_assert_cmpuint (stuck.n_safe, ==, 0);
  g_assert_cmpuint (stuck.n_moves, ==, HUNCH_OUTLOOK_MAX_MOVES);
  for (guint i = 0; i < stuck.n_moves; i++)
    g_assert_cmpuint (stuck.moves[i], >=, 3);

  g_assert_cmpfloat (crowded.rating, <, stuck.rating);
  g_assert_cmpfloat (stuck.backlog, >, going.backlog);
}

static void
test_dead_cell_rates_nothing (void)
{
  g_auto (Study) study = study_text ("7x1x2\n.1.....\n");
  HunchLookahead lookahead;

  hunch_lookahead_init (&lookahead, study.grid, study.odds, PLENTY_OF_WORK);
  g_assert_cmpfloat (hunch_lookahead_rate (&lookahead, 0, 1), ==, 0);
  g_assert_cmpfloat (hunch_lookahead_rate (&lookahead, 2, 1), >, 0);
}

/* With no moves to look ahead, it is the safest cell. */
static guint
choose_looking_ahead (const Study *study, guint n_moves)
{
  HunchLookahead lookahead;
  double best_rating = -1;
  guint best = HUNCH_NO_CELL;

  hunch_lookahead_init (&lookahead, study->grid, study->odds, PLENTY_OF_WORK);
  for (guint cell = 0; cell < N_CELLS; cell++)
    if (hunch_clue_grid_is_unknown (study->grid, cell))
      {
        double rating = n_moves > 0 ? hunch_lookahead_rate (&lookahead, cell, n_moves)
                                    : 1 - study->odds->chances[cell];

        if (rating > best_rating)
          {
            best_rating = rating;
            best = cell;
          }
      }

  return best;
}

static void
test_looking_further_wins_more (void)
{
  HunchRandom random = hunch_random_from_seed (1);
  guint n_lost[4] = { 0 };

  for (guint i = 0; i < 200; i++)
    {
      g_auto (Study) study = study_small_gamble (&random);
      guint most_wins = count_wins (study.position);

      for (guint n_moves = 0; n_moves < G_N_ELEMENTS (n_lost); n_moves++)
        n_lost[n_moves] +=
            most_wins - count_wins_after (study.position, choose_looking_ahead (&study, n_moves));
    }

  g_test_message ("Lost: %u, %u, %u, %u", n_lost[0], n_lost[1], n_lost[2], n_lost[3]);
  g_assert_cmpuint (n_lost[1], <, n_lost[0]);
  g_assert_cmpuint (n_lost[2], <, n_lost[1]);
  g_assert_cmpuint (n_lost[3], <=, n_lost[2]);
}

/* The corners are alike, and each is better than a cell that is as safe. */
static void
test_corner_follows_corner (void)
{
  HunchPosition *position = hunch_position_new (&(HunchFieldSize){ 30, 16, 99 });
  g_auto (Study) study = { 0 };

  position->clues[0] = 1;
  study = study_position (position);
  g_assert_cmpuint (hunch_choose_best_gamble (study.grid, study.odds, NULL), ==, 29);
  g_assert_true (hunch_gamble_is_best (study.grid, study.odds, 479, NULL));
  g_assert_false (hunch_gamble_is_best (study.grid, study.odds, 255, NULL));
}

static void
assert_choices_agree (const HunchClueGrid *grid, const HunchOdds *odds)
{
  guint safest = hunch_choose_safest_gamble (grid, odds, NULL);

  g_assert_true (
      hunch_gamble_is_best (grid, odds, hunch_choose_best_gamble (grid, odds, NULL), NULL));
  for (guint cell = 0; cell < hunch_field_size_count_cells (&grid->size); cell++)
    if (hunch_clue_grid_is_unknown (grid, cell))
      g_assert_cmpfloat (odds->chances[safest], <=, odds->chances[cell] + EPSILON);
}

static void
test_choices_agree (void)
{
  HunchRandom random = hunch_random_from_seed (1);

  for (guint n_checked = 0; n_checked < 30;)
    {
      g_autoptr (HunchField) field =
          hunch_field_new_random (&(HunchFieldSize){ 10, 8, 20 }, HUNCH_NO_CELL, FALSE, &random);
      g_auto (Study) study = study_position (position_at_random (field, 6, &random));

      if (hunch_clue_grid_next_safe (study.grid) != HUNCH_NO_CELL)
        continue;

      assert_choices_agree (study.grid, study.odds);
      n_checked++;
    }
}

static guint
count_won (HunchFieldSize size, guint n_games)
{
  HunchRandom random = hunch_random_from_seed (1);
  guint n_won = 0;

  for (guint i = 0; i < n_games; i++)
    n_won += hunch_autoplay (&size, &random);

  return n_won;
}

static void
test_beginner_win_rate (void)
{
  g_assert_cmpuint (count_won ((HunchFieldSize){ 9, 9, 10 }, 500), >=, 445);
}

static void
test_expert_win_rate (void)
{
  g_assert_cmpuint (count_won ((HunchFieldSize){ 30, 16, 99 }, 20000), >=, 7900);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/guess/endgame-is-perfect", test_endgame_is_perfect);
  g_test_add_func ("/guess/relief-of-certain-toss-ups", test_relief_of_certain_toss_ups);
  g_test_add_func ("/guess/relief-of-hidden-toss-up", test_relief_of_hidden_toss_up);
  g_test_add_func ("/guess/outlook", test_outlook);
  g_test_add_func ("/guess/dead-cell-rates-nothing", test_dead_cell_rates_nothing);
  g_test_add_func ("/guess/looking-further-wins-more", test_looking_further_wins_more);
  g_test_add_func ("/guess/corner-follows-corner", test_corner_follows_corner);
  g_test_add_func ("/guess/choices-agree", test_choices_agree);
  g_test_add_func ("/guess/beginner-win-rate", test_beginner_win_rate);
  if (g_test_slow ())
    g_test_add_func ("/guess/expert-win-rate", test_expert_win_rate);
  return g_test_run ();
}
