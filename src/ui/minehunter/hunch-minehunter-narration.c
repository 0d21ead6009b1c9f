#include "config.h"

#include "ui/minehunter/hunch-minehunter-narration.h"

#include "play/hunch-mine-judge.h"
#include "play/hunch-minehunter-coach.h"
#include "play/hunch-minehunter-replay.h"
#include "ui/minehunter/hunch-deduction-text.h"
#include "ui/minehunter/hunch-field-notes-text.h"
#include "ui/minehunter/hunch-minehunter-coach-text.h"

#include <glib/gi18n.h>

void
hunch_minehunter_narrate_advice (HunchCoach *coach, HunchPassage *passage)
{
  HunchMinehunterCoach *self = HUNCH_MINEHUNTER_COACH (coach);
  const HunchMineAdvice *advice = hunch_minehunter_coach_get_advice (self);
  const HunchDeduction *deduction = hunch_mine_advice_get_deduction (advice, 0);
  g_autoptr (HunchFieldNotes) notes = hunch_minehunter_coach_dup_notes (self);
  guint step = hunch_coach_get_step (coach);

  if (deduction != NULL)
    {
      passage->title = hunch_deduction_dup_name (deduction);
      passage->topic = hunch_pattern_get_id (hunch_pattern_identify (deduction));
    }

  passage->text = hunch_minehunter_describe_advice (advice, step - 1);
  passage->spoken = hunch_field_notes_speak (notes, passage->text);
  passage->next_label = step == 1 ? _ ("Why?") : _ ("Next");
}

void
hunch_minehunter_narrate_review (HunchReplay *replay, HunchPassage *passage)
{
  HunchMinehunterReplay *self = HUNCH_MINEHUNTER_REPLAY (replay);
  const HunchMineReview *review = hunch_minehunter_replay_get_review (self);
  const HunchMineReviewStep *step = hunch_minehunter_replay_get_step (self);
  g_autoptr (HunchFieldNotes) notes = hunch_minehunter_replay_dup_notes (self);

  passage->title = hunch_minehunter_describe_review_headline (review);
  passage->text = step != NULL ? hunch_minehunter_describe_verdict (step)
                               : hunch_minehunter_describe_review_figures (review);
  passage->spoken = hunch_field_notes_speak (notes, passage->text);
  if (step != NULL && step->deduction != NULL)
    passage->topic = hunch_pattern_get_id (hunch_pattern_identify (step->deduction));
}

void
hunch_minehunter_narrate_verdict (HunchJudge *judge, HunchPassage *passage)
{
  HunchMineJudge *self = HUNCH_MINE_JUDGE (judge);
  const HunchMineObjection *objection = hunch_mine_judge_get_objection (self);
  g_autoptr (HunchFieldNotes) notes = hunch_mine_judge_dup_notes (self);

  if (hunch_judge_get_verdict (judge) == HUNCH_VERDICT_SOLVED)
    return;

  passage->text = objection != NULL
                      ? hunch_minehunter_describe_objection (objection)
                      : hunch_minehunter_describe_task (hunch_mine_judge_get_example (self),
                                                        hunch_mine_judge_count_cells_to_go (self));
  passage->spoken = hunch_field_notes_speak (notes, passage->text);
}
