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

static gboolean
cancel_on_escape (GdkDrag *drag, guint keyval)
{
  if (keyval != GDK_KEY_Escape)
    return GDK_EVENT_PROPAGATE;

  /* gtk_drag_source_drag_cancel() would leave the pointer grabbed. */
  g_signal_emit_by_name (drag, "cancel", GDK_DRAG_CANCEL_USER_CANCELLED);
  return GDK_EVENT_STOP;
}

static void
let_keyboard_go (GtkEventController *keys)
{
  GtkWidget *window = gtk_event_controller_get_widget (keys);

  if (window == NULL || !gtk_widget_get_realized (window))
    return;

  gdk_toplevel_restore_system_shortcuts (
      GDK_TOPLEVEL (gtk_native_get_surface (GTK_NATIVE (window))));
  gtk_widget_remove_controller (window, keys);
}

/* On X11, GTK 4.8 has Escape sent to the root window during a drag and loses it there, unless our
 * window holds the keyboard. GTK 4.12 to 4.22 pass it to the window like any key. On Wayland this
 * is the compositor's job, which would ask the player about our request. */
static void
hold_keyboard (GtkEventController *source, GdkDrag *drag)
{
  GtkNative *window = GTK_NATIVE (gtk_widget_get_root (gtk_event_controller_get_widget (source)));
  GtkEventController *keys;

  if (!is_on_x11 (drag))
    return;

  gdk_toplevel_inhibit_system_shortcuts (GDK_TOPLEVEL (gtk_native_get_surface (window)), NULL);
  keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (cancel_on_escape), drag,
                           G_CONNECT_SWAPPED);
  g_object_connect (drag, "swapped-object-signal::cancel", let_keyboard_go, keys,
                    "swapped-object-signal::drop-performed", let_keyboard_go, keys, NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}

void
hunch_drag_add_source (GtkWidget *widget, GtkDragSource *source)
{
  /* GTK 4.8 to 4.20: in the default phase, a button cannot be dragged from once it has been
   * clicked. */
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

/* GTK 4.8 to 4.20 tell a target nothing once it is hidden or disabled, so it would stay lit, and
 * warn at the next drag. */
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
 * 4.8 to 4.22 would leave it unanswered, and the drag would never end. */
static gboolean
refuse_drop (GtkWindow *window, GdkEvent *event)
{
  if (gdk_event_get_event_type (event) != GDK_DROP_START)
    return GDK_EVENT_PROPAGATE;

  gdk_drop_finish (gdk_dnd_event_get_drop (event), 0);
  return GDK_EVENT_STOP;
}

/* GTK 4.14 to 4.22 hand a modal dialog the drag that is over its parent, then fail an assertion. */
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
