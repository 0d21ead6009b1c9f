#include "ui/compat/hunch-held-key.h"

#define NO_KEY 0

/* Key codes. Only the key that was pressed last repeats. */
static guint held_key;
static guint ignored_key;

static void
note_key (guint key, gboolean pressed)
{
  if (pressed)
    held_key = key;
  else if (key == held_key)
    held_key = NO_KEY;

  if (pressed ? key != ignored_key : key == ignored_key)
    ignored_key = NO_KEY;
}

static gboolean
note_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GdkEvent *event = g_value_peek_pointer (&values[1]);
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE)
    note_key (gdk_key_event_get_keycode (event), type == GDK_KEY_PRESS);
  /* Its release may go to another application. */
  else if (type == GDK_FOCUS_CHANGE && !gdk_focus_event_get_in (event))
    held_key = NO_KEY;

  return TRUE;
}

/* A controller would miss the keys that a shortcut or another controller has taken. */
void
hunch_held_key_watch (void)
{
  G_GNUC_UNUSED g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);

  g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, note_event, NULL,
                              NULL);
}

static gboolean
is_ignored (GtkEventController *controller, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_KEY_PRESS &&
         gdk_key_event_get_keycode (event) == ignored_key;
}

void
hunch_held_key_ignore (void)
{
  if (held_key != NO_KEY)
    ignored_key = held_key;
}

void
hunch_held_key_guard (GtkWindow *window)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  /* Until a dialog has the focus, its keys come by way of its parent. */
  gtk_event_controller_set_propagation_limit (events, GTK_LIMIT_NONE);
  g_signal_connect (events, "event", G_CALLBACK (is_ignored), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
}
