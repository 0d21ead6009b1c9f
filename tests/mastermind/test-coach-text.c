#include "code-play.h"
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

static void
assert_explains (Play play,
                 const char *digits,
                 guint tries_left,
                 const char *where,
                 const char *why,
                 const char *move)
{
  HunchCode draft = parse_code (&play.rules, digits);
  HunchCodeConflict conflict =
      hunch_code_find_conflict (&play.rules, play.turns, play.n_turns, &draft);
  HunchCodeCoaching coaching;

  g_assert_true (
      hunch_code_coach (&play.rules, play.turns, play.n_turns, tries_left, NULL, &coaching, NULL));
  assert_text (hunch_mastermind_explain_where (&coaching, &conflict), where);
  assert_text (hunch_mastermind_explain_why (&coaching, &conflict), why);
  assert_text (hunch_mastermind_explain_move (&coaching), move);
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
  assert_explains (
      play_from_text (regular, "1234", ""), "....", 8, "1296 codes are possible.",
      "No colour is certain yet, and none is ruled out.",
      "Best guess: red, red, blue, green.\n"
      "It may be the code, and whatever pins it earns, at most 276 codes will be left.\n"
      "The best play wins in 4.3 guesses on average, counting this one.");
  assert_explains (
      play_from_text (regular, "1356", "4444 2322 2222"), "4...", 1,
      "64 codes are possible.\nYour pegs cannot be the code. Compare them with guess 1.",
      "Guess 1 earned no black pin, so none of its pegs is in the right place.\n"
      "You have kept 1 of them in the same place.\n"
      "Not in the code: blue, yellow.\nPeg 2 is certain: green.",
      "Best guess: *.\nYour chance of winning in the tries left is 2%.");
  assert_explains (play_from_text (regular, "1356", "4444 2322 2222"), ".1..", 5,
                   "*\nYour pegs cannot be the code.",
                   "Taken together, your guesses rule out this colour for peg 2: red.\n*", "*");
  assert_explains (play_from_text (regular, "1122", "2211"), "..3.", 5,
                   "Only one code fits*guess 1.",
                   "Guess 1 earned 4 pins, so exactly 4 of its pegs have a right colour.\n"
                   "You have reused the colours of too few of them.\n*Peg 1 is certain: red.",
                   "Best guess: red, red, blue, blue.\nNo other code fits the pins, so this wins.");
}

static void
test_approximate_says_so (void)
{
  Play play =
      play_from_text ((HunchCodeRules){ HUNCH_PIN_RULE_CLASSIC, 5, 8, FALSE }, "12345", "12345");
  g_autoptr (HunchCodeReview) review =
      hunch_code_review_new (&play.rules, play.turns, 1, MAX_TURNS, NULL, NULL);

  assert_text (hunch_mastermind_describe_review_headline (review), "*approximate.");
  assert_text (hunch_mastermind_describe_review_step (review, 0), "*1 in 6720*approximate.");

  play.n_turns = 0;
  assert_explains (play, "11...", MAX_TURNS, "*",
                   "Your pegs repeat a colour, but the code does not.",
                   "Best guess found: *roughly*");
}

static void
test_review (void)
{
  Play play = play_from_text (regular, "1112", "1111 1121 1211 2111 1111 1111 1111 1111");
  g_autoptr (HunchCodeReview) review =
      hunch_code_review_new (&regular, play.turns, play.n_turns, STANDARD_TRIES, NULL, NULL);

  assert_text (hunch_mastermind_describe_review_headline (review),
               "Guess 8 gave up a certain win.");
  assert_text (hunch_mastermind_describe_review_step (review, 0),
               "Possible codes: 1296 before this guess, 20 after.\n"
               "Best guess: red, red, blue, green.\n"
               "On average, yours takes 0.53 guesses longer to win.\n"
               "The pins were lucky: on average this guess leaves 512 codes.");
  assert_text (hunch_mastermind_describe_review_step (review, 7),
               "*from 100% to 0%.\nIts pins could tell you nothing new.");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentences/names", test_names);
  g_test_add_func ("/sentences/explain", test_explain);
  g_test_add_func ("/sentences/approximate-says-so", test_approximate_says_so);
  g_test_add_func ("/sentences/review", test_review);
  return g_test_run ();
}
