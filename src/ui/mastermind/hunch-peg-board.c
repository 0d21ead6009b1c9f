#include "config.h"

#include "ui/mastermind/hunch-peg-board.h"

#include "mastermind/rules/hunch-pin-check.h"
#include "records/statistics/hunch-game-label.h"
#include "ui/mastermind/hunch-answer-area.h"
#include "ui/mastermind/hunch-board-plan.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-peg-palette.h"
#include "ui/mastermind/hunch-peg-tools.h"
#include "ui/mastermind/hunch-peg.h"
#include "ui/mastermind/hunch-pin-view.h"
#include "ui/mastermind/hunch-rosette.h"
#include "ui/mastermind/hunch-wood.h"
#include "ui/widgets/hunch-brief-label.h"
#include "ui/widgets/hunch-glider.h"
#include "ui/widgets/hunch-widget-utils.h"

/* From the last pin until the cover moves. */
#define SUSPENSE_MS 60
/* One thing moves at a time, which keeps each frame small. */
#define SECOND_WAVE_MS 750

struct _HunchPegBoard
{
  HunchContainer parent_instance;

  GSignalGroup *game_signals;
  HunchMastermindGame *game;
  gboolean live;
  guint lit_rows;
  guint wrong_rows;

  /* What is on show. */
  HunchMastermindSettings settings;
  HunchGuessRow *rows[HUNCH_MAX_TRIES];
  int active_row;
  int dot_hole;
  gboolean dot_is_for_answer;
  int cell;

  GtkWidget *frame;
  GtkWidget *row_light;
  HunchAnswerArea *answer;
  GtkWidget *dot;
  GtkWidget *ring;
  GtkWidget *foot;
  HunchPeg *hand;
  HunchBriefLabel *task_label;
  GtkLabel *rule_label;
  GtkWidget *tray;
  HunchPegPalette *palette;
  HunchPegTools *tools;
  HunchRosette *rosette;
};

G_DEFINE_FINAL_TYPE (HunchPegBoard, hunch_peg_board, HUNCH_TYPE_CONTAINER)

static HunchBoardNeeds
measure_needs (HunchPegBoard *self)
{
  GtkWidget *palette = GTK_WIDGET (self->palette);

  return (HunchBoardNeeds){
    .foot_height = hunch_widget_measure_minimum (self->foot, GTK_ORIENTATION_VERTICAL, -1),
    .keys_width = hunch_widget_measure_minimum (palette, GTK_ORIENTATION_HORIZONTAL, -1),
    .keys_height = hunch_widget_measure_minimum (palette, GTK_ORIENTATION_VERTICAL, -1),
    .tools_height =
        hunch_widget_measure_minimum (GTK_WIDGET (self->tools), GTK_ORIENTATION_VERTICAL, -1),
  };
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
  HunchBoardNeeds needs = measure_needs (self);

  *minimum = *natural = hunch_board_measure (&self->settings, &needs, orientation);
}

static void
place (gpointer child, GtkAllocation place, int dx, int dy)
{
  hunch_widget_place (child,
                      (GtkAllocation){ place.x + dx, place.y + dy, place.width, place.height }, 0);
}

static void
hunch_peg_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchPegBoard *self = HUNCH_PEG_BOARD (widget);
  HunchBoardNeeds needs = measure_needs (self);
  HunchBoardPlan plan = hunch_board_plan (&self->settings, &needs, width, height);

  self->cell = plan.cell;
  place (self->frame, plan.frame, 0, 0);
  place (self->answer, plan.answer, 0, 0);
  for (int row = 0; row < (int) self->settings.n_tries; row++)
    place (self->rows[row], plan.row, 0, -row * plan.cell);
  place (self->row_light, plan.row, 0, -self->active_row * plan.cell);
  place (self->dot, plan.dot, self->dot_hole * plan.cell, 0);
  place (self->ring, plan.ring, self->dot_hole * plan.cell,
         self->dot_is_for_answer ? plan.answer.y - plan.row.y : -self->active_row * plan.cell);
  place (self->foot, plan.foot, 0, 0);
  place (self->tray, plan.tray, 0, 0);
  place (self->palette, plan.palette, 0, 0);
  place (self->tools, plan.tools, 0, 0);
  place (self->rosette, plan.rosette, 0, 0);
}

static void
rebuild (HunchPegBoard *self, const HunchMastermindSettings *settings)
{
  if (settings->n_tries == self->settings.n_tries &&
      settings->rules.n_pegs == self->settings.rules.n_pegs &&
      settings->rules.n_colors == self->settings.rules.n_colors)
    return;

  for (guint row = 0; row < self->settings.n_tries; row++)
    gtk_widget_unparent (GTK_WIDGET (self->rows[row]));

  self->settings = *settings;
  for (guint row = 0; row < settings->n_tries; row++)
    {
      self->rows[row] = HUNCH_GUESS_ROW (hunch_guess_row_new (row, settings->rules.n_pegs));
      gtk_widget_insert_before (GTK_WIDGET (self->rows[row]), GTK_WIDGET (self), self->dot);
    }
  hunch_answer_area_set_n_pegs (self->answer, settings->rules.n_pegs);
  hunch_peg_palette_set_colors (self->palette, settings->rules.n_colors, GTK_ORIENTATION_VERTICAL,
                                hunch_board_count_palette_columns (settings));
}

