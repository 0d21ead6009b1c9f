#include "config.h"

#include "ui/mastermind/hunch-guess-row.h"

#include "ui/mastermind/hunch-board-plan.h"
#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-pin-view.h"
#include "ui/widgets/hunch-transition.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

/* In pixels. Two digits would run into the first hole. */
#define NARROWEST_NUMBER 12
#define SHAKE_MS 320
/* In cells. */
#define SHAKE_REACH 0.12

struct _HunchGuessRow
{
  HunchContainer parent_instance;

  guint index;
  guint n_pegs;
  HunchTransition shaking;
  gint64 click_time;

  GtkLabel *number;
  HunchHoleStrip *holes;
  GtkWidget *pin_button;
  HunchPinView *pin_view;
};

G_DEFINE_FINAL_TYPE (HunchGuessRow, hunch_guess_row, HUNCH_TYPE_CONTAINER)

/* Takes @name over. */
static void
update_pins (HunchGuessRow *self, HunchPinLook look, HunchPins pins, gboolean active, char *name)
{
  hunch_pin_view_show (self->pin_view, look, self->n_pegs, pins);
  hunch_widget_set_accessible_label (self->pin_button, name);
  gtk_widget_set_sensitive (self->pin_button, active);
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

      hunch_hole_strip_show_code (self->holes, &turns[self->index].guess);
      update_pins (self, HUNCH_PIN_LOOK_PINS, pins, FALSE,
                   hunch_describe_row_pins (self->index, pins));
    }
  else if (active && phase == HUNCH_PHASE_GUESSING)
    {
      hunch_hole_strip_show_draft (self->holes, game);
      update_pins (self,
                   hunch_code_is_complete (rules, &draft->row) ? HUNCH_PIN_LOOK_SUBMIT
                                                               : HUNCH_PIN_LOOK_SOCKETS,
                   draft->pins, TRUE, describe_submit (self));
    }
  else if (active && phase == HUNCH_PHASE_ANSWERING)
    {
      hunch_hole_strip_show_code (self->holes, hunch_mastermind_game_get_question (game));
      update_pins (self, HUNCH_PIN_LOOK_PINS, draft->pins, TRUE, describe_submit (self));
    }
  else
    {
      hunch_hole_strip_show_code (self->holes, &empty);
      update_pins (self, HUNCH_PIN_LOOK_SOCKETS, (HunchPins){ 0 }, FALSE,
                   /* Translators: %u is the number of a row that has not been played. */
                   g_strdup_printf (_ ("Guess %u: no pins yet"), self->index + 1));
    }
}

HunchHoleStrip *
hunch_guess_row_get_holes (HunchGuessRow *self)
{
  return self->holes;
}

GtkWidget *
hunch_guess_row_get_pins (HunchGuessRow *self)
{
  return self->pin_button;
}

void
hunch_guess_row_shake (HunchGuessRow *self)
{
  hunch_transition_play_evenly (&self->shaking, GTK_WIDGET (self), 0, SHAKE_MS);
}

static void
hunch_guess_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  double shaken = hunch_transition_get_value (&HUNCH_GUESS_ROW (widget)->shaking);
  double reach = SHAKE_REACH * gtk_widget_get_height (widget) * (1 - shaken);

  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT ((int) (reach * sin (5 * G_PI * shaken)), 0));
  GTK_WIDGET_CLASS (hunch_guess_row_parent_class)->snapshot (widget, snapshot);
}

static void
hunch_guess_row_dispose (GObject *object)
{
  hunch_transition_clear (&HUNCH_GUESS_ROW (object)->shaking);

  G_OBJECT_CLASS (hunch_guess_row_parent_class)->dispose (object);
}

/* A guess that is held back goes in when it is submitted again, but not by a double click. */
static void
on_pins_clicked (HunchGuessRow *self)
{
  gint64 last_click_time = self->click_time;
  int double_click_ms;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-double-click-time",
                &double_click_ms, NULL);
  self->click_time = g_get_monotonic_time ();
  if (self->click_time - last_click_time > double_click_ms * G_TIME_SPAN_MILLISECOND)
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
      hunch_widget_measure_minimum (number, GTK_ORIENTATION_VERTICAL, -1) <= height &&
      holes_start >= NARROWEST_NUMBER;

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

  G_OBJECT_CLASS (klass)->dispose = hunch_guess_row_dispose;
  widget_class->snapshot = hunch_guess_row_snapshot;
  widget_class->size_allocate = hunch_guess_row_size_allocate;

  g_type_ensure (HUNCH_TYPE_HOLE_STRIP);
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
}

GtkWidget *
hunch_guess_row_new (guint index, guint n_pegs)
{
  HunchGuessRow *self = g_object_new (HUNCH_TYPE_GUESS_ROW, NULL);
  g_autofree char *number = g_strdup_printf ("%u", index + 1);

  self->index = index;
  self->n_pegs = n_pegs;
  gtk_label_set_text (self->number, number);
  hunch_hole_strip_set_holes (self->holes, index, n_pegs);

  return GTK_WIDGET (self);
}
