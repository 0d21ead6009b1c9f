#include "ui/widgets/hunch-tile-grid.h"

#include "ui/widgets/hunch-paging-keys.h"
#include "ui/widgets/hunch-widget-utils.h"

#define FEWEST_COLUMNS 3
#define MOST_COLUMNS 4

struct _HunchTileGrid
{
  HunchContainer parent_instance;
};

typedef int (*Measure) (GtkWidget *child, GtkOrientation orientation, int for_size);

G_DEFINE_FINAL_TYPE (HunchTileGrid, hunch_tile_grid, HUNCH_TYPE_CONTAINER)

static int
measure_cell (GtkWidget *widget, Measure measure, GtkOrientation orientation, int for_size)
{
  int size = 0;

  HUNCH_FOREACH_CHILD (child, widget)
    size = MAX (size, measure (child, orientation, for_size));

  return size;
}

static int
count_columns (GtkWidget *widget, int width)
{
  int wanted = measure_cell (widget, hunch_widget_measure_natural, GTK_ORIENTATION_HORIZONTAL, -1);

  return width >= MOST_COLUMNS * wanted ? MOST_COLUMNS : FEWEST_COLUMNS;
}

static int
count_rows (GtkWidget *widget, int n_columns)
{
  int n_children = 0;

  HUNCH_FOREACH_CHILD (child, widget)
    n_children++;

  return (n_children + n_columns - 1) / n_columns;
}

static GtkSizeRequestMode
hunch_tile_grid_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hunch_tile_grid_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  int n_columns;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum =
          FEWEST_COLUMNS * measure_cell (widget, hunch_widget_measure_minimum, orientation, -1);
      *natural =
          MOST_COLUMNS * measure_cell (widget, hunch_widget_measure_natural, orientation, -1);
      return;
    }

  n_columns = for_size < 0 ? MOST_COLUMNS : count_columns (widget, for_size);
  *minimum = *natural = count_rows (widget, n_columns) *
                        measure_cell (widget, hunch_widget_measure_natural, orientation,
                                      for_size < 0 ? -1 : for_size / n_columns);
}

static void
hunch_tile_grid_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int n_columns = count_columns (widget, width);
  GtkAllocation place = { .width = width / n_columns };
  int index = 0;

  place.height =
      measure_cell (widget, hunch_widget_measure_natural, GTK_ORIENTATION_VERTICAL, place.width);
  HUNCH_FOREACH_CHILD (child, widget)
    {
      place.x = index % n_columns * place.width;
      place.y = index++ / n_columns * place.height;
      hunch_widget_place (child, place, width);
    }
}

static void
hunch_tile_grid_class_init (HunchTileGridClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = hunch_tile_grid_get_request_mode;
  widget_class->measure = hunch_tile_grid_measure;
  widget_class->size_allocate = hunch_tile_grid_size_allocate;
  hunch_widget_class_bind_end_keys (widget_class);
}

static void
hunch_tile_grid_init (HunchTileGrid *self)
{
}
