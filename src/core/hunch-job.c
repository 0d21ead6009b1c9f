#include "core/hunch-job.h"

#define PROGRESS_STEPS 1000

struct HunchJob
{
  HunchJobType type;
  gpointer input;
  HunchJobEndFunc ended;
  gpointer owner;
  GCancellable *cancellable;
  int progress;
};

static void
clear_job (gpointer data)
{
  HunchJob *self = data;

  g_object_unref (self->cancellable);
}

static void
release_job (gpointer data)
{
  g_atomic_rc_box_release_full (data, clear_job);
}

static void
work_in_thread (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  HunchJob *self = task_data;
  GError *error = NULL;
  gpointer result = self->type.work (self, self->input, &error);

  if (result != NULL)
    g_task_return_pointer (task, result, self->type.free_result);
  else
    g_task_return_error (task, error);
}

static void
on_work_ended (GObject *source, GAsyncResult *async_result, gpointer user_data)
{
  HunchJob *self = user_data;
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (async_result), &error);

  g_clear_pointer (&self->input, self->type.free_input);
  if (g_cancellable_is_cancelled (self->cancellable))
    return;

  if (self->ended != NULL)
    self->ended (self->owner, error);
  if (result != NULL)
    self->type.done (self->owner, result);
}

HunchJob *
hunch_job_start (const HunchJobType *type, gpointer input, HunchJobEndFunc ended, gpointer owner)
{
  HunchJob *self = g_atomic_rc_box_new0 (HunchJob);
  g_autoptr (GTask) task = NULL;

  *self = (HunchJob){ *type, input, ended, owner, g_cancellable_new () };
  task = g_task_new (NULL, self->cancellable, on_work_ended, self);
  g_task_set_task_data (task, g_atomic_rc_box_acquire (self), release_job);
  g_task_run_in_thread (task, work_in_thread);
  return self;
}

void
hunch_job_abandon (HunchJob *self)
{
  g_cancellable_cancel (self->cancellable);
  release_job (self);
}

double
hunch_job_get_progress (HunchJob *self)
{
  return (double) g_atomic_int_get (&self->progress) / PROGRESS_STEPS;
}

GCancellable *
hunch_job_get_cancellable (HunchJob *self)
{
  return self->cancellable;
}

void
hunch_job_report_progress (double fraction, gpointer job)
{
  HunchJob *self = job;

  g_atomic_int_set (&self->progress, (int) (fraction * PROGRESS_STEPS));
}
