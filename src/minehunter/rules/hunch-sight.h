/* What may be seen of a cell, and how a designed field's terrain changes that. */

#pragma once

#include "minehunter/rules/hunch-minehunter-board.h"

G_BEGIN_DECLS

#define HUNCH_NUMBER_HIDDEN (-1)

typedef enum
{
  HUNCH_LIGHT_FULL,
  /* At the rim of the lantern's light. */
  HUNCH_LIGHT_DIM,
  HUNCH_LIGHT_NONE,
} HunchLight;

/* All that may be shown or spoken of a cell. Whatever darkness or snow hides is left out. */
typedef struct
{
  HunchCellState state;
  /* When the game is over, safe cells that are still covered have one too. */
  int number;
  gboolean hinted;
  HunchGround ground;
  HunchLight light;
  gboolean has_footprints;
} HunchCellView;

/* The cells that the hunter was last on, the latest first and each once. */
typedef struct
{
  guint cells[HUNCH_TRACK_LENGTH];
  guint length;
} HunchTracks;

void hunch_tracks_add (HunchTracks *self, guint cell);

/* For a board with a designed field. A field that was lost is to be tried again, so it shows no
 * more than the player has uncovered. */
HunchCellView
hunch_sight_get_cell (const HunchMinehunterBoard *board, const HunchTracks *tracks, guint cell);

G_END_DECLS
