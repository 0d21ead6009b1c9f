/* The colourings of the pixel art, and which one the desktop's style asks for. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* In the order of the columns of data/art/palette.txt. */
typedef enum
{
  HUNCH_ART_THEME_DAY,
  HUNCH_ART_THEME_NIGHT,
  HUNCH_ART_THEME_CONTRAST,
} HunchArtTheme;

#define HUNCH_N_ART_THEMES (HUNCH_ART_THEME_CONTRAST + 1)

/* For what is played on: high contrast wins over the dark style. */
HunchArtTheme hunch_art_theme_for_field (void);
/* For mere scenery: day or night. */
HunchArtTheme hunch_art_theme_for_scenery (void);

/* Redraws the widget whenever either may have changed, for as long as it lives. */
void hunch_art_theme_watch (GtkWidget *widget);

G_END_DECLS
