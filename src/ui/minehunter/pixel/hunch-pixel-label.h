/* One line of pixel capitals. Properties: "text", "scale" and "style". */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_TYPE_PIXEL_LABEL (hunch_pixel_label_get_type ())
G_DECLARE_FINAL_TYPE (HunchPixelLabel, hunch_pixel_label, HUNCH, PIXEL_LABEL, GtkWidget)

typedef enum
{
  /* In the CSS colour. */
  HUNCH_PIXEL_STYLE_PLAIN,
  /* White with a dark outline, to read on any picture. */
  HUNCH_PIXEL_STYLE_OUTLINED,
  /* Gold, with an outline and a shadow. */
  HUNCH_PIXEL_STYLE_TITLE,
} HunchPixelStyle;

#define HUNCH_TYPE_PIXEL_STYLE (hunch_pixel_style_get_type ())
GType hunch_pixel_style_get_type (void);

/* The scale is the largest that is used: the label shrinks by whole steps where room is short.
 * Text with a letter that the pixel font lacks is set in the bold system font. */
GtkWidget *hunch_pixel_label_new (const char *text, int scale, HunchPixelStyle style);
void hunch_pixel_label_set_text (HunchPixelLabel *self, const char *text);

G_END_DECLS
