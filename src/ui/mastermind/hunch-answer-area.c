#include "config.h"

#include "ui/mastermind/hunch-answer-area.h"

#include "ui/mastermind/hunch-mastermind-board-text.h"
#include "ui/mastermind/hunch-peg-art.h"
#include "ui/mastermind/hunch-peg-button.h"
#include "ui/widgets/hunch-transition.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

#define SLIDE_MS 700

struct _HunchAnswerArea
{
  GtkGrid parent_instance;

  guint n_pegs;
  gboolean open;
  HunchTransition sliding;
};

G_DEFINE_FINAL_TYPE (HunchAnswerArea, hunch_answer_area, GTK_TYPE_GRID)

void
hunch_answer_area_update (HunchAnswerArea *self, HunchMastermindGame *game)
{
  const HunchCode *answer = hunch_mastermind_game_get_answer (game);
  gboolean open = answer != NULL;
  gboolean editable = hunch_mastermind_game_get_phase (game) != HUNCH_PHASE_OVER && open;

  for (guint hole = 0; hole < self->n_pegs; hole++)
    {
      GtkWidget *button = gtk_grid_get_child_at (GTK_GRID (self), (int) hole, 0);
      HunchColor color = open ? answer->pegs[hole] : HUNCH_COLOR_NONE;
      g_autofree char *name = hunch_describe_hole (HUNCH_ANSWER_ROW, hole, color);

      hunch_peg_show (hunch_peg_button_get_peg (HUNCH_PEG_BUTTON (button)), color,
                      HUNCH_PEG_MARK_NONE);
      hunch_widget_set_accessible_label (button, name);
      gtk_widget_set_visible (button, open);
      gtk_widget_set_focusable (button, editable);
    }

  hunch_widget_set_accessible_label (GTK_WIDGET (self),
                                     open ? _ ("The code") : _ ("The code, covered"));
  hunch_widget_set_css_class (GTK_WIDGET (self), "active", editable);
  if (open != self->open)
    hunch_transition_play (&self->sliding, GTK_WIDGET (self), SLIDE_MS);
  self->open = open;
}

static void
hunch_answer_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchAnswerArea *self = HUNCH_ANSWER_AREA (widget);
  double slid = hunch_transition_get_value (&self->sliding);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr;

  GTK_WIDGET_CLASS (hunch_answer_area_parent_class)->snapshot (widget, snapshot);

  cr = hunch_widget_append_cairo (widget, snapshot);
  hunch_art_enter_cell (cr, gtk_widget_get_width (widget) * (0.5 + (self->open ? slid : 1 - slid)),
                        height / 2.0, height);
  hunch_art_draw_cover (cr, self->n_pegs);
  cairo_restore (cr);
  cairo_destroy (cr);
}

static void
hunch_answer_area_dispose (GObject *object)
{
  hunch_transition_clear (&HUNCH_ANSWER_AREA (object)->sliding);

  G_OBJECT_CLASS (hunch_answer_area_parent_class)->dispose (object);
}

static void
hunch_answer_area_class_init (HunchAnswerAreaClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = hunch_answer_area_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = hunch_answer_area_snapshot;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
hunch_answer_area_init (HunchAnswerArea *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
  gtk_grid_set_row_homogeneous (GTK_GRID (self), TRUE);
  gtk_widget_set_direction (GTK_WIDGET (self), GTK_TEXT_DIR_LTR);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "answer-area");
}

GtkWidget *
hunch_answer_area_new (guint n_pegs)
{
  HunchAnswerArea *self = g_object_new (HUNCH_TYPE_ANSWER_AREA, NULL);

  self->n_pegs = n_pegs;
  for (guint hole = 0; hole < n_pegs; hole++)
    gtk_grid_attach (GTK_GRID (self), hunch_peg_button_new_hole (HUNCH_ANSWER_ROW, hole),
                     (int) hole, 0, 1, 1);

  return GTK_WIDGET (self);
}