static void
update_rows (HunchPegBoard *self)
{
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (self->game, &n_turns);

  for (guint row = 0; row < self->settings.n_tries; row++)
    {
      GtkWidget *widget = GTK_WIDGET (self->rows[row]);
      HunchPins correct;

      hunch_guess_row_update (self->rows[row], self->game, self->live);
      hunch_widget_set_css_class (widget, "lit", (self->lit_rows & 1U << row) != 0);
      hunch_widget_set_css_class (
          widget, "wrong",
          (self->wrong_rows & 1U << row) != 0 ||
              hunch_mastermind_game_get_correction (self->game, row, &correct));
      hunch_widget_set_css_class (
          widget, "cracked", row < n_turns && turns[row].pins.black == self->settings.rules.n_pegs);
    }
}

static void
update_markers (HunchPegBoard *self, gboolean editable)
{
  int row = (int) MIN (hunch_mastermind_game_get_n_turns (self->game), self->settings.n_tries - 1);
  int hole = (int) hunch_mastermind_game_get_draft (self->game)->dot;
  gboolean hides = hunch_mastermind_game_get_settings (self->game)->player_hides;
  int dx = (hole - self->dot_hole) * self->cell;
  int dy = (self->active_row - row) * self->cell;

  gtk_widget_set_opacity (self->row_light, editable && hunch_mastermind_game_get_phase (
                                                           self->game) != HUNCH_PHASE_CONTRADICTED);
  gtk_widget_set_opacity (self->dot, editable);
  gtk_widget_set_opacity (self->ring, editable);
  if (row != self->active_row)
    hunch_glider_glide (HUNCH_GLIDER (self->row_light), 0, dy);
  if (hole != self->dot_hole)
    hunch_glider_glide (HUNCH_GLIDER (self->dot), dx, 0);
  if (hole != self->dot_hole || (row != self->active_row && !hides))
    hunch_glider_glide (HUNCH_GLIDER (self->ring), dx, hides ? 0 : dy);
  if (row != self->active_row || hole != self->dot_hole || hides != self->dot_is_for_answer)
    gtk_widget_queue_allocate (GTK_WIDGET (self));

  self->active_row = row;
  self->dot_hole = hole;
  self->dot_is_for_answer = hides;
}

static void
update_foot (HunchPegBoard *self, gboolean editable)
{
  static const HunchPegMark marks[] = {
    [HUNCH_PEG_TOOL_PLACE] = HUNCH_PEG_MARK_NONE,
    [HUNCH_PEG_TOOL_HOLD] = HUNCH_PEG_MARK_HELD,
    [HUNCH_PEG_TOOL_CROSS] = HUNCH_PEG_MARK_CROSSED_OUT,
  };
  HunchPegTool tool = hunch_mastermind_game_get_tool (self->game);
  HunchColor color = tool == HUNCH_PEG_TOOL_PLACE
                         ? hunch_mastermind_game_get_selected_color (self->game)
                         : HUNCH_COLOR_BLANK;
  g_autofree char *task = hunch_describe_task (self->game, self->live);
  g_auto (GStrv) task_parts = g_strsplit (task, HUNCH_LABEL_SEPARATOR, 2);

  hunch_peg_show (self->hand, color, marks[tool]);
  gtk_widget_set_visible (GTK_WIDGET (self->hand), editable && color != HUNCH_COLOR_NONE);
  /* A narrow plate does without the tries left, which the empty rows show. */
  hunch_brief_label_set_text (self->task_label, task, task_parts[0]);
  gtk_label_set_label (
      self->rule_label,
      hunch_pin_rule_get_title (hunch_mastermind_game_get_settings (self->game)->rules.pin_rule));
}

static void
update_prize (HunchPegBoard *self)
{
  gboolean cracked = self->live && !hunch_mastermind_game_get_settings (self->game)->player_hides &&
                     hunch_game_get_state (HUNCH_GAME (self->game)) == HUNCH_GAME_STATE_WON;

  hunch_rosette_set_code (self->rosette,
                          cracked ? hunch_mastermind_game_get_answer (self->game) : NULL,
                          self->settings.rules.n_pegs);
  hunch_widget_set_css_class (GTK_WIDGET (self->answer), "gilded", cracked);
  hunch_widget_set_css_class (self->foot, "gilded", cracked);
}

