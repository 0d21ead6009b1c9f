#include "mastermind/coach/hunch-code-coach.h"

#include "mastermind/coach/hunch-code-reasoner.h"
#include "mastermind/solver/hunch-code-planner.h"
#include "mastermind/solver/hunch-code-work.h"

/* Whether the mark that @remark claims is of its kind: wrong, or made too early. */
static gboolean
doubt_mark (const HunchCodeClues *clues, const HunchCodeNotes *notes, HunchCodeRemark *remark)
{
  static const HunchCodeFacts impossible;
  HunchCodeClaim *claim = &remark->claim;
  HunchCodeFacts none = hunch_code_facts_none (&clues->rules);
  HunchCodeFacts marked =
      hunch_code_facts_from_mark (&clues->rules, notes, claim->peg, claim->color);

  claim->is_there = hunch_code_notes_get_mark (notes, claim->peg, claim->color) == HUNCH_MARK_YES;
  if (hunch_code_facts_equal (&marked, &none))
    return FALSE;
  if (remark->kind == HUNCH_CODE_REMARK_EARLY_MARK)
    return !hunch_code_clues_prove (clues, clues->all_rows, &none, &marked, &remark->code);
  if (hunch_code_clues_allow (clues, clues->all_rows, &marked, NULL))
    return FALSE;

  remark->lit_rows = hunch_code_clues_get_needed (clues, clues->all_rows, &marked, &impossible);
  return TRUE;
}

static gboolean
coach_marks (const HunchTurnHistory *history, HunchCodeRemarkKind kind, HunchCodeCoaching *coaching)
{
  const HunchCodeRules *rules = &history->settings.rules;
  HunchCodeRemark remark = hunch_code_remark_new (kind, rules);
  HunchCodeClues clues;

  hunch_code_clues_init (&clues, rules, history->turns, history->n_turns);
  for (guint color = 0; color < rules->n_colors; color++)
    for (guint peg = 0; peg <= rules->n_pegs; peg++)
      {
        remark.claim = (HunchCodeClaim){ peg < rules->n_pegs ? peg : HUNCH_ANY_PEG, color };
        if (!doubt_mark (&clues, &coaching->notes, &remark))
          continue;

        coaching->remarks[0] = coaching->remarks[1] = remark;
        coaching->remarks[0].kind = HUNCH_CODE_REMARK_LOOK_AT_MARK;
        coaching->n_remarks = 2;
        hunch_code_notes_set_mark (&coaching->notes, rules, remark.claim.peg, color,
                                   HUNCH_MARK_NONE);
        return TRUE;
      }

  return FALSE;
}

static gboolean
coach_step (const HunchTurnHistory *history, HunchCodeCoaching *coaching)
{
  const HunchCodeRules *rules = &history->settings.rules;
  g_autoptr (HunchCodeReasoner) reasoner =
      hunch_code_reasoner_new (rules, history->turns, history->n_turns, &coaching->notes);
  HunchCodeStep step;

  if (!hunch_code_reasoner_next (reasoner, &step))
    return FALSE;

  coaching->n_remarks = hunch_code_remarks_for_step (rules, &step, coaching->remarks);
  hunch_code_facts_write_notes (&step.facts, rules, &coaching->notes);
  return TRUE;
}

static HunchCodeReplies
list_replies (const HunchCodePosition *position, const HunchCode *guess)
{
  HunchCodeReplies replies = { position->rules.n_pegs };
  guint sizes[HUNCH_MAX_REPLIES];

  hunch_code_position_tally (position, guess, sizes);
  for (guint n_pins = 0; n_pins <= replies.n_pegs; n_pins++)
    for (guint black = 0; black <= n_pins; black++)
      {
        HunchPins pins = { black, n_pins - black };
        guint size = sizes[hunch_reply_from_pins (pins)];

        if (size == 0)
          continue;

        replies.pins[replies.length] = pins;
        replies.n_codes[replies.length++] = size;
        replies.most_left = MAX (replies.most_left, size);
      }

  return replies;
}

static gboolean
coach_guess (const HunchTurnHistory *history,
             const HunchCodeMonitor *monitor,
             HunchCodeCoaching *coaching,
             GError **error)
{
  const HunchCodeRules *rules = &history->settings.rules;
  g_autoptr (HunchCodePosition) position =
      hunch_code_position_new (rules, history->turns, history->n_turns, error);
  HunchCodeRemark remark = hunch_code_remark_new (HUNCH_CODE_REMARK_CODES_LEFT, rules);

  if (position == NULL ||
      !hunch_code_plan (position, history->settings.n_tries - history->n_turns,
                        HUNCH_CODE_PLAN_ADVICE, monitor, &remark.outlook, NULL, NULL, error))
    return FALSE;

  remark.n_codes = position->secrets->len;
  remark.is_last_try = history->n_turns + 1 == history->settings.n_tries;
  remark.replies = list_replies (position, &remark.outlook.guess);
  coaching->remarks[0] = coaching->remarks[1] = remark;
  coaching->remarks[1].kind = HUNCH_CODE_REMARK_GOOD_GUESS;
  coaching->n_remarks = 2;
  return TRUE;
}

gboolean
hunch_code_coach (const HunchTurnHistory *history,
                  const HunchCodeNotes *notes,
                  const HunchCodeMonitor *monitor,
                  HunchCodeCoaching *coaching,
                  GError **error)
{
  coaching->notes = *notes;

  return coach_marks (history, HUNCH_CODE_REMARK_WRONG_MARK, coaching) ||
         coach_marks (history, HUNCH_CODE_REMARK_EARLY_MARK, coaching) ||
         coach_step (history, coaching) || coach_guess (history, monitor, coaching, error);
}

gboolean
hunch_code_play_best (HunchTurnHistory *history,
                      const HunchCode *secret,
                      const HunchCodeMonitor *monitor,
                      GError **error)
{
  const HunchCodeRules *rules = &history->settings.rules;
  HunchPins pins = { 0 };

  for (history->n_turns = history->n_given;
       history->n_turns < history->settings.n_tries && pins.black < rules->n_pegs;
       history->n_turns++)
    {
      HunchCodeAdvice advice;
      HunchCodeStage silent;

      if (!hunch_code_advise (rules, history->turns, history->n_turns,
                              history->settings.n_tries - history->n_turns,
                              hunch_code_stage_init (&silent, monitor, 0, 0), &advice, error))
        return FALSE;

      pins = hunch_code_score (rules, secret, &advice.best.guess);
      history->turns[history->n_turns] = (HunchTurn){ advice.best.guess, pins };
    }

  return TRUE;
}
