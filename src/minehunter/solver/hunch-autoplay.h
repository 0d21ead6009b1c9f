/* Plays a whole game with the solvers, to measure them. */

#pragma once

#include "minehunter/rules/hunch-field.h"

G_BEGIN_DECLS

/* Lays the mines at random, sparing only the top left cell, starts there and returns whether the
 * game was won. */
gboolean hunch_autoplay (const HunchFieldSize *size, HunchRandom *random);

G_END_DECLS
