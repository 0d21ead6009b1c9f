#include "ui/minehunter/hunch-field-view.h"

#include <math.h>

#include "ui/minehunter/hunch-field-cells.h"
#include "ui/minehunter/hunch-field-map.h"
#include "ui/minehunter/hunch-field-pointer.h"
#include "ui/minehunter/hunch-field-scene.h"
#include "ui/minehunter/pixel/hunch-backdrop.h"
#include "ui/widgets/hunch-ticker.h"

#define NATURAL_CELL_SIDE 50
#define MAP_MARGIN 10
/* With more cells than this in view they are specks, and only the current one has a button. */
#define MOST_BUTTONS 4000

/* Naming this many cells takes about half a millisecond. */
#define LARGE_FLOOD 200

struct _HunchFieldView
{
  GtkWidget parent_instance;

  HunchMinehunterGame *game;
  GSignalGroup *game_signals;
  gboolean interactive;
  gboolean editing;

  HunchFieldScene scene;
  HunchTicker ticker;
  HunchFieldScroller *scroller;
  GtkScrollablePolicy scroll_policies[HUNCH_N_AXES];
  HunchFieldPointer *pointer;
  GtkWidget *map;

  HunchFieldCells *cells;
  guint cells_source;
  /* The cell with the focus: the hunter's, except in the middle of a run. Each move of the focus
   * has GTK restyle the whole window, and a screen reader start a name that it cannot finish. */
  guint current;
  /* From a move that uncovered many cells until the game says that it has changed. */
  gboolean has_flooded;
};

