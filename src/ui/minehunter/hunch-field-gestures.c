#include "ui/minehunter/hunch-field-gestures.h"

#include <math.h>

/* A touchpad reports pixels; this many make one click of a wheel. */
#define PIXELS_PER_TURN 50

/* It lives as long as the widget. */
typedef struct
{
  GtkWidget *widget;
  HunchFieldScroller *scroller;
  HunchPanCheck may_pan;
  gpointer data;

  graphene_point_t pointer;
  double wheel_turns;
  /* As it was when the drag or the pinch began. */
  HunchFieldCamera before;
  gboolean is_panning;
} Gestures;

static void
remember_camera (Gestures *self)
{
  self->before = *hunch_field_scroller_get_camera (self->scroller);
}

static gboolean
starts_pan (Gestures *self, GtkGestureDrag *drag, double dx, double dy)
{
  double x, y;

  return !hunch_field_camera_shows_all (&self->before) &&
         gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (drag)) == NULL &&
         gtk_drag_check_threshold (self->widget, 0, 0, (int) dx, (int) dy) &&
         gtk_gesture_drag_get_start_point (drag, &x, &y) &&
         self->may_pan (self->data, &GRAPHENE_POINT_INIT (x, y), hypot (dx, dy));
}

static void
on_dragged (Gestures *self, double dx, double dy, GtkGestureDrag *drag)
{
  if (!self->is_panning && starts_pan (self, drag, dx, dy))
    {
      self->is_panning = TRUE;
      gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
      gtk_widget_set_cursor_from_name (self->widget, "grabbing");
    }

  if (self->is_panning)
    hunch_field_scroller_scroll_to (self->scroller,
                                    self->before.axes[GTK_ORIENTATION_HORIZONTAL].offset - dx,
                                    self->before.axes[GTK_ORIENTATION_VERTICAL].offset - dy);
}

static void
on_drag_ended (Gestures *self)
{
  self->is_panning = FALSE;
  gtk_widget_set_cursor (self->widget, NULL);
}

static void
on_motion (Gestures *self, double x, double y)
{
  self->pointer = GRAPHENE_POINT_INIT (x, y);
}

static gboolean
on_scroll (Gestures *self, double dx, double dy, GtkEventControllerScroll *wheel)
{
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (wheel));
  gboolean in_pixels = gtk_event_controller_scroll_get_unit (wheel) == GDK_SCROLL_UNIT_SURFACE;
  int steps;

  if ((modifiers & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  self->wheel_turns -= in_pixels ? dy / PIXELS_PER_TURN : dy;
  steps = (int) self->wheel_turns;
  self->wheel_turns -= steps;
  if (steps != 0)
    hunch_field_scroller_zoom_at (self->scroller,
                                  hunch_field_scroller_get_camera (self->scroller)->scale + steps,
                                  &self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_began (Gestures *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  remember_camera (self);
  gtk_gesture_set_state (pinch, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* Scales are rounded down, so without a margin the least tremor would zoom out. */
static void
on_pinched (Gestures *self, double factor, GtkGesture *pinch)
{
  const double margin = 1.1;
  double x, y;

  if (gtk_gesture_get_bounding_box_center (pinch, &x, &y))
    hunch_field_scroller_zoom_at (self->scroller, self->before.scale * factor * margin,
                                  &GRAPHENE_POINT_INIT (x, y));
}

void
hunch_field_gestures_add (GtkWidget *widget,
                          HunchFieldScroller *scroller,
                          HunchPanCheck may_pan,
                          gpointer data)
{
  Gestures *self = g_new (Gestures, 1);
  gpointer drag = gtk_gesture_drag_new ();
  gpointer pinch = gtk_gesture_zoom_new ();
  gpointer motion = gtk_event_controller_motion_new ();
  gpointer wheel = gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  *self = (Gestures){ widget, scroller, may_pan, data };
  g_object_set_data_full (G_OBJECT (widget), "hunch-field-gestures", self, g_free);

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (remember_camera), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_dragged), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_ended), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_began), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinched), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);

  gtk_widget_add_controller (widget, drag);
  gtk_widget_add_controller (widget, pinch);
  gtk_widget_add_controller (widget, motion);
  gtk_widget_add_controller (widget, wheel);
}
