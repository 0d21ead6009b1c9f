#include "code-play.h"
#include "mastermind/coach/hunch-code-rating.h"

#define ROUNDING 1e-9

static const HunchCodeRules regular = { HUNCH_PIN_RULE_CLASSIC, 4, 6, TRUE };

static HunchCodeReview *
review_play (const Play *play, guint n_tries)
{
  HunchTurnHistory history = play_get_history (play, n_tries);
  HunchCodeReview *review = hunch_code_review_new (&history, NULL, NULL);

  g_assert_nonnull (review);
  return review;
}

static void
follow_advice (Play *play, guint n_tries)
{
  while (play->n_turns < n_tries && !play_is_won (play))
    {
      HunchCodeAdvice advice;

      g_assert_true (hunch_code_advise (&play->rules, play->turns, play->n_turns,
                                        n_tries - play->n_turns, NULL, &advice, NULL));
      play_guess (play, advice.best.guess);
    }
}

static void
test_perfect (void)
{
  Play play = play_from_text (regular, "3632", "6545");
  g_autoptr (HunchCodeReview) review = NULL;

  follow_advice (&play, STANDARD_TRIES);
  review = review_play (&play, STANDARD_TRIES);
  g_assert_true (review->won && review->exact);
  g_assert_cmpint (review->headline, ==, HUNCH_CODE_HEADLINE_PERFECT);
  g_assert_true (hunch_code_equal (&regular, &review->steps[0].best.guess, &play.turns[0].guess));
}

static void
test_costs_and_luck (void)
{
  Play play = play_from_text (regular, "3456", "1122 1122 3456");
  g_autoptr (HunchCodeReview) review = review_play (&play, STANDARD_TRIES);
  const HunchCodeReviewStep *steps = review->steps;

  g_assert_cmpuint (steps[0].n_before, ==, 1296);
  g_assert_cmpuint (steps[0].n_after, ==, 256);
  g_assert_cmpfloat_with_epsilon (steps[0].cost, (5702 - 5625) / 1296.0, ROUNDING);
  g_assert_cmpint (steps[0].grade, ==, HUNCH_CODE_GRADE_GOOD);
  /* No reply leaves more than these 256. */
  g_assert_cmpfloat (steps[0].guesses_saved, <, 0);

  g_assert_cmpfloat_with_epsilon (steps[1].cost, 1, ROUNDING);
  g_assert_cmpfloat (steps[1].guesses_saved, ==, 0);
  g_assert_cmpint (steps[2].luck, ==, HUNCH_CODE_LUCK_GOOD);
  g_assert_cmpuint (steps[2].n_after, ==, 1);
  g_assert_cmpint (review->headline, ==, HUNCH_CODE_HEADLINE_COSTLY);
  g_assert_cmpuint (review->key_step, ==, 1);
}

static void
test_ordinary_opening_is_no_mistake (void)
{
  HunchCodeRules original = { HUNCH_PIN_RULE_ORIGINAL, 4, 6, TRUE };
  Play play = play_from_text (original, "3236", "1342 1342");
  g_autoptr (HunchCodeReview) review = review_play (&play, STANDARD_TRIES);

  g_assert_cmpfloat (review->steps[0].cost, >, 0.1);
  g_assert_false (review->steps[0].is_mistake);
  g_assert_true (review->steps[1].is_mistake);
}

static void
test_avoidable_loss (void)
{
  Play play = play_from_text (regular, "1112", "1111 1121 1211 2111 1111 1111 1111 1111");
  g_autoptr (HunchCodeReview) review = review_play (&play, STANDARD_TRIES);

  g_assert_false (review->won);
  g_assert_cmpint (review->headline, ==, HUNCH_CODE_HEADLINE_AVOIDABLE);
  g_assert_cmpuint (review->key_step, ==, 7);
  g_assert_cmpfloat (review->steps[7].played.win_chance, ==, 0);
}

