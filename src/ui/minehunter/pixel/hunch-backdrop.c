#include "ui/minehunter/pixel/hunch-backdrop.h"

#include "ui/minehunter/pixel/hunch-landscape.h"

/* The scale is the largest that still shows this many art pixels. */
#define VIEW_WIDTH 180
#define VIEW_HEIGHT 190
#define MIN_SCALE 2
#define SKY_PERCENT 46

struct _HunchBackdrop
{
  GtkWidget parent_instance;

  HunchLand land;
};

G_DEFINE_FINAL_TYPE (HunchBackdrop, hunch_backdrop, GTK_TYPE_WIDGET)

/* GTK keeps the node until the size or the style changes, which is why this has no children. */
static void
hunch_backdrop_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  int scale = MAX (MIN_SCALE, MIN (width / VIEW_WIDTH, height / VIEW_HEIGHT));
  HunchBrush brush =
      hunch_brush_for_widget (widget, snapshot, hunch_art_theme_for_scenery (), scale);

  brush.land = HUNCH_BACKDROP (widget)->land;
  hunch_draw_landscape (&brush, width, height, height / scale * SKY_PERCENT / 100);
  cairo_destroy (brush.cr);
}

static void
hunch_backdrop_class_init (HunchBackdropClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = hunch_backdrop_snapshot;

  gtk_widget_class_set_css_name (widget_class, "backdrop");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
hunch_backdrop_init (HunchBackdrop *self)
{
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
