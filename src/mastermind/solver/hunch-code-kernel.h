/* The solver's inner loops, which work on a block of guesses at a time. */

#pragma once

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

#define HUNCH_BLOCK_SIZE 32
/* Kernels count in bytes. */
#define HUNCH_MAX_TALLY G_MAXUINT8
#define HUNCH_MAX_REPLIES ((HUNCH_MAX_PEGS + 1) * (HUNCH_MAX_PEGS + 2) / 2)

/* A reply is pins as one small number. The win is the highest. */
static inline guint
hunch_reply_from_pins (HunchPins pins)
{
  guint n_pins = pins.black + pins.white;

  return n_pins * (n_pins + 1) / 2 + pins.black;
}

static inline guint
hunch_reply_for_win (const HunchCodeRules *rules)
{
  return hunch_reply_from_pins ((HunchPins){ .black = rules->n_pegs });
}

/* Guesses side by side: their colour at each place, and how often they use each colour. */
typedef struct
{
  guint8 pegs[HUNCH_MAX_PEGS][HUNCH_BLOCK_SIZE];
  guint8 uses[HUNCH_MAX_COLORS][HUNCH_BLOCK_SIZE];
} HunchGuessBlock;

/* A secret, with the most pins that each peg's colour can earn (0 where it comes again). The
 * pin rules differ only in these limits. */
typedef struct
{
  guint8 pegs[HUNCH_MAX_PEGS];
  guint8 limits[HUNCH_MAX_PEGS];
} HunchProbe;

/* Some rows of a matrix of replies, which has a row a secret and a column a guess. */
typedef struct
{
  const guint8 *replies;
  gsize stride;
  const guint16 *rows;
  guint n_rows;
  guint win;
} HunchReplyRows;

typedef struct
{
  /* Writes a row of replies for each probe, stride bytes apart. */
  void (*score) (const HunchGuessBlock *block,
                 const HunchProbe *probes,
                 guint n_probes,
                 guint n_pegs,
                 guint8 *replies,
                 gsize stride);
  /* Counts each reply below the win in one block of columns, over at most HUNCH_MAX_TALLY rows.
   * The rest of sizes is left undefined. */
  void (*tally) (const HunchReplyRows *rows,
                 guint block,
                 guint8 sizes[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE]);
  /* Counts the different replies below the win in each column, and returns the highest count. */
  guint (*count_parts) (const HunchReplyRows *rows, guint n_blocks, guint8 *parts);
} HunchCodeKernel;

/* The fastest that this processor can run. */
const HunchCodeKernel *hunch_code_kernel_get (void);
const HunchCodeKernel *hunch_code_kernel_get_portable (void);
/* NULL where the processor lacks AVX2. */
const HunchCodeKernel *hunch_code_kernel_get_avx2 (void);

static inline guint
hunch_count_blocks (guint n_guesses)
{
  return (n_guesses + HUNCH_BLOCK_SIZE - 1) / HUNCH_BLOCK_SIZE;
}

/* Both take an array of HunchCode. The last block is filled up with the last guess. */
HunchGuessBlock *hunch_guess_blocks_new (const HunchCodeRules *rules, const GArray *guesses);
HunchProbe *hunch_probes_new (const HunchCodeRules *rules, const GArray *secrets);

G_END_DECLS
