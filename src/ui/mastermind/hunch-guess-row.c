#include "config.h"

#include "ui/mastermind/hunch-guess-row.h"

#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-peg-button.h"
#include "ui/mastermind/hunch-pin-view.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

struct _HunchGuessRow
{
  HunchContainer parent_instance;

  guint index;
  guint n_pegs;

  GtkLabel *number;
  GtkGrid *holes;
  GtkWidget *pin_button;
  HunchPinView *pin_view;
};

G_DEFINE_FINAL_TYPE (HunchGuessRow, hunch_guess_row, HUNCH_TYPE_CONTAINER)

static void
update_holes (HunchGuessRow *self, const HunchCode *code, guint held, gboolean editable)
{
  for (guint hole = 0; hole < self->n_pegs; hole++)
    {
      GtkWidget *button = gtk_grid_get_child_at (self->holes, (int) hole, 0);
      g_autofree char *name = hunch_describe_hole (self->index, hole, code->pegs[hole]);

      hunch_peg_show (hunch_peg_button_get_peg (HUNCH_PEG_BUTTON (button)), code->pegs[hole],
                      held & 1U << hole ? HUNCH_PEG_MARK_HELD : HUNCH_PEG_MARK_NONE);
      hunch_widget_set_accessible_label (button, name);
      gtk_widget_set_focusable (button, editable);
    }
}

/* Takes @name over. */
static void
update_pins (HunchGuessRow *self, HunchPinLook look, HunchPins pins, gboolean active, char *name)
{
  hunch_pin_view_show (self->pin_view, look, self->n_pegs, pins);
  hunch_widget_set_accessible_label (self->pin_button, name);
  gtk_widget_set_sensitive (self->pin_button, active);
  hunch_widget_set_css_class (GTK_WIDGET (self), "active", active);
  g_free (name);
}

static char *
describe_submit (HunchGuessRow *self)
{
  /* Translators: %u is the number of the row. */
  return g_strdup_printf (_ ("Submit guess %u"), self->index + 1);
}

void
hunch_guess_row_update (HunchGuessRow *self, HunchMastermindGame *game, gboolean live)
{
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game)->rules;
  const HunchDraft *draft = hunch_mastermind_game_get_draft (game);
  HunchPhase phase = hunch_mastermind_game_get_phase (game);
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game, &n_turns);
  gboolean active = live && self->index == n_turns;
  HunchCode empty = hunch_code_empty ();

  if (self->index < n_turns)
    {
      HunchPins pins = turns[self->index].pins;

      update_holes (self, &turns[self->index].guess, 0, FALSE);
      update_pins (self, HUNCH_PIN_LOOK_PINS, pins, FALSE,
                   hunch_describe_row_pins (self->index, pins));
    }
  else if (active && phase == HUNCH_PHASE_GUESSING)
    {
      update_holes (self, &draft->row, draft->held, TRUE);
      update_pins (self,
                   hunch_code_is_complete (rules, &draft->row) ? HUNCH_PIN_LOOK_SUBMIT
                                                               : HUNCH_PIN_LOOK_SOCKETS,
                   draft->pins, TRUE, describe_submit (self));
    }
  else if (active && phase == HUNCH_PHASE_ANSWERING)
    {
      update_holes (self, hunch_mastermind_game_get_question (game), 0, FALSE);
      update_pins (self, HUNCH_PIN_LOOK_PINS, draft->pins, TRUE, describe_submit (self));
    }
  else
    {
      update_holes (self, &empty, 0, FALSE);
      update_pins (self, HUNCH_PIN_LOOK_SOCKETS, (HunchPins){ 0 }, FALSE,
                   /* Translators: %u is the number of a row that has not been played. */
                   g_strdup_printf (_ ("Guess %u: no pins yet"), self->index + 1));
    }
}

static void
on_pins_clicked (HunchGuessRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "game.submit", NULL);
}

static void
hunch_guess_row_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  HunchGuessRow *self = HUNCH_GUESS_ROW (widget);
  int holes_start = (int) (height * HUNCH_ROW_NUMBER_CELLS);
  int holes_end = holes_start + (int) self->n_pegs * height;
  GtkWidget *number = GTK_WIDGET (self->number);
  gboolean number_fits =
      hunch_widget_measure_minimum (number, GTK_ORIENTATION_VERTICAL, -1) <= height;

  gtk_widget_set_child_visible (number, number_fits);
  if (number_fits)
    hunch_widget_place (number, (GtkAllocation){ 0, 0, holes_start, height }, width);
  hunch_widget_place (GTK_WIDGET (self->holes),
                      (GtkAllocation){ holes_start, 0, holes_end - holes_start, height }, width);
  hunch_widget_place (self->pin_button, (GtkAllocation){ holes_end, 0, width - holes_end, height },
                      width);
}

static void
hunch_guess_row_class_init (HunchGuessRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->size_allocate = hunch_guess_row_size_allocate;

  g_type_ensure (HUNCH_TYPE_PIN_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               RESOURCE_PATH "/ui/mastermind/hunch-guess-row.ui");
  gtk_widget_class_bind_template_child (widget_class, HunchGuessRow, number);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessRow, holes);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessRow, pin_button);
  gtk_widget_class_bind_template_child (widget_class, HunchGuessRow, pin_view);
  gtk_widget_class_bind_template_callback (widget_class, on_pins_clicked);
}

static void
hunch_guess_row_init (HunchGuessRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_direction (GTK_WIDGET (self->holes), GTK_TEXT_DIR_LTR);
}

GtkWidget *
hunch_guess_row_new (guint index, guint n_pegs)
{
  HunchGuessRow *self = g_object_new (HUNCH_TYPE_GUESS_ROW, NULL);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);

  self->index = index;
  self->n_pegs = n_pegs;
  gtk_label_set_text (self->number, number);
  for (guint hole = 0; hole < n_pegs; hole++)
    gtk_grid_attach (self->holes, hunch_peg_button_new_hole (index, hole), (int) hole, 0, 1, 1);

  return GTK_WIDGET (self);
}
