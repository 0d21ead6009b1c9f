#include "coached-play.h"
#include "mine-checks.h"

#define N_GAMES 1000

static void
assert_advice_sound (HunchMinehunterGame *game, const HunchMineAdvice *advice)
{
  g_autoptr (HunchMineQuestion) question = hunch_mine_question_new (game);
  const HunchField *field = hunch_minehunter_game_get_field (game);
  const double *chances = advice->odds->chances;
  double least = 1;

  assert_proof_holds (advice->deductions, question->position, field, question->flags);
  g_assert_cmpint (question->position->clues[advice->cell], ==, HUNCH_COVERED);

  for (guint cell = 0; cell < hunch_field_size_count_cells (&advice->size); cell++)
    {
      g_assert_cmpfloat (chances[cell], !=, !hunch_field_has_mine (field, cell));
      if (question->position->clues[cell] == HUNCH_COVERED)
        least = MIN (least, chances[cell]);
    }

  if (advice->kind == HUNCH_MINE_ADVICE_GUESS)
    {
      g_assert_cmpfloat (least, >, 0);
      g_assert_cmpfloat_with_epsilon (chances[advice->cell], least, 1e-8);
    }
}

/* Returns how many guesses the coach advised. */
static guint
play_checked (HunchMinehunterGame *game)
{
  guint n_guesses = 0;

  while (!hunch_game_is_over (HUNCH_GAME (game)))
    {
      g_autoptr (HunchMineAdvice) advice = ask_coach (game);

      assert_advice_sound (game, advice);
      n_guesses += advice->kind == HUNCH_MINE_ADVICE_GUESS;
      follow_advice (game, advice);
    }

  return n_guesses;
}

/* The slow suite plays the standard sizes instead of mostly small ones. */
static HunchMinehunterGame *
new_nth_game (guint nth, gboolean no_guess, HunchRandom *random)
{
  HunchFieldSize size = { 6, 6, 5 + nth % 5 };

  if (g_test_slow () || nth % 125 < HUNCH_FIELD_PRESET_CUSTOM)
    size = hunch_field_preset_get_size (nth / 2 % HUNCH_FIELD_PRESET_CUSTOM);

  return game_at_random (nth % 2 ? HUNCH_STYLE_HUNT : HUNCH_STYLE_SWEEP, size, no_guess, random);
}

static void
test_certainties_hold (void)
{
  HunchRandom random = hunch_random_from_seed (1);
  guint n_guesses = 0;

  for (guint i = 0; i < N_GAMES; i++)
    {
      g_autoptr (HunchMinehunterGame) game = new_nth_game (i, FALSE, &random);

      n_guesses += play_checked (game);
    }

  g_assert_cmpuint (n_guesses, >, N_GAMES / 2);
}

static void
test_wins_without_guessing (void)
{
  HunchRandom random = hunch_random_from_seed (2);

  for (guint i = 0; i < N_GAMES; i++)
    {
      g_autoptr (HunchMinehunterGame) game = new_nth_game (i, TRUE, &random);

      g_assert_cmpuint (play_checked (game), ==, 0);
      g_assert_cmpint (hunch_game_get_state (HUNCH_GAME (game)), ==, HUNCH_GAME_STATE_WON);
    }
}

/* Stray flags, even as many as there are mines, must not lead the coach astray or in circles. */
static void
test_wins_despite_stray_flags (void)
{
  HunchRandom random = hunch_random_from_seed (3);

  for (guint i = 0; i < 200; i++)
    {
      g_autoptr (HunchMinehunterGame) game = new_nth_game (i + 4, TRUE, &random);

      for (guint j = 0; j < i % 40; j++)
        hunch_minehunter_game_play (
            game, (HunchMineMove){ HUNCH_MINE_MOVE_FLAG, hunch_random_below (&random, 36) });

      g_assert_cmpuint (play_checked (game), ==, 0);
      g_assert_cmpint (hunch_game_get_state (HUNCH_GAME (game)), ==, HUNCH_GAME_STATE_WON);
    }
}

/* A field that differs from the game's by one mine, but not in any uncovered number. */
static HunchField *
find_twin_field (HunchMinehunterGame *game, HunchRandom *random)
{
  g_autoptr (HunchPosition) position = hunch_minehunter_game_dup_position (game);
  const HunchField *field = hunch_minehunter_game_get_field (game);
  guint n_cells = hunch_field_size_count_cells (&position->size);
  guint from = hunch_random_below (random, n_cells);
  guint to = hunch_random_below (random, n_cells);
  g_autofree guint8 *mines = g_new0 (guint8, n_cells);
  g_autoptr (HunchField) twin = NULL;

  if (!hunch_field_has_mine (field, from) || hunch_field_has_mine (field, to) ||
      position->clues[to] != HUNCH_COVERED)
    return NULL;

  for (guint cell = 0; cell < n_cells; cell++)
    mines[cell] = cell == to || (cell != from && hunch_field_has_mine (field, cell));

  twin = hunch_field_new (position->size.width, position->size.height, mines);
  for (guint cell = 0; cell < n_cells; cell++)
    if (position->clues[cell] != HUNCH_COVERED &&
        (guint) position->clues[cell] != hunch_field_get_number (twin, cell))
      return NULL;

  return g_steal_pointer (&twin);
}

static void
assert_same_array (GArray *a, GArray *b)
{
  gsize element_size = g_array_get_element_size (a);

  g_assert_cmpmem (a->data, a->len * element_size, b->data, b->len * element_size);
}

