#include "code-play.h"
#include "mastermind/coach/hunch-code-coach.h"
#include "ui/mastermind/hunch-code-step-text.h"
#include "ui/mastermind/hunch-color-names.h"
#include "ui/mastermind/hunch-mastermind-coach-text.h"

static const HunchCodeRules regular = { HUNCH_PIN_RULE_CLASSIC, 4, 6, TRUE };

static void
assert_text (char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_assert_cmpstr (text, ==, pattern);
  g_free (text);
}

/* All that the coach says aloud, a remark a line, until it has suggested a guess. */
static char *
hear (Play play, guint n_tries, HunchCodeNotes notes)
{
  HunchTurnHistory history = play_get_history (&play, n_tries);
  GString *text = g_string_new (NULL);
  HunchCodeCoaching coaching;

  do
    {
      g_assert_true (hunch_code_coach (&history, &notes, NULL, &coaching, NULL));
      for (guint i = 0; i < coaching.n_remarks; i++)
        {
          g_autofree char *line = hunch_code_remark_speak (&coaching.remarks[i], &notes);

          g_assert_cmpstr (line, !=, "");
          g_string_append_printf (text, "%s\n", line);
        }
      notes = coaching.notes;
    }
  while (coaching.remarks[0].kind != HUNCH_CODE_REMARK_CODES_LEFT);

  return g_string_free (text, FALSE);
}

static char *
describe_conflict (Play play, const char *digits)
{
  HunchCode draft = parse_code (&play.rules, digits);
  HunchCodeConflict conflict =
      hunch_code_find_conflict (&play.rules, play.turns, play.n_turns, &draft);
  HunchCodeRemark remark =
      hunch_code_remark_for_conflict (HUNCH_CODE_REMARK_CONFLICT, &play.rules, &conflict);

  return hunch_code_remark_describe (&remark);
}

static HunchCodeReview *
review_play (Play play, guint n_tries)
{
  HunchTurnHistory history = play_get_history (&play, n_tries);

  return hunch_code_review_new (&history, NULL, NULL);
}

static void
test_names (void)
{
  HunchCode code = parse_code (&regular, "12.3");

  g_assert_cmpstr (hunch_color_get_title (HUNCH_COLOR_SLATE), ==, "Slate");
  assert_text (hunch_code_describe (&regular, &code), "red, blue, empty, green");
  assert_text (hunch_pins_describe ((HunchPins){ 1, 0 }), "1 black, 0 white");
}

static void
test_explain (void)
{
  static const HunchCodeNotes none;

  assert_text (hear (play_from_text (regular, "1234", ""), 8, none),
               "1296 codes are possible. Nothing more is certain, so it is time for a guess.\n"
               "Best guess: red, red, blue, green. "
               "It may be the code, and whatever pins it earns, at most 276 codes will be left.\n");
  assert_text (
      hear (play_from_text (regular, "1356", "4444 2322 2222"), 4, none),
      "Look at guess 1.\n"
      "Guess 1 earned no pins, so none of its colours is in the code. Not in the code: yellow.\n"
      "*Only these pegs are left to earn the black pins of guess 2. Peg 2 is certain: green.\n"
      "64 codes*Your chance of winning in the tries left is 2%.\n");
  assert_text (hear (play_from_text (regular, "1122", "2211"), 8, none),
               "*Certainly in the code: red, red, blue, blue.*Only one code fits*\n"
               "Best guess: red, red, blue, blue. No other code fits the pins, so this wins.\n");
  assert_text (hear (play_from_text ((HunchCodeRules){ HUNCH_PIN_RULE_ORIGINAL, 3, 4, TRUE }, "243",
                                     "241 213 143"),
                     8, none),
               "Look at these guesses: *\nSuppose that *\nThen guess ? would earn *\n"
               "That cannot be, so the opposite is true. *");
}

static void
test_marks (void)
{
  Play play = play_from_text (regular, "1356", "4444");

  assert_text (hear (play, 8, (HunchCodeNotes){ .yes = { 1U << HUNCH_COLOR_YELLOW } }),
               "Check this mark in your notes. Peg 1, yellow: certain\n"
               "The pins show that this mark is wrong. Look at guess 1.\n*");
  assert_text (
      hear (play, 8, (HunchCodeNotes){ .no = { 0, 1U << HUNCH_COLOR_RED } }),
      "*Peg 2, red: ruled out\nThis code fits all the pins, so your mark is not certain. *, red, *");
  assert_text (hunch_code_note_describe (&regular, &(HunchCodeNotes){ .wrong_counts = { 0x3 } },
                                         HUNCH_ANY_PEG, HUNCH_COLOR_RED),
               "Whole code, red: 2+");
}

