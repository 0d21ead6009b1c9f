#include "ui/mastermind/hunch-board-plan.h"

#include "ui/mastermind/hunch-peg-art.h"

/* In cells. */
#define PADDING 0.2
#define ANSWER_HEIGHT 1.2
#define DOT_STRIP 0.3
#define DOT_SIZE 0.22
#define RING_INSET 0.05
#define GAP 0.2

/* In pixels. A large board gets smaller cells still, rather than outgrow a small screen. */
#define SMALLEST_CELL 22
#define TALLEST_MINIMUM 250
#define WIDEST_MINIMUM 190
#define WORDLESS_TOOLS 40
#define NARROWEST_WORDED_TOOLS 100
#define WIDEST_TOOLS 132
/* The tools lose their words rather than make a cell smaller than this. */
#define ROOMY_CELL 40

guint
hunch_board_count_palette_columns (const HunchMastermindSettings *settings)
{
  return settings->rules.n_colors > settings->n_tries + 2 ? 2 : 1;
}

static double
count_frame_cells_across (const HunchMastermindSettings *settings)
{
  return 2 * PADDING + HUNCH_ROW_NUMBER_CELLS + settings->rules.n_pegs +
         hunch_art_get_pins_width (settings->rules.n_pegs);
}

/* With the palette and the gaps on both sides. */
static double
count_cells_across (const HunchMastermindSettings *settings)
{
  return count_frame_cells_across (settings) + 2 * GAP + PADDING +
         hunch_board_count_palette_columns (settings);
}

static double
count_cells_down (const HunchMastermindSettings *settings)
{
  return 1.5 * PADDING + ANSWER_HEIGHT + settings->n_tries + DOT_STRIP;
}

int
hunch_board_measure (const HunchMastermindSettings *settings,
                     const HunchBoardNeeds *needs,
                     GtkOrientation orientation)
{
  int cell = MIN (SMALLEST_CELL, (int) MIN (TALLEST_MINIMUM / count_cells_down (settings),
                                            WIDEST_MINIMUM / count_cells_across (settings)));

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return (int) (count_cells_across (settings) * cell) + 1 + needs->keys_width + WORDLESS_TOOLS;

  return MAX ((int) (count_cells_down (settings) * cell) + 1 + needs->foot_height,
              MAX (needs->keys_height + cell, needs->tools_height));
}

static void
plan_frame (HunchBoardPlan *plan, const HunchMastermindSettings *settings, int foot_height)
{
  GtkAllocation frame = plan->frame;
  int cell = plan->cell;
  int padding = (int) (PADDING * cell);
  int holes_x = frame.x + padding + (int) (HUNCH_ROW_NUMBER_CELLS * cell);
  int rows_end = frame.y + padding + (int) (ANSWER_HEIGHT * cell) + (int) settings->n_tries * cell;
  int dot_size = (int) (DOT_SIZE * cell) | 1;
  int ring_inset = (int) (RING_INSET * cell);
  int dot_strip = (int) (DOT_STRIP * cell);

  plan->answer =
      (GtkAllocation){ holes_x, frame.y + padding, (int) settings->rules.n_pegs * cell, cell };
  plan->row =
      (GtkAllocation){ frame.x + padding, rows_end - cell, frame.width - 2 * padding, cell };
  plan->dot = (GtkAllocation){ holes_x + (cell - dot_size) / 2,
                               rows_end + (dot_strip - dot_size) / 2, dot_size, dot_size };
  plan->ring = (GtkAllocation){ holes_x + ring_inset, plan->row.y + ring_inset,
                                cell - 2 * ring_inset, cell - 2 * ring_inset };
  plan->foot = (GtkAllocation){ plan->row.x, rows_end + dot_strip, plan->row.width, foot_height };
}

/* At the foot of the board, near the first rows. */
static void
plan_palette (HunchBoardPlan *plan,
              const HunchMastermindSettings *settings,
              const HunchBoardNeeds *needs)
{
  int n_columns = (int) hunch_board_count_palette_columns (settings);
  int n_rows = ((int) settings->rules.n_colors + n_columns - 1) / n_columns;
  int padding = (int) (PADDING * plan->cell / 2);
  GtkAllocation *tray = &plan->tray;

  tray->x = plan->frame.x + plan->frame.width + (int) (GAP * plan->cell);
  tray->width = n_columns * plan->cell + needs->keys_width + 2 * padding;
  tray->height = MAX (MIN (n_rows * plan->cell + 2 * padding, plan->frame.height),
                      needs->keys_height + 2 * padding);
  tray->y = MAX (0, plan->frame.y + plan->frame.height - tray->height);
  plan->palette = (GtkAllocation){ tray->x + padding, tray->y + padding, tray->width - 2 * padding,
                                   tray->height - 2 * padding };
}

HunchBoardPlan
hunch_board_plan (const HunchMastermindSettings *settings,
                  const HunchBoardNeeds *needs,
                  int width,
                  int height)
{
  double across = count_cells_across (settings);
  double down = count_cells_down (settings);
  int room = width - needs->keys_width;
  int tallest_cell = (int) ((height - needs->foot_height) / down);
  gboolean worded = (room - NARROWEST_WORDED_TOOLS) / across >= MIN (tallest_cell, ROOMY_CELL);
  int cell = MIN ((int) ((room - (worded ? NARROWEST_WORDED_TOOLS : WORDLESS_TOOLS)) / across),
                  tallest_cell);
  int spare = room - (int) (across * cell);
  HunchBoardPlan plan = {
    .cell = cell,
    .tools.width = MIN (spare, worded ? WIDEST_TOOLS : WORDLESS_TOOLS),
    .frame.width = (int) (count_frame_cells_across (settings) * cell),
    .frame.height = (int) (down * cell) + needs->foot_height,
  };

  plan.tools.x = (spare - plan.tools.width) / 2;
  plan.frame.x = plan.tools.x + plan.tools.width + (int) (GAP * cell);
  plan.frame.y = (height - plan.frame.height) / 2;
  plan.tools.height = MAX (needs->tools_height, plan.frame.y + plan.frame.height);
  plan.rosette.width = MIN (plan.tools.x + plan.tools.width, WIDEST_TOOLS);
  plan.rosette.x = plan.tools.x + plan.tools.width - plan.rosette.width;
  plan.rosette.height = MIN (plan.frame.height, 3 * plan.rosette.width);
  plan.rosette.y = plan.frame.y + 2 * (plan.frame.height - plan.rosette.height) / 3;
  plan_frame (&plan, settings, needs->foot_height);
  plan_palette (&plan, settings, needs);
  return plan;
}
