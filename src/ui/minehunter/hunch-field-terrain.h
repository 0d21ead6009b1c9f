/* The ground of a field and its fence, painted once and kept in square chunks.
 *
 * A chunk is painted when it first comes into view, and after that only where a cell has changed.
 * Its render node lasts as long as its picture, so GTK redraws nothing that stayed the same. */

#pragma once

#include "ui/minehunter/hunch-cell-look.h"
#include "ui/minehunter/hunch-field-camera.h"

G_BEGIN_DECLS

typedef struct HunchFieldTerrain HunchFieldTerrain;

HunchFieldTerrain *hunch_field_terrain_new (const HunchFieldSize *size);
void hunch_field_terrain_free (HunchFieldTerrain *self);

/* Any cell may have changed. This costs nothing until the next snapshot. */
void hunch_field_terrain_invalidate (HunchFieldTerrain *self);

/* Appends the chunks that the camera sees, the first cell of the field being at the origin.
 * @notes may be NULL. */
void hunch_field_terrain_snapshot (HunchFieldTerrain *self,
                                   GtkSnapshot *snapshot,
                                   HunchMinehunterGame *game,
                                   const HunchFieldNotes *notes,
                                   const HunchFieldCamera *camera);

G_END_DECLS
