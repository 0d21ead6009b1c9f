/* The widget, and how it keeps up with its game. The rest is in hunch-field-view-*.c. */

#include <adwaita.h>

#include "ui/compat/hunch-scrolling.h"
#include "ui/minehunter/hunch-field-view-private.h"

/* The first frame of an animation has no frame before it to be timed from. */
#define FIRST_FRAME_LENGTH (G_USEC_PER_SEC / 60)

/* Naming this many cells takes about half a millisecond. */
#define LARGE_FLOOD 200

enum
{
  PROP_FLAG_MODE = 1,
  PROP_HADJUSTMENT,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (HunchFieldView,
                               hunch_field_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

gboolean
hunch_field_view_is_animated (HunchFieldView *self)
{
  return gtk_widget_get_mapped (GTK_WIDGET (self)) && adw_get_enable_animations (GTK_WIDGET (self));
}

static void
update_cells (HunchFieldView *self)
{
  GdkRectangle in_view = { 0 };

  g_clear_handle_id (&self->cells_source, g_source_remove);
  if (self->game != NULL)
    in_view = hunch_field_camera_get_cells (&self->camera);

  hunch_field_cells_update (self->cells, self->game, self->notes, &in_view, self->current);
}

static void
bring_focus_to_hunter (HunchFieldView *self)
{
  if (self->game == NULL || self->current == hunch_minehunter_game_get_hunter (self->game))
    return;

  self->current = hunch_minehunter_game_get_hunter (self->game);
  update_cells (self);
}

static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  gint64 length = self->last_frame_time == 0 ? FIRST_FRAME_LENGTH : now - self->last_frame_time;
  double seconds = (double) length / G_USEC_PER_SEC;

  self->last_frame_time = now;
  hunch_field_actor_advance (&self->actor, seconds);
  if (!hunch_field_actor_is_walking (&self->actor))
    bring_focus_to_hunter (self);

  gtk_widget_queue_draw (widget);
  if (hunch_field_camera_is_gliding (&self->camera))
    {
      hunch_field_camera_advance (&self->camera, seconds);
      hunch_scrolling_queue_allocate (GTK_WIDGET (self));
    }

  if (hunch_field_actor_is_busy (&self->actor) || hunch_field_camera_is_gliding (&self->camera))
    return G_SOURCE_CONTINUE;

  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

void
hunch_field_view_animate (HunchFieldView *self)
{
  if (self->tick_id != 0)
    return;

  self->last_frame_time = 0;
  self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

static guint
get_width (HunchFieldView *self)
{
  return hunch_minehunter_game_get_settings (self->game)->size.width;
}

static void
place_actor (HunchFieldView *self)
{
  guint hunter = hunch_minehunter_game_get_hunter (self->game);

  hunch_field_actor_place (&self->actor, hunter % get_width (self), hunter / get_width (self));
}

static void
act (HunchFieldView *self, HunchAct what, guint cell)
{
  if (!hunch_field_view_is_animated (self))
    return;

  hunch_field_actor_act (&self->actor, what, cell % get_width (self), cell / get_width (self));
  hunch_field_view_animate (self);
}

static gboolean
update_cells_now (gpointer data)
{
  HunchFieldView *self = data;

  self->cells_source = 0;
  update_cells (self);
  return G_SOURCE_REMOVE;
}

void
hunch_field_view_update_cells_soon (HunchFieldView *self)
{
  if (self->cells_source == 0)
    self->cells_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update_cells_now, self, NULL);
}

/* A mere step leaves the terrain as it is, so whoever changes a cell invalidates that. */
static void
refresh (HunchFieldView *self)
{
  /* A large flood is drawn first, and its cells are named after that frame. */
  if (self->has_flooded && self->cells_source == 0)
    self->cells_source = g_idle_add (update_cells_now, self);
  else
    update_cells (self);

  self->has_flooded = FALSE;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_hunter_moved (HunchFieldView *self)
{
  guint hunter = hunch_minehunter_game_get_hunter (self->game);
  gboolean animated = hunch_field_view_is_animated (self);

  if (!animated || !hunch_field_actor_is_walking (&self->actor))
    self->current = hunter;

  if (animated)
    {
      hunch_field_actor_walk (&self->actor, hunter % get_width (self), hunter / get_width (self));
      hunch_field_view_animate (self);
    }
  else
    place_actor (self);

  if (self->pointer.is_acting)
    self->followed = HUNCH_NO_CELL;
  else
    hunch_field_view_show_cell (self, hunter);
}

static void
on_played (HunchFieldView *self, const HunchMineMove *move, guint n_uncovered)
{
  bring_focus_to_hunter (self);
  hunch_field_terrain_invalidate (self->terrain);
  self->has_flooded = n_uncovered >= LARGE_FLOOD;
  if (move->kind == HUNCH_MINE_MOVE_HINT)
    {
      act (self, HUNCH_ACT_SPARKLE, move->cell);
      hunch_field_view_show_cell (self, move->cell);
      return;
    }

  if (n_uncovered > 0)
    act (self, HUNCH_ACT_DIG, move->cell);
  /* The player may have scrolled away from where a key takes effect. */
  if (!self->pointer.is_acting && move->cell == hunch_minehunter_game_get_hunter (self->game))
    hunch_field_view_show_cell (self, move->cell);
}

static void
on_finished (HunchFieldView *self)
{
  const HunchFieldSize *size = &hunch_minehunter_game_get_settings (self->game)->size;

  self->hover = HUNCH_NO_CELL;
  gtk_widget_queue_resize (GTK_WIDGET (self));
  if (hunch_game_get_state (HUNCH_GAME (self->game)) == HUNCH_GAME_STATE_WON)
    {
      act (self, HUNCH_ACT_CHEER, hunch_minehunter_game_get_hunter (self->game));
      return;
    }

  for (guint cell = 0; cell < hunch_field_size_count_cells (size); cell++)
    if (hunch_minehunter_game_get_cell (self->game, cell).state == HUNCH_CELL_EXPLODED)
      {
        act (self, HUNCH_ACT_EXPLODE, cell);
        hunch_field_view_show_cell (self, cell);
        return;
      }
}

static void
hunch_field_view_unmap (GtkWidget *widget)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (widget);

  /* Whatever was moving has arrived, and so the next tick is the last. */
  if (self->game != NULL)
    place_actor (self);
  hunch_field_camera_arrive (&self->camera);
  self->hover = HUNCH_NO_CELL;

  GTK_WIDGET_CLASS (hunch_field_view_parent_class)->unmap (widget);
}

static void
hunch_field_view_dispose (GObject *object)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (object);

  for (int i = 0; i < HUNCH_N_AXES; i++)
    hunch_field_view_set_adjustment (self, i, NULL);
  g_clear_handle_id (&self->cells_source, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  g_clear_pointer (&self->notes, hunch_field_notes_free);
  g_clear_pointer (&self->terrain, hunch_field_terrain_free);
  if (self->cells != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->cells)));

