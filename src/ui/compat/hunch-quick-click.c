/* After each new layout GTK makes up a motion, with the buttons as they are at that moment. If the
 * release is still on its way, the motion comes first with no button down, and ends the click. */

#include "ui/compat/hunch-quick-click.h"

#define ANY_BUTTON (GDK_BUTTON1_MASK | GDK_BUTTON2_MASK | GDK_BUTTON3_MASK)

static gboolean
stop_early_motion (gboolean *is_button_down, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE)
    *is_button_down = type == GDK_BUTTON_PRESS;
  if (type != GDK_MOTION_NOTIFY || (gdk_event_get_modifier_state (event) & ANY_BUTTON) != 0)
    return GDK_EVENT_PROPAGATE;

  /* A real motion has a time. The release may have gone to a drag or to another window. */
  if (gdk_event_get_time (event) != GDK_CURRENT_TIME)
    *is_button_down = FALSE;

  return *is_button_down;
}

void
hunch_quick_click_guard (GtkWindow *window)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  gboolean *is_button_down = g_new0 (gboolean, 1);

  g_object_set_data_full (G_OBJECT (events), "is-button-down", is_button_down, g_free);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  /* For menus too. */
  gtk_event_controller_set_propagation_limit (events, GTK_LIMIT_NONE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (stop_early_motion), is_button_down);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
}