static void
assert_same_advice (const HunchMineAdvice *a, const HunchMineAdvice *b)
{
  guint n_cells = hunch_field_size_count_cells (&a->size);

  g_assert_cmpint (a->kind, ==, b->kind);
  g_assert_cmpuint (a->cell, ==, b->cell);
  g_assert_cmpmem (a->odds->chances, n_cells * sizeof (double), b->odds->chances,
                   n_cells * sizeof (double));
  g_assert_cmpuint (a->deductions->len, ==, b->deductions->len);

  for (guint part = 0; part < a->deductions->len; part++)
    {
      const HunchDeduction *first = a->deductions->pdata[part];
      const HunchDeduction *second = b->deductions->pdata[part];

      assert_same_array (first->clues, second->clues);
      assert_same_array (first->known_safe, second->known_safe);
      assert_same_array (first->known_mines, second->known_mines);
      assert_same_array (first->safe, second->safe);
      assert_same_array (first->mines, second->mines);
    }
}

static void
test_knows_no_secrets (void)
{
  HunchRandom random = hunch_random_from_seed (4);

  for (guint n_compared = 0; n_compared < N_GAMES;)
    {
      g_autoptr (HunchMinehunterGame) game =
          game_at_random (HUNCH_STYLE_SWEEP, (HunchFieldSize){ 7, 7, 12 }, FALSE, &random);
      g_autoptr (HunchMineAdvice) advice = ask_coach (game);
      g_autoptr (HunchMinehunterGame) other = NULL;
      g_autoptr (HunchMineAdvice) other_advice = NULL;
      g_autoptr (HunchField) twin = NULL;

      for (guint i = 0; i < 100 && twin == NULL; i++)
        twin = find_twin_field (game, &random);
      if (twin == NULL)
        continue;

      other = hunch_minehunter_game_new_puzzle (hunch_minehunter_game_get_settings (game), twin,
                                                hunch_minehunter_game_get_first_cell (game));
      other_advice = ask_coach (other);
      assert_same_advice (advice, other_advice);
      n_compared++;
    }
}

static void
assert_advice (HunchMinehunterGame *game, HunchMineAdviceKind kind, guint cell, guint n_parts)
{
  g_autoptr (HunchMineAdvice) advice = ask_coach (game);

  g_assert_cmpint (advice->kind, ==, kind);
  g_assert_cmpuint (advice->cell, ==, cell);
  g_assert_cmpuint (hunch_mine_advice_count_parts (advice), ==, n_parts);
}

static void
test_order_of_advice (void)
{
  g_autoptr (HunchMinehunterGame) game =
      game_from_picture (HUNCH_STYLE_HUNT, "..../.*../..../...*/");
  const guint corner[] = { 0, 1, 4 };

  assert_advice (game, HUNCH_MINE_ADVICE_FIRST_MOVE, 0, 1);
  for (guint i = 0; i < G_N_ELEMENTS (corner); i++)
    play_move (game, HUNCH_MINE_MOVE_REVEAL, corner[i]);

  /* The mine comes first until it is flagged. */
  assert_advice (game, HUNCH_MINE_ADVICE_DEDUCTION, 2, 2);
  play_move (game, HUNCH_MINE_MOVE_FLAG, 5);
  assert_advice (game, HUNCH_MINE_ADVICE_DEDUCTION, 2, 1);

  hunch_minehunter_game_walk_to (game, 12);
  assert_advice (game, HUNCH_MINE_ADVICE_DEDUCTION, 8, 1);

  play_move (game, HUNCH_MINE_MOVE_FLAG, 6);
  assert_advice (game, HUNCH_MINE_ADVICE_WRONG_FLAG, 6, 1);
  play_move (game, HUNCH_MINE_MOVE_CLEAR, 6);

  for (guint cell = 2; cell < 15; cell++)
    if (cell != 4 && cell != 5)
      play_move (game, HUNCH_MINE_MOVE_REVEAL, cell);
  assert_advice (game, HUNCH_MINE_ADVICE_PLANT_FLAGS, 15, 1);
}

static void
test_tangled_field (void)
{
  HunchRandom random = hunch_random_from_seed (5);
  g_autoptr (HunchField) field =
      hunch_field_new_random (&(HunchFieldSize){ 40, 40, 500 }, HUNCH_NO_CELL, FALSE, &random);
  g_autoptr (HunchPosition) position = position_tangled (field);
  g_autofree guint8 *flags = g_new0 (guint8, (gsize) 40 * 40);
  HunchMineQuestion question = { position, flags };
  g_autoptr (HunchMineAdvice) advice = hunch_mine_advise (&question, NULL, NULL);

  g_assert_false (advice->odds->exact);
  g_assert_cmpint (advice->kind, ==, HUNCH_MINE_ADVICE_DEDUCTION);
  assert_proof_holds (advice->deductions, position, field, NULL);
}

static void
test_cancelled (void)
{
  g_autoptr (HunchMinehunterGame) game =
      game_from_picture (HUNCH_STYLE_HUNT, "..../.*../..../..../");
  g_autoptr (HunchMineQuestion) question = hunch_mine_question_new (game);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (hunch_mine_advise (question, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mine-coach/certainties-hold", test_certainties_hold);
  g_test_add_func ("/mine-coach/wins-without-guessing", test_wins_without_guessing);
  g_test_add_func ("/mine-coach/wins-despite-stray-flags", test_wins_despite_stray_flags);
  g_test_add_func ("/mine-coach/knows-no-secrets", test_knows_no_secrets);
  g_test_add_func ("/mine-coach/order-of-advice", test_order_of_advice);
  g_test_add_func ("/mine-coach/tangled-field", test_tangled_field);
  g_test_add_func ("/mine-coach/cancelled", test_cancelled);
  return g_test_run ();
}
