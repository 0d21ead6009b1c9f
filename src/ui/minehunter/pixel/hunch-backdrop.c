#include "ui/minehunter/pixel/hunch-backdrop.h"

#include <math.h>

#include "ui/compat/hunch-screen-scale.h"
#include "ui/minehunter/pixel/hunch-landscape.h"

/* The scale is the largest that still shows this many art pixels. */
#define VIEW_WIDTH 180
#define VIEW_HEIGHT 190
#define MIN_SCALE 2
#define SKY_PERCENT 46

/* It is drawn in squares. The renderer enlarges each within the processor's cache, and those that
 * the field hides are left out. */
#define SQUARE_SIDE 128

/* All that the picture depends on. */
typedef struct
{
  int width;
  int height;
  double screen_scale;
  HunchArtTheme theme;
  HunchLand land;
} Subject;

struct _HunchBackdrop
{
  GtkWidget parent_instance;

  HunchLand land;
  Subject painted;
  /* Of GskRenderNode. They last as long as the subject, so that GTK finds them unchanged. */
  GPtrArray *squares;
  /* Weak, and the part of it that is opaque. */
  GtkWidget *cover;
  graphene_rect_t covered;
};

G_DEFINE_FINAL_TYPE (HunchBackdrop, hunch_backdrop, GTK_TYPE_WIDGET)

static void
paint_squares (HunchBackdrop *self, const Subject *subject)
{
  int nominal = MAX (MIN_SCALE, MIN (subject->width / VIEW_WIDTH, subject->height / VIEW_HEIGHT));
  double scale = ceil (nominal * subject->screen_scale) / subject->screen_scale;
  double nudge = hunch_screen_scale_get_nudge (subject->screen_scale);
  /* An edge that fell within one of the screen's pixels would be blended, and show as a seam. */
  int overlap = subject->screen_scale != floor (subject->screen_scale);
  cairo_surface_t *image = hunch_landscape_new (
      subject->theme, subject->land, (int) ceil (subject->width / scale),
      (int) ceil (subject->height / scale), (int) (subject->height / scale) * SKY_PERCENT / 100);

  self->painted = *subject;
  g_ptr_array_set_size (self->squares, 0);
  for (int y = 0; y < subject->height; y += SQUARE_SIDE)
    for (int x = 0; x < subject->width; x += SQUARE_SIDE)
      {
        GskRenderNode *square = gsk_cairo_node_new (
            &GRAPHENE_RECT_INIT (x, y, MIN (SQUARE_SIDE + 2 * overlap, subject->width - x),
                                 MIN (SQUARE_SIDE + 2 * overlap, subject->height - y)));
        HunchBrush brush =
            hunch_brush_new (gsk_cairo_node_get_draw_context (square), subject->theme, 1);

        cairo_translate (brush.cr, nudge, nudge);
        cairo_scale (brush.cr, scale, scale);
        hunch_brush_paint (&brush, image, 0, 0);
        cairo_destroy (brush.cr);
        g_ptr_array_add (self->squares, square);
      }

  cairo_surface_destroy (image);
}

static gboolean
is_same (const Subject *a, const Subject *b)
{
  return a->width == b->width && a->height == b->height && a->screen_scale == b->screen_scale &&
         a->theme == b->theme && a->land == b->land;
}

static void
hunch_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  HunchBackdrop *self = HUNCH_BACKDROP (widget);
  Subject subject = { gtk_widget_get_width (widget), gtk_widget_get_height (widget),
                      hunch_widget_get_screen_scale (widget), hunch_art_theme_for_scenery (),
                      self->land };
  graphene_rect_t hidden = self->covered;

  if (self->cover == NULL ||
      !gtk_widget_compute_point (self->cover, widget, &self->covered.origin, &hidden.origin))
    hidden = *graphene_rect_zero ();
  if (!is_same (&subject, &self->painted))
    paint_squares (self, &subject);

  for (guint i = 0; i < self->squares->len; i++)
    {
      graphene_rect_t bounds;

      gsk_render_node_get_bounds (g_ptr_array_index (self->squares, i), &bounds);
      if (!graphene_rect_contains_rect (&hidden, &bounds))
        gtk_snapshot_append_node (snapshot, g_ptr_array_index (self->squares, i));
    }
}

void
hunch_backdrop_spare (GtkWidget *cover, const graphene_rect_t *opaque)
{
  for (GtkWidget *ancestor = cover; ancestor != NULL; ancestor = gtk_widget_get_parent (ancestor))
    if (GTK_IS_OVERLAY (ancestor) &&
        HUNCH_IS_BACKDROP (gtk_overlay_get_child (GTK_OVERLAY (ancestor))))
      {
        HunchBackdrop *self = HUNCH_BACKDROP (gtk_overlay_get_child (GTK_OVERLAY (ancestor)));

        g_set_weak_pointer (&self->cover, cover);
        self->covered = *opaque;
        gtk_widget_queue_draw (GTK_WIDGET (self));
      }
}

static void
hunch_backdrop_finalize (GObject *object)
{
  g_clear_weak_pointer (&HUNCH_BACKDROP (object)->cover);
  g_ptr_array_unref (HUNCH_BACKDROP (object)->squares);

  G_OBJECT_CLASS (hunch_backdrop_parent_class)->finalize (object);
}

static void
hunch_backdrop_class_init (HunchBackdropClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = hunch_backdrop_finalize;
  widget_class->snapshot = hunch_backdrop_snapshot;

  gtk_widget_class_set_css_name (widget_class, "backdrop");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_backdrop_init (HunchBackdrop *self)
{
  self->squares = g_ptr_array_new_with_free_func ((GDestroyNotify) gsk_render_node_unref);
  hunch_art_theme_watch (GTK_WIDGET (self));
}

void
hunch_backdrop_set_land (HunchBackdrop *self, HunchLand land)
{
  if (self->land == land)
    return;

  self->land = land;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
