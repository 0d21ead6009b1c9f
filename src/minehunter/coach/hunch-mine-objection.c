#include "minehunter/coach/hunch-mine-objection.h"

static HunchDeduction *
prove (const HunchMineQuestion *question, const HunchOdds *odds, guint cell)
{
  g_autofree guint8 *wanted =
      g_new0 (guint8, hunch_field_size_count_cells (&question->position->size));
  HunchProofRequest request = { question->position, odds, question->flags, wanted, cell };
  g_autoptr (GPtrArray) proof = NULL;

  wanted[cell] = TRUE;
  proof = hunch_proof_find (&request, NULL);
  return hunch_deduction_ref (proof->pdata[proof->len - 1]);
}

/* Settles one cell after another the likelier way, which always leaves a layout. */
static GArray *
find_layout (const HunchMineQuestion *question, guint cell, HunchKnowledge knowledge)
{
  const HunchPosition *position = question->position;
  g_autoptr (HunchClueGrid) grid = hunch_clue_grid_new_for_position (position);
  GArray *mines = g_array_new (FALSE, FALSE, sizeof (guint));

  hunch_clue_grid_settle (grid, cell, knowledge);
  for (guint other = 0; other < hunch_field_size_count_cells (&position->size); other++)
    {
      guint clues[HUNCH_MAX_NEIGHBORS];

      if (other != cell && hunch_position_list_clues_around (position, other, clues) == 0)
        continue;

      if (hunch_clue_grid_is_unknown (grid, other))
        {
          g_autoptr (HunchOdds) odds = hunch_odds_new_for_grid (grid, NULL, NULL);

          hunch_clue_grid_settle (grid, other,
                                  odds->chances[other] > 0.5 ? HUNCH_KNOWN_MINE : HUNCH_KNOWN_SAFE);
        }
      if (grid->cells[other].knowledge == HUNCH_KNOWN_MINE && !question->flags[other])
        g_array_append_val (mines, other);
    }

  return mines;
}

HunchMineObjection *
hunch_mine_objection_new (const HunchMineQuestion *question, HunchMineMove move)
{
  HunchKnowledge wrong = move.kind == HUNCH_MINE_MOVE_FLAG ? HUNCH_KNOWN_SAFE : HUNCH_KNOWN_MINE;
  g_autoptr (HunchOdds) odds = hunch_odds_new (question->position, NULL, NULL);
  HunchKnowledge known = hunch_chance_to_knowledge (odds->chances[move.cell]);
  HunchMineObjection *self;

  if (known != HUNCH_KNOWN_NOTHING && known != wrong)
    return NULL;

  self = g_new0 (HunchMineObjection, 1);
  self->move = move;
  if (known == wrong)
    self->deduction = prove (question, odds, move.cell);
  else
    self->layout = find_layout (question, move.cell, wrong);

  return self;
}

void
hunch_mine_objection_free (HunchMineObjection *self)
{
  g_clear_pointer (&self->deduction, hunch_deduction_unref);
  g_clear_pointer (&self->layout, g_array_unref);
  g_free (self);
}