enum
{
  PROP_EDITING = 1,
  PROP_HADJUSTMENT,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

G_DEFINE_FINAL_TYPE_WITH_CODE (HunchFieldView,
                               hunch_field_view,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

static const HunchFieldCamera *
get_camera (HunchFieldView *self)
{
  return hunch_field_scroller_get_camera (self->scroller);
}

static void
update_cells (HunchFieldView *self)
{
  GdkRectangle in_view = { 0 };

  g_clear_handle_id (&self->cells_source, g_source_remove);
  if (self->game != NULL)
    in_view = hunch_field_camera_get_cells (get_camera (self));
  if (in_view.width * in_view.height > MOST_BUTTONS)
    in_view = (GdkRectangle){ 0 };

  hunch_field_cells_update (self->cells, self->game, self->scene.notes, &in_view, self->current);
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
advance (gpointer data, double seconds)
{
  HunchFieldView *self = data;
  gboolean is_moving = hunch_field_scene_advance (&self->scene, seconds);

  if (!hunch_field_actor_is_walking (&self->scene.actor))
    bring_focus_to_hunter (self);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  return is_moving;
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

  hunch_field_actor_place (&self->scene.actor, hunter % get_width (self),
                           hunter / get_width (self));
  if (hunch_minehunter_game_get_terrain (self->game) != NULL)
    self->scene.actor.field = hunch_minehunter_game_get_field (self->game);
}

static void
act (HunchFieldView *self, HunchAct what, guint cell)
{
  if (hunch_ticker_start (&self->ticker))
    hunch_field_actor_act (&self->scene.actor, what, cell % get_width (self),
                           cell / get_width (self));
}

static gboolean
update_cells_now (gpointer data)
{
  HunchFieldView *self = data;

  self->cells_source = 0;
  update_cells (self);
  return G_SOURCE_REMOVE;
}

static void
invalidate_cells (HunchFieldView *self)
{
  hunch_field_terrain_invalidate (self->scene.terrain);
  hunch_field_map_invalidate (HUNCH_FIELD_MAP (self->map));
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
  /* Where a click digs, he must not run over the numbers that are being read. */
  gboolean jumps = hunch_field_pointer_is_acting (self->pointer) &&
                   hunch_minehunter_game_get_rules (self->game)->classic_input;
  gboolean animated = !jumps && hunch_ticker_start (&self->ticker);

  if (!animated || !hunch_field_actor_is_walking (&self->scene.actor))
    self->current = hunter;

  /* What a designed field shows depends on where he is. */
  if (hunch_minehunter_game_get_terrain (self->game) != NULL)
    invalidate_cells (self);

  if (animated)
    hunch_field_actor_walk (&self->scene.actor, hunter % get_width (self),
                            hunter / get_width (self));
  else
    place_actor (self);

  gtk_widget_queue_draw (self->map);
  hunch_field_scroller_follow (
      self->scroller, hunch_field_pointer_is_acting (self->pointer) ? HUNCH_NO_CELL : hunter);
}

static void
on_played (HunchFieldView *self, const HunchMineMove *move, guint n_uncovered)
{
  if (move->kind == HUNCH_MINE_MOVE_WALK)
    return;

  bring_focus_to_hunter (self);
  invalidate_cells (self);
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
  if (!hunch_field_pointer_is_acting (self->pointer) &&
      move->cell == hunch_minehunter_game_get_hunter (self->game))
    hunch_field_view_show_cell (self, move->cell);
}

static void
on_finished (HunchFieldView *self)
{
  gboolean won = hunch_game_get_state (HUNCH_GAME (self->game)) == HUNCH_GAME_STATE_WON;
  guint fatal_mine = hunch_field_finale_find_fatal_mine (self->game);
  GdkRectangle in_view = hunch_field_camera_get_cells (get_camera (self));

  hunch_field_pointer_set_game (self->pointer, NULL);
  if (won)
    act (self, HUNCH_ACT_CHEER, hunch_minehunter_game_get_hunter (self->game));
  else if (fatal_mine != HUNCH_NO_CELL)
    {
      act (self, HUNCH_ACT_EXPLODE, fatal_mine);
      if (!hunch_field_pointer_is_acting (self->pointer))
        hunch_field_view_show_cell (self, fatal_mine);
    }

  if ((won || fatal_mine != HUNCH_NO_CELL) && hunch_ticker_start (&self->ticker))
    hunch_field_finale_start (&self->scene.finale, self->game, &in_view);
}

static void
hunch_field_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  *natural = get_camera (HUNCH_FIELD_VIEW (widget))->axes[orientation].n_cells * NATURAL_CELL_SIDE;
}

static void
place_cells (HunchFieldView *self)
{
  const HunchFieldCamera *camera = get_camera (self);
  double tile = HUNCH_TILE_SIZE * camera->scale;
  GtkAllocation field = {
    (int) round (hunch_field_camera_get_origin (camera, GTK_ORIENTATION_HORIZONTAL)),
    (int) round (hunch_field_camera_get_origin (camera, GTK_ORIENTATION_VERTICAL)),
    (int) round (camera->axes[GTK_ORIENTATION_HORIZONTAL].n_cells * tile),
    (int) round (camera->axes[GTK_ORIENTATION_VERTICAL].n_cells * tile),
  };

  gtk_widget_measure (GTK_WIDGET (self->cells), GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL,
                      NULL);
  gtk_widget_size_allocate (GTK_WIDGET (self->cells), &field, -1);

  /* Buttons that came or went now would undo the layout that is under way. */
  if (self->cells_source == 0)
    self->cells_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update_cells_now, self, NULL);
}

static void
place_map (HunchFieldView *self, int width, int height)
{
  GtkRequisition size;

  gtk_widget_set_child_visible (self->map, self->game != NULL &&
                                               !hunch_field_camera_shows_all (get_camera (self)));
  gtk_widget_get_preferred_size (self->map, &size, NULL);
  gtk_widget_size_allocate (self->map,
                            &(GtkAllocation){ width - size.width - MAP_MARGIN,
                                              height - size.height - MAP_MARGIN, size.width,
                                              size.height },
                            -1);
  gtk_widget_queue_draw (self->map);
}

static void
spare_backdrop (GtkWidget *widget)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (widget);
  graphene_rect_t opaque = *graphene_rect_zero ();
  graphene_rect_t cells;

