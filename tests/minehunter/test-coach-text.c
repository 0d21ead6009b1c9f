#include "coached-play.h"
#include "mine-checks.h"

#include "ui/minehunter/hunch-minehunter-coach-text.h"

#include <string.h>

static char *
explain (const HunchMineAdvice *advice, guint part)
{
  g_autofree char *where = hunch_minehunter_explain_where (advice, part);
  g_autofree char *why = hunch_minehunter_explain_why (advice, part);
  g_autofree char *move = hunch_minehunter_explain_move (advice, part);

  return g_strjoin ("\n\n", where, why, move, NULL);
}

/* In @text, "F" is a flag. */
static void
assert_explained (const char *text, const char *expected)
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
  explanation = explain (advice, 0);
  g_assert_cmpstr (explanation, ==, expected);
}

static void
test_one_clue (void)
{
  assert_explained ("6x1x3\nH2HHHH", "Look at the 2 in row 1, column 2.\n\n"
                                     "This 2 touches only two covered cells, so both are mines.\n\n"
                                     "Flag row 1, column 1.\nFlag row 1, column 3.");
  assert_explained ("6x1x2\n1H1HHH",
                    "Look at the 1 in row 1, column 1.\n\n"
                    "This 1 touches only one covered cell, so that cell is a mine.\n\n"
                    "Flag row 1, column 2.\nThe next step builds on this.");
  assert_explained ("6x1x2\n1F1HHH", "Look at the 1 in row 1, column 3.\n\n"
                                     "This 1 already has its mine, in row 1, column 2, so every "
                                     "other cell around it is safe.\n\n"
                                     "Reveal row 1, column 4.");
}

static void
test_wrong_flag (void)
{
  assert_explained ("4x2x1\n0HHH\nHFHH",
                    "One of your flags is wrong.\nLook at the 0 in row 1, column 1.\n\n"
                    "A 0 touches no mines, so every cell around it is safe.\n\n"
                    "Take the flag off row 2, column 2.");
}

static void
test_out_of_flags (void)
{
  assert_explained ("5x1x2\n1HFFH",
                    "Look at the 1 in row 1, column 1.\n\n"
                    "This 1 touches only one covered cell, so that cell is a mine.\n\n"
                    "You are out of flags, so take back the most doubtful, in row 1, column 3.\n"
                    "Flag row 1, column 2.");
}

static void
test_two_clues (void)
{
  assert_explained (
      "5x3x4\n11HHH\nHHHHH\nHHHHH",
      "Look at the 1 in row 1, column 1 and the 1 in row 1, column 2.\n\n"
      "The 1 in row 1, column 1 needs 1 mine.\nThe 1 in row 1, column 2 needs 1 mine.\n"
      "The first can only get that from cells they share.\n"
      "The shared cells then give the second all it needs, "
      "so its other cells are safe.\n\n"
      "Reveal row 1, column 3.\nReveal row 2, column 3.");
  assert_explained (
      "6x3x6\nH13HHH\nHHHHHH\nHHHHHH",
      "Look at the 3 in row 1, column 3 and the 1 in row 1, column 2.\n\n"
      "The 3 in row 1, column 3 needs 3 mines.\nThe 1 in row 1, column 2 needs 1 mine.\n"
      "The cells they share can hold only 1 mine, "
      "so the other cells of the first must be mines.\n"
      "The shared cells then give the second all it needs, "
      "so its other cells are safe.\n\n"
      "Flag row 1, column 4.\nFlag row 2, column 4.\n"
      "Reveal row 1, column 1.\nReveal row 2, column 1.");
}

static void
test_group (void)
{
  assert_explained (
      "7x4x10\nH4H2H4H\nHHHHHHH\nHHHHHHH\nHHHHHHH",
      "Look at the 3 highlighted numbers, from row 1, column 2 to row 1, column 6.\n\n"
      "Suppose row 2, column 4 were a mine.\n"
      "But then the 4 in row 1, column 2 and the 4 in row 1, column 6 could not both "
      "get their mines without giving too many to the 2 in row 1, column 4.\n\n"
      "Reveal row 2, column 4.");
}

static void
test_count (void)
{
  assert_explained (
      "5x2x1\n1HHHH\nHHHHH",
      "Count the mines that are left.\nLook at the 1 in row 1, column 1.\n\n"
      "There is 1 mine left to find.\n"
      "That many must lie next to a highlighted number, so the cells elsewhere are safe.\n\n"
      "Reveal the 6 safe cells, starting at row 1, column 3.");
  assert_explained ("4x1x3\n1FHH", "Count the mines that are left.\n\n"
                                   "There are 2 mines left to find.\n"
                                   "Only that many cells are left, so there is a mine in each.\n\n"
                                   "Flag row 1, column 3.\nFlag row 1, column 4.");
}

