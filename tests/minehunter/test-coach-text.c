#include "coached-play.h"
#include "mine-checks.h"

#include "ui/minehunter/hunch-deduction-text.h"
#include "ui/minehunter/hunch-field-notes-text.h"
#include "ui/minehunter/hunch-minehunter-coach-text.h"

#include <string.h>

/* Each step's sentences, with the lines that tell a screen reader where its marks are. */
static char *
explain (const HunchMineAdvice *advice, const HunchPosition *position, gboolean by_ear)
{
  GString *text = g_string_new (NULL);

  for (guint step = 0; step < hunch_mine_advice_count_steps (advice); step++)
    {
      g_autoptr (HunchFieldNotes) notes = hunch_field_notes_new (&position->size);
      g_autofree char *sentences = hunch_minehunter_describe_advice (advice, step);
      g_autofree char *speech = NULL;

      hunch_field_notes_show_advice (notes, advice, position, step);
      speech = hunch_field_notes_speak (by_ear ? notes : NULL, sentences);
      g_string_append_printf (text, "%s%s", step > 0 ? "\n\n" : "", speech);
    }

  return g_string_free (text, FALSE);
}

/* In @text, "F" is a flag. */
static void
assert_told (const char *text, gboolean by_ear, const char *expected)
{
  g_autoptr (HunchPosition) position = position_from_text (text);
  guint n_cells = hunch_field_size_count_cells (&position->size);
  g_autofree guint8 *flags = g_new0 (guint8, n_cells);
  HunchMineQuestion question = { position, flags, .flags_win = TRUE };
  const char *rows = strchr (text, '\n') + 1;
  g_autoptr (HunchMineAdvice) advice = NULL;
  g_autofree char *explanation = NULL;

  for (guint cell = 0; cell < n_cells; cell++)
    flags[cell] = rows[cell + cell / position->size.width] == 'F';

  advice = hunch_mine_advise (&question, NULL, NULL);
  explanation = explain (advice, position, by_ear);
  g_assert_cmpstr (explanation, ==, expected);
}

#define assert_explained(text, expected) assert_told (text, FALSE, expected)
#define assert_spoken(text, expected) assert_told (text, TRUE, expected)

static void
test_one_clue (void)
{
  assert_explained ("6x1x3\nH2HHHH", "Look at the circled 2.\n\n"
                                     "This 2 touches only two covered cells, so both are mines.\n\n"
                                     "Flag every marked mine.");
  assert_explained ("6x1x2\n1H1HHH",
                    "Look at the circled 1.\n\n"
                    "This 1 touches only one covered cell, so that cell is a mine.\n\n"
                    "Flag every marked mine.\nThe next step builds on this.");
  assert_explained ("6x1x2\n1F1HHH",
                    "Look at the circled 1.\n\n"
                    "This 1 already has its mine, so every other cell around it is safe.\n\n"
                    "Reveal every ticked cell.");
}

static void
test_wrong_flag (void)
{
  assert_explained ("4x2x1\n0HHH\nHFHH",
                    "One of your flags is wrong.\nLook at the circled 0.\n\n"
                    "A 0 touches no mines, so every cell around it is safe.\n\n"
                    "Reveal every ticked cell.\nTake the flag off first.");
}

static void
test_out_of_flags (void)
{
  assert_explained (
      "5x1x2\n1HFFH",
      "Look at the circled 1.\n\n"
      "This 1 touches only one covered cell, so that cell is a mine.\n\n"
      "Flag every marked mine.\n"
      "You are out of flags, so take back the framed one, which is the most doubtful.");
}

static void
test_two_clues (void)
{
  assert_spoken (
      "5x3x4\n11HHH\nHHHHH\nHHHHH",
      "Look at the circled and boxed numbers.\n"
      "Circled: the 1 in row 1, column 1.\nBoxed: the 1 in row 1, column 2.\n\n"
      "The circled number needs 1 mine, and has only the striped cells to hold it.\n"
      "The striped cells give the boxed number all it needs, so its other cells are safe.\n"
      "Circled: the 1 in row 1, column 1.\nBoxed: the 1 in row 1, column 2.\n"
      "Striped: row 2, column 1; row 2, column 2.\n\n"
      "Reveal every ticked cell.\nTicked: row 1, column 3; row 2, column 3.");
  assert_explained (
      "6x3x6\nH13HHH\nHHHHHH\nHHHHHH",
      "Look at the circled and boxed numbers.\n\n"
      "The boxed number allows only 1 mine in the striped cells.\n"
      "The circled number needs 3 mines, so it has one in each of its other cells.\n"
      "The striped cells give the boxed number all it needs, so its other cells are safe.\n\n"
      "Flag every marked mine.\nReveal every ticked cell.");
}

