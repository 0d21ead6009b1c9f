#include "ui/mastermind/hunch-peg-picture.h"

#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-widget-utils.h"

#define N_PEGS 4
#define PAPER_RGB 0xfffaf0
#define PENCIL_RGB 0x4a4266

struct _HunchPegPicture
{
  GtkWidget parent_instance;

  HunchPegSubject subject;
  guint n_colors;
};

enum
{
  PROP_SUBJECT = 1,
  PROP_N_COLORS,
};

G_DEFINE_ENUM_TYPE (HunchPegSubject,
                    hunch_peg_subject,
                    G_DEFINE_ENUM_VALUE (HUNCH_PEG_SUBJECT_PALETTE, "palette"),
                    G_DEFINE_ENUM_VALUE (HUNCH_PEG_SUBJECT_CRACKING, "cracking"),
                    G_DEFINE_ENUM_VALUE (HUNCH_PEG_SUBJECT_HIDING, "hiding"),
                    G_DEFINE_ENUM_VALUE (HUNCH_PEG_SUBJECT_MATCH, "match"),
                    G_DEFINE_ENUM_VALUE (HUNCH_PEG_SUBJECT_DAILY, "daily"),
                    G_DEFINE_ENUM_VALUE (HUNCH_PEG_SUBJECT_LESSONS, "lessons"),
                    G_DEFINE_ENUM_VALUE (HUNCH_PEG_SUBJECT_LOGIC, "logic"))

G_DEFINE_FINAL_TYPE (HunchPegPicture, hunch_peg_picture, GTK_TYPE_WIDGET)

static void
put_peg (cairo_t *cr, double x, double y, double side, HunchColor color, double lift)
{
  hunch_art_enter_cell (cr, x, y, side);
  if (color == HUNCH_COLOR_NONE)
    hunch_art_draw_hole (cr);
  else
    hunch_art_draw_peg (cr, color, lift);
  cairo_restore (cr);
}

static void
put_box (cairo_t *cr, double x, double y, double half_width, double half_height, guint32 rgb)
{
  hunch_art_enter_cell (cr, x, y, 2);
  hunch_art_add_rounded_box (cr, half_width, half_height,
                             0.35 * MIN (1.6, MIN (half_width, half_height)));
  hunch_art_fill (cr, rgb, 1);
  cairo_restore (cr);
}

static void
put_slab (cairo_t *cr, double x, double y, double half_width, double half_height)
{
  put_box (cr, x + 0.05, y + 0.3, half_width, half_height, 0x9a6a35);
  put_box (cr, x, y, half_width, half_height, 0xecc890);
}

static void
put_cover (cairo_t *cr, double x, double y, double side)
{
  hunch_art_enter_cell (cr, x, y, side);
  hunch_art_draw_cover (cr, N_PEGS);
  cairo_restore (cr);
}

static void
put_row (cairo_t *cr, double x, double y, const HunchColor colors[N_PEGS])
{
  for (int hole = 0; hole < N_PEGS; hole++)
    put_peg (cr, x + 2 * hole - (N_PEGS - 1), y, 2, colors[hole], 0);
}

static void
draw_cracking (cairo_t *cr)
{
  cairo_rotate (cr, -0.09);
  put_slab (cr, 0, -0.1, 5.5, 2.55);
  put_cover (cr, -1, -1.2, 2);
  put_row (
      cr, -1, 1.1,
      (HunchColor[]){ HUNCH_COLOR_BLUE, HUNCH_COLOR_YELLOW, HUNCH_COLOR_GREEN, HUNCH_COLOR_NONE });
  hunch_art_enter_cell (cr, 4.1, 1.1, 2);
  hunch_art_draw_sockets (cr, N_PEGS);
  cairo_restore (cr);
  put_peg (cr, 3.3, -0.2, 2.5, HUNCH_COLOR_RED, 1);
}

static void
draw_robot (cairo_t *cr)
{
  put_box (cr, 0, -1.15, 0.07, 0.35, 0xc9d1e0);
  put_box (cr, 0, 0.1, 1.45, 0.32, 0x8792ab);
  put_box (cr, 0, 0.1, 1.22, 1.02, 0xdbe2ef);
  put_box (cr, 0, -0.08, 0.98, 0.55, 0x1b1740);
  put_box (cr, 0, 0.78, 0.42, 0.08, 0x5b6580);
  hunch_art_add_circle (cr, 0, -1.55, 0.22);
  hunch_art_fill (cr, HUNCH_GOLD_RGB, 1);
  hunch_art_add_circle (cr, -0.42, -0.02, 0.24);
  hunch_art_add_circle (cr, 0.42, -0.02, 0.24);
  hunch_art_fill (cr, hunch_peg_get_rgb (HUNCH_COLOR_CYAN), 1);
}

static void
draw_hiding (cairo_t *cr)
{
  hunch_art_enter_cell (cr, 0, -1.1, 2.7);
  cairo_rotate (cr, 0.14);
  draw_robot (cr);
  cairo_restore (cr);

  cairo_rotate (cr, 0.04);
  put_slab (cr, 0, 1.7, 4.5, 1.2);
  put_row (
      cr, 0, 1.7,
      (HunchColor[]){ HUNCH_COLOR_MAGENTA, HUNCH_COLOR_CYAN, HUNCH_COLOR_RED, HUNCH_COLOR_YELLOW });
}

