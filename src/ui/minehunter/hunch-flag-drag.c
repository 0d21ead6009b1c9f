#include "ui/minehunter/hunch-flag-drag.h"

#include "ui/compat/hunch-drag.h"
#include "ui/minehunter/pixel/hunch-sprite-image.h"

#define ICON_SCALE 3

typedef struct
{
  /* Another game may have taken its place by the time of the drop. */
  HunchMinehunterGame *game;
  /* HUNCH_NO_CELL for the counter. */
  guint from;
} HunchDraggedFlag;

static HunchDraggedFlag *
copy_flag (const HunchDraggedFlag *flag)
{
  g_object_ref (flag->game);
  return g_memdup2 (flag, sizeof *flag);
}

static void
free_flag (HunchDraggedFlag *flag)
{
  g_object_unref (flag->game);
  g_free (flag);
}

#define HUNCH_TYPE_DRAGGED_FLAG (hunch_dragged_flag_get_type ())
GType hunch_dragged_flag_get_type (void);
G_DEFINE_BOXED_TYPE (HunchDraggedFlag, hunch_dragged_flag, copy_flag, free_flag)

static GdkContentProvider *
take_from_counter (HunchFieldView *view, double x, double y)
{
  HunchDraggedFlag flag = { hunch_field_view_get_playable_game (view), HUNCH_NO_CELL };

  /* With no flag left the drop is refused, and the game says why. */
  return flag.game != NULL ? gdk_content_provider_new_typed (HUNCH_TYPE_DRAGGED_FLAG, &flag) : NULL;
}

static GdkContentProvider *
take_from_cell (HunchFieldView *view, double x, double y)
{
  HunchDraggedFlag flag = { hunch_field_view_get_playable_game (view),
                            hunch_field_view_find_cell (view, x, y) };

  /* The classic mouse slides off a flag, and leaves it standing. */
  if (flag.game == NULL || flag.from == HUNCH_NO_CELL ||
      hunch_minehunter_game_get_rules (flag.game)->classic_input ||
      hunch_minehunter_game_get_cell (flag.game, flag.from).state != HUNCH_CELL_FLAGGED)
    return NULL;

  return gdk_content_provider_new_typed (HUNCH_TYPE_DRAGGED_FLAG, &flag);
}

static void
on_drag_begin (GtkDragSource *source, GdkDrag *drag)
{
  hunch_drag_set_icon (drag, hunch_sprite_image_new (HUNCH_SPRITE_FLAG, ICON_SCALE),
                       HUNCH_TILE_SIZE * ICON_SCALE, "flag-backing");
}

static void
add_source (GtkWidget *widget, GCallback prepare, HunchFieldView *view)
{
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_drag_source_set_actions (source, GDK_ACTION_MOVE);
  g_signal_connect_object (source, "prepare", prepare, view, G_CONNECT_SWAPPED);
  g_signal_connect (source, "drag-begin", G_CALLBACK (on_drag_begin), NULL);
  hunch_drag_add_source (widget, source);
}

static guint
find_cell_below (GtkDropTarget *target, double x, double y, HunchFieldView *view)
{
  GtkWidget *area = gtk_event_controller_get_widget (GTK_EVENT_CONTROLLER (target));
  graphene_point_t point;

  if (!gtk_widget_compute_point (area, GTK_WIDGET (view), &GRAPHENE_POINT_INIT (x, y), &point))
    return HUNCH_NO_CELL;

  return hunch_field_view_find_cell (view, point.x, point.y);
}

static GdkDragAction
on_motion (GtkDropTarget *target, double x, double y, HunchFieldView *view)
{
  hunch_field_view_set_hover (view, find_cell_below (target, x, y, view));
  return GDK_ACTION_MOVE;
}

static void
on_leave (GtkDropTarget *target, HunchFieldView *view)
{
  hunch_field_view_set_hover (view, HUNCH_NO_CELL);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, HunchFieldView *view)
{
  const HunchDraggedFlag *flag = g_value_get_boxed (value);

  if (flag->game != hunch_field_view_get_playable_game (view))
    return FALSE;

  gtk_widget_grab_focus (hunch_field_view_get_focus_target (view));
  return gtk_widget_activate_action (GTK_WIDGET (view), "game.move-flag", "(uu)", flag->from,
                                     find_cell_below (target, x, y, view));
}

void
hunch_flag_drag_set_up (HunchFieldView *view, GtkWidget *counter, GtkWidget *area)
{
  GtkDropTarget *target = gtk_drop_target_new (HUNCH_TYPE_DRAGGED_FLAG, GDK_ACTION_MOVE);

  add_source (counter, G_CALLBACK (take_from_counter), view);
  add_source (GTK_WIDGET (view), G_CALLBACK (take_from_cell), view);

  g_signal_connect_object (target, "motion", G_CALLBACK (on_motion), view, G_CONNECT_DEFAULT);
  g_signal_connect_object (target, "leave", G_CALLBACK (on_leave), view, G_CONNECT_DEFAULT);
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), view, G_CONNECT_DEFAULT);
  hunch_drag_add_target (area, target);
}
