#include "config.h"

#include "ui/mastermind/hunch-peg-board.h"

#include "ui/mastermind/hunch-answer-area.h"
#include "ui/mastermind/hunch-guess-row.h"
#include "ui/mastermind/hunch-peg-art.h"
#include "ui/mastermind/hunch-peg-button.h"
#include "ui/mastermind/hunch-wood.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

/* In cells. */
#define PADDING 0.2
#define ANSWER_HEIGHT 1.25
#define DOT_STRIP 0.36
#define DOT_SIZE 0.26
#define PALETTE_GAP 0.2

/* A board of many rows gets smaller cells still, rather than outgrow a small screen. */
#define SMALLEST_CELL_PX 22
#define TALLEST_MINIMUM_PX 280

struct _HunchPegBoard
{
  HunchContainer parent_instance;

  HunchMastermindSettings settings;
  GtkWidget *answer;
  GtkWidget *rows[HUNCH_MAX_TRIES];
  GtkWidget *colors[HUNCH_MAX_COLORS];
  guint dot_hole;

  GtkWidget *frame;
  GtkWidget *dot;
  GtkWidget *rule_label;
  GtkWidget *tray;
  GtkGrid *palette;
};

/* A length of so many cells plus so many pixels, which text takes whatever the size of a cell. */
typedef struct
{
  double cells;
  int pixels;
} Length;

G_DEFINE_FINAL_TYPE (HunchPegBoard, hunch_peg_board, HUNCH_TYPE_CONTAINER)

static int
to_pixels (Length length, int cell)
{
  return (int) (length.cells * cell) + length.pixels;
}

static guint
count_palette_columns (HunchPegBoard *self)
{
  return self->settings.rules.n_colors > self->settings.n_tries + 2 ? 2 : 1;
}

static guint
count_palette_rows (HunchPegBoard *self)
{
  return (self->settings.rules.n_colors + count_palette_columns (self) - 1) /
         count_palette_columns (self);
}

static Length
frame_width (HunchPegBoard *self)
{
  guint n_pegs = self->settings.rules.n_pegs;

  return (Length){ 2 * PADDING + HUNCH_ROW_NUMBER_CELLS + n_pegs +
                   hunch_art_get_pins_width (n_pegs) };
}

static Length
frame_height (HunchPegBoard *self)
{
  return (Length){ 1.5 * PADDING + ANSWER_HEIGHT + self->settings.n_tries + DOT_STRIP,
                   hunch_widget_measure_minimum (self->rule_label, GTK_ORIENTATION_VERTICAL, -1) };
}

static Length
palette_width (HunchPegBoard *self)
{
  return (Length){ count_palette_columns (self),
                   hunch_widget_measure_minimum (GTK_WIDGET (self->palette),
                                                 GTK_ORIENTATION_HORIZONTAL, -1) };
}

/* The least that its key labels need. */
static int
measure_palette_height (HunchPegBoard *self)
{
  return hunch_widget_measure_minimum (GTK_WIDGET (self->palette), GTK_ORIENTATION_VERTICAL, -1);
}

static Length
total_width (HunchPegBoard *self)
{
  Length palette = palette_width (self);

  return (Length){ frame_width (self).cells + PALETTE_GAP + PADDING + palette.cells,
                   palette.pixels };
}

static void
hunch_peg_board_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  HunchPegBoard *self = HUNCH_PEG_BOARD (widget);
  int cell = MIN (SMALLEST_CELL_PX, (int) (TALLEST_MINIMUM_PX / frame_height (self).cells));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = to_pixels (total_width (self), cell);
  else
    *minimum = MAX (to_pixels (frame_height (self), cell), measure_palette_height (self) + cell);

  *natural = *minimum;
}

static int
fit_cell (Length length, int room)
{
  return (int) ((room - length.pixels) / length.cells);
}

static void
place_board (HunchPegBoard *self, GtkAllocation frame, int cell)
{
  int padding = (int) (PADDING * cell);
  int holes_x = frame.x + padding + (int) (HUNCH_ROW_NUMBER_CELLS * cell);
  int rows_y = frame.y + padding + (int) (ANSWER_HEIGHT * cell);
  int dot_y = rows_y + (int) self->settings.n_tries * cell;
  int dot_size = (int) (DOT_SIZE * cell) | 1;
  int label_y = dot_y + (int) (DOT_STRIP * cell);

  hunch_widget_place (self->frame, frame, 0);
  hunch_widget_place (
      self->answer,
      (GtkAllocation){ holes_x, frame.y + padding, (int) self->settings.rules.n_pegs * cell, cell },
      0);
  for (guint row = 0; row < self->settings.n_tries; row++)
    hunch_widget_place (self->rows[row],
                        (GtkAllocation){ frame.x + padding, dot_y - (int) (row + 1) * cell,
                                         frame.width - 2 * padding, cell },
                        0);

  hunch_widget_place (
      self->dot,
      (GtkAllocation){ holes_x + (int) self->dot_hole * cell + (cell - dot_size) / 2,
                       label_y - dot_size, dot_size, dot_size },
      0);
  hunch_widget_place (self->rule_label, (GtkAllocation){ frame.x, label_y, frame.width, 0 }, 0);
}

/* At the foot of the board, near the first rows. */
static void
place_palette (HunchPegBoard *self, GtkAllocation frame, int cell)
{
  int padding = (int) (PADDING * cell / 2);
  GtkAllocation tray = {
    .x = frame.x + frame.width + (int) (PALETTE_GAP * cell),
    .width = to_pixels (palette_width (self), cell) + 2 * padding,
    .height = MAX (MIN ((int) count_palette_rows (self) * cell + 2 * padding, frame.height),
                   measure_palette_height (self) + 2 * padding),
  };

  tray.y = MAX (0, frame.y + frame.height - tray.height);
  hunch_widget_place (self->tray, tray, 0);
  hunch_widget_place (GTK_WIDGET (self->palette),
                      (GtkAllocation){ tray.x + padding, tray.y + padding, tray.width - 2 * padding,
                                       tray.height - 2 * padding },
                      0);
}

