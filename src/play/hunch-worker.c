#include "play/hunch-worker.h"

/* A quicker job shows no progress, which would only flicker. */
#define PROGRESS_INTERVAL_MS 150

struct _HunchWorker
{
  GObject parent_instance;

  HunchJob *job;
  void (*done) (gpointer owner, gpointer result);
  gpointer owner;

  guint progress_source;
  gboolean slow;
};

enum
{
  PROP_BUSY = 1,
  PROP_SLOW,
  PROP_PROGRESS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint failed_signal;

G_DEFINE_FINAL_TYPE (HunchWorker, hunch_worker, G_TYPE_OBJECT)

static void
set_slow (HunchWorker *self, gboolean slow)
{
  if (slow == self->slow)
    return;

  self->slow = slow;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_SLOW]);
}

static gboolean
report_progress (gpointer data)
{
  HunchWorker *self = data;

  g_object_notify_by_pspec (data, properties[PROP_PROGRESS]);
  set_slow (self, TRUE);
  return G_SOURCE_CONTINUE;
}

void
hunch_worker_cancel (HunchWorker *self)
{
  if (self->job == NULL)
    return;

  g_clear_pointer (&self->job, hunch_job_abandon);
  g_clear_handle_id (&self->progress_source, g_source_remove);
  set_slow (self, FALSE);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

static void
on_job_ended (gpointer self, const GError *error)
{
  hunch_worker_cancel (self);
  if (error != NULL)
    g_signal_emit (self, failed_signal, 0, error->message);
}

static void
pass_result_on (gpointer data, gpointer result)
{
  HunchWorker *self = data;

  self->done (self->owner, result);
}

void
hunch_worker_run (HunchWorker *self, const HunchJobType *type, gpointer input, gpointer owner)
{
  HunchJobType relayed = *type;

  hunch_worker_cancel (self);
  relayed.done = pass_result_on;
  self->done = type->done;
  self->owner = owner;
  self->job = hunch_job_start (&relayed, input, on_job_ended, self);
  self->progress_source = g_timeout_add (PROGRESS_INTERVAL_MS, report_progress, self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_BUSY]);
}

gboolean
hunch_worker_get_busy (HunchWorker *self)
{
  return self->job != NULL;
}

static void
hunch_worker_dispose (GObject *object)
{
  hunch_worker_cancel (HUNCH_WORKER (object));

  G_OBJECT_CLASS (hunch_worker_parent_class)->dispose (object);
}

static void
hunch_worker_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchWorker *self = HUNCH_WORKER (object);

  switch (prop_id)
    {
    case PROP_BUSY:
      g_value_set_boolean (value, self->job != NULL);
      break;
    case PROP_SLOW:
      g_value_set_boolean (value, self->slow);
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, self->job != NULL ? hunch_job_get_progress (self->job) : 0);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_worker_class_init (HunchWorkerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = hunch_worker_dispose;
  object_class->get_property = hunch_worker_get_property;

  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, readable);
  properties[PROP_SLOW] = g_param_spec_boolean ("slow", NULL, NULL, FALSE, readable);
  properties[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, readable);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  failed_signal = g_signal_new ("failed", HUNCH_TYPE_WORKER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
hunch_worker_init (HunchWorker *self)
{
}

HunchWorker *
hunch_worker_new (void)
{
  return g_object_new (HUNCH_TYPE_WORKER, NULL);
}
