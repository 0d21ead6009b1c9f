#include "code-play.h"
#include "mastermind/coach/hunch-code-coach.h"

#define N_GAMES 1000

static HunchCodeCoaching
coach (const Play *play)
{
  HunchCodeCoaching coaching;

  g_assert_true (hunch_code_coach (&play->rules, play->turns, play->n_turns,
                                   STANDARD_TRIES - play->n_turns, NULL, &coaching, NULL));
  return coaching;
}

/* Many games start alike, and those positions are the slow ones. */
static const HunchCodeCoaching *
coach_once (GHashTable *known, const Play *play)
{
  GByteArray *seen = g_byte_array_new ();
  g_autoptr (GBytes) key = NULL;

  g_byte_array_append (seen, (const guint8 *) &play->rules, sizeof play->rules);
  g_byte_array_append (seen, (const guint8 *) play->turns, play->n_turns * sizeof (HunchTurn));
  key = g_byte_array_free_to_bytes (seen);

  if (!g_hash_table_contains (known, key))
    {
      HunchCodeCoaching coaching = coach (play);

      g_hash_table_insert (known, g_bytes_ref (key), g_memdup2 (&coaching, sizeof coaching));
    }

  return g_hash_table_lookup (known, key);
}

static void
assert_facts_hold (const HunchCodeCertainties *facts, const Play *play)
{
  guint uses[HUNCH_MAX_COLORS] = { 0 };

  for (guint peg = 0; peg < play->rules.n_pegs; peg++)
    {
      HunchColor color = play->secret.pegs[peg];

      uses[color]++;
      g_assert_true (facts->possible[peg] & 1U << color);
      g_assert_true (facts->placed.pegs[peg] == HUNCH_COLOR_NONE ||
                     facts->placed.pegs[peg] == color);
    }

  for (guint color = 0; color < play->rules.n_colors; color++)
    {
      g_assert_cmpuint (uses[color], >=, facts->fewest[color]);
      g_assert_cmpuint (uses[color], <=, facts->most[color]);
    }
}

static void
test_following_the_coach_wins (void)
{
  g_autoptr (GHashTable) known =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free);
  HunchRandom random = hunch_random_from_seed (5);

  for (guint i = 0; i < N_GAMES; i++)
    {
      Play play = play_new (get_standard_rules (i), &random);
      guint most_left = G_MAXUINT;

      while (!play_is_won (&play))
        {
          const HunchCodeCoaching *coaching;

          g_assert_cmpuint (play.n_turns, <, STANDARD_TRIES);
          coaching = coach_once (known, &play);
          assert_facts_hold (&coaching->facts, &play);
          g_assert_true (coaching->advice.best.exact);
          g_assert_cmpfloat (coaching->advice.best.win_chance, ==, 1);
          g_assert_cmpuint (coaching->advice.n_remaining, <=, most_left);

          most_left = coaching->most_left;
          play_guess (&play, coaching->advice.best.guess);
          g_assert_true (coaching->can_win || !play_is_won (&play));
        }
    }
}

/* The coach must also rescue a game that it did not start, whatever the secret turns out to be. */
static void
test_sure_wins_are_won (void)
{
  HunchRandom random = hunch_random_from_seed (6);
  guint n_sure = 0;

  for (guint i = 0; i < 60; i++)
    {
      Play play = play_new (get_standard_rules (i), &random);

      play_guess (&play, get_random_guess (&play.rules, &random));
      while (play.n_turns < 4)
        play_guess (&play, play.turns[0].guess);
      play_guess (&play, get_random_guess (&play.rules, &random));
      if (coach (&play).advice.best.win_chance < 1)
        continue;

      for (n_sure++; !play_is_won (&play);)
        {
          HunchCodeCoaching coaching = coach (&play);

          assert_facts_hold (&coaching.facts, &play);
          g_assert_cmpfloat (coaching.advice.best.win_chance, ==, 1);
          play_guess (&play, coaching.advice.best.guess);
        }
    }

  g_assert_cmpuint (n_sure, >, 10);
}

static void
test_advice_ignores_the_secret (void)
{
  Play one = play_from_text (get_standard_rules (3), "4556", "1123 4411");
  Play other = play_from_text (get_standard_rules (3), "6465", "1123 4411");
  HunchCodeCoaching first = coach (&one);
  HunchCodeCoaching second = coach (&other);

  g_assert_cmpmem (one.turns, sizeof one.turns, other.turns, sizeof other.turns);
  g_assert_cmpmem (&first.facts, sizeof first.facts, &second.facts, sizeof second.facts);
  g_assert_true (
      hunch_code_equal (&one.rules, &first.advice.best.guess, &second.advice.best.guess));
  g_assert_cmpfloat (first.advice.best.expected, ==, second.advice.best.expected);
}

