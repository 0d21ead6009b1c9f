#include "ui/minehunter/hunch-field-pointer.h"

#include "ui/minehunter/hunch-field-gestures.h"

static const struct
{
  guint number;
  GdkModifierType mask;
  HunchMouseEvent press;
  HunchMouseEvent release;
} buttons[] = {
  { GDK_BUTTON_PRIMARY, GDK_BUTTON1_MASK, HUNCH_MOUSE_LEFT_PRESS, HUNCH_MOUSE_LEFT_RELEASE },
  { GDK_BUTTON_MIDDLE, GDK_BUTTON2_MASK, HUNCH_MOUSE_MIDDLE_PRESS, HUNCH_MOUSE_MIDDLE_RELEASE },
  { GDK_BUTTON_SECONDARY, GDK_BUTTON3_MASK, HUNCH_MOUSE_RIGHT_PRESS, HUNCH_MOUSE_RIGHT_RELEASE },
};

/* In cells. The classic mouse slides with a button down, so only a longer drag pans. */
#define LONGEST_SLIDE 2.5

struct _HunchFieldPointer
{
  GObject parent_instance;

  GtkWidget *widget;
  HunchFieldScroller *scroller;
  HunchMinehunterGame *game;

  guint hover;
  graphene_point_t place;
  gboolean is_acting;
  /* The buttons whose presses the classic mouse has been told of. */
  GdkModifierType held;
  /* Where a plain click began, until that press has been used. */
  guint pressed_cell;
  /* The cell that the last click revealed, if it did. */
  guint revealed_cell;
};

G_DEFINE_FINAL_TYPE (HunchFieldPointer, hunch_field_pointer, G_TYPE_OBJECT)

static guint
find_cell (HunchFieldPointer *self, double x, double y)
{
  guint cell =
      hunch_field_camera_find_cell (hunch_field_scroller_get_camera (self->scroller), x, y);

  /* The map lies over some cells. */
  return gtk_widget_pick (self->widget, x, y, GTK_PICK_DEFAULT) == self->widget ? cell
                                                                                : HUNCH_NO_CELL;
}

static HunchCellState
get_state (HunchFieldPointer *self, guint cell)
{
  return hunch_minehunter_game_get_cell (self->game, cell).state;
}

static gboolean
has_classic_input (HunchFieldPointer *self)
{
  return self->game != NULL && !hunch_game_is_over (HUNCH_GAME (self->game)) &&
         hunch_minehunter_game_get_rules (self->game)->classic_input;
}

static gboolean
has_classic_mouse (HunchFieldPointer *self)
{
  return has_classic_input (self) && !hunch_minehunter_game_get_flag_in_hand (self->game);
}

static gboolean
is_touch (GtkGestureSingle *gesture)
{
  return gtk_gesture_single_get_current_sequence (gesture) != NULL;
}

static void
act (HunchFieldPointer *self, const char *action, GVariant *parameter)
{
  /* GTK leaves a floating parameter as it is if the action is a widget's own. */
  g_autoptr (GVariant) owned = g_variant_ref_sink (parameter);

  self->is_acting = TRUE;
  gtk_widget_activate_action_variant (self->widget, action, owned);
  self->is_acting = FALSE;
}

static void
act_on_cell (HunchFieldPointer *self, const char *action, guint cell)
{
  if (self->game == NULL || cell == HUNCH_NO_CELL)
    return;

  act (self, action, g_variant_new_uint32 (cell));
  gtk_widget_grab_focus (self->widget);
}

static void
send_to_mouse (HunchFieldPointer *self, HunchMouseEvent event, guint cell)
{
  if (has_classic_input (self))
    act (self, "game.mouse", g_variant_new ("(uu)", event, cell));
}

static void
let_go (HunchFieldPointer *self)
{
  if (self->held != 0)
    send_to_mouse (self, HUNCH_MOUSE_CANCEL, HUNCH_NO_CELL);
  self->held = 0;
  self->pressed_cell = HUNCH_NO_CELL;
}