  G_OBJECT_CLASS (hunch_field_view_parent_class)->dispose (object);
}

static void
hunch_field_view_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (object);

  switch (prop_id)
    {
    case PROP_FLAG_MODE:
      g_value_set_boolean (value, self->flag_mode);
      break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      g_value_set_object (value, self->adjustments[prop_id - PROP_HADJUSTMENT]);
      break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
      g_value_set_enum (value, self->scroll_policies[prop_id - PROP_HSCROLL_POLICY]);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_field_view_set_property (GObject *object,
                               guint prop_id,
                               const GValue *value,
                               GParamSpec *pspec)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (object);

  switch (prop_id)
    {
    case PROP_FLAG_MODE:
      self->flag_mode = g_value_get_boolean (value);
      break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      hunch_field_view_set_adjustment (self, prop_id - PROP_HADJUSTMENT,
                                       g_value_get_object (value));
      g_object_notify_by_pspec (object, pspec);
      break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
      self->scroll_policies[prop_id - PROP_HSCROLL_POLICY] = g_value_get_enum (value);
      g_object_notify_by_pspec (object, pspec);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
hunch_field_view_class_init (HunchFieldViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = hunch_field_view_dispose;
  object_class->get_property = hunch_field_view_get_property;
  object_class->set_property = hunch_field_view_set_property;
  widget_class->measure = hunch_field_view_measure;
  widget_class->size_allocate = hunch_field_view_size_allocate;
  widget_class->snapshot = hunch_field_view_snapshot;
  widget_class->unmap = hunch_field_view_unmap;

  g_object_class_install_property (
      object_class, PROP_FLAG_MODE,
      g_param_spec_boolean ("flag-mode", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");

  gtk_widget_class_set_css_name (widget_class, "fieldview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hunch_field_view_init (HunchFieldView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GSignalGroup *signals = g_signal_group_new (HUNCH_TYPE_MINEHUNTER_GAME);

  self->hover = HUNCH_NO_CELL;
  self->followed = HUNCH_NO_CELL;

  self->game_signals = signals;
  g_signal_group_connect_swapped (signals, "changed", G_CALLBACK (refresh), self);
  g_signal_group_connect_swapped (signals, "notify::hunter", G_CALLBACK (on_hunter_moved), self);
  g_signal_group_connect_swapped (signals, "played", G_CALLBACK (on_played), self);
  g_signal_group_connect_swapped (signals, "refused", G_CALLBACK (bring_focus_to_hunter), self);
  g_signal_group_connect_swapped (signals, "finished", G_CALLBACK (on_finished), self);

  self->cells = HUNCH_FIELD_CELLS (hunch_field_cells_new ());
  gtk_widget_set_parent (GTK_WIDGET (self->cells), widget);
  g_signal_connect_swapped (self->cells, "activated", G_CALLBACK (hunch_field_view_click), self);

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  hunch_field_view_add_gestures (self);
  hunch_art_theme_watch (widget);
}

GtkWidget *
hunch_field_view_new (void)
{
  return g_object_new (HUNCH_TYPE_FIELD_VIEW, NULL);
}

void
hunch_field_view_set_game (HunchFieldView *self, HunchMinehunterGame *game, gboolean interactive)
{
  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  g_clear_pointer (&self->notes, hunch_field_notes_free);
  g_clear_pointer (&self->terrain, hunch_field_terrain_free);
  self->interactive = interactive;
  self->hover = HUNCH_NO_CELL;
  self->followed = HUNCH_NO_CELL;
  self->pointer.pressed_cell = HUNCH_NO_CELL;

  if (game != NULL)
    {
      const HunchFieldSize *size = &hunch_minehunter_game_get_settings (game)->size;

      self->terrain = hunch_field_terrain_new (size);
      self->current = hunch_minehunter_game_get_hunter (game);
      self->followed = self->current;
      hunch_field_camera_set_field (&self->camera, size);
      hunch_field_camera_follow (&self->camera, self->followed);
      hunch_field_camera_arrive (&self->camera);
      place_actor (self);
    }

  refresh (self);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

HunchMinehunterGame *
hunch_field_view_get_playable_game (HunchFieldView *self)
{
  if (self->game == NULL || !self->interactive || hunch_game_is_over (HUNCH_GAME (self->game)))
    return NULL;

  return self->game;
}

void
hunch_field_view_set_notes (HunchFieldView *self, HunchFieldNotes *notes)
{
  g_return_if_fail (notes == NULL || self->game != NULL);

  if (notes == NULL && self->notes == NULL)
    return;

  g_clear_pointer (&self->notes, hunch_field_notes_free);
  self->notes = notes;
  hunch_field_terrain_invalidate (self->terrain);
  refresh (self);
}

const HunchFieldNotes *
hunch_field_view_get_notes (HunchFieldView *self)
{
  return self->notes;
}

GtkWidget *
hunch_field_view_get_focus_target (HunchFieldView *self)
{
  GtkWidget *button = hunch_field_cells_get_current (self->cells);

  return button != NULL ? button : GTK_WIDGET (self);
}

guint
hunch_field_view_find_cell (HunchFieldView *self, double x, double y)
{
  return self->game != NULL ? hunch_field_camera_find_cell (&self->camera, x, y) : HUNCH_NO_CELL;
}

void
hunch_field_view_set_hover (HunchFieldView *self, guint cell)
{
  if (cell == self->hover || hunch_field_view_get_playable_game (self) == NULL)
    return;

  self->hover = cell;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
