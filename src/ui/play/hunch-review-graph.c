#include "config.h"

#include "ui/play/hunch-review-graph.h"

#include "ui/compat/hunch-accessibility.h"
#include "ui/compat/hunch-drawing.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

/* As far in as the middle of the slider's knob, and enough for a mark. */
#define INSET 12
#define MARK_RADIUS 7.0
#define AREA_ALPHA 0.2
#define KEY_MARK_SIZE 18
#define KEY_SPACING 6

struct _HunchReviewGraph
{
  GtkWidget parent_instance;

  GSignalGroup *replay_signals;
  /* The tooltip, which names the marks. */
  GtkWidget *key;
};

enum
{
  PROP_REPLAY = 1,
};

G_DEFINE_FINAL_TYPE (HunchReviewGraph, hunch_review_graph, GTK_TYPE_WIDGET)

/* The moves run the same way as the slider. */
static double
mirror (GtkWidget *widget, double fraction)
{
  return gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL ? 1 - fraction : fraction;
}

static graphene_point_t
locate (GtkWidget *widget, HunchReplay *replay, guint position)
{
  guint last = hunch_replay_get_n_positions (replay) - 1;
  double across = mirror (widget, last > 0 ? (double) position / last : 0.5);
  double down = 1 - hunch_replay_get_moments (replay)[position].height;

  return GRAPHENE_POINT_INIT (INSET + across * (gtk_widget_get_width (widget) - 2 * INSET),
                              INSET + down * (gtk_widget_get_height (widget) - 2 * INSET));
}

static void
draw_curve (GtkWidget *widget, HunchReplay *replay, cairo_t *cr)
{
  guint n_positions = hunch_replay_get_n_positions (replay);
  GdkRGBA color = hunch_widget_get_color (widget);
  int floor_y = gtk_widget_get_height (widget);

  for (guint i = 0; i < n_positions; i++)
    {
      graphene_point_t point = locate (widget, replay, i);

      cairo_line_to (cr, point.x, point.y);
    }

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);
  cairo_line_to (cr, locate (widget, replay, n_positions - 1).x, floor_y);
  cairo_line_to (cr, locate (widget, replay, 0).x, floor_y);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, AREA_ALPHA);
  cairo_fill (cr);
}

static void
draw_cursor (GtkWidget *widget, HunchReplay *replay, cairo_t *cr)
{
  graphene_point_t point = locate (widget, replay, hunch_replay_get_position (replay));
  GdkRGBA color = hunch_widget_get_color (widget);

  gdk_cairo_set_source_rgba (cr, &color);
  cairo_rectangle (cr, round (point.x) - 1, 0, 2, gtk_widget_get_height (widget));
  cairo_fill (cr);
  cairo_arc (cr, point.x, point.y, MARK_RADIUS - 2, 0, 2 * G_PI);
  cairo_fill (cr);
}

/* A mistake is a cross, and luck an arrow up or down, so that colour carries nothing alone. */
static void
draw_mark (cairo_t *cr, graphene_point_t at, HunchTurningPoint kind)
{
  static const GdkRGBA colors[] = {
    [HUNCH_TURNING_POINT_MISTAKE] = { 0.75F, 0.11F, 0.16F, 1 },
    [HUNCH_TURNING_POINT_GOOD_LUCK] = { 0.09F, 0.50F, 0.29F, 1 },
    [HUNCH_TURNING_POINT_BAD_LUCK] = { 0.37F, 0.36F, 0.39F, 1 },
  };
  const double reach = MARK_RADIUS * 0.45;
  double tip = kind == HUNCH_TURNING_POINT_GOOD_LUCK ? -reach : reach;

  cairo_arc (cr, at.x, at.y, MARK_RADIUS + 1, 0, 2 * G_PI);
  gdk_cairo_set_source_rgba (cr, &colors[kind]);
  cairo_fill (cr);

  cairo_set_source_rgb (cr, 1, 1, 1);
  if (kind == HUNCH_TURNING_POINT_MISTAKE)
    {
      cairo_move_to (cr, at.x - reach, at.y - reach);
      cairo_rel_line_to (cr, 2 * reach, 2 * reach);
      cairo_move_to (cr, at.x + reach, at.y - reach);
      cairo_rel_line_to (cr, -2 * reach, 2 * reach);
    }
  else
    {
      cairo_move_to (cr, at.x - reach, at.y - tip / 2);
      cairo_line_to (cr, at.x, at.y + tip * 0.7);
      cairo_line_to (cr, at.x + reach, at.y - tip / 2);
    }
  cairo_stroke (cr);
}

/* Of marks that would cover each other, only the first is drawn. */
static void
draw_marks (GtkWidget *widget, HunchReplay *replay, cairo_t *cr, HunchTurningPoint kind)
{
  const HunchMoment *moments = hunch_replay_get_moments (replay);
  double last_x = -INFINITY;

  for (guint i = 0; i < hunch_replay_get_n_positions (replay); i++)
    if (moments[i].turning_point == kind &&
        fabs (locate (widget, replay, i).x - last_x) >= MARK_RADIUS)
      {
        last_x = locate (widget, replay, i).x;
        draw_mark (cr, locate (widget, replay, i), kind);
      }
}