  if (self->game != NULL && gtk_widget_get_mapped (widget) &&
      gtk_widget_compute_bounds (GTK_WIDGET (self->cells), widget, &cells))
    graphene_rect_intersection (
        graphene_rect_inset (&cells, 1, 1),
        &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)),
        &opaque);
  hunch_backdrop_spare (widget, &opaque);
}

static void
hunch_field_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (widget);

  hunch_field_scroller_allocate (self->scroller, width, height);
  place_cells (self);
  place_map (self, width, height);
  spare_backdrop (widget);
  gtk_widget_queue_draw (widget);
}

static void
hunch_field_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (widget);

  if (self->game == NULL)
    return;

  self->scene.in_play = hunch_field_view_get_playable_game (self) != NULL;
  self->scene.hover = hunch_field_pointer_get_hover (self->pointer);
  hunch_field_scene_snapshot (&self->scene, snapshot, get_camera (self));
  gtk_widget_snapshot_child (widget, self->map, snapshot);
}

static gboolean
hunch_field_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (HUNCH_FIELD_VIEW (widget)->cells));
}

static gboolean
hunch_field_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_child_focus (GTK_WIDGET (HUNCH_FIELD_VIEW (widget)->cells), direction);
}

static void
hunch_field_view_unmap (GtkWidget *widget)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (widget);

  /* Whatever was moving has arrived, and so the next tick is the last. */
  if (self->game != NULL)
    place_actor (self);
  hunch_field_finale_stop (&self->scene.finale);

  GTK_WIDGET_CLASS (hunch_field_view_parent_class)->unmap (widget);
  spare_backdrop (widget);
}

static void
hunch_field_view_dispose (GObject *object)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (object);

  g_clear_handle_id (&self->cells_source, g_source_remove);
  g_clear_object (&self->game_signals);
  g_clear_object (&self->game);
  hunch_field_scene_set_game (&self->scene, NULL);
  g_clear_pointer (&self->map, gtk_widget_unparent);
  if (self->cells != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->cells)));

  G_OBJECT_CLASS (hunch_field_view_parent_class)->dispose (object);
}

static void
hunch_field_view_finalize (GObject *object)
{
  g_object_unref (HUNCH_FIELD_VIEW (object)->pointer);
  g_object_unref (HUNCH_FIELD_VIEW (object)->scroller);

  G_OBJECT_CLASS (hunch_field_view_parent_class)->finalize (object);
}