static void
test_hopeless_losses (void)
{
  Play play = play_from_text (regular, "6655", "");
  Play careless = play_from_text (regular, "6655", "1111 2345 2345");
  g_autoptr (HunchCodeReview) review = NULL;
  g_autoptr (HunchCodeReview) careless_review = review_play (&careless, 3);

  follow_advice (&play, 3);
  review = review_play (&play, 3);
  g_assert_false (review->won);
  g_assert_cmpint (review->headline, ==, HUNCH_CODE_HEADLINE_UNLUCKY);
  g_assert_cmpint (careless_review->headline, ==, HUNCH_CODE_HEADLINE_RISKY);
  g_assert_cmpuint (careless_review->key_step, ==, 0);
}

static void
test_seeded_games (void)
{
  HunchRandom random = hunch_random_from_seed (8);

  for (guint i = 0; i < 40; i++)
    {
      Play play = play_new (get_random_rules (&random, 520), &random);
      g_autoptr (HunchCodeReview) review = NULL;

      while (!play_is_won (&play))
        play_possible_guess (&play, &random);
      review = review_play (&play, MAX_TURNS);

      for (guint turn = 0; turn < play.n_turns; turn++)
        {
          const HunchCodeReviewStep *step = &review->steps[turn];

          g_assert_cmpuint (step->n_before, ==,
                            hunch_code_count_remaining (&play.rules, play.turns, turn));
          g_assert_cmpuint (step->n_after, ==,
                            hunch_code_count_remaining (&play.rules, play.turns, turn + 1));
          g_assert_true (step->exact);
          g_assert_cmpfloat_with_epsilon (step->cost, step->played.expected - step->best.expected,
                                          ROUNDING);
        }
    }
}

static HunchCodeRating
rate_play (const Play *play)
{
  HunchTurnHistory history = play_get_history (play, STANDARD_TRIES);
  HunchCodeRating rating;

  g_assert_true (hunch_code_rate_game (&history, NULL, &rating, NULL));
  return rating;
}

/* Luck varies by about 20 from game to game, so the mean of 150 is within 5 of the true one. */
static void
test_skill_and_luck (void)
{
  const guint n_games = g_test_slow () ? 1000 : 150;
  HunchRandom random = hunch_random_from_seed (99);
  double perfect_luck = 0;
  double random_luck = 0;
  double random_skill = 0;

  for (guint i = 0; i < n_games; i++)
    {
      HunchCodeRules rules =
          g_test_slow () ? get_standard_rules (i) : (HunchCodeRules){ i % 2, 3, 5, TRUE };
      Play perfect = play_new (rules, &random);
      Play careless = play_new (rules, &random);
      HunchCodeRating rating;

      follow_advice (&perfect, STANDARD_TRIES);
      rating = rate_play (&perfect);
      g_assert_cmpint (rating.skill, ==, 99);
      perfect_luck += rating.luck;

      while (careless.n_turns < STANDARD_TRIES && !play_is_won (&careless))
        play_guess (&careless, get_random_guess (&rules, &random));
      rating = rate_play (&careless);
      random_luck += rating.luck;
      random_skill += rating.skill;
    }

  g_test_message ("Perfect: luck %.1f. Random: skill %.1f, luck %.1f.", perfect_luck / n_games,
                  random_skill / n_games, random_luck / n_games);
  g_assert_cmpfloat (random_skill / n_games, <, 30);
  g_assert_cmpfloat_with_epsilon (perfect_luck / n_games, 50, 5);
  g_assert_cmpfloat_with_epsilon (random_luck / n_games, 50, 5);
}

static void
test_lost_coin_toss (void)
{
  Play play = play_from_text (regular, "1112", "1111 2222 1211 2111 1121 1112");
  g_autoptr (HunchCodeReview) review = review_play (&play, STANDARD_TRIES);
  const HunchCodeReviewStep *toss = &review->steps[4];

  g_assert_cmpuint (toss->n_before, ==, 2);
  g_assert_cmpint (toss->grade, ==, HUNCH_CODE_GRADE_BEST);
  g_assert_false (toss->is_mistake);
  g_assert_cmpint (toss->luck, ==, HUNCH_CODE_LUCK_BAD);
  g_assert_cmpfloat (toss->guesses_saved, ==, -0.5);
}

