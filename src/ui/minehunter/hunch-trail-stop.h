/* A level on the map: a button with its marker, its stars and its name. */

#pragma once

#include "play/hunch-level-item.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The map's scale, and how far below the top of a stop the middle of its marker lies. */
#define HUNCH_MAP_SCALE 3
#define HUNCH_STOP_MARKER_MIDDLE 42

#define HUNCH_TYPE_TRAIL_STOP (hunch_trail_stop_get_type ())
G_DECLARE_FINAL_TYPE (HunchTrailStop, hunch_trail_stop, HUNCH, TRAIL_STOP, GtkButton)

GtkWidget *hunch_trail_stop_new (HunchLevelItem *item);

G_END_DECLS
