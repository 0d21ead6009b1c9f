/* The ways that the hunter can take across a field, round its gaps and cliffs. */

#pragma once

#include "minehunter/rules/hunch-field.h"

G_BEGIN_DECLS

#define HUNCH_N_DIRECTIONS 4

/* Lists the cells that one step from @cell can reach, and returns how many there are. */
guint hunch_route_list_steps (const HunchField *field, guint cell, guint steps[HUNCH_N_DIRECTIONS]);
/* The same without a hop down a cliff, so that each step can be taken back. */
guint
hunch_route_list_level_steps (const HunchField *field, guint cell, guint steps[HUNCH_N_DIRECTIONS]);

/* A cell that cannot be reached from the first without a hop, or HUNCH_NO_CELL. A field that is
 * played has none, so the hunter is never trapped. */
guint hunch_route_find_cut_off_cell (const HunchField *field);

/* The cells of a shortest walk, as guints, without @from and ending with @to. There must be one. */
GArray *hunch_route_find (const HunchField *field, guint from, guint to);

G_END_DECLS