static void
test_group (void)
{
  assert_explained (
      "7x4x10\nH4H2H4H\nHHHHHHH\nHHHHHHH\nHHHHHHH",
      "Look at the circled numbers.\n\n"
      "Suppose the framed cell is a mine.\n\n"
      "The boxed number allows only 1 mine in the striped cells.\n"
      "The circled number needs 4 mines, so it has one in each of its other cells.\n"
      "The striped cells give the boxed number all it needs, so its other cells are safe.\n\n"
      "But then the circled number has no room for its mines.\n\n"
      "So the supposition was wrong.\nReveal every ticked cell.");
}

static void
test_count (void)
{
  assert_explained ("5x2x1\n1HHHH\nHHHHH",
                    "Count the mines that are left.\nLook at the circled 1.\n\n"
                    "There is 1 mine left to find.\nCount what the circled number needs.\n"
                    "That takes them all, so the cells elsewhere are safe.\n\n"
                    "Reveal every ticked cell.");
  assert_explained ("4x1x3\n1FHH", "Count the mines that are left.\n\n"
                                   "There are 2 mines left to find.\n"
                                   "Only that many cells are left, so there is a mine in each.\n\n"
                                   "Flag every marked mine.");
}

static void
test_nothing_certain (void)
{
  assert_explained ("4x2x2\nHHHH\nHHHH", "There are no numbers to go by yet.\n\n"
                                         "The first cell is never a mine.\n\n"
                                         "Reveal the framed cell.");
  assert_spoken ("2x2x1\n11\nHH",
                 "No cell is certainly safe, so you have to guess.\n\n"
                 "All guesses are about equally risky: the chance of a mine is 50%.\n"
                 "Framed: row 2, column 1.\n\n"
                 "Reveal the framed cell.\nFramed: row 2, column 1.");
  assert_explained ("3x3x3\n1HH\nHHH\nHHH",
                    "No cell is certainly safe, so you have to guess.\n\n"
                    "The framed cell is the safest: the chance of a mine is 33%.\n\n"
                    "Reveal the framed cell.");
}

static void
assert_chance (double chance, gboolean exact, const char *expected)
{
  HunchMineReviewStep step = { .verdict = HUNCH_MINE_VERDICT_FORCED_GUESS, chance, .exact = exact };
  g_autofree char *text = hunch_minehunter_describe_verdict (&step);

  g_assert_nonnull (strstr (text, expected));
}

static void
test_chances (void)
{
  assert_chance (1.0 / 6, TRUE, " 17%");
  assert_chance (1.0 / 6, FALSE, " ≈17%");
  assert_chance (0.001, TRUE, " 1%");
  assert_chance (0.999, TRUE, " 99%");
  assert_chance (1, FALSE, " 100%");
}

static void
test_odds_of_the_frontier (void)
{
  g_autoptr (HunchPosition) position = position_from_text ("4x2x2\n1HHH\nHHHH");
  g_autoptr (HunchOdds) odds = hunch_odds_new (position, NULL, NULL);
  g_autoptr (HunchFieldNotes) notes = hunch_field_notes_new (&position->size);

  hunch_field_notes_show_odds (notes, position, odds);
  g_assert_cmpint (notes->percent_elsewhere, ==, 25);
  for (guint cell = 1; cell < 8; cell++)
    {
      g_assert_cmpint (notes->cells[cell].draws_percent, ==, cell % 4 < 2);
      g_assert_cmpint (notes->cells[cell].percent, ==, cell % 4 < 2 ? 33 : 25);
    }
}

/* Reveals @cells, up to HUNCH_NO_CELL, in a game of Sweep that they finish. */
static void
assert_reviewed (const char *picture, const guint *cells, const char *headline, const char *step)
{
  g_autoptr (HunchMinehunterGame) game = game_from_picture (HUNCH_STYLE_SWEEP, picture);
  g_autoptr (HunchMineReview) review = NULL;
  g_autofree char *actual_headline = NULL;
  g_autofree char *actual_step = NULL;

  for (; *cells != HUNCH_NO_CELL; cells++)
    if (hunch_minehunter_game_get_cell (game, *cells).state != HUNCH_CELL_REVEALED)
      play_move (game, HUNCH_MINE_MOVE_REVEAL, *cells);

  review = review_game (game);
  actual_headline = hunch_minehunter_describe_review_headline (review);
  actual_step = hunch_minehunter_describe_verdict (&review->steps[review->n_steps - 1]);
  g_assert_cmpstr (actual_headline, ==, headline);
  g_assert_cmpstr (actual_step, ==, step);
}

