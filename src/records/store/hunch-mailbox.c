#include "records/store/hunch-mailbox.h"

struct HunchMailbox
{
  GSource source;

  GObject *receiver;
  GAsyncQueue *notices;
  GHashTable *notices_given;
  /* Atomic. */
  int has_changed;
};

static gboolean
deliver (GSource *source, GSourceFunc callback, gpointer user_data)
{
  HunchMailbox *self = (HunchMailbox *) source;
  g_autoptr (GObject) receiver = g_object_ref (self->receiver);
  char *text;

  g_source_set_ready_time (source, -1);
  while ((text = g_async_queue_try_pop (self->notices)) != NULL)
    if (g_hash_table_add (self->notices_given, text))
      g_signal_emit_by_name (receiver, "notice", text);

  if (g_atomic_int_compare_and_exchange (&self->has_changed, TRUE, FALSE))
    g_signal_emit_by_name (receiver, "changed");

  return G_SOURCE_CONTINUE;
}

HunchMailbox *
hunch_mailbox_new (GObject *receiver)
{
  static GSourceFuncs funcs = { .dispatch = deliver };
  HunchMailbox *self = (HunchMailbox *) g_source_new (&funcs, sizeof (HunchMailbox));

  self->receiver = receiver;
  self->notices = g_async_queue_new_full (g_free);
  self->notices_given = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_source_attach (&self->source, NULL);
  return self;
}

void
hunch_mailbox_free (HunchMailbox *self)
{
  g_async_queue_unref (self->notices);
  g_hash_table_unref (self->notices_given);
  g_source_destroy (&self->source);
  g_source_unref (&self->source);
}

void
hunch_mailbox_post_notice (const char *text, gpointer mailbox)
{
  HunchMailbox *self = mailbox;

  g_async_queue_push (self->notices, g_strdup (text));
  g_source_set_ready_time (&self->source, 0);
}

void
hunch_mailbox_post_change (gpointer mailbox)
{
  HunchMailbox *self = mailbox;

  g_atomic_int_set (&self->has_changed, TRUE);
  g_source_set_ready_time (&self->source, 0);
}
