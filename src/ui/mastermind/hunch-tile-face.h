/* What a large button shows: a picture, a name and a few words more. It names the button, too. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Properties, write-only: title, detail, and HunchPegPicture's subject and n-colors. */
#define HUNCH_TYPE_TILE_FACE (hunch_tile_face_get_type ())
G_DECLARE_FINAL_TYPE (HunchTileFace, hunch_tile_face, HUNCH, TILE_FACE, GtkBox)

G_END_DECLS
