#include "ui/compat/hunch-drag.h"

#ifdef GDK_WINDOWING_X11
#include <gdk/x11/gdkx.h>
#endif

static gboolean
is_on_x11 (GdkDrag *drag)
{
#ifdef GDK_WINDOWING_X11
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return GDK_IS_X11_DISPLAY (gdk_drag_get_display (drag));
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  return FALSE;
#endif
}

static void
let_keyboard_go (GdkToplevel *toplevel)
{
  gdk_toplevel_restore_system_shortcuts (toplevel);
}

/* GTK 4.8 to 4.22 on X11 have Escape sent to the root window during a drag, and then ignore it
 * there. While our window holds the keyboard, the key comes to that, and GTK cancels the drag. On
 * Wayland that is the compositor's job, which would ask the player about this request. */
static void
hold_keyboard (GtkEventController *source, GdkDrag *drag)
{
  GtkRoot *window = gtk_widget_get_root (gtk_event_controller_get_widget (source));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  if (!is_on_x11 (drag))
    return;

  gdk_toplevel_inhibit_system_shortcuts (GDK_TOPLEVEL (surface), NULL);
  g_object_connect (drag, "swapped-object-signal::cancel", let_keyboard_go, surface,
                    "swapped-object-signal::drop-performed", let_keyboard_go, surface, NULL);
}

void
hunch_drag_add_source (GtkWidget *widget, GtkDragSource *source)
{
  /* GTK 4.8: in the default phase, a button cannot be dragged from once it has been clicked. */
  gtk_event_controller_set_propagation_phase (GTK_EVENT_CONTROLLER (source), GTK_PHASE_CAPTURE);
  g_signal_connect (source, "drag-begin", G_CALLBACK (hold_keyboard), NULL);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (source));
}

static gboolean
leave (gpointer target)
{
  if (gtk_event_controller_get_widget (target) != NULL)
    gtk_drop_target_reject (target);

  return G_SOURCE_REMOVE;
}

/* Not at once, since it may be @target that is ending the drag. */
static void
leave_soon (GtkDropTarget *target)
{
  g_idle_add_full (G_PRIORITY_HIGH, leave, g_object_ref (target), g_object_unref);
}

/* GTK 4.8 tells a target nothing once it is hidden or disabled, so it would stay lit, and warn at
 * the next drag. */
static void
leave_when_drag_ends (GtkDropTarget *target)
{
  GdkDrop *drop = gtk_drop_target_get_current_drop (target);
  GdkDrag *drag = drop != NULL ? gdk_drop_get_drag (drop) : NULL;

  if (drag == NULL)
    return;

  g_signal_handlers_disconnect_by_func (drag, leave_soon, target);
  g_object_connect (drag, "swapped-object-signal::cancel", leave_soon, target,
                    "swapped-object-signal::dnd-finished", leave_soon, target, NULL);
}

void
hunch_drag_add_target (GtkWidget *widget, GtkDropTarget *target)
{
  g_signal_connect (target, "notify::current-drop", G_CALLBACK (leave_when_drag_ends), NULL);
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
