/* The size of a minefield, and its hidden layout. Cells are numbered row by row from 0. */

#pragma once

#include "core/hunch-random.h"
#include "minehunter/rules/hunch-terrain.h"

G_BEGIN_DECLS

#define HUNCH_MIN_SIDE 4
#define HUNCH_MAX_SIDE 100
#define HUNCH_MAX_NEIGHBORS 8
#define HUNCH_NO_CELL G_MAXUINT

typedef struct
{
  guint width;
  guint height;
  guint n_mines;
} HunchFieldSize;

static inline guint
hunch_field_size_count_cells (const HunchFieldSize *size)
{
  return size->width * size->height;
}

/* Whether a game can be played at this size: there is a mine, and a safe cell to start on. */
gboolean hunch_field_size_is_playable (const HunchFieldSize *size);

/* Lists the cells around @cell in reading order and returns how many there are. */
guint hunch_field_size_list_neighbors (const HunchFieldSize *size,
                                       guint cell,
                                       guint neighbors[HUNCH_MAX_NEIGHBORS]);

/* In king's moves, so that neighbours are 1 apart. */
static inline guint
hunch_field_size_measure_distance (const HunchFieldSize *size, guint a, guint b)
{
  int across = (int) (a % size->width) - (int) (b % size->width);
  int down = (int) (a / size->width) - (int) (b / size->width);

  return (guint) MAX (ABS (across), ABS (down));
}

/* Immutable and reference counted. */
typedef struct HunchField HunchField;

/* @mines holds a byte for each cell, non-zero where a mine lies. */
HunchField *hunch_field_new (guint width, guint height, const guint8 *mines);

/* A level's field. @grounds holds a HunchGround for each cell. */
HunchField *hunch_field_new_designed (guint width,
                                      guint height,
                                      const guint8 *mines,
                                      const guint8 *grounds,
                                      HunchTerrain terrain);

/* Scatters the mines evenly, but not on @safe_cell, which may be HUNCH_NO_CELL. With @opening
 * its neighbours are spared too, unless the field is too dense for that. */
HunchField *hunch_field_new_random (const HunchFieldSize *size,
                                    guint safe_cell,
                                    gboolean opening,
                                    HunchRandom *random);

HunchField *hunch_field_ref (HunchField *self);
void hunch_field_unref (HunchField *self);

const HunchFieldSize *hunch_field_get_size (const HunchField *self);
gboolean hunch_field_has_mine (const HunchField *self, guint cell);
/* The mines among the cell's neighbours. */
guint hunch_field_get_number (const HunchField *self, guint cell);

/* These two take NULL as the ordinary field that is yet to be laid. */

/* NULL unless the field is a designed one. */
const HunchTerrain *hunch_field_get_terrain (const HunchField *self);
HunchGround hunch_field_get_ground (const HunchField *self, guint cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (HunchField, hunch_field_unref)

G_END_DECLS
