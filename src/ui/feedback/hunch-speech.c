#include "ui/feedback/hunch-speech.h"

typedef struct
{
  GtkRoot *root;
  GString *pending;
  guint source;
  /* The widget whose description holds the last words, and whether they were padded. */
  GtkWidget *mouthpiece;
  gboolean padded;
  gboolean focus_moved;
} Speech;

static void
free_speech (gpointer data)
{
  Speech *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_weak_pointer (&self->mouthpiece);
  g_string_free (self->pending, TRUE);
  g_free (self);
}

/* Otherwise the old words would be read again whenever the focus came back. */
static void
fall_silent (Speech *self)
{
  if (self->mouthpiece != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->mouthpiece),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
  g_clear_weak_pointer (&self->mouthpiece);
}

static void
on_focus_moved (Speech *self)
{
  fall_silent (self);
  self->focus_moved = TRUE;
}

#if GTK_CHECK_VERSION(4, 14, 0)
static void
announce (Speech *self)
{
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (self->root));

  /* The backend of GTK_A11Y=test crashes on an announcement. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (self->root), self->pending->str,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}
#else
/* Orca speaks a change to the description of the focused widget, but never the same text twice
 * running. */
static void
announce (Speech *self)
{
  GtkWidget *focus = gtk_root_get_focus (self->root);

  if (focus == NULL)
    return;

  self->padded = !self->padded;
  if (self->padded)
    g_string_append_c (self->pending, ' ');

  /* It also reads the description as the focus arrives. So that it does not do both, the focus
   * arrives once more, after the change. */
  if (self->focus_moved)
    gtk_root_set_focus (self->root, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->pending->str, -1);
  gtk_root_set_focus (self->root, focus);

  g_set_weak_pointer (&self->mouthpiece, focus);
  self->focus_moved = FALSE;
}
#endif

static gboolean
speak (gpointer data)
{
  Speech *self = data;

  announce (self);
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
      self->focus_moved = TRUE;
      self->pending = g_string_new (NULL);
      g_object_set_data_full (G_OBJECT (root), "hunch-speech", self, free_speech);
      g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (on_focus_moved), self);
      g_signal_connect_swapped (root, "notify::is-active", G_CALLBACK (fall_silent), self);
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
