#include "ui/compat/hunch-announce.h"

#if GTK_CHECK_VERSION(4, 14, 0)

void
hunch_announce (GtkRoot *root, const char *text)
{
  /* GTK 4.14 to 4.22: that backend crashes on an announcement. */
  if (g_strcmp0 (g_getenv ("GTK_A11Y"), "test") != 0)
    gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

void
hunch_announce_withdraw (GtkRoot *root)
{
  /* An announcement leaves nothing behind. */
}

#else

typedef struct
{
  /* The widget whose description holds the last words, and whether they were padded. */
  GtkWidget *mouthpiece;
  gboolean padded;
  gboolean focus_moved;
} Announcer;

static void
free_announcer (gpointer data)
{
  Announcer *self = data;

  g_clear_weak_pointer (&self->mouthpiece);
  g_free (self);
}

/* Otherwise the old words would be read again whenever the focus came back. */
static void
fall_silent (Announcer *self)
{
  if (self->mouthpiece != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->mouthpiece),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
  g_clear_weak_pointer (&self->mouthpiece);
}

static void
on_focus_moved (Announcer *self)
{
  fall_silent (self);
  self->focus_moved = TRUE;
}

static Announcer *
announcer_of (GtkRoot *root)
{
  Announcer *self = g_object_get_data (G_OBJECT (root), "hunch-announcer");

  if (self == NULL)
    {
      self = g_new0 (Announcer, 1);
      self->focus_moved = TRUE;
      g_object_set_data_full (G_OBJECT (root), "hunch-announcer", self, free_announcer);
      g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (on_focus_moved), self);
      g_signal_connect_swapped (root, "notify::is-active", G_CALLBACK (fall_silent), self);
    }

  return self;
}

/* Orca speaks a change to the description of the focused widget, but never the same text twice
 * running. */
void
hunch_announce (GtkRoot *root, const char *text)
{
  Announcer *self = announcer_of (root);
  GtkWidget *focus = gtk_root_get_focus (root);
  g_autofree char *description = NULL;

  if (focus == NULL)
    return;

  self->padded = !self->padded;
  description = g_strconcat (text, self->padded ? " " : "", NULL);

  /* It also reads the description as the focus arrives. So that it does not do both, the focus
   * arrives once more, after the change. */
  if (self->focus_moved)
    gtk_root_set_focus (root, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
  gtk_root_set_focus (root, focus);

  g_set_weak_pointer (&self->mouthpiece, focus);
  self->focus_moved = FALSE;
}

void
hunch_announce_withdraw (GtkRoot *root)
{
  fall_silent (announcer_of (root));
}

#endif