static void
test_nothing_certain (void)
{
  assert_explained ("4x2x2\nHHHH\nHHHH", "There are no numbers to go by yet.\n\n"
                                         "The first cell is never a mine.\n\n"
                                         "Reveal row 1, column 1.");
  assert_explained ("2x2x1\n11\nHH",
                    "No cell is certainly safe, so you have to guess.\n\n"
                    "Safest cell: row 2, column 1, where the chance of a mine is 50%.\n\n"
                    "Reveal row 2, column 1.");
}

static void
assert_chance (double chance, gboolean exact, const char *expected)
{
  g_autofree char *text = hunch_minehunter_format_chance (chance, exact);

  g_assert_cmpstr (text, ==, expected);
}

static void
test_chances (void)
{
  assert_chance (1.0 / 6, TRUE, "17%");
  assert_chance (1.0 / 6, FALSE, "≈17%");
  assert_chance (0.001, TRUE, "1%");
  assert_chance (0.999, TRUE, "99%");
  assert_chance (0, FALSE, "0%");
  assert_chance (1, FALSE, "100%");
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
    play_move (game, HUNCH_MINE_MOVE_REVEAL, *cells);

  review = review_game (game);
  actual_headline = hunch_minehunter_describe_review_headline (review);
  actual_step = hunch_minehunter_describe_review_step (review, review->n_steps - 1);
  g_assert_cmpstr (actual_headline, ==, headline);
  actual_step[MIN (strlen (actual_step), strlen (step))] = '\0';
  g_assert_cmpstr (actual_step, ==, step);
}

static void
test_headlines (void)
{
  /* From the top right, this leaves a safe cell at the top left and a toss-up at the bottom. */
  const char *toss_up = ".*../..../..../..../**../..../*.../";

  assert_reviewed (toss_up, (guint[]){ 3, 0, 24, HUNCH_NO_CELL }, "You lost to a forced 50/50.",
                   "Move 3: row 7, column 1.\nIt hit a mine.\n"
                   "A forced guess: the chance of a mine was 50%.\nIt was as safe as any.");
  assert_reviewed (toss_up, (guint[]){ 3, 0, 20, HUNCH_NO_CELL },
                   "You won, surviving 1 forced guess.", "Move 3: row 6, column 1.\nA forced");
  assert_reviewed (toss_up, (guint[]){ 3, 20, 0, HUNCH_NO_CELL },
                   "You won despite 1 needless guess, at move 2.",
                   "Move 3: row 1, column 1.\nThe numbers proved this move safe.");
  assert_reviewed (toss_up, (guint[]){ 3, 24, HUNCH_NO_CELL }, "Move 2 was avoidable.",
                   "Move 2: row 7, column 1.\nIt hit a mine.\n"
                   "A needless guess: the chance of a mine was 50%.\n"
                   "Row 1, column 1 was certainly safe.\nLook at the 1 in");
  assert_reviewed (toss_up, (guint[]){ 3, 17, HUNCH_NO_CELL }, "Move 2 was avoidable.",
                   "Move 2: row 5, column 2.\nIt hit a mine.\n"
                   "Row 5, column 2 was certainly a mine.\nLook at the 2 in");
  assert_reviewed (".*../..../..../...*/", (guint[]){ 0, 1, HUNCH_NO_CELL },
                   "You had to guess, but there was a safer cell.",
                   "Move 2: row 1, column 2.\nIt hit a mine.\n"
                   "A forced guess: the chance of a mine was 33%.\n"
                   "Safest cell: row 1, column 3, where the chance of a mine is 8%.");
  assert_reviewed (".*../..../..../...*/", (guint[]){ 0, 15, HUNCH_NO_CELL },
                   "You lost to a forced guess, as safe as any.", "Move 2");
  assert_reviewed ("..../..../..../...*/", (guint[]){ 0, HUNCH_NO_CELL }, "You won by logic alone.",
                   "Move 1: row 1, column 1.\nThe first cell is never a mine.");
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
          g_autofree char *text = explain (advice, hunch_mine_advice_count_parts (advice) - 1);

          g_test_message ("%s", text);
          g_assert_true (
              g_regex_match_simple ("\\A(([A-Z].*\\.(\\n|\\z))+\\n?){3}\\z", text, 0, 0));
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
  g_test_add_func ("/mine-sentences/headlines", test_headlines);
  g_test_add_func ("/mine-sentences/figures", test_figures);
  g_test_add_func ("/mine-sentences/all-advice-has-words", test_all_advice_has_words);
  return g_test_run ();
}
