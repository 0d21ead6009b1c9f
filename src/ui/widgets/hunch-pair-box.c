#include "ui/widgets/hunch-pair-box.h"

#include "ui/widgets/hunch-widget-utils.h"

#define NARROWEST_CHILD 270
#define WIDEST_CHILD 620
#define GAP_SHARE 0.035
/* A child's height at most, for its width. */
#define TALLEST_SHAPE 1.15

struct _HunchPairBox
{
  HunchContainer parent_instance;
};

typedef struct
{
  gboolean stacked;
  int gap;
  int child_width;
  int least_child_height;
} Arrangement;

G_DEFINE_FINAL_TYPE (HunchPairBox, hunch_pair_box, HUNCH_TYPE_CONTAINER)

static int
measure_children (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  return MAX (
      hunch_widget_measure_minimum (gtk_widget_get_first_child (widget), orientation, for_size),
      hunch_widget_measure_minimum (gtk_widget_get_last_child (widget), orientation, for_size));
}

static Arrangement
arrange (GtkWidget *widget, int width)
{
  Arrangement arrangement = { .gap = (int) (MIN (width, 2 * WIDEST_CHILD) * GAP_SHARE) };
  int half = (width - arrangement.gap) / 2;

  arrangement.stacked =
      half < MAX (NARROWEST_CHILD, measure_children (widget, GTK_ORIENTATION_HORIZONTAL, -1));
  arrangement.child_width = MIN (arrangement.stacked ? width : half, WIDEST_CHILD);
  arrangement.least_child_height =
      measure_children (widget, GTK_ORIENTATION_VERTICAL, arrangement.child_width);
  return arrangement;
}

static GtkSizeRequestMode
hunch_pair_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hunch_pair_box_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  Arrangement arrangement;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = *natural = measure_children (widget, orientation, -1);
      return;
    }

  arrangement = arrange (widget, for_size < 0 ? G_MAXINT : for_size);
  *minimum = *natural = arrangement.stacked ? 2 * arrangement.least_child_height + arrangement.gap
                                            : arrangement.least_child_height;
}

static void
hunch_pair_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  Arrangement arrangement = arrange (widget, width);
  int room = arrangement.stacked ? (height - arrangement.gap) / 2 : height;
  GtkAllocation place = {
    .width = arrangement.child_width,
    .height = MAX (arrangement.least_child_height,
                   MIN (room, (int) (arrangement.child_width * TALLEST_SHAPE))),
  };
  int step_x = arrangement.stacked ? 0 : place.width + arrangement.gap;
  int step_y = arrangement.stacked ? place.height + arrangement.gap : 0;

  place.x = (width - place.width - step_x) / 2;
  place.y = (height - place.height - step_y) / 2;
  HUNCH_FOREACH_CHILD (child, widget)
    {
      hunch_widget_place (child, place, width);
      place.x += step_x;
      place.y += step_y;
    }
}

static void
hunch_pair_box_class_init (HunchPairBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = hunch_pair_box_get_request_mode;
  widget_class->measure = hunch_pair_box_measure;
  widget_class->size_allocate = hunch_pair_box_size_allocate;
}

static void
hunch_pair_box_init (HunchPairBox *self)
{
}
