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

/* The cells of a shortest walk, as guints, without @from and ending with @to. NULL if there is no
 * way. */
GArray *hunch_route_find (const HunchField *field, guint from, guint to);

G_END_DECLS
