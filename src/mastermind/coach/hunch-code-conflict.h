/* Why a guess, whole or half built, cannot be the secret. */

#pragma once

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

typedef enum
{
  HUNCH_CODE_CONFLICT_NONE,
  /* It repeats a colour, and the secret does not. */
  HUNCH_CODE_CONFLICT_REPEAT,
  /* It fits each row alone, but together they rule out `color` at `peg`; or else its pegs. */
  HUNCH_CODE_CONFLICT_RULED_OUT,
  HUNCH_CODE_CONFLICT_SEVERAL_ROWS,
  /* The rest name a row. Were the draft the secret, that row would have earned… */
  /* …at least, or at most, `count` black pins; */
  HUNCH_CODE_CONFLICT_MORE_BLACK,
  HUNCH_CODE_CONFLICT_FEWER_BLACK,
  /* …at least, or at most, `count` pins of both kinds together; */
  HUNCH_CODE_CONFLICT_MORE_PINS,
  HUNCH_CODE_CONFLICT_FEWER_PINS,
  /* …either the right black pins or the right white ones, but never both. */
  HUNCH_CODE_CONFLICT_OTHER_PINS,
} HunchCodeConflictKind;

typedef struct
{
  HunchCodeConflictKind kind;
  /* The first row contradicted, from 0, or -1 if no single row is; and the pins it earned. */
  int row;
  HunchPins pins;
  guint count;
  guint peg;
  HunchColor color;
} HunchCodeConflict;

/* The draft may have holes (HUNCH_COLOR_NONE); an empty one has no conflict. Needs no thread. */
HunchCodeConflict hunch_code_find_conflict (const HunchCodeRules *rules,
                                            const HunchTurn *turns,
                                            guint n_turns,
                                            const HunchCode *draft);

G_END_DECLS
