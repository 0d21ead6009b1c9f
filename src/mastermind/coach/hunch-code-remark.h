/* One thing that the coach says, with all that the board and the notes show while it does. */

#pragma once

#include "mastermind/coach/hunch-code-conflict.h"
#include "mastermind/coach/hunch-code-step.h"
#include "mastermind/solver/hunch-code-kernel.h"
#include "mastermind/solver/hunch-code-solver.h"

G_BEGIN_DECLS

/* Where to look, a supposition, its links, how it ends, and what that proves. */
#define HUNCH_MAX_STEP_REMARKS (HUNCH_MAX_CODE_LINKS + 4)

/* Each kind that says where to look comes before those that say why. */
typedef enum
{
  /* There is a deduction to make. */
  HUNCH_CODE_REMARK_LOOK,
  /* `facts` follow by `step_kind`, perhaps only under a supposition. */
  HUNCH_CODE_REMARK_REASON,
  /* Suppose `claim`. */
  HUNCH_CODE_REMARK_SUPPOSE,
  /* What is supposed ends in `ending`; and so `facts`, its opposite, hold. */
  HUNCH_CODE_REMARK_BREAK,
  HUNCH_CODE_REMARK_OPPOSITE,

  /* The player's pegs have a `conflict`. */
  HUNCH_CODE_REMARK_LOOK_AT_PEGS,
  HUNCH_CODE_REMARK_CONFLICT,

  /* The player's mark `claim` is contradicted by the rows, or only by the possible `code`. */
  HUNCH_CODE_REMARK_LOOK_AT_MARK,
  HUNCH_CODE_REMARK_WRONG_MARK,
  HUNCH_CODE_REMARK_EARLY_MARK,

  /* All that is certain is known, and `n_codes` are left. */
  HUNCH_CODE_REMARK_CODES_LEFT,
  /* `outlook` is a good guess, and `replies` what it would find out. */
  HUNCH_CODE_REMARK_GOOD_GUESS,
} HunchCodeRemarkKind;

/* The pins that a guess can earn, fewest first, and the codes that each would leave. */
typedef struct
{
  guint n_pegs;
  guint length;
  HunchPins pins[HUNCH_MAX_REPLIES];
  guint n_codes[HUNCH_MAX_REPLIES];
  guint most_left;
} HunchCodeReplies;

/* A plain value. */
typedef struct
{
  HunchCodeRemarkKind kind;
  HunchCodeRules rules;

  /* A bit for each row that is used, and one that is contradicted (from 0, or -1). */
  guint32 lit_rows;
  int broken_row;
  /* The notes that are used; all that is being supposed; and what this remark is about. */
  HunchCodeFacts grounds;
  HunchCodeFacts supposed;
  HunchCodeFacts facts;

  /* Whether it is part of a deduction, of the kind `technique`. */
  gboolean has_technique;
  HunchCodeTechnique technique;

  /* As the kinds say. */
  HunchCodeStepKind step_kind;
  HunchCodeClaim claim;
  HunchCodeBreak ending;
  HunchCodeConflict conflict;
  HunchCode code;
  guint n_codes;
  gboolean is_last_try;
  HunchCodeOutlook outlook;
  HunchCodeReplies replies;
} HunchCodeRemark;

/* One that points at nothing yet. */
HunchCodeRemark hunch_code_remark_new (HunchCodeRemarkKind kind, const HunchCodeRules *rules);
HunchCodeRemark hunch_code_remark_for_conflict (HunchCodeRemarkKind kind,
                                                const HunchCodeRules *rules,
                                                const HunchCodeConflict *conflict);
/* Tells a step, from where to look to its conclusion. Returns how many remarks that takes. */
guint hunch_code_remarks_for_step (const HunchCodeRules *rules,
                                   const HunchCodeStep *step,
                                   HunchCodeRemark remarks[HUNCH_MAX_STEP_REMARKS]);

/* Whether it is about a mark of the player's, which `claim` then is. */
gboolean hunch_code_remark_doubts_mark (const HunchCodeRemark *self);

G_END_DECLS
