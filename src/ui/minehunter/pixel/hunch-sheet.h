/* The compiled art: named colours and pictures, and the brush that puts them on a surface. */

#pragma once

#include "minehunter/rules/hunch-terrain.h"
#include "ui/minehunter/pixel/hunch-art-theme.h"

G_BEGIN_DECLS

/* Where and how to draw. The scale is the number of user units to an art pixel. */
typedef struct
{
  cairo_t *cr;
  HunchArtTheme theme;
  int scale;
  /* Whose colours to paint in. */
  HunchLand land;
} HunchBrush;

typedef struct HunchPicture HunchPicture;

/* NULL if data/art has no picture of that name. */
const HunchPicture *hunch_picture_find (const char *name_format, ...) G_GNUC_PRINTF (1, 2);
int hunch_picture_get_width (const HunchPicture *picture);
int hunch_picture_get_height (const HunchPicture *picture);
/* An ARGB image that is made on first use and belongs to the sheet. Main thread only. */
cairo_surface_t *hunch_picture_get_surface (const HunchPicture *picture, HunchArtTheme theme);

/* The name must be one of data/art/palette.txt. */
GdkRGBA hunch_palette_get (const char *name, HunchArtTheme theme);
/* As a pixel of a cairo image. */
guint32 hunch_palette_get_pixel (const char *name, HunchArtTheme theme);

/* Its edges are hard, also where they fall within a pixel of the screen. */
HunchBrush hunch_brush_new (cairo_t *cr, HunchArtTheme theme, int scale);
/* A brush on a new cairo node around @area, in a snapshot whose unit is the art pixel. Destroy its
 * cr when done. */
HunchBrush hunch_brush_for_area (GtkSnapshot *snapshot, const GdkRectangle *area);
/* A brush on a new cairo node of the widget's size. Destroy its cr when done. */
HunchBrush
hunch_brush_for_widget (GtkWidget *widget, GtkSnapshot *snapshot, HunchArtTheme theme, int scale);

/* What to add to a place on a screen of that scale. An edge through the very middle of the screen's
 * pixels would fall now to one side of them and now to the other. */
double hunch_screen_scale_get_nudge (double screen_scale);
/* At a fractional scale of the screen, shrinks or enlarges about the middle of @widget all that the
 * brush draws, so that each art pixel is as large as the next. @to_whole is floor() or ceil(). */
void hunch_brush_make_pixels_whole (const HunchBrush *brush,
                                    GtkWidget *widget,
                                    double (*to_whole) (double));

void hunch_brush_set_color (const HunchBrush *brush, const char *color);

/* Positions are in user units, and sizes in art pixels. */
void hunch_brush_paint (const HunchBrush *brush, cairo_surface_t *image, int x, int y);
void hunch_brush_stamp (const HunchBrush *brush, const HunchPicture *picture, int x, int y);
void
hunch_brush_fill (const HunchBrush *brush, const char *color, int x, int y, int width, int height);

/* A number that looks random but is fixed for each pair, to scatter details by. */
guint hunch_scatter (guint a, guint b);

G_END_DECLS
