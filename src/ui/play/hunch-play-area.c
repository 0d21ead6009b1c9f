#include "ui/play/hunch-play-area.h"

#include "ui/widgets/hunch-widget-utils.h"

#define PANEL_WIDTH 320
#define WIDEST_PANEL 440
#define TALLEST_PANEL 620
#define NARROWEST_BOARD 360

/* Below the board, the panel has this share of the height, or the second in an upright window,
 * within these bounds. */
#define PANEL_SHARE 0.27
#define UPRIGHT_PANEL_SHARE 0.34
#define LOWEST_PANEL_BELOW 112
#define TALLEST_PANEL_BELOW 280
#define WIDEST_PANEL_BELOW 820
/* For a game that is worked out on the panel, with no upper bound. */
#define TALL_PANEL_SHARE 0.5

/* Room for one line. A longer status reaches up over the board. */
#define STATUS_HEIGHT 26

struct _HunchPlayArea
{
  HunchContainer parent_instance;

  double aspect;
  gboolean has_tall_panel;
};

G_DEFINE_FINAL_TYPE (HunchPlayArea, hunch_play_area, HUNCH_TYPE_CONTAINER)

static void
hunch_play_area_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  *minimum = hunch_widget_measure_minimum (gtk_widget_get_first_child (widget), orientation, -1);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum += STATUS_HEIGHT + LOWEST_PANEL_BELOW;
  *natural = *minimum;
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

static void
place_board (GtkWidget *widget, GtkAllocation room)
{
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *status = gtk_widget_get_next_sibling (board);
  int width = gtk_widget_get_width (widget);
  int status_height;

  hunch_widget_place (board, (GtkAllocation){ room.x, 0, room.width, room.height - STATUS_HEIGHT },
                      width);
  if (!gtk_widget_should_layout (status))
    return;

  status_height = hunch_widget_measure_natural (status, GTK_ORIENTATION_VERTICAL, room.width);
  hunch_widget_place (
      status, (GtkAllocation){ room.x, room.height - status_height, room.width, status_height },
      width);
}

/* The two stand together in the middle. The panel hangs from a fixed height, so that its buttons
 * stay put as its text changes. */
static void
place_beside (HunchPlayArea *self, int panel_width, int width, int height)
{
  GtkWidget *panel = gtk_widget_get_last_child (GTK_WIDGET (self));
  int board_width =
      MIN (MAX ((int) (height * MAX (self->aspect, 1)), NARROWEST_BOARD), width - panel_width);
  int margin = (width - panel_width - board_width) / 2;
  int top = MAX ((height - TALLEST_PANEL) / 2, 0);
  int end = margin + board_width + panel_width;
  /* With large text or a long word it may need more. It then reaches over the board's room, so that
   * the board stays put and none of the panel is cut off. */
  int needed_width =
      MAX (panel_width, hunch_widget_measure_minimum (panel, GTK_ORIENTATION_HORIZONTAL, -1));
  int panel_height = MIN (height - top, measure_panel_height (panel, needed_width));

  place_board (GTK_WIDGET (self), (GtkAllocation){ margin, 0, board_width, height });
  hunch_widget_place (panel, (GtkAllocation){ end - needed_width, top, needed_width, panel_height },
                      width);
}

static void
place_below (HunchPlayArea *self, int panel_height, int width, int height)
{
  int panel_width = MIN (width, WIDEST_PANEL_BELOW);

  place_board (GTK_WIDGET (self), (GtkAllocation){ 0, 0, width, height - panel_height });
  hunch_widget_place (gtk_widget_get_last_child (GTK_WIDGET (self)),
                      (GtkAllocation){ (width - panel_width) / 2, height - panel_height,
                                       panel_width, panel_height },
                      width);
}

/* The panel goes wherever it leaves the board larger. */
static void
hunch_play_area_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchPlayArea *self = HUNCH_PLAY_AREA (widget);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  int panel_width = CLAMP (width / 4, PANEL_WIDTH, WIDEST_PANEL);
  int spare_height =
      height - STATUS_HEIGHT - hunch_widget_measure_minimum (board, GTK_ORIENTATION_VERTICAL, -1);
  double share = height > width ? UPRIGHT_PANEL_SHARE : PANEL_SHARE;
  int wanted_height = self->has_tall_panel
                          ? (int) (height * TALL_PANEL_SHARE)
                          : CLAMP ((int) (height * share), LOWEST_PANEL_BELOW, TALLEST_PANEL_BELOW);
  int panel_height = MIN (wanted_height, spare_height);
  double height_beside = MIN ((width - panel_width) / self->aspect, height);
  double height_above = MIN (width / self->aspect, height - panel_height);

  if (width - panel_width >= NARROWEST_BOARD && height_beside >= height_above)
    place_beside (self, panel_width, width, height);
  else
    place_below (self, panel_height, width, height);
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

  widget_class->measure = hunch_play_area_measure;
  widget_class->size_allocate = hunch_play_area_size_allocate;
}

static void
hunch_play_area_init (HunchPlayArea *self)
{
  self->aspect = 1;
}

void
hunch_play_area_set_shape (HunchPlayArea *self, double aspect, gboolean has_tall_panel)
{
  self->aspect = aspect;
  self->has_tall_panel = has_tall_panel;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}
