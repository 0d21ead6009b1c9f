#include "config.h"

#include "ui/widgets/hunch-star-row.h"

#include "play/hunch-progress.h"
#include "ui/widgets/hunch-widget-utils.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEFAULT_SIZE 16
#define SIZE_PER_GAP 8
#define N_POINTS 5

typedef struct
{
  guint n_stars;
  int size;
} HunchStarRowPrivate;

enum
{
  PROP_STARS = 1,
  PROP_SIZE,
};

G_DEFINE_TYPE_WITH_PRIVATE (HunchStarRow, hunch_star_row, GTK_TYPE_WIDGET)

char *
hunch_describe_stars (guint n_stars, guint n_possible)
{
  /* Translators: the stars that a player has earned, as in "2 of 3 stars". */
  return g_strdup_printf (ngettext ("%u of %u star", "%u of %u stars", n_possible), n_stars,
                          n_possible);
}

static HunchStarRowPrivate *
private_of (gpointer self)
{
  return hunch_star_row_get_instance_private (HUNCH_STAR_ROW (self));
}

static int
get_stride (gpointer self)
{
  return private_of (self)->size + private_of (self)->size / SIZE_PER_GAP;
}

/* One that is not earned is only an outline, so that colour does not tell it alone. */
static void
hunch_star_row_draw_star (HunchStarRow *self, cairo_t *cr, int size, gboolean earned)
{
  cairo_scale (cr, size, size);
  for (int i = 0; i < 2 * N_POINTS; i++)
    {
      double radius = i % 2 == 0 ? 0.47 : 0.22;

      cairo_line_to (cr, 0.5 + radius * sin (i * G_PI / N_POINTS),
                     0.53 - radius * cos (i * G_PI / N_POINTS));
    }
  cairo_close_path (cr);

  cairo_set_source_rgba (cr, 1, 0.8, 0.2, earned);
  cairo_fill_preserve (cr);
  if (earned)
    cairo_set_source_rgb (cr, 0.55, 0.35, 0);
  else
    cairo_set_source_rgb (cr, 0.52, 0.5, 0.55);
  cairo_set_line_width (cr, 0.07);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
}

static void
hunch_star_row_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  cairo_t *cr = hunch_widget_append_cairo (widget, snapshot);
  gboolean is_mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;

  for (guint i = 0; i < HUNCH_MAX_STARS; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, (is_mirrored ? HUNCH_MAX_STARS - 1 - i : i) * get_stride (widget), 0);
      HUNCH_STAR_ROW_GET_CLASS (widget)->draw_star (
          HUNCH_STAR_ROW (widget), cr, private_of (widget)->size, i < private_of (widget)->n_stars);
      cairo_restore (cr);
    }

  cairo_destroy (cr);
}

static void
hunch_star_row_measure (GtkWidget *widget,
                        GtkOrientation orientation,
                        int for_size,
                        int *minimum,
                        int *natural,
                        int *minimum_baseline,
                        int *natural_baseline)
{
  int n_strides = orientation == GTK_ORIENTATION_HORIZONTAL ? HUNCH_MAX_STARS - 1 : 0;

  *minimum = *natural = private_of (widget)->size + n_strides * get_stride (widget);
}

static void
hunch_star_row_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_STARS)
    g_value_set_uint (value, private_of (object)->n_stars);
  else
    g_value_set_int (value, private_of (object)->size);
}

static void
hunch_star_row_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  g_autofree char *name = NULL;

  if (prop_id == PROP_STARS)
    private_of (object)->n_stars = g_value_get_uint (value);
  else
    private_of (object)->size = g_value_get_int (value);

  name = hunch_describe_stars (private_of (object)->n_stars, HUNCH_MAX_STARS);
  hunch_widget_set_accessible_label (GTK_WIDGET (object), name);
  gtk_widget_queue_resize (GTK_WIDGET (object));
}

static void
hunch_star_row_class_init (HunchStarRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_CONSTRUCT | G_PARAM_STATIC_STRINGS;

  object_class->get_property = hunch_star_row_get_property;
  object_class->set_property = hunch_star_row_set_property;
  widget_class->measure = hunch_star_row_measure;
  widget_class->snapshot = hunch_star_row_snapshot;
  klass->draw_star = hunch_star_row_draw_star;

  g_object_class_install_property (
      object_class, PROP_STARS,
      g_param_spec_uint ("stars", NULL, NULL, 0, HUNCH_MAX_STARS, 0, flags));
  g_object_class_install_property (
      object_class, PROP_SIZE,
      g_param_spec_int ("size", NULL, NULL, 1, G_MAXINT16, DEFAULT_SIZE, flags));

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
hunch_star_row_init (HunchStarRow *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}
