/* Each kernel must agree with hunch_code_score(), and so with every other. */

#include "code-play.h"
#include "mastermind/solver/hunch-code-position.h"

#define N_GAMES 120
#define N_BLOCKS 2
#define N_GUESSES (N_BLOCKS * HUNCH_BLOCK_SIZE)

static void
check_counts (const HunchCodeKernel *kernel, const HunchReplyRows *rows)
{
  guint8 parts[N_GUESSES];
  guint most = kernel->count_parts (rows, N_BLOCKS, parts);
  guint expected_most = 0;

  for (guint column = 0; column < N_GUESSES; column++)
    {
      guint8 sizes[HUNCH_MAX_REPLIES][HUNCH_BLOCK_SIZE];
      guint expected[HUNCH_MAX_REPLIES] = { 0 };
      guint n_parts = 0;

      for (guint i = 0; i < rows->n_rows; i++)
        expected[rows->replies[rows->rows[i] * rows->stride + column]]++;

      kernel->tally (rows, column / HUNCH_BLOCK_SIZE, sizes);
      for (guint reply = 0; reply < rows->win; reply++)
        {
          g_assert_cmpuint (sizes[reply][column % HUNCH_BLOCK_SIZE], ==, expected[reply]);
          n_parts += expected[reply] > 0;
        }

      g_assert_cmpuint (parts[column], ==, n_parts);
      expected_most = MAX (expected_most, n_parts);
    }

  g_assert_cmpuint (most, ==, expected_most);
}

static void
check_game (const HunchCodeKernel *kernel, HunchRandom *random, guint n_rows)
{
  HunchCodeRules rules = get_random_rules (random, G_MAXUINT);
  g_autoptr (GArray) codes = hunch_code_array_new ();
  g_autofree HunchGuessBlock *blocks = NULL;
  g_autofree HunchProbe *probes = NULL;
  guint8 replies[HUNCH_MAX_TALLY][N_GUESSES];
  guint16 chosen[HUNCH_MAX_TALLY];

  for (guint i = 0; i < HUNCH_MAX_TALLY; i++)
    {
      HunchCode code = get_random_guess (&rules, random);

      g_array_append_val (codes, code);
      chosen[i] = hunch_random_below (random, HUNCH_MAX_TALLY);
    }

  blocks = hunch_guess_blocks_new (&rules, codes);
  probes = hunch_probes_new (&rules, codes);
  for (gsize i = 0; i < N_BLOCKS; i++)
    kernel->score (&blocks[i], probes, codes->len, rules.n_pegs,
                   (guint8 *) replies + i * HUNCH_BLOCK_SIZE, sizeof *replies);

  for (guint row = 0; row < codes->len; row++)
    for (guint column = 0; column < N_GUESSES; column++)
      {
        HunchPins pins = hunch_code_score (&rules, &g_array_index (codes, HunchCode, row),
                                           &g_array_index (codes, HunchCode, column));

        g_assert_cmpuint (replies[row][column], ==, hunch_reply_from_pins (pins));
      }

  check_counts (kernel, &(HunchReplyRows){ (guint8 *) replies, sizeof *replies, chosen, n_rows,
                                           hunch_reply_for_win (&rules) });
}

static void
test_kernel (gconstpointer kernel)
{
  HunchRandom random = hunch_random_from_seed (1);

  if (kernel == NULL)
    {
      g_test_skip ("This processor cannot run the kernel");
      return;
    }

  for (guint i = 0; i < N_GAMES; i++)
    check_game (kernel, &random, i % 4 == 0 ? HUNCH_MAX_TALLY : i / 2 + 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/kernel/portable", hunch_code_kernel_get_portable (), test_kernel);
  g_test_add_data_func ("/kernel/avx2", hunch_code_kernel_get_avx2 (), test_kernel);
  return g_test_run ();
}
