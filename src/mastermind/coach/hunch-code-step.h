/* One small deduction about a code, and the names of its kinds. */

#pragma once

#include "mastermind/coach/hunch-code-facts.h"

G_BEGIN_DECLS

/* Each step rules out a colour for a place or a count for a colour, or names a place. */
#define HUNCH_MAX_CODE_STEPS (2 * HUNCH_MAX_PEGS * HUNCH_MAX_COLORS)

/* Easiest first, which is the order in which they are tried. */
typedef enum
{
  HUNCH_CODE_STEP_NO_PINS,
  HUNCH_CODE_STEP_ALL_PINS,
  HUNCH_CODE_STEP_NO_BLACK,
  /* These five use no row: only one colour is left for a place, or only just enough places for a
   * colour; every peg of a colour is placed; the colours known to be in the code fill it; the
   * other colours cannot fill it. */
  HUNCH_CODE_STEP_ONLY_COLOR,
  HUNCH_CODE_STEP_ONLY_PLACE,
  HUNCH_CODE_STEP_USED_UP,
  HUNCH_CODE_STEP_CODE_FULL,
  HUNCH_CODE_STEP_LAST_COLORS,
  /* A row needs every peg that can still earn a pin; or what is known explains all its pins. */
  HUNCH_CODE_STEP_PINS_NEEDED,
  HUNCH_CODE_STEP_PINS_FOUND,
  HUNCH_CODE_STEP_BLACKS_NEEDED,
  HUNCH_CODE_STEP_BLACKS_FOUND,
  /* No other share of a row's pins among its colours adds up. */
  HUNCH_CODE_STEP_PIN_SUM,
  /* Two rows differ in one place, or in the colour of one peg. */
  HUNCH_CODE_STEP_ONE_PEG,
  HUNCH_CODE_STEP_ONE_COLOR,
  /* A row has no white pin, or none that is not explained. */
  HUNCH_CODE_STEP_NO_WHITE,
  /* The colours of some rows fill the code, or cannot; their black pins cover every place. */
  HUNCH_CODE_STEP_COUNT_FULL,
  HUNCH_CODE_STEP_COUNT_SHORT,
  HUNCH_CODE_STEP_COUNT_BLACK,
  /* Only what two rows do not share can explain the difference in their pins. */
  HUNCH_CODE_STEP_COMPARE_COLORS,
  HUNCH_CODE_STEP_COMPARE_PLACES,
  HUNCH_CODE_STEP_SUPPOSE,
} HunchCodeStepKind;

/* The kinds as a player learns them: each has a title and a lesson. */
typedef enum
{
  HUNCH_CODE_TECHNIQUE_NO_PINS,
  HUNCH_CODE_TECHNIQUE_NO_BLACK,
  HUNCH_CODE_TECHNIQUE_ALL_PINS,
  HUNCH_CODE_TECHNIQUE_ONLY_PLACE,
  HUNCH_CODE_TECHNIQUE_WHICH_COLORS,
  HUNCH_CODE_TECHNIQUE_WHICH_PLACES,
  HUNCH_CODE_TECHNIQUE_ONE_CHANGE,
  HUNCH_CODE_TECHNIQUE_COUNTING,
  HUNCH_CODE_TECHNIQUE_COMPARING,
  HUNCH_CODE_TECHNIQUE_SUPPOSE,
} HunchCodeTechnique;

#define HUNCH_N_CODE_TECHNIQUES (HUNCH_CODE_TECHNIQUE_SUPPOSE + 1)

/* How a supposition ends. */
typedef enum
{
  /* A row would earn too many or too few pins, or cannot have its pins for another reason. */
  HUNCH_CODE_BREAK_MORE_BLACK,
  HUNCH_CODE_BREAK_FEWER_BLACK,
  HUNCH_CODE_BREAK_MORE_PINS,
  HUNCH_CODE_BREAK_FEWER_PINS,
  HUNCH_CODE_BREAK_OTHER_PINS,
  /* These two name no row. The other holes cannot be filled at all; or each way to fill them
   * breaks one of the step's rows, but not always the same. */
  HUNCH_CODE_BREAK_NO_ROOM,
  HUNCH_CODE_BREAK_EVERY_CASE,
} HunchCodeBreak;

/* A longer chain of deductions under one supposition is of no use to a person. */
#define HUNCH_MAX_CODE_LINKS 12

/* A deduction that holds only as long as a supposition does. */
typedef struct
{
  HunchCodeStepKind kind;
  HunchCodeFacts facts;
  guint32 rows;
} HunchCodeLink;

typedef struct
{
  HunchCodeClaim claim;
  HunchCodeLink links[HUNCH_MAX_CODE_LINKS];
  guint n_links;
  HunchCodeBreak ending;
  /* From 0, or -1. */
  int broken_row;
} HunchCodeSupposition;

/* A plain value. Its facts follow from its rows and its grounds, and each of those is needed. */
typedef struct
{
  HunchCodeStepKind kind;
  HunchCodeFacts facts;
  /* A bit for each row. */
  guint32 rows;
  /* The earlier steps that it rests on, from 0; and their facts, with any notes that it uses. */
  guint8 earlier[HUNCH_MAX_CODE_STEPS];
  guint n_earlier;
  HunchCodeFacts grounds;
  /* For HUNCH_CODE_STEP_SUPPOSE. */
  HunchCodeSupposition supposition;
} HunchCodeStep;

/* One word that never changes, for hunch-solve and for files. */
const char *hunch_code_step_kind_get_name (HunchCodeStepKind kind);
const char *hunch_code_technique_get_name (HunchCodeTechnique technique);
gboolean hunch_code_technique_from_name (const char *name, HunchCodeTechnique *technique);

HunchCodeTechnique hunch_code_step_kind_get_technique (HunchCodeStepKind kind);

G_END_DECLS
