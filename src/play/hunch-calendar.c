#include "play/hunch-calendar.h"

#include "core/hunch-day-watch.h"

#include <langinfo.h>

#define DAYS_PER_WEEK 7
/* The day from which a locale of the GNU C library counts its weeks, if it is not a Sunday. */
#define A_MONDAY 19971201

struct _HunchCalendar
{
  GObject parent_instance;

  HunchRecords *records;
  HunchDayWatch *day_watch;
  GDate today;
  GDate selected;
  HunchDailyStatus statuses[HUNCH_N_GAME_KINDS][HUNCH_MAX_DAYS_IN_MONTH];
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (HunchCalendar, hunch_calendar, G_TYPE_OBJECT)

static gboolean
is_same_month (const GDate *day, const GDate *other)
{
  return g_date_get_year (day) == g_date_get_year (other) &&
         g_date_get_month (day) == g_date_get_month (other);
}

static void
read_month (HunchCalendar *self)
{
  GDate first = self->selected;

  g_date_set_day (&first, 1);
  for (HunchGameKind kind = 0; kind < HUNCH_N_GAME_KINDS; kind++)
    hunch_records_get_daily_statuses (self->records, kind, &first, HUNCH_MAX_DAYS_IN_MONTH,
                                      self->statuses[kind]);

  g_signal_emit (self, changed_signal, 0);
}

static void
select_day (HunchCalendar *self, GDate day)
{
  GDate earlier = self->selected;

  self->selected = g_date_compare (&day, &self->today) > 0 ? self->today : day;
  if (is_same_month (&earlier, &self->selected))
    g_signal_emit (self, changed_signal, 0);
  else
    read_month (self);
}

static void
on_day_changed (HunchCalendar *self)
{
  gboolean was_today = g_date_compare (&self->selected, &self->today) == 0;

  self->today = hunch_daily_get_today ();
  select_day (self, was_today ? self->today : self->selected);
}

static void
hunch_calendar_finalize (GObject *object)
{
  HunchCalendar *self = HUNCH_CALENDAR (object);

  g_object_unref (self->records);
  g_object_unref (self->day_watch);

  G_OBJECT_CLASS (hunch_calendar_parent_class)->finalize (object);
}

static void
hunch_calendar_class_init (HunchCalendarClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hunch_calendar_finalize;

  changed_signal = g_signal_new ("changed", HUNCH_TYPE_CALENDAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
hunch_calendar_init (HunchCalendar *self)
{
  self->today = hunch_daily_get_today ();
  self->selected = self->today;
  self->day_watch = hunch_day_watch_ref_default ();
  g_signal_connect_object (self->day_watch, "changed", G_CALLBACK (on_day_changed), self,
                           G_CONNECT_SWAPPED);
}

HunchCalendar *
hunch_calendar_new (HunchRecords *records)
{
  HunchCalendar *self = g_object_new (HUNCH_TYPE_CALENDAR, NULL);

  self->records = g_object_ref (records);
  g_signal_connect_object (records, "changed", G_CALLBACK (read_month), self, G_CONNECT_SWAPPED);
  read_month (self);
  return self;
}

const GDate *
hunch_calendar_get_today (HunchCalendar *self)
{
  return &self->today;
}

const GDate *
hunch_calendar_get_selected (HunchCalendar *self)
{
  return &self->selected;
}

const HunchDailyStatus *
hunch_calendar_get_status (HunchCalendar *self, HunchGameKind kind, GDateDay day)
{
  g_assert (g_date_valid_day (day));

  return &self->statuses[kind][day - 1];
}

void
hunch_calendar_move (HunchCalendar *self, int n_days)
{
  GDate day = self->selected;

  g_date_set_julian (&day, MAX ((int) g_date_get_julian (&day) + n_days, 1));
  select_day (self, day);
}

void
hunch_calendar_move_months (HunchCalendar *self, int n_months)
{
  GDate day = self->selected;

  if (n_months > 0)
    g_date_add_months (&day, n_months);
  else if (g_date_get_year (&day) > 1)
    g_date_subtract_months (&day, -n_months);

  select_day (self, day);
}

gboolean
hunch_calendar_has_next_month (HunchCalendar *self)
{
  return !is_same_month (&self->selected, &self->today);
}

/* From 0 for Sunday. */
static guint
get_first_weekday (void)
{
#ifdef __GLIBC__
  union
  {
    char *string;
    guint number;
  } origin = { nl_langinfo (_NL_TIME_WEEK_1STDAY) };

  return (origin.number == A_MONDAY) + *nl_langinfo (_NL_TIME_FIRST_WEEKDAY) - 1;
#else
  return G_DATE_MONDAY;
#endif
}

guint
hunch_calendar_get_column (const GDate *day)
{
  return (g_date_get_weekday (day) + DAYS_PER_WEEK - get_first_weekday ()) % DAYS_PER_WEEK;
}
