#include "records/statistics/hunch-daily-log.h"

/* A flight that puts the clock forward by this many minutes can leave out a date. */
#define DATE_SKIPPING_MINUTES (12 * 60)

struct HunchDailyLog
{
  GArray *results;
  /* Into the results, by Julian day. */
  GHashTable *first_goes;
  int utc_offset;
};

static const HunchResult *
look_up (HunchDailyLog *self, guint day)
{
  return g_hash_table_lookup (self->first_goes, GUINT_TO_POINTER (day));
}

HunchDailyLog *
hunch_daily_log_new (GArray *results, HunchGameKind kind, GDateTime *now)
{
  HunchDailyLog *self = g_new (HunchDailyLog, 1);

  self->results = g_array_ref (results);
  self->first_goes = g_hash_table_new (NULL, NULL);
  self->utc_offset = (int) (g_date_time_get_utc_offset (now) / G_TIME_SPAN_MINUTE);

  for (guint i = 0; i < results->len; i++)
    {
      HunchResult *result = &g_array_index (results, HunchResult, i);

      if (result->setup.kind == kind && g_date_valid (&result->day) &&
          hunch_daily_log_get_result (self, &result->day) == NULL)
        g_hash_table_insert (self->first_goes, GUINT_TO_POINTER (g_date_get_julian (&result->day)),
                             result);
    }

  return self;
}

void
hunch_daily_log_free (HunchDailyLog *self)
{
  g_hash_table_unref (self->first_goes);
  g_array_unref (self->results);
  g_free (self);
}

const HunchResult *
hunch_daily_log_get_result (HunchDailyLog *self, const GDate *day)
{
  return look_up (self, g_date_get_julian (day));
}

/* Version 1 let a win with help count, and the days that it stored still do. */
static gboolean
counts (const HunchResult *result)
{
  return result != NULL && result->outcome == HUNCH_OUTCOME_WON && !result->late &&
         (result->attempt == HUNCH_ATTEMPT_UNAIDED || result->attempt == HUNCH_ATTEMPT_UNRANKED);
}

/* A day that was only played late is as good as not played. */
static gboolean
was_missed (HunchDailyLog *self, guint day)
{
  return look_up (self, day) == NULL || look_up (self, day)->late;
}

/* Whether @day was lost on a flight, after which the player was at @utc_offset. */
static gboolean
was_flown_over (HunchDailyLog *self, guint day, int utc_offset)
{
  const HunchResult *before = look_up (self, day - 1);

  return was_missed (self, day) && before != NULL && utc_offset != HUNCH_UTC_OFFSET_UNKNOWN &&
         before->utc_offset != HUNCH_UTC_OFFSET_UNKNOWN &&
         utc_offset - before->utc_offset >= DATE_SKIPPING_MINUTES;
}

/* The days in a row that end with @day, after which the player was at @utc_offset. */
static guint
count_back (HunchDailyLog *self, guint day, int utc_offset)
{
  for (guint n_days = 0;; n_days++, day--)
    {
      if (was_flown_over (self, day, utc_offset))
        day--;
      if (!counts (look_up (self, day)))
        return n_days;

      utc_offset = look_up (self, day)->utc_offset;
    }
}

/* After a flight to the west, or with the clock set back, the streak reaches past today. */
static guint
count_streak (HunchDailyLog *self, guint today)
{
  guint up_to_today =
      count_back (self, was_missed (self, today) ? today - 1 : today,
                  was_missed (self, today) ? self->utc_offset : HUNCH_UTC_OFFSET_UNKNOWN);
  guint last = today;

  while (counts (look_up (self, last + 1)))
    last++;

  return MAX (up_to_today, count_back (self, last, HUNCH_UTC_OFFSET_UNKNOWN));
}

HunchDailyStatus
hunch_daily_log_get_status (HunchDailyLog *self, const GDate *day)
{
  const HunchResult *result = hunch_daily_log_get_result (self, day);
  HunchDailyStatus status = { .streak = count_streak (self, g_date_get_julian (day)) };

  if (result != NULL)
    {
      gboolean won = result->outcome == HUNCH_OUTCOME_WON;

      status.state = won ? HUNCH_DAILY_STATE_WON : HUNCH_DAILY_STATE_LOST;
      status.assisted = result->attempt != HUNCH_ATTEMPT_UNAIDED;
      status.counts = counts (result);
      status.result = *result;
    }

  return status;
}
