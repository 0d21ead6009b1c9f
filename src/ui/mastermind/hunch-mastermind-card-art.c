#include "ui/mastermind/hunch-mastermind-card-art.h"

#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-widget-utils.h"

#define SMALLEST_HEIGHT 80
/* The least that is in view, in cells. */
#define CELLS_ACROSS 8.0
#define CELLS_DOWN 3.6

struct _HunchMastermindCardArt
{
  GtkWidget parent_instance;
};

static const HunchCodeRules rules = { HUNCH_PIN_RULE_CLASSIC, 4, 6, TRUE };
static const char *const secret = "2514";
/* From the top row down. */
static const char *const guesses[] = { "25..", "2154", "6413", "1235", "3362", "1123", "4456" };

G_DEFINE_FINAL_TYPE (HunchMastermindCardArt, hunch_mastermind_card_art, GTK_TYPE_WIDGET)

static void
draw_row (cairo_t *cr, const char *digits)
{
  HunchCode code;
  HunchCode guess;

  hunch_code_from_digits (&rules, secret, &code);
  hunch_code_from_digits (&rules, digits, &guess);
  for (guint hole = 0; hole < rules.n_pegs; hole++)
    {
      hunch_art_enter_cell (cr, 2.0 * hole - 4, 0, 2);
      if (guess.pegs[hole] == HUNCH_COLOR_NONE)
        hunch_art_draw_hole (cr);
      else
        hunch_art_draw_peg (cr, guess.pegs[hole], 0);
      cairo_restore (cr);
    }

  hunch_art_enter_cell (cr, 4.1, 0, 2);
  if (hunch_code_is_complete (&rules, &guess))
    hunch_art_draw_pins (cr, rules.n_pegs, hunch_code_score (&rules, &code, &guess), 1);
  else
    hunch_art_draw_sockets (cr, rules.n_pegs);
  cairo_restore (cr);
}

/* The origin is the middle of the cover's row, and the board runs off the picture below. */
static void
draw_board (cairo_t *cr)
{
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
      draw_row (cr, guesses[row]);
      cairo_restore (cr);
    }
}

static void
draw_loose_pegs (cairo_t *cr)
{
  static const struct
  {
    double x, y, size;
    HunchColor color;
  } pegs[] = {
    { 0.7, 1.5, 2.3, HUNCH_COLOR_RED },   { -7.2, 1.2, 2, HUNCH_COLOR_YELLOW },
    { -7.4, 5.2, 2, HUNCH_COLOR_CYAN },   { 7.2, 3.2, 2, HUNCH_COLOR_GREEN },
    { 7.5, 7.4, 2, HUNCH_COLOR_MAGENTA }, { -10.6, 2.6, 2, HUNCH_COLOR_BLUE },
    { 10.8, 1.9, 2, HUNCH_COLOR_RED },    { -13.8, 0, 2, HUNCH_COLOR_MAGENTA },
    { 13.9, 5, 2, HUNCH_COLOR_YELLOW },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pegs); i++)
    {
      hunch_art_enter_cell (cr, pegs[i].x, pegs[i].y, pegs[i].size);
      hunch_art_draw_peg (cr, pegs[i].color, pegs[i].size > 2);
      cairo_restore (cr);
    }
}

static void
hunch_mastermind_card_art_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  double cell = MIN (width / CELLS_ACROSS, height / CELLS_DOWN);
  cairo_t *cr = hunch_widget_append_cairo (widget, snapshot);

  hunch_art_enter_cell (cr, width / 2.0 - 0.2 * cell, 0.9 * cell + 0.08 * height, cell);
  cairo_rotate (cr, -0.12);
  draw_board (cr);
  draw_loose_pegs (cr);
  cairo_restore (cr);
  cairo_destroy (cr);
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
