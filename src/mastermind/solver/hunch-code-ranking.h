/* Judging guesses one step ahead, by the sizes of the parts into which they split the secrets. */

#pragma once

#include "mastermind/solver/hunch-code-outlook.h"
#include "mastermind/solver/hunch-code-position.h"

G_BEGIN_DECLS

/* For each guess of a block, how many secrets give each reply, the win included. */
typedef struct
{
  guint32 sizes[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE];
} HunchBlockSplit;

void hunch_block_split (HunchBlockSplit *split,
                        const HunchCodeRules *rules,
                        const HunchGuessBlock *block,
                        const HunchProbe *probes,
                        guint n_probes);

/* Roughly how many guesses, summed over n_secrets secrets, good play needs to find them. */
double hunch_code_estimate_total (const HunchCodeRules *rules, guint n_secrets);
/* The same for a position, when a given guess comes first. */
double hunch_code_estimate_guess (const HunchCodePosition *position, const HunchCode *guess);

/* Up to n_wanted guesses, best first by that estimate or, with two tries left, by the chance of
 * winning. Where scoring everything would pass the limit on work, a sample of the secrets picks
 * a shortlist. Returns NULL if cancelled. */
GArray *hunch_code_rank_guesses (const HunchCodePosition *position,
                                 guint tries_left,
                                 guint n_wanted,
                                 const HunchCodeMonitor *monitor);

G_END_DECLS
