/* Logic puzzles: rows that exactly one code fits, and how hard that code is to work out. */

#pragma once

#include "mastermind/rules/hunch-code.h"

G_BEGIN_DECLS

#define HUNCH_N_LOGIC_GRADES 5
/* With the player's guess, that is a board of the usual height. */
#define HUNCH_MAX_LOGIC_ROWS 7

typedef struct
{
  HunchCodeRules rules;
  HunchCode secret;
  HunchTurn turns[HUNCH_MAX_LOGIC_ROWS];
  guint n_turns;
} HunchLogicPuzzle;

/* Whether exactly one code fits the turns, and none of them can be left out. */
gboolean hunch_logic_is_puzzle (const HunchCodeRules *rules, const HunchTurn *turns, guint n_turns);

/* From 1 to HUNCH_N_LOGIC_GRADES, by the reasoner's steps; see docs/mastermind-coach.md. */
guint hunch_logic_get_grade (const HunchCodeRules *rules, const HunchTurn *turns, guint n_turns);

/* Blocks for a few milliseconds as a rule. The same seed gives the same puzzle. */
HunchLogicPuzzle hunch_logic_puzzle_generate (HunchPinRule pin_rule, guint grade, guint64 seed);

G_END_DECLS
