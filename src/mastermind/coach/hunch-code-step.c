#include "mastermind/coach/hunch-code-step.h"

static const struct
{
  const char *name;
  HunchCodeTechnique technique;
} kinds[] = {
  [HUNCH_CODE_STEP_NO_PINS] = { "no-pins", HUNCH_CODE_TECHNIQUE_NO_PINS },
  [HUNCH_CODE_STEP_ALL_PINS] = { "all-pins", HUNCH_CODE_TECHNIQUE_ALL_PINS },
  [HUNCH_CODE_STEP_NO_BLACK] = { "no-black", HUNCH_CODE_TECHNIQUE_NO_BLACK },
  [HUNCH_CODE_STEP_ONLY_COLOR] = { "only-color", HUNCH_CODE_TECHNIQUE_ONLY_PLACE },
  [HUNCH_CODE_STEP_ONLY_PLACE] = { "only-place", HUNCH_CODE_TECHNIQUE_ONLY_PLACE },
  [HUNCH_CODE_STEP_USED_UP] = { "used-up", HUNCH_CODE_TECHNIQUE_ONLY_PLACE },
  [HUNCH_CODE_STEP_CODE_FULL] = { "code-full", HUNCH_CODE_TECHNIQUE_COUNTING },
  [HUNCH_CODE_STEP_LAST_COLORS] = { "last-colors", HUNCH_CODE_TECHNIQUE_COUNTING },
  [HUNCH_CODE_STEP_PINS_NEEDED] = { "pins-needed", HUNCH_CODE_TECHNIQUE_WHICH_COLORS },
  [HUNCH_CODE_STEP_PINS_FOUND] = { "pins-found", HUNCH_CODE_TECHNIQUE_WHICH_COLORS },
  [HUNCH_CODE_STEP_BLACKS_NEEDED] = { "blacks-needed", HUNCH_CODE_TECHNIQUE_WHICH_PLACES },
  [HUNCH_CODE_STEP_BLACKS_FOUND] = { "blacks-found", HUNCH_CODE_TECHNIQUE_WHICH_PLACES },
  [HUNCH_CODE_STEP_PIN_SUM] = { "pin-sum", HUNCH_CODE_TECHNIQUE_WHICH_COLORS },
  [HUNCH_CODE_STEP_ONE_PEG] = { "one-peg", HUNCH_CODE_TECHNIQUE_ONE_CHANGE },
  [HUNCH_CODE_STEP_ONE_COLOR] = { "one-color", HUNCH_CODE_TECHNIQUE_ONE_CHANGE },
  [HUNCH_CODE_STEP_NO_WHITE] = { "no-white", HUNCH_CODE_TECHNIQUE_WHICH_PLACES },
  [HUNCH_CODE_STEP_COUNT_FULL] = { "count-full", HUNCH_CODE_TECHNIQUE_COUNTING },
  [HUNCH_CODE_STEP_COUNT_SHORT] = { "count-short", HUNCH_CODE_TECHNIQUE_COUNTING },
  [HUNCH_CODE_STEP_COUNT_BLACK] = { "count-black", HUNCH_CODE_TECHNIQUE_COUNTING },
  [HUNCH_CODE_STEP_COMPARE_COLORS] = { "compare-colors", HUNCH_CODE_TECHNIQUE_COMPARING },
  [HUNCH_CODE_STEP_COMPARE_PLACES] = { "compare-places", HUNCH_CODE_TECHNIQUE_COMPARING },
  [HUNCH_CODE_STEP_SUPPOSE] = { "suppose", HUNCH_CODE_TECHNIQUE_SUPPOSE },
};

static const char *const technique_names[HUNCH_N_CODE_TECHNIQUES] = {
  [HUNCH_CODE_TECHNIQUE_NO_PINS] = "no-pins",
  [HUNCH_CODE_TECHNIQUE_NO_BLACK] = "no-black",
  [HUNCH_CODE_TECHNIQUE_ALL_PINS] = "all-pins",
  [HUNCH_CODE_TECHNIQUE_ONLY_PLACE] = "only-place",
  [HUNCH_CODE_TECHNIQUE_WHICH_COLORS] = "which-colors",
  [HUNCH_CODE_TECHNIQUE_WHICH_PLACES] = "which-places",
  [HUNCH_CODE_TECHNIQUE_ONE_CHANGE] = "one-change",
  [HUNCH_CODE_TECHNIQUE_COUNTING] = "counting",
  [HUNCH_CODE_TECHNIQUE_COMPARING] = "comparing",
  [HUNCH_CODE_TECHNIQUE_SUPPOSE] = "suppose",
};

const char *
hunch_code_step_kind_get_name (HunchCodeStepKind kind)
{
  return kinds[kind].name;
}

HunchCodeTechnique
hunch_code_step_kind_get_technique (HunchCodeStepKind kind)
{
  return kinds[kind].technique;
}

const char *
hunch_code_technique_get_name (HunchCodeTechnique technique)
{
  return technique_names[technique];
}

gboolean
hunch_code_technique_from_name (const char *name, HunchCodeTechnique *technique)
{
  for (*technique = 0; *technique < HUNCH_N_CODE_TECHNIQUES; ++*technique)
    if (g_strcmp0 (name, technique_names[*technique]) == 0)
      return TRUE;

  return FALSE;
}
