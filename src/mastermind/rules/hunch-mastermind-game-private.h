/* Shared by the files that make up HunchMastermindGame. */

#pragma once

#include "mastermind/rules/hunch-mastermind-game.h"

G_BEGIN_DECLS

struct _HunchMastermindGame
{
  HunchGame parent_instance;

  HunchMastermindSettings settings;
  HunchCode secret;
  HunchTurn turns[HUNCH_MAX_TRIES];
  guint n_turns;
  guint n_given;
  HunchPhase phase;
  gboolean gave_up;

  HunchDraft draft;
  HunchColor selected_color;
  /* Earlier and later drafts of the active row. */
  GArray *undo_stack;
  GArray *redo_stack;

  /* The computer's side, when the player hides the code. */
  HunchCode question;
};

gboolean hunch_mastermind_game_is_in_phase (HunchMastermindGame *self, HunchPhase phase);
void hunch_mastermind_game_set_phase (HunchMastermindGame *self, HunchPhase phase);
/* Each tells the listeners, and returns the result. */
HunchPegResult
hunch_mastermind_game_commit (HunchMastermindGame *self, HunchPegMove move, gboolean starts_clock);
HunchPegResult hunch_mastermind_game_refuse (HunchMastermindGame *self, HunchPegResult result);

/* Empties the row but for the held pegs. */
void hunch_mastermind_game_begin_row (HunchMastermindGame *self);

gboolean hunch_mastermind_game_is_contradicted (HunchMastermindGame *self);

G_END_DECLS
