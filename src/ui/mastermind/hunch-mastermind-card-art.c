#include "ui/mastermind/hunch-mastermind-card-art.h"

#include "ui/compat/hunch-screen-scale.h"
#include "ui/mastermind/hunch-peg-art.h"
#include "ui/mastermind/hunch-peg-sprites.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <math.h>

#define SMALLEST_HEIGHT 80
/* The least that is in view, in cells. */
#define CELLS_ACROSS 8.0
#define CELLS_DOWN 3.6

struct _HunchMastermindCardArt
{
  GtkWidget parent_instance;
};

typedef struct
{
  cairo_t *cr;
  HunchPegSprites *sprites;
  /* Of the sprites, in the screen's pixels, and how many of those make one of the widget's. */
  int side;
  double scale;
} Painter;

static const HunchCodeRules rules = { HUNCH_PIN_RULE_CLASSIC, 4, 6, TRUE };
static const char *const secret = "2514";
/* From the top row down. */
static const char *const guesses[] = { "25..", "2154", "6413", "1235", "3362", "1123", "4456" };

G_DEFINE_FINAL_TYPE (HunchMastermindCardArt, hunch_mastermind_card_art, GTK_TYPE_WIDGET)

/* Upright and on whole pixels, where a sprite is only copied. */
static void
stamp_peg (const Painter *self, double x, double y, HunchColor color)
{
  cairo_user_to_device (self->cr, &x, &y);
  cairo_save (self->cr);
  cairo_identity_matrix (self->cr);
  cairo_scale (self->cr, 1 / self->scale, 1 / self->scale);
  hunch_art_enter_cell (self->cr, round (x * self->scale) + self->side % 2 / 2.0,
                        round (y * self->scale) + self->side % 2 / 2.0, self->side);
  if (color != HUNCH_COLOR_NONE)
    hunch_peg_sprites_draw (self->sprites, self->cr, HUNCH_PEG_SPRITE_SHADOW);
  hunch_peg_sprites_draw (self->sprites, self->cr, color);
  cairo_restore (self->cr);
  cairo_restore (self->cr);
}

static void
draw_row (const Painter *self, const char *digits)
{
  cairo_t *cr = self->cr;
  HunchCode code;
  HunchCode guess;

  hunch_code_from_digits (&rules, secret, &code);
  hunch_code_from_digits (&rules, digits, &guess);
  for (guint hole = 0; hole < rules.n_pegs; hole++)
    stamp_peg (self, 2.0 * hole - 4, 0, guess.pegs[hole]);

  hunch_art_enter_cell (cr, 4.1, 0, 2);
  if (hunch_code_is_complete (&rules, &guess))
    hunch_art_draw_pins (cr, rules.n_pegs, hunch_code_score (&rules, &code, &guess), 1);
  else
    hunch_art_draw_sockets (cr, rules.n_pegs);
  cairo_restore (cr);
}

/* The origin is the middle of the cover's row, and the board runs off the picture below. */
static void
draw_board (const Painter *self)
{
  cairo_t *cr = self->cr;
  const struct
  {
    double x, y;
    guint32 rgb;
    double alpha;
  } layers[] = { { 0.3, 0.5, 0x000000, 0.25 }, { 0.1, 0.22, 0x9a6a35, 1 }, { 0, 0, 0xecc890, 1 } };

  for (guint i = 0; i < G_N_ELEMENTS (layers); i++)
    {
      hunch_art_enter_cell (cr, layers[i].x, 7.1 + layers[i].y, 2);
      hunch_art_add_rounded_box (cr, 5.6, 8.6, 0.8);
      hunch_art_set_color (cr, layers[i].rgb, layers[i].alpha);
      cairo_fill (cr);
      cairo_restore (cr);
    }

  hunch_art_enter_cell (cr, -1, 0, 2);
  hunch_art_draw_cover (cr, rules.n_pegs);
  cairo_restore (cr);

  for (guint row = 0; row < G_N_ELEMENTS (guesses); row++)
    {
      hunch_art_enter_cell (cr, 0, 2.2 + 2.0 * row, 2);
      draw_row (self, guesses[row]);
      cairo_restore (cr);
    }
}

static void
draw_loose_pegs (const Painter *self)
{
  static const struct
  {
    double x, y;
    HunchColor color;
  } pegs[] = {
    { -7.2, 1.2, HUNCH_COLOR_YELLOW }, { -7.4, 5.2, HUNCH_COLOR_CYAN },
    { 7.2, 3.2, HUNCH_COLOR_GREEN },   { 7.5, 7.4, HUNCH_COLOR_MAGENTA },
    { -10.6, 2.6, HUNCH_COLOR_BLUE },  { 10.8, 1.9, HUNCH_COLOR_RED },
    { -13.8, 0, HUNCH_COLOR_MAGENTA }, { 13.9, 5, HUNCH_COLOR_YELLOW },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pegs); i++)
    stamp_peg (self, pegs[i].x, pegs[i].y, pegs[i].color);

  /* One is in the air, on its way to the top row. */
  hunch_art_enter_cell (self->cr, 0.7, 1.5, 2.3);
  hunch_art_draw_peg (self->cr, HUNCH_COLOR_RED, 1);
  cairo_restore (self->cr);
}

static void
hunch_mastermind_card_art_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double cell = MIN (width / CELLS_ACROSS, height / CELLS_DOWN);
  double scale = hunch_widget_get_screen_scale (widget);
  int side = MAX (1, (int) round (cell * scale));
  Painter painter = { hunch_widget_append_cairo (widget, snapshot),
                      hunch_peg_sprites_acquire (side), side, scale };

  hunch_art_enter_cell (painter.cr, width / 2.0 - 0.2 * cell, 0.9 * cell + 0.08 * height, cell);
  cairo_rotate (painter.cr, -0.12);
  draw_board (&painter);
  draw_loose_pegs (&painter);
  cairo_restore (painter.cr);
  cairo_destroy (painter.cr);
  hunch_peg_sprites_release (painter.sprites);
}

static void
hunch_mastermind_card_art_class_init (HunchMastermindCardArtClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = hunch_mastermind_card_art_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_mastermind_card_art_init (HunchMastermindCardArt *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "mastermind-art");
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, SMALLEST_HEIGHT);
}
