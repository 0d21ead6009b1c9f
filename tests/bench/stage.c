#include "stage.h"

#include "../endurance/robot.h"
#include "ui/shell/hunch-window.h"

/* More than two frames. */
#define REST_MS 40
#define MAXIMIZING_MS 300

static void
on_before_paint (Stage *self)
{
  self->frame_start = g_get_monotonic_time ();
}

static void
on_after_paint (Stage *self)
{
  samples_add (self->frames, milliseconds_since (self->frame_start));
  self->frame_end = g_get_monotonic_time ();
}

static gboolean
on_event (Stage *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  self->n_inputs += type == GDK_KEY_PRESS || type == GDK_BUTTON_PRESS;
  return GDK_EVENT_PROPAGATE;
}

void
stage_init (Stage *self, HunchWindow *window)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (window));
  GtkEventController *events = gtk_event_controller_legacy_new ();

  *self = (Stage){ window, samples_new () };
  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (on_before_paint), self);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (on_after_paint), self);

  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (window), events);

  robot_move ((ScreenPoint){ 0, 0 });
  gtk_window_maximize (GTK_WINDOW (window));
  while (!gtk_window_is_maximized (GTK_WINDOW (window)))
    g_main_context_iteration (NULL, TRUE);
  robot_wait (MAXIMIZING_MS);
  stage_wait_for_rest (self);
}

void
stage_start_game (Stage *self, HunchGame *game)
{
  HunchNavigator *navigator = hunch_window_get_navigator (self->window);
  g_autoptr (HunchGame) displaced =
      hunch_session_find_displaced_game (hunch_navigator_get_records (navigator), game);

  if (displaced != NULL)
    hunch_game_give_up (displaced);
  hunch_navigator_open_game (navigator, game);
}

static GtkWidget *
find (GtkWidget *widget, GType type)
{
  GtkWidget *found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      found = find (child, type);

  return found;
}

GtkWidget *
stage_find (Stage *self, GType type)
{
  return find (GTK_WIDGET (self->window), type);
}

void
stage_wait_for_frame (Stage *self)
{
  guint n_frames = self->frames->len;

  while (self->frames->len == n_frames)
    g_main_context_iteration (NULL, TRUE);
  gdk_display_sync (gdk_display_get_default ());
}

void
stage_wait_for_response (Stage *self)
{
  guint n_inputs = self->n_inputs;

  while (self->n_inputs == n_inputs)
    g_main_context_iteration (NULL, TRUE);
  stage_wait_for_frame (self);
}

void
stage_wait_for_rest (Stage *self)
{
  do
    robot_wait (REST_MS / 4);
  while (milliseconds_since (self->frame_end) < REST_MS);
}
