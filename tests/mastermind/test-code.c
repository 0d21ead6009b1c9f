#include "mastermind/rules/hunch-mastermind-settings.h"

static HunchCode
nth_code (const HunchCodeRules *rules, guint index)
{
  HunchCode code = hunch_code_empty ();

  for (guint i = 0; i < rules->n_pegs; i++, index /= rules->n_colors)
    code.pegs[i] = index % rules->n_colors;

  return code;
}

/* The rules as a person applies them: peg by peg, under Classic setting matched pegs aside. */
static HunchPins
score_by_hand (const HunchCodeRules *rules, const HunchCode *secret, const HunchCode *guess)
{
  gboolean sets_aside = rules->pin_rule == HUNCH_PIN_RULE_CLASSIC;
  guint aside = 0;
  HunchPins pins = { 0 };

  for (guint i = 0; i < rules->n_pegs; i++)
    if (guess->pegs[i] == secret->pegs[i])
      {
        pins.black++;
        aside |= 1U << i;
      }

  for (guint i = 0; i < rules->n_pegs; i++)
    for (guint j = 0; j < rules->n_pegs && guess->pegs[i] != secret->pegs[i]; j++)
      if (guess->pegs[i] == secret->pegs[j] && !(sets_aside && aside & 1U << j))
        {
          pins.white++;
          aside |= 1U << j;
          break;
        }

  return pins;
}

static void
compare_all_pairs (HunchPinRule pin_rule, guint n_pegs, guint n_colors)
{
  const HunchCodeRules rules = { pin_rule, n_pegs, n_colors, .repeats = TRUE };
  guint n_codes = hunch_code_rules_count_secrets (&rules);
  g_autofree HunchCode *codes = g_new (HunchCode, n_codes);
  guint n_disagreements = 0;

  for (guint i = 0; i < n_codes; i++)
    codes[i] = nth_code (&rules, i);

  for (guint i = 0; i < n_codes; i++)
    for (guint j = 0; j < n_codes; j++)
      n_disagreements += !hunch_pins_equal (hunch_code_score (&rules, &codes[i], &codes[j]),
                                            score_by_hand (&rules, &codes[i], &codes[j]));

  g_assert_cmpuint (n_disagreements, ==, 0);
}

/* Difficult's codes include those of the other levels. */
static void
test_all_pairs_of_the_levels (void)
{
  compare_all_pairs (HUNCH_PIN_RULE_ORIGINAL, 4, 7);
  compare_all_pairs (HUNCH_PIN_RULE_CLASSIC, 4, 7);
}

static void
test_all_pairs_of_custom_games (void)
{
  for (HunchPinRule rule = HUNCH_PIN_RULE_ORIGINAL; rule <= HUNCH_PIN_RULE_CLASSIC; rule++)
    {
      compare_all_pairs (rule, HUNCH_MIN_PEGS, HUNCH_MAX_COLORS);
      compare_all_pairs (rule, HUNCH_MAX_PEGS, 3);
    }
}

