/* What a Mastermind player can know in mid-game, and why the best guess is good. */

#pragma once

#include "mastermind/solver/hunch-code-solver.h"

G_BEGIN_DECLS

/* What holds for every code that is still possible. */
typedef struct
{
  /* The colour at each place, or HUNCH_COLOR_NONE where several are possible. */
  HunchCode placed;
  /* For each place, bit n is set if HunchColor n can be there. */
  guint16 possible[HUNCH_MAX_PEGS];
  /* By HunchColor, how often it can occur: absent if most is 0, present if fewest is not. */
  guint8 fewest[HUNCH_MAX_COLORS];
  guint8 most[HUNCH_MAX_COLORS];
} HunchCodeCertainties;

/* A plain value: copy it freely. */
typedef struct
{
  HunchCodeRules rules;
  guint n_turns;
  guint tries_left;
  HunchCodeAdvice advice;
  HunchCodeCertainties facts;
  /* Whether the best guess may itself be the secret. */
  gboolean can_win;
  /* How many different pins it can earn, and the most codes that any of them leaves. */
  guint n_replies;
  guint most_left;
} HunchCodeCoaching;

/* Blocks and fails as hunch_code_advise() does. */
gboolean hunch_code_coach (const HunchCodeRules *rules,
                           const HunchTurn *turns,
                           guint n_turns,
                           guint tries_left,
                           const HunchCodeMonitor *monitor,
                           HunchCodeCoaching *coaching,
                           GError **error);

/* Why a draft cannot be the secret, however its holes are filled. */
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
