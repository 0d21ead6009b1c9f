#include "ui/play/hunch-panel-layout.h"

#include "ui/widgets/hunch-widget-utils.h"

#define COLUMN_SPACING 16
#define MOST_COLUMNS 3
#define NARROWEST_COLUMN 200
/* A higher view shows enough of the parts in their own order. */
#define LOW_VIEW_HEIGHT 290

struct _HunchPanelLayout
{
  HunchContainer parent_instance;

  const HunchPanelPlan *plan;
};

G_DEFINE_FINAL_TYPE (HunchPanelLayout, hunch_panel_layout, HUNCH_TYPE_CONTAINER)

static GtkWidget *
get_part (GtkWidget *self, guint part)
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

/* The parts are equally high in either order, so this has no say in what is measured. */
static gboolean
is_view_low (GtkWidget *self)
{
  GtkWidget *view = gtk_widget_get_ancestor (self, GTK_TYPE_SCROLLED_WINDOW);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (view));

  return gtk_adjustment_get_page_size (scroll) <
         MIN (LOW_VIEW_HEIGHT, gtk_adjustment_get_upper (scroll));
}

/* Returns the height that it all takes. */
static int
find_places (GtkWidget *self, int width, GtkAllocation *places)
{
  const HunchPanelPlan *plan = HUNCH_PANEL_LAYOUT (self)->plan;
  int narrowest = measure_column (self);
  int column_width = MAX (narrowest, (int) (width * plan->column_share));
  gboolean is_strip = width >= MOST_COLUMNS * (narrowest + COLUMN_SPACING) - COLUMN_SPACING;
  gboolean is_low = !is_strip && is_view_low (self);
  int tops[MOST_COLUMNS] = { 0 };
  int height = 0;

  for (guint i = 0; i < plan->n_parts; i++)
    {
      guint part = is_low ? plan->low_order[i] : i;
      guint column = is_strip ? plan->columns[part] : 0;
      GtkAllocation *place = &places[part];

      if (!gtk_widget_should_layout (get_part (self, part)))
        continue;

      place->x = (int) column * (column_width + COLUMN_SPACING);
      place->y = tops[column];
      place->width = is_strip && column < plan->last_column ? column_width : width - place->x;
      place->height = hunch_widget_measure_natural (get_part (self, part), GTK_ORIENTATION_VERTICAL,
                                                    place->width) +
                      (is_strip ? 0 : plan->growth[part]);
      if (place->height > 0)
        {
          tops[column] += place->height + plan->row_spacing;
          height = MAX (height, place->y + place->height);
        }
    }

  for (guint part = 0; is_strip && plan->centers_columns && part < plan->n_parts; part++)
    places[part].y += (height + plan->row_spacing - tops[plan->columns[part]]) / 2;

  return height;
}

static GtkSizeRequestMode
hunch_panel_layout_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
hunch_panel_layout_measure (GtkWidget *widget,
                            GtkOrientation orientation,
                            int for_size,
                            int *minimum,
                            int *natural,
                            int *minimum_baseline,
                            int *natural_baseline)
{
  GtkAllocation places[HUNCH_MOST_PANEL_PARTS] = { 0 };

  /* For no width in particular, the least that any width would need. */
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = measure_column (widget);
  else
    *minimum = find_places (widget, for_size < 0 ? G_MAXSHORT : for_size, places);
  *natural = *minimum;
}

static void
hunch_panel_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkAllocation places[HUNCH_MOST_PANEL_PARTS] = { 0 };

  find_places (widget, width, places);
  for (guint part = 0; part < HUNCH_PANEL_LAYOUT (widget)->plan->n_parts; part++)
    if (gtk_widget_should_layout (get_part (widget, part)))
      hunch_widget_place (get_part (widget, part), places[part], width);
}

static void
hunch_panel_layout_class_init (HunchPanelLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = hunch_panel_layout_get_request_mode;
  widget_class->measure = hunch_panel_layout_measure;
  widget_class->size_allocate = hunch_panel_layout_size_allocate;
}

static void
hunch_panel_layout_init (HunchPanelLayout *self)
{
}

void
hunch_panel_layout_set_plan (HunchPanelLayout *self, const HunchPanelPlan *plan)
{
  self->plan = plan;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}
