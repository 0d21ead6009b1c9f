/* Left to right and right to left, where GTK gets them wrong. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Mirrors the windows if Hunch's language is written from right to left. Once GTK has started. */
void hunch_direction_follow_language (void);

/* For what is never mirrored: @scroller and its scrollbar run from left to right. */
void hunch_direction_unmirror (GtkScrolledWindow *scroller);

G_END_DECLS
