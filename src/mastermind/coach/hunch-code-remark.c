#include "mastermind/coach/hunch-code-remark.h"

HunchCodeRemark
hunch_code_remark_new (HunchCodeRemarkKind kind, const HunchCodeRules *rules)
{
  HunchCodeFacts none = hunch_code_facts_none (rules);

  return (HunchCodeRemark){
    kind, *rules, .broken_row = -1, .grounds = none, .supposed = none, .facts = none
  };
}

HunchCodeRemark
hunch_code_remark_for_conflict (HunchCodeRemarkKind kind,
                                const HunchCodeRules *rules,
                                const HunchCodeConflict *conflict)
{
  HunchCodeRemark remark = hunch_code_remark_new (kind, rules);

  remark.conflict = *conflict;
  remark.broken_row = conflict->row;
  return remark;
}

/* Goes on from @remark. Returns how many remarks it has added. */
static guint
play_out (const HunchCodeStep *step, HunchCodeRemark remark, HunchCodeRemark *remarks)
{
  const HunchCodeSupposition *supposition = &step->supposition;
  guint length = 0;

  remark.kind = HUNCH_CODE_REMARK_SUPPOSE;
  remark.claim = supposition->claim;
  remark.facts = remark.supposed = hunch_code_facts_from_claim (&remark.rules, remark.claim);
  remarks[length++] = remark;

  for (guint i = 0; i < supposition->n_links; i++)
    {
      const HunchCodeLink *link = &supposition->links[i];

      remark.kind = HUNCH_CODE_REMARK_REASON;
      remark.step_kind = link->kind;
      remark.lit_rows = link->rows;
      remark.facts = link->facts;
      hunch_code_facts_add (&remark.supposed, &link->facts);
      remarks[length++] = remark;
    }

  remark.kind = HUNCH_CODE_REMARK_BREAK;
  remark.ending = supposition->ending;
  remark.broken_row = supposition->broken_row;
  remark.lit_rows = step->rows;
  remark.facts = hunch_code_facts_none (&remark.rules);
  remarks[length++] = remark;

  remark.kind = HUNCH_CODE_REMARK_OPPOSITE;
  remark.supposed = remark.facts;
  remark.facts = step->facts;
  remark.broken_row = -1;
  remarks[length++] = remark;

  return length;
}

guint
hunch_code_remarks_for_step (const HunchCodeRules *rules,
                             const HunchCodeStep *step,
                             HunchCodeRemark remarks[HUNCH_MAX_STEP_REMARKS])
{
  HunchCodeRemark look = hunch_code_remark_new (HUNCH_CODE_REMARK_LOOK, rules);

  look.lit_rows = step->rows;
  look.grounds = step->grounds;
  look.step_kind = step->kind;
  look.has_technique = TRUE;
  look.technique = hunch_code_step_kind_get_technique (step->kind);
  remarks[0] = look;

  if (step->kind == HUNCH_CODE_STEP_SUPPOSE)
    return 1 + play_out (step, look, &remarks[1]);

  remarks[1] = look;
  remarks[1].kind = HUNCH_CODE_REMARK_REASON;
  remarks[1].facts = step->facts;
  return 2;
}

gboolean
hunch_code_remark_doubts_mark (const HunchCodeRemark *self)
{
  return self->kind >= HUNCH_CODE_REMARK_LOOK_AT_MARK && self->kind <= HUNCH_CODE_REMARK_EARLY_MARK;
}
