/* A row on a game's card that leads somewhere. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Properties, write-only: title, detail. */
#define HUNCH_TYPE_CARD_ROW (hunch_card_row_get_type ())
G_DECLARE_FINAL_TYPE (HunchCardRow, hunch_card_row, HUNCH, CARD_ROW, GtkButton)

G_END_DECLS
