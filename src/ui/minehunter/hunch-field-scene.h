/* The picture of a field: the kept terrain, and over it the few things that move. Each of those has
 * a small node of its own, so that a step redraws a few cells and no more. */

#pragma once

#include "ui/minehunter/hunch-field-actor.h"
#include "ui/minehunter/hunch-field-finale.h"
#include "ui/minehunter/hunch-field-terrain.h"

G_BEGIN_DECLS

/* Starts as all zeros. */
typedef struct
{
  /* Not owned. */
  HunchMinehunterGame *game;
  /* NULL without a game. */
  HunchFieldTerrain *terrain;
  /* Owned, and may be NULL. */
  HunchFieldNotes *notes;
  HunchFieldActor actor;
  HunchFieldFinale finale;

  /* Otherwise the hunter leaves when his last act is over, so that all can be seen. */
  gboolean in_play;
  /* The cell under the pointer, or HUNCH_NO_CELL. */
  guint hover;
} HunchFieldScene;

/* This drops the notes. A NULL @game frees all that the scene holds. */
void hunch_field_scene_set_game (HunchFieldScene *self, HunchMinehunterGame *game);
/* FALSE once all is still. */
gboolean hunch_field_scene_advance (HunchFieldScene *self, double seconds);
void hunch_field_scene_snapshot (HunchFieldScene *self,
                                 GtkSnapshot *snapshot,
                                 const HunchFieldCamera *camera);

G_END_DECLS
