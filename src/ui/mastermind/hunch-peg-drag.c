#include "ui/mastermind/hunch-peg-drag.h"

#include "ui/compat/hunch-drag.h"
#include "ui/mastermind/hunch-peg-hands.h"
#include "ui/widgets/hunch-widget-utils.h"

/* A source or a target; also, with its colour, what a drag carries. */
typedef struct
{
  guint row;
  guint hole;
  HunchColor color;
  HunchPeg *peg;
} HunchPegPlace;

static HunchPegPlace *
copy_place (const HunchPegPlace *place)
{
  return g_memdup2 (place, sizeof *place);
}

GType hunch_peg_place_get_type (void);
G_DEFINE_BOXED_TYPE (HunchPegPlace, hunch_peg_place, copy_place, g_free)

static HunchPegPlace *
attach_place (gpointer controller, HunchPegPlace place)
{
  HunchPegPlace *copy = copy_place (&place);

  g_object_set_data_full (controller, "hunch-place", copy, g_free);
  return copy;
}

static gboolean
drop_peg (gpointer controller, const HunchPegPlace *from, guint row, guint hole)
{
  GtkWidget *widget = gtk_event_controller_get_widget (controller);

  /* A new game may have taken the board away in mid-drag. */
  return widget != NULL &&
         gtk_widget_activate_action (widget, "game.drop", HUNCH_PEG_DROP_TYPE, from->color,
                                     from->row, from->hole, row, hole);
}

static GdkContentProvider *
on_prepare (GtkDragSource *source, double x, double y, HunchPegPlace *place)
{
  place->color = hunch_peg_get_color (place->peg);
  if (place->color == HUNCH_COLOR_NONE)
    return NULL;

  return gdk_content_provider_new_typed (hunch_peg_place_get_type (), place);
}

/* The board may be magnified. */
static int
measure_on_screen (GtkWidget *peg)
{
  return (int) (gtk_widget_get_height (peg) * hunch_widget_get_magnification (peg));
}

static void
on_drag_begin (GtkDragSource *source, GdkDrag *drag, HunchPegPlace *place)
{
  int size = measure_on_screen (GTK_WIDGET (place->peg));

  hunch_drag_set_icon (drag, hunch_peg_new (place->color, size), size, "peg-backing");
  gtk_widget_activate_action (GTK_WIDGET (place->peg), "game.lift", "u", place->color);
}

static gboolean
on_drag_cancel (GtkDragSource *source,
                GdkDrag *drag,
                GdkDragCancelReason reason,
                HunchPegPlace *place)
{
  /* Outside the window is off the row too, but Escape changes nothing. */
  return reason == GDK_DRAG_CANCEL_NO_TARGET && drop_peg (source, place, HUNCH_NO_ROW, 0);
}

void
hunch_peg_drag_add_source (GtkWidget *button, HunchPeg *peg, guint row, guint hole)
{
  GtkDragSource *source = gtk_drag_source_new ();
  HunchPegPlace *place = attach_place (source, (HunchPegPlace){ row, hole, .peg = peg });

  g_signal_connect (source, "prepare", G_CALLBACK (on_prepare), place);
  g_signal_connect (source, "drag-begin", G_CALLBACK (on_drag_begin), place);
  g_signal_connect (source, "drag-cancel", G_CALLBACK (on_drag_cancel), place);
  hunch_drag_add_source (button, source);
}

static gboolean
on_drop (GtkDropTarget *target, const GValue *value, double x, double y, HunchPegPlace *place)
{
  return drop_peg (target, g_value_get_boxed (value), place->row, place->hole);
}

void
hunch_peg_drag_add_target (GtkWidget *widget, guint row, guint hole)
{
  GtkDropTarget *target = gtk_drop_target_new (hunch_peg_place_get_type (), GDK_ACTION_COPY);

  g_signal_connect (target, "drop", G_CALLBACK (on_drop),
                    attach_place (target, (HunchPegPlace){ row, hole }));
  hunch_drag_add_target (widget, target);
}
