#include "mine-checks.h"

#include "minehunter/solver/hunch-autoplay.h"
#include "minehunter/solver/hunch-gamble-chooser.h"

#define N_CELLS 12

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

  for (guint n_solved = 0; n_solved < 60;)
    {
      g_autoptr (HunchField) field =
          hunch_field_new_random (&(HunchFieldSize){ 4, 3, 4 }, HUNCH_NO_CELL, FALSE, &random);
      g_autoptr (HunchPosition) position = position_at_random (field, 60, &random);
      g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new_for_position (position);
      g_autoptr (HunchOdds) odds = hunch_odds_new_for_grid (grid, NULL, NULL);
      guint cell;

      hunch_odds_settle_certain (odds->chances, grid);
      if (hunch_clue_grid_next_safe (grid) != HUNCH_NO_CELL || grid->n_unknown == 0 ||
          grid->n_unknown > 8)
        continue;

      cell = hunch_choose_best_gamble (grid, odds, NULL);
      g_assert_cmpuint (count_wins_after (position, cell), ==, count_wins (position));
      n_solved++;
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
  g_test_add_func ("/guess/beginner-win-rate", test_beginner_win_rate);
  if (g_test_slow ())
    g_test_add_func ("/guess/expert-win-rate", test_expert_win_rate);
  return g_test_run ();
}
