/* Searches for every figure of the opening book anew, and prints its rows. */

#include "mastermind/solver/hunch-code-book.h"
#include "mastermind/solver/hunch-code-search.h"

static guint
search_total (const HunchCodeRules *rules, const HunchCode *opening, guint tries)
{
  g_autoptr (HunchCodePosition) start = hunch_code_position_new (rules, NULL, 0, NULL);
  HunchCodeSearchLimits no_limits = { G_MAXUINT, G_MAXUINT64 };
  g_autoptr (HunchCodeSearch) search = hunch_code_search_new (start, NULL, no_limits, NULL);
  guint total;

  g_assert_cmpint (hunch_code_search_rate (search, tries, opening, &total), ==,
                   HUNCH_CODE_SEARCH_FOUND);
  return total;
}

static void
test_regenerate (void)
{
  for (guint rule = HUNCH_PIN_RULE_ORIGINAL; rule <= HUNCH_PIN_RULE_CLASSIC; rule++)
    for (guint n_colors = HUNCH_BOOK_MIN_COLORS; n_colors <= HUNCH_BOOK_MAX_COLORS; n_colors++)
      {
        HunchCodeRules rules = { rule, HUNCH_BOOK_PEGS, n_colors, TRUE };
        g_autoptr (GString) row = g_string_new (NULL);

        for (guint i = 0; i < HUNCH_BOOK_N_OPENINGS; i++)
          {
            HunchCode opening = hunch_code_book_get_opening (i);
            guint total = search_total (&rules, &opening, HUNCH_UNLIMITED_TRIES);

            g_string_append_printf (row, "%s%u", i > 0 ? ", " : "", total);
            g_assert_cmpuint (search_total (&rules, &opening, HUNCH_BOOK_TRIES), ==, total);
            if (hunch_code_book_get_total (&rules, &opening) != total)
              g_test_fail ();
          }

        g_test_message ("{ %s },", row->str);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/book/regenerate", test_regenerate);
  return g_test_run ();
}