static void
test_conflicts (void)
{
  Play play = play_from_text (regular, "1356", "4444 2322 2222");

  assert_text (describe_conflict (play, "4..."),
               "Guess 1 earned no pins, so none of its colours is in the code. "
               "But your row has at least one of them.");
  assert_text (describe_conflict (play_from_text (regular, "1122", "2211"), "2..."),
               "Guess 1 earned no black pin, so none of its pegs is in the right place. "
               "You have kept 1 of them in the same place.");
  assert_text (describe_conflict (play_from_text (regular, "1356", "1244"), "12.."),
               "Guess 1 earned 1 black pin, so exactly 1 of its pegs is in the right place. "
               "You have kept 2 of them in the same place. That is too many.");
  assert_text (describe_conflict (play_from_text (regular, "3156", "1244"), "21.."),
               "Guess 1 earned 1 pin, so exactly 1 of its pegs has a right colour. "
               "You have reused the colours of 2 of them. That is too many.");
  assert_text (describe_conflict (play, ".1.."),
               "Taken together, your guesses rule out this colour for peg 2: red.");
  assert_text (describe_conflict (play_from_text (regular, "1122", "2211"), "..3."),
               "Guess 1 earned 4 pins, so exactly 4 of its pegs have a right colour. "
               "You have reused the colours of too few of them.");
}

static void
test_approximate_says_so (void)
{
  Play play =
      play_from_text ((HunchCodeRules){ HUNCH_PIN_RULE_CLASSIC, 5, 8, FALSE }, "12345", "12345");
  g_autoptr (HunchCodeReview) review = review_play (play, MAX_TURNS);

  assert_text (hunch_mastermind_describe_review_headline (review), "*approximate.");
  assert_text (hunch_mastermind_describe_review_step (review, 0), "*1 in 6720*");

  play.n_turns = 0;
  assert_text (describe_conflict (play, "11..."),
               "Your pegs repeat a colour, but the code does not.");
  assert_text (hear (play, MAX_TURNS, (HunchCodeNotes){ 0 }), "*Best guess found: *");
}

static void
test_review (void)
{
  g_autoptr (HunchCodeReview) review = review_play (
      play_from_text (regular, "1112", "1111 1121 1211 2111 1111 1111 1111 1111"), STANDARD_TRIES);

  assert_text (hunch_mastermind_describe_review_headline (review),
               "Guess 8 gave up a certain win.");
  assert_text (hunch_mastermind_describe_review_step (review, 0),
               "Possible codes: 1296 before this guess, 20 after. "
               "On average, yours takes 0.53 guesses longer to win than the best.");
  assert_text (hunch_mastermind_speak_better_guess (review, 0),
               "Best guess: red, red, blue, green.");
  assert_text (hunch_mastermind_describe_review_step (review, 7),
               "*It ignored the pins of guess ?. Yours cut *from 100% to 0%.");
}

static void
test_review_is_fair_about_ignored_pins (void)
{
  Play play = play_from_text (regular, "1112", "1111 1111 1112");
  g_autoptr (HunchCodeReview) review = review_play (play, STANDARD_TRIES);

  g_assert_cmpint (
      hunch_code_find_conflict (&play.rules, play.turns, 1, &review->steps[1].best.guess).row, ==,
      0);
  assert_text (hunch_mastermind_describe_review_step (review, 1),
               "*It ignored the pins of guess 1. The best guess cannot be the code either*");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences/names", test_names);
  g_test_add_func ("/sentences/explain", test_explain);
  g_test_add_func ("/sentences/marks", test_marks);
  g_test_add_func ("/sentences/conflicts", test_conflicts);
  g_test_add_func ("/sentences/approximate-says-so", test_approximate_says_so);
  g_test_add_func ("/sentences/review", test_review);
  g_test_add_func ("/sentences/review-is-fair", test_review_is_fair_about_ignored_pins);
  return g_test_run ();
}
