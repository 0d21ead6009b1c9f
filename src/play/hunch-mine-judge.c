#include "play/hunch-mine-judge.h"

#include "play/hunch-level-game.h"

struct _HunchMineJudge
{
  HunchJudge parent_instance;

  /* Of the position as it began, so that a lesson that is resumed has the same goal. */
  HunchMineAdvice *first_advice;
  HunchMineObjection *objection;
};

G_DEFINE_FINAL_TYPE (HunchMineJudge, hunch_mine_judge, HUNCH_TYPE_JUDGE)

static HunchMinehunterGame *
game_of (gpointer self)
{
  return HUNCH_MINEHUNTER_GAME (hunch_judge_get_game (self));
}

guint
hunch_mine_judge_count_cells_to_go (HunchMineJudge *self)
{
  HunchMinehunterGame *game = game_of (self);
  guint n_cells = hunch_field_size_count_cells (&hunch_minehunter_game_get_settings (game)->size);
  guint count = 0;

  for (guint cell = 0; cell < n_cells; cell++)
    count += hunch_chance_to_knowledge (self->first_advice->odds->chances[cell]) !=
                 HUNCH_KNOWN_NOTHING &&
             hunch_minehunter_game_get_cell (game, cell).state == HUNCH_CELL_COVERED;

  return count;
}

const HunchMineObjection *
hunch_mine_judge_get_objection (HunchMineJudge *self)
{
  return self->objection;
}

const HunchDeduction *
hunch_mine_judge_get_example (HunchMineJudge *self)
{
  if (hunch_judge_get_alone (HUNCH_JUDGE (self)) ||
      hunch_judge_get_verdict (HUNCH_JUDGE (self)) != HUNCH_VERDICT_NONE)
    return NULL;

  return hunch_mine_advice_get_deduction (self->first_advice, 0);
}

HunchFieldNotes *
hunch_mine_judge_dup_notes (HunchMineJudge *self)
{
  const HunchDeduction *example = hunch_mine_judge_get_example (self);
  HunchFieldNotes *notes;

  if (self->objection == NULL && example == NULL)
    return NULL;

  notes = hunch_field_notes_new (&self->first_advice->size);
  if (self->objection != NULL)
    hunch_field_notes_show_objection (notes, self->objection);
  else
    hunch_field_notes_show_deduction (notes, example, 1);

  return notes;
}

/* A step, a hint or a flag that is taken back says nothing about any cell. */
static gboolean
is_claim (const HunchMineMove *move)
{
  return move->kind == HUNCH_MINE_MOVE_REVEAL || move->kind == HUNCH_MINE_MOVE_FLAG;
}

static gboolean
hunch_mine_judge_hold_back (HunchJudge *judge, gconstpointer proposed)
{
  HunchMineJudge *self = HUNCH_MINE_JUDGE (judge);
  const HunchMineMove *move = proposed;
  g_autoptr (HunchMineQuestion) question = NULL;

  if (!is_claim (move))
    return FALSE;

  question = hunch_mine_question_new (game_of (self));
  g_clear_pointer (&self->objection, hunch_mine_objection_free);
  self->objection = hunch_mine_objection_new (question, *move);
  if (self->objection == NULL)
    return FALSE;

  hunch_judge_rule (judge, HUNCH_VERDICT_WRONG);
  return TRUE;
}

static void
hunch_mine_judge_played (HunchJudge *judge, gconstpointer played)
{
  HunchMineJudge *self = HUNCH_MINE_JUDGE (judge);
  const HunchMineMove *move = played;
  HunchGameState state = hunch_game_get_state (hunch_judge_get_game (judge));

  if (move->kind == HUNCH_MINE_MOVE_WALK || state == HUNCH_GAME_STATE_LOST)
    return;

  g_clear_pointer (&self->objection, hunch_mine_objection_free);
  if (state == HUNCH_GAME_STATE_WON || hunch_mine_judge_count_cells_to_go (self) == 0)
    hunch_judge_rule (judge, HUNCH_VERDICT_SOLVED);
  else
    hunch_judge_rule (judge, is_claim (move) ? HUNCH_VERDICT_RIGHT : HUNCH_VERDICT_NONE);
}

static void
hunch_mine_judge_constructed (GObject *object)
{
  HunchGame *game = hunch_judge_get_game (HUNCH_JUDGE (object));
  g_autoptr (HunchGame) start = hunch_level_game_new (hunch_level_game_get_level (game),
                                                      hunch_game_get_lesson_place (game).position);
  g_autoptr (HunchMineQuestion) question = hunch_mine_question_new (HUNCH_MINEHUNTER_GAME (start));

  G_OBJECT_CLASS (hunch_mine_judge_parent_class)->constructed (object);

  HUNCH_MINE_JUDGE (object)->first_advice = hunch_mine_advise (question, NULL, NULL);
}

static void
hunch_mine_judge_finalize (GObject *object)
{
  HunchMineJudge *self = HUNCH_MINE_JUDGE (object);

  g_clear_pointer (&self->objection, hunch_mine_objection_free);
  hunch_mine_advice_free (self->first_advice);

  G_OBJECT_CLASS (hunch_mine_judge_parent_class)->finalize (object);
}

static void
hunch_mine_judge_class_init (HunchMineJudgeClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = hunch_mine_judge_constructed;
  G_OBJECT_CLASS (klass)->finalize = hunch_mine_judge_finalize;
  HUNCH_JUDGE_CLASS (klass)->hold_back = hunch_mine_judge_hold_back;
  HUNCH_JUDGE_CLASS (klass)->played = hunch_mine_judge_played;
}

static void
hunch_mine_judge_init (HunchMineJudge *self)
{
}