static void
hunch_peg_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchPegBoard *self = HUNCH_PEG_BOARD (widget);
  int cell = MIN (fit_cell (total_width (self), width), fit_cell (frame_height (self), height));
  GtkAllocation frame = {
    .width = to_pixels (frame_width (self), cell),
    .height = to_pixels (frame_height (self), cell),
  };

  if (self->answer == NULL)
    return;

  /* The board is centred, as far as the palette leaves it room. */
  frame.x = MIN ((width - frame.width) / 2, width - to_pixels (total_width (self), cell));
  frame.y = (height - frame.height) / 2;
  place_board (self, frame, cell);
  place_palette (self, frame, cell);
}

static gboolean
has_shape (HunchPegBoard *self, const HunchMastermindSettings *settings)
{
  return settings->n_tries == self->settings.n_tries &&
         settings->rules.n_pegs == self->settings.rules.n_pegs &&
         settings->rules.n_colors == self->settings.rules.n_colors;
}

static void
rebuild (HunchPegBoard *self, const HunchMastermindSettings *settings)
{
  GtkWidget *widget = GTK_WIDGET (self);

  g_clear_pointer (&self->answer, gtk_widget_unparent);
  for (guint row = 0; row < self->settings.n_tries; row++)
    g_clear_pointer (&self->rows[row], gtk_widget_unparent);
  for (HunchColor color = 0; color < self->settings.rules.n_colors; color++)
    gtk_grid_remove (self->palette, self->colors[color]);

  self->settings = *settings;
  self->answer = hunch_answer_area_new (settings->rules.n_pegs);
  gtk_widget_insert_before (self->answer, widget, self->dot);
  for (guint row = 0; row < settings->n_tries; row++)
    {
      self->rows[row] = hunch_guess_row_new (row, settings->rules.n_pegs);
      gtk_widget_insert_before (self->rows[row], widget, self->dot);
    }
  for (HunchColor color = 0; color < settings->rules.n_colors; color++)
    {
      self->colors[color] = hunch_peg_button_new_color (color);
      gtk_grid_attach (self->palette, self->colors[color],
                       (int) (color / count_palette_rows (self)),
                       (int) (color % count_palette_rows (self)), 1, 1);
    }
}

static void
update_palette (HunchPegBoard *self, HunchMastermindGame *game, gboolean editable)
{
  guint crossed_out = hunch_code_notes_get_absent (&hunch_mastermind_game_get_draft (game)->notes);

  for (HunchColor color = 0; color < self->settings.rules.n_colors; color++)
    {
      GtkWidget *button = self->colors[color];
      gboolean selected = editable && color == hunch_mastermind_game_get_selected_color (game);
      gboolean crossed = (crossed_out & 1U << color) != 0;

      hunch_peg_show (hunch_peg_button_get_peg (HUNCH_PEG_BUTTON (button)), color,
                      crossed ? HUNCH_PEG_MARK_CROSSED_OUT : HUNCH_PEG_MARK_NONE);
      if (selected != gtk_widget_has_css_class (button, "selected"))
        gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED,
                                     selected, -1);
      hunch_widget_set_css_class (button, "selected", selected);
    }

  gtk_widget_set_sensitive (GTK_WIDGET (self->palette), editable);
}

void
hunch_peg_board_update (HunchPegBoard *self,
                        HunchMastermindGame *game,
                        gboolean live,
                        guint lit_rows,
                        guint wrong_rows)
{
  const HunchMastermindSettings *settings = hunch_mastermind_game_get_settings (game);
  HunchPhase phase = hunch_mastermind_game_get_phase (game);
  gboolean editable = live && phase != HUNCH_PHASE_OVER;
  guint dot_hole = hunch_mastermind_game_get_draft (game)->dot;

  if (!has_shape (self, settings))
    rebuild (self, settings);

  hunch_answer_area_update (HUNCH_ANSWER_AREA (self->answer), game);
  for (guint row = 0; row < settings->n_tries; row++)
    {
      HunchPins correct;

      hunch_guess_row_update (HUNCH_GUESS_ROW (self->rows[row]), game, live);
      hunch_widget_set_css_class (self->rows[row], "lit", (lit_rows & 1U << row) != 0);
      hunch_widget_set_css_class (self->rows[row], "wrong",
                                  wrong_rows & 1U << row ||
                                      hunch_mastermind_game_get_correction (game, row, &correct));
    }
  update_palette (self, game, editable);

  gtk_label_set_text (GTK_LABEL (self->rule_label),
                      settings->rules.pin_rule == HUNCH_PIN_RULE_ORIGINAL ? _ ("Original pins")
                                                                          : _ ("Classic pins"));
  gtk_widget_set_can_target (GTK_WIDGET (self), editable);
  hunch_widget_set_css_class (GTK_WIDGET (self), "replay", !live);
  gtk_widget_set_opacity (self->dot, editable ? 1 : 0);
  if (dot_hole != self->dot_hole)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->dot_hole = dot_hole;
}

static void
hunch_peg_board_class_init (HunchPegBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->measure = hunch_peg_board_measure;
  widget_class->size_allocate = hunch_peg_board_size_allocate;

  g_type_ensure (HUNCH_TYPE_WOOD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-peg-board.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, frame);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, dot);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, rule_label);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, tray);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, palette);
}

static void
hunch_peg_board_init (HunchPegBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* In every language, so that the arrow keys move the dot as they point. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->palette), GTK_TEXT_DIR_LTR);
}
