#include "coached-play.h"

#include "minehunter/solver/hunch-generator.h"

#include <string.h>

HunchMinehunterGame *
game_from_picture (HunchStyle style, const char *picture)
{
  guint width = (guint) strcspn (picture, "/");
  guint height = (guint) strlen (picture) / (width + 1);
  g_autofree guint8 *mines = g_new0 (guint8, (gsize) width * height);
  HunchMinehunterSettings settings = { .style = style };
  g_autoptr (HunchField) field = NULL;

  for (guint cell = 0; cell < width * height; cell++)
    mines[cell] = picture[cell + cell / width] == '*';

  field = hunch_field_new (width, height, mines);
  settings.size = *hunch_field_get_size (field);
  return hunch_minehunter_game_new_on_field (&settings, field);
}

HunchMinehunterGame *
game_at_random (HunchStyle style, HunchFieldSize size, gboolean no_guess, HunchRandom *random)
{
  HunchMinehunterSettings settings = { size, style, no_guess };
  guint first_cell = hunch_random_below (random, hunch_field_size_count_cells (&size));
  g_autoptr (HunchField) field =
      no_guess ? hunch_generate_no_guess (&size, first_cell, random, NULL, NULL)
               : hunch_field_new_random (&size, first_cell, style == HUNCH_STYLE_SWEEP, random);

  return hunch_minehunter_game_new_puzzle (&settings, field, first_cell);
}

void
play_move (HunchMinehunterGame *game, HunchMineMoveKind kind, guint cell)
{
  HunchMineResult result = hunch_minehunter_game_play (game, (HunchMineMove){ kind, cell });

  g_assert_cmpint (result, ==, HUNCH_MINE_DONE);
}

HunchMineAdvice *
ask_coach (HunchMinehunterGame *game)
{
  g_autoptr (HunchMineQuestion) question = hunch_mine_question_new (game);
  g_autoptr (GError) error = NULL;
  HunchMineAdvice *advice = hunch_mine_advise (question, NULL, &error);

  g_assert_no_error (error);
  return advice;
}

static void
act_on (HunchMinehunterGame *game, HunchMineMoveKind kind, const GArray *cells)
{
  for (guint i = 0; i < cells->len && !hunch_game_is_over (HUNCH_GAME (game)); i++)
    {
      guint cell = g_array_index (cells, guint, i);

      if (kind == HUNCH_MINE_MOVE_FLAG && i > 0 && hunch_minehunter_game_get_flags_left (game) == 0)
        return;

      /* A flood may have got there first. */
      if (hunch_minehunter_game_get_cell (game, cell).state != HUNCH_CELL_REVEALED)
        play_move (game, kind, cell);
    }
}

void
follow_advice (HunchMinehunterGame *game, const HunchMineAdvice *advice)
{
  const HunchDeduction *deduction = hunch_mine_advice_get_deduction (advice, 0);

  if (advice->cell_is_flagged && hunch_mine_advice_count_parts (advice) == 1)
    play_move (game, HUNCH_MINE_MOVE_CLEAR, advice->cell);
  else if (deduction == NULL)
    play_move (game, HUNCH_MINE_MOVE_REVEAL, advice->cell);
  else
    {
      if (advice->spare_flag != HUNCH_NO_CELL)
        play_move (game, HUNCH_MINE_MOVE_CLEAR, advice->spare_flag);
      act_on (game, HUNCH_MINE_MOVE_REVEAL, deduction->safe);
      act_on (game, HUNCH_MINE_MOVE_FLAG, deduction->mines);
    }
}

void
follow_coach_to_the_end (HunchMinehunterGame *game)
{
  while (!hunch_game_is_over (HUNCH_GAME (game)))
    {
      g_autoptr (HunchMineAdvice) advice = ask_coach (game);

      follow_advice (game, advice);
    }
}

HunchMineReview *
review_game (HunchMinehunterGame *game)
{
  g_autoptr (HunchMineTranscript) transcript = hunch_mine_transcript_new (game);
  HunchMineReview *review = hunch_mine_review_new (transcript, NULL, NULL);

  while (review->n_pending > 0)
    {
      g_autoptr (HunchMineReview) rough = review;

      review = hunch_mine_review_refine (rough, 0, NULL, NULL);
    }

  return review;
}

void
play_by_luck (HunchMinehunterGame *game, guint n_reveals, HunchRandom *random)
{
  const HunchField *field = hunch_minehunter_game_get_field (game);

  while (n_reveals > 0 && !hunch_game_is_over (HUNCH_GAME (game)))
    {
      guint cell =
          hunch_random_below (random, hunch_field_size_count_cells (hunch_field_get_size (field)));

      if (!hunch_field_has_mine (field, cell) &&
          hunch_minehunter_game_get_cell (game, cell).state != HUNCH_CELL_REVEALED)
        {
          play_move (game, HUNCH_MINE_MOVE_REVEAL, cell);
          n_reveals--;
        }
    }

  if (!hunch_game_is_over (HUNCH_GAME (game)))
    hunch_game_give_up (HUNCH_GAME (game));
}