static guint
find_cell_of_event (HunchFieldPointer *self, GdkEvent *event)
{
  GtkNative *native = gtk_widget_get_native (self->widget);
  double x, y, offset_x, offset_y;
  graphene_point_t place;

  gtk_native_get_surface_transform (native, &offset_x, &offset_y);
  if (!gdk_event_get_position (event, &x, &y) ||
      !gtk_widget_compute_point (GTK_WIDGET (native), self->widget,
                                 &GRAPHENE_POINT_INIT (x - offset_x, y - offset_y), &place))
    return HUNCH_NO_CELL;

  return find_cell (self, place.x, place.y);
}

/* The second of two buttons may be let go over another widget, which then gets the event. */
static void
catch_up_with_releases (HunchFieldPointer *self, GdkModifierType down)
{
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    if ((self->held & buttons[i].mask & ~down) != 0)
      {
        self->held &= ~buttons[i].mask;
        send_to_mouse (self, buttons[i].release, HUNCH_NO_CELL);
      }
}

/* Gestures follow one button each, and give up on a pointer that slides. */
static gboolean
on_event (HunchFieldPointer *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (!has_classic_mouse (self) || (type != GDK_BUTTON_PRESS && type != GDK_BUTTON_RELEASE))
    return GDK_EVENT_PROPAGATE;

  catch_up_with_releases (self, gdk_event_get_modifier_state (event));
  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (gdk_button_event_get_button (event) == buttons[i].number)
      {
        self->held =
            type == GDK_BUTTON_PRESS ? self->held | buttons[i].mask : self->held & ~buttons[i].mask;
        send_to_mouse (self, type == GDK_BUTTON_PRESS ? buttons[i].press : buttons[i].release,
                       find_cell_of_event (self, event));
      }

  return GDK_EVENT_PROPAGATE;
}

static void
on_pressed (HunchFieldPointer *self, int n_presses, double x, double y, GtkGestureSingle *gesture)
{
  guint cell = find_cell (self, x, y);
  gboolean is_primary = gtk_gesture_single_get_button (gesture) == GDK_BUTTON_PRIMARY;

  self->pressed_cell = HUNCH_NO_CELL;
  if (has_classic_mouse (self) && !is_touch (gesture))
    return;

  if (n_presses == 1)
    self->revealed_cell = HUNCH_NO_CELL;
  if (is_primary)
    self->pressed_cell = cell;
  else
    act_on_cell (self, "game.flag", cell);
}

/* Sliding off the cell before letting go takes a click back. */
static void
on_released (HunchFieldPointer *self, int n_presses, double x, double y)
{
  guint cell = self->pressed_cell;
  gboolean was_covered;

  self->pressed_cell = HUNCH_NO_CELL;
  if (self->game == NULL || cell == HUNCH_NO_CELL || cell != find_cell (self, x, y))
    return;

  /* A double click whose first half has done the job deserves no refusal for its second. */
  if (cell == self->revealed_cell && !hunch_minehunter_game_get_rules (self->game)->chords)
    return;

  was_covered = get_state (self, cell) != HUNCH_CELL_REVEALED;
  hunch_field_pointer_click (self, cell);
  if (self->game != NULL && was_covered && get_state (self, cell) == HUNCH_CELL_REVEALED)
    self->revealed_cell = cell;
}

static void
on_long_press (HunchFieldPointer *self, double x, double y, GtkGestureSingle *gesture)
{
  guint cell = self->pressed_cell;

  if (has_classic_input (self) && !is_touch (gesture))
    return;

  self->pressed_cell = HUNCH_NO_CELL;
  gtk_gesture_set_state (GTK_GESTURE (gesture), GTK_EVENT_SEQUENCE_CLAIMED);
  act_on_cell (self, "game.flag", cell);
}

static void
on_motion (HunchFieldPointer *self, double x, double y)
{
  graphene_point_t place = GRAPHENE_POINT_INIT (x, y);
  guint cell;

  /* GTK repeats the last motion after each new layout. */
  if (graphene_point_equal (&place, &self->place))
    return;

  self->place = place;
  cell = find_cell (self, x, y);
  if (self->held != 0 && cell != self->hover)
    send_to_mouse (self, HUNCH_MOUSE_MOVE, cell);
  hunch_field_pointer_set_hover (self, cell);
}

