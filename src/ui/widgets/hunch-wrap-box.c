#include "ui/widgets/hunch-wrap-box.h"

#include "ui/widgets/hunch-widget-utils.h"

#define SPACING 6

struct _HunchWrapBox
{
  HunchContainer parent_instance;
};

typedef struct
{
  /* The first child of the next line. */
  GtkWidget *end;
  int width;
  int height;
} Line;

G_DEFINE_FINAL_TYPE (HunchWrapBox, hunch_wrap_box, HUNCH_TYPE_CONTAINER)

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static GtkWidget *
next_shown (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
width_of (GtkWidget *child, int room)
{
  return CLAMP (room, hunch_widget_measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1),
                hunch_widget_measure_natural (child, GTK_ORIENTATION_HORIZONTAL, -1));
}

static Line
fill_line (GtkWidget *first, int room)
{
  Line line = { .width = -SPACING };

  for (line.end = first; line.end != NULL; line.end = next_shown (line.end))
    {
      int width = width_of (line.end, room);

      if (line.end != first && line.width + SPACING + width > room)
        break;

      line.width += SPACING + width;
      line.height = MAX (line.height,
                         hunch_widget_measure_natural (line.end, GTK_ORIENTATION_VERTICAL, width));
    }

  return line;
}

static GtkSizeRequestMode
hunch_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hunch_wrap_box_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  GtkWidget *first = skip_hidden (gtk_widget_get_first_child (widget));

  *minimum = *natural = 0;
  if (first == NULL)
    return;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      for (GtkWidget *child = first; child != NULL; child = next_shown (child))
        *minimum = MAX (*minimum, width_of (child, 0));
      *natural = fill_line (first, G_MAXINT).width;
      return;
    }

  *minimum = -SPACING;
  while (first != NULL)
    {
      Line line = fill_line (first, for_size < 0 ? G_MAXINT : for_size);

      *minimum += SPACING + line.height;
      first = line.end;
    }
  *natural = *minimum;
}

static void
hunch_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  int y = 0;

  while (child != NULL)
    {
      Line line = fill_line (child, width);
      GtkAllocation place = { .x = (width - line.width) / 2, .y = y, .height = line.height };

      for (; child != line.end; child = next_shown (child))
        {
          place.width = width_of (child, width);
          hunch_widget_place (child, place, width);
          place.x += place.width + SPACING;
        }
      y += line.height + SPACING;
    }
}

static void
hunch_wrap_box_class_init (HunchWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = hunch_wrap_box_get_request_mode;
  widget_class->measure = hunch_wrap_box_measure;
  widget_class->size_allocate = hunch_wrap_box_size_allocate;
}

static void
hunch_wrap_box_init (HunchWrapBox *self)
{
}
