#include "ui/feedback/hunch-speech.h"

#include "ui/compat/hunch-announce.h"

typedef struct
{
  GtkRoot *root;
  GString *pending;
  guint source;
} Speech;

static void
free_speech (gpointer data)
{
  Speech *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_string_free (self->pending, TRUE);
  g_free (self);
}

static gboolean
speak (gpointer data)
{
  Speech *self = data;

  hunch_announce (self->root, self->pending->str);
  g_string_truncate (self->pending, 0);
  self->source = 0;
  return G_SOURCE_REMOVE;
}

static Speech *
speech_of (GtkRoot *root)
{
  Speech *self = g_object_get_data (G_OBJECT (root), "hunch-speech");

  if (self == NULL)
    {
      self = g_new0 (Speech, 1);
      self->root = root;
      self->pending = g_string_new (NULL);
      g_object_set_data_full (G_OBJECT (root), "hunch-speech", self, free_speech);
    }

  return self;
}

void
hunch_speak (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  Speech *self;

  if (root == NULL || text == NULL || *text == '\0')
    return;

  self = speech_of (root);
  if (self->pending->len > 0)
    g_string_append_c (self->pending, '\n');
  g_string_append (self->pending, text);

  /* Before the screen reader can ask about anything else that this move has changed. */
  if (self->source == 0)
    self->source = g_idle_add_full (G_PRIORITY_HIGH, speak, self, NULL);
}
