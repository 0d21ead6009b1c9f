#include "minehunter/rules/hunch-sweep-measures.h"

#include "minehunter/rules/hunch-3bv.h"

HunchSweepMeasures
hunch_sweep_measures_take (HunchMinehunterGame *game)
{
  const HunchField *field = hunch_minehunter_game_get_field (game);
  g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (game);
  HunchClickCounts clicks = hunch_minehunter_game_get_clicks (game);
  double seconds = (double) hunch_game_get_elapsed_ms (HUNCH_GAME (game)) / 1000;
  HunchSweepMeasures self = {
    .total_3bv = hunch_3bv_count (field, NULL),
    .cleared_3bv = hunch_3bv_count (field, position),
    .n_clicks = clicks.left + clicks.right + clicks.chords,
  };

  self.rate = seconds > 0 ? self.cleared_3bv / seconds : HUNCH_NO_MEASURE;
  self.efficiency =
      self.n_clicks > 0 ? (double) self.cleared_3bv / self.n_clicks : HUNCH_NO_MEASURE;
  return self;
}
