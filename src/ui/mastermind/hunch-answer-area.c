#include "config.h"

#include "ui/mastermind/hunch-answer-area.h"

#include "ui/mastermind/hunch-hole-strip.h"
#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-transition.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>

/* The share of its way after which the cover begins to fade. */
#define FADING_FROM 0.6

struct _HunchAnswerArea
{
  HunchContainer parent_instance;

  HunchHoleStrip *holes;
  guint n_pegs;
  gboolean open;
  HunchTransition sliding;
};

G_DEFINE_FINAL_TYPE (HunchAnswerArea, hunch_answer_area, HUNCH_TYPE_CONTAINER)

void
hunch_answer_area_set_n_pegs (HunchAnswerArea *self, guint n_pegs)
{
  self->n_pegs = n_pegs;
  hunch_hole_strip_set_holes (self->holes, HUNCH_ANSWER_ROW, n_pegs);
}

void
hunch_answer_area_update (HunchAnswerArea *self, HunchMastermindGame *game, gboolean live)
{
  const HunchCode *answer = hunch_mastermind_game_get_answer (game);
  gboolean open = answer != NULL;
  gboolean editable = live && open && hunch_mastermind_game_get_phase (game) != HUNCH_PHASE_OVER;
  HunchCode empty = hunch_code_empty ();

  if (editable)
    hunch_hole_strip_show_draft (self->holes, game);
  else
    hunch_hole_strip_show_code (self->holes, open ? answer : &empty);

  gtk_widget_set_visible (GTK_WIDGET (self->holes), open);
  hunch_widget_set_accessible_label (GTK_WIDGET (self),
                                     open ? _ ("The code") : _ ("The code, covered"));
  if (open != self->open)
    hunch_transition_play_evenly (&self->sliding, GTK_WIDGET (self), 0, HUNCH_COVER_SLIDE_MS);
  self->open = open;
}

void
hunch_answer_area_delay_cover (HunchAnswerArea *self, guint delay_ms)
{
  if (hunch_transition_get_value (&self->sliding) < 1)
    hunch_transition_play_evenly (&self->sliding, GTK_WIDGET (self), delay_ms,
                                  HUNCH_COVER_SLIDE_MS);
}

void
hunch_answer_area_cheer (HunchAnswerArea *self, guint delay_ms)
{
  hunch_hole_strip_cheer (self->holes, delay_ms);
}

static void
hunch_answer_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchAnswerArea *self = HUNCH_ANSWER_AREA (widget);
  double progress = hunch_transition_get_value (&self->sliding);
  double gone = adw_easing_ease (ADW_EASE_IN_OUT_SINE, self->open ? progress : 1 - progress);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  cairo_t *cr;

  GTK_WIDGET_CLASS (hunch_answer_area_parent_class)->snapshot (widget, snapshot);
  if (gone >= 1)
    return;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT ((int) (gone * width), 0));
  gtk_snapshot_push_opacity (snapshot, MIN (1, (1 - gone) / (1 - FADING_FROM)));
  cr = hunch_widget_append_cairo (widget, snapshot);
  hunch_art_enter_cell (cr, width / 2.0, height / 2.0, height);
  hunch_art_draw_cover (cr, self->n_pegs);
  cairo_restore (cr);
  cairo_destroy (cr);
  gtk_snapshot_pop (snapshot);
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_answer_area_dispose;
  widget_class->snapshot = hunch_answer_area_snapshot;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
}

static void
hunch_answer_area_init (HunchAnswerArea *self)
{
  self->holes = g_object_new (HUNCH_TYPE_HOLE_STRIP, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->holes), GTK_WIDGET (self));
  gtk_widget_add_css_class (GTK_WIDGET (self), "answer-area");
}
