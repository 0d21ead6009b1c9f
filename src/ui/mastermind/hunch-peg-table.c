#include "ui/mastermind/hunch-peg-table.h"

#include "core/hunch-random.h"
#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <math.h>

/* The light is one small picture that is stretched, and the weave one that is repeated. Neither
 * grows with the window, and both paint faster than a radial gradient. */
#define PICTURE_SIDE 48
#define WEAVE_SEED 1997
/* In a narrower window the spare pieces would lie under the game. */
#define NARROWEST_WITH_PIECES 860

struct _HunchPegTable
{
  GtkWidget parent_instance;

  GdkTexture *light;
  GdkTexture *weave;
};

G_DEFINE_FINAL_TYPE (HunchPegTable, hunch_peg_table, GTK_TYPE_WIDGET)

/* Takes over @pixels, which are in cairo's format. */
static GdkTexture *
make_texture (guint32 *pixels)
{
  gsize stride = PICTURE_SIDE * sizeof *pixels;
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, PICTURE_SIDE * stride);

  return gdk_memory_texture_new (PICTURE_SIDE, PICTURE_SIDE, GDK_MEMORY_DEFAULT, bytes, stride);
}

/* A veil of lilac light over one of shade. Both run from 0 to 1. */
static guint32
make_veil (double light, double shade)
{
  guint32 alpha = (guint32) (255 * (light + shade - light * shade));

  return alpha << 24 | (guint32) (200 * light) << 16 | (guint32) (165 * light) << 8 |
         (guint32) (255 * light);
}

static GdkTexture *
make_light (void)
{
  guint32 *pixels = g_new (guint32, PICTURE_SIDE * PICTURE_SIDE);

  for (int y = 0; y < PICTURE_SIDE; y++)
    for (int x = 0; x < PICTURE_SIDE; x++)
      {
        double across = (x + 0.5) / PICTURE_SIDE - 0.46;
        double down = (y + 0.5) / PICTURE_SIDE - 0.34;
        double lit = exp (-3.2 * (across * across + down * down));

        pixels[y * PICTURE_SIDE + x] = make_veil (0.24 * lit * lit, 0.62 * (1 - lit) * (1 - lit));
      }

  return make_texture (pixels);
}

/* Felt, with a faint lattice of diamonds. */
static GdkTexture *
make_weave (void)
{
  guint32 *pixels = g_new (guint32, PICTURE_SIDE * PICTURE_SIDE);
  HunchRandom random = hunch_random_from_seed (WEAVE_SEED);

  for (int y = 0; y < PICTURE_SIDE; y++)
    for (int x = 0; x < PICTURE_SIDE; x++)
      {
        gboolean in_diamond =
            abs (x - PICTURE_SIDE / 2) + abs (y - PICTURE_SIDE / 2) < PICTURE_SIDE / 2;
        double fibre = hunch_random_below (&random, 100) / 100.0;

        pixels[y * PICTURE_SIDE + x] = make_veil (0, 0.09 * fibre + (in_diamond ? 0.05 : 0));
      }

  return make_texture (pixels);
}

static void
draw_bowl (cairo_t *cr)
{
  cairo_pattern_t *shadow = cairo_pattern_create_radial (0.06, 0.14, 0.9, 0.06, 0.14, 1.16);
  cairo_pattern_t *hollow = cairo_pattern_create_radial (0.1, 0.22, 0.3, 0, 0.04, 0.9);

  hunch_art_add_stop (shadow, 0, HUNCH_BLACK_RGB, 0.5);
  hunch_art_add_stop (shadow, 1, HUNCH_BLACK_RGB, 0);
  hunch_art_add_circle (cr, 0.06, 0.14, 1.16);
  hunch_art_fill_with (cr, shadow);

  hunch_art_add_circle (cr, 0, 0.06, 1);
  hunch_art_fill (cr, 0x5e3817, 1);
  hunch_art_add_circle (cr, 0, 0, 1);
  hunch_art_fill_downwards (cr, 1, 0xe2b577, 0xb98445, 1);

  hunch_art_add_stop (hollow, 0, 0xb78148, 1);
  hunch_art_add_stop (hollow, 1, 0x5e3817, 1);
  hunch_art_add_circle (cr, 0, 0, 0.86);
  hunch_art_fill_with (cr, hollow);
}

