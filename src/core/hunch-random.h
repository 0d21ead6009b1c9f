/* A seeded random generator whose sequence never changes. */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Daily puzzles must be the same on every machine, and GRand's sequence depends on the
 * environment (G_RANDOM_VERSION). This is SplitMix64. */
typedef struct
{
  guint64 state;
} HunchRandom;

HunchRandom hunch_random_from_seed (guint64 seed);
HunchRandom hunch_random_from_text (const char *text);
HunchRandom hunch_random_from_entropy (void);

guint64 hunch_random_next (HunchRandom *self);

/* Every number from 0 to bound - 1 is equally likely. */
guint hunch_random_below (HunchRandom *self, guint bound);

G_END_DECLS