static void
update (HunchPegBoard *self)
{
  gboolean editable =
      self->live && hunch_mastermind_game_get_phase (self->game) != HUNCH_PHASE_OVER;

  hunch_answer_area_update (self->answer, self->game, self->live);
  update_rows (self);
  update_markers (self, editable);
  update_foot (self, editable);
  hunch_peg_palette_update (self->palette, self->game, editable);
  hunch_peg_tools_update (self->tools, self->game);
  gtk_widget_set_opacity (GTK_WIDGET (self->tools), editable);
  update_prize (self);
  gtk_widget_set_can_target (GTK_WIDGET (self), editable);
}

static void
on_refused (HunchPegBoard *self, HunchPegResult result)
{
  const HunchCode *draft = &hunch_mastermind_game_get_draft (self->game)->row;
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (self->game, &n_turns);

  if (result == HUNCH_PEG_NOT_IN_PLAY)
    return;

  /* A refusal can bring an offer with it. */
  update (self);
  hunch_guess_row_shake (self->rows[self->active_row]);
  if (result == HUNCH_PEG_REPEATED_GUESS)
    gtk_widget_add_css_class (
        GTK_WIDGET (
            self->rows[hunch_turns_find_guess (&self->settings.rules, turns, n_turns, draft)]),
        "wrong");
}

/* The pins land, the cover slides off, and then a wave runs through the code and its guess. */
static void
on_finished (HunchPegBoard *self)
{
  guint n_pegs = self->settings.rules.n_pegs;
  guint delay_ms = n_pegs * HUNCH_PIN_INTERVAL_MS + SUSPENSE_MS;
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (self->game, &n_turns);

  if (hunch_mastermind_game_get_gave_up (self->game))
    return;

  hunch_answer_area_delay_cover (self->answer, delay_ms);
  if (turns[n_turns - 1].pins.black < n_pegs)
    return;

  hunch_rosette_award (self->rosette);
  hunch_answer_area_cheer (self->answer, delay_ms + HUNCH_COVER_SLIDE_MS);
  hunch_hole_strip_cheer (hunch_guess_row_get_holes (self->rows[n_turns - 1]),
                          delay_ms + HUNCH_COVER_SLIDE_MS + SECOND_WAVE_MS);
}

void
hunch_peg_board_set_game (HunchPegBoard *self, HunchMastermindGame *game, gboolean live)
{
  g_set_object (&self->game, game);
  g_signal_group_set_target (self->game_signals, game);
  self->live = live;
  if (game == NULL)
    return;

  rebuild (self, hunch_mastermind_game_get_settings (game));
  update (self);
}

void
hunch_peg_board_mark_rows (HunchPegBoard *self, guint lit_rows, guint wrong_rows)
{
  if (lit_rows == self->lit_rows && wrong_rows == self->wrong_rows)
    return;

  self->lit_rows = lit_rows;
  self->wrong_rows = wrong_rows;
  if (self->game != NULL)
    update_rows (self);
}

HunchGuessRow *
hunch_peg_board_get_row (HunchPegBoard *self, guint row)
{
  g_return_val_if_fail (row < self->settings.n_tries, NULL);

  return self->rows[row];
}

static void
hunch_peg_board_dispose (GObject *object)
{
  g_clear_object (&HUNCH_PEG_BOARD (object)->game_signals);
  g_clear_object (&HUNCH_PEG_BOARD (object)->game);

  G_OBJECT_CLASS (hunch_peg_board_parent_class)->dispose (object);
}

static void
hunch_peg_board_class_init (HunchPegBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_peg_board_dispose;
  widget_class->measure = hunch_peg_board_measure;
  widget_class->size_allocate = hunch_peg_board_size_allocate;

  g_type_ensure (HUNCH_TYPE_ANSWER_AREA);
  g_type_ensure (HUNCH_TYPE_BRIEF_LABEL);
  g_type_ensure (HUNCH_TYPE_GLIDER);
  g_type_ensure (HUNCH_TYPE_PEG);
  g_type_ensure (HUNCH_TYPE_PEG_PALETTE);
  g_type_ensure (HUNCH_TYPE_PEG_TOOLS);
  g_type_ensure (HUNCH_TYPE_ROSETTE);
  g_type_ensure (HUNCH_TYPE_WOOD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-peg-board.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, frame);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, row_light);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, answer);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, dot);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, ring);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, foot);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, hand);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, task_label);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, rule_label);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, tray);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, palette);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, tools);
  gtk_widget_class_bind_template_child (widget_class, HunchPegBoard, rosette);
}

static void
hunch_peg_board_init (HunchPegBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* In every language, so that the arrow keys move the dot as they point. */
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);

  self->game_signals = g_signal_group_new (HUNCH_TYPE_MASTERMIND_GAME);
  g_signal_group_connect_swapped (self->game_signals, "changed", G_CALLBACK (update), self);
  g_signal_group_connect_swapped (self->game_signals, "refused", G_CALLBACK (on_refused), self);
  g_signal_group_connect_swapped (self->game_signals, "finished", G_CALLBACK (on_finished), self);
}
