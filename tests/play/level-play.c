#include "level-play.h"

#include "minehunter/coach/hunch-par.h"
#include "minehunter/solver/hunch-odds.h"

void
win_by_logic (HunchMinehunterGame *game)
{
  g_autoptr (HunchPosition) start = hunch_minehunter_game_dup_position (game);
  g_autoptr (HunchModelWalk) walk = hunch_model_walk_new (
      hunch_minehunter_game_get_field (game), start, hunch_minehunter_game_get_hunter (game));

  for (guint i = 0; i < walk->moves->len; i++)
    {
      HunchMineMove move = g_array_index (walk->moves, HunchMineMove, i);
      g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (game);
      g_autoptr (HunchOdds) odds = hunch_odds_new (position, NULL, NULL);

      g_assert_cmpfloat (odds->chances[move.cell], ==, move.kind == HUNCH_MINE_MOVE_FLAG);
      g_assert_cmpint (hunch_minehunter_game_walk_to (game, move.cell), ==, HUNCH_MINE_DONE);
      g_assert_cmpint (hunch_minehunter_game_play (game, move), ==, HUNCH_MINE_DONE);
    }

  g_assert_cmpint (hunch_game_get_state (HUNCH_GAME (game)), ==, HUNCH_GAME_STATE_WON);
}

guint
walk_to_covered_cell (HunchMinehunterGame *game, gboolean with_mine)
{
  g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (game);
  guint cell = 0;

  while (position->clues[cell] != HUNCH_COVERED ||
         hunch_field_has_mine (hunch_minehunter_game_get_field (game), cell) != with_mine)
    cell++;

  g_assert_cmpint (hunch_minehunter_game_walk_to (game, cell), ==, HUNCH_MINE_DONE);
  return cell;
}