/* A pawn with a peg for its head. */
static void
put_player (cairo_t *cr, double x, HunchColor color)
{
  cairo_move_to (cr, x - 1.5, 2.4);
  cairo_curve_to (cr, x - 1.4, -1.3, x + 1.4, -1.3, x + 1.5, 2.4);
  cairo_curve_to (cr, x + 1, 3, x - 1, 3, x - 1.5, 2.4);
  hunch_art_set_color (cr, hunch_peg_get_rgb (color), 1);
  cairo_fill_preserve (cr);
  hunch_art_stroke (cr, HUNCH_RIM_RGB, 0.08);
  put_peg (cr, x, -1.2, 3.4, color, 0);
}

static void
draw_match (cairo_t *cr)
{
  put_player (cr, -4, HUNCH_COLOR_RED);
  put_player (cr, 4, HUNCH_COLOR_BLUE);
  cairo_rotate (cr, -0.06);
  put_slab (cr, 0, 1.7, 3.3, 1.05);
  put_cover (cr, 0, 1.7, 1.5);
}

static void
put_paper (cairo_t *cr, double x, double half_width)
{
  put_box (cr, x, 0.02, half_width + 0.05, 0.97, PENCIL_RGB);
  put_box (cr, x, 0, half_width, 0.9, PAPER_RGB);
}

static void
draw_daily (cairo_t *cr)
{
  put_paper (cr, 0, 0.9);
  put_box (cr, 0, -0.66, 0.9, 0.24, hunch_peg_get_rgb (HUNCH_COLOR_RED));
  put_box (cr, -0.45, -0.84, 0.07, 0.16, PENCIL_RGB);
  put_box (cr, 0.45, -0.84, 0.07, 0.16, PENCIL_RGB);
  put_peg (cr, 0, 0.22, 1.35, HUNCH_COLOR_YELLOW, 0);
}

static void
draw_lessons (cairo_t *cr)
{
  put_paper (cr, -0.62, 0.6);
  put_paper (cr, 0.62, 0.6);
  put_peg (cr, -0.62, 0, 1.2, HUNCH_COLOR_GREEN, 0);
  for (int line = -1; line <= 1; line++)
    put_box (cr, 0.62, 0.38 * line, 0.38, 0.06, PENCIL_RGB);
}

static void
draw_logic (cairo_t *cr)
{
  static const HunchColor colors[] = { HUNCH_COLOR_CYAN, HUNCH_COLOR_MAGENTA, HUNCH_COLOR_BLUE,
                                       HUNCH_COLOR_RED };

  put_paper (cr, 0, 0.9);
  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    {
      hunch_art_enter_cell (cr, i % 2 == 0 ? -0.41 : 0.41, i < 2 ? -0.41 : 0.41, 0.9);
      hunch_art_draw_peg (cr, colors[i], 0);
      if (i == 0 || i == 3)
        hunch_art_draw_cross_mark (cr);
      cairo_restore (cr);
    }
}

/* The pegs overlap where the room is short. */
static void
draw_palette (cairo_t *cr, guint n_colors, double width, double height)
{
  double side = MIN (height, width / 3);
  double pitch = MIN (0.8 * side, (width - side) / MAX (1, n_colors - 1));

  for (HunchColor color = 0; color < n_colors; color++)
    put_peg (cr, width / 2 + pitch * (color - (n_colors - 1) / 2.0), height / 2, side, color, 0);
}

static const struct
{
  void (*draw) (cairo_t *cr);
  /* In cells. */
  double width;
  double height;
} subjects[] = {
  [HUNCH_PEG_SUBJECT_CRACKING] = { draw_cracking, 6.3, 3.7 },
  [HUNCH_PEG_SUBJECT_HIDING] = { draw_hiding, 6.3, 3.7 },
  [HUNCH_PEG_SUBJECT_MATCH] = { draw_match, 6.3, 3.7 },
  [HUNCH_PEG_SUBJECT_DAILY] = { draw_daily, 1.3, 1.02 },
  [HUNCH_PEG_SUBJECT_LESSONS] = { draw_lessons, 1.3, 1.02 },
  [HUNCH_PEG_SUBJECT_LOGIC] = { draw_logic, 1.3, 1.02 },
};

static void
hunch_peg_picture_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchPegPicture *self = HUNCH_PEG_PICTURE (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  cairo_t *cr = hunch_widget_append_cairo (widget, snapshot);

  if (self->subject == HUNCH_PEG_SUBJECT_PALETTE)
    draw_palette (cr, self->n_colors, width, height);
  else
    {
      hunch_art_enter_cell (
          cr, width / 2, height / 2,
          MIN (width / subjects[self->subject].width, height / subjects[self->subject].height));
      subjects[self->subject].draw (cr);
      cairo_restore (cr);
    }
  cairo_destroy (cr);
}

static void
hunch_peg_picture_set_property (GObject *object,
                                guint prop_id,
                                const GValue *value,
                                GParamSpec *pspec)
{
  HunchPegPicture *self = HUNCH_PEG_PICTURE (object);

  if (prop_id == PROP_SUBJECT)
    self->subject = g_value_get_enum (value);
  else
    self->n_colors = g_value_get_uint (value);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
hunch_peg_picture_class_init (HunchPegPictureClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = hunch_peg_picture_set_property;
  g_object_class_install_property (object_class, PROP_SUBJECT,
                                   g_param_spec_enum ("subject", NULL, NULL, HUNCH_TYPE_PEG_SUBJECT,
                                                      HUNCH_PEG_SUBJECT_PALETTE, flags));
  g_object_class_install_property (
      object_class, PROP_N_COLORS,
      g_param_spec_uint ("n-colors", NULL, NULL, 0, HUNCH_MAX_COLORS, 0, flags));

  widget_class->snapshot = hunch_peg_picture_snapshot;
  gtk_widget_class_set_css_name (widget_class, "peg-picture");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_peg_picture_init (HunchPegPicture *self)
{
}
