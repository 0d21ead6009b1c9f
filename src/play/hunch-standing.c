#include "play/hunch-standing.h"

HunchStanding
hunch_standing_for_game (HunchRecords *records, HunchGame *game)
{
  HunchSetup setup = hunch_setup_for_game (game);
  HunchStanding self = { 0 };

  if (!hunch_records_keep_result_of (game))
    return self;

  self.bests = hunch_records_get_bests (records, &setup);
  if (g_str_equal (self.bests.best.id, hunch_game_get_id (game)))
    self.record = HUNCH_RECORD_BEST;
  else if (g_str_equal (self.bests.fastest.id, hunch_game_get_id (game)))
    self.record = HUNCH_RECORD_FASTEST;

  if (hunch_game_get_origin (game) == HUNCH_ORIGIN_DAILY)
    {
      GDate day = hunch_format_parse_date (hunch_game_get_day (game));
      GDate today = hunch_daily_get_today ();
      HunchDailyStatus status = hunch_records_get_daily_status (records, setup.kind, &day);

      if (status.counts || g_date_compare (&day, &today) == 0)
        self.streak = status.streak;
    }

  return self;
}
