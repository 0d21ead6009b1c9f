/* What a designed field has beyond its mines. It decides where the hunter can walk and what he can
 * see, and never what a number means. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Chooses the art, and nothing else. */
typedef enum
{
  HUNCH_LAND_MEADOW,
  HUNCH_LAND_SHORE,
  HUNCH_LAND_CANYON,
  HUNCH_LAND_CAVE,
  HUNCH_LAND_SNOW,
} HunchLand;

#define HUNCH_N_LANDS (HUNCH_LAND_SNOW + 1)

typedef enum
{
  /* As in any Hunt: the number of the hunter's cell shows. */
  HUNCH_SIGHT_UNDERFOOT,
  HUNCH_SIGHT_EVERYWHERE,
  /* The numbers next to him show too, but beyond his light only flags and signposts do. */
  HUNCH_SIGHT_LANTERN,
  /* The cells in his tracks keep their numbers, and snow covers the other dug ones again. */
  HUNCH_SIGHT_TRACKS,
} HunchSight;

#define HUNCH_N_SIGHTS (HUNCH_SIGHT_TRACKS + 1)

/* How many cells the tracks hold, the hunter's own among them. */
#define HUNCH_TRACK_LENGTH 7

typedef enum
{
  HUNCH_GROUND_PLAIN,
  /* No cell: nobody walks here, and it has neither a mine nor a number. */
  HUNCH_GROUND_GAP,
  /* Once it is dug, its number always shows. */
  HUNCH_GROUND_SIGNPOST,
  HUNCH_GROUND_BRIDGE,
  /* The hunter can hop down to the cell below this one, but not climb back. */
  HUNCH_GROUND_CLIFF,
  /* A cliff that he can climb. */
  HUNCH_GROUND_LADDER,
} HunchGround;

typedef struct
{
  HunchLand land;
  HunchSight sight;
} HunchTerrain;

G_END_DECLS