static void
test_facts (void)
{
  Play play = play_from_text (get_standard_rules (3), "1356", "4444 2322 1111");
  HunchCodeCertainties facts = coach (&play).facts;

  g_assert_cmpuint (facts.most[HUNCH_COLOR_YELLOW], ==, 0);
  g_assert_cmpuint (facts.fewest[HUNCH_COLOR_RED], ==, 1);
  g_assert_cmpuint (facts.most[HUNCH_COLOR_RED], ==, 1);
  g_assert_cmpuint (facts.placed.pegs[1], ==, HUNCH_COLOR_NONE);

  play_guess (&play, parse_code (&play.rules, "2222"));
  facts = coach (&play).facts;
  g_assert_cmpuint (facts.placed.pegs[1], ==, HUNCH_COLOR_GREEN);
}

static gboolean
extends (const HunchCodeRules *rules, const HunchCode *code, const HunchCode *draft)
{
  for (guint peg = 0; peg < rules->n_pegs; peg++)
    if (draft->pegs[peg] != HUNCH_COLOR_NONE && draft->pegs[peg] != code->pegs[peg])
      return FALSE;

  return hunch_code_can_be_secret (rules, code);
}

static void
assert_row_conflicts (const Play *play, const HunchCode *code, const HunchCodeConflict *conflict)
{
  HunchPins earned = play->turns[conflict->row].pins;
  HunchPins pins = hunch_code_score (&play->rules, code, &play->turns[conflict->row].guess);
  guint n_earned = earned.black + earned.white;
  guint n_pins = pins.black + pins.white;
  guint count = conflict->count;

  g_assert_true (hunch_pins_equal (conflict->pins, earned));
  g_assert_false (hunch_pins_equal (pins, earned));
  if (conflict->kind == HUNCH_CODE_CONFLICT_MORE_BLACK)
    g_assert_true (pins.black >= count && count > earned.black);
  if (conflict->kind == HUNCH_CODE_CONFLICT_FEWER_BLACK)
    g_assert_true (pins.black <= count && count < earned.black);
  if (conflict->kind == HUNCH_CODE_CONFLICT_MORE_PINS)
    g_assert_true (n_pins >= count && count > n_earned);
  if (conflict->kind == HUNCH_CODE_CONFLICT_FEWER_PINS)
    g_assert_true (n_pins <= count && count < n_earned);
}

static HunchCodeConflictKind
check_conflict (const Play *play, const HunchCode *draft)
{
  HunchCodeConflict conflict =
      hunch_code_find_conflict (&play->rules, play->turns, play->n_turns, draft);
  g_autoptr (GArray) secrets = play_list_secrets (play);
  g_autoptr (GArray) codes = list_all_codes (&play->rules);
  gboolean possible = FALSE;

  for (guint i = 0; i < secrets->len; i++)
    possible |= extends (&play->rules, &g_array_index (secrets, HunchCode, i), draft);
  g_assert_cmpint (possible, ==, conflict.kind == HUNCH_CODE_CONFLICT_NONE);

  for (guint i = 0; i < secrets->len && conflict.kind == HUNCH_CODE_CONFLICT_RULED_OUT; i++)
    g_assert_cmpuint (g_array_index (secrets, HunchCode, i).pegs[conflict.peg], !=, conflict.color);

  for (guint i = 0; i < codes->len && conflict.row >= 0; i++)
    if (extends (&play->rules, &g_array_index (codes, HunchCode, i), draft))
      assert_row_conflicts (play, &g_array_index (codes, HunchCode, i), &conflict);

  return conflict.kind;
}

static void
test_conflicts (void)
{
  HunchRandom random = hunch_random_from_seed (7);
  guint kinds = 0;

  for (guint i = 0; i < N_GAMES; i++)
    {
      Play play = play_new (get_random_rules (&random, 1300), &random);
      HunchCode draft = get_random_guess (&play.rules, &random);

      while (play.n_turns <= i % 3)
        play_guess (&play, get_random_guess (&play.rules, &random));
      for (guint n_holes = i % 4; n_holes > 0; n_holes--)
        draft.pegs[hunch_random_below (&random, play.rules.n_pegs)] = HUNCH_COLOR_NONE;

      kinds |= 1U << check_conflict (&play, &draft);
    }

  g_assert_cmphex (kinds, ==, (2U << HUNCH_CODE_CONFLICT_OTHER_PINS) - 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/coach/following-it-wins", test_following_the_coach_wins);
  g_test_add_func ("/coach/sure-wins-are-won", test_sure_wins_are_won);
  g_test_add_func ("/coach/ignores-the-secret", test_advice_ignores_the_secret);
  g_test_add_func ("/coach/facts", test_facts);
  g_test_add_func ("/coach/conflicts", test_conflicts);
  return g_test_run ();
}
