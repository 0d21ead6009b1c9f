#include "core/hunch-random.h"

static void
test_reference_sequence (void)
{
  HunchRandom random = hunch_random_from_seed (0);

  g_assert_cmphex (hunch_random_next (&random), ==, G_GUINT64_CONSTANT (0xe220a8397b1dcdaf));
  g_assert_cmphex (hunch_random_next (&random), ==, G_GUINT64_CONSTANT (0x6e789e6aa1b965f4));
}

static void
test_text_seed (void)
{
  /* The first eight bytes of the SHA-256 of "abc". */
  g_assert_cmphex (hunch_random_from_text ("abc").state, ==,
                   G_GUINT64_CONSTANT (0xba7816bf8f01cfea));
}

static void
test_below_is_even (void)
{
  HunchRandom random = hunch_random_from_seed (1);
  guint counts[7] = { 0 };

  for (guint i = 0; i < 70000; i++)
    counts[hunch_random_below (&random, G_N_ELEMENTS (counts))]++;

  for (guint i = 0; i < G_N_ELEMENTS (counts); i++)
    g_assert_cmpfloat_with_epsilon (counts[i], 10000, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/reference-sequence", test_reference_sequence);
  g_test_add_func ("/random/text-seed", test_text_seed);
  g_test_add_func ("/random/below-is-even", test_below_is_even);
  return g_test_run ();
}
