#include "ui/play/hunch-review-layout.h"

#include "ui/widgets/hunch-widget-utils.h"

#define ROW_SPACING 4
#define COLUMN_SPACING 16
#define MOST_COLUMNS 3
#define NARROWEST_COLUMN 200
/* Added to the graph where it need not share a strip's height with the controls. */
#define GRAPH_GROWTH 30
/* A view lower than this would show the summary and the graph, and nothing else. */
#define LOW_VIEW_HEIGHT 290

typedef enum
{
  PART_SUMMARY,
  PART_GRAPH,
  PART_CONTROLS,
  PART_SENTENCES,
  N_PARTS
} Part;

typedef struct
{
  guint n_columns;
  struct
  {
    Part part;
    guint column;
  } places[N_PARTS];
} Arrangement;

static const Arrangement tall = {
  1,
  { { PART_SUMMARY }, { PART_GRAPH }, { PART_CONTROLS }, { PART_SENTENCES } }
};
static const Arrangement low = {
  1,
  { { PART_CONTROLS }, { PART_SENTENCES }, { PART_SUMMARY }, { PART_GRAPH } }
};
static const Arrangement wide = {
  MOST_COLUMNS,
  { { PART_SUMMARY, 0 }, { PART_GRAPH, 1 }, { PART_CONTROLS, 1 }, { PART_SENTENCES, 2 } },
};

struct _HunchReviewLayout
{
  HunchContainer parent_instance;
};

G_DEFINE_FINAL_TYPE (HunchReviewLayout, hunch_review_layout, HUNCH_TYPE_CONTAINER)

static GtkWidget *
get_part (GtkWidget *self, Part part)
{
  GtkWidget *child = gtk_widget_get_first_child (self);

  while (part-- > 0)
    child = gtk_widget_get_next_sibling (child);

  return child;
}

static int
measure_column (GtkWidget *self)
{
  int width = NARROWEST_COLUMN;

  HUNCH_FOREACH_CHILD (child, self)
    width = MAX (width, hunch_widget_measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));

  return width;
}

/* Tall and low are equally high, so the view's height has no say in what is measured. */
static const Arrangement *
choose_arrangement (GtkWidget *self, int width)
{
  GtkWidget *view = gtk_widget_get_ancestor (self, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (view));
  double view_height = gtk_adjustment_get_page_size (scroll);

  if (width >= MOST_COLUMNS * (measure_column (self) + COLUMN_SPACING) - COLUMN_SPACING)
    return &wide;

  return view_height < MIN (LOW_VIEW_HEIGHT, gtk_adjustment_get_upper (scroll)) ? &low : &tall;
}

/* Returns the height that it all takes. */
static int
find_places (GtkWidget *self, int width, GtkAllocation places[N_PARTS])
{
  const Arrangement *arrangement = choose_arrangement (self, width);
  int pitch = (width + COLUMN_SPACING) / (int) arrangement->n_columns;
  int tops[MOST_COLUMNS] = { 0 };
  int height = 0;

  for (guint i = 0; i < N_PARTS; i++)
    {
      Part part = arrangement->places[i].part;
      guint column = arrangement->places[i].column;
      GtkAllocation place = { (int) column * pitch, tops[column], pitch - COLUMN_SPACING };

      place.height = hunch_widget_measure_natural (get_part (self, part), GTK_ORIENTATION_VERTICAL,
                                                   place.width);
      if (part == PART_GRAPH && arrangement != &wide)
        place.height += GRAPH_GROWTH;
      places[part] = place;
      tops[column] += place.height + ROW_SPACING;
      height = MAX (height, place.y + place.height);
    }

  return height;
}

static GtkSizeRequestMode
hunch_review_layout_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hunch_review_layout_measure (GtkWidget *widget,
                             GtkOrientation orientation,
                             int for_size,
                             int *minimum,
                             int *natural,
                             int *minimum_baseline,
                             int *natural_baseline)
{
  GtkAllocation places[N_PARTS];

  /* For no width in particular, the least that any width would need. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = measure_column (widget);
  else
    *minimum = find_places (widget, for_size < 0 ? G_MAXSHORT : for_size, places);
  *natural = *minimum;
}

static void
hunch_review_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation places[N_PARTS];

  find_places (widget, width, places);
  for (Part part = 0; part < N_PARTS; part++)
    hunch_widget_place (get_part (widget, part), places[part], width);
}

static void
hunch_review_layout_class_init (HunchReviewLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = hunch_review_layout_get_request_mode;
  widget_class->measure = hunch_review_layout_measure;
  widget_class->size_allocate = hunch_review_layout_size_allocate;
}

static void
hunch_review_layout_init (HunchReviewLayout *self)
{
}
