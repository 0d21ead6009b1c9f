/* Minehunter's review: the field as it stood before each reveal, and last as it ended. */

#pragma once

#include "minehunter/coach/hunch-field-notes.h"
#include "minehunter/coach/hunch-mine-review.h"
#include "play/hunch-replay.h"

G_BEGIN_DECLS

#define HUNCH_TYPE_MINEHUNTER_REPLAY (hunch_minehunter_replay_get_type ())
G_DECLARE_FINAL_TYPE (HunchMinehunterReplay,
                      hunch_minehunter_replay,
                      HUNCH,
                      MINEHUNTER_REPLAY,
                      HunchReplay)

/* NULL until it is ready. That of a long game is replaced as it fills in. */
const HunchMineReview *hunch_minehunter_replay_get_review (HunchMinehunterReplay *self);
/* The move that the position is about, and its marks. NULL at the end, and until it is ready. */
const HunchMineReviewStep *hunch_minehunter_replay_get_step (HunchMinehunterReplay *self);
HunchFieldNotes *hunch_minehunter_replay_dup_notes (HunchMinehunterReplay *self);

G_END_DECLS
