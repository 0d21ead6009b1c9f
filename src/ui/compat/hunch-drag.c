#include "ui/compat/hunch-drag.h"

/* The targets that a drag has entered and not left. GTK 4.8 tells a target nothing once it is
 * hidden or disabled, so it would stay lit, and warn at the next drag. */
static GList *entered_targets;

static void
on_drop_changed (GtkDropTarget *target)
{
  GList *link = g_list_find (entered_targets, target);
  gboolean entered = gtk_drop_target_get_current_drop (target) != NULL;

  if (entered && link == NULL)
    entered_targets = g_list_prepend (entered_targets, g_object_ref (target));
  else if (!entered && link != NULL)
    {
      entered_targets = g_list_delete_link (entered_targets, link);
      g_object_unref (target);
    }
}

static gboolean
leave_all_targets (gpointer unused)
{
  g_autolist (GObject) targets = g_steal_pointer (&entered_targets);

  for (GList *link = targets; link != NULL; link = link->next)
    if (gtk_event_controller_get_widget (link->data) != NULL)
      gtk_drop_target_reject (link->data);

  return G_SOURCE_REMOVE;
}

/* Not at once, since it may be one of the targets that is ending the drag. */
static void
on_drag_end (void)
{
  g_idle_add_full (G_PRIORITY_HIGH, leave_all_targets, NULL, NULL);
}

void
hunch_drag_add_source (GtkWidget *widget, GtkDragSource *source)
{
  /* In the default phase, a button cannot be dragged from once it has been clicked. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  g_signal_connect (source, "drag-end", G_CALLBACK (on_drag_end), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (source));
}

void
hunch_drag_add_target (GtkWidget *widget, GtkDropTarget *target)
{
  g_signal_connect (target, "notify::current-drop", G_CALLBACK (on_drop_changed), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (target));
}

/* A drop that a target has agreed to can land elsewhere, as the pointer or the page moves on. GTK
 * would leave it unanswered, and the drag would never end. */
static gboolean
refuse_drop (GtkWindow *window, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) != GDK_DROP_START)
    return GDK_EVENT_PROPAGATE;

  gdk_drop_finish (gdk_dnd_event_get_drop (event), 0);
  return GDK_EVENT_STOP;
}

/* Current GTK hands a modal dialog the drag that is over its parent, then fails an assertion. */
static gboolean
refuse_drag_over_parent (GtkWindow *window, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if ((type != GDK_DRAG_MOTION && type != GDK_DROP_START) ||
      gdk_drop_get_surface (gdk_dnd_event_get_drop (event)) ==
          gtk_native_get_surface (GTK_NATIVE (window)))
    return GDK_EVENT_PROPAGATE;

  refuse_drop (window, event);
  return GDK_EVENT_STOP;
}

static void
watch_events (GtkWindow *window, GtkPropagationPhase phase, GCallback handler)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (events, phase);
  gtk_event_controller_set_propagation_limit (events, GTK_LIMIT_NONE);
  g_signal_connect_swapped (events, "event", handler, window);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
}

void
hunch_drag_guard_window (GtkWindow *window)
{
  watch_events (window, GTK_PHASE_CAPTURE, G_CALLBACK (refuse_drag_over_parent));
  watch_events (window, GTK_PHASE_BUBBLE, G_CALLBACK (refuse_drop));
}

void
hunch_drag_set_icon (GdkDrag *drag, GtkWidget *icon, int size, const char *backing_class)
{
  if (!gdk_display_is_composited (gdk_drag_get_display (drag)))
    gtk_widget_add_css_class (icon, backing_class);

  gtk_drag_icon_set_child (GTK_DRAG_ICON (gtk_drag_icon_get_for_drag (drag)), icon);
  gdk_drag_set_hotspot (drag, size / 2, size / 2);
}
