#include "mastermind/solver/hunch-code-work.h"

G_STATIC_ASSERT (HUNCH_N_LANES == 2);

typedef struct
{
  void (*function) (guint lane, gpointer data);
  gpointer data;
} Job;

static gpointer
run_second_lane (gpointer data)
{
  const Job *job = data;

  job->function (1, job->data);
  return NULL;
}

void
hunch_run_lanes (void (*function) (guint lane, gpointer data), gpointer data)
{
  Job job = { function, data };
  GThread *thread = g_thread_try_new ("hunch-solver", run_second_lane, &job, NULL);

  function (0, data);
  if (thread != NULL)
    g_thread_join (thread);
  else
    run_second_lane (&job);
}

gboolean
hunch_code_monitor_check (const HunchCodeMonitor *monitor, GError **error)
{
  return monitor == NULL || !g_cancellable_set_error_if_cancelled (monitor->cancellable, error);
}

void
hunch_code_monitor_report (const HunchCodeMonitor *monitor, double fraction)
{
  if (monitor != NULL && monitor->progress != NULL)
    monitor->progress (fraction, monitor->user_data);
}

static void
report_stage (double fraction, gpointer user_data)
{
  HunchCodeStage *self = user_data;

  /* A search that starts over must not move the bar back. */
  if (fraction <= self->reached)
    return;

  self->reached = fraction;
  hunch_code_monitor_report (self->whole,
                             MIN (self->start + fraction * (self->end - self->start), self->end));
}

const HunchCodeMonitor *
hunch_code_stage_init (HunchCodeStage *self,
                       const HunchCodeMonitor *whole,
                       double start,
                       double end)
{
  *self = (HunchCodeStage){ .whole = whole, .start = start, .end = end };
  self->monitor.cancellable = whole != NULL ? whole->cancellable : NULL;
  self->monitor.progress = end > start ? report_stage : NULL;
  self->monitor.user_data = self;
  return &self->monitor;
}
