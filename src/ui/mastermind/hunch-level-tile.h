/* A lesson or a logic puzzle on the course's page: its rows in small, its title and its stars. */

#pragma once

#include <gtk/gtk.h>

#include "play/hunch-level-item.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_LEVEL_TILE (hunch_level_tile_get_type ())
G_DECLARE_FINAL_TYPE (HunchLevelTile, hunch_level_tile, HUNCH, LEVEL_TILE, GtkButton)

GtkWidget *hunch_level_tile_new (HunchLevelItem *item);

G_END_DECLS