static void
test_headlines (void)
{
  /* From the top right, this leaves a safe cell at the top left and a toss-up at the bottom. */
  const char *toss_up = ".*../..../..../..../**../..../*.../";

  const char *corner = ".*../..../..../...*/";
  /* From the top left, this uncovers a 1-1 at each edge. */
  const char *wall = "...../...../.*.*./...../....*/";

  assert_reviewed (toss_up, (guint[]){ 3, 0, 24, HUNCH_NO_CELL }, "You lost to a forced 50/50.",
                   "A forced guess: the chance of a mine was 50%.\n"
                   "No move was better: it was bad luck.");
  assert_reviewed (toss_up, (guint[]){ 3, 0, 20, HUNCH_NO_CELL },
                   "You won, surviving 1 forced guess.",
                   "A forced guess: the chance of a mine was 50%.\nNo move was better.");
  /* The safe cell could not have told the two apart, so it is no fault to toss first. */
  assert_reviewed (toss_up, (guint[]){ 3, 20, 0, HUNCH_NO_CELL },
                   "You won, surviving 1 forced guess.", "The numbers proved this move safe.");
  assert_reviewed (toss_up, (guint[]){ 3, 17, HUNCH_NO_CELL }, "Move 2 was avoidable.",
                   "The numbers proved that this move would hit a mine.\nMissed: No Room to Spare");
  assert_reviewed (
      wall, (guint[]){ 0, 24, HUNCH_NO_CELL }, "Move 2 was avoidable.",
      "A needless guess: the chance of a mine was 10%.\nEvery ticked cell was certainly safe.\n"
      "Missed: The 1-1 Pattern");
  assert_reviewed (wall, (guint[]){ 0, 20, 10, 12, 14, 19, HUNCH_NO_CELL },
                   "You won despite 1 needless guess, at move 2.",
                   "The numbers proved this move safe.");
  assert_reviewed (corner, (guint[]){ 0, 1, HUNCH_NO_CELL },
                   "You had to guess, but there was a safer cell.",
                   "A forced guess: the chance of a mine was 33%.\n"
                   "The circled cell was safer, at 8%.");
  assert_reviewed (corner, (guint[]){ 0, 15, HUNCH_NO_CELL },
                   "You lost to a forced guess, as good as any.",
                   "A forced guess: the chance of a mine was 8%.\n"
                   "No move was better: it was bad luck.");
  assert_reviewed ("..../..../..../...*/", (guint[]){ 0, HUNCH_NO_CELL }, "You won by logic alone.",
                   "The first cell is never a mine.");
}

static void
assert_figures (HunchStyle style, const char *expected)
{
  g_autoptr (HunchMinehunterGame) game = game_from_picture (style, "..../..../..../..*./");
  g_autoptr (HunchMineReview) review = NULL;
  g_autofree char *figures = NULL;

  play_move (game, HUNCH_MINE_MOVE_REVEAL, 0);
  hunch_game_give_up (HUNCH_GAME (game));
  hunch_game_set_elapsed_ms (HUNCH_GAME (game), 800);
  review = review_game (game);
  figures = hunch_minehunter_describe_review_figures (review);
  g_assert_cmpstr (figures, ==, expected);
}

static void
test_figures (void)
{
  assert_figures (HUNCH_STYLE_SWEEP, "3BV (fewest clicks): 1 of 2\n3BV per second: 1.25");
  assert_figures (HUNCH_STYLE_HUNT, "Steps walked: 0\nPoints left behind: 28");
}

/* This also prints explanations from real games for reading. */
static void
test_all_advice_has_words (void)
{
  HunchRandom random = hunch_random_from_seed (1);

  for (guint i = 0; i < 100; i++)
    {
      g_autoptr (HunchMinehunterGame) game =
          game_at_random (i % 2 ? HUNCH_STYLE_HUNT : HUNCH_STYLE_SWEEP,
                          (HunchFieldSize){ 8, 8, 13 }, FALSE, &random);

      while (!hunch_game_is_over (HUNCH_GAME (game)))
        {
          g_autoptr (HunchMineAdvice) advice = ask_coach (game);
          g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (game);
          g_autofree char *text = explain (advice, position, FALSE);

          g_test_message ("%s", text);
          g_assert_true (
              g_regex_match_simple ("\\A(([A-Z].*\\.(\\n|\\z))++\\n?){3,}\\z", text, 0, 0));
          g_assert_null (strstr (text, "column"));
          g_assert_null (strstr (text, "too long"));
          follow_advice (game, advice);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mine-sentences/one-clue", test_one_clue);
  g_test_add_func ("/mine-sentences/wrong-flag", test_wrong_flag);
  g_test_add_func ("/mine-sentences/out-of-flags", test_out_of_flags);
  g_test_add_func ("/mine-sentences/two-clues", test_two_clues);
  g_test_add_func ("/mine-sentences/group", test_group);
  g_test_add_func ("/mine-sentences/count", test_count);
  g_test_add_func ("/mine-sentences/nothing-certain", test_nothing_certain);
  g_test_add_func ("/mine-sentences/chances", test_chances);
  g_test_add_func ("/mine-sentences/odds-of-the-frontier", test_odds_of_the_frontier);
  g_test_add_func ("/mine-sentences/headlines", test_headlines);
  g_test_add_func ("/mine-sentences/figures", test_figures);
  g_test_add_func ("/mine-sentences/all-advice-has-words", test_all_advice_has_words);
  return g_test_run ();
}