static void
test_examples (void)
{
  static const HunchCode secret = { { HUNCH_COLOR_RED, HUNCH_COLOR_GREEN, HUNCH_COLOR_GREEN,
                                      HUNCH_COLOR_GREEN } };
  static const struct
  {
    HunchPinRule pin_rule;
    const char *guess;
    HunchPins pins;
  } examples[] = {
    { HUNCH_PIN_RULE_ORIGINAL, "6631", { 1, 1 } },
    { HUNCH_PIN_RULE_CLASSIC, "6631", { 1, 1 } },
    { HUNCH_PIN_RULE_ORIGINAL, "1111", { 1, 3 } },
    { HUNCH_PIN_RULE_CLASSIC, "1111", { 1, 0 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (examples); i++)
    {
      const HunchCodeRules rules = { examples[i].pin_rule, 4, 6, .repeats = TRUE };
      HunchCode guess;
      HunchPins pins;

      g_assert_true (hunch_code_from_digits (&rules, examples[i].guess, &guess));
      pins = hunch_code_score (&rules, &secret, &guess);
      g_assert_cmpuint (pins.black, ==, examples[i].pins.black);
      g_assert_cmpuint (pins.white, ==, examples[i].pins.white);
    }
}

static void
test_levels (void)
{
  static const guint n_codes[] = { 625, 1296, 2401 };

  for (HunchLevel level = HUNCH_LEVEL_EASY; level < HUNCH_LEVEL_CUSTOM; level++)
    {
      HunchMastermindSettings settings =
          hunch_mastermind_settings_for_level (level, HUNCH_PIN_RULE_CLASSIC);

      g_assert_cmpuint (hunch_code_rules_count_secrets (&settings.rules), ==, n_codes[level]);
      g_assert_cmpuint (settings.rules.n_pegs, ==, 4);
      g_assert_cmpint (settings.rules.pin_rule, ==, HUNCH_PIN_RULE_CLASSIC);
      g_assert_cmpuint (settings.n_tries, ==, 8);
      g_assert_false (settings.player_hides);
      g_assert_cmpint (hunch_mastermind_settings_get_level (&settings), ==, level);

      settings.n_tries++;
      g_assert_cmpint (hunch_mastermind_settings_get_level (&settings), ==, HUNCH_LEVEL_CUSTOM);
      settings.n_tries--;
      settings.rules.repeats = FALSE;
      g_assert_cmpint (hunch_mastermind_settings_get_level (&settings), ==, HUNCH_LEVEL_CUSTOM);
    }
}

static gboolean
can_be_chosen (guint n_pegs, guint n_colors, guint n_tries, gboolean repeats)
{
  return hunch_mastermind_settings_are_valid (&(HunchMastermindSettings){
      .rules = { HUNCH_PIN_RULE_ORIGINAL, n_pegs, n_colors, repeats },
      .n_tries = n_tries,
  });
}

static void
test_custom_limits (void)
{
  g_assert_true (can_be_chosen (3, 2, 4, TRUE));
  g_assert_true (can_be_chosen (6, 10, 16, TRUE));
  g_assert_true (can_be_chosen (6, 6, 8, FALSE));

  g_assert_false (can_be_chosen (2, 6, 8, TRUE));
  g_assert_false (can_be_chosen (7, 6, 8, TRUE));
  g_assert_false (can_be_chosen (4, 1, 8, TRUE));
  g_assert_false (can_be_chosen (4, 11, 8, TRUE));
  g_assert_false (can_be_chosen (4, 6, 3, TRUE));
  g_assert_false (can_be_chosen (4, 6, 17, TRUE));
  g_assert_false (can_be_chosen (6, 5, 8, FALSE));
}

static void
check_secrets_are_even (const HunchCodeRules *rules, guint n_secrets)
{
  const guint draws_each = 200;
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  HunchRandom random = hunch_random_from_seed (1);
  GHashTableIter iter;
  gpointer count;

  g_assert_cmpuint (hunch_code_rules_count_secrets (rules), ==, n_secrets);
  for (guint i = 0; i < draws_each * n_secrets; i++)
    {
      HunchCode secret = hunch_code_random (rules, &random);
      char *digits = hunch_code_to_digits (rules, &secret);

      count = g_hash_table_lookup (counts, digits);
      g_hash_table_insert (counts, digits, GUINT_TO_POINTER (GPOINTER_TO_UINT (count) + 1));
    }

  /* To within four and a half standard deviations. */
  g_assert_cmpuint (g_hash_table_size (counts), ==, n_secrets);
  for (g_hash_table_iter_init (&iter, counts); g_hash_table_iter_next (&iter, NULL, &count);)
    g_assert_cmpfloat_with_epsilon ((double) GPOINTER_TO_UINT (count), draws_each, 64);
}

static void
test_every_secret_is_equally_likely (void)
{
  check_secrets_are_even (&(HunchCodeRules){ .n_pegs = 4, .n_colors = 5, .repeats = TRUE }, 625);
  check_secrets_are_even (&(HunchCodeRules){ .n_pegs = 4, .n_colors = 5, .repeats = FALSE }, 120);
}

static void
test_digits (void)
{
  static const char *const refused[] = { "", "123", "12345", "1238", "123x", "123 " };
  const HunchCodeRules difficult = { .n_pegs = 4, .n_colors = 7, .repeats = TRUE };
  const HunchCodeRules largest = { .n_pegs = 6, .n_colors = 10, .repeats = TRUE };
  g_autofree char *digits = NULL;
  HunchCode code;

  g_assert_true (hunch_code_from_digits (&largest, "17.890", &code));
  g_assert_cmpint (code.pegs[1], ==, HUNCH_COLOR_BLANK);
  g_assert_cmpint (code.pegs[2], ==, HUNCH_COLOR_NONE);
  g_assert_cmpint (code.pegs[5], ==, HUNCH_COLOR_SLATE);
  g_assert_false (hunch_code_is_complete (&largest, &code));

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    g_assert_false (hunch_code_from_digits (&difficult, refused[i], &code));

  digits = hunch_code_to_digits (&largest, &code);
  g_assert_cmpstr (digits, ==, "17.890");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/code/all-pairs-of-the-levels", test_all_pairs_of_the_levels);
  g_test_add_func ("/code/all-pairs-of-custom-games", test_all_pairs_of_custom_games);
  g_test_add_func ("/code/examples", test_examples);
  g_test_add_func ("/code/levels", test_levels);
  g_test_add_func ("/code/custom-limits", test_custom_limits);
  g_test_add_func ("/code/every-secret-is-equally-likely", test_every_secret_is_equally_likely);
  g_test_add_func ("/code/digits", test_digits);
  return g_test_run ();
}
