#include "ui/feedback/hunch-sequencer.h"

typedef struct
{
  gint64 time;
  gboolean only_if_alone;
  char *sound;
} Cue;

struct _HunchSequencer
{
  GObject parent_instance;

  /* Of Cue, the earliest first. */
  GQueue cues;
  guint timer;
};

static guint due_signal;

G_DEFINE_FINAL_TYPE (HunchSequencer, hunch_sequencer, G_TYPE_OBJECT)

static void
free_cue (gpointer data)
{
  Cue *cue = data;

  g_free (cue->sound);
  g_free (cue);
}

static int
compare_times (gconstpointer queued, gconstpointer added, gpointer user_data)
{
  return ((const Cue *) queued)->time <= ((const Cue *) added)->time ? -1 : 1;
}

static void set_timer (HunchSequencer *self);

static gboolean
play_earliest (gpointer data)
{
  HunchSequencer *self = data;
  Cue *cue = g_queue_pop_head (&self->cues);

  self->timer = 0;
  set_timer (self);
  g_signal_emit (self, due_signal, 0, cue->sound);
  free_cue (cue);
  return G_SOURCE_REMOVE;
}

static void
set_timer (HunchSequencer *self)
{
  const Cue *earliest = g_queue_peek_head (&self->cues);

  /* Ahead of drawing, as the ear is quicker than the eye to notice a delay. */
  g_clear_handle_id (&self->timer, g_source_remove);
  if (earliest != NULL)
    self->timer = g_timeout_add_full (G_PRIORITY_HIGH,
                                      MAX (earliest->time - g_get_monotonic_time (), 0) / 1000,
                                      play_earliest, self, NULL);
}

static void
drop_lone_cue (HunchSequencer *self)
{
  for (GList *link = self->cues.head; link != NULL; link = link->next)
    if (((Cue *) link->data)->only_if_alone)
      {
        free_cue (link->data);
        g_queue_delete_link (&self->cues, link);
        set_timer (self);
        return;
      }
}

static void
add_cue (HunchSequencer *self, guint delay_ms, const char *sound, gboolean only_if_alone)
{
  Cue cue = { g_get_monotonic_time () + delay_ms * G_TIME_SPAN_MILLISECOND, only_if_alone,
              g_strdup (sound) };

  g_queue_insert_sorted (&self->cues, g_memdup2 (&cue, sizeof cue), compare_times, NULL);
  set_timer (self);
}

void
hunch_sequencer_play (HunchSequencer *self, guint delay_ms, const char *sound)
{
  drop_lone_cue (self);
  if (delay_ms == 0)
    g_signal_emit (self, due_signal, 0, sound);
  else
    add_cue (self, delay_ms, sound, FALSE);
}

void
hunch_sequencer_play_numbered (HunchSequencer *self, guint delay_ms, const char *series, guint n)
{
  g_autofree char *sound = g_strdup_printf ("%s-%u", series, n);

  hunch_sequencer_play (self, delay_ms, sound);
}

void
hunch_sequencer_play_if_alone (HunchSequencer *self, const char *sound)
{
  drop_lone_cue (self);
  add_cue (self, 0, sound, TRUE);
}

static void
hunch_sequencer_finalize (GObject *object)
{
  HunchSequencer *self = HUNCH_SEQUENCER (object);

  g_clear_handle_id (&self->timer, g_source_remove);
  g_queue_clear_full (&self->cues, free_cue);

  G_OBJECT_CLASS (hunch_sequencer_parent_class)->finalize (object);
}

static void
hunch_sequencer_class_init (HunchSequencerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = hunch_sequencer_finalize;

  due_signal = g_signal_new ("due", HUNCH_TYPE_SEQUENCER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                             G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
hunch_sequencer_init (HunchSequencer *self)
{
}

HunchSequencer *
hunch_sequencer_new (void)
{
  return g_object_new (HUNCH_TYPE_SEQUENCER, NULL);
}
