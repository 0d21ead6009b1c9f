#include "ui/mastermind/hunch-rosette.h"

#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-transition.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <math.h>

#define GROWING_MS 350
#define N_PLEATS 18
#define N_CONFETTI 44
#define DEEP_GOLD_RGB 0xd9961e
#define RIM_RGB 0x7a4a0a
/* In radians. */
#define RIBBON_SPREAD 0.95

struct _HunchRosette
{
  GtkWidget parent_instance;

  HunchCode code;
  guint n_pegs;
  HunchTransition growing;
};

G_DEFINE_FINAL_TYPE (HunchRosette, hunch_rosette, GTK_TYPE_WIDGET)

void
hunch_rosette_set_code (HunchRosette *self, const HunchCode *code, guint n_pegs)
{
  if (code == NULL && self->n_pegs == 0)
    return;

  self->code = code != NULL ? *code : hunch_code_empty ();
  self->n_pegs = code != NULL ? n_pegs : 0;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
hunch_rosette_award (HunchRosette *self)
{
  hunch_transition_play (&self->growing, GTK_WIDGET (self), GROWING_MS);
}

/* It lies on a spiral, which is stretched to @reach up and down. */
static void
draw_confetti (HunchRosette *self, cairo_t *cr, double reach)
{
  for (guint i = 0; i < N_CONFETTI; i++)
    {
      double angle = i * G_PI * (3 - sqrt (5));
      double radius = 0.9 * sqrt ((i + 1.0) / N_CONFETTI);

      hunch_art_enter_cell (cr, radius * cos (angle), reach * radius * sin (angle), 0.16);
      cairo_rotate (cr, 2 * angle);
      if (i % 3 == 0)
        hunch_art_add_star (cr, 8, 1.2, 0.35);
      else
        hunch_art_add_rounded_box (cr, 0.8, 0.4, 0.15);
      hunch_art_fill (
          cr, i % 3 == 0 ? HUNCH_GOLD_RGB : hunch_peg_get_rgb (self->code.pegs[i % self->n_pegs]),
          1);
      cairo_restore (cr);
    }
}

static void
draw_ribbon (cairo_t *cr, HunchColor color, double angle)
{
  cairo_save (cr);
  cairo_rotate (cr, angle);
  cairo_move_to (cr, -0.12, 0);
  cairo_line_to (cr, -0.19, 1.65);
  cairo_line_to (cr, 0, 1.47);
  cairo_line_to (cr, 0.19, 1.65);
  cairo_line_to (cr, 0.12, 0);
  cairo_close_path (cr);
  hunch_art_set_color (cr, hunch_peg_get_rgb (color), 1);
  cairo_fill_preserve (cr);
  hunch_art_stroke (cr, HUNCH_RIM_RGB, 0.025);
  cairo_restore (cr);
}

static void
draw_medal (cairo_t *cr)
{
  hunch_art_add_circle (cr, 0.02, 0.08, 0.78);
  hunch_art_fill (cr, HUNCH_BLACK_RGB, 0.3);
  hunch_art_add_star (cr, 2 * N_PLEATS, 0.84, 0.72);
  hunch_art_fill (cr, RIM_RGB, 1);
  hunch_art_add_star (cr, 2 * N_PLEATS, 0.8, 0.69);
  hunch_art_fill_downwards (cr, 0.8, HUNCH_GOLD_RGB, DEEP_GOLD_RGB, 1);
  hunch_art_add_circle (cr, 0, 0, 0.56);
  hunch_art_fill_downwards (cr, 0.56, DEEP_GOLD_RGB, HUNCH_GOLD_RGB, 1);
  hunch_art_add_circle (cr, 0, 0, 0.56);
  hunch_art_stroke (cr, RIM_RGB, 0.03);
  hunch_art_add_star (cr, 10, 0.44, 0.19);
  hunch_art_set_color (cr, HUNCH_WHITE_RGB, 1);
  cairo_fill_preserve (cr);
  hunch_art_stroke (cr, RIM_RGB, 0.025);
}

static void
hunch_rosette_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchRosette *self = HUNCH_ROSETTE (widget);
  double grown = hunch_transition_get_value (&self->growing);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  double side = MIN (width, height / 2);
  cairo_t *cr;

  if (self->n_pegs == 0 || grown <= 0)
    return;

  cr = hunch_widget_append_cairo (widget, snapshot);
  hunch_art_enter_cell (cr, width / 2, height / 2, side * grown);
  draw_confetti (self, cr, height / side);
  cairo_translate (cr, 0, -0.3);
  for (guint peg = 0; peg < self->n_pegs; peg++)
    draw_ribbon (cr, self->code.pegs[peg], RIBBON_SPREAD * (0.5 - (peg + 0.5) / self->n_pegs));
  draw_medal (cr);
  cairo_restore (cr);
  cairo_destroy (cr);
}

static void
hunch_rosette_dispose (GObject *object)
{
  hunch_transition_clear (&HUNCH_ROSETTE (object)->growing);

  G_OBJECT_CLASS (hunch_rosette_parent_class)->dispose (object);
}

static void
hunch_rosette_class_init (HunchRosetteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = hunch_rosette_dispose;
  widget_class->snapshot = hunch_rosette_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_rosette_init (HunchRosette *self)
{
}