static void
hunch_field_view_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  HunchFieldView *self = HUNCH_FIELD_VIEW (object);

  switch (prop_id)
    {
    case PROP_EDITING:
      g_value_set_boolean (value, self->editing);
      break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      g_value_set_object (
          value, hunch_field_scroller_get_adjustment (self->scroller, prop_id - PROP_HADJUSTMENT));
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
    case PROP_EDITING:
      self->editing = g_value_get_boolean (value);
      break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      hunch_field_scroller_set_adjustment (self->scroller, prop_id - PROP_HADJUSTMENT,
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
  object_class->finalize = hunch_field_view_finalize;
  object_class->get_property = hunch_field_view_get_property;
  object_class->set_property = hunch_field_view_set_property;
  widget_class->focus = hunch_field_view_focus;
  widget_class->grab_focus = hunch_field_view_grab_focus;
  widget_class->measure = hunch_field_view_measure;
  widget_class->size_allocate = hunch_field_view_size_allocate;
  widget_class->snapshot = hunch_field_view_snapshot;
  widget_class->unmap = hunch_field_view_unmap;

  g_object_class_install_property (
      object_class, PROP_EDITING,
      g_param_spec_boolean ("editing", NULL, NULL, FALSE,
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

  self->ticker = (HunchTicker){ widget, advance, self };
  self->scroller = hunch_field_scroller_new (widget);
  self->pointer = hunch_field_pointer_new (widget, self->scroller);

  self->game_signals = signals;
  g_signal_group_connect_swapped (signals, "changed", G_CALLBACK (refresh), self);
  g_signal_group_connect_swapped (signals, "notify::hunter", G_CALLBACK (on_hunter_moved), self);
  g_signal_group_connect_swapped (signals, "played", G_CALLBACK (on_played), self);
  g_signal_group_connect_swapped (signals, "refused", G_CALLBACK (bring_focus_to_hunter), self);
  g_signal_group_connect_swapped (signals, "pressed", G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_group_connect_swapped (signals, "notify::flag-in-hand",
                                  G_CALLBACK (gtk_widget_queue_draw), self);
  g_signal_group_connect_swapped (signals, "finished", G_CALLBACK (on_finished), self);

  self->cells = HUNCH_FIELD_CELLS (hunch_field_cells_new ());
  gtk_widget_set_parent (GTK_WIDGET (self->cells), widget);
  g_signal_connect_swapped (self->cells, "activated", G_CALLBACK (hunch_field_pointer_click),
                            self->pointer);

  self->map = hunch_field_map_new (self->scroller);
  gtk_widget_set_parent (self->map, widget);

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  g_signal_connect_after (widget, "map", G_CALLBACK (gtk_widget_queue_allocate), NULL);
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
  hunch_field_scene_set_game (&self->scene, game);
  hunch_field_map_set_game (HUNCH_FIELD_MAP (self->map), game);
  self->interactive = interactive;
  hunch_field_pointer_set_game (self->pointer,
                                self->editing ? game : hunch_field_view_get_playable_game (self));

  if (game != NULL)
    {
      self->current = hunch_minehunter_game_get_hunter (game);
      hunch_field_scroller_set_field (
          self->scroller, &hunch_minehunter_game_get_settings (game)->size, self->current);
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

  if (notes == NULL && self->scene.notes == NULL)
    return;

  g_clear_pointer (&self->scene.notes, hunch_field_notes_free);
  self->scene.notes = notes;
  invalidate_cells (self);
  refresh (self);
}

const HunchFieldNotes *
hunch_field_view_get_notes (HunchFieldView *self)
{
  return self->scene.notes;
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
  return self->game != NULL ? hunch_field_camera_find_cell (get_camera (self), x, y)
                            : HUNCH_NO_CELL;
}

gboolean
hunch_field_view_get_cell_bounds (HunchFieldView *self, guint cell, graphene_rect_t *bounds)
{
  graphene_point_t middle = hunch_field_camera_locate_cell (get_camera (self), cell);
  double side = HUNCH_TILE_SIZE * get_camera (self)->scale;

  *bounds = GRAPHENE_RECT_INIT (middle.x - side / 2, middle.y - side / 2, side, side);
  return hunch_field_view_find_cell (self, middle.x, middle.y) == cell;
}

void
hunch_field_view_set_hover (HunchFieldView *self, guint cell)
{
  hunch_field_pointer_set_hover (self->pointer, cell);
}

void
hunch_field_view_show_cell (HunchFieldView *self, guint cell)
{
  g_return_if_fail (self->game != NULL);

  hunch_field_scroller_follow (self->scroller, cell);
}

static void
zoom_around_hunter (HunchFieldView *self, double zoom)
{
  hunch_field_scroller_zoom_around (self->scroller, zoom, self->current);
}

void
hunch_field_view_reset_zoom (HunchFieldView *self)
{
  if (get_camera (self)->zoom > 0)
    zoom_around_hunter (self, HUNCH_ZOOM_AUTOMATIC);
}

static void
zoom_in (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_around_hunter (
      self, hunch_field_camera_limit_scale (get_camera (self), get_camera (self)->scale + 1));
}

static void
zoom_out (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_around_hunter (
      self, hunch_field_camera_limit_scale (get_camera (self), get_camera (self)->scale - 1));
}

static void
zoom_to_fit (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  zoom_around_hunter (self, HUNCH_ZOOM_TO_FIT);
}

void
hunch_field_view_add_zoom_actions (HunchFieldView *self, GActionMap *actions)
{
  static const GActionEntry entries[] = {
    { "zoom-in", zoom_in },
    { "zoom-out", zoom_out },
    { "zoom-to-fit", zoom_to_fit },
  };

  g_action_map_add_action_entries (actions, entries, G_N_ELEMENTS (entries), self);
}