static void
hunch_review_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  g_autoptr (HunchReplay) replay =
      g_signal_group_dup_target (HUNCH_REVIEW_GRAPH (widget)->replay_signals);
  cairo_t *cr;

  if (replay == NULL || !hunch_replay_get_ready (replay))
    return;

  cr = hunch_widget_append_cairo (widget, snapshot);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  draw_curve (widget, replay, cr);
  draw_cursor (widget, replay, cr);
  for (HunchTurningPoint kind = HUNCH_TURNING_POINT_BAD_LUCK; kind >= HUNCH_TURNING_POINT_MISTAKE;
       kind--)
    draw_marks (widget, replay, cr, kind);
  cairo_destroy (cr);
}

static void
draw_key_mark (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  draw_mark (cr, GRAPHENE_POINT_INIT (width / 2.0, height / 2.0), GPOINTER_TO_INT (kind));
}

static GtkWidget *
create_key (void)
{
  const char *names[] = {
    /* Translators: this and the next two name the marks on the graph of a finished game. */
    [HUNCH_TURNING_POINT_MISTAKE] = _ ("Mistake"),
    [HUNCH_TURNING_POINT_GOOD_LUCK] = _ ("Lucky move"),
    [HUNCH_TURNING_POINT_BAD_LUCK] = _ ("Unlucky move"),
  };
  GtkGrid *key =
      g_object_new (GTK_TYPE_GRID, "row-spacing", KEY_SPACING, "column-spacing", KEY_SPACING, NULL);

  for (int kind = HUNCH_TURNING_POINT_MISTAKE; kind <= HUNCH_TURNING_POINT_BAD_LUCK; kind++)
    {
      GtkDrawingArea *mark = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", KEY_MARK_SIZE,
                                           "content-height", KEY_MARK_SIZE, NULL);

      gtk_drawing_area_set_draw_func (mark, draw_key_mark, GINT_TO_POINTER (kind), NULL);
      gtk_grid_attach (key, GTK_WIDGET (mark), 0, kind, 1, 1);
      gtk_grid_attach (key,
                       g_object_new (GTK_TYPE_LABEL, "label", names[kind], "xalign", 0.0, NULL), 1,
                       kind, 1, 1);
    }

  return GTK_WIDGET (key);
}

static gboolean
hunch_review_graph_query_tooltip (GtkWidget *widget,
                                  int x,
                                  int y,
                                  gboolean by_keyboard,
                                  GtkTooltip *tooltip)
{
  gtk_tooltip_set_custom (tooltip, HUNCH_REVIEW_GRAPH (widget)->key);
  return TRUE;
}

static void
update (HunchReviewGraph *self)
{
  g_autoptr (HunchReplay) replay = g_signal_group_dup_target (self->replay_signals);
  g_autofree char *name = NULL;
  guint n_mistakes = 0;

  for (guint i = 0; replay != NULL && i < hunch_replay_get_n_positions (replay); i++)
    n_mistakes += hunch_replay_get_moments (replay)[i].turning_point == HUNCH_TURNING_POINT_MISTAKE;

  name = g_strdup_printf (ngettext ("Graph of the game, with %u mistake",
                                    "Graph of the game, with %u mistakes", n_mistakes),
                          n_mistakes);
  hunch_widget_set_accessible_label (GTK_WIDGET (self), name);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
on_pressed (GtkWidget *widget, int n_presses, double x, double y)
{
  g_autoptr (HunchReplay) replay =
      g_signal_group_dup_target (HUNCH_REVIEW_GRAPH (widget)->replay_signals);
  double fraction =
      mirror (widget, CLAMP ((x - INSET) / (gtk_widget_get_width (widget) - 2 * INSET), 0, 1));

  if (replay != NULL)
    gtk_widget_activate_action (
        widget, "game.review-to", "u",
        (guint) lround (fraction * (hunch_replay_get_n_positions (replay) - 1)));
}

static void
hunch_review_graph_finalize (GObject *object)
{
  g_object_unref (HUNCH_REVIEW_GRAPH (object)->replay_signals);
  g_object_unref (HUNCH_REVIEW_GRAPH (object)->key);

  G_OBJECT_CLASS (hunch_review_graph_parent_class)->finalize (object);
}

static void
hunch_review_graph_set_property (GObject *object,
                                 guint prop_id,
                                 const GValue *value,
                                 GParamSpec *pspec)
{
  HunchReviewGraph *self = HUNCH_REVIEW_GRAPH (object);

  g_signal_group_set_target (self->replay_signals, g_value_get_object (value));
  update (self);
}

static void
hunch_review_graph_class_init (HunchReviewGraphClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = hunch_review_graph_finalize;
  object_class->set_property = hunch_review_graph_set_property;
  widget_class->snapshot = hunch_review_graph_snapshot;
  widget_class->query_tooltip = hunch_review_graph_query_tooltip;

  g_object_class_install_property (object_class, PROP_REPLAY,
                                   g_param_spec_object ("replay", NULL, NULL, HUNCH_TYPE_REPLAY,
                                                        G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "reviewgraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hunch_review_graph_init (HunchReviewGraph *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (click));

  self->key = g_object_ref_sink (create_key ());
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);

  self->replay_signals = g_signal_group_new (HUNCH_TYPE_REPLAY);
  g_signal_group_connect_swapped (self->replay_signals, "changed", G_CALLBACK (update), self);
}
