/* A HunchFieldView's clicks, long presses, wheel and pinches. Drags are in hunch-flag-drag.c. */

#include "ui/minehunter/hunch-field-view-private.h"

static gboolean
is_revealed (HunchMinehunterGame *game, guint cell)
{
  return hunch_minehunter_game_get_cell (game, cell).state == HUNCH_CELL_REVEALED;
}

static void
flag (HunchMinehunterGame *game, guint cell)
{
  hunch_minehunter_game_walk_to (game, cell);
  hunch_minehunter_game_toggle_flag (game, cell);
}

static void
chord (HunchMinehunterGame *game, guint cell)
{
  hunch_minehunter_game_walk_to (game, cell);
  if (hunch_minehunter_game_get_rules (game)->chords && is_revealed (game, cell))
    hunch_minehunter_game_reveal (game, cell);
}

static void
click (HunchMinehunterGame *game, guint cell)
{
  hunch_minehunter_game_click (game, cell);
}

static void
perform (HunchFieldView *self, void (*input) (HunchMinehunterGame *, guint), guint cell)
{
  HunchMinehunterGame *game = hunch_field_view_get_playable_game (self);

  if (game == NULL || cell == HUNCH_NO_CELL)
    return;

  self->pointer.is_acting = TRUE;
  input (game, cell);
  self->pointer.is_acting = FALSE;
  gtk_widget_grab_focus (GTK_WIDGET (self->cells));
}

void
hunch_field_view_click (HunchFieldView *self, guint cell)
{
  if (hunch_field_view_get_playable_game (self) == NULL)
    return;

  if (!self->flag_mode)
    perform (self, click, cell);
  else
    perform (self, is_revealed (self->game, cell) ? chord : flag, cell);
}

static void
on_pressed (HunchFieldView *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  guint cell = hunch_field_view_find_cell (self, x, y);
  guint button = gtk_gesture_single_get_current_button (gesture);
  GdkModifierType held =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (gesture));

  /* Both buttons together are the middle one. */
  if ((held & (button == GDK_BUTTON_PRIMARY ? GDK_BUTTON3_MASK : GDK_BUTTON1_MASK)) != 0)
    button = GDK_BUTTON_MIDDLE;

  self->pointer.pressed_cell = button == GDK_BUTTON_PRIMARY ? cell : HUNCH_NO_CELL;
  if (n_presses == 1)
    self->pointer.revealed_cell = HUNCH_NO_CELL;

  if (button == GDK_BUTTON_SECONDARY)
    perform (self, flag, cell);
  else if (button == GDK_BUTTON_MIDDLE)
    perform (self, chord, cell);
}

/* Sliding off the cell before letting go takes a click back. */
static void
on_released (HunchFieldView *self, int n_presses, double x, double y)
{
  HunchMinehunterGame *game = hunch_field_view_get_playable_game (self);
  guint cell = self->pointer.pressed_cell;
  gboolean was_covered;

  self->pointer.pressed_cell = HUNCH_NO_CELL;
  if (game == NULL || cell == HUNCH_NO_CELL || cell != hunch_field_view_find_cell (self, x, y))
    return;

  /* A double click whose first half has done the job deserves no refusal for its second. */
  if (cell == self->pointer.revealed_cell && !hunch_minehunter_game_get_rules (game)->chords)
    return;

  was_covered = !is_revealed (game, cell);
  hunch_field_view_click (self, cell);
  self->pointer.revealed_cell = was_covered && is_revealed (game, cell) ? cell : HUNCH_NO_CELL;
}

static void
on_long_press (HunchFieldView *self, double x, double y, GtkGesture *gesture)
{
  guint cell = self->pointer.pressed_cell;

  self->pointer.pressed_cell = HUNCH_NO_CELL;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  perform (self, flag, cell);
}

static void
on_motion (HunchFieldView *self, double x, double y)
{
  graphene_point_t place = GRAPHENE_POINT_INIT (x, y);

  /* GTK repeats the last motion after each new layout. */
  if (graphene_point_equal (&place, &self->pointer.place))
    return;

  self->pointer.place = place;
  hunch_field_view_set_hover (self, hunch_field_view_find_cell (self, x, y));
}

static void
on_leave (HunchFieldView *self)
{
  hunch_field_view_set_hover (self, HUNCH_NO_CELL);
}

static gboolean
on_scroll (HunchFieldView *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  /* A touchpad reports pixels; this many make one click of a wheel. */
  const double pixels_per_turn = 50;
  GdkModifierType modifiers =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  gboolean in_pixels = gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_SURFACE;
  int steps;

  if ((modifiers & GDK_CONTROL_MASK) == 0)
    return GDK_EVENT_PROPAGATE;

  self->pointer.wheel_turns -= in_pixels ? dy / pixels_per_turn : dy;
  steps = (int) self->pointer.wheel_turns;
  self->pointer.wheel_turns -= steps;
  if (steps != 0)
    hunch_field_scroller_zoom_at (self->scroller,
                                  hunch_field_scroller_get_camera (self->scroller)->scale + steps,
                                  &self->pointer.place);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (HunchFieldView *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  self->pointer.scale_before_pinch = hunch_field_scroller_get_camera (self->scroller)->scale;
  self->pointer.pressed_cell = HUNCH_NO_CELL;
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (HunchFieldView *self, double factor, GtkGesture *gesture)
{
  double x;
  double y;

  if (gtk_gesture_get_bounding_box_center (gesture, &x, &y))
    hunch_field_scroller_zoom_at (self->scroller, self->pointer.scale_before_pinch * factor,
                                  &GRAPHENE_POINT_INIT (x, y));
}

static gpointer
add_controller (HunchFieldView *self, gpointer controller)
{
  gtk_widget_add_controller (GTK_WIDGET (self), controller);
  return controller;
}

void
hunch_field_view_add_gestures (HunchFieldView *self)
{
  GtkGesture *long_press = add_controller (self, gtk_gesture_long_press_new ());
  GtkGesture *pinch = add_controller (self, gtk_gesture_zoom_new ());
  GtkEventController *motion = add_controller (self, gtk_event_controller_motion_new ());
  GtkEventController *wheel =
      add_controller (self, gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL));

  self->pointer.pressed_cell = HUNCH_NO_CELL;
  self->pointer.revealed_cell = HUNCH_NO_CELL;

  /* One for each button, as a gesture that has begun ignores the others. */
  for (guint button = GDK_BUTTON_PRIMARY; button <= GDK_BUTTON_SECONDARY; button++)
    {
      GtkGestureSingle *clicks = add_controller (self, gtk_gesture_click_new ());

      gtk_gesture_single_set_button (clicks, button);
      g_signal_connect_swapped (clicks, "pressed", G_CALLBACK (on_pressed), self);
      g_signal_connect_swapped (clicks, "released", G_CALLBACK (on_released), self);
    }

  g_signal_connect_swapped (long_press, "pressed", G_CALLBACK (on_long_press), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (wheel, "scroll", G_CALLBACK (on_scroll), self);
}
