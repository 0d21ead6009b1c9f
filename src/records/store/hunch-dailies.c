#include "records/store/hunch-dailies.h"

#include "records/formats/hunch-daily.h"
#include "records/store/hunch-met-layouts.h"

struct HunchDailies
{
  HunchHistory *history;
  HunchSlots *slots;
  HunchWriter *writer;
  HunchGameKind kind;
  HunchDailyLog *log;
};

HunchDailies *
hunch_dailies_read (HunchHistory *history,
                    HunchSlots *slots,
                    HunchWriter *writer,
                    HunchGameKind kind)
{
  g_autoptr (GArray) results = hunch_history_read_dailies (history);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  HunchDailies *self = g_new (HunchDailies, 1);

  *self = (HunchDailies){ history, slots, writer, kind, hunch_daily_log_new (results, kind, now) };
  return self;
}

void
hunch_dailies_free (HunchDailies *self)
{
  hunch_daily_log_free (self->log);
  g_free (self);
}

/* A new reference, or NULL. */
static HunchGame *
find_unfinished (HunchDailies *self, const GDate *day)
{
  g_autofree char *date = hunch_format_date (day);

  return hunch_slots_find (self->slots, self->kind, HUNCH_ORIGIN_DAILY, date);
}

/* After midnight, the streak stands for as long as yesterday's puzzle can still add to it. */
static guint
count_streak_in_grace (HunchDailies *self, GDate day)
{
  g_autoptr (HunchGame) game = NULL;

  g_date_subtract_days (&day, 1);
  game = find_unfinished (self, &day);
  if (game == NULL || hunch_game_is_untouched (game) || !hunch_game_is_ranked (game) ||
      hunch_met_layouts_was_opened_late (self->writer, game))
    return 0;

  return hunch_daily_log_get_status (self->log, &day).streak;
}

HunchDailyStatus
hunch_dailies_get_status (HunchDailies *self, const GDate *day)
{
  HunchDailyStatus status = hunch_daily_log_get_status (self->log, day);
  g_autoptr (HunchGame) game = NULL;

  if (status.state != HUNCH_DAILY_STATE_TO_PLAY)
    return status;

  game = find_unfinished (self, day);
  if (game != NULL && !hunch_game_is_untouched (game))
    {
      status.state = HUNCH_DAILY_STATE_UNDER_WAY;
      status.assisted = !hunch_game_is_ranked (game);
    }
  if (status.streak == 0 && g_date_get_julian (day) > 1)
    status.streak = count_streak_in_grace (self, *day);

  return status;
}

HunchGame *
hunch_dailies_open (HunchDailies *self, const GDate *day)
{
  const HunchResult *result = hunch_daily_log_get_result (self->log, day);
  HunchGame *game =
      result != NULL ? hunch_history_read_game (self->history, result->id, NULL) : NULL;

  if (game == NULL)
    game = find_unfinished (self, day);
  if (game == NULL)
    game = hunch_daily_new_game (self->kind, day);

  /* The moves are lost, but the result stands. */
  if (result != NULL && !hunch_game_is_over (game))
    hunch_game_mark_retry (game);

  return game;
}
