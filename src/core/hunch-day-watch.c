#include "core/hunch-day-watch.h"

#include <glib-unix.h>
#include <glib/gstdio.h>
#include <sys/timerfd.h>

/* Longer than any day on which the clocks go back. */
#define MAX_DAY_SECONDS (27 * 60 * 60)

struct _HunchDayWatch
{
  GObject parent_instance;

  char *date;
  /* GLib's timeouts follow a clock that stands still during sleep and ignores being set. */
  int timer;
  guint source;
};

/* Weak. */
static HunchDayWatch *shared;
static guint changed_signal;

G_DEFINE_FINAL_TYPE (HunchDayWatch, hunch_day_watch, G_TYPE_OBJECT)

/* By halving, as on some days midnight comes twice or not at all. */
gint64
hunch_find_end_of_day (GDateTime *time)
{
  int same_day = 0;
  int next_day = MAX_DAY_SECONDS;

  while (next_day - same_day > 1)
    {
      int middle = (same_day + next_day) / 2;
      g_autoptr (GDateTime) later = g_date_time_add (time, middle * G_TIME_SPAN_SECOND);

      if (later != NULL &&
          g_date_time_get_day_of_year (later) == g_date_time_get_day_of_year (time))
        same_day = middle;
      else
        next_day = middle;
    }

  return g_date_time_to_unix (time) + next_day;
}

static void
check_date (HunchDayWatch *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *earlier = self->date;
  struct itimerspec alarm = { .it_value.tv_sec = hunch_find_end_of_day (now) };

  /* This also makes the timer unreadable again. */
  timerfd_settime (self->timer, TFD_TIMER_ABSTIME | TFD_TIMER_CANCEL_ON_SET, &alarm, NULL);

  self->date = g_date_time_format (now, "%F");
  if (earlier != NULL && !g_str_equal (earlier, self->date))
    g_signal_emit (self, changed_signal, 0);
}

static gboolean
on_timer (int timer, GIOCondition condition, gpointer self)
{
  check_date (self);
  return G_SOURCE_CONTINUE;
}

static void
hunch_day_watch_finalize (GObject *object)
{
  HunchDayWatch *self = HUNCH_DAY_WATCH (object);

  g_clear_handle_id (&self->source, g_source_remove);
  if (self->timer >= 0)
    g_close (self->timer, NULL);
  g_free (self->date);

  G_OBJECT_CLASS (hunch_day_watch_parent_class)->finalize (object);
}

static void
hunch_day_watch_class_init (HunchDayWatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hunch_day_watch_finalize;

  changed_signal = g_signal_new ("changed", HUNCH_TYPE_DAY_WATCH, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
hunch_day_watch_init (HunchDayWatch *self)
{
  self->timer = timerfd_create (CLOCK_REALTIME, TFD_CLOEXEC | TFD_NONBLOCK);
  if (self->timer >= 0)
    self->source = g_unix_fd_add (self->timer, G_IO_IN, on_timer, self);

  check_date (self);
}

HunchDayWatch *
hunch_day_watch_ref_default (void)
{
  if (shared != NULL)
    return g_object_ref (shared);

  g_set_weak_pointer (&shared, g_object_new (HUNCH_TYPE_DAY_WATCH, NULL));
  return shared;
}

void
hunch_day_watch_check_default (void)
{
  if (shared != NULL)
    check_date (shared);
}
