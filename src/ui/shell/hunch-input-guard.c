#include "ui/shell/hunch-input-guard.h"

#include "ui/compat/hunch-held-key.h"

/* A click is a stray if it comes this soon after the screen changed under a pointer that has not
 * moved further than this. */
#define STRAY_US (400 * G_TIME_SPAN_MILLISECOND)
#define STRAY_DISTANCE 8
/* A screen that changes this long after a click may still be its doing. */
#define SLOWEST_CHANGE_US (1000 * G_TIME_SPAN_MILLISECOND)

/* It lives as long as the window. */
typedef struct
{
  GtkWindow *window;
  HunchNavigator *navigator;

  graphene_point_t pointer;
  gint64 last_click_time;
  /* By the events' own clock, in milliseconds. */
  guint32 last_click_stamp;
  gboolean is_under_dialog;

  /* When the screen changed, or 0 once the pointer has left the place where it was then. */
  gint64 change_time;
  guint32 change_stamp;
  graphene_point_t anchor;
  /* Wayland tells where the pointer is only once it has entered the window. */
  gboolean is_anchor_unknown;
} Guard;

static void
arm (Guard *self)
{
  self->change_time = g_get_monotonic_time ();
  self->change_stamp = self->last_click_stamp;
  self->anchor = self->pointer;
  self->is_anchor_unknown = FALSE;
}

/* The window saw nothing of the pointer while that was over another one. */
static void
arm_at_unseen_pointer (Guard *self)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (self->window));
  GdkSeat *seat = gdk_display_get_default_seat (gdk_surface_get_display (surface));
  GdkDevice *pointer = seat != NULL ? gdk_seat_get_pointer (seat) : NULL;
  double x;
  double y;

  arm (self);
  self->is_anchor_unknown =
      pointer == NULL || !gdk_surface_get_device_position (surface, pointer, &x, &y, NULL);
  if (self->is_anchor_unknown)
    return;

  self->anchor = GRAPHENE_POINT_INIT (x, y);
  self->change_stamp = gdk_device_get_timestamp (pointer);
}

static void
on_screen_changed (Guard *self)
{
  hunch_held_key_ignore ();
  if (self->last_click_time != 0 &&
      g_get_monotonic_time () - self->last_click_time < SLOWEST_CHANGE_US)
    arm (self);
}

static gboolean
has_dialog (GtkWindow *window)
{
  g_autoptr (GList) toplevels = gtk_window_list_toplevels ();

  for (GList *link = toplevels; link != NULL; link = link->next)
    if (gtk_window_get_transient_for (link->data) == window && gtk_widget_get_visible (link->data))
      return TRUE;

  return FALSE;
}

/* The click that brings the window forward was aimed at a covered board. */
static void
on_active_changed (Guard *self)
{
  HunchSession *session = hunch_navigator_get_session (self->navigator);
  gboolean is_active = gtk_window_is_active (self->window);

  if (is_active &&
      (self->is_under_dialog || (session != NULL && hunch_session_get_covered (session) &&
                                 hunch_session_get_mode (session) == HUNCH_MODE_PLAYING)))
    {
      hunch_held_key_ignore ();
      arm_at_unseen_pointer (self);
    }

  self->is_under_dialog = !is_active && has_dialog (self->window);
}

static gboolean
watch_event (Guard *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gint64 now = g_get_monotonic_time ();
  double x;
  double y;

  if (type == GDK_KEY_PRESS)
    self->last_click_time = 0;
  if (gdk_event_get_surface (event) != gtk_native_get_surface (GTK_NATIVE (self->window)) ||
      !gdk_event_get_position (event, &x, &y))
    return GDK_EVENT_PROPAGATE;

  self->pointer = GRAPHENE_POINT_INIT (x, y);
  if (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE || type == GDK_TOUCH_BEGIN ||
      type == GDK_TOUCH_END)
    {
      self->last_click_time = now;
      self->last_click_stamp = gdk_event_get_time (event);
    }

  if (self->is_anchor_unknown)
    self->anchor = self->pointer;
  self->is_anchor_unknown = FALSE;

  if (graphene_point_distance (&self->pointer, &self->anchor, NULL, NULL) > STRAY_DISTANCE)
    self->change_time = 0;

  return GDK_EVENT_PROPAGATE;
}

/* On a busy machine the second click may have waited long for its turn. */
static gboolean
stop_stray_press (Guard *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean came_soon =
      g_get_monotonic_time () - self->change_time < STRAY_US ||
      gdk_event_get_time (event) - self->change_stamp < STRAY_US / G_TIME_SPAN_MILLISECOND;

  return (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN) &&
         (self->is_under_dialog || (self->change_time != 0 && came_soon));
}

static void
add_controller (gpointer widget, GCallback on_event, Guard *self)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (controller, "event", on_event, self);
  gtk_widget_add_controller (widget, controller);
}

void
hunch_input_guard_add (GtkWindow *window, HunchNavigator *navigator)
{
  Guard *self = g_new0 (Guard, 1);

  self->window = window;
  self->navigator = navigator;
  g_object_set_data_full (G_OBJECT (window), "hunch-input-guard", self, g_free);

  hunch_held_key_guard (window);
  add_controller (window, G_CALLBACK (watch_event), self);
  add_controller (navigator, G_CALLBACK (stop_stray_press), self);
  g_signal_connect_swapped (navigator, "screen-changed", G_CALLBACK (on_screen_changed), self);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (on_active_changed), self);
}
