#include "code-play.h"
#include "mastermind/coach/hunch-code-coach.h"
#include "mastermind/rules/hunch-secret-finder.h"

#define N_GAMES 1000

/* Takes in all that the coach says, and returns its last remark: a good guess. */
static HunchCodeRemark
coach_from (const Play *play, HunchCodeNotes *notes)
{
  HunchTurnHistory history = play_get_history (play, STANDARD_TRIES);
  HunchCodeCoaching coaching;

  do
    {
      g_assert_true (hunch_code_coach (&history, notes, NULL, &coaching, NULL));
      *notes = coaching.notes;
    }
  while (coaching.remarks[0].kind != HUNCH_CODE_REMARK_CODES_LEFT);

  for (guint peg = 0; peg <= HUNCH_ANY_PEG; peg++)
    for (guint color = 0; color < play->rules.n_colors; color++)
      {
        HunchCodeFacts facts = hunch_code_facts_from_mark (&play->rules, notes, peg, color);

        g_assert_true (hunch_code_facts_allow (&facts, &play->rules, &play->secret));
      }

  return coaching.remarks[1];
}

static HunchCodeRemark
coach (const Play *play)
{
  return coach_from (play, &(HunchCodeNotes){ 0 });
}

/* Many games start alike, and those positions are the slow ones. */
static const HunchCodeRemark *
coach_once (GHashTable *known, const Play *play)
{
  GByteArray *seen = g_byte_array_new ();
  g_autoptr (GBytes) key = NULL;

  g_byte_array_append (seen, (const guint8 *) &play->rules, sizeof play->rules);
  g_byte_array_append (seen, (const guint8 *) play->turns, play->n_turns * sizeof (HunchTurn));
  key = g_byte_array_free_to_bytes (seen);

  if (!g_hash_table_contains (known, key))
    {
      HunchCodeRemark remark = coach (play);

      g_hash_table_insert (known, g_bytes_ref (key), g_memdup2 (&remark, sizeof remark));
    }

  return g_hash_table_lookup (known, key);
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
          const HunchCodeRemark *remark;

          g_assert_cmpuint (play.n_turns, <, STANDARD_TRIES);
          remark = coach_once (known, &play);
          g_assert_true (remark->outlook.exact);
          g_assert_cmpfloat (remark->outlook.win_chance, ==, 1);
          g_assert_cmpuint (remark->n_codes, <=, most_left);

          most_left = remark->replies.most_left;
          play_guess (&play, remark->outlook.guess);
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
      if (coach (&play).outlook.win_chance < 1)
        continue;

      for (n_sure++; !play_is_won (&play);)
        {
          HunchCodeRemark remark = coach (&play);

          g_assert_cmpfloat (remark.outlook.win_chance, ==, 1);
          play_guess (&play, remark.outlook.guess);
        }
    }

  g_assert_cmpuint (n_sure, >, 10);
}

static void
test_advice_ignores_the_secret (void)
{
  Play one = play_from_text (get_standard_rules (3), "4556", "1123 4411");
  Play other = play_from_text (get_standard_rules (3), "6465", "1123 4411");
  HunchCodeNotes notes[2] = { 0 };
  HunchCodeRemark first = coach_from (&one, &notes[0]);
  HunchCodeRemark second = coach_from (&other, &notes[1]);

  g_assert_cmpmem (one.turns, sizeof one.turns, other.turns, sizeof other.turns);
  g_assert_cmpmem (&notes[0], sizeof notes[0], &notes[1], sizeof notes[1]);
  g_assert_true (hunch_code_equal (&one.rules, &first.outlook.guess, &second.outlook.guess));
}

static void
test_replies (void)
{
  Play play = play_from_text (get_standard_rules (3), "1356", "4444 2322");
  HunchCodeRemark remark = coach (&play);
  guint n_codes = 0;

  for (guint i = 0; i < remark.replies.length; i++)
    {
      play.turns[2] = (HunchTurn){ remark.outlook.guess, remark.replies.pins[i] };
      g_assert_cmpuint (hunch_code_count_remaining (&play.rules, play.turns, 3), ==,
                        remark.replies.n_codes[i]);
      n_codes += remark.replies.n_codes[i];
    }

  g_assert_cmpuint (n_codes, ==, remark.n_codes);
}

/* Whatever the player has marked, the coach ends with notes that are true. */
static void
test_mends_any_notes (void)
{
  HunchRandom random = hunch_random_from_seed (8);

  for (guint i = 0; i < 60; i++)
    {
      Play play = play_new (get_random_rules (&random, 700), &random);
      HunchCodeNotes notes = { 0 };

      while (play.n_turns < 3)
        play_guess (&play, get_random_guess (&play.rules, &random));
      for (guint j = 0; j < i; j++)
        hunch_code_notes_set_mark (
            &notes, &play.rules, j % 5 == 0 ? HUNCH_ANY_PEG : j % play.rules.n_pegs,
            hunch_random_below (&random, play.rules.n_colors), hunch_random_below (&random, 3));

      coach_from (&play, &notes);
      g_assert_true (hunch_code_notes_are_valid (&notes, &play.rules));
    }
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
  g_test_add_func ("/coach/replies", test_replies);
  g_test_add_func ("/coach/mends-any-notes", test_mends_any_notes);
  g_test_add_func ("/coach/conflicts", test_conflicts);
  return g_test_run ();
}
