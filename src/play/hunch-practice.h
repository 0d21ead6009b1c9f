/* Another go from just before a mistake in a review, which says whether the new move is better. */

#pragma once

#include "play/hunch-replay.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_PRACTICE_TRYING,
  HUNCH_PRACTICE_BETTER,
  HUNCH_PRACTICE_NOT_BETTER,
} HunchPracticeResult;

/* Property, read-only: result (a HunchPracticeResult). */
#define HUNCH_TYPE_PRACTICE (hunch_practice_get_type ())
G_DECLARE_FINAL_TYPE (HunchPractice, hunch_practice, HUNCH, PRACTICE, GObject)

/* @position is that of a mistake. */
HunchPractice *hunch_practice_new (HunchReplay *replay, guint position);
/* A new go at the same mistake. */
HunchPractice *hunch_practice_new_like (HunchPractice *other);

HunchGame *hunch_practice_get_game (HunchPractice *self);
HunchPracticeResult hunch_practice_get_result (HunchPractice *self);

G_END_DECLS
