/* Which results are the best. Only games won unaided take part. */

#pragma once

#include "records/formats/hunch-result.h"

G_BEGIN_DECLS

/* Of one setup. Of two equal results, the earlier holds the record. */
typedef struct
{
  gboolean has_any;
  /* The first by hunch_result_beats(). */
  HunchResult best;
  HunchResult fastest;
} HunchBests;

/* Whether the player won unaided, in a game that can be won better or worse. */
gboolean hunch_result_can_be_best (const HunchResult *result);
/* The most points in Hunt, the fewest guesses in Mastermind; after that, the least time. */
gboolean hunch_result_beats (const HunchResult *result, const HunchResult *other);

/* These take HunchResults of any setups, oldest first. */

HunchBests hunch_bests_find (GArray *results, const HunchSetup *setup);
/* Only those that hold a record, in the same order. */
GArray *hunch_bests_select (GArray *results);

G_END_DECLS
