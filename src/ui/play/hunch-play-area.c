#include "ui/play/hunch-play-area.h"

#include "ui/widgets/hunch-widget-utils.h"

#define PANEL_WIDTH 310
#define WIDEST_PANEL 420
#define TALLEST_PANEL 440
#define NARROWEST_BOARD 380
/* Below the board, the panel scrolls rather than take more of the height than this. */
#define PANEL_SHARE 0.33

struct _HunchPlayArea
{
  HunchContainer parent_instance;

  /* Below the board, an open panel only grows, lest each move should resize the board. */
  int height_below;
};

G_DEFINE_FINAL_TYPE (HunchPlayArea, hunch_play_area, HUNCH_TYPE_CONTAINER)

static GtkSizeRequestMode
hunch_play_area_get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (gtk_widget_get_first_child (widget));
}

/* The panel comes and goes without resizing the window. */
static void
hunch_play_area_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, for_size, minimum, natural,
                      NULL, NULL);
}

/* A scrolled window does not say how high it would be at a given width, so its child is asked. */
static int
measure_panel_height (GtkWidget *panel, int width)
{
  GtkWidget *content = gtk_scrolled_window_get_child (GTK_SCROLLED_WINDOW (panel));
  int margins = hunch_widget_measure_minimum (panel, GTK_ORIENTATION_HORIZONTAL, -1) -
                hunch_widget_measure_minimum (content, GTK_ORIENTATION_HORIZONTAL, -1);

  return margins +
         hunch_widget_measure_natural (content, GTK_ORIENTATION_VERTICAL, width - margins);
}

/* Hung from a fixed height, so that the panel's buttons stay put as its text changes. */
static void
place_beside (GtkWidget *board, GtkWidget *panel, int panel_width, int width, int height)
{
  int panel_height = MIN (height, measure_panel_height (panel, panel_width));
  int board_width =
      MAX (height, hunch_widget_measure_natural (board, GTK_ORIENTATION_HORIZONTAL, -1));
  int top = CLAMP ((height - TALLEST_PANEL) / 2, 0, height - panel_height);
  /* An empty margin opposite the panel keeps the board centred, as far as it can be spared. */
  int margin = CLAMP (width - panel_width - MAX (board_width, NARROWEST_BOARD), 0, panel_width);

  hunch_widget_place (board, (GtkAllocation){ margin, 0, width - panel_width - margin, height },
                      width);
  hunch_widget_place (panel, (GtkAllocation){ width - panel_width, top, panel_width, panel_height },
                      width);
}

static void
place_below (HunchPlayArea *self, GtkWidget *board, GtkWidget *panel, int width, int height)
{
  int room = MIN ((int) (height * PANEL_SHARE),
                  height - hunch_widget_measure_minimum (board, GTK_ORIENTATION_VERTICAL, width));
  int wanted = gtk_widget_get_vexpand (panel) ? room : measure_panel_height (panel, width);
  int panel_height = MAX (MIN (room, MAX (wanted, self->height_below)),
                          hunch_widget_measure_minimum (panel, GTK_ORIENTATION_VERTICAL, width));

  self->height_below = gtk_widget_get_vexpand (panel) ? 0 : panel_height;
  hunch_widget_place (board, (GtkAllocation){ 0, 0, width, height - panel_height }, width);
  hunch_widget_place (panel, (GtkAllocation){ 0, height - panel_height, width, panel_height },
                      width);
}

static void
hunch_play_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchPlayArea *self = HUNCH_PLAY_AREA (widget);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  int panel_width;

  if (!gtk_widget_should_layout (panel))
    {
      self->height_below = 0;
      hunch_widget_place (board, (GtkAllocation){ 0, 0, width, height }, width);
      return;
    }

  panel_width = MAX (CLAMP (width / 4, PANEL_WIDTH, WIDEST_PANEL),
                     hunch_widget_measure_minimum (panel, GTK_ORIENTATION_HORIZONTAL, -1));
  if (width - panel_width >= NARROWEST_BOARD)
    place_beside (board, panel, panel_width, width, height);
  else
    place_below (self, board, panel, width, height);
}

/* Tab goes from the board to the panel; going by height, GTK would take a panel beside it first. */
static gboolean
hunch_play_area_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;
  GtkWidget *first =
      forward ? gtk_widget_get_first_child (widget) : gtk_widget_get_last_child (widget);
  GtkWidget *second =
      forward ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);

  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return GTK_WIDGET_CLASS (hunch_play_area_parent_class)->focus (widget, direction);

  return (gtk_widget_get_focus_child (widget) != second &&
          gtk_widget_child_focus (first, direction)) ||
         gtk_widget_child_focus (second, direction);
}

static void
hunch_play_area_class_init (HunchPlayAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = hunch_play_area_focus;
  widget_class->get_request_mode = hunch_play_area_get_request_mode;
  widget_class->measure = hunch_play_area_measure;
  widget_class->size_allocate = hunch_play_area_size_allocate;
}

static void
hunch_play_area_init (HunchPlayArea *self)
{
}