static void
forget_hover (HunchFieldPointer *self)
{
  hunch_field_pointer_set_hover (self, HUNCH_NO_CELL);
}

/* A drag that begins on a flag in a Hunt carries the flag. */
static gboolean
may_pan (gpointer data, const graphene_point_t *start, double distance)
{
  HunchFieldPointer *self = data;
  double tile = HUNCH_TILE_SIZE * hunch_field_scroller_get_camera (self->scroller)->scale;
  guint cell = find_cell (self, start->x, start->y);

  if (has_classic_input (self))
    {
      if (cell != HUNCH_NO_CELL && distance < LONGEST_SLIDE * tile)
        return FALSE;
    }
  else if (self->game != NULL && cell != HUNCH_NO_CELL &&
           get_state (self, cell) == HUNCH_CELL_FLAGGED)
    return FALSE;

  let_go (self);
  return TRUE;
}

static void
hunch_field_pointer_dispose (GObject *object)
{
  g_clear_object (&HUNCH_FIELD_POINTER (object)->game);
  g_clear_object (&HUNCH_FIELD_POINTER (object)->scroller);

  G_OBJECT_CLASS (hunch_field_pointer_parent_class)->dispose (object);
}

static void
hunch_field_pointer_class_init (HunchFieldPointerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hunch_field_pointer_dispose;
}

static void
hunch_field_pointer_init (HunchFieldPointer *self)
{
  self->hover = self->pressed_cell = self->revealed_cell = HUNCH_NO_CELL;
}

static gpointer
add_controller (HunchFieldPointer *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
  gtk_widget_add_controller (self->widget, controller);
  return controller;
}

HunchFieldPointer *
hunch_field_pointer_new (GtkWidget *widget, HunchFieldScroller *scroller)
{
  HunchFieldPointer *self = g_object_new (HUNCH_TYPE_FIELD_POINTER, NULL);
  GtkGestureSingle *click;
  GtkEventController *motion;

  self->widget = widget;
  self->scroller = g_object_ref (scroller);
  g_signal_connect_object (scroller, "moved", G_CALLBACK (forget_hover), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (widget, "unmap", G_CALLBACK (forget_hover), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (widget, "unmap", G_CALLBACK (let_go), self, G_CONNECT_SWAPPED);
  hunch_field_gestures_add (widget, scroller, may_pan, self);

  click = add_controller (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (on_pressed));
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  click = add_controller (self, gtk_gesture_click_new (), "pressed", G_CALLBACK (on_pressed));
  gtk_gesture_single_set_button (click, GDK_BUTTON_SECONDARY);
  add_controller (self, gtk_gesture_long_press_new (), "pressed", G_CALLBACK (on_long_press));
  motion =
      add_controller (self, gtk_event_controller_motion_new (), "motion", G_CALLBACK (on_motion));
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (forget_hover), self);
  add_controller (self, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_event));

  return self;
}

void
hunch_field_pointer_set_game (HunchFieldPointer *self, HunchMinehunterGame *game)
{
  g_set_object (&self->game, game);
  self->held = 0;
  /* The editor shows one finished game after another, also in the middle of a click. */
  if (game == NULL || !hunch_game_is_over (HUNCH_GAME (game)))
    self->pressed_cell = HUNCH_NO_CELL;
  forget_hover (self);
}

void
hunch_field_pointer_click (HunchFieldPointer *self, guint cell)
{
  act_on_cell (self, "game.click", cell);
}

gboolean
hunch_field_pointer_is_acting (HunchFieldPointer *self)
{
  return self->is_acting;
}

guint
hunch_field_pointer_get_hover (HunchFieldPointer *self)
{
  return self->hover;
}

void
hunch_field_pointer_set_hover (HunchFieldPointer *self, guint cell)
{
  if (self->game == NULL)
    cell = HUNCH_NO_CELL;
  if (cell == self->hover)
    return;

  self->hover = cell;
  gtk_widget_queue_draw (self->widget);
}
