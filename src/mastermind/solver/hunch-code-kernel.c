#include "mastermind/solver/hunch-code-kernel.h"

#include <string.h>

/* The loops over a block have a fixed length and no branches, so that compilers vectorise them
 * with whatever the target has. */

static void
score (const HunchGuessBlock *block,
       const HunchProbe *probes,
       guint n_probes,
       guint n_pegs,
       guint8 *replies,
       gsize stride)
{
  for (guint row = 0; row < n_probes; row++)
    {
      guint8 reply[HUNCH_BLOCK_SIZE] = { 0 };
      guint8 n_pins[HUNCH_BLOCK_SIZE] = { 0 };

      for (guint peg = 0; peg < n_pegs; peg++)
        {
          guint8 color = probes[row].pegs[peg];
          guint8 limit = probes[row].limits[peg];

          for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
            {
              reply[i] += block->pegs[peg][i] == color;
              n_pins[i] += MIN (block->uses[color][i], limit);
            }
        }

      for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
        reply[i] += (guint8) (n_pins[i] * (n_pins[i] + 1)) / 2;
      memcpy (replies + row * stride, reply, sizeof reply);
    }
}

static const guint8 *
get_replies (const HunchReplyRows *rows, guint row, gsize block)
{
  return rows->replies + rows->rows[row] * rows->stride + block * HUNCH_BLOCK_SIZE;
}

static void
tally (const HunchReplyRows *rows, guint block, guint8 sizes[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE])
{
  memset (sizes, 0, HUNCH_MAX_REPLIES * sizeof *sizes);

  for (guint row = 0; row < rows->n_rows; row++)
    {
      const guint8 *replies = get_replies (rows, row, block);

      for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
        sizes[replies[i]][i]++;
    }
}

static guint
count_parts (const HunchReplyRows *rows, guint n_blocks, guint8 *parts)
{
  guint8 most = 0;

  for (gsize block = 0; block < n_blocks; block++)
    {
      guint8 seen[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE] = { 0 };
      guint8 counts[HUNCH_BLOCK_SIZE] = { 0 };

      for (guint row = 0; row < rows->n_rows; row++)
        {
          const guint8 *replies = get_replies (rows, row, block);

          for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
            seen[replies[i]][i] = 1;
        }

      for (guint reply = 0; reply < rows->win; reply++)
        for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
          counts[i] += seen[reply][i];

      for (guint i = 0; i < HUNCH_BLOCK_SIZE; i++)
        most = MAX (most, counts[i]);
      memcpy (parts + block * HUNCH_BLOCK_SIZE, counts, sizeof counts);
    }

  return most;
}

const HunchCodeKernel *
hunch_code_kernel_get_portable (void)
{
  static const HunchCodeKernel kernel = { score, tally, count_parts };

  return &kernel;
}

const HunchCodeKernel *
hunch_code_kernel_get (void)
{
  const HunchCodeKernel *avx2 = hunch_code_kernel_get_avx2 ();

  return avx2 != NULL ? avx2 : hunch_code_kernel_get_portable ();
}

HunchGuessBlock *
hunch_guess_blocks_new (const HunchCodeRules *rules, const GArray *guesses)
{
  guint n_blocks = hunch_count_blocks (guesses->len);
  HunchGuessBlock *blocks = g_new0 (HunchGuessBlock, n_blocks);

  for (guint i = 0; i < n_blocks * HUNCH_BLOCK_SIZE; i++)
    {
      HunchCode guess = g_array_index (guesses, HunchCode, MIN (i, guesses->len - 1));
      HunchGuessBlock *block = &blocks[i / HUNCH_BLOCK_SIZE];

      for (guint peg = 0; peg < rules->n_pegs; peg++)
        {
          block->pegs[peg][i % HUNCH_BLOCK_SIZE] = guess.pegs[peg];
          block->uses[guess.pegs[peg]][i % HUNCH_BLOCK_SIZE]++;
        }
    }

  return blocks;
}

HunchProbe *
hunch_probes_new (const HunchCodeRules *rules, const GArray *secrets)
{
  HunchProbe *probes = g_new0 (HunchProbe, secrets->len);
  guint pins_a_peg = rules->pin_rule == HUNCH_PIN_RULE_CLASSIC ? 1 : rules->n_pegs;

  for (guint i = 0; i < secrets->len; i++)
    {
      const HunchCode *secret = &g_array_index (secrets, HunchCode, i);
      guint8 limits[HUNCH_MAX_COLORS] = { 0 };

      for (guint peg = 0; peg < rules->n_pegs; peg++)
        limits[secret->pegs[peg]] += pins_a_peg;

      for (guint peg = 0; peg < rules->n_pegs; peg++)
        {
          probes[i].pegs[peg] = secret->pegs[peg];
          probes[i].limits[peg] = limits[secret->pegs[peg]];
          limits[secret->pegs[peg]] = 0;
        }
    }

  return probes;
}