/* The pieces of a heap lie on a spiral, as the seeds of a sunflower do. */
static void
enter_heap_place (cairo_t *cr, int index, double spacing, double side)
{
  double angle = index * G_PI * (3 - sqrt (5));
  double radius = spacing * sqrt (index + 0.3);

  hunch_art_enter_cell (cr, radius * cos (angle), radius * sin (angle) + 0.05, side);
  cairo_rotate (cr, 0.5 * sin (angle));
}

static void
draw_loose_pin (cairo_t *cr, gboolean black)
{
  hunch_art_add_circle (cr, 0.15, 0.3, 1.05);
  hunch_art_fill (cr, HUNCH_BLACK_RGB, 0.3);
  hunch_art_draw_pin (cr, black);
}

static void
draw_spare_pins (cairo_t *cr)
{
  static const graphene_point_t spilled[] = { { 0.92F, 1.02F }, { 0.4F, 1.42F }, { -0.1F, 1.3F } };

  draw_bowl (cr);
  for (int i = 15; i >= 0; i--)
    {
      enter_heap_place (cr, i, 0.16, 0.27);
      draw_loose_pin (cr, i % 2 == 0);
      cairo_restore (cr);
    }
  for (guint i = 0; i < G_N_ELEMENTS (spilled); i++)
    {
      hunch_art_enter_cell (cr, spilled[i].x, spilled[i].y, 0.27);
      cairo_rotate (cr, 0.3 * (i + 1));
      draw_loose_pin (cr, i == 1);
      cairo_restore (cr);
    }
}

static void
draw_spare_pegs (cairo_t *cr)
{
  draw_bowl (cr);
  for (int i = 6; i >= 0; i--)
    {
      enter_heap_place (cr, i, 0.21, 0.72);
      hunch_art_draw_peg (cr, i % HUNCH_COLOR_BLANK, 0);
      cairo_restore (cr);
    }

  hunch_art_enter_cell (cr, -0.35, -1.65, 0.72);
  cairo_rotate (cr, 0.4);
  hunch_art_draw_peg (cr, HUNCH_COLOR_YELLOW, 0);
  cairo_restore (cr);
}

/* Each group is a node of its own, so that a change on the board repaints none of it. */
static void
append_pieces (GtkWidget *widget,
               GtkSnapshot *snapshot,
               void (*draw) (cairo_t *cr),
               float x,
               float y,
               float radius)
{
  cairo_t *cr;

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    x = (float) gtk_widget_get_width (widget) - x;

  cr = gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT (x - 1.5F * radius, y - 2.2F * radius, 3 * radius, 4.4F * radius));
  hunch_art_enter_cell (cr, x, y, 2 * radius);
  draw (cr);
  cairo_restore (cr);
  cairo_destroy (cr);
}

static void
hunch_peg_table_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchPegTable *self = HUNCH_PEG_TABLE (widget);
  float width = (float) gtk_widget_get_width (widget);
  float height = (float) gtk_widget_get_height (widget);
  graphene_rect_t whole = GRAPHENE_RECT_INIT (0, 0, width, height);
  graphene_rect_t tile = GRAPHENE_RECT_INIT (0, 0, PICTURE_SIDE, PICTURE_SIDE);
  float radius = MIN (width / 15, height / 10);
  float inset = 0.55F * radius + (width - NARROWEST_WITH_PIECES) / 14;

  if (hunch_widget_get_color (widget).alpha == 0)
    return;

  gtk_snapshot_append_texture (snapshot, self->light, &whole);
  gtk_snapshot_push_repeat (snapshot, &whole, &tile);
  gtk_snapshot_append_texture (snapshot, self->weave, &tile);
  gtk_snapshot_pop (snapshot);

  if (width < NARROWEST_WITH_PIECES)
    return;

  append_pieces (widget, snapshot, draw_spare_pins, inset, 1.3F * radius, radius);
  append_pieces (widget, snapshot, draw_spare_pegs, width - inset, height - 1.1F * radius, radius);
}

static void
hunch_peg_table_finalize (GObject *object)
{
  g_object_unref (HUNCH_PEG_TABLE (object)->light);
  g_object_unref (HUNCH_PEG_TABLE (object)->weave);

  G_OBJECT_CLASS (hunch_peg_table_parent_class)->finalize (object);
}

static void
hunch_peg_table_class_init (HunchPegTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hunch_peg_table_finalize;
  widget_class->snapshot = hunch_peg_table_snapshot;
  gtk_widget_class_set_css_name (widget_class, "peg-table");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_peg_table_init (HunchPegTable *self)
{
  self->light = make_light ();
  self->weave = make_weave ();
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
