#include "ui/widgets/hunch-callout.h"

#include "ui/widgets/hunch-widget-utils.h"

#include <math.h>

/* In pixels. */
#define WIDEST_BUBBLE 300
#define MARGIN 4
#define TAIL_HALF_WIDTH 9
#define LONGEST_TAIL 16
#define FRAME_WIDTH 3
#define FRAME_RADIUS 10
/* The tail starts this far inside the bubble, so that it meets no rounded corner or border. */
#define TAIL_ROOT 4

struct _HunchCallout
{
  HunchContainer parent_instance;

  GtkWidget *bubble;
  HunchCalloutLocator locator;
  gpointer locator_data;

  HunchCalloutTarget target;
  graphene_point_t root;
  graphene_point_t tip;
};

G_DEFINE_FINAL_TYPE (HunchCallout, hunch_callout, HUNCH_TYPE_CONTAINER)

void
hunch_callout_set_locator (HunchCallout *self, HunchCalloutLocator locator, gpointer data)
{
  self->locator = locator;
  self->locator_data = data;
}

void
hunch_callout_set_text (HunchCallout *self, const char *text)
{
  gtk_label_set_text (GTK_LABEL (self->bubble), text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self), text != NULL);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
hunch_callout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchCallout *self = HUNCH_CALLOUT (widget);
  HunchCalloutTarget target = { .lane = GRAPHENE_RECT_INIT (0, 0, width, height) };
  gboolean found = self->locator (self->locator_data, widget, &target);
  /* A leader runs along the target's edge, so that it crosses nothing that is in line with it. */
  int aim = (int) (target.bounds.origin.x +
                   (target.has_leader ? FRAME_WIDTH / 2.0 : target.bounds.size.width / 2));
  int top = (int) target.bounds.origin.y;
  int bottom = top + (int) target.bounds.size.height;
  int left = (int) target.lane.origin.x + MARGIN;
  int room = (int) target.lane.size.width - 2 * MARGIN;
  int gap = MAX (target.clearance - LONGEST_TAIL, 0);
  GtkAllocation place;
  gboolean below;

  gtk_widget_set_child_visible (self->bubble, found);
  gtk_widget_queue_draw (widget);
  if (!found)
    return;

  place.width = MIN (MIN (WIDEST_BUBBLE, room),
                     hunch_widget_measure_natural (self->bubble, GTK_ORIENTATION_HORIZONTAL, -1));
  place.height = hunch_widget_measure_natural (self->bubble, GTK_ORIENTATION_VERTICAL, place.width);
  below = target.prefers_below ? bottom + target.clearance + place.height <= height
                               : top - target.clearance - place.height < 0;
  place.x = CLAMP (aim - place.width / 2, left, left + room - place.width);
  place.y = MAX (0, below ? bottom + target.clearance : top - target.clearance - place.height);
  hunch_widget_place (self->bubble, place, width);

  self->target = target;
  self->tip = GRAPHENE_POINT_INIT (aim, below ? bottom + gap : top - gap);
  self->root = GRAPHENE_POINT_INIT (
      CLAMP (aim, place.x + 2 * TAIL_HALF_WIDTH, place.x + place.width - 2 * TAIL_HALF_WIDTH),
      below ? place.y + TAIL_ROOT : place.y + place.height - TAIL_ROOT);
}

static void
add_stepped_tail (HunchCallout *self, cairo_t *cr, double border)
{
  double side = self->target.pixel_size;
  double length = self->tip.y - self->root.y;
  int n_steps = (int) (fabs (length) / side);

  /* The last step is the border's alone. */
  for (int step = 0; step < n_steps - (border == 0); step++)
    {
      double share = (double) step / n_steps;
      double half_width = side / 2 * ceil (2 * TAIL_HALF_WIDTH * (1 - share) / side) + border;
      double middle = self->root.x + share * (self->tip.x - self->root.x);

      cairo_rectangle (cr, round (middle - half_width),
                       self->root.y + copysign (step * side, length), round (2 * half_width),
                       copysign (side, length));
    }
}

static void
append_tail (HunchCallout *self, GtkSnapshot *snapshot, GdkRGBA color, double border)
{
  graphene_rect_t bounds = GRAPHENE_RECT_INIT (
      self->root.x, self->root.y, self->tip.x - self->root.x, self->tip.y - self->root.y);
  cairo_t *cr;

  graphene_rect_inset (graphene_rect_normalize (&bounds), -2 * TAIL_HALF_WIDTH, -MARGIN);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  if (self->target.pixel_size > 0)
    add_stepped_tail (self, cr, border);
  else
    {
      cairo_move_to (cr, self->root.x - TAIL_HALF_WIDTH, self->root.y);
      cairo_line_to (cr, self->tip.x, self->tip.y);
      cairo_line_to (cr, self->root.x + TAIL_HALF_WIDTH, self->root.y);
    }
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_fill (cr);
  cairo_destroy (cr);
}

static void
append_frame (HunchCallout *self, GtkSnapshot *snapshot, GdkRGBA color)
{
  GskRoundedRect outline;

  gsk_rounded_rect_init_from_rect (&outline, &self->target.bounds,
                                   self->target.pixel_size > 0 ? 0 : FRAME_RADIUS);
  gtk_snapshot_append_inset_shadow (snapshot, &outline, &color, 0, 0, FRAME_WIDTH, 0);
}

static void
append_leader (HunchCallout *self, GtkSnapshot *snapshot, GdkRGBA color)
{
  const graphene_rect_t *bounds = &self->target.bounds;
  graphene_rect_t line =
      GRAPHENE_RECT_INIT (bounds->origin.x, self->root.y, FRAME_WIDTH,
                          bounds->origin.y + bounds->size.height / 2 - self->root.y);

  gtk_snapshot_append_color (snapshot, &color, graphene_rect_normalize (&line));
}

static void
hunch_callout_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchCallout *self = HUNCH_CALLOUT (widget);

  if (!gtk_widget_get_child_visible (self->bubble))
    return;

  if (self->target.clearance > LONGEST_TAIL)
    append_frame (self, snapshot, hunch_widget_get_color (widget));
  if (self->target.has_leader)
    append_leader (self, snapshot, hunch_widget_get_color (widget));
  if (self->target.pixel_size > 0)
    append_tail (self, snapshot, hunch_widget_get_color (self->bubble), self->target.pixel_size);
  gtk_widget_snapshot_child (widget, self->bubble, snapshot);
  append_tail (self, snapshot, hunch_widget_get_color (widget), 0);
}

static void
hunch_callout_class_init (HunchCalloutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->size_allocate = hunch_callout_size_allocate;
  widget_class->snapshot = hunch_callout_snapshot;
  gtk_widget_class_set_css_name (widget_class, "callout");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GENERIC);
}

static void
hunch_callout_init (HunchCallout *self)
{
  self->bubble = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                               "justify", GTK_JUSTIFY_CENTER, NULL);
  gtk_widget_add_css_class (self->bubble, "bubble");
  gtk_widget_set_parent (self->bubble, GTK_WIDGET (self));
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  /* What it points at is not mirrored. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
}