static void
test_names_what_was_missed (void)
{
  Play play = play_from_text (regular, "3456", "1122 1112 3456");
  g_autoptr (HunchCodeReview) review = review_play (&play, STANDARD_TRIES);
  const HunchCodeReviewStep *step = &review->steps[1];

  g_assert_true (step->is_mistake && step->has_missed);
  g_assert_cmpint (step->ignored.row, ==, 0);
  g_assert_cmpint (step->missed.kind, ==, HUNCH_CODE_STEP_NO_PINS);
  g_assert_cmpuint (rate_play (&play).n_missed[HUNCH_CODE_TECHNIQUE_NO_PINS], ==, 1);
}

static void
test_no_blame_for_best_or_winning_guess (void)
{
  Play fluke = play_from_text (regular, "1111", "1111");
  g_autoptr (HunchCodeReview) review = review_play (&fluke, STANDARD_TRIES);
  guint n_that_could_not_win = 0;
  HunchRandom random = hunch_random_from_seed (5);

  g_assert_false (review->steps[0].is_mistake);
  g_assert_cmpint (review->headline, ==, HUNCH_CODE_HEADLINE_GOOD);
  g_assert_cmpint (rate_play (&fluke).luck, ==, 99);

  for (guint i = 0; i < 12; i++)
    {
      Play play = play_new (get_standard_rules (0), &random);

      follow_advice (&play, STANDARD_TRIES);
      hunch_code_review_free (review);
      review = review_play (&play, STANDARD_TRIES);

      for (guint turn = 0; turn < play.n_turns; turn++)
        {
          const HunchCodeReviewStep *step = &review->steps[turn];

          g_assert_false (step->is_mistake || step->has_missed || step->ignored.row >= 0);
          n_that_could_not_win +=
              hunch_code_find_conflict (&play.rules, play.turns, turn, &step->turn.guess).row >= 0;
        }
    }

  g_assert_cmpuint (n_that_could_not_win, >, 0);
}

static void
test_large_game_is_approximate (void)
{
  Play play = play_from_text ((HunchCodeRules){ HUNCH_PIN_RULE_CLASSIC, 5, 8, TRUE }, "58217",
                              "12345 11111 58217");
  g_autoptr (HunchCodeReview) review = review_play (&play, MAX_TURNS);

  g_assert_false (review->exact);
  g_assert_cmpint (review->headline, ==, HUNCH_CODE_HEADLINE_COSTLY);
  g_assert_cmpuint (review->key_step, ==, 1);
}

static void
test_empty_and_cancelled (void)
{
  Play play = play_from_text (regular, "1234", "1122");
  HunchTurnHistory history = play_get_history (&play, STANDARD_TRIES);
  g_autoptr (HunchCodeReview) empty = review_play (&(Play){ regular }, STANDARD_TRIES);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (empty->headline, ==, HUNCH_CODE_HEADLINE_EMPTY);

  g_cancellable_cancel (cancellable);
  g_assert_null (hunch_code_review_new (&history, &(HunchCodeMonitor){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/review/perfect", test_perfect);
  g_test_add_func ("/review/costs-and-luck", test_costs_and_luck);
  g_test_add_func ("/review/ordinary-opening-is-no-mistake", test_ordinary_opening_is_no_mistake);
  g_test_add_func ("/review/avoidable-loss", test_avoidable_loss);
  g_test_add_func ("/review/hopeless-losses", test_hopeless_losses);
  g_test_add_func ("/review/seeded-games", test_seeded_games);
  g_test_add_func ("/review/skill-and-luck", test_skill_and_luck);
  g_test_add_func ("/review/lost-coin-toss", test_lost_coin_toss);
  g_test_add_func ("/review/names-what-was-missed", test_names_what_was_missed);
  g_test_add_func ("/review/no-blame-for-best-or-winning-guess",
                   test_no_blame_for_best_or_winning_guess);
  g_test_add_func ("/review/large-game-is-approximate", test_large_game_is_approximate);
  g_test_add_func ("/review/empty-and-cancelled", test_empty_and_cancelled);
  return g_test_run ();
}
