#include "play/hunch-peg-judge.h"

#include "mastermind/coach/hunch-code-reasoner.h"
#include "mastermind/rules/hunch-mastermind-game.h"

struct _HunchPegJudge
{
  HunchJudge parent_instance;

  gboolean has_example;
  HunchCodeRemark example;
  HunchCodeRemark objection;
  HunchCode wrong_guess;
};

G_DEFINE_FINAL_TYPE (HunchPegJudge, hunch_peg_judge, HUNCH_TYPE_JUDGE)

static HunchMastermindGame *
game_of (gpointer self)
{
  return HUNCH_MASTERMIND_GAME (hunch_judge_get_game (self));
}

/* Notes down the steps that lead up to the lesson's own, which becomes the example. */
static void
set_example_up (HunchPegJudge *self)
{
  g_autofree HunchTurnHistory *history = hunch_mastermind_game_dup_history (game_of (self));
  const HunchCodeRules *rules = &history->settings.rules;
  g_autoptr (HunchCodeReasoner) reasoner =
      hunch_code_reasoner_new (rules, history->turns, history->n_given, NULL);
  static const HunchCodeNotes empty;
  HunchCodeNotes notes = empty;
  HunchCodeStep step;

  while (!self->has_example && hunch_code_reasoner_next (reasoner, &step))
    {
      HunchCodeRemark remarks[HUNCH_MAX_STEP_REMARKS];
      guint n_remarks = hunch_code_remarks_for_step (rules, &step, remarks);

      /* A supposition is shown where it breaks, so that it is not taken for the truth. */
      self->example = remarks[step.kind == HUNCH_CODE_STEP_SUPPOSE ? n_remarks - 2 : 1];
      self->has_example = g_str_equal (hunch_code_technique_get_name (self->example.technique),
                                       hunch_judge_get_topic (HUNCH_JUDGE (self)));
      if (!self->has_example)
        hunch_code_facts_write_notes (&step.facts, rules, &notes);
    }

  /* A lesson that is resumed keeps the player's own notes. */
  if (memcmp (&hunch_mastermind_game_get_draft (game_of (self))->notes, &empty, sizeof empty) == 0)
    hunch_mastermind_game_set_notes (game_of (self), &notes);
}

/* The board and the notes show the verdict, and they follow the game. */
static void
show_verdict (HunchJudge *judge, HunchVerdict verdict)
{
  HunchGame *game = hunch_judge_get_game (judge);

  hunch_judge_rule (judge, verdict);
  hunch_game_commit (game, hunch_game_get_state (game));
}

static gboolean
hunch_peg_judge_hold_back (HunchJudge *judge, gconstpointer guess)
{
  HunchPegJudge *self = HUNCH_PEG_JUDGE (judge);
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game_of (self))->rules;
  guint n_turns;
  const HunchTurn *turns = hunch_mastermind_game_get_turns (game_of (self), &n_turns);
  HunchCodeConflict conflict = hunch_code_find_conflict (rules, turns, n_turns, guess);

  /* Where several codes fit, whichever the player has found is as good as the one that was hidden.
   */
  if (conflict.kind == HUNCH_CODE_CONFLICT_NONE)
    {
      hunch_mastermind_game_change_secret (game_of (self), guess);
      return FALSE;
    }

  self->objection = hunch_code_remark_for_conflict (HUNCH_CODE_REMARK_CONFLICT, rules, &conflict);
  /* What the example has proven stays in the notes. */
  if (self->has_example && self->example.kind == HUNCH_CODE_REMARK_REASON)
    self->objection.facts = self->example.facts;
  self->wrong_guess = *(const HunchCode *) guess;
  show_verdict (judge, HUNCH_VERDICT_WRONG);
  return TRUE;
}

static void
hunch_peg_judge_played (HunchJudge *judge, gconstpointer data)
{
  const HunchPegMove *move = data;
  const HunchCodeRules *rules = &hunch_mastermind_game_get_settings (game_of (judge))->rules;

  if (move->kind == HUNCH_PEG_MOVE_TURN)
    hunch_judge_rule (judge, HUNCH_VERDICT_SOLVED);
  else if (hunch_judge_get_verdict (judge) == HUNCH_VERDICT_WRONG &&
           !hunch_code_equal (rules, &HUNCH_PEG_JUDGE (judge)->wrong_guess,
                              &hunch_mastermind_game_get_draft (game_of (judge))->row))
    show_verdict (judge, HUNCH_VERDICT_NONE);
}

const HunchCodeRemark *
hunch_peg_judge_get_remark (HunchPegJudge *self)
{
  HunchVerdict verdict = hunch_judge_get_verdict (HUNCH_JUDGE (self));

  if (verdict == HUNCH_VERDICT_WRONG)
    return &self->objection;

  return self->has_example && verdict != HUNCH_VERDICT_SOLVED ? &self->example : NULL;
}

static void
hunch_peg_judge_constructed (GObject *object)
{
  G_OBJECT_CLASS (hunch_peg_judge_parent_class)->constructed (object);

  if (!hunch_judge_get_alone (HUNCH_JUDGE (object)))
    set_example_up (HUNCH_PEG_JUDGE (object));
}

static void
hunch_peg_judge_class_init (HunchPegJudgeClass *klass)
{
  G_OBJECT_CLASS (klass)->constructed = hunch_peg_judge_constructed;
  HUNCH_JUDGE_CLASS (klass)->hold_back = hunch_peg_judge_hold_back;
  HUNCH_JUDGE_CLASS (klass)->played = hunch_peg_judge_played;
}

static void
hunch_peg_judge_init (HunchPegJudge *self)
{
}
