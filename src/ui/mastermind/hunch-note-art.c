#include "ui/mastermind/hunch-note-art.h"

#include "ui/mastermind/hunch-peg-art.h"
#include "ui/widgets/hunch-widget-utils.h"

void
hunch_art_draw_note (cairo_t *cr, HunchColor color, gboolean is_ruled_out, double size)
{
  hunch_art_enter_cell (cr, 0, 0, 2 * size);
  hunch_art_draw_peg (cr, color, 0);
  if (is_ruled_out)
    hunch_art_draw_cross_mark (cr);
  cairo_restore (cr);
}

void
hunch_art_write (cairo_t *cr, GtkWidget *widget, const char *text, double x, double y)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  GdkRGBA color = hunch_widget_get_color (widget);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_move_to (cr, (int) (x - width / 2.0), (int) (y - height / 2.0));
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}
