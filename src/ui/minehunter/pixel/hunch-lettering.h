/* Sets a line of text in the pixel font. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define HUNCH_CAPITAL_HEIGHT 7

typedef struct
{
  /* The inked art pixels. The capitals' top left corner is the origin; accents lie outside. */
  cairo_region_t *shape;
  int width;
  /* The room that accents need, both above and below. */
  int accent_room;
} HunchLettering;

/* In capitals. NULL if the font lacks one of the text's characters. */
HunchLettering *hunch_lettering_new (const char *text);
void hunch_lettering_free (HunchLettering *lettering);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchLettering, hunch_lettering_free)

G_END_DECLS
